"""What a coach is told before a game: who is hurt, what else is carried into it, and who is off his real usage."""

from collections.abc import Iterable, Iterator

from tipoff.model.notation import print_number
from tipoff_tools.league.carryover import Effect, held_over
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.usage import usage_before
from tipoff_tools.render.table import Cell, Name, Table
from tipoff_tools.render.text import wrapped


def carried_by(league: League, teams: Iterable[str]) -> Iterator[Effect]:
    """What each takes into its next game."""
    for team in teams:
        coming = (game for game in league.games_of(team) if game.number not in league.results)
        yield from held_over(league, team, next(coming, None))


def _in_words(effect: Effect) -> tuple[str, str]:
    amount = "yes" if effect.change is True else print_number(effect.change)
    return effect.state.replace("_", " "), amount


def injury_table(effects: Iterable[Effect]) -> Table:
    rows: list[list[Cell]] = [
        [
            Name(each.player, each.team, is_player=True) if each.player else None,
            Name(each.team, each.team),
            *_in_words(each),
        ]
        for each in effects
    ]
    return Table("Carried into the next game", ["Player", "Team", "What", "Count"], rows, words=3, key="Count")


def remarks_before(league: League, game: LeagueGame) -> list[str]:
    said = [f"{league.settings.title}, {league.occasion(game)}."]
    for team in game.teams:
        said += ["{}: {} {}.".format(each.player or team, *_in_words(each)) for each in held_over(league, team, game)]
        is_followed = league.stage_of(game) == "season" and team in league.mine
        players = usage_before(league, team, game) if is_followed else []
        for verdict in ("over", "under"):
            if named := [each for each in players if each.verdict == verdict]:
                shares = (each.name + (f" {each.share:.0%}" if each.share is not None else "") for each in named)
                said.append(f"{verdict.capitalize()} real usage: {', '.join(shares)}.")
    return wrapped(*said).splitlines()
