"""Checks the report: what the tools ask of a rule set."""

from tipoff.checker.checker import Checker, Scope
from tipoff.checker.entering import check_entering
from tipoff.checker.formulas import formula, template, warn_of_fixed_cells
from tipoff.checker.season_report import check_calendar, check_carried, check_figures
from tipoff.checker.signatures import bare_scope, giving
from tipoff.checker.steps import check_steps
from tipoff.checker.winners import has_won
from tipoff.errors import mistake
from tipoff.ir.build import local, together
from tipoff.ir.tree import Expr, Routine, State, Stored, Var
from tipoff.model.nodes import Node, Scalar, as_scalar
from tipoff.model.report import Report
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, Type, maybe
from tipoff.ruleset.book import Definition

_ASKED: dict[str, tuple[dict[str, Type], Type | None, str]] = {
    "score": ({"side": SIDE}, NUMBER, "0"),
    "winner": ({}, maybe(SIDE), "none"),
    "period": ({}, NUMBER, "1"),
    "period_name": ({"number": NUMBER}, None, "{number}"),
    "clock": ({}, None, ""),
    "possessive": ({}, None, "the"),
    "overtime": ({}, FLAG, "false"),
    "played": ({"player": PLAYER}, FLAG, "true"),
    "started": ({"player": PLAYER}, FLAG, "false"),
    "real_games": ({"side": SIDE}, NUMBER, "0"),
    "real_share": ({"player": PLAYER}, NUMBER, "1"),
    "stay": ({"player": PLAYER}, NUMBER, "0"),
    "stays": ({"player": PLAYER}, NUMBER, "0"),
    "same_player": ({"player": PLAYER, "other": PLAYER}, FLAG, "true"),
}
"""By key: its parameters, its type (None for text with holes), and what it is when left out."""
_COUNTED_ALREADY = ("name", "games", "starts", "actual", "team_games", "wins", "home_wins", "ties", "overtimes")
"""These stand beside the statistics in JSON, or in a season's figures."""


def check_report(checker: Checker, definition: Definition) -> Report:
    body, place = definition.body, definition.place
    for key, (params, kind, usual) in _ASKED.items():
        with checker.findings.collecting():
            scope = bare_scope(checker, "report", definition.key, *(Var(*param) for param in params.items()))
            node = body.get(key) or Scalar(usual, place)
            checker.entries[key] = giving(scope, formula(scope, node, kind) if kind else template(scope, node))
    if {"winner", "score"} <= checker.entries.keys():
        checker.entries["has won"] = has_won(checker.entries["winner"], checker.entries["score"])
    ready = checker.entries["ready"] = Routine("report", "ready", place, acts=True)
    ready.body = check_steps(Scope(checker, ready, may_act=True), body["ready"]) if "ready" in body else ()
    names = [*body.scalars("statistics"), *body.scalars("player_statistics")]
    player = local(Var("player", PLAYER), place)
    counters: list[Expr] = [Stored(NUMBER, place, (player,), _counter(checker, name)) for name in names]
    scope = bare_scope(checker, "report", definition.key, player.var)
    checker.entries["statistics"] = giving(scope, together(counters, place))
    scope = bare_scope(checker, "report", definition.key, *(Var(name.text, NUMBER) for name in names), before_play=True)
    cells = [template(scope, cell) for _, cell in body.mapping("box_score")]
    warn_of_fixed_cells(checker, body.mapping("box_score"))
    checker.entries["box_score"] = giving(scope, together(cells, place))
    statistics = [name.text for name in names]
    return Report(
        statistics,
        len(body.scalars("statistics")),
        body.mapping("box_score").names,
        {key.text: name for key, cell in body.mapping("box_score") for name in statistics if _shows_only(cell, name)},
        check_figures(checker, definition, statistics),
        carried := [check_carried(checker, name) for name in body.scalars("carries")],
        check_calendar(checker, body.mapping("calendar"), carried),
        check_entering(checker, definition.key, body.mapping("entering"), statistics),
        "same_player" in body,
    )


def _shows_only(cell: Node, name: str) -> bool:
    return as_scalar(cell).text.replace(" ", "") == f"{{{name}}}"


def _counter(checker: Checker, name: Scalar) -> State:
    if name.text in _COUNTED_ALREADY:
        message = f"Reports have a `{name.text}` of their own, so it cannot be a statistic. Rename the state."
        raise mistake(name, "duplicate-name", message)
    state = checker.meaning(checker.require(name, "field of player_card", "state"), State)
    if state.type is not NUMBER:
        raise mistake(name, "wrong-type", f"`{name.text}` is not a number, so it cannot be a statistic.")
    return state
