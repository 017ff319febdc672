"""The cards that a team has for one game."""

from collections.abc import Iterable
from dataclasses import replace

from tipoff.model.teams import Card, Team
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import sitting_out
from tipoff_tools.league.moves.people import Person, people, person_of
from tipoff_tools.league.moves.spells import NEVER, moved_people, spells_with
from tipoff_tools.league.moves.terms import CARDS_AND_MOVES, OUT, all_moves, standing_moves
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.league.stays import CARDS_AND_SCHEDULE

Roster = tuple[tuple[str, str], ...]
"""Each player's name, and the team whose card he has."""


def players_on(league: League, team: str, day: int) -> list[Person]:
    """Its own players in the order of their cards, and then those who have joined it."""

    def staying() -> list[tuple[Person, bool]]:
        everyone, moved = people(league), set(moved_people(league))
        own = (everyone[card.name, team] for card in league.teams()[team].players)
        return [(person, person not in moved) for person in own]

    here = dict.fromkeys(spell.person for spell in spells_with(league, team) if spell.holds(day))
    own = league.view(("staying", team), staying, *CARDS_AND_MOVES)
    return [*(person for person, stays in own if stays or person in here), *(p for p in here if team not in p.teams)]


def roster_of(team: str, players: Iterable[Person]) -> Roster:
    return tuple((each.name, team if team in each.teams else each.usual_card) for each in players)


def roster_in(league: League, team: str, game: LeagueGame | None) -> Roster | None:
    """With no game, after all of its own. None while no move stands."""
    if not standing_moves(league):
        return None
    day = game.day if game else NEVER - 1
    # Rules that take no order to sit a player out never see his card.
    absent = () if OUT in league.machine.program.table.lineups else sitting_out(league, team, day)
    return roster_of(team, (each for each in players_on(league, team, day) if each.name not in absent))


def team_in(league: League, team: str, game: LeagueGame | None, stage: Stage = "season") -> Team:
    return with_roster(league, team, roster_in(league, team, game), stage)


def with_roster(league: League, team: str, roster: Roster | None, stage: Stage = "season") -> Team:
    """One roster always gives the same object, so that a machine seats it once."""
    carded = league.teams(stage)[team]
    if roster is None:
        return carded

    def make() -> Team:
        cards = tuple(_card(league, name, source, stage) for name, source in roster)
        return carded if cards == carded.players else replace(carded, players=cards)

    return league.view(("roster", team, roster, stage), make, *CARDS_AND_SCHEDULE)


def _card(league: League, name: str, source: str, stage: Stage) -> Card:
    if league.settings.is_draft:
        return league.pool(stage).prospects[name].card

    def gather() -> dict[tuple[str, str], Card]:
        return {(card.name, team.id): card for team in league.rules_and_cards(stage).teams for card in team.players}

    return league.view(("cards", stage), gather, *CARDS_AND_SCHEDULE)[name, source]


def ever_joined(league: League) -> dict[tuple[str, str], Person]:
    """By name and team, everyone whom a move has brought there, even one that has since been taken back."""

    def gather() -> dict[tuple[str, str], Person]:
        transfers = (each for move in all_moves(league) for each in move.terms.transfers)
        known = (each for each in transfers if each.to and (each.name, each.home) in people(league))
        return {(each.name, each.to): person_of(league, each.name, each.home) for each in known}

    return league.view("ever joined", gather, *CARDS_AND_MOVES)


def with_all_it_has_had(league: League, team: str) -> Team:
    """For looking back, as when a box score is corrected."""
    joined = [person for (_, to), person in ever_joined(league).items() if to == team and team not in person.teams]
    own = tuple((card.name, team) for card in league.teams()[team].players)
    return with_roster(league, team, (*own, *roster_of(team, joined)) if joined else None)
