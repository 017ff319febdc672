"""Commands that change a league's rosters and lineups."""

import re
from pathlib import Path
from typing import Annotated

import typer

from tipoff.errors import Message, TipoffError, hints_of
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Columns
from tipoff_tools.cli.league_games import LeaguePath
from tipoff_tools.cli.play import Minutes, Sitting, Starters

app = typer.Typer()

Players = Annotated[
    list[str] | None, typer.Argument(metavar="PLAYER...", help="Any clear part of each name, or TEAM/NAME.")
]
On = Annotated[
    str | None, typer.Option(metavar="DATE", help="From this date, or this game's day, and not from the next game.")
]


def _show(*said: str) -> None:
    from tipoff_tools.render.text import wrapped

    common.show(*(Message(wrapped(each), *hints_of(each)) for each in said))


@app.command()
def trade(
    file: LeaguePath,
    players: Players = None,
    to: Annotated[
        str | None, typer.Option("--to", "--sign", metavar="TEAM", help="Send them to this team, or sign them for it.")
    ] = None,
    release: Annotated[bool, typer.Option("--release", help="Release them, so that any team may sign them.")] = False,
    on: On = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Follow a table of dated transactions, or a game log.")
    ] = None,
    column: Columns = None,
) -> None:
    """Trade, sign or release players. Name players of two teams, and they change sides."""
    from tipoff_tools.league.moves import trades, transaction_files
    from tipoff_tools.league.store import open_league

    if source and (players or to or release or on):
        raise TipoffError("--from names a file that holds the moves. Give that alone, or else name players.")
    if not source and not players:
        raise TipoffError("Name the players to trade, or a file of transactions with --from.")
    if to and release:
        raise TipoffError("--to and --release each say where the players go. Give one of them.")
    with open_league(file) as league, league.changing():
        if source:
            said = transaction_files.follow_transactions(league, source, column or ())
        elif to:
            said = trades.send(league, players or (), to, on)
        else:
            said = (trades.release if release else trades.exchange)(league, players or (), on)
    _show(*said)


@app.command()
def injure(
    file: LeaguePath,
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER... [GAMES]", help="Any clear part of each name, or TEAM/NAME.")
    ],
    games: Annotated[
        int | None, typer.Option(metavar="N", help="The games to miss. Without a number, until you bring him back.")
    ] = None,
    back: Annotated[bool, typer.Option("--back", help="Bring him back, from any injury.")] = False,
    on: On = None,
) -> None:
    """Put a player out for some games, or bring him back."""
    from tipoff_tools.league.moves import injuries
    from tipoff_tools.league.store import open_league

    if games is None and (count := re.fullmatch(r"(.+?)[ =]+(-?[0-9]{1,9})", " ".join(players))):
        players, games = count[1].split(), int(count[2])
    if back and games is not None:
        raise TipoffError("--back takes no number of games. Give one or the other.")
    with open_league(file) as league, league.changing():
        said = injuries.bring_back(league, players, on) if back else injuries.put_out(league, players, games, on)
    _show(*said)


@app.command()
def lineups(
    file: LeaguePath,
    team: Annotated[str | None, typer.Argument(metavar="[TEAM]", help="Whose lineup, if not your own team's.")] = None,
    starters: Starters = None,
    minutes: Minutes = None,
    sitting: Sitting = None,
    clear: Annotated[bool, typer.Option("--clear", help="Leave the lineup to the automatic coach again.")] = False,
    on: On = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", "--lineups", metavar="FILE", help="A game log to follow, or a YAML file of lineups."),
    ] = None,
    column: Columns = None,
) -> None:
    """Keep a team's starters and minutes from game to game, or follow the real ones. Alone, it shows them."""
    from tipoff_tools.league.moves import lineups
    from tipoff_tools.league.reports import outputs
    from tipoff_tools.league.store import open_league

    typed = {"starters": starters, "minutes": minutes, "out": sitting}
    lists = {kind: ",".join(words) for kind, words in typed.items() if words}
    if sum(map(bool, (lists, clear, source))) > 1 or (source and team):
        raise TipoffError("Give a team's lineup, or --clear, or a file with --from: only one of them.")
    with open_league(file) as league:
        if not (lists or clear or source):
            common.show_report(outputs.lineups(league, team))
            return
        with league.changing():
            if source:
                said = lineups.read_lineups(league, source, column or (), on)
            else:
                said = lineups.clear(league, team, on) if clear else lineups.keep(league, team, lists, on)
    _show(*said)
