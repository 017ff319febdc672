"""The `tipoff` command."""

import sys
from typing import Annotated

import typer

from tipoff_tools.cli import card_making, card_sheets, common, league, lsp, new, play, printing, rules, season, solve
from tipoff_tools.cli.app import app as browser_app
from tipoff_tools.cli.running import run

app = common.new_app("Play tabletop basketball games whose rules are YAML. Start with `tipoff list`.")
app.add_typer(browser_app)
for group in (play, season, printing, rules, solve, lsp):
    app.add_typer(group.app)
cards_app = common.new_app("Make card sets, and take cards to and from a spreadsheet.")
for group in (card_making, card_sheets):
    cards_app.add_typer(group.app)
app.add_typer(cards_app, name="cards")
app.add_typer(league.app, name="league", help="Keep a season replay or a draft league in one file.")
app.add_typer(new.app, name="new", help="Write a file to start from.")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        common.show(f"Tipoff {version('tipoff')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if len(sys.argv) == 1:
        sys.argv.append("--help")
    run(app)
