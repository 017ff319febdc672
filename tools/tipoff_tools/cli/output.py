"""Sends what a command prints to a file. A shell's `>` overwrites unasked, and PowerShell's garbles accents."""

import io
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli.common import tell

Format = TypeVar("Format", bound=str)
OutFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write to this file. Its ending, such as .html, picks the format.")
]
_ENDINGS = {"html": (".html", ".htm"), "json": (".json",), "markdown": (".md",), "csv": (".csv",)}


def format_for(out: Path | None, asked: Format, known: Collection[Format]) -> Format:
    """Text is what a command gives unasked, so the file's ending may overrule it."""
    if out is None or asked != "text":
        return asked
    return next((each for each in known if out.suffix.lower() in _ENDINGS.get(each, ())), asked)


def check_out(out: Path | None, replace: bool, in_use: Path | None = None) -> None:
    """Call it before long work."""
    if out:
        from tipoff_tools.files.saving import check_room

        if in_use and out.resolve() == in_use.resolve():
            raise TipoffError(f"`{out}` is where the play itself is kept. Name another file after --out.")
        check_room(out.parent, [out.name], replace)


@contextmanager
def printing_to(out: Path | None, replace: bool) -> Iterator[None]:
    if out is None:
        yield
        return
    from tipoff_tools.files.saving import save_file

    with redirect_stdout(io.StringIO()) as printed:
        yield
    # Without a byte-order mark, Excel garbles accents.
    save_file(out, printed.getvalue().encode("utf-8-sig" if out.suffix.lower() == ".csv" else "utf-8"), replace)
    tell(f"Wrote {out}.")
