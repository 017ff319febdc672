"""Puts players out, and brings them back. Each operation gives what to tell."""

from collections.abc import Mapping

from tipoff.errors import Hint, TipoffError
from tipoff_tools.league.carryover import held_over
from tipoff_tools.league.days import games_before
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import injury_state, sitting_out
from tipoff_tools.league.moves.books import Recording, When
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.moves.spells import carded_teams
from tipoff_tools.league.moves.terms import Absence, Terms
from tipoff_tools.league.moves.trades import Players, find_players
from tipoff_tools.render.words import counted, in_a_row

MOST_GAMES = 999


def put_out(league: League, words: Players, games: int | None, on: str | None = None) -> list[str]:
    """For so many of their teams' games, or with none, until they are brought back."""
    if games is not None and not 0 < games <= MOST_GAMES:
        raise TipoffError(f"A player can be put out for 1 to {MOST_GAMES} games.", Hint("bring_back"))
    when = When.of(league, on)
    return _make(league, when, _with_teams(league, words, when), games)


def bring_back(league: League, words: Players, on: str | None = None) -> list[str]:
    """It also ends an injury that the dice gave."""
    players = _with_teams(league, words, when := When.of(league, on))
    for person, team in players.items():
        if not is_out(league, person, team, when):
            raise TipoffError(f"{person.name} is not out.", league.hint("see_table", table="injuries"))
    return _make(league, when, players, 0)


def is_out(league: League, person: Person, team: str, when: When) -> bool:
    day, games = when.days(league)(team), league.games_of(team)
    held = held_over(league, team, next(iter(games[games_before(games, day) :]), None))
    is_hurt = any((each.player, each.state) == (person.name, injury_state(league)) for each in held)
    return is_hurt or person.name in sitting_out(league, team, day)


def _with_teams(league: League, words: Players, when: When) -> dict[Person, str]:
    players = find_players(league, words, when)
    if free := [each for each, team in players.items() if not team]:
        raise TipoffError(f"{free[0].name} is with no team of the league, so he has no games to miss.")
    return players


def _make(league: League, when: When, players: Mapping[Person, str], games: int | None) -> list[str]:
    recording = Recording(league)
    add_absences(league, recording, when, players, games)
    return recording.finish()


def add_absences(
    league: League, recording: Recording, when: When, players: Mapping[Person, str], games: int | None
) -> None:
    who = in_a_row(f"{each.name} ({team})" for each, team in players.items())
    how = "out until brought back" if games is None else f"out for {counted(games, 'game')}" if games else "back"
    terms = Terms(absences=[Absence(each.name, each.home, team, games) for each, team in players.items()])
    also = [team for each in players for team in carded_teams(league, each)]
    recording.add(when, f"{who} {'is' if len(players) == 1 else 'are'} {how}.", terms, also)
