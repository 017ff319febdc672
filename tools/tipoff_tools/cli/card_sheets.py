"""Commands that take cards to and from a spreadsheet."""

import typer

app = typer.Typer()
