"""The `rules-diff` command."""

import sys
from typing import Annotated, Literal, get_args

import typer

from tipoff.errors import Hint
from tipoff_tools.cli import common, running
from tipoff_tools.cli.common import Cards, Jobs, Replace, Seed, Teams, changing_progress, show, show_json
from tipoff_tools.cli.output import OutFile, check_out, format_for, printing_to
from tipoff_tools.cli.terminal import show_styled

app = common.new_app("")
DiffFormat = Literal["text", "markdown", "json", "html"]


@app.command()
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="RULES, a card set's folder, a team file, or REV:PATH.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The other version, named the same way.")],
    simulate: Annotated[
        str | None,
        typer.Option(metavar="GAMES", help="Play both, and measure the change. `auto` plays as many as it takes."),
    ] = None,
    cards: Cards = None,
    old_cards: Annotated[str | None, typer.Option(metavar="SET", help="Cards for the old version alone.")] = None,
    new_cards: Annotated[str | None, typer.Option(metavar="SET", help="Cards for the new version alone.")] = None,
    teams: Teams = None,
    seed: Seed = None,
    jobs: Jobs = None,
    output: Annotated[DiffFormat, typer.Option("--format", help="Markdown suits a forum post.")] = "text",
    out: OutFile = None,
    replace: Replace = False,
) -> None:
    """Show what differs between two versions of the rules or the cards, and what it does to the game."""
    from tipoff.api.pairing import seed_or_new
    from tipoff.api.versions import open_version
    from tipoff_tools.rules.diff import reports
    from tipoff_tools.rules.diff.measuring import Run, comparisons, games_asked

    check_out(out, replace)
    output = format_for(out, output, get_args(DiffFormat))
    run = None if simulate is None else Run(games_asked(simulate), seed_or_new(seed), teams, jobs)
    before, after = open_version(old, old_cards or cards), open_version(new, new_cards or cards)
    with changing_progress("Getting ready") as show_progress:
        for comparison in comparisons(before, after, run):
            if measured := comparison.measured:
                score = measured.effects[measured.score]
                said = f"{measured.subjects.names[measured.score]} {score.change:+.1f} so far"
                show_progress(said, measured.games, measured.games_expected)
    if comparison.measured:
        common.tell(*comparison.measured.subjects.notes)
    with printing_to(out, replace):
        if output == "json":
            show_json(comparison.as_json())
        elif output == "text" and sys.stdout.isatty():
            show_styled(reports.as_text(comparison))
        elif output == "text":
            show("\n".join(line for line, _ in reports.as_text(comparison)))
        elif output == "markdown":
            show(reports.as_markdown(comparison))
        else:
            from tipoff_tools.rules.diff.page import as_html

            show(as_html(comparison))
    if comparison.unlisted and output in ("text", "markdown"):
        common.tell(Hint("list_all_changes"))
    raise typer.Exit(1 if comparison.changes else 0)


def main() -> None:
    running.run(app)
