"""Commands that write a file or a folder to start from."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli.common import Replace, RulesName, tell

if TYPE_CHECKING:
    from tipoff_tools.rules.new.rules import Starter

app = typer.Typer()

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make. Its name becomes the rule set's id.")]


@app.command()
def rule(
    rules: RulesName,
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file to write.")] = Path("my-rule.yaml"),
    replace: Replace = False,
) -> None:
    """Write a commented house rule to start from."""
    from tipoff_tools.rules.new.rules import house_rule

    _write_file(house_rule, rules, file, replace, "Change it")


@app.command()
def team(
    rules: RulesName,
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file to write.")] = Path("my-team.yaml"),
    replace: Replace = False,
) -> None:
    """Write a commented team to type your own cards over."""
    from tipoff_tools.cards.sheets.new_team import team_file

    _write_file(team_file, rules, file, replace, "Type your cards over it")


@app.command()
def edition(rules: RulesName, folder: Folder, replace: Replace = False) -> None:
    """Write a commented edition of a rule set, which holds only what differs."""
    from tipoff_tools.rules.new import rules as starters

    _save_folder(folder, starters.edition(rules, folder), replace, "Change it in any text editor, and then try:")


@app.command()
def game(
    folder: Folder,
    basketball: Annotated[
        bool, typer.Option("--basketball", help="Write a whole basketball game, with teams and a recipe for cards.")
    ] = False,
    example: Annotated[
        bool, typer.Option("--example", help="Copy the manual's finished game instead. It keeps its own id.")
    ] = False,
    replace: Replace = False,
) -> None:
    """Write a small game that plays at once, to grow into your own."""
    from tipoff_tools.rules.new import rules as starters

    if basketball and example:
        raise TipoffError("--basketball and --example write different games. Choose one.")
    write = starters.basketball_game if basketball else starters.example_game if example else starters.game
    _save_folder(folder, write(folder), replace, "Try:")


def _save_folder(folder: Path, starter: "Starter", replace: bool, advice: str) -> None:
    from tipoff_tools.files import saving
    from tipoff_tools.rules.new.rules import check_unused

    if not replace:
        check_unused(folder)
    saving.save(folder, starter.files, replace)
    tell(*(f"Wrote {folder / name}" for name in starter.files), advice, starter.to_try)


def _write_file(make: Callable[[str, Path], "Starter"], rules: str, file: Path, replace: bool, advice: str) -> None:
    from tipoff.api.files import YAML_ENDINGS
    from tipoff_tools.files import saving

    file = file if file.suffix.lower() in YAML_ENDINGS else Path(f"{file}.yaml")
    starter = make(rules, file)
    saving.save(file.parent, starter.files, replace)
    tell(f"Wrote {file}. {advice} in any text editor, and then try:", starter.to_try)
