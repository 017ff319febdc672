"""The `tipoff solve` command."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff.errors import Hint
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Cards, FormatOption, Jobs, Replace, RulesName, Seed, Teams

app = typer.Typer()


@app.command()
def solve(
    rules: RulesName,
    vary: Annotated[str, typer.Option(metavar="NAME=LOW..HIGH", help="The value to set, as in foul_limit=3..8.")],
    target: Annotated[str, typer.Option(metavar="FIGURE=NUMBER", help="What to aim at, as in score=105.")],
    step: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="The gap between settings, as in 5 or 1/6.")
    ] = None,
    cards: Cards = None,
    teams: Teams = None,
    games: Annotated[int | None, typer.Option(min=1, metavar="N", help="Games in a full trial. Usually 8000.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the answer as a house rule.")] = None,
    replace: Replace = False,
    output: FormatOption = "text",
) -> None:
    """Find the setting of a value that brings a figure, such as the score, nearest to a target."""
    from tipoff.api.pairing import seed_or_new
    from tipoff.api.versions import open_version
    from tipoff_tools.files import saving
    from tipoff_tools.rules.solve.house_rule import check_is_spare
    from tipoff_tools.rules.solve.solving import solutions
    from tipoff_tools.rules.solve.trials import USUAL_GAMES, Problem

    version = open_version(rules, cards)
    if out:
        check_is_spare(out, version)
        saving.check_room(out.parent, [out.name], replace)
    problem = Problem(vary, target, seed_or_new(seed), step, games or USUAL_GAMES, teams, jobs)
    with common.changing_progress("Getting ready") as show_progress:
        for solution in solutions(version, problem):
            show_progress(f"Settings tried: {len(solution.trials)}", solution.games, solution.games_expected)
    common.tell(*solution.notes)
    if output == "json":
        common.show_json(solution.as_json())
    else:
        common.show_report(solution.report())
    if out and solution.is_solved:
        saving.save_file(out, solution.house_rule, replace)
        common.tell(f"Wrote {out}. To see all that it does:", Hint("measure", old=rules, new=f"{rules}+{out}"))
    elif out:
        common.tell(f"{out} was not written, since there is no answer to put in it.")
    raise typer.Exit(0 if solution.is_solved else 1)
