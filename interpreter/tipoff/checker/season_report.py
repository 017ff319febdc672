"""Checks the parts of the report that only a season reads: its figures, and what outlasts a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import formula
from tipoff.checker.signatures import OWNER_TYPES, bare_scope, giving, owner_of, setter
from tipoff.errors import mistake
from tipoff.ir.build import local
from tipoff.ir.tree import Expr, Local, State, Stored, Var, expressions_in
from tipoff.model.nodes import Mapping, Node, Scalar, as_scalar, single
from tipoff.model.notation import spaced
from tipoff.model.report import Carried, Figure
from tipoff.model.types import FLAG, NUMBER, PLAYER, Type
from tipoff.ruleset.book import Definition

_COUNTS = ("games", "team_games")
_CALENDAR_OWNERS = {
    "scheduled": "side",
    "gone": "side",
    "rest": "side",
    "won": "side",
    "lost": "side",
    "winning_streak": "side",
    "losing_streak": "side",
    "last_margin": "side",
    "played": "player",
    "before_joining": "player",
    "after_leaving": "player",
    "stays_to_come": "player",
}


def counter_names(checker: Checker, kept: list[str]) -> list[str]:
    """Those that are not kept may be named too, so that one kit serves games that keep different ones."""
    per_player = (each.name for each in checker.book.of_kind("state") if each.body.text("per") == "player")
    return list(dict.fromkeys([*kept, *per_player]))


def check_figures(checker: Checker, report: Definition, kept: list[str]) -> list[Figure]:
    """A statistic that no figure reads gets one of its own, so a new counter shows without more ado."""
    counters = [name for name in counter_names(checker, kept) if name not in _COUNTS]
    figures = []
    for heading, node in report.body.mapping("figures"):
        with checker.findings.collecting():
            body = node if isinstance(node, Mapping) else single("is", node)
            figures.append(_figure(checker, heading, body, counters))
    figures = [each for each in figures if {*each.reads, *each.qualifies_reads} <= set(kept)]
    shown = {name for each in figures for name in (each.heading, *each.reads)}
    for name in (name for name in kept if name not in (*shown, *_COUNTS)):
        body = Mapping((), report.place)
        for key, text in (("is", f"{name} / games"), ("leaders", "2 * games >= team_games")):
            body = body.with_entry(Scalar(key, report.place), Scalar(text, report.place))
        figures.append(_figure(checker, Scalar(spaced(name).capitalize(), report.place), body, [name]))
    return figures


def _figure(checker: Checker, heading: Scalar, body: Mapping, counters: list[str]) -> Figure:
    entry, reads = _of_sums(checker, heading, body["is"], NUMBER, counters)
    qualifies, qualifies_reads = (
        _of_sums(checker, heading, body["leaders"], FLAG, counters) if "leaders" in body else (None, ())
    )
    return Figure(
        heading.text,
        body.text("title") or heading.text,
        entry,
        reads,
        qualifies,
        qualifies_reads,
        places=int(body.text("places") or 1),
        has_highs=body.flag("highs"),
        players_only=body.flag("players_only"),
        carded=_of_card(checker, heading, body["carded"]) if "carded" in body else None,
    )


def _of_sums(
    checker: Checker, heading: Scalar, node: Node, kind: Type, counters: list[str]
) -> tuple[str, tuple[str, ...]]:
    return entry_reading(checker, heading, _COUNTS, counters, lambda scope: formula(scope, node, kind))


def entry_reading(
    checker: Checker,
    name: Scalar,
    always: Sequence[str],
    at_need: Sequence[str],
    build: Callable[[Scope], Expr],
    before_play: bool = True,
) -> tuple[str, tuple[str, ...]]:
    """An entry that takes the numbers `always`, and then those of `at_need` that it reads; and the names of those."""
    counts, sums = ([Var(each, NUMBER) for each in names] for names in (always, at_need))
    scope = bare_scope(checker, "report", name, *counts, *sums, before_play=before_play)
    routine = giving(scope, build(scope))
    used = {each.var for each in expressions_in(routine.body) if isinstance(each, Local)}
    reads = [var for var in sums if var in used]
    return checker.add_entry("figure", replace(routine, params=[*counts, *reads])), tuple(var.name for var in reads)


def _of_card(checker: Checker, heading: Scalar, node: Node) -> str:
    scope = bare_scope(checker, "report", heading, Var("player", PLAYER), before_play=True)
    return checker.add_entry("carded figure", giving(scope, formula(scope, node, NUMBER)))


def check_carried(checker: Checker, name: Scalar) -> Carried:
    state, place = _state(checker, name), name.place
    if state.per not in OWNER_TYPES or state.by_label or state.type not in (NUMBER, FLAG):
        message = f"`{name.text}` cannot outlast a game. Only a number or a flag, per side or per player, can."
        raise mistake(place, "wrong-type", message)
    (owner,) = owner_of(state.per)
    read = giving(bare_scope(checker, "report", name, owner), Stored(state.type, place, (local(owner, place),), state))
    write = setter("report", state, Var("value", state.type), place)
    entries = checker.add_entry("carry out", read), checker.add_entry("carry in", write)
    return Carried(name.text, state.per, *entries, is_flag=state.type is FLAG)


def check_calendar(checker: Checker, calendar: Mapping, carried: Sequence[Carried]) -> dict[str, Carried]:
    found = {}
    for key, node in calendar:
        name, owner = as_scalar(node), _CALENDAR_OWNERS[key.text]
        state = _state(checker, name)
        if state.per != owner or state.type is not NUMBER:
            raise mistake(name, "wrong-type", f"`{key.text}` needs a number per {owner}. `{name.text}` is not one.")
        told = check_carried(checker, name)
        # A house rule may carry state of its own under this name, and a carry holds both by name.
        is_taken = any(each.name == told.name for each in carried)
        found[key.text] = replace(told, name=f"calendar.{key.text}") if is_taken else told
    return found


def _state(checker: Checker, name: Scalar) -> State:
    """Of a side, a player or the game: each has names of its own."""
    for space in ("field of player_card", "field of team_card"):
        if (found := checker.find(name.text, name.place, space)) and found.kind == "state":
            return checker.meaning(found, State)
    return checker.meaning(checker.require(name, "name", "state"), State)
