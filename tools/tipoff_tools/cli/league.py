"""Commands that keep a league."""

import typer

app = typer.Typer()
