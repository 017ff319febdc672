"""The `rules-lint` command."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.common import Format, FormatOption, show, show_json, tell

app = common.new_app("")


@app.command()
def lint(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders. The default is this folder.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Check rule sets, house rules and cards for mistakes."""
    from tipoff_tools import findings
    from tipoff_tools.linting import Linter

    linter = Linter()
    found = linter.lint(paths or [Path()])
    errors = sum(finding.severity == "error" for finding in found)
    if output is Format.json:
        show_json({"findings": [findings.as_json(finding) for finding in found]})
    else:
        for finding in found:
            show(findings.describe(finding))
        counts = ((linter.files, "file"), (errors, "error"), (len(found) - errors, "warning"))
        tell("Checked {}: {}, {}.".format(*(f"{n} {word}{'' if n == 1 else 's'}" for n, word in counts)))
    raise typer.Exit(1 if errors or (strict and found) else 0)


def main() -> None:
    common.run(app)
