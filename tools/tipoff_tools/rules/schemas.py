"""JSON Schemas for an editor: those of every kind of file, and one for each game's team files."""

import json
from typing import Any

from tipoff.api.definitions import Inspector
from tipoff.api.files import bundled_root
from tipoff.api.language import how_to_write, type_pattern
from tipoff.api.rules import Rules, bundled_games, load_rules
from tipoff.model.types import (
    FLAG,
    NUMBER,
    RANGE,
    TEXT,
    UNSET,
    ColumnOf,
    Field,
    Labels,
    ListOf,
    Maybe,
    Record,
    Type,
    in_words,
    present,
)

Schema = dict[str, Any]


def all_files(rule_sets: list[str] | None) -> dict[str, str]:
    files = {path.name: path.read_text("utf-8") for path in sorted((bundled_root() / "schemas").glob("*.json"))}
    for name in rule_sets or [game.id for game in bundled_games()]:
        rules = load_rules(name)
        schema = team_schema(rules, json.loads(files["team.schema.json"]))
        files[f"{rules.folder.id}-team.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return files


def team_schema(rules: Rules, general: Schema) -> Schema:
    inspector, game = Inspector(rules), rules.folder
    player, team = _of_layout(inspector.player_card), _of_layout(inspector.team_card)
    borrowed = {"description": "A card from another team, as SET/TEAM/NAME.", "type": "string"}
    stand_in = {**player, "required": [key for key in player["required"] if key != "name"]}
    listed = {**player, "properties": {**player["properties"], "card": borrowed}}
    listed |= {"if": {"not": {"required": ["card"]}}, "then": {"required": listed.pop("required")}}
    properties = {**team["properties"], **general["properties"]}
    properties["players"] = {**properties["players"], "items": listed}
    properties["stand_in"] = {**stand_in, **properties["stand_in"]}
    return {
        **general,
        **team,
        "title": f"A team for {game.title}",
        "description": "One team's cards.",
        "required": list(dict.fromkeys([*general["required"], *team["required"]])),
        "properties": properties,
    }


def _of_layout(record: Record) -> Schema:
    fields = record.written_fields
    return {
        "description": record.about or f"The fields of a {record}.",
        "type": "object",
        "properties": {field.printed: _of_field(field) for field in fields},
        "required": [field.printed for field in fields if field.default is UNSET and not field.has_formula],
        "additionalProperties": False,
    }


def _of_field(field: Field) -> Schema:
    schema = _of_type(field.type)
    if field.limits and present(field.type) is NUMBER:
        schema |= {"minimum": field.limits[0], "maximum": field.limits[1]}
    return {**schema, "description": f"{field.about} {schema['description']}".strip()}


def _of_type(kind: Type) -> Schema:
    inner = present(kind)
    if isinstance(inner, Record) and not inner.forms:
        return _of_layout(inner)
    if isinstance(inner, ColumnOf):
        rows = {"propertyNames": _line(RANGE, False), "additionalProperties": _of_type(inner.item)}
        return {"description": "One row a line: the rolls, then the result.", "type": "object", **rows}
    if isinstance(inner, ListOf):
        return {"description": f"{in_words(inner).capitalize()}.", "type": ["array", "string", "number"]}
    if isinstance(inner, Labels):
        choices = [*inner.printed.values(), *(["none"] if isinstance(kind, Maybe) else [])]
        numbers = [int(choice) for choice in choices if choice.lstrip("+-").isdecimal()]
        return {"description": f"One of: {', '.join(choices)}.", "enum": [*choices, *numbers]}
    if inner is FLAG:
        return {"description": "yes or no.", "enum": ["yes", "no", True, False]}
    if inner is TEXT:
        return {"description": "Text.", "type": ["string", "number"]}
    return _line(inner, isinstance(kind, Maybe))


def _line(kind: Type, may_be_none: bool) -> Schema:
    """An editor reads `4` as a number and `4 (2)` as text, so both must pass."""
    advice = (
        how_to_write(kind) if isinstance(kind, Record) else "A number." if kind is NUMBER else "A range, like 2-6, 12."
    )
    # Editors use JavaScript's patterns, which lack Python's `*+`.
    pattern = type_pattern(kind).replace(r"\s*+", r"\s*") + ("|none" if may_be_none else "")
    return {
        "description": advice,
        "type": ["string", "number"],
        "pattern": f"^(?:{pattern})$",
        "patternErrorMessage": advice,
    }
