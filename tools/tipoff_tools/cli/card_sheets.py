"""Commands that take cards to and from a spreadsheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli.common import Cards, Replace, RulesName, as_folder, show, tell
from tipoff_tools.render.words import command, counted

if TYPE_CHECKING:
    from tipoff_tools.cards.sheets.overlays import Named
    from tipoff_tools.cards.sheets.tables import Tab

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
    from tipoff.api.definitions import Inspector
    from tipoff.api.rules import load_rules
    from tipoff_tools.cards.sheets import components, exporting
    from tipoff_tools.files import saving, sheet_writing

    if out and out.suffix.lower() not in (".xlsx", ".csv"):
        raise TipoffError(f"`{out}` does not say which kind of spreadsheet to write. End it in .xlsx or .csv.")
    has_tabs, named = bool(out and out.suffix.lower() == ".xlsx"), _named(deck, chart)
    if teams and (named or blank):
        raise TipoffError("Name no teams with --deck, --chart or --blank.")
    if len(named) > 1 and not has_tabs:
        raise TipoffError("A CSV file holds one deck or chart. Export one at a time, or to a .xlsx file.")
    if named:
        inspector = Inspector(load_rules(rules))
        sheets = [components.find_component(inspector, *each).sheet(blank) for each in named]
    elif blank:
        sheets = exporting.blank_team_sheets(rules, cards, has_tabs)
    else:
        sheets = exporting.team_sheets(rules, teams or [], cards, has_tabs)
    if out is None:
        show(sheet_writing.csv_text(sheets[0].rows).removesuffix("\n"))
        return
    saving.save_file(
        out, sheet_writing.xlsx_bytes(sheets) if has_tabs else sheet_writing.csv_bytes(sheets[0].rows), replace
    )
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
    from tipoff_tools.cards.sheets import importing, overlays, tables
    from tipoff_tools.cards.sheets.problems import Problems
    from tipoff_tools.files import saving

    tabs, problems = tables.read_tabs(files), Problems()
    if held := _components_in(tabs, _named([deck] if deck else None, [chart] if chart else None)):
        out = out or Path(f"{files[0].stem}.yaml")
        texts = overlays.import_components(rules, held, out, problems)
        what = " and ".join(name for _, (_, name) in held)
        play = [f"{rules}+{out}" if out.suffix.lower() in YAML_ENDINGS else as_folder(out), "AWAY", "HOME"]
    else:
        out = out or Path(files[0].stem)
        imported = importing.import_teams(rules, tabs, out, problems)
        texts, ids = imported.files, imported.ids
        what = counted(len(ids), "team") + (f", {imported.players} player cards," if imported.players else "")
        play = [rules, str(out), str(out)] if out in texts else [rules, ids[0], ids[-1], "--cards", as_folder(out)]
    saving.save(next(iter(texts)).parent, {path.name: text for path, text in texts.items()}, replace)
    tell(*problems.notes)
    tell(f"Wrote {what} to {out}. To play: {command('tipoff', 'play', *play)}")


def _named(decks: list[str] | None, charts: list[str] | None) -> list["Named"]:
    return [*dict.fromkeys([*(("deck", name) for name in decks or ()), *(("chart", name) for name in charts or ())])]


def _components_in(tabs: list["Tab"], named: list["Named"]) -> list[tuple["Tab", "Named"]]:
    """Each tab that holds a deck or a chart. A name picks one tab of several, or says what a lone tab holds."""
    from tipoff_tools.cards.sheets.overlays import named_in

    if len(named) > 1:
        raise TipoffError("Give --deck or --chart, not both.")
    if named:
        fitting = [tab for tab in tabs if len(tabs) == 1 or named_in(tab) == named[0] or tab.title == named[0][1]]
        if not fitting:
            raise TipoffError(f"No tab holds `{named[0][1]}`. Give one of them that name.")
        return [(tab, named[0]) for tab in fitting]
    held = [(tab, name) for tab in tabs if (name := named_in(tab))]
    for tab in tabs if held else ():
        if not named_in(tab):
            tell(f"{tab.label}: Its first heading names no deck or chart, so it was left out.")
    return held
