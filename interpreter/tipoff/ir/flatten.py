"""Writes a fast routine's walks out as plain loops, which cost far less than Python's closures and generators."""

from dataclasses import replace

from tipoff.ir import tree
from tipoff.ir.safety import cost, is_branch, is_cheap, is_fixed, is_harmless
from tipoff.ir.tree import (
    Assign,
    Block,
    Break,
    Const,
    Do,
    Expr,
    Finally,
    For,
    Helper,
    If,
    Let,
    Local,
    Loop,
    Op,
    Query,
    Step,
    Var,
    const,
    local,
)
from tipoff.model.types import FLAG, NOTHING, UNSET

Steps = list[Step]
LEAST_WORTH_HOISTING = 3


def flatten(block: Block) -> Block:
    steps: Steps = []
    for step in block:
        _step(step, steps)
    return tuple(steps)


def _step(step: Step, out: Steps) -> None:
    if isinstance(step, If):
        out += _branches(step, step.args, step.blocks)
    elif isinstance(step, Loop) and _has_walk(step.args[0]):
        body: Steps = []
        body.append(If(step.place, (_value(step.args[0], body),), ((), (Break(step.place),))))
        out.append(Loop(step.place, (const(True, FLAG, step.place),), ((*body, *flatten(step.blocks[0])),)))
    elif isinstance(step, Loop | Finally):
        out.append(replace(step, blocks=tuple(map(flatten, step.blocks))))
    else:
        # Python works out an assignment's value before its target.
        args = _in_turn(step.args[::-1], out)[::-1] if isinstance(step, Assign) else _in_turn(step.args, out)
        out.append(replace(step, args=args, blocks=tuple(map(flatten, step.blocks))))


def _branches(step: If, conditions: tuple[Expr, ...], blocks: tuple[Block, ...]) -> Steps:
    out: Steps = []
    first = _value(conditions[0], out)
    plain = next((at for at, each in enumerate(conditions) if at and _needs_steps(each)), len(conditions))
    last = _branches(step, conditions[plain:], blocks[plain:]) if conditions[plain:] else flatten(blocks[-1])
    return [*out, If(step.place, (first, *conditions[1:plain]), (*map(flatten, blocks[:plain]), tuple(last)))]


def _has_walk(expr: Expr) -> bool:
    return any(isinstance(part, Query) for part in tree.expressions(expr))


def _needs_steps(expr: Expr) -> bool:
    return isinstance(expr, Let) or _has_walk(expr)


def _value(expr: Expr, out: Steps) -> Expr:
    """An expression with no walk in it, which gives the same result once the steps put in `out` have run."""
    if isinstance(expr, Let):
        _assign(local(expr.var, expr.place), _value(expr.args[0], out), out)
        return _value(expr.args[1], out)
    if isinstance(expr, Query):
        return _walk(expr, out)
    if not expr.args:
        return expr
    if not is_branch(expr):
        return tree.with_args(expr, _in_turn(expr.args, out))
    assert isinstance(expr, Op)
    first = _value(expr.args[0], out)
    if not any(map(_has_walk, expr.args[1:])):
        return tree.with_args(expr, (first, *expr.args[1:]))
    if expr.op == "choice":
        result = local(Var("chosen", expr.type), expr.place)
        out.append(If(expr.place, (first,), tuple(_giving(result, arg) for arg in expr.args[1:])))
        return result
    result = _held(first, out)
    rest = _giving(result, expr.args[1])
    test = _is(result, None) if expr.op == "otherwise" else result
    out.append(If(expr.place, (test,), ((), rest) if expr.op == "or" else (rest, ())))
    return result


def _in_turn(operands: tuple[Expr, ...], out: Steps) -> tuple[Expr, ...]:
    """Those before one that needs steps are worked out first, wherever the order could matter."""
    done: list[Expr] = []
    for operand in operands:
        steps: Steps = []
        value = _value(operand, steps)
        if steps:
            acts = tree.acts(operand) or any(map(tree.acts, done))
            done = [_held(each, out) if acts and not is_fixed(each) else each for each in done]
        out += steps
        done.append(value)
    return tuple(done)


def _assign(target: Expr, value: Expr, out: Steps) -> None:
    out.append(Assign(value.place, (target, value)))


def _held(value: Expr, out: Steps) -> Local:
    _assign(held := local(Var("held", value.type), value.place), value, out)
    return held


def _giving(target: Expr, value: Expr) -> Block:
    steps: Steps = []
    _assign(target, _value(value, steps), steps)
    return tuple(steps)


def _is(value: Expr, marker: object) -> Expr:
    return Op(FLAG, value.place, (value, const(marker, NOTHING, value.place)), "==")


def _walk(query: Query, out: Steps) -> Expr:
    place, item, kind = query.place, local(query.var, query.place), query.kind
    items = _value(query.args[0], out)
    condition, *keys = query.args[1:]
    is_unfiltered = isinstance(condition, Const) and condition.value is True
    if kind == "ranked" or tree.acts(items):
        items = items if is_fixed(items) else _held(items, out)
    if not any(map(tree.acts, query.args[1:])):
        condition, *keys = (_hoisted(each, {query.var}, out) for each in query.args[1:])
    body: Steps = []
    after: Steps = []
    key = _value(keys[0] if len(keys) == 1 else Op(NOTHING, place, tuple(keys), "record"), body) if keys else item

    def begun_as(value: object) -> Local:
        return _held(Op(query.type, place, (), "list") if value == [] else const(value, query.type, place), out)

    def adding(onto: Expr, value: Expr) -> Step:
        return Do(place, (Helper(NOTHING, place, (onto, value), "append"),))

    result: Expr
    if kind in ("each", "collect"):
        body.append(adding(result := begun_as([]), key))
    elif kind == "ranked":
        chosen, ranks = items if is_unfiltered else begun_as([]), begun_as([])
        body += [adding(ranks, key), *([] if is_unfiltered else [adding(chosen, item)])]
        result = Helper(query.type, place, (chosen, ranks), "ranked_by")
    elif kind == "any":
        body += [Assign(place, (result := begun_as(False), const(True, FLAG, place))), Break(place)]
    else:
        result = begun_as(None if query.may_be_empty else UNSET)
        if kind == "first":
            body += [Assign(place, (result, item)), Break(place)]
        else:
            top, key = begun_as(UNSET), key if is_fixed(key) else _held(key, body)
            beats = Op(
                FLAG, place, (_is(top, UNSET), Op(FLAG, place, (key, top), ">" if kind == "best" else "<")), "or"
            )
            body.append(If(place, (beats,), ((Assign(place, (result, item)), Assign(place, (top, key))), ())))
        if not query.may_be_empty:
            failure = Do(place, (Helper(NOTHING, place, (), "no_choice"),))
            after.append(If(place, (_is(result, UNSET),), ((failure,), ())))
    if not is_unfiltered:
        testing: Steps = []
        test = _value(condition, testing)
        body = [*testing, If(place, (test,), (tuple(body), ()))]
    out += [For(place, (item, items), (tuple(body),)), *after]
    return result


def _hoisted(expr: Expr, changing: set[Var], out: Steps) -> Expr:
    """Whatever is the same for every item is worked out once, before the loop."""
    if is_cheap(expr):
        return expr
    is_same = not any(isinstance(part, Local) and part.var in changing for part in tree.expressions(expr))
    if is_same and cost(expr) >= LEAST_WORTH_HOISTING and is_harmless(expr):
        return _held(expr, out)
    inner = changing | {expr.var} if isinstance(expr, Let | Query) else changing
    return tree.with_args(expr, (_hoisted(arg, inner, out) for arg in expr.args))
