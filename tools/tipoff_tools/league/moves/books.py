"""Records moves, takes them back and restores them. None is ever thrown away, and none changes a result."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tipoff.errors import Message, TipoffError
from tipoff.model.names import split_names
from tipoff_tools.league import removals
from tipoff_tools.league.days import day_in_words, first_day_from, game_or_date, next_day
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import sitting_out
from tipoff_tools.league.moves.rosters import players_on
from tipoff_tools.league.moves.spells import Days, career_of, lapsed_moves
from tipoff_tools.league.moves.terms import MadeMove, Terms, all_moves, standing_moves
from tipoff_tools.league.rows import LeagueGame, Move, Removal, Result
from tipoff_tools.render.words import MOST_NAMED, counted, some

MOST_PLAYERS = 200
"""As for a team's file."""


@dataclass(frozen=True)
class When:
    """With no `day`, from each team's next game."""

    day: int | None = None
    words: str = ""

    @classmethod
    def of(cls, league: League, wanted: str | None) -> "When":
        """From a date, or the number of a game."""
        if wanted is None:
            return cls()
        if isinstance(named := game_or_date(league, wanted), LeagueGame):
            return cls(named.day, named.date or f"game {named.number}")
        if (day := first_day_from(league, named)) is None:
            raise TipoffError(f"The season is over by {named}. Give an earlier date, or none for the next game.")
        return cls(day, str(named))

    def days(self, league: League) -> Days:
        return lambda team: next_day(league, team) if self.day is None else self.day


def check_has_players(league: League) -> None:
    if not any(team.players for team in league.teams().values()):
        raise TipoffError("These cards are of whole teams, with no players, so there are no roster moves to make.")


class Recording:
    """The moves of one command. Nothing is checked until `finish`, since one may make room for another."""

    def __init__(self, league: League) -> None:
        self._league, self._batch, self._lapsed = league, league.next_key(Move), lapsed_moves(league)
        self.made: list[MadeMove] = []

    def add(self, when: When, text: str, terms: Terms, also: Iterable[str] = ()) -> None:
        """`also` are the other teams that have a card of its players."""
        league, day, since = self._league, when.day, when.words
        if day is None:
            terms = replace(terms, starts={team: next_day(league, team) for team in (*terms.teams, *also)})
            day = min(terms.starts[team] for team in terms.teams)
            since = day_in_words(league, day)
            day = max([day, *_days_of_earlier(league, terms)])
        number, last_result = league.next_key(Move), league.next_key(Result) - 1
        row = Move(number, self._batch, last_result, True, day, when.day is not None, since, text, terms.as_text())
        league.put(row)
        league.note(in_words(row))
        self.made.append(MadeMove(row, terms))

    def finish(self) -> list[str]:
        """Gives what to tell."""
        league, numbers = self._league, [move.row.id for move in self.made]
        check_rosters(league, (team for move in self.made for team in move.terms.teams))
        if len(numbers) > MOST_NAMED:
            said = [f"Made {counted(len(numbers), 'move')}, numbered {_span(numbers)}."]
        else:
            said = [in_words(move.row) for move in self.made]
        for number, person in sorted(lapsed_moves(league).keys() - self._lapsed.keys(), key=lambda each: each[0]):
            if numbers == [number]:
                raise TipoffError(f"{person.name} has another move at about that time. Give a later date.")
            said.append(f"{person.name} will now be elsewhere, so move {number} no longer applies to him.")
        if any(_is_late(league, move) for move in self.made):
            said.append("Games that have begun since then stay as they are.")
        return [*said[:-1], Message(said[-1], league.hint("take_back_move", moves=_span(numbers)))]


def in_words(move: Move) -> str:
    return f"Move {move.id}, from {move.since}: {move.text}"


def _span(numbers: Sequence[int]) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}"


def _days_of_earlier(league: League, terms: Terms) -> Iterable[int]:
    """A new move must come after those of its players, or of its lineup, that have taken effect."""
    return (
        move.row.day
        for move in standing_moves(league)
        for subject, team in move.terms.subjects.items()
        if subject in terms.subjects and move.start(team) <= next_day(league, team)
    )


def _is_late(league: League, move: MadeMove) -> bool:
    begun = (game for number in (*league.results, *league.in_progress) if (game := league.find_game(number)))
    teams = set(move.terms.teams)
    return move.row.is_dated and any(game.day >= move.row.day and not teams.isdisjoint(game.teams) for game in begun)


def check_rosters(league: League, teams: Iterable[str]) -> None:
    """Each must be able to fill a lineup in all its games to come, and in any playoffs."""
    fewest = max(1, len(league.machine.program.slots))
    for team in dict.fromkeys(teams):
        games = (game for game in league.games_of(team) if game.number not in league.results)
        days = {game.day: f" in {game}" for game in games}
        days.setdefault(max(days, default=0) + 1 if days else next_day(league, team), "")
        for day, occasion in days.items():
            players = len(players_on(league, team, day))
            if players > MOST_PLAYERS:
                raise TipoffError(f"{team} would have {players} players, and a team holds {MOST_PLAYERS}.")
            left = players - len(sitting_out(league, team, day))
            if left < fewest and (players or league.teams()[team].players):
                problem = f"{team} would have {counted(left, 'player')} left{occasion}, and a lineup needs {fewest}."
                raise TipoffError(f"{problem} Give it another player first.")


def find_moves(league: League, words: Iterable[str]) -> list[MadeMove]:
    """By their numbers, or ranges of them such as 3-7."""
    moves, found = {move.row.id: move for move in all_moves(league)}, dict[int, MadeMove]()
    for word in split_names(words):
        if not (span := re.fullmatch(r"([0-9]{1,7})(?:-([0-9]{1,7}))?", word)):
            raise TipoffError(f"`{word}` is not the number of a move. Write it as in 3, or 3-7.")
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        if missing := [number for number in (first, last) if number not in moves]:
            raise TipoffError(f"The league has no move {missing[0]}.", league.hint("see_table", table="moves"))
        found |= {number: move for number, move in moves.items() if first <= number <= last}
    if not found:
        raise TipoffError("Give the number of a move.", league.hint("see_table", table="moves"))
    return [found[number] for number in sorted(found)]


def latest_moves(league: League) -> list[MadeMove]:
    """Those of the last command that made any, unless a game has begun since."""
    last = max((move.row for move in standing_moves(league)), key=lambda row: row.id, default=None)
    if not last or league.in_progress or any(each.id > last.last_result for each in league.results.values()):
        return []
    return sorted((move for move in standing_moves(league) if move.row.batch == last.batch), key=lambda m: m.row.id)


def take_back_moves(league: League, moves: Sequence[MadeMove]) -> list[str]:
    if not (standing := [move for move in moves if move.row.stands]):
        raise TipoffError(f"Move {moves[0].row.id} has been taken back already.")
    _switch(league, standing, stands=False)
    league.put(removals.Removed(league.next_key(Removal), [], (), moves=[m.row.id for m in standing]).row)
    return [Message("\n".join(_told(league, "Took back", standing)), league.hint("undo"))]


def restore_moves(league: League, moves: Sequence[MadeMove]) -> list[str]:
    if not (gone := [move for move in moves if not move.row.stands]):
        raise TipoffError(f"Move {moves[0].row.id} has not been taken back, so there is nothing to restore.")
    _switch(league, gone, stands=True)
    numbers = {move.row.id for move in gone}
    for removed in (each for each in removals.removals(league) if not numbers.isdisjoint(each.moves)):
        league.remove(removed.row)
        if rest := [number for number in removed.moves if number not in numbers]:
            league.put(replace(removed, moves=rest).row)
    return _told(league, "Restored", gone)


def _switch(league: League, moves: Sequence[MadeMove], stands: bool) -> None:
    """If that would undo another move, or leave a team short, all stays as it was."""
    lapsed, numbers = lapsed_moves(league), {move.row.id for move in moves}
    league.put(*(replace(move.row, stands=stands) for move in moves))
    try:
        for (number, person), move in lapsed_moves(league).items():
            # A dated move may lapse, as when a player of the real season's trades was traded by hand.
            may_lapse = move.row.is_dated and numbers != {number}
            rivals = {each.row.id for each, _ in career_of(league, person).taken}
            if (number, person) in lapsed or (stands and (may_lapse or (number in numbers and rivals & numbers))):
                continue
            if number in numbers:
                raise TipoffError(f"{person.name} is no longer where move {number} found him.")
            problem = f"Move {number} needs {person.name} to be where he is."
            raise TipoffError(problem, league.hint("take_back_move_first", move=number))
        check_rosters(league, (team for move in moves for team in move.terms.teams))
    except TipoffError:
        league.put(*(move.row for move in moves))
        raise


def _told(league: League, verb: str, moves: Sequence[MadeMove]) -> list[str]:
    if len(moves) > MOST_NAMED:
        return [league.note(f"{verb} {counted(len(moves), 'move')}: {some(move.row.id for move in moves)}.")]
    return [league.note(f"{verb} move {move.row.id}: {move.row.text}") for move in moves]
