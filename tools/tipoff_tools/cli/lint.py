"""The `rules-lint` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.common import show, show_json, tell
from tipoff_tools.cli.hints import with_hints
from tipoff_tools.cli.running import run
from tipoff_tools.render.words import counted

app = common.new_app("")
LintFormat = Literal["text", "json", "github"]


@app.command()
def lint(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders. The default is this folder.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    output: Annotated[LintFormat, typer.Option("--format", help="For people, programs or GitHub.")] = "text",
    explain: Annotated[str | None, typer.Option(metavar="CODE", help="Say what a finding's code means.")] = None,
) -> None:
    """Check rule sets, house rules and cards for mistakes."""
    if explain is not None:
        from tipoff_tools.rules.lint import codes

        show(codes.explain(explain))
        return
    from tipoff.api.workspace import Workspace
    from tipoff_tools.rules.lint import findings

    checked = Workspace().check(paths or [Path()])
    found = [with_hints(finding) for finding in checked.findings]
    errors, warnings = (sum(finding.severity == severity for finding in found) for severity in ("error", "warning"))
    if output == "json":
        show_json({"findings": [findings.as_json(finding) for finding in found]})
    else:
        for finding in found:
            show(findings.for_github(finding) if output == "github" else findings.describe(finding))
        tell(f"Checked {counted(checked.files, 'file')}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    raise typer.Exit(1 if errors or (strict and warnings) else 0)


def main() -> None:
    run(app)
