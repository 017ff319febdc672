"""Puts a result on the books, takes one back with all that rests on it, and puts it back again."""

import json
from collections.abc import Sequence
from dataclasses import replace

from tipoff.errors import TipoffError
from tipoff.language.notation import print_number
from tipoff.table.results import Game, GameRecord
from tipoff_tools.league.carrying import Effect
from tipoff_tools.league.league import League
from tipoff_tools.league.naming import MOST_NAMED, counted, some
from tipoff_tools.league.playoffs import resting_on
from tipoff_tools.league.rows import Entrant, LeagueGame, Result, Round


def final_score(record: GameRecord) -> str:
    sides = ", ".join(f"{side.id} {print_number(side.score)}" for side in (record.away, record.home))
    return sides + " (OT)" * bool(record.overtime)


def check_is_open(league: League, game: LeagueGame) -> None:
    if game not in league.games:
        raise TipoffError(f"Another command has taken {game} off the schedule, so nothing was recorded.")
    if result := league.results.get(game.number):
        mend = f"To play it again, first run `{league.command('take-back')} {game.number}`."
        raise TipoffError(f"Game {game.number} has its result already: {final_score(league.record(result))}. {mend}")


def check_is_not_adjourned(league: League, game: LeagueGame) -> None:
    if game.number in league.adjourned:
        mend = f"Finish it with `{league.command('play')}`, or give it up with `take-back`."
        raise TipoffError(f"Game {game.number} is under way at the table. {mend}")


def check_table_is_clear(league: League) -> None:
    """A game that was left midway can go on only with the rules and the rosters that it began with."""
    for number in league.adjourned:
        check_is_not_adjourned(league, league.game(number))


def is_undecided(league: League, game: LeagueGame, record: GameRecord) -> bool:
    return record.away.score == record.home.score and league.stage_of(game) == "playoff"


def record_game(
    league: League,
    game: LeagueGame,
    record: GameRecord,
    how: str,
    effects: Sequence[Effect] = (),
    told: Game | None = None,
) -> None:
    """`told` has the play-by-play, for a game whose story is worth keeping."""
    check_is_open(league, game)
    check_is_not_adjourned(league, game)
    if is_undecided(league, game, record):
        raise TipoffError("A playoff game needs a winner, and this one is tied. Play it again.")
    events = (
        {"seed": told.seed, "events": [replace(each, reasons=()).as_json() for each in told.events]} if told else {}
    )
    texts = (json.dumps(each, separators=(",", ":")) for each in (record.as_json(), effects, events))
    league.put(Result(league.next_key(Result), game.number, how, True, *texts))


def recorded_since(league: League, number: int) -> list[int]:
    """That game, and all that were recorded after it."""
    order = list(league.results)
    return order[order.index(league.played_game(number).number) :]


def take_back(league: League, numbers: Sequence[int], with_playoffs: bool) -> list[str]:
    """With no numbers, the game under way or else the last one recorded. Gives what to tell."""
    begun = {*league.results, *league.adjourned}
    asked = list(dict.fromkeys(numbers)) or [*league.results, *league.adjourned][-1:]
    if not asked:
        raise TipoffError("No game has been played, so there is none to take back.")
    resting: set[int] = set()
    unseeds = False
    for game in map(league.game, asked):
        if game.number not in begun:
            raise TipoffError(f"Game {game.number} has not been played, so it cannot be taken back.")
        if league.stage_of(game) == "season":
            unseeds |= any(each.seed for each in league.rows(Entrant))
        elif game.number in league.results:
            resting.update(resting_on(game.number, league.series))
    if unseeds:
        resting.update(game.number for game in league.playoff_games)
    also = sorted((resting & begun).difference(asked))
    if (also or unseeds) and not with_playoffs:
        problem = "The playoffs were seeded from the standings" if unseeds else f"Later games rest on it: {some(also)}"
        raise TipoffError(f"{problem}. Add --with-playoffs to take those back too.")
    said = _strike(league, [*asked, *also])
    return said + cancel_playoffs(league) if unseeds else said


def cancel_playoffs(league: League) -> list[str]:
    if not league.series:
        raise TipoffError("The league has no playoffs to cancel.")
    begun = [game.number for game in league.playoff_games if game.number in {*league.results, *league.adjourned}]
    said = _strike(league, begun)
    league.remove(*league.rows(Round), *league.rows(Entrant))
    return [*said, league.note("Cancelled the playoffs.")]


def _strike(league: League, numbers: Sequence[int]) -> list[str]:
    sittings = [league.adjourned[number] for number in numbers if number in league.adjourned]
    results = [league.results[number] for number in numbers if number in league.results]
    league.remove(*sittings)
    league.put(*(replace(result, stands=False) for result in results))
    said = [f"Gave up game {each.game}, which was under way at the table." for each in sittings]
    if len(results) > MOST_NAMED:
        said.append(f"Took back {counted(len(results), 'game')}: {some([each.game for each in results])}.")
    else:
        said += [f"Took back game {each.game}: {final_score(league.record(each))}." for each in results]
    return [league.note(each) for each in said]


def restore(league: League, numbers: Sequence[int]) -> list[str]:
    """Each game gets back the last result that was taken from it, if that was between the same teams."""
    said = []
    for game in map(league.game, sorted(set(numbers))):
        check_is_open(league, game)
        check_is_not_adjourned(league, game)
        records = ((each, league.record(each)) for each in league.rows(Result) if each.game == game.number)
        earlier = [each for each in records if (each[1].away.id, each[1].home.id) == game.teams]
        if not earlier:
            raise TipoffError(f"No result has been taken back from {game}, so there is none to restore.")
        league.put(replace(earlier[-1][0], stands=True))
        said.append(league.note(f"Restored game {game.number}: {final_score(earlier[-1][1])}."))
    return said
