"""Commands that take cards to and from a spreadsheet."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli.common import Cards, Replace, RulesName, as_folder, show, tell
from tipoff_tools.render.words import command

app = typer.Typer()


@app.command()
def export(
    rules: RulesName,
    teams: Annotated[
        list[str] | None, typer.Argument(metavar="[TEAM]...", help="Teams, if not the whole card set.")
    ] = None,
    cards: Cards = None,
    deck: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A deck, in place of teams.")] = None,
    chart: Annotated[
        list[str] | None, typer.Option("--chart", "--board", metavar="NAME", help="A chart or a board.")
    ] = None,
    blank: Annotated[bool, typer.Option("--blank", help="Only the headings and a sample, to type under.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .xlsx or .csv file. Without it, CSV is printed.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Write a card set, a deck or a chart as a spreadsheet."""
    from tipoff_tools.cards.sheets.spreadsheets import Export
    from tipoff_tools.files import sheet_writing

    has_tabs = out is not None and sheet_writing.is_workbook(out)
    decks, charts = dict.fromkeys(deck or ()), dict.fromkeys(chart or ())
    named = [("deck", name) for name in decks] + [("chart", name) for name in charts]
    if teams and (named or blank):
        raise TipoffError("Name no teams with --deck, --chart or --blank.")
    sheets = Export(rules, teams or (), cards, named, blank).sheets(has_tabs)
    if out is None:
        show(sheet_writing.csv_text(sheets[0].rows).removesuffix("\n"))
        return
    sheet_writing.save_sheets(out, sheets, replace)
    tell(f"Wrote {out}. To read it back: {command('tipoff', 'cards', 'import', rules, out)}")


@app.command("import")
def import_(
    rules: RulesName,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Spreadsheets, as .xlsx or CSV.")],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="A folder for a card set or an edition, or a .yaml file for one team or a house rule. "
            "Without it, the spreadsheet's name is used.",
        ),
    ] = None,
    deck: Annotated[str | None, typer.Option(metavar="NAME", help="The deck, if the headings do not say.")] = None,
    chart: Annotated[
        str | None, typer.Option("--chart", "--board", metavar="NAME", help="The chart or board, likewise.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Check a spreadsheet of cards, a deck or a chart, and write files that play."""
    from tipoff.api.files import YAML_ENDINGS
    from tipoff_tools.cards.sheets.spreadsheets import check_import

    if deck and chart:
        raise TipoffError("Give --deck or --chart, not both.")
    checked = check_import(rules, files, out, ("deck", deck) if deck else ("chart", chart) if chart else None)
    checked.save(replace)
    out, ids = checked.out, checked.ids
    if not ids:
        play = [f"{rules}+{out}" if out.suffix.lower() in YAML_ENDINGS else as_folder(out), "AWAY", "HOME"]
    elif out in checked.files:
        play = [rules, str(out), str(out)]
    else:
        play = [rules, ids[0], ids[-1], "--cards", as_folder(out)]
    tell(*checked.notes)
    tell(f"Wrote {checked.what} to {out}. To play: {command('tipoff', 'play', *play)}")
