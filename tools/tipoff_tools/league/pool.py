"""The players that can be drafted, one card each, and the teams that are made of them."""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tipoff.api.cards import blank_card, finish
from tipoff.api.simulation import Machine, traded_players
from tipoff.errors import Findings, Place, TipoffError
from tipoff.model.draft import PLACES, SCOUT
from tipoff.model.notation import Draft
from tipoff.model.teams import Card, Team
from tipoff.model.types import NUMBER


@dataclass(frozen=True)
class Prospect:
    """A card, and what the rules' `draft` says of it. `source` is the id of the real team that it comes from."""

    card: Card
    source: str
    group: str
    role: str
    worth: float
    claim: float

    @property
    def name(self) -> str:
        return self.card.name

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(filter(None, (self.role, self.source)))})"


def _namesakes(machine: Machine, teams: Sequence[Team]) -> dict[tuple[str, str], str]:
    """By name and team, a name of his own for each player who shares one, since picks and box scores go by names."""
    if not machine.program.report.has_same_player:
        return {}
    cards = [(card.name, team.id) for team in teams for card in team.players]
    first_team = {key: key[1] for key in cards} | {
        key: stays[0].team for key, stays in traded_players(machine, teams).items()
    }
    people = Counter(name for name, _ in {(name, first) for (name, _), first in first_team.items()})
    return {(name, team): f"{name} ({first})" for (name, team), first in first_team.items() if people[name] > 1}


class Pool:
    """`prospects` holds one card for each player, the most wanted first. `places` is a roster's shape."""

    def __init__(self, machine: Machine, teams: Sequence[Team], chosen: Mapping[str, str]) -> None:
        if not machine.program.draft.groups or not any(team.players for team in teams):
            lacking = "These cards have no players" if machine.program.draft.groups else "These rules have no `draft:`"
            raise TipoffError(f"{lacking}, so there can be no draft. Make a league of the teams as they are.")
        self._machine, self._teams = machine, teams
        self.layout = machine.program.player_card
        self.places = {group: max(0, int(machine.run(PLACES, group))) for group in machine.program.draft.groups}
        self.cards: dict[str, list[Prospect]] = {}
        renamed = _namesakes(machine, teams)
        for team in teams:
            for card, player in zip(team.players, machine.set_up(team, team, False)[0].roster, strict=True):
                name = renamed.get((card.name, team.id))
                named = replace(card, values=(name, *card.values[1:])) if name else card
                self.cards.setdefault(named.name, []).append(Prospect(named, team.id, *machine.run(SCOUT, player)))
        entered = (
            max(cards, key=lambda each: (each.source == chosen.get(each.name), each.claim))
            for cards in self.cards.values()
        )
        self.prospects = {each.name: each for each in sorted(entered, key=lambda each: (-each.worth, each.name))}

    def check_is_enough_for(self, teams: int) -> None:
        """With this known, no pick can leave a later one without a legal choice."""
        if (size := sum(self.places.values())) < max(1, len(self._machine.program.slots)):
            raise TipoffError(f"A roster of {size} cannot fill a lineup. Give the rules' `draft` more places.")
        supply = Counter(each.group for each in self.prospects.values())
        for group, places in self.places.items():
            if supply[group] < teams * places:
                problem = f"{teams} teams need {teams * places} {group}, and the pool has {supply[group]}."
                raise TipoffError(f"{problem} Have fewer teams, or a larger pool.")

    def team(self, team_id: str, name: str, players: Sequence[str]) -> Team:
        """Its own card is that of a middling team of the pool. It passes the checks that a team file would."""
        program, place, findings = self._machine.program, Place(name), Findings()
        own: dict[str, object] = {"id": team_id, "name": name, program.draft.marks: True}
        values = {}
        for at, field in enumerate(program.team_card.fields):
            theirs = [team.card.values[at] for team in self._teams]
            typical = statistics.median_low(theirs) if field.type is NUMBER else max(theirs, key=theirs.count)
            values[field] = own.get(field.name, typical)
        cards = tuple(self.prospects[player].card for player in players)
        layouts = self._machine.layouts()
        draft = Draft(program.team_card, values, {}, place)
        card = finish(draft, layouts.run, findings, [each.values for each in cards])
        if errors := [each.message for each in findings.all if each.severity == "error"]:
            raise TipoffError(f"{name}: {errors[0]}")
        return Team(Card(card), cards, blank_card(name, layouts))
