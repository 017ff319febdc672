"""Adds to a program what measuring it needs: more to read at the end of a game, and a value that can be varied.

No die is rolled that was not rolled before, so the games are the same.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.build import branch, call, choose, const, equals, literal, local, narrowed, together
from tipoff.ir.flow import callees_first, expressions_reached
from tipoff.ir.operations import Function, Operator, Property, Provided
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model.ranges import Range
from tipoff.model.reasons import Subject
from tipoff.model.report import Report
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, ColumnOf, Field, Labels, ListOf, Maybe, present

LEAD = "largest lead"
GROUP = Field("probed group", NUMBER, Place(""), "", "probed_group")
"""With groups, each player's card ends with this: the number of his own, from 0, or any other number for none."""


@dataclass(frozen=True)
class Probe:
    """What to build into a program. Definitions are given by their places."""

    watched: tuple[Place, ...] = ()
    """These count how often they come into play."""
    states: tuple[tuple[str, Place], ...] = ()
    """These are read as each game ends, under the names given."""
    groups: int = 0
    """How many groups of players have totals of their own, which take in both sides."""
    varied: Place | None = None
    """A value, or a state's start, that takes whichever of the `settings` is chosen before a game."""
    settings: tuple[float | Range, ...] = ()


class Readings(NamedTuple):
    """What a probe reads as a game ends."""

    states: dict[str, str]
    """Each number that is read from state, and whether it is per `player`, `side` or `game`."""
    summary: list[tuple[str | int, str]]
    """What each number of the game's summary is: whose (a seat, `game` or a group of players), and its name."""


def add_readings(entries: dict[str, Routine], report: Report, states: Mapping[str, State], groups: int) -> Readings:
    """Changes the entries in place. Players' state follows their statistics, and the entry "summary" has the rest.

    The totals are added up here because native code does it a hundred times faster than Python could afterwards.
    """
    statistics = entries["statistics"]
    place, (row,) = statistics.place, statistics.body[0].args
    player = local(statistics.params[0], place)
    sides = {seat.value: tree.Given(SIDE, place, (), seat) for seat in (Provided.AWAY, Provided.HOME)}

    def numbers(per: str, *owner: Expr) -> dict[str, Expr]:
        own = ((name, tree.Stored(each.type, place, owner, each)) for name, each in states.items() if each.per == per)
        return dict(number for name, stored in own for number in _as_numbers(name, stored))

    of_players, of_game = numbers("player", player), numbers("game")
    personal = dict(zip(report.statistics, row.args, strict=True)) | of_players
    longer = together(personal.values(), place)
    statistics.returns, statistics.body = longer.type, (tree.Give(place, (longer,)),)
    summary: dict[tuple[str | int, str], Expr] = {("game", name): each for name, each in of_game.items()}
    starts: list[Step] = []

    def adding(whose: str | int, names: Iterable[str]) -> Block:
        steps = []
        for name in names:
            total = summary[whose, name] = local(Var("total", NUMBER, assignable=True), place)
            starts.append(tree.Assign(place, (total, literal(0, place))))
            steps.append(tree.Assign(place, (total, tree.Op(NUMBER, place, (total, personal[name]), Operator.ADD))))
        return tuple(steps)

    def for_everyone(side: Expr, block: Block) -> Step:
        return tree.For(place, (player, tree.BuiltIn(ListOf(PLAYER), place, (side,), Property.EVERYONE)), (block,))

    loops = []
    for (seat, side), lead in zip(sides.items(), _track_leads(entries), strict=True):
        loops.append(for_everyone(side, adding(seat, [*report.statistics[: report.totalled], *of_players])))
        summary |= {(seat, name): each for name, each in (numbers("side", side) | {LEAD: lead}).items()}
    if groups:
        either, group = local(Var("side", SIDE), place), tree.Attribute(NUMBER, place, (player,), GROUP)
        tests = [tree.Op(FLAG, place, (group, literal(at, place)), Operator.EQUAL) for at in range(groups)]
        sorting = choose(place, tests, [*(adding(at, personal) for at in range(groups)), ()])
        both = tree.Op(ListOf(SIDE), place, tuple(sides.values()), Operator.LIST)
        loops.append(tree.For(place, (either, both), ((for_everyone(either, sorting),),)))
    result = tree.Op(ListOf(NUMBER), place, tuple(summary.values()), Operator.LIST)
    body = (*starts, *loops, tree.Give(place, (result,)))
    entries["summary"] = Routine("report", "summary", place, returns=result.type, body=body)
    pers = {"player": of_players, "side": numbers("side", sides["home"]), "game": of_game}
    return Readings({name: per for per, own in pers.items() for name in own}, list(summary))


def with_summary(tally: Routine, summary: Routine) -> Routine:
    """The home side's tally ends with one more row, which so comes last among a game's numbers."""
    place, (side,) = tally.place, tally.params
    (rows,) = tally.body[0].args
    held = local(Var("rows", rows.type), place)
    last = tree.Op(rows.type, place, (call(summary, (), place),), Operator.LIST)
    is_home = tree.Op(FLAG, place, (local(side, place), tree.Given(SIDE, place, (), Provided.HOME)), Operator.EQUAL)
    longer = tree.Helper(rows.type, place, (held, last), Function.LIST_WITH)
    result = tree.Op(rows.type, place, (is_home, longer, held), Operator.CHOICE)
    return replace(tally, body=(tree.Assign(place, (held, rows)), tree.Give(place, (result,))))


def _as_numbers(name: str, value: Expr) -> Iterator[tuple[str, Expr]]:
    """A flag counts 1, and so does each label in turn. What cannot be averaged, such as a player, gives nothing."""
    kind, place = value.type, value.place
    one, nought = literal(1, place), literal(0, place)
    if isinstance(kind, ColumnOf) and isinstance(kind.key, Labels):
        for label in kind.key.printed:
            args = value, const(label, kind.key, place)
            yield from _as_numbers(f"{name}.{label}", tree.Lookup(kind.item, place, args, Subject(name, place, kind)))
    elif isinstance(labels := present(kind), Labels):
        for label in labels.printed:
            holds = tree.Op(FLAG, place, (value, const(label, labels, place)), Operator.EQUAL)
            yield from _as_numbers(f"{name}.{label}", holds)
    elif isinstance(kind, Maybe):
        for key, number in _as_numbers(name, narrowed(value, present(kind))):
            yield key, tree.Op(NUMBER, place, (equals(value, None), nought, number), Operator.CHOICE)
    elif kind is FLAG:
        yield name, tree.Op(NUMBER, place, (value, one, nought), Operator.CHOICE)
    elif kind is NUMBER:
        yield name, tree.Helper(NUMBER, place, (value,), Function.BOUNDED)


def _track_leads(entries: dict[str, Routine]) -> list[tree.Stored]:
    """The away and the home side's largest lead, which are brought up to date whenever the score may have changed."""
    start, score = entries["start state"], entries["score"]
    place = score.place
    leads = [tree.Stored(NUMBER, place, (), State("lead", "game", NUMBER, start)) for _ in range(2)]
    away, home = (call(score, [tree.Given(SIDE, place, (), seat)], place) for seat in (Provided.AWAY, Provided.HOME))
    margin = local(Var("margin", NUMBER), place)
    steps: list[Step] = [tree.Assign(place, (margin, tree.Op(NUMBER, place, (home, away), Operator.SUBTRACT)))]
    for lead, now in zip(leads, (tree.Op(NUMBER, place, (margin,), Operator.NEGATE), margin), strict=True):
        is_larger = tree.Op(FLAG, place, (now, lead), Operator.GREATER)
        steps.append(branch(place, is_larger, [tree.Assign(place, (lead, now))]))
    noting = tree.Do(place, (call(Routine("report", "note lead", place, body=tuple(steps), acts=True), (), place),))
    scoring = {part.state for part in expressions_reached([score]) if isinstance(part, tree.Stored)}

    def changes_score(step: Step) -> bool:
        target = step.args[0] if isinstance(step, tree.Assign) else None
        target = target.args[0] if isinstance(target, tree.Lookup) else target
        return isinstance(target, tree.Stored) and target.state in scoring

    for routine in callees_first([entries["game"]]):
        routine.body = tree.with_steps_after(routine.body, lambda step: [noting] if changes_score(step) else [])
    start.body += (*(tree.Assign(place, (lead, literal(0, place))) for lead in leads), noting)
    return leads


def add_setting(entries: dict[str, Routine], varied: Place, settings: Sequence[float | Range]) -> State:
    """Changes the entries in place. Gives the state that picks a setting, from 1, and which no game resets."""
    kind = RANGE if isinstance(settings[0], Range) else NUMBER
    picked = tree.Stored(NUMBER, varied, (), State("setting", "game", NUMBER, entries["start state"]))
    setting = tree.Helper(kind, varied, (const(list(settings), ListOf(kind), varied), picked), Function.ITEM_AT)
    for routine in callees_first(entries.values()):
        if routine.place == varied and routine.kind in ("value", "start") and routine is not entries["start state"]:
            at = _base_step(routine)
            step = routine.body[at]
            routine.body = (replace(step, args=(*step.args[:-1], setting)), *routine.body[at + 1 :])
    return picked.state


def base_of(value: Routine) -> Expr:
    """What `set:` would take the place of: the value's own formula, before any modifier."""
    return value.body[_base_step(value)].args[-1]


def _base_step(value: Routine) -> int:
    for at, step in enumerate(value.body):
        match step:
            case tree.Assign(args=(tree.Local(var=Var(name="it")), _)):
                return at
    return len(value.body) - 1
