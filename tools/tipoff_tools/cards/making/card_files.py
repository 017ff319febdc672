"""Writes a card set, in the notation that the cards are printed in."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from tipoff.api.cards import SET_FILE
from tipoff.api.files import FORMAT, YAML_ENDINGS
from tipoff.api.language import quoted
from tipoff.api.rules import Rules
from tipoff.api.simulation import Machine
from tipoff.errors import Place
from tipoff.model import nodes
from tipoff.model.notation import print_value
from tipoff.model.teams import Team
from tipoff.model.types import UNSET, ColumnOf, ListOf, Record, Type, present

Written = str | list["Written"] | dict[str, "Written"]
SET_YAML = f"{SET_FILE}.yaml"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def team_stem(team_id: str) -> str:
    """A file's name, without its ending, that every system allows. Windows allows no `CON.yaml`."""
    stem = re.sub(r"\W+", "-", team_id)[:40].strip("-") or "team"
    return f"{stem}-team" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def file_names(ids: list[str]) -> list[str]:
    return [f"{each}{ending}" for each in (SET_FILE, *map(team_stem, ids)) for ending in YAML_ENDINGS]


def set_files(teams: list[Team], rules: Rules, season: str, credit: str, notes: Sequence[str]) -> dict[str, str]:
    """The text of each file. Any program can read cards, and a narrated one is the quickest to make."""
    machine = Machine(rules.program("narrated"))
    has_stand_in = any(recipe.makes == "stand_in" for recipe in machine.program.recipes)
    about = set_text(rules, season, credit) + "".join(f"# {_printable(each)}\n" for each in notes)
    files = {f"{team_stem(team.id)}.yaml": team_text(team, rules, machine, has_stand_in=has_stand_in) for team in teams}
    return {SET_YAML: about, **files}


def team_text(team: Team, rules: Rules, machine: Machine, *, has_stand_in: bool, options: Sequence[str] = ()) -> str:
    """It is read back, so that a faulty recipe is caught before anything is saved."""
    entries: dict[str, Written] = {"format": str(FORMAT), "for": rules.folder.id}
    if options:
        entries["options"] = [*options]
    entries |= _team_entries(team, machine, has_stand_in)
    rules.team(nodes.as_mapping(_node(entries, Place(f"the new card file of {team.id}"))), machine)
    return "\n".join(_lines(entries)) + "\n"


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def set_text(rules: Rules, title: str, credit: str, options: Sequence[str] | None = None) -> str:
    """Of the set's own file. The options are those of the rules, unless they are given."""
    if options is None:
        options = rules.selection.changed_options
    lines = [f"format: {FORMAT}", f"for: {rules.folder.id}"]
    lines += [f"{key}: {quoted(text)}" for key, text in (("title", title), ("credit", credit)) if text]
    if options:
        lines.append(f"options: [{', '.join(options)}]")
    return "\n".join(lines) + "\n"


def _team_entries(team: Team, machine: Machine, has_stand_in: bool) -> dict[str, Written]:
    layout = machine.program.player_card
    entries = _record_entries(team.card.values, machine.program.team_card)
    if has_stand_in:
        _, *nameless = _record_entries(team.stand_in.values, layout).items()
        entries["stand_in"] = dict(nameless)
    if team.players:
        cards = (_record_entries(player.values, layout) for player in team.players)
        inherited = {field.printed: entries.get(field.printed) for field in layout.fields if field.is_inherited}
        entries["players"] = [{key: line for key, line in card.items() if line != inherited.get(key)} for card in cards]
    return entries


def _record_entries(values: tuple[Any, ...], record: Record) -> dict[str, Written]:
    """What a card may leave out is left out, unless lint would miss it."""
    entries = {}
    for field, value in zip(record.fields, values, strict=True):
        is_usual = field.default is not UNSET and value == field.default and not isinstance(value, int | float)
        if not field.worked_out and (field.is_expected or not is_usual):
            entries[field.printed] = _written(value, field.type, field.digits)
    return entries


def _written(value: Any, kind: Type, digits: int) -> Written:
    kind = present(kind)
    if value is not None and isinstance(kind, Record) and not kind.forms:
        return _record_entries(value, kind)
    if value is not None and isinstance(kind, ColumnOf):
        rows = sorted(((rolls, row) for rolls, row in value.rows if rolls), key=lambda row: min(row[0]))
        return {rolls.printed(digits): _written(row, kind.item, 1) for rolls, row in rows}
    if value and isinstance(kind, ListOf) and any(re.search("[,/]", print_value(each, kind.item)) for each in value):
        # On one line, a comma or a slash within an item would part it in two.
        return [print_value(item, kind.item) for item in value]
    return print_value(value, kind, digits)


def _lines(written: Written) -> Iterator[str]:
    if isinstance(written, str):
        yield quoted(written)
    elif isinstance(written, list):
        for first, *rest in map(_lines, written):
            yield from (f"- {first}", *(f"  {line}" for line in rest))
    else:
        for key, inner in written.items():
            if isinstance(inner, str):
                yield f"{quoted(key)}: {quoted(inner)}"
            else:
                yield from (f"{quoted(key)}:", *(f"  {line}" for line in _lines(inner)))


def _node(written: Written, place: Place) -> nodes.Node:
    """As its lines would be read, without the seconds that parsing a whole set takes."""
    if isinstance(written, str):
        return nodes.Scalar(written, place, "" if written else quoted(written))
    if isinstance(written, list):
        return nodes.Sequence(tuple(_node(each, place) for each in written), place)
    return nodes.Mapping(tuple((nodes.Scalar(key, place), _node(each, place)) for key, each in written.items()), place)
