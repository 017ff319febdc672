"""The command that lays out cards and charts for paper."""

import typer

app = typer.Typer()
