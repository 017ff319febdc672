"""Commands that hold a league's draft."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.league_games import LeaguePath

if TYPE_CHECKING:
    from tipoff_tools.league.league import League

app = typer.Typer()

Players = Annotated[list[str], typer.Argument(metavar="PLAYER...", help="Any clear part of each name.")]
PoolFormat = Literal["text", "json", "csv"]


@app.command()
def pool(
    file: LeaguePath,
    group: Annotated[str | None, typer.Option(metavar="NAME", help="Only one group or role, such as guards.")] = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N.")] = None,
    output: Annotated[PoolFormat, typer.Option("--format", help="Text, JSON or CSV.")] = "text",
) -> None:
    """List the players who are left, one card each, as the automatic drafter ranks them."""
    from tipoff_tools.league.reports.pool import pool_json, pool_table
    from tipoff_tools.league.store import open_league
    from tipoff_tools.render.table import Section

    with open_league(file) as league:
        board = league.board()
        left = board.undrafted(group)[:top]
    if output == "json":
        common.show_json(pool_json(board.pool, left))
    elif output == "csv":
        common.show_csv(Section([pool_table(board.pool, left)]))
    else:
        common.show_report([pool_table(board.pool, left)])


def _change(file: Path, change: "Callable[[League], list[str]]") -> None:
    from tipoff_tools.league.reports.agenda import advice
    from tipoff_tools.league.store import open_league

    with open_league(file) as league:
        with league.changing():
            said = change(league)
        common.show_report(["\n".join(said), advice(league)])


@app.command()
def pick(
    file: LeaguePath,
    players: Players,
    team: Annotated[str | None, typer.Option("--team", metavar="TEAM", help="For this team, out of turn.")] = None,
) -> None:
    """Draft a player for the team whose turn it is, or several in turn."""
    from tipoff_tools.league import picks

    _change(file, lambda league: picks.pick(league, players, team))


@app.command()
def auto(
    file: LeaguePath, everything: Annotated[bool, typer.Option("--all", help="Pick for your teams too.")] = False
) -> None:
    """Have Tipoff pick, until it is your turn or the draft is over."""
    from tipoff_tools.league import picks

    _change(file, lambda league: picks.pick_automatically(league, everything))


@app.command()
def undo(file: LeaguePath, count: Annotated[int, typer.Argument(min=1, metavar="[N]", help="How many.")] = 1) -> None:
    """Take back the last pick, or the last N."""
    from tipoff_tools.league import picks

    _change(file, lambda league: picks.undo(league, count))


@app.command()
def card(
    file: LeaguePath,
    words: Annotated[list[str], typer.Argument(metavar="PLAYER TEAM", help="The player, and one of his real teams.")],
) -> None:
    """Choose which real team's card a traded player is in the pool with."""
    from tipoff_tools.league import picks

    _change(file, lambda league: [picks.choose_card(league, words)])


@app.command()
def swap(file: LeaguePath, players: Players) -> None:
    """Trade two drafted players, or swap one for a player from the pool."""
    from tipoff_tools.league import picks

    _change(file, lambda league: [picks.swap(league, players)])
