"""The commands that make cards from statistics, gather teams into a set, and show how a table is read."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.common import Columns, Jobs, Replace, RulesName, tell
from tipoff_tools.render.words import command
from tipoff_tools.statistics.lines import Per

app = typer.Typer()
ColumnFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A text file with a line for each --column, such as Points3 = 3P.")
]


@app.command()
def make(
    rules: RulesName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the team files in.")],
    stats: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A folder, workbook or saved page with the tables below.")
    ] = None,
    players: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The players' table, as CSV, xlsx or HTML.")
    ] = None,
    teams: Annotated[Path | None, typer.Option(metavar="FILE", help="The teams' table.")] = None,
    opponents: Annotated[Path | None, typer.Option(metavar="FILE", help="What each team allowed.")] = None,
    schedule: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The real schedule and scores, if not games.csv in --stats."),
    ] = None,
    per: Annotated[
        Per | None, typer.Option(help="What the players' figures are counted over, if it is misjudged.")
    ] = None,
    column: Columns = None,
    column_file: ColumnFile = None,
    season: Annotated[str, typer.Option(metavar="NAME", help="The season's name, if not that of --out.")] = "",
    credit: Annotated[str, typer.Option(metavar="TEXT", help="Where the figures come from.")] = "",
    quick: Annotated[bool, typer.Option("--quick", help="Skip tuning the cards by replaying the season.")] = False,
    replace: Replace = False,
    jobs: Jobs = None,
) -> None:
    """Make a card set from a season's statistics."""
    from tipoff_tools.cards.making.set_maker import SetMaker, Statistics
    from tipoff_tools.statistics.column_names import ColumnNames

    names = ColumnNames.of(column, column_file, out)
    statistics = Statistics(season or out.resolve().name, names, stats, players, teams, opponents, schedule, per)
    maker = SetMaker(rules, statistics, out, is_quick=quick, replace=replace)
    tell(*maker.notes)
    with common.progress_bar("Tuning", maker.games_to_replay) as advance:
        made = maker.make(credit, jobs, advance)
    tell(*made.about_old_files)
    if made.trial:
        common.show_report([made.trial])
    play = ["tipoff", "play", rules, made.ids[0], made.ids[-1], "--cards", common.as_folder(out)]
    tell(f"Wrote {len(made.ids)} teams to {out}. To play: {command(*play)}")


@app.command()
def gather(
    rules: RulesName,
    teams: Annotated[list[str], typer.Argument(metavar="TEAM...", help="Each as SET/TEAM, or a team's file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of the set, which may hold teams already.")],
    title: Annotated[str, typer.Option(metavar="TEXT", help="The set's title, if not the name of --out.")] = "",
    replace: Replace = False,
) -> None:
    """Gather teams of different seasons into one set."""
    from tipoff_tools.cards.gathering import gather_into

    gathered = gather_into(out, title or out.resolve().name, rules, teams, replace)
    play = ["tipoff", "play", rules, gathered[0].id, gathered[-1].id, "--cards", common.as_folder(out)]
    tell(*(f"{team.id} is {team.name}." for team in gathered), f"They are in {out}. To play: {command(*play)}")


@app.command()
def columns(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A table of statistics, a schedule, or a folder.")],
    column: Columns = None,
    column_file: ColumnFile = None,
) -> None:
    """Show how each column of a saved table is read, and why."""
    from tipoff_tools.statistics.column_names import ColumnNames
    from tipoff_tools.statistics.column_report import column_report

    names = ColumnNames.of(column, column_file)
    with names.checking():
        report = column_report(path, names)
    common.show_report([*report])
