"""What can be said only of a team's cards together."""

from dataclasses import replace

from tipoff.errors import Finding
from tipoff.model.notation import print_value
from tipoff.model.teams import Team
from tipoff.model.types import NUMBER, Record

_OFTEN_REPEATED = ("missing-field", "unknown-field", "unknown-card")


def with_repeats_joined(found: list[tuple[str, Finding]]) -> list[Finding]:
    """Each finding comes with its player's name. A line that is left out or misnamed on many cards is one mistake."""
    groups: dict[object, list[tuple[str, Finding]]] = {}
    for name, finding in found:
        key = finding.message if name and finding.code in _OFTEN_REPEATED else finding
        groups.setdefault(key, []).append((name, finding))
    joined = []
    for (first_name, first), *rest in groups.values():
        others = ", ".join(dict.fromkeys(name for name, _ in rest if name != first_name))
        joined.append(replace(first, message=f"{first.message} The same goes for {others}.") if others else first)
    return joined


def missing_ratings(team: Team, layout: Record) -> list[Finding]:
    """Those that are `expected`: a card may do without one, but a whole team that does has overlooked it."""
    if not team.players:
        return []
    found = []
    for field in layout.written_fields:
        if field.is_expected and not any(field.attribute in player.places for player in team.players):
            usual = print_value(team.players[0].values[layout.fields.index(field)], field.type, field.digits)
            counts = f"so each counts as {usual}" if field.type is NUMBER else f"so each has `{usual}`"
            problem = f"No card of {team.name} has `{field.printed}:`, {counts}."
            message = f"{problem} Type it in, or if that is right, write `{field.printed}: {usual}` on one card."
            place = team.card.places["name"]
            found.append(Finding(place, "missing-rating", message, "warning", field.printed))
    return found
