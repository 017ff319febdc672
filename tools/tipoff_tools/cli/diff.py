"""The `rules-diff` command."""

import sys
from typing import Annotated, Literal

import typer

from tipoff.errors import Hint
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Cards, Jobs, Seed, show, show_json
from tipoff_tools.cli.terminal import show_styled

app = common.new_app("")
DiffFormat = Literal["text", "markdown", "json", "html"]


@app.command()
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="RULES, a card set's folder, a team file, or REV:PATH.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The other version, named the same way.")],
    simulate: Annotated[
        int | None, typer.Option(min=30, metavar="GAMES", help="Play both, and measure the change.")
    ] = None,
    cards: Cards = None,
    old_cards: Annotated[str | None, typer.Option(metavar="SET", help="Cards for the old version alone.")] = None,
    new_cards: Annotated[str | None, typer.Option(metavar="SET", help="Cards for the new version alone.")] = None,
    teams: Annotated[
        tuple[str, str] | None, typer.Option(metavar="AWAY HOME", help="Play one matchup, not the whole league.")
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    output: Annotated[DiffFormat, typer.Option("--format", help="Markdown suits a forum post.")] = "text",
) -> None:
    """Show what differs between two versions of the rules or the cards, and what it does to the game."""
    from tipoff.api.pairing import seed_or_new
    from tipoff.api.versions import open_version
    from tipoff_tools.rules.diff import changes, effects, reports, titles

    before, after = open_version(old, old_cards or cards), open_version(new, new_cards or cards)
    found, measured = changes.rule_changes(before, after) + changes.card_changes(before, after), None
    if simulate:
        with common.progress_bar("Playing", simulate) as advance:
            measured = effects.measure(before, after, found, simulate, seed_or_new(seed), teams, jobs, advance)
        common.tell(*measured.notes)
    title = titles.comparison_title(before, after, found)
    comparison = reports.Comparison(before.name, after.name, found, measured, title, after.rules.folder.title)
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
    raise typer.Exit(1 if found else 0)


def main() -> None:
    common.run(app)
