"""Takes results off the books, and puts them back. Nothing that is taken back is thrown away."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.results import GameRecord
from tipoff_tools.league.league import League
from tipoff_tools.league.playoffs import resting_on
from tipoff_tools.league.results import check_is_not_in_progress, final_score
from tipoff_tools.league.rows import Entrant, GameInProgress, LeagueGame, Removal, Result, Round
from tipoff_tools.render.words import MOST_NAMED, counted, some


def recorded_since(league: League, number: int) -> list[int]:
    """That game, and all that were recorded after it."""
    order = list(league.results)
    return order[order.index(league.played_game(number).number) :]


def _resting_on(league: League, games: Iterable[LeagueGame]) -> tuple[list[int], bool]:
    """The games begun that depend on who won these, and whether the bracket itself does."""
    resting: set[int] = set()
    unseeds = False
    for game in games:
        if league.stage_of(game) == "season":
            unseeds |= any(each.seed for each in league.rows(Entrant))
        elif game.number in league.results:
            resting.update(resting_on(game.number, league.series))
    if unseeds:
        resting.update(game.number for game in league.playoff_games)
    return sorted(resting & {*league.results, *league.in_progress}), unseeds


def take_back(league: League, numbers: Sequence[int], with_playoffs: bool) -> list[str]:
    """With no numbers, the game under way or else the last one recorded. Gives what to tell."""
    begun = [*league.results, *league.in_progress]
    if not (asked := list(dict.fromkeys(numbers)) or begun[-1:]):
        raise TipoffError("No game has been played, so there is none to take back.")
    games = [league.game(number) for number in asked]
    if unplayed := set(asked).difference(begun):
        raise TipoffError(f"Game {min(unplayed)} has not been played, so it cannot be taken back.")
    resting, unseeds = _resting_on(league, games)
    also = [number for number in resting if number not in asked]
    if (also or unseeds) and not with_playoffs:
        problem = "The playoffs were seeded from the standings" if unseeds else f"Later games rest on it: {some(also)}"
        raise TipoffError(f"{problem}.", Hint("take_back_playoffs"), Hint("correct_score"))
    return _remove(league, [*asked, *also], unseeds)


def cancel_playoffs(league: League) -> list[str]:
    if not league.series:
        raise TipoffError("The league has no playoffs to cancel.")
    return _remove(league, [game.number for game in league.playoff_games], with_bracket=True)


def _remove(league: League, numbers: Sequence[int], with_bracket: bool) -> list[str]:
    unfinished = [league.in_progress[number] for number in numbers if number in league.in_progress]
    results = [league.results[number] for number in numbers if number in league.results]
    rounds, entrants = (league.rows(Round), league.rows(Entrant)) if with_bracket else ([], [])
    rows = (json.dumps([astuple(row) for row in each]) for each in (unfinished, rounds, entrants))
    league.put(Removal(league.next_key(Removal), json.dumps([each.id for each in results]), *rows))
    league.remove(*unfinished, *rounds, *entrants)
    league.put(*(replace(result, stands=False) for result in results))
    said = [f"Gave up game {each.game}, which was under way at the table." for each in unfinished]
    said += _told("Took back", league, results)
    if with_bracket:
        said.append("Cancelled the playoffs.")
    return [Message("\n".join(map(league.note, said)), league.hint("undo"))]


def _told(verb: str, league: League, results: Sequence[Result]) -> list[str]:
    if len(results) > MOST_NAMED:
        return [f"{verb} {counted(len(results), 'game')}: {some([each.game for each in results])}."]
    return [f"{verb} game {each.game}: {final_score(league.record(each))}." for each in results]


def restore_last(league: League) -> list[str]:
    """Undoes the last taking back, but for games that have been begun again since."""
    if not (removals := league.rows(Removal)):
        raise TipoffError("Nothing has been taken back, so there is nothing to restore.")
    removal, by_id = removals[-1], {each.id: each for each in league.rows(Result)}
    with league.decoding("what was taken back"):
        results = sorted(
            (by_id[key] for key in json.loads(removal.results) if key in by_id), key=lambda each: each.game
        )
        unfinished = [GameInProgress(*each) for each in json.loads(removal.adjourned)]
        rounds = [Round(*each) for each in json.loads(removal.rounds)]
        entrants = [Entrant(*each) for each in json.loads(removal.entrants)]
    if rounds and league.series:
        raise TipoffError("Other playoffs have begun since those were cancelled, so they cannot be restored.")
    league.remove(removal)
    league.put(*rounds, *entrants)

    def open_game(number: int) -> LeagueGame | None:
        return next(
            (each for each in league.open_games if each.number == number and number not in league.in_progress), None
        )

    restored, resumed = [], []
    for result in results:
        if (game := open_game(result.game)) and result in versions(league, game):
            league.put(replace(result, stands=True))
            restored.append(result)
    for sitting in (each for each in unfinished if open_game(each.game)):
        league.put(sitting)
        resumed.append(f"Game {sitting.game} is under way again.")
    said = ["Restored the playoffs."] if rounds else []
    said += [*_told("Restored", league, restored), *resumed]
    passed = [each.game for each in results if each not in restored]
    left = [f"Left as they now are: {some(passed)}."] if passed else []
    return [*map(league.note, said), *left] or ["Nothing changed."]


def versions(league: League, game: LeagueGame) -> list[Result]:
    """Every result that it has had between these teams, the oldest first."""
    own = ((each, league.record(each)) for each in league.rows(Result) if each.game == game.number)
    return [each for each, record in own if (record.away.id, record.home.id) == game.teams]


def restore(league: League, number: int, version: int | None) -> list[str]:
    """Gives a game its latest result again, or an older one in place of any that it has."""
    if number not in (game.number for game in league.games) and any(
        each.game == number for each in league.rows(Result)
    ):
        raise TipoffError(f"Game {number} is not on the schedule now.", league.hint("restore_last"))
    game = league.game(number)
    check_is_not_in_progress(league, game)
    kept = versions(league, game)
    if all(each.stands for each in kept):
        raise TipoffError(f"No result has been taken back from {game}, so there is none to restore.")
    choices = "; ".join(f"{at}, {each.how}, {final_score(league.record(each))}" for at, each in enumerate(kept, 1))
    choose = Message(f"Game {number} has had these results: {choices}.", Hint("pick_version"))
    if (version is None and number in league.results) or (version or 1) > len(kept):
        raise TipoffError(choose)
    wanted = kept[version - 1 if version else -1]
    make_way(league, game, league.record(wanted))
    league.put(replace(wanted, stands=True))
    said = [*map(league.note, _told("Restored", league, [wanted]))]
    return [*said, choose] if len(kept) > 1 and not version else said


def make_way(league: League, game: LeagueGame, record: GameRecord) -> None:
    """Takes back the game's result, if it has one, for another that upsets nothing which rests on it."""

    def lead(of: GameRecord) -> int:
        return (of.home.score > of.away.score) - (of.home.score < of.away.score)

    if result := league.results.get(game.number):
        if lead(league.record(result)) != lead(record) and any(_resting_on(league, [game])):
            first = league.hint("take_back_first", game=game.number)
            raise TipoffError(f"That changes the winner of {game}, on which the playoffs rest.", first)
        league.put(replace(result, stands=False))
