"""The command that opens the app."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli import common

app = typer.Typer()


@app.command("app")
def open_app(
    folder: Annotated[
        Path, typer.Argument(metavar="[FOLDER]", help="Where your games, leagues, cards and rules are kept.")
    ] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="Listen here. 0 takes any free port.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open Tipoff in your browser."""
    import threading
    import webbrowser

    from tipoff.api.files import expand_home
    from tipoff_tools.app.server import Server

    server = Server(expand_home(folder), port)
    common.show(f"Tipoff is at {server.address}", f"Your files are in {server.folder}")
    common.show("Leave this window open while you play. To stop, close it or press Ctrl-C.")
    sys.stdout.flush()
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
