"""Checks the report and the recipes: what the tools ask of a rule set."""

import re

from tipoff.checker.checker import Checker, Scope, unreserved
from tipoff.checker.entering import check_entering
from tipoff.checker.formulas import formula, template, warn_of_fixed_cells
from tipoff.checker.season_report import check_calendar, check_carried, check_figures
from tipoff.checker.signatures import add_params, bare_scope, check_working, giving, name_result, open_routine
from tipoff.checker.steps import check_steps
from tipoff.checker.winners import has_won
from tipoff.errors import mistake
from tipoff.ir.build import const, literal, local, together
from tipoff.ir.operations import Function
from tipoff.ir.tree import Expr, Helper, Routine, State, Stored, Var
from tipoff.model.nodes import Node, Scalar, as_mapping, as_scalar
from tipoff.model.report import Recipe, Report
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, UNSET, Record, Type, maybe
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


def check_recipe(checker: Checker, definition: Definition) -> Recipe:
    body, place = definition.body, definition.place
    card = checker.card("team_card" if body.text("makes") == "team_card" else "player_card")
    given = open_routine(checker, definition).routine.params
    dials = [Var(unreserved(name), NUMBER) for name, _ in body.mapping("dials")]
    carried = [Var(unreserved(name), NUMBER) for name, _ in body.mapping("carries")]

    def scope_with(*more: Var) -> Scope:
        return bare_scope(checker, "recipe", definition.key, *given, *more, before_play=True)

    starting = scope_with()
    starts = [formula(starting, as_mapping(dial)["start"], NUMBER) for _, dial in body.mapping("dials")]
    choosing = scope_with()
    suited = [formula(choosing, condition, FLAG) for _, condition in body.mapping("options")]
    making = scope_with(*dials, *carried)
    _check_making(making, definition, card)
    tuning = scope_with(*dials, Var("card", card))
    add_params(checker, tuning.routine, body.mapping("replayed"))
    inner = tuning.with_vars(*tuning.routine.params)
    turned = [
        formula(Scope(checker, inner.routine, vars={**inner.vars, "it": var}), as_mapping(dial)["next"], NUMBER)
        for var, (_, dial) in zip(dials, body.mapping("dials"), strict=True)
    ]
    return Recipe(
        makes=body.text("makes"),
        given={param.name: param.type for param in given},
        replayed={param.name: param.type for param in tuning.routine.params[len(given) + len(dials) + 1 :]},
        dials=[dial.name for dial in dials],
        carries=len(carried),
        options=[name for name, _ in body.mapping("options")],
        choose=checker.add_entry("choose options", giving(choosing, together(suited, place))),
        start=checker.add_entry("start dials", giving(starting, together(starts, place))),
        make=checker.add_entry("make card", making.routine),
        tune=checker.add_entry("turn dials", giving(tuning, together(turned, place))),
    )


def _made_before(recipe: Definition, field: str) -> list[Node]:
    """A formula that takes the place of another may use that one's result, as `it`. The lowest layer's is first."""
    node, below = recipe.body.mapping("fields")[field], recipe.replaces
    while below and below.body.mapping("fields").get(field) is node:
        below = below.replaces
    if below and field in below.body.mapping("fields") and re.search(r"\bit\b", getattr(node, "text", "")):
        return [*_made_before(below, field), below.body.mapping("fields")[field]]
    return []


def _check_making(scope: Scope, definition: Definition, card: Record) -> None:
    """The routine gives the card, and then what is carried to the next one."""
    body, place = definition.body, definition.place
    inner, steps = check_working(scope, body)
    written = {field.name: field for field in card.written_fields}
    for name, node in body.mapping("fields"):
        if name.text not in written:
            raise name.unknown("unknown-field", f"A {card} has no field `{name.text}`.", written)
        for earlier in _made_before(definition, name.text):
            inner, step = name_result(inner, Scalar("it", earlier.place), earlier, written[name.text].type)
            steps.append(step)
        inner, step = name_result(inner, name, node, written[name.text].type)
        steps.append(step)
    values: list[Expr] = []
    for field in card.written_fields:
        if field.name in body.mapping("fields"):
            values.append(local(inner.vars[field.name], place))
        elif field.default is not UNSET or field.has_formula:
            values.append(const(field.default, field.type, place))
        else:
            # A house rule may add such a field without caring that the recipe cannot fill it.
            complaint = literal(f"The recipe does not make `{field.name}`. Add it under `fields:`.", place)
            values.append(Helper(field.type, place, (complaint,), Function.FAIL))
    made = scope.checker.construct(card, values, place)
    carried = [formula(inner, node, NUMBER) for _, node in body.mapping("carries")]
    giving(scope, together([made, *carried], place), *steps)
