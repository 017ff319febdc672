"""Brings back what was taken back. Whatever has to make way for it is kept in its turn."""

from dataclasses import replace

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.notation import print_number
from tipoff_tools.league import removals, undo
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import books
from tipoff_tools.league.results import final_score
from tipoff_tools.league.rows import GameInProgress, LeagueGame, Result
from tipoff_tools.render.words import some

Version = Result | GameInProgress


def _last_removed(league: League) -> removals.Removed | None:
    return next((each for each in reversed(removals.removals(league)) if each.results is not None), None)


def _unfinished_games(league: League) -> list[int]:
    """The numbers of those that are kept off the table."""
    return [each.game for removed in removals.removals(league) for each in removed.unfinished]


def next_to_restore(league: League) -> str:
    """What `restore_last` would bring back, in a few words, or nothing."""
    if (removed := _last_removed(league)) is None:
        return ""
    if removed.moves or removed.rounds:
        return "the playoffs" if removed.rounds else undo.numbered("move", removed.moves)
    games = [each.game for each in league.rows(Result) if each.id in (removed.results or ())]
    return undo.numbered("game", [*games, *(each.game for each in removed.unfinished)])


def restore_last(league: League) -> list[str]:
    """Undoes the last taking back, but for games that have had another result since."""
    if (removed := _last_removed(league)) is None:
        kept = _unfinished_games(league)
        hints = [league.hint("restore_game", game=kept[-1])] if kept else []
        aside = f" An unfinished game {kept[-1]} is kept aside." if kept else ""
        raise TipoffError(f"Nothing has been taken back, so there is nothing to restore.{aside}", *hints)
    league.remove(removed.row)
    if removed.moves:
        return _restore_moves(league, removed)
    said = _restore_bracket(league, removed) if removed.rounds else []
    ids, restored, left, aside_games = set(removed.results or ()), [], [], []
    for result in sorted((each for each in league.rows(Result) if each.id in ids), key=lambda each: each.game):
        game = league.find_game(result.game)
        if game and game.number not in league.results and undo.is_of(league, result, game):
            aside_games.append(removals.set_aside(league, game.number))
            league.put(replace(result, stands=True))
            restored.append(result)
        else:
            left.append(result.game)
    said += map(league.note, undo.told("Restored", league, restored))
    for unfinished in removed.unfinished:
        game = league.find_game(unfinished.game)
        if game and game.number not in league.results and removals.standing_of(league, unfinished).teams == game.teams:
            aside_games.append(removals.set_aside(league, game.number))
            league.put(unfinished)
            said.append(league.note(f"Game {unfinished.game} is under way again."))
        else:
            removals.keep(league, unfinished)
            aside_games.append(unfinished)
            left.append(unfinished.game)
    if left:
        said.append(f"Left as they now are: {some(left)}.")
    return [*said, *(_where_it_is(league, each) for each in aside_games if each)] or ["Nothing changed."]


def _restore_moves(league: League, removed: removals.Removed) -> list[str]:
    """Any that no longer fit are left, so that they never bar the way to earlier takings back."""
    moves = books.find_moves(league, map(str, removed.moves))
    try:
        return books.restore_moves(league, moves)
    except TipoffError as error:
        numbers = ",".join(map(str, removed.moves))
        again = league.hint("restore_move", moves=numbers)
        return [Message(f"Move {some(removed.moves)} cannot come back as things stand. {error}", *error.hints, again)]


def _restore_bracket(league: League, removed: removals.Removed) -> list[str]:
    said = []
    if league.series:
        removals.remove(league, [game.number for game in league.playoff_games], with_bracket=True)
        removals.put_last_first(league)
        cancelled = league.note("Cancelled the playoffs that had begun since.")
        said.append(Message(f"{cancelled} They are kept.", league.hint("restore_in_turn")))
    league.put(*removed.rounds, *removed.entrants)
    return [*said, league.note("Restored the playoffs.")]


def versions_of(league: League, game: LeagueGame) -> list[Version]:
    """The results come first, so that their numbers never change."""
    return [*undo.versions(league, game), *removals.kept_unfinished(league, game)]


def described(league: League, version: Version) -> str:
    if isinstance(version, Result):
        return f"{version.how}, {final_score(league.record(version))}"
    standing = removals.standing_of(league, version)
    sides = (f"{team} {print_number(score)}" for team, score in zip(standing.teams, standing.score, strict=True))
    return f"unfinished, {', '.join(sides)}"


def _where_it_is(league: League, unfinished: GameInProgress) -> str:
    said = f"Another game {unfinished.game} ({described(league, unfinished)}) is kept aside"
    game = league.find_game(unfinished.game)
    if game is None or unfinished not in (kept := versions_of(league, game)):
        return f"{said}, until those teams meet in it again."
    return Message(f"{said}.", league.hint("restore_version", game=game.number, version=kept.index(unfinished) + 1))


def _latest(league: League, kept: list[Version]) -> Version:
    """The one that was last taken back, or else the last result."""
    results = {each.id: each for each in kept if isinstance(each, Result)}
    for removed in reversed(removals.removals(league)):
        if removed.results is not None and (found := [each for each in removed.unfinished if each in kept]):
            return found[0]
        if not results.keys().isdisjoint(removed.results or ()):
            break
    return results[max(results)] if results else kept[-1]


def restore(league: League, number: int, version: int | None) -> list[str]:
    """Gives a game back what it last had, or one of its versions in place of whatever it has now."""
    if league.find_game(number) is None:
        has_had_result = any(each.game == number for each in league.rows(Result))
        if number in _unfinished_games(league) or has_had_result:
            raise TipoffError(f"Game {number} is not on the schedule now.", league.hint("restore_last"))
    game = league.game(number)
    kept = versions_of(league, game)
    if all(isinstance(each, Result) and each.stands for each in kept):
        raise TipoffError(f"No result has been taken back from {game}, so there is none to restore.")
    if (version is None and number in league.results) or (version or 1) > len(kept):
        raise TipoffError(_choices(league, game))
    wanted = kept[version - 1] if version else _latest(league, kept)
    undo.make_way(league, game, league.record(wanted) if isinstance(wanted, Result) else None)
    aside = removals.set_aside(league, number)
    if isinstance(wanted, Result):
        league.put(replace(wanted, stands=True))
        said = [*map(league.note, undo.told("Restored", league, [wanted]))]
    else:
        removals.bring_back(league, wanted)
        said = [league.note(f"Game {number} is under way again.")]
    if aside:
        return [*said, _where_it_is(league, aside)]
    return [*said, _choices(league, game)] if len(kept) > 1 and not version else said


def _choices(league: League, game: LeagueGame) -> Message:
    choices = "; ".join(f"{at}, {described(league, each)}" for at, each in enumerate(versions_of(league, game), 1))
    return Message(f"Game {game.number} has had these results: {choices}.", Hint("pick_version"))
