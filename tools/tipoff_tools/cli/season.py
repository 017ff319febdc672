"""The command that replays a season."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Cards, Columns, Jobs, Replace, RulesName, Seed
from tipoff_tools.cli.hints import worded

app = typer.Typer()
SeasonFormat = Literal["text", "json", "csv", "html", "markdown", "bbcode"]
Schedule = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The games to play. Without it, a balanced schedule is made.")
]
Opening = Annotated[
    datetime.datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day of a schedule that is made."),
]
Actual = Annotated[Path | None, typer.Option(metavar="PATH", help="Real statistics, to set beside the replay's.")]


def check_schedule_flags(schedule: Path | None, games: int | None, opening: datetime.datetime | None) -> None:
    if schedule and (games is not None or opening):
        raise TipoffError("--games and --opening shape a schedule that Tipoff makes. Leave them out, or --schedule.")


def check_table_flags(names: Sequence[str], output: SeasonFormat) -> None:
    if names and output in ("json", "html"):
        raise TipoffError(
            f"--table picks from text, CSV or a post, and {output.upper()} holds everything. Leave it out."
        )
    if len(names) > 1 and output == "csv":
        raise TipoffError("A CSV file holds one table. Name one, or save them all with --out DIR.")


@app.command()
def season(
    rules: RulesName,
    cards: Cards = None,
    schedule: Schedule = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=1000, metavar="N", help="Games for each team, in a schedule that is made.")
    ] = None,
    opening: Opening = None,
    repeat: Annotated[int, typer.Option(min=1, metavar="N", help="How many times to play the season.")] = 1,
    actual: Actual = None,
    column: Columns = None,
    seed: Seed = None,
    jobs: Jobs = None,
    output: Annotated[
        SeasonFormat, typer.Option("--format", help="Text, JSON, one table as CSV, a web page, or a post for a forum.")
    ] = "text",
    table: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Show only this: standings, spread, teams, opponents, leaders, highs, players, totals, results,"
            " actual, misses or accuracy. For text it may be given more than once.",
        ),
    ] = None,
    team: Annotated[
        list[str] | None,
        typer.Option("--team", metavar="TEAM", help="Show this team's players. It may be given more than once."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also save the web page, the JSON and every table as CSV here.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Play a whole season, and print its standings, statistics and leaders."""
    from tipoff.api.pairing import seed_or_new
    from tipoff_tools.files import saving
    from tipoff_tools.season import outputs
    from tipoff_tools.season.card_set import find_card_set
    from tipoff_tools.season.replay import Plan, replay

    check_schedule_flags(schedule, games, opening)
    plan = Plan(seed_or_new(seed), repeat, schedule, games, opening.date() if opening else None, actual, column or ())
    check_table_flags(table or [], output)
    outputs.check_tables(table or [], plan)
    card_set = find_card_set(rules, cards)
    teams = [card_set.id_of(name) for name in team] if team else None
    if out:
        saving.check_room(out, outputs.FILE_NAMES, replace)
    keep_results = bool(out) or output == "json" or "results" in (table or ())
    replayed = replay(rules, card_set, plan, jobs, keep_results, common.progress_bar)
    replayed.notes[:] = map(worded, replayed.notes)  # The page and the JSON hold them too.
    common.tell(*replayed.notes)
    if out:
        outputs.save(replayed, out, replace)
        common.tell(f"Saved in {out}. Open {out / outputs.PAGE} in a browser.")
    if output == "json":
        common.show_json(replayed.as_json())
    elif output == "html":
        common.show(outputs.page(replayed, teams))
    elif output == "csv":
        if seed is None:
            common.tell(f"The seed was {plan.seed}.")
        common.show_csv(outputs.sheet(replayed, table[0] if table else None, teams))
    else:
        common.show_as(output, outputs.report(replayed, table or [], teams))
