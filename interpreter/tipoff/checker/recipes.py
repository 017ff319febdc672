"""Checks recipes, which make cards from real statistics."""

import re

from tipoff.checker.checker import Checker, Scope, unreserved
from tipoff.checker.formulas import formula
from tipoff.checker.signatures import add_params, bare_scope, check_working, giving, name_result, open_routine
from tipoff.ir.build import const, literal, local, together
from tipoff.ir.operations import Function
from tipoff.ir.tree import Expr, Helper, Var
from tipoff.model.nodes import Node, Scalar, as_mapping
from tipoff.model.report import Recipe
from tipoff.model.types import FLAG, NUMBER, UNSET, Record
from tipoff.ruleset.book import Definition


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
