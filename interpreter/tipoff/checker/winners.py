"""Who has won: the side that the report's `winner` names, or else the higher scorer."""

from collections.abc import Iterator

from tipoff.checker.checker import Checker
from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.build import call, is_there, local
from tipoff.ir.flow import callees_first, expressions_reached
from tipoff.ir.operations import Operator, Property
from tipoff.ir.tree import Block, BuiltIn, Call, End, Expr, Give, If, Op, Routine, State, Stored, Var
from tipoff.model.types import FLAG, NUMBER, SIDE


def has_won(winner: Routine, score: Routine) -> Routine:
    """Of a side, once the game is over. In a tie, neither has."""
    place = winner.place
    side, named = local(Var("side", SIDE), place), call(winner, (), place)
    scores = (call(score, [each], place) for each in (side, BuiltIn(SIDE, place, (side,), Property.OPPONENT)))
    tests = (
        is_there(named),
        Op(FLAG, place, (named, side), Operator.EQUAL),
        Op(FLAG, place, (*scores,), Operator.GREATER),
    )
    body = (Give(place, (Op(FLAG, place, tests, Operator.CHOICE),)),)
    return Routine("report", "report", place, [side.var], returns=FLAG, body=body)


def warn_of_unnamed_winners(checker: Checker) -> None:
    """A house rule that ends the game on a count of its own surely means that count to decide it."""
    entries, house_rules = checker.entries, checker.book.house_rules
    if checker.findings.has_errors or not house_rules or not (named := _state_read([entries["winner"]])):
        return
    routines, score = callees_first([entries["game"]]), _state_read([entries["score"]])
    naming = [each for each in checker.all_of(Routine) if _sets(each.body, named)]
    setting = (
        each for routine in routines for each in tree.expressions_in(routine.body) if _names(each, naming, named)
    )
    decided = {each.place.file for each in setting}
    for routine in (each for each in routines if each.kind != "reaction"):
        for step, conditions in _ends_of_game(routine.body, ()):
            if step.place.file in house_rules - decided and not step.place.is_stored:
                parts = list(tree.expressions(*conditions))
                read = _state_read([each.routine for each in parts if isinstance(each, Call)])
                own = list(dict.fromkeys(each.state for each in parts if isinstance(each, Stored)))
                if not score & {*read, *own} and any(each.per != "game" for each in own):
                    _warn(checker, step.place, own, naming, next(iter(named)))


def _state_read(routines: list[Routine]) -> set[State]:
    return {each.state for each in expressions_reached(routines) if isinstance(each, Stored)}


def _sets(block: Block, states: set[State]) -> bool:
    return any(isinstance(each, Stored) and each.state in states for each in tree.targets_in(block))


def _names(expr: Expr, naming: list[Routine], named: set[State]) -> bool:
    return (isinstance(expr, Call) and expr.routine in naming) or (isinstance(expr, Stored) and expr.state in named)


def _ends_of_game(block: Block, conditions: tuple[Expr, ...]) -> Iterator[tuple[End, tuple[Expr, ...]]]:
    """Each with the conditions that it stands under, among which is a reaction's `when`."""
    for step in block:
        if isinstance(step, End) and step.ending.name == "game":
            yield step, conditions
        for at, inner in enumerate(step.blocks):
            yield from _ends_of_game(inner, conditions + (step.args[: at + 1] if isinstance(step, If) else ()))
        for each in step.args:
            if isinstance(each, Call) and each.routine.kind == "reaction":
                yield from _ends_of_game(each.routine.body, conditions)


def _warn(checker: Checker, place: Place, read: list[State], naming: list[Routine], winner: State) -> None:
    counts = [each.name for each in read if each.per == "side" and each.type is NUMBER]
    awards = (each for each in naming if [param.type for param in each.params] == [SIDE] and each.kind == "play")
    award = next((each.name for each in awards if any(_ends_of_game(each.body, ()))), None)
    mend, meant = f"To name the winner, set `{winner.name}` first.", None
    if award and len(counts) == 1:
        meant = f"{award}(best team in (away, home) by team.{counts[0]})"
        mend = f"If the side with more `{counts[0]}` wins, write `{meant}`; if it loses, `worst` for `best`."
    elif award:
        mend = f"To name the winner, write `{award}(...)` with that side in its place."
    message = f"This ends the game whatever the score, and the higher score then wins. {mend}"
    message += f" If the score should decide, put `{winner.name} = none` first."
    checker.findings.warn(place, "no-winner", message, meant)
