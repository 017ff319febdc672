"""Commands that write a file to start from."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli.common import (
    Replace,
    RulesName,
    tell,
)

app = typer.Typer()


@app.command()
def rule(
    rules: RulesName,
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file to write.")] = Path("my-rule.yaml"),
    replace: Replace = False,
) -> None:
    """Write a commented house rule to start from."""
    from tipoff.ruleset.layers import playable, select
    from tipoff_tools import saving, starters

    file = file if file.suffix.lower() in (".yaml", ".yml") else Path(f"{file}.yaml")
    game = playable(rules)
    text = starters.house_rule(game, select(game).folder.id if game == rules else rules.partition("+")[0], str(file))
    saving.save(file.parent, {file.name: text}, replace)
    tell(f"Wrote {file}. Open it in any text editor.")
