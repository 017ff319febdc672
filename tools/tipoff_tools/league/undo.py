"""Takes games off the books. Nothing that is taken back is thrown away."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.results import GameRecord
from tipoff_tools.league import removals
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import books
from tipoff_tools.league.playoffs import resting_on
from tipoff_tools.league.results import final_score
from tipoff_tools.league.rows import Entrant, LeagueGame, Result
from tipoff_tools.render.words import MOST_NAMED, counted, some


def _as_recorded(league: League) -> list[int]:
    return [each.game for each in league.rows(Result) if each.stands]


def _recorded_since(league: League, number: int) -> list[int]:
    """That game, and all that were recorded after it."""
    order = _as_recorded(league)
    return order[order.index(league.played_game(number).number) :]


def _resting_on(league: League, games: Iterable[LeagueGame]) -> tuple[list[int], bool]:
    """The games begun that depend on who won these, and whether the bracket itself does."""
    resting: set[int] = set()
    unseeds = False
    for game in (each for each in games if each.number in league.results):
        if league.stage_of(game) == "season":
            unseeds |= any(each.seed for each in league.rows(Entrant))
        else:
            resting.update(resting_on(game.number, league.series))
    if unseeds:
        resting.update(game.number for game in league.playoff_games)
    return sorted(resting & {*league.results, *league.in_progress}), unseeds


def numbered(kind: str, numbers: Sequence[int]) -> str:
    return f"{kind} {numbers[0]}" if len(numbers) == 1 else counted(len(numbers), kind)


def next_to_take_back(league: League) -> str:
    """What `take_back` would take if no game were named, in a few words, or nothing."""
    if moves := books.latest_moves(league):
        return numbered("move", [move.row.id for move in moves])
    return str(league.game(begun[-1])) if (begun := _begun(league)) else ""


def _begun(league: League) -> list[int]:
    return [*_as_recorded(league), *league.in_progress]


def take_back(league: League, numbers: Sequence[int], with_playoffs: bool, since: int | None = None) -> list[str]:
    """With no numbers, the game under way, or else the last game or moves recorded. Gives what to tell."""
    numbers = [*numbers, *(() if since is None else _recorded_since(league, since))]
    if not numbers and (moves := books.latest_moves(league)):
        return books.take_back_moves(league, moves)
    begun = _begun(league)
    if not (asked := list(dict.fromkeys(numbers)) or begun[-1:]):
        raise TipoffError("No game has been played, so there is none to take back.")
    games = [league.game(number) for number in asked]
    if unplayed := set(asked).difference(begun):
        raise TipoffError(f"Game {min(unplayed)} has not been played, so it cannot be taken back.")
    resting, unseeds = _resting_on(league, games)
    also = sorted(set(resting).difference(asked))
    if (also or unseeds) and not with_playoffs:
        problem = "The playoffs were seeded from the standings" if unseeds else f"Later games rest on it: {some(also)}"
        raise TipoffError(f"{problem}.", Hint("take_back_playoffs"), Hint("correct_score"))
    return _remove(league, [*asked, *also], unseeds)


def cancel_playoffs(league: League) -> list[str]:
    if not league.series:
        raise TipoffError("The league has no playoffs to cancel.")
    return _remove(league, [game.number for game in league.playoff_games], with_bracket=True)


def _remove(league: League, numbers: Sequence[int], with_bracket: bool) -> list[str]:
    results = [league.results[number] for number in numbers if number in league.results]
    removed = removals.remove(league, numbers, with_bracket)
    said = [f"Gave up game {each.game}, which was under way at the table." for each in removed.unfinished]
    said += told("Took back", league, results)
    if with_bracket:
        said.append("Cancelled the playoffs.")
    return [Message("\n".join(map(league.note, said)), league.hint("undo"))]


def told(verb: str, league: League, results: Sequence[Result]) -> list[str]:
    if len(results) > MOST_NAMED:
        return [f"{verb} {counted(len(results), 'game')}: {some([each.game for each in results])}."]
    return [f"{verb} game {each.game}: {final_score(league.record(each))}." for each in results]


def is_of(league: League, result: Result, game: LeagueGame) -> bool:
    """In another bracket, a game's number may be that of other teams."""
    if result.game != game.number:
        return False
    record = league.record(result)
    return (record.away.id, record.home.id) == game.teams


def versions(league: League, game: LeagueGame) -> list[Result]:
    """Every result that it has had between these teams, the oldest first."""
    return [each for each in league.rows(Result) if is_of(league, each, game)]


def make_way(league: League, game: LeagueGame, record: GameRecord | None) -> None:
    """Takes back the game's result, if it has one, for another or for none, so long as that upsets no playoffs."""

    def outcome(of: GameRecord) -> int:
        return of.home.outcome_against(of.away)

    if result := league.results.get(game.number):
        keeps_winner = record is not None and outcome(league.record(result)) == outcome(record)
        if not keeps_winner and any(_resting_on(league, [game])):
            first = league.hint("take_back_first", game=game.number)
            raise TipoffError(f"That changes the winner of {game}, on which the playoffs rest.", first)
        league.put(replace(result, stands=False))
