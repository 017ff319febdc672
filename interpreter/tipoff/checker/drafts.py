"""Checks the `draft` definition."""

from tipoff.checker.checker import Checker
from tipoff.checker.formulas import formula, template
from tipoff.checker.signatures import bare_scope, giving
from tipoff.errors import mistake
from tipoff.ir.build import together
from tipoff.ir.tree import Var
from tipoff.model.draft import PLACES, SCOUT, DraftRules
from tipoff.model.nodes import Scalar
from tipoff.model.types import FLAG, NUMBER, PLAYER, Labels
from tipoff.ruleset.book import Definition


def check_draft(checker: Checker, definition: Definition) -> DraftRules:
    body, place = definition.body, definition.place
    if not set(body.names) - {"about", "source"}:
        return DraftRules()
    if "group" not in body or "places" not in body:
        raise mistake(place, "missing-key", "A draft needs both `group:` and `places:`, which give a roster its shape.")
    scope = bare_scope(checker, "draft", definition.key, Var("player", PLAYER), before_play=True)
    group = formula(scope, body["group"], None)
    if not isinstance(group.type, Labels):
        message = f"`group` must give a label, and this gives {group.type}. List the groups under `labels:`."
        raise mistake(body["group"].place, "wrong-type", message)
    role = template(scope, body.get("role") or Scalar("", place))
    numbers = (formula(scope, body.get(key) or Scalar("0", place), NUMBER) for key in ("worth", "claim"))
    checker.entries[SCOUT] = giving(scope, together((group, role, *numbers), place))
    scope = bare_scope(checker, "draft", definition.key, Var("group", group.type), before_play=True)
    checker.entries[PLACES] = giving(scope, formula(scope, body["places"], NUMBER))
    if "marks" in body:
        _check_mark(checker, body.scalar("marks"))
    return DraftRules(tuple(group.type.printed), body.text("marks"))


def _check_mark(checker: Checker, name: Scalar) -> None:
    flags = [field.name for field in checker.card("team_card").written_fields if field.type is FLAG]
    if name.text not in flags:
        message = f"A team_card has no flag called `{name.text}`."
        raise name.unknown("unknown-field", message, flags, "Add one to its layout.")
