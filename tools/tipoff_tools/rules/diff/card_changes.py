"""Works out which teams, cards and ratings differ between two versions."""

from collections.abc import Iterable, Iterator

from tipoff.api.versions import Version
from tipoff.model.notation import print_value
from tipoff.model.ranges import Column
from tipoff.model.teams import Card, Team
from tipoff.model.types import ColumnOf, Record, present
from tipoff_tools.rules.diff.changes import Change, Pair


def card_changes(old: Version, new: Version) -> list[Change]:
    """Nothing, unless the two versions have different team files."""
    paths = [[each.own_team] if each.own_team else each.files for each in (old, new)]
    if paths[0] == paths[1]:
        return []
    before, after = ({team.id: team for team in each.read(own)} for each, own in zip((old, new), paths, strict=True))
    if old.own_team and new.own_team:
        before = dict(zip(after, before.values(), strict=True))
    changes = []
    for key in sorted({*before, *after}):
        if key not in before or key not in after:
            changes.append(Change("team", key, "added" if key in after else "removed"))
            continue
        first, second = _cards_of(before[key], old), _cards_of(after[key], new)
        for name in dict.fromkeys([*second, *first]):
            was, now = first.get(name, {}), second.get(name, {})
            keys = [each for each in dict.fromkeys([*now, *was]) if was.get(each) != now.get(each)]
            lines = [Pair(*(f"{each}: {card[each]}" if each in card else None for card in (was, now))) for each in keys]
            how = "changed" if was and now else "added" if now else "removed"
            if lines:
                changes.append(Change("card" if name else "team", f"{key}/{name}".rstrip("/"), how, lines=lines))
    return changes


def _cards_of(team: Team, version: Version) -> dict[str, dict[str, str]]:
    program = version.machine.program
    cards: list[tuple[str, Card, Record]] = [("", team.card, program.team_card)]
    cards += [(card.name, card, program.player_card) for card in team.players]
    cards += [("stand_in", team.stand_in, program.player_card)] if team.stand_in.places else []
    return {name: dict(_ratings(card.values, layout)) for name, card, layout in cards}


def _ratings(values: Iterable[object], layout: Record) -> Iterator[tuple[str, str]]:
    for each, value in zip(layout.fields, values, strict=True):
        kind = present(each.type)
        if each.worked_out:
            continue
        if isinstance(kind, Record) and not kind.forms and isinstance(value, tuple):
            yield from ((f"{each.printed}, {key}", text) for key, text in _ratings(value, kind))
        elif isinstance(kind, ColumnOf) and isinstance(value, Column):
            bands = dict.fromkeys(value.bands.values())
            yield from (
                (f"{each.printed} {band.printed(each.digits)}", print_value(value[band.lowest], kind.item))
                for band in bands
            )
        else:
            yield each.printed, print_value(value, kind, each.digits)
