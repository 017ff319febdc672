"""Puts a result on the books, if the game is open to one."""

import json
from collections.abc import Sequence

from tipoff.errors import Hint, TipoffError
from tipoff.model.notation import print_number
from tipoff.model.results import Game, GameRecord, in_brief
from tipoff_tools.league.carryover import Effect
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame, Result

NO_EVENTS = "{}"
NEEDS_A_WINNER = "A playoff game needs a winner, and this one is tied. Play it again."


def final_score(record: GameRecord) -> str:
    sides = ", ".join(f"{side.id} {print_number(side.score)}" for side in (record.away, record.home))
    sides = f"{sides} (OT)" if record.overtime else sides
    return f"{sides}, won by {record.awarded_to}" if record.awarded_to else sides


def recorded(league: League, game: LeagueGame) -> str:
    return f"Recorded {league.occasion(game)}: {final_score(league.record(league.results[game.number]))}."


def check_is_open(league: League, game: LeagueGame) -> None:
    if league.find_game(game.number) != game:
        raise TipoffError(f"Another command or tab has taken {game} off the schedule, so nothing was recorded.")
    if result := league.results.get(game.number):
        message = f"Game {game.number} has its result already: {final_score(league.record(result))}."
        raise TipoffError(message, Hint("correct_result"), league.hint("play_again", game=game.number))


def check_is_not_in_progress(league: League, game: LeagueGame) -> None:
    if game.number in league.in_progress:
        raise TipoffError(f"Game {game.number} is under way at the table.", league.hint("finish_game"))


def check_table_is_clear(league: League) -> None:
    """A game that was left midway can go on only with the rules and the rosters that it began with."""
    for number in league.in_progress:
        check_is_not_in_progress(league, league.game(number))


def is_undecided(league: League, game: LeagueGame, record: GameRecord) -> bool:
    return record.home.outcome_against(record.away) == 0 and league.stage_of(game) == "playoff"


def record_game(
    league: League,
    game: LeagueGame,
    record: GameRecord,
    how: str,
    effects: Sequence[Effect] = (),
    events: str = NO_EVENTS,
) -> None:
    check_is_open(league, game)
    check_is_not_in_progress(league, game)
    if is_undecided(league, game, record):
        raise TipoffError(NEEDS_A_WINNER)
    kept, carried = (json.dumps(each, separators=(",", ":")) for each in (record.as_json(), effects))
    league.put(Result(league.next_key(Result), game.number, how, True, kept, carried, events))


def events_json(game: Game) -> str:
    """Its play-by-play, as a result keeps it."""
    events = [in_brief(each).as_json() for each in game.events]
    return json.dumps({"seed": game.seed, "events": events}, separators=(",", ":"))
