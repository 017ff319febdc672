"""Finds the decisions that are secret calls: those marked so, and those that two sides are asked side by side."""

from collections.abc import Hashable, Iterator

from tipoff.checker.checker import Checker
from tipoff.ir import tree
from tipoff.ir.flow import expressions_reached
from tipoff.ir.tree import Ask, Assign, Block, Call, Expr, For, Local, Lookup, Routine, Step, Stored
from tipoff.model.types import FLAG, PLAYER, SIDE, ListOf, present


def marked_calls(checker: Checker, is_secret: bool) -> set[str]:
    marked = (each for each in checker.book.of_kind("decision") if "secret" in each.body)
    return {each.name for each in marked if each.body.flag("secret") == is_secret}


def calls_at_once(routines: list[Routine]) -> set[str]:
    """When one side is asked, and nothing uses its answer before the other is, that answer must not be shown."""
    found: set[str] = set()
    for routine in routines:
        if routine.acts:
            for block in (routine.body, *(inner for step in tree.steps_in(routine.body) for inner in step.blocks)):
                found.update(each.routine.name for each in _side_by_side(block))
    return found


def _decisions_in(step: Step) -> list[Call]:
    """Players and lineups take the floor in plain sight."""
    calls = (each for each in tree.expressions(*step.args) if isinstance(each, Call))
    asked = (each for each in calls if each.routine.kind == "decision")
    return [each for each in asked if present(each.type) is not PLAYER and not isinstance(present(each.type), ListOf)]


def _side_by_side(block: Block) -> Iterator[Call]:
    for at, step in enumerate(block):
        if isinstance(step, For) and step.args[0].type is SIDE:
            inner = step.blocks[0]
            inner = inner[0].blocks[0] if isinstance(inner[0], tree.If) else inner
            for place, each in enumerate(inner):
                if _keeps_an_answer(each) and not any(_uses(later, each.args[0]) for later in inner[place + 1 :]):
                    yield from _decisions_in(each)
        elif len(asked := _decisions_in(step)) == 2 and not isinstance(step, tree.If):
            first, second = asked
            if first.type is not FLAG and second not in tree.expressions(first) and _whose(first) != _whose(second):
                yield from asked
        elif _keeps_an_answer(step):
            yield from _answered_blind(asked[0], step.args[0], block[at + 1 :])


def _keeps_an_answer(step: Step) -> bool:
    return isinstance(step, Assign) and step.args[1] in _decisions_in(step)


def _answered_blind(first: Call, answer: Expr, later: Block) -> list[Call]:
    for at, step in enumerate(later):
        if others := [each for each in _decisions_in(step) if _whose(each) != _whose(first)]:
            return [] if any(_uses(each, answer) for each in later[: at + 1]) else [first, *others]
    return []


def _whose(asked: Call) -> Hashable:
    side = next(each.args[0] for each in tree.expressions_in(asked.routine.body) if isinstance(each, Ask))
    given = dict(zip(asked.routine.params, asked.args, strict=True))

    def filled(expr: Expr) -> Expr:
        return given.get(expr.var, expr) if isinstance(expr, Local) else tree.with_args(expr, map(filled, expr.args))

    return tree.shape(filled(side))


def _uses(step: Step, answer: Expr) -> bool:
    answer = answer.args[0] if isinstance(answer, Lookup) else answer
    written = list(tree.targets_in([step]))
    parts = [each for each in tree.expressions_in([step]) if each not in written]
    if isinstance(answer, Stored):
        parts += expressions_reached(each.routine for each in parts if isinstance(each, Call))
    return any(isinstance(each, Local | Stored) and tree.details(each) == tree.details(answer) for each in parts)
