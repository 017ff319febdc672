"""The command that replays a season."""

import typer

app = typer.Typer()
