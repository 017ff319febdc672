"""Tells which cards of different teams are of one traded player, and puts his stays in order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.model.arithmetic import total
from tipoff.model.teams import Team
from tipoff.runtime.sides import Player

MOST_OF_A_SEASON = 1.1
"""A traded player can play a few more games than any one team does. Beyond this, it is two players with one name."""


class Stay(NamedTuple):
    """A player's time with one team: the `turn`th of his `turns`, in which he played a `share` of its games."""

    team: str
    share: float
    turn: int
    turns: int


class _Card(NamedTuple):
    stay: Stay
    player: Player
    folder: Path | None


def traded_players(machine: Machine, teams: Sequence[Team]) -> dict[tuple[str, str], tuple[Stay, ...]]:
    """By a card's name and team, that player's stays in order. Those with other teams than these are left out."""
    by_name: dict[str, list[_Card]] = defaultdict(list)
    for team in teams:
        place = team.card.places.get("id")
        for player in machine.set_up(team, teams[0], False)[0].roster:
            turn, turns = (int(machine.run(key, player)) for key in ("stay", "stays"))
            stay = Stay(team.id, machine.run("real_share", player), turn, turns)
            if stay.share > 0 or turn:
                by_name[player.name].append(_Card(stay, player, Path(place.file).parent if place else None))
    careers = ((name, stays) for name, cards in by_name.items() for stays in _careers(machine, cards))
    return {(name, stay.team): stays for name, stays in careers for stay in stays if stay.turns > 1}


def _careers(machine: Machine, cards: list[_Card]) -> Iterator[tuple[Stay, ...]]:
    """Of those who share a name. Where the cards give no order, the longest stay is first."""
    # Stored rules from before `same_player` go by the name alone.
    by_name_alone = not machine.program.report.has_same_player

    def belongs(card: _Card, others: list[_Card]) -> bool:
        first = others[0]
        if card.stay.turn:
            fits = all(other.stay.turn not in (0, card.stay.turn) for other in others)
        else:
            fits = not first.stay.turn and (by_name_alone or card.folder == first.folder)
        return fits and machine.run("same_player", first.player, card.player)

    people: list[list[_Card]] = []
    for card in cards:
        if own := next((others for others in people if belongs(card, others)), None):
            own.append(card)
        else:
            people.append([card])
    for stays in ([card.stay for card in own] for own in people):
        if stays[0].turn:
            yield tuple(sorted(stays, key=lambda stay: stay.turn))
        elif total(stay.share for stay in stays) <= MOST_OF_A_SEASON:
            stays.sort(key=lambda stay: (-stay.share, stay.team))
            yield tuple(stay._replace(turn=turn, turns=len(stays)) for turn, stay in enumerate(stays, 1))
