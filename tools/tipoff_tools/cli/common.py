"""What the commands share: arguments, output, and turning errors into messages."""

import codecs
import gc
import io
import itertools
import json
import os
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, NoReturn

import typer
from typer.core import TyperCommand, TyperOption

from tipoff.errors import FileError, Hint, TipoffError
from tipoff_tools.cli.hints import with_hints, worded
from tipoff_tools.cli.terminal import harmless

if TYPE_CHECKING:
    from tipoff_tools.render.table import Report, Section

MOST_FINDINGS = 12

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


def fail_with(error: FileError) -> NoReturn:
    from tipoff_tools.rules.lint.findings import describe

    errors = [finding for finding in error.findings if finding.severity == "error"]
    tell(*(describe(with_hints(finding), error.texts.get(finding.place.file)) for finding in errors[:MOST_FINDINGS]))
    if len(errors) > MOST_FINDINGS:
        mend = "" if errors[-1].code == "statistics" else " `rules-lint` lists them all."
        tell(f"There are {len(errors) - MOST_FINDINGS} more.{mend}")
    sys.exit(2)


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """On a console without accents, Jokić is Jokic, which can still be read and typed."""
    assert isinstance(error, UnicodeEncodeError)
    letters = (unicodedata.normalize("NFKD", each) for each in error.object[error.start : error.end])
    return "".join(each.encode("ascii", "ignore").decode() or "?" for each in letters), error.end


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Say what a word too many was probably meant to be, and take no flag for the value of the one before it."""
        flags = {name: each for each in self.get_params(ctx) if isinstance(each, TyperOption) for name in each.opts}
        for word, after in itertools.pairwise(args):
            if word in flags and not flags[word].is_flag and after.partition("=")[0] in flags:
                ctx.fail(f"`{word}` needs a value after it, before `{harmless(after)}`.")
        typed, takes_any, ctx.allow_extra_args = list(args), ctx.allow_extra_args, True
        if (spare := super().parse_args(ctx, args)) and not takes_any:
            ctx.fail(f"`{harmless(' '.join(spare))}` is more than this command takes. {_mend_for_spare(typed)}")
        return spare


def _mend_for_spare(typed: list[str]) -> str:
    if any(word.startswith("+") or word.endswith("+") for word in typed):
        return "Join rules with `+` and no spaces: RULES+OPTION+FILE."
    if any(word.endswith(",") for word in typed):
        return 'Put quotes round a list that has spaces: "one, two".'
    return 'Join an option or a house rule to its game with `+`, and put quotes round a name with spaces: "New York".'


def _use_own_commands(app: typer.Typer) -> None:
    for command in app.registered_commands:
        command.cls = _Command
    for group in app.registered_groups:
        if group.typer_instance:
            _use_own_commands(group.typer_instance)


def run(app: typer.Typer) -> None:
    # Rules, cards and reports are millions of objects that are all kept. Searching them for garbage took a quarter
    # of the time.
    gc.set_threshold(100_000, 50, 100)
    _use_own_commands(app)
    codecs.register_error("plain letters", _plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain letters", encoding=None if stream.isatty() else "utf-8")
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except FileError as error:
        fail_with(error)
    except TipoffError as error:
        tell(f"error: {worded(error.message)}")
        sys.exit(2)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        from tipoff_tools.files.saving import describe_failure

        # A library that could not write its file fails again as it is cleared away, and would show a traceback.
        sys.unraisablehook = lambda _: None
        tell(f"error: {describe_failure(error)}")
        sys.exit(2)
