"""Runs a command, and turns its errors into messages."""

import codecs
import gc
import io
import itertools
import os
import sys
import unicodedata
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand, TyperOption

from tipoff.errors import FileError, TipoffError
from tipoff_tools.cli.common import tell
from tipoff_tools.cli.hints import with_hints, worded
from tipoff_tools.cli.terminal import harmless
from tipoff_tools.render.words import there_are_more

MOST_FINDINGS = 12


def _fail_with(error: FileError) -> NoReturn:
    from tipoff_tools.rules.lint.findings import describe

    errors = [finding for finding in error.findings if finding.severity == "error"]
    tell(*(describe(with_hints(finding), error.texts.get(finding.place.file)) for finding in errors[:MOST_FINDINGS]))
    if len(errors) > MOST_FINDINGS:
        mend = "" if errors[-1].code == "statistics" else " `rules-lint` lists them all."
        tell(f"{there_are_more(len(errors) - MOST_FINDINGS)}{mend}")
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
        _fail_with(error)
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
