"""Writes a card set, in the notation that the cards are printed in."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tipoff.api.cards import SET_FILE
from tipoff.api.files import FORMAT, YAML_ENDINGS
from tipoff.api.language import quoted
from tipoff.api.rules import Rules
from tipoff.api.simulation import Machine
from tipoff.model.notation import print_value
from tipoff.model.teams import Team
from tipoff.model.types import UNSET, ColumnOf, ListOf, Record, Type, present

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def team_stem(team_id: str) -> str:
    """A file's name, without its ending, that every system allows. Windows allows no `CON.yaml`."""
    stem = re.sub(r"\W+", "-", team_id)[:40].strip("-") or "team"
    return f"{stem}-team" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def file_names(ids: list[str]) -> list[str]:
    return [f"{each}{ending}" for each in (SET_FILE, *map(team_stem, ids)) for ending in YAML_ENDINGS]


def set_files(teams: list[Team], rules: Rules, season: str, credit: str, notes: Sequence[str]) -> dict[str, str]:
    """The text of each file. Each is read back, so that a faulty recipe is caught before anything is saved."""
    machine, game = Machine(rules.program("fast")), rules.selection.folder
    opening = [f"format: {FORMAT}", f"for: {game.id}"]
    files = {f"{SET_FILE}.yaml": [*set_lines(rules, season, credit), *(f"# {_printable(each)}" for each in notes)]}
    files |= {f"{team_stem(team.id)}.yaml": [*opening, *_team_lines(team, machine)] for team in teams}
    texts = {name: "\n".join(lines) + "\n" for name, lines in files.items()}
    for team in teams:
        rules.team_in_text(texts[f"{team_stem(team.id)}.yaml"], Path(f"the new card file of {team.id}"), machine)
    return texts


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def set_lines(rules: Rules, title: str, credit: str) -> Iterator[str]:
    yield from (f"format: {FORMAT}", f"for: {rules.selection.folder.id}")
    yield from (f"{key}: {quoted(text)}" for key, text in (("title", title), ("credit", credit)) if text)
    if options := rules.selection.changed_options:
        yield f"options: [{', '.join(options)}]"


def _team_lines(team: Team, machine: Machine) -> Iterator[str]:
    yield from record_lines(team.card.values, machine.program.team_card)
    if any(recipe.makes == "stand_in" for recipe in machine.program.recipes):
        _, *lines = record_lines(team.stand_in.values, machine.program.player_card)
        yield from ("stand_in:", *(f"  {line}" for line in lines))
    if team.players:
        yield "players:"
    for player in team.players:
        first, *rest = record_lines(player.values, machine.program.player_card)
        yield from (f"  - {first}", *(f"    {line}" for line in rest))


def record_lines(values: tuple[Any, ...], record: Record) -> Iterator[str]:
    """What a card may leave out is left out."""
    for field, value in zip(record.fields, values, strict=True):
        is_usual = field.default is not UNSET and value == field.default and not isinstance(value, int | float)
        if not field.worked_out and not is_usual:
            yield from _entry_lines(field.printed, value, field.type, field.digits)


def _entry_lines(key: str, value: Any, kind: Type, digits: int) -> Iterator[str]:
    kind = present(kind)
    if value is not None and isinstance(kind, Record) and not kind.forms:
        inner = list(record_lines(value, kind))
    elif value is not None and isinstance(kind, ColumnOf):
        rows = sorted(((rolls, row) for rolls, row in value.rows if rolls), key=lambda row: min(row[0]))
        inner = [line for rolls, row in rows for line in _entry_lines(rolls.printed(digits), row, kind.item, 1)]
    elif value and isinstance(kind, ListOf) and any(re.search("[,/]", print_value(each, kind.item)) for each in value):
        # On one line, a comma or a slash within an item would part it in two.
        inner = [f"- {quoted(print_value(item, kind.item))}" for item in value]
    else:
        yield f"{quoted(key)}: {quoted(print_value(value, kind, digits))}"
        return
    yield from (f"{quoted(key)}:", *(f"  {line}" for line in inner))
