"""The two sides and their players. Each rule set adds its own card fields and state to these."""

from typing import ClassVar

from tipoff.errors import Place
from tipoff.model.names import find_name
from tipoff.model.types import Record
from tipoff.runtime.failure import Failure


class Player:
    __slots__ = ("name", "places", "playing", "slot", "team")
    layout: ClassVar[Record]
    name: str
    places: dict[str, Place]
    playing: bool
    slot: str
    """The slot that he holds, or last held."""
    team: "Side"


class Side:
    __slots__ = ("at", "everyone", "id", "lineup", "name", "opponent", "places", "roster", "stand_in")
    layout: ClassVar[Record]
    at: dict[str, Player]
    everyone: list[Player]
    """The roster, and then the stand-in."""
    id: str
    lineup: list[Player]
    name: str
    opponent: "Side"
    places: dict[str, Place]
    roster: list[Player]
    stand_in: Player


def set_lineup(side: Side, players: list[Player]) -> None:
    """Fill the slots in order. The stand-in takes any that are left."""
    at = side.at
    if players and players == side.lineup:
        return
    if len(players) != len(at):
        if len(players) > len(at):
            raise Failure(f"There are {len(at)} slots, and this puts {len(players)} players in them.")
        players = players + [side.stand_in] * (len(at) - len(players))
    for player in side.lineup:
        player.playing = False
    for slot, player in zip(at, players):  # noqa: B905
        if player.team is not side or (player.playing and player is not side.stand_in):
            raise Failure(f"{player.name} is on the other team, or would be in two slots at once.")
        at[slot] = player
        player.slot = slot
        player.playing = True
    side.lineup = players


def set_slot(side: Side, slot: str, player: Player) -> None:
    """Put a player in a slot. If he holds another, the two players change places."""
    changed = dict(side.at)
    if player.playing and player is not side.stand_in:
        changed[player.slot] = side.at[slot]
    changed[slot] = player
    set_lineup(side, list(changed.values()))


def player_named(away: Side, home: Side, wanted: str) -> Player:
    players = away.roster + home.roster
    return players[find_name(wanted, [player.name for player in players], "player", "in this game", Failure)]
