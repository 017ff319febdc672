"""Finds the teams, the players and the days that the rows of a saved table mean."""

import datetime
from collections.abc import Iterable, Sequence
from functools import cache

from tipoff.api.teams import franchises, matching_teams, no_one_team
from tipoff.model.names import fits_several, matching_names, plain_words
from tipoff_tools.files.sheet_writing import unmarked
from tipoff_tools.league.days import days_by_date
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import Person, people
from tipoff_tools.league.moves.rosters import ever_joined
from tipoff_tools.league.moves.terms import NO_TEAM
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.statistics.columns import squeezed, words_for
from tipoff_tools.statistics.dates import read_dates
from tipoff_tools.statistics.matching import match_players, match_team
from tipoff_tools.statistics.names import player_name
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record

GAME_NUMBER = "game number"
_NO_TEAM = ("waived", "waivers", "released", "cut", "free agency")


class WrittenNames:
    def __init__(self, league: League) -> None:
        self._league, self._everyone = league, list(dict.fromkeys(people(league).values()))
        self._by_words: dict[tuple[str, ...], list[Person]] = {}
        for person in self._everyone:
            self._by_words.setdefault(plain_words(person.name), []).append(person)
        self._carded = {team.id: team.name for team in league.rules_and_cards().teams}
        self.team_called = cache(self._team_called)
        self._found: dict[tuple[str, ...], list[Person]] = {}

    def _team_called(self, text: str) -> str | None:
        """A real team that is not in the league is no team. None is a name that is not known."""
        if is_blank(text := unmarked(text)) or squeezed(text) in (*words_for("no_team"), *map(squeezed, _NO_TEAM)):
            return NO_TEAM
        if member := match_team(text, self._league.names):
            return member
        is_real = any(match_team(text, {each.abbreviations[0]: each.name}) for each in franchises())
        is_unclear = len(matching_teams(text, self._league.names.items(), whole_words=True)) > 1
        return NO_TEAM if (is_real or match_team(text, self._carded)) and not is_unclear else None

    def team(self, record: Record, key: str) -> str:
        if (team := self.team_called(record.text(key))) is None:
            raise record.refusal(key, no_one_team(record.text(key), self._league.names.items(), "in the league"))
        return team

    def only_one_called(self, name: str) -> Person | None:
        found = self._by_words.get(plain_words(name), [])
        return found[0] if len(found) == 1 else None

    def player(self, record: Record, key: str, written: str, teams: Sequence[str]) -> Person | None:
        """None if he has no card. Only among the players of `teams`, if any, is another spelling accepted."""
        name = player_name(unmarked(written))
        if (name, *teams) not in self._found:
            self._found[name, *teams] = self._players_called(name, teams)
        if len(found := self._found[name, *teams]) > 1:
            labels = [f"{each.name} of {each.home}" if each.home else each.name for each in found]
            raise record.refusal(key, fits_several(name, "player", labels))
        return found[0] if found else None

    def _players_called(self, name: str, teams: Sequence[str]) -> list[Person]:
        own = list(dict.fromkeys(self._ever_with(teams)))
        if exact := self._by_words.get(plain_words(name)):
            return [each for each in exact if each in own] or exact
        if matched := match_players([name], (each.name for each in own)).get(name):
            return [each for each in own if each.name == matched]
        if len(name.split()) != 1:
            return []
        return _fitting(name, own) or _fitting(name, self._everyone)

    def _ever_with(self, teams: Sequence[str]) -> Iterable[Person]:
        yield from (person for person in self._everyone if not set(teams).isdisjoint(person.teams))
        yield from (person for (_, team), person in ever_joined(self._league).items() if team in teams)


def _fitting(word: str, players: Sequence[Person]) -> list[Person]:
    """Those who have it as a whole word of their names."""
    names = [each.name for each in players]
    return [players[at] for at in matching_names(word, names) if set(plain_words(word)) <= set(plain_words(names[at]))]


def dates_or_games(league: League, records: Sequence[Record]) -> list[datetime.date | LeagueGame]:
    """Rows go by their dates, or else by the numbers of the league's games, under `Game`."""
    has_dates = any(record.text("date") for record in records)
    record = next((record for record in records if not record.text(GAME_NUMBER).isdecimal()), None)
    if record is None and not (has_dates and days_by_date(league)):
        return [_game(league, record) for record in records]
    if record and not has_dates:
        raise record.refusal(GAME_NUMBER, "Each row needs a Date, or under Game, the number of a game in the league.")
    if not days_by_date(league):
        raise records[0].refusal("date", "This league's schedule has no dates. Give games' numbers, under Game.")
    dates = read_dates(records)
    if None in dates:
        record = records[dates.index(None)]
        raise record.refusal("date", "A date is missing, or lacks its year. Write each in full, as in 2024-01-31.")
    return [date for date in dates if date]


def _game(league: League, record: Record) -> LeagueGame:
    text = record.text(GAME_NUMBER)
    if game := league.find_game(int(text[:9])):
        return game
    raise record.refusal(GAME_NUMBER, f"The league has no game {text}.")
