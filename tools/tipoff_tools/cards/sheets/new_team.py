"""Writes a commented team file to type over."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tipoff.api.language import quoted
from tipoff.api.rules import bundled_folders, split_name
from tipoff.errors import FileError, Hint
from tipoff.model.types import NUMBER, TEXT, Field, ListOf, Record, present
from tipoff_tools.cards.sheets.columns import Cells, columns_of, is_needed, is_one_line
from tipoff_tools.cards.sheets.layouts import PLAYER, TEAM, GameCards
from tipoff_tools.cards.sheets.notes import help_for, usual_text
from tipoff_tools.cards.sheets.samples import Sample, sample_team, sample_text
from tipoff_tools.cards.sheets.yaml_cells import CardWriter, scalar
from tipoff_tools.rules.new.rendering import render
from tipoff_tools.rules.new.rules import Starter

RESERVES = 3
WIDTH = 100


def team_file(rules: str, file: Path) -> Starter:
    game = GameCards(rules)
    sample = sample_team(game)
    own = [part for part in split_name(rules) if Path(part).exists() and part not in bundled_folders()]
    opening = render("team.yaml", paths=[*own, file], file=file, rules=rules, id=game.folder.id)
    # A short roster is less to type over, if the rule set's checks allow one.
    for size in (sample.layouts.slots + RESERVES, len(sample.players)):
        text = opening + "\n".join(_lines(sample, size)).rstrip() + "\n"
        with suppress(FileError):
            sample.layouts.check(text, file)
            return Starter({file.name: text}, Hint("play", rules=rules, away=file, home=file))
    # Made-up ratings cannot foresee every check, so lint must say what is left to mend.
    return Starter({file.name: text}, Hint("lint", paths=[*own, file]))


def _lines(sample: Sample, most_players: int) -> Iterator[str]:
    layouts = sample.layouts
    if options := layouts.rules.selection.changed_options:
        yield f"options: [{', '.join(options)}]"
    yield from _card(sample.team, layouts.team, TEAM, explain=True)
    if sample.players:
        yield from ("", "# To borrow a card in place of typing one, write `- card: SET/TEAM/NAME`.", "players:")
    for number, player in enumerate(sample.players[:most_players]):
        first, *rest = _card(player, layouts.player, PLAYER, explain=number == 0)
        yield from (f"  - {first}", *(f"    {line}" for line in rest), "")
    if sample.stand_in:
        yield from ("# Optional: a card for the team as a whole.", "stand_in:")
        yield from (f"  {line}" for line in _card(sample.stand_in, layouts.player[1:], PLAYER, explain=False))


def _is_about_the_original(field: Field) -> bool:
    """Such as games played, which would be left standing, and be wrong, once the ratings are typed over."""
    kind = present(field.type)
    is_history = kind in (NUMBER, TEXT) or (isinstance(kind, ListOf) and isinstance(kind.item, Record))
    return field.quiet and not (is_needed(field) or field.is_expected) and is_history


def _card(cells: Cells, fields: Sequence[Field], owner: str, explain: bool) -> Iterator[str]:
    inner = {column.route: column.field for column in columns_of(owner, fields, lambda _: (1,))}
    for field in fields:
        lines = CardWriter(cells).card([field], (owner,))
        if lines and not _is_about_the_original(field):
            for line in lines:
                margin = " " * (len(line.text) - len(line.text.lstrip()))
                described = inner.get(line.route if len(line.route) < 4 else line.value_route)
                if explain and described:
                    yield from _remark(described, margin)
                yield line.text
        elif explain and not (field.worked_out or field.is_inherited) and is_one_line(field.type):
            yield from _remark(field, "")
            example = cells.get((owner, field.printed)) or usual_text(field) or sample_text(field)
            yield f"# {quoted(field.printed)}: {scalar(example)}"


def _remark(field: Field, margin: str) -> Iterator[str]:
    """No line breaks inside an example."""
    text = re.sub(r"`[^`]*`", lambda example: example[0].replace(" ", "\0"), " ".join(help_for(field)))
    for line in textwrap.wrap(text, WIDTH, break_long_words=False, break_on_hyphens=False):
        yield f"{margin}# {line}".replace("\0", " ")
