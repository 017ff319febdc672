"""A league in memory: its rows, and all that follows from them."""

import datetime
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from tipoff.api.simulation import Machine
from tipoff.api.stored import CardsCopy, RulesCopy
from tipoff.errors import Hint, TipoffError
from tipoff.model.results import GameRecord
from tipoff.model.teams import Team
from tipoff.model.types import LARGEST
from tipoff_tools.league import playoffs
from tipoff_tools.league.draft import DraftBoard
from tipoff_tools.league.file import DamagedLeague, Kind
from tipoff_tools.league.pool import Pool
from tipoff_tools.league.rows import (
    CARDS,
    RULES,
    TABLES,
    CardChoice,
    Copy,
    Entrant,
    GameInProgress,
    LeagueGame,
    Member,
    Note,
    Pick,
    Removal,
    Result,
    Round,
    Row,
    Settings,
)
from tipoff_tools.league.rules_and_cards import RulesAndCards, Stage
from tipoff_tools.render.words import with_years
from tipoff_tools.statistics.matching import typed_team

View = TypeVar("View")


class Overtaken(TipoffError):
    """The league is no longer as it was when a person looked at it."""


class League:
    def __init__(self, path: Path, rows: Iterable[Row] = ()) -> None:
        self.path = path
        self._tables: dict[type[Row], dict[Any, Any]] = {kind: {} for kind in TABLES}
        self._views: dict[object, tuple[tuple[type[Row], ...], Any]] = {}
        self._records: dict[str, GameRecord] = {}
        self.results: dict[int, Result] = {}
        """Those that stand, by game."""
        self.changed_games: list[int] = []
        """The game of every result that has been put or removed here, so that what rests on it can catch up."""
        League.put(self, *rows)  # A stored league's own `put` would write them to its file.

    def rows(self, kind: type[Kind]) -> list[Kind]:
        """In the order of their keys."""
        return list(self._tables[kind].values())

    def put(self, *rows: Row) -> None:
        unsorted = set()
        for row in rows:
            table = self._tables[type(row)]
            if table and row.key not in table and row.key < next(reversed(table)):
                unsorted.add(type(row))
            table[row.key] = row
            if isinstance(row, Result):
                self._index(row, row.stands)
        for kind in unsorted:
            self._tables[kind] = dict(sorted(self._tables[kind].items()))
        self._forget({type(row) for row in rows})

    def remove(self, *rows: Row) -> None:
        for row in rows:
            del self._tables[type(row)][row.key]
            if isinstance(row, Result):
                self._index(row, stands=False)
        self._forget({type(row) for row in rows})

    def _index(self, result: Result, stands: bool) -> None:
        self.changed_games.append(result.game)
        if stands:
            self.results[result.game] = result
        elif result.game in self.results and self.results[result.game].id == result.id:
            del self.results[result.game]

    def _forget(self, changed: set[type[Row]]) -> None:
        self._views = {name: view for name, view in self._views.items() if changed.isdisjoint(view[0])}

    def view(self, name: object, make: Callable[[], View], *rests_on: type[Row]) -> View:
        """What `make` gives, kept until a row of one of those kinds changes."""
        if name not in self._views:
            made = make()
            self._views[name] = rests_on, made
        found: View = self._views[name][1]
        return found

    def next_key(self, kind: type[Row]) -> int:
        return int(next(reversed(self._tables[kind]), 0)) + 1

    def note(self, text: str) -> str:
        """Add a sentence to the history, and give it back."""
        now = datetime.datetime.now().astimezone().isoformat(timespec="seconds")
        self.put(Note(self.next_key(Note), now, text))
        return text

    @contextmanager
    def decoding(self, what: str) -> Iterator[None]:
        """For reading stored JSON, which a stranger's file may have in any shape."""
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
            raise DamagedLeague(self.path, f"{what} cannot be read") from None

    @property
    def settings(self) -> Settings:
        return self.rows(Settings)[0]

    @property
    def members(self) -> dict[str, Member]:
        return self.view("members", lambda: {each.id: each for each in self.rows(Member)}, Member)

    @property
    def mine(self) -> list[str]:
        return [each.id for each in self.members.values() if each.is_mine]

    @property
    def names(self) -> dict[str, str]:
        return {each.id: each.name for each in self.members.values()}

    def season_of(self, team: str) -> str:
        """A drafted team is of no one season, so it has the name of the cards."""
        loaded = self.rules_and_cards()
        return loaded.title if self.settings.is_draft else loaded.seasons.get(team, "")

    @property
    def full_names(self) -> dict[str, str]:
        """As reports give them: with their years, if they are of different seasons."""

        def add_years() -> dict[str, str]:
            names = with_years(list(self.names.values()), list(map(self.season_of, self.names)))
            return dict(zip(self.names, names, strict=True))

        return self.view("full names", add_years, Member, Copy)

    @property
    def conferences(self) -> dict[str, list[str]]:
        """Their teams, by their names."""
        names = sorted({each.conference for each in self.members.values()} - {""})
        return {name: [each.id for each in self.members.values() if each.conference == name] for name in names}

    def hint(self, action: str, **details: object) -> Hint:
        return Hint(action, league=self.path, **details)

    def find_team(self, wanted: str) -> str:
        return typed_team(wanted, self.names, "in the league")

    def copy(self, kind: str) -> Copy | None:
        return next((each for each in reversed(self.rows(Copy)) if each.kind == kind), None)

    def stored(self, kind: str) -> Any:
        copy = self.copy(kind)
        with self.decoding(f"its copy of the {kind}"):
            return copy and json.loads(copy.content, parse_int=_whole, parse_float=_bounded, parse_constant=_bounded)

    @property
    def rules_copy(self) -> RulesCopy:
        return self.view("rules", lambda: RulesCopy.from_json(self.stored(RULES)), Copy)

    @property
    def cards_copy(self) -> CardsCopy:
        return self.view("cards", lambda: CardsCopy.from_json(self.stored(CARDS)), Copy)

    def rules_and_cards(self, stage: Stage = "season") -> RulesAndCards:
        def open_copies() -> RulesAndCards:
            return RulesAndCards(self.rules_copy, self.cards_copy, stage, self.settings.is_draft)

        return self.view(("loaded", stage), open_copies, Copy)

    @property
    def machine(self) -> Machine:
        """The season's rules, for whatever is worked out without playing a game."""
        return self.rules_and_cards().machine()

    def pool(self, stage: Stage = "season") -> Pool:
        def gather() -> Pool:
            chosen = {each.player: each.source for each in self.rows(CardChoice)}
            return Pool(self.rules_and_cards(stage).machine(), self.rules_and_cards(stage).teams, chosen)

        if not self.settings.is_draft:
            raise TipoffError(f"{self.path} is not a draft league.", Hint("new_draft_league"))
        return self.view(("pool", stage), gather, Copy, CardChoice)

    def board(self) -> DraftBoard:
        return DraftBoard(self.pool(), list(self.members), self.rows(Pick))

    @property
    def is_drafting(self) -> bool:
        return self.settings.is_draft and self.board().turn is not None

    @property
    def fingerprint(self) -> object:
        """It changes when the rules, the cards or a roster do."""
        return self.copy(RULES), self.copy(CARDS), self.rows(Pick)

    @property
    def stamp(self) -> object:
        """It changes with anything but the steps of a game under way, since what else happens goes in the history."""
        counts = self.next_key(Result), self.next_key(Removal), list(self.in_progress)
        return self.settings, self.rows(Note)[-1:], self.rows(Pick), counts

    def check_stamp(self, seen: object) -> None:
        """For an order that was given with the league in view, such as to take back the last game."""
        if self.stamp != seen:
            raise Overtaken("The league has been changed in another tab or by a command, so nothing was done.")

    def teams(self, stage: Stage = "season") -> dict[str, Team]:
        """Ready to play, by id."""
        gather = self._drafted_teams if self.settings.is_draft else self._carded_teams
        return self.view(("teams", stage), lambda: gather(stage), Copy, CardChoice, Pick, Member)

    def _carded_teams(self, stage: Stage) -> dict[str, Team]:
        carded = {team.id: team for team in self.rules_and_cards(stage).teams}
        if missing := [key for key in self.members if key not in carded]:
            raise TipoffError(f"These cards have no {', '.join(missing)}. They must hold every team of the league.")
        return {key: carded[key] for key in self.members}

    def _drafted_teams(self, stage: Stage) -> dict[str, Team]:
        board = self.board()
        if turn := board.turn:
            message = f"The draft is not over: {turn[1]} is to pick in round {turn[0]}."
            raise TipoffError(message, self.hint("finish_draft"))
        return {
            key: self.pool(stage).team(key, name, [each.name for each in board.roster(key)])
            for key, name in self.names.items()
        }

    @property
    def in_progress(self) -> dict[int, GameInProgress]:
        return dict(self._tables[GameInProgress])

    def record(self, result: Result) -> GameRecord:
        if result.record not in self._records:
            with self.decoding(f"the result of game {result.game}"):
                self._records[result.record] = _sound(GameRecord.from_json(json.loads(result.record)))
        return self._records[result.record]

    def record_of(self, game: LeagueGame) -> GameRecord | None:
        result = self.results.get(game.number)
        return self.record(result) if result else None

    @property
    def schedule(self) -> list[LeagueGame]:
        """The regular season, in the order of play."""
        return self.view("schedule", lambda: _in_order(self.rows(LeagueGame)), LeagueGame)

    @property
    def series(self) -> list[playoffs.Series]:
        def play_out() -> list[playoffs.Series]:
            rounds, winners = self.rows(Round), {}
            if not rounds:
                return []
            for number in (each for each in self.results if each >= rounds[0].first_game):
                record = self.record(self.results[number])
                winners[number] = (record.home if record.home.outcome_against(record.away) > 0 else record.away).id
            return playoffs.play_out(rounds, self.rows(Entrant), winners)

        return self.view("series", play_out, Round, Entrant, Result)

    @property
    def champion(self) -> str | None:
        winner = self.series[-1].winner if self.series else None
        return winner.team if winner else None

    @property
    def playoff_games(self) -> list[LeagueGame]:
        return _in_order(game for series in self.series for game in series.games)

    @property
    def games(self) -> list[LeagueGame]:
        return self.schedule + self.playoff_games

    @property
    def season_games_played(self) -> int:
        return sum(game.number in self.results for game in self.schedule)

    def games_of(self, team: str) -> list[LeagueGame]:
        """In the order of play, playoffs and all."""
        return self.schedule_of(team) + [game for game in self.playoff_games if team in game.teams]

    def schedule_of(self, team: str) -> list[LeagueGame]:
        def sort_out() -> dict[str, list[LeagueGame]]:
            found: dict[str, list[LeagueGame]] = {}
            for game in self.schedule:
                for each in game.teams:
                    found.setdefault(each, []).append(game)
            return found

        return self.view("schedules", sort_out, LeagueGame).get(team, [])

    @property
    def open_games(self) -> list[LeagueGame]:
        results = self.results
        return [game for game in self.games if game.number not in results]

    @property
    def next_game(self) -> LeagueGame:
        """The one under way at the table, or else my next, or in a league with no team of mine, anyone's."""
        games = self.open_games
        left = (game for game in games if game.number in self.in_progress)
        if game := next(chain(left, filter(self.is_mine, games) if self.mine else games), None):
            return game
        raise TipoffError(
            f"{'Your team has no game' if games else 'There is no game left'} to play.", self.hint("see_agenda")
        )

    def series_of(self, game: LeagueGame) -> playoffs.Series | None:
        if self.stage_of(game) == "season":
            return None
        return next((series for series in self.series if game.number in series.numbers), None)

    def occasion(self, game: LeagueGame) -> str:
        if series := self.series_of(game):
            return f"game {game.number} ({series.title}, game {series.numbers.index(game.number) + 1})"
        return f"game {game.number}, {game.date}" if game.date else f"game {game.number}"

    def stage_of(self, game: LeagueGame) -> Stage:
        return "season" if game.number in self._tables[LeagueGame] else "playoff"

    def is_mine(self, game: LeagueGame) -> bool:
        return self.members[game.away].is_mine or self.members[game.home].is_mine

    def find_game(self, number: int) -> LeagueGame | None:
        scheduled: LeagueGame | None = self._tables[LeagueGame].get(number)
        return scheduled or next((game for game in self.playoff_games if game.number == number), None)

    def game(self, number: int) -> LeagueGame:
        if found := self.find_game(number):
            return found
        raise TipoffError(f"The league has no game {number}.", self.hint("see_table", table="schedule"))

    def played_game(self, number: int) -> LeagueGame:
        if (game := self.game(number)).number not in self.results:
            raise TipoffError(f"There is no result yet for {game}.", self.hint("see_table", table="results"))
        return game


def _in_order(games: Iterable[LeagueGame]) -> list[LeagueGame]:
    return sorted(games, key=lambda game: game.order)


def _bounded(text: str) -> float:
    if not abs(number := float(text)) < LARGEST:
        raise ValueError
    return number


def _whole(text: str) -> int:
    return int(_bounded(text))


def _sound(record: GameRecord) -> GameRecord:
    """Raises TypeError or ValueError unless its words are words, and its numbers are such as a game can give."""
    words, flags, numbers = [*record.period_names], list[float]([record.overtime]), list[float]()
    for side in (record.away, record.home):
        words += [side.id, side.name, *(player.name for player in side.players)]
        flags += [flag for player in side.players for flag in (player.games, player.starts)]
        numbers += chain([side.score], side.periods, side.totals.values())
        numbers += chain.from_iterable(player.statistics.values() for player in side.players)
    # A sum of sizes, since a NaN fails any comparison, and so would get past `max`.
    is_small = sum(map(abs, numbers)) <= LARGEST * len(numbers)
    if not (is_small and set(flags) <= {0, 1} and all(isinstance(word, str) for word in words)):
        raise ValueError
    return record
