"""What the commands share: arguments, output and progress bars."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tipoff.errors import Hint
from tipoff_tools.cli.hints import worded
from tipoff_tools.cli.terminal import harmless

if TYPE_CHECKING:
    from tipoff_tools.render.table import Report, Section


RulesName = Annotated[
    str, typer.Argument(metavar="RULES", help="A rule set or its folder, then any +OPTION, +no-OPTION or +FILE.")
]
Away = Annotated[str, typer.Argument(metavar="AWAY", help="An abbreviation, part of a name, SET/TEAM, or a file.")]
Home = Annotated[str, typer.Argument(metavar="HOME", help="The home team, named the same way.")]
Cards = Annotated[str | None, typer.Option(metavar="SET", help="A card set, or a folder of team files.")]
Teams = Annotated[
    tuple[str, str] | None, typer.Option(metavar="AWAY HOME", help="Play one matchup, not the whole league.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same result.")]
Neutral = Annotated[bool, typer.Option("--neutral", help="Play on neutral ground.")]
Situation = Annotated[str | None, typer.Option("--from", metavar="FILE", help="Start from the situation in a file.")]
Replace = Annotated[bool, typer.Option("--replace", help="Write over files of the same names.")]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="HEADING=MEANING",
        help="What a table's column holds, as in Points3=3P or Rating=ignore. It may be given more than once.",
    ),
]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes to use. Long runs use every core.")]
FormatOption = Annotated[
    Literal["text", "json"], typer.Option("--format", help="Text for people, or JSON for programs.")
]


def new_app(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def show(*lines: str | Hint) -> None:
    for line in lines:
        print(harmless(worded(line)))


def tell(*lines: str | Hint) -> None:
    for line in lines:
        print(harmless(worded(line)), file=sys.stderr)


def show_report(report: "Report") -> None:
    """A wider terminal shows more columns. What goes to a file is the same everywhere."""
    from tipoff_tools.render.table import Passage
    from tipoff_tools.render.text import WIDTH, as_text, wrapped

    width = max(WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else WIDTH
    parts = []
    for each in report:
        if isinstance(each, str | Hint):
            parts.append(worded(each))
        elif isinstance(each, Passage):
            parts.append(wrapped(each.title, *each.paragraphs))
        else:
            parts.append(as_text(replace(each, title=worded(each.title), note=worded(each.note)), width))
    show("\n\n".join(filter(None, parts)))


def show_as(output: str, report: "Report") -> None:
    """As text, or as a post for a forum."""
    from tipoff_tools.render.posts import POSTS

    if output in POSTS:
        show(POSTS[output](report))
    else:
        show_report(report)


def show_csv(section: "Section") -> None:
    from tipoff_tools.files.sheet_writing import csv_text
    from tipoff_tools.render.spreadsheet import as_rows

    show(csv_text(as_rows(section)).removesuffix("\n"))


def as_folder(path: Path) -> str:
    """A bare name would mean the bundled card set or rule set, if one is called so."""
    return f"./{path}" if len(path.parts) == 1 else str(path)


def show_json(document: object) -> None:
    print(json.dumps(document, indent=1))


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """It is told how much more has been done."""
    with changing_progress(title) as show_progress:
        done = 0

        def advance(more: int) -> None:
            nonlocal done
            show_progress(title, done := done + more, total)

        yield advance


@contextmanager
def changing_progress(title: str) -> Iterator[Callable[[str, int, int], None]]:
    """It is told its title, how much is done, and of how much. Shown only on a terminal, and gone afterwards."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(title, total=None)
        yield lambda said, done, total: progress.update(
            task, description=escape(harmless(said)), completed=done, total=total
        )
