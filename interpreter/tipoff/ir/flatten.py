"""Writes a fast routine's walks out as plain loops, which cost far less than Python's closures and generators."""

from tipoff.ir import tree
from tipoff.ir.build import branch, const, equals, literal, local, narrowed, perform, together
from tipoff.ir.lift import Lifter, Steps, held
from tipoff.ir.operations import Function, Operator, Walk
from tipoff.ir.safety import cost, is_cheap, is_fixed, is_harmless
from tipoff.ir.tree import Assign, Block, Break, Expr, For, Helper, Let, Local, Op, Query, Var
from tipoff.model.types import FLAG, NONE, NUMBER, UNSET, ListOf, OrUnset, Type, maybe

LEAST_WORTH_HOISTING = 3


def flatten(block: Block) -> Block:
    return _Walks().block(block)


class _Walks(Lifter):
    def wants(self, expr: Expr) -> bool:
        return isinstance(expr, Query) or _is_sum_of_walk(expr)

    def lift(self, expr: Expr, out: Steps) -> Expr:
        summing = expr.function if isinstance(expr, Helper) else None
        expr = expr.args[0] if summing else expr
        assert isinstance(expr, Query)
        place, item, walk = expr.place, local(expr.var, expr.place), expr.walk
        items = self.value(expr.args[0], out)
        is_unfiltered = tree.is_constant(expr.args[1], True)
        if (walk is Walk.RANKED or tree.acts(items)) and not is_fixed(items):
            items = held(items, out)
        condition, *keys = (_hoisted(each, {expr.var}, out) for each in expr.args[1:])
        body: Steps = []
        after: Steps = []
        key = self.value(keys[0] if len(keys) == 1 else together(keys, place), body) if keys else item

        def gathered(value: Expr) -> Expr:
            onto = held(Op(ListOf(value.type), place, (), Operator.LIST), out)
            body.append(perform(place, Function.APPEND, onto, value))
            return onto

        result: Expr
        if summing:
            result, more = held(literal(0, place), out), key if summing is Function.TOTAL else literal(1, place)
            body.append(Assign(place, (result, Op(NUMBER, place, (result, more), Operator.ADD))))
        elif walk in (Walk.EACH, Walk.COLLECT):
            result = gathered(key)
        elif walk is Walk.RANKED:
            ranks = gathered(key)
            result = Helper(expr.type, place, (items if is_unfiltered else gathered(item), ranks), Function.RANKED_BY)
        elif walk is Walk.ANY:
            result = held(literal(False, place), out)
            body += [Assign(place, (result, literal(True, place))), Break(place)]
        else:
            kind: Type = maybe(item.type) if expr.may_be_empty else OrUnset(item.type)
            result = held(const(None if expr.may_be_empty else UNSET, NONE, place), out, kind)
            take = Assign(place, (result, item))
            body += [take, Break(place)] if walk is Walk.FIRST else _keeping_best(take, key, walk, out)
            if not expr.may_be_empty:
                after.append(branch(place, equals(result, UNSET), [perform(place, Function.NO_CHOICE)]))
        if not is_unfiltered:
            testing: Steps = []
            test = self.value(condition, testing)
            body = [*testing, branch(place, test, body)]
        out += [For(place, (item, items), (tuple(body),)), *after]
        return result


def _is_sum_of_walk(expr: Expr) -> bool:
    """A total or a count needs no list."""
    match expr:
        case Helper(function=Function.TOTAL, args=(Query(walk=Walk.COLLECT | Walk.EACH),)):
            return True
        case Helper(function=Function.COUNT, args=(Query(walk=Walk.EACH),)):
            return True
    return False


def _keeping_best(take: Assign, key: Expr, walk: Walk, before_loop: Steps) -> Steps:
    """Of equals, the first is kept."""
    place, steps = take.place, Steps()
    top = held(const(UNSET, NONE, place), before_loop, OrUnset(key.type))
    key, so_far = key if is_fixed(key) else held(key, steps), narrowed(top, key.type)
    is_better = Op(FLAG, place, (key, so_far) if walk is Walk.BEST else (so_far, key), Operator.OUTRANKS)
    beats = Op(FLAG, place, (equals(top, UNSET), is_better), Operator.OR)
    return [*steps, branch(place, beats, [take, Assign(place, (top, key))])]


def _hoisted(expr: Expr, changing: set[Var], out: Steps) -> Expr:
    """Whatever is the same for every item is worked out once, before the loop."""
    if is_cheap(expr):
        return expr
    is_same = not any(isinstance(part, Local) and part.var in changing for part in tree.expressions(expr))
    if is_same and cost(expr) >= LEAST_WORTH_HOISTING and is_harmless(expr):
        return held(expr, out)
    inner = changing | {expr.var} if isinstance(expr, Let | Query) else changing
    return tree.with_args(expr, (_hoisted(arg, inner, out) for arg in expr.args))
