"""The `tipoff lsp` command."""

from typing import Annotated

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.hints import with_hints

app = common.new_app("")


@app.command()
def lsp(
    # Some editors add this flag whatever they are told.
    _: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Serve an editor, which starts this itself: findings as you type, completion and more."""
    from tipoff_tools.lsp.server import serve

    serve(with_hints)
