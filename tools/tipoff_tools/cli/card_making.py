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
    from tipoff_tools.cards.making import card_files, card_maker, replacing, rounds
    from tipoff_tools.files import saving
    from tipoff_tools.statistics.column_names import ColumnNames
    from tipoff_tools.statistics.seasons import read_season

    name, scores = season or out.resolve().name, schedule or rounds.schedule_among(stats)
    names = ColumnNames.of(column, column_file, out)
    with names.checking():
        real = read_season(stats, players, teams, opponents, name, per, scores, names)
        games = rounds.real_schedule(real, schedule, stats, names)
    kept = names.files(out)
    saving.check_room(out, [*card_files.file_names([team.line.id for team in real.teams]), *kept], replace)
    maker = card_maker.CardMaker(rules, real, games)
    notes = [*real.notes, maker.untuned_note()] if quick else real.notes[:]
    tell(*notes, *maker.notes)
    trial = None
    if not quick:
        with common.progress_bar("Tuning", maker.games_to_replay) as advance:
            trial = maker.tune(jobs, advance)
    made = maker.teams()
    tell(*replacing.save_set(out, card_files.set_files(made, maker.rules, real.name, credit, notes) | kept, replace))
    if trial:
        common.show_report([trial])
    play = ["tipoff", "play", rules, made[0].id, made[-1].id, "--cards", common.as_folder(out)]
    tell(f"Wrote {len(made)} teams to {out}. To play: {command(*play)}")


@app.command()
def gather(
    rules: RulesName,
    teams: Annotated[list[str], typer.Argument(metavar="TEAM...", help="Each as SET/TEAM, or a team's file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of the set, which may hold teams already.")],
    title: Annotated[str, typer.Option(metavar="TEXT", help="The set's title, if not the name of --out.")] = "",
    replace: Replace = False,
) -> None:
    """Gather teams of different seasons into one set."""
    from tipoff.api.cards import open_shelf
    from tipoff_tools.cards import gathering
    from tipoff_tools.files import saving

    shelf = open_shelf(rules)
    paths = shelf.find_teams(teams, None)
    about = gathering.description(rules, shelf, out, title or out.resolve().name, paths)
    gathered = gathering.gather(rules, paths)
    saving.save(out, about | {team.file: team.text for team in gathered}, replace)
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
