"""Short ways to make the nodes of the typed tree."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.operations import Function, Operator, Property, Provided
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model import types
from tipoff.model.reasons import Subject
from tipoff.model.types import FLAG, NONE, NOTHING, NUMBER, PLAYER, SIDE, TEXT, UNSET, Type

LONGEST_CHOICE = 50


def const(value: object, kind: Type, place: Place) -> tree.Const:
    return tree.Const(types.OrUnset(NOTHING) if value is UNSET else kind, place, (), value)


def literal(value: bool | int | str | None, place: Place) -> tree.Const:
    """A flag, a number, a text or none, whose type is plain from its value."""
    return const(value, {bool: FLAG, int: NUMBER, str: TEXT, type(None): NONE}[type(value)], place)


def every_label(labels: types.Labels, place: Place) -> tree.Const:
    return const(list(labels.printed), types.ListOf(labels), place)


def equals(value: Expr, marker: object) -> tree.Op:
    """`marker` is none or unset."""
    return tree.Op(FLAG, value.place, (value, const(marker, NONE, value.place)), Operator.EQUAL)


def is_there(value: Expr) -> tree.Op:
    return replace(equals(value, None), op=Operator.UNEQUAL)


def together(parts: Iterable[Expr], place: Place) -> tree.Op:
    parts = tuple(parts)
    return tree.Op(types.TupleOf(tuple(part.type for part in parts)), place, parts, Operator.RECORD)


def narrowed(expr: Expr, kind: Type) -> Expr:
    """Where it is known to be there. Only what is read or called may have a narrower type than was declared."""
    if expr.type is kind or expr.type == kind or types.fits(expr.type, kind):
        return expr
    if isinstance(expr, tree.Local | tree.Stored | tree.Attribute | tree.Part | tree.Lookup | tree.Call):
        return replace(expr, type=kind)
    return tree.Op(kind, expr.place, (expr,), Operator.PRESENT)


def local(var: Var, place: Place) -> tree.Local:
    return tree.Local(var.type, place, (), var)


def call(routine: Routine, args: Iterable[Expr], place: Place) -> tree.Call:
    return tree.Call(routine.returns, place, tuple(args), routine)


def pass_on(routine: Routine, params: Iterable[Var], place: Place) -> tree.Call:
    return call(routine, (local(param, place) for param in params), place)


def branch(place: Place, test: Expr, then: Iterable[Step], otherwise: Iterable[Step] = ()) -> tree.If:
    return tree.If(place, (test,), (tuple(then), tuple(otherwise)))


def choose(place: Place, tests: Sequence[Expr], blocks: Sequence[Block]) -> Block:
    """Takes the block of the first test that holds, or else the last block.

    Each `else` nests one deeper in a back end, so a long choice finds its number in stages, and then halves the blocks.
    """
    if len(tests) <= LONGEST_CHOICE:
        return (tree.If(place, tuple(tests), tuple(blocks)),)
    number = local(Var("case", NUMBER), place)

    def reaches(at: int) -> Expr:
        return tree.Op(FLAG, place, (number, literal(at, place)), Operator.AT_LEAST)

    def halved(start: int, stop: int) -> Block:
        if (middle := (start + stop) // 2) == start:
            return blocks[start]
        return (branch(place, reaches(middle), halved(middle, stop), halved(start, middle)),)

    taking = [(tree.Assign(place, (number, literal(at, place))),) for at in range(len(blocks))]
    steps: list[Step] = [*taking[-1]]
    for start in range(0, len(tests), LONGEST_CHOICE):
        stop = min(start + LONGEST_CHOICE, len(tests))
        stage = tree.If(place, tuple(tests[start:stop]), (*taking[start:stop], ()))
        steps.append(branch(place, reaches(len(tests)), [stage]))
    return (*steps, *halved(0, len(blocks)))


def perform(place: Place, function: Function, *args: Expr) -> tree.Do:
    """A step that calls a helper for what it does."""
    return tree.Do(place, (tree.Helper(NOTHING, place, args, function),))


def mention(subject: Subject) -> tree.Note:
    """That a case or a reaction came into play. Nothing goes in, and nothing comes out."""
    nothing = literal(None, subject.place)
    return tree.Note(subject.place, (nothing, nothing), subject=subject)


def reset(states: list[State], place: Place) -> Block:
    def restart(per: str, *owner: Expr) -> Block:
        targets = (tree.Stored(state.type, place, owner, state) for state in states if state.per == per)
        return tuple(tree.Assign(place, (target, call(target.state.start, owner, place))) for target in targets)

    steps, player = restart("game"), local(Var("player", PLAYER), place)
    for side in (tree.Given(SIDE, place, (), name) for name in (Provided.AWAY, Provided.HOME)):
        steps += restart("side", side)
        if each := restart("player", player):
            everyone = tree.BuiltIn(types.ListOf(PLAYER), place, (side,), Property.EVERYONE)
            steps += (tree.For(place, (player, everyone), (each,)),)
    return steps
