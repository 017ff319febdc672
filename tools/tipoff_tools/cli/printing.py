"""The command that lays out cards and charts for paper."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli.common import Cards, Replace, RulesName, show, tell

app = typer.Typer()
USUAL_FILE = Path("tipoff-print.html")


@app.command("print")
def print_(
    rules: RulesName,
    teams: Annotated[
        list[str] | None, typer.Argument(metavar="[TEAM]...", help="Whose cards: as for `play`, as many as you like.")
    ] = None,
    cards: Cards = None,
    players: Annotated[
        list[str] | None, typer.Option("--player", metavar="NAME", help="Only this player's card. May be repeated.")
    ] = None,
    parts: Annotated[
        list[str] | None,
        typer.Option(
            "--part",
            metavar="PART",
            help="cards, charts, decks, scoresheet, all, or one chart or deck by name. May be repeated.",
        ),
    ] = None,
    large: Annotated[
        bool, typer.Option("--large", help="Larger type on cards, and larger cards if it needs them.")
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The page to write.")] = None,
    replace: Replace = False,
) -> None:
    """Lay out cards, charts, decks and a scoresheet, as a page to print from a browser.

    With teams, players or a card set named, it prints their cards. With none, it prints all the other parts.
    """
    from tipoff_tools.files import saving
    from tipoff_tools.paper.choosing import Request, choose
    from tipoff_tools.paper.document import document

    choice = choose(Request(rules, teams or (), cards, players or (), parts or ()))
    page = document(choice, large)
    tell(*choice.notes)
    if out is None and not sys.stdout.isatty():
        show(page)
        return
    out = out or USUAL_FILE
    saving.save_file(out, page, replace)
    tell(f"Wrote {out}. Open it in a browser, and print it at 100% on Letter or A4.")
