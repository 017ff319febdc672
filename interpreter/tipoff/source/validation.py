"""Checks nodes against the JSON Schemas, and words each failure for a person."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from tipoff.errors import FileError, Finding, finding_at, mistake, nearest
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence
from tipoff.source.bundled import bundled_root
from tipoff.source.cache import cached

FORMAT = 1
TRUE_OR_FALSE = {"yes": "true", "no": "false"}
_OTHER_WORDS = {"setting": "set", "settings": "set", "ratings": "modifiers", "if": "when", "then": "do"}
"""The rule book and the workshop use these words, so people type them as keys."""
_SHAPES = {
    "object": "indented `key: value` lines",
    "array": "a list",
    "string": "one line of text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
}


def validate_file(root: Mapping, schema: str) -> None:
    written = root.text("format")
    if written.isdecimal() and int(written[:9]) > FORMAT:
        message = f"This file has format {written}, and this Tipoff reads up to {FORMAT}. Upgrade Tipoff."
        raise mistake(root["format"].place, "newer-format", message)
    validate(root, f"{schema}.schema.json")


def validate(node: Node, reference: str) -> None:
    if findings := _findings(node, reference):
        raise FileError(findings)


def schema_at(name: str, steps: Iterable[str | int]) -> dict[str, Any]:
    """The part of a file's schema that keys and list positions lead to. It is empty where the schema says nothing."""

    def followed(schema: Any, resolver: Any) -> tuple[dict[str, Any], Any]:
        if not isinstance(schema, dict) or "$ref" not in schema:
            return schema if isinstance(schema, dict) else {}, resolver
        found = resolver.lookup(schema["$ref"])
        return followed(found.contents | {key: part for key, part in schema.items() if key != "$ref"}, found.resolver)

    schema, resolver = followed({"$ref": f"{name}.schema.json"}, _registry().resolver())
    for step in steps:
        other = schema.get("items" if isinstance(step, int) else "additionalProperties")
        schema, resolver = followed(schema.get("properties", {}).get(step, other), resolver)
    return schema


@lru_cache(maxsize=512)
def _findings(node: Node, reference: str) -> tuple[Finding, ...]:
    def find() -> tuple[Finding, ...]:
        errors = _validator(reference).iter_errors(_plain(node))
        return tuple(finding for error in errors for finding in _describe(error, node))

    return cached(f"{node.digest} {reference}", find) if isinstance(node, Mapping) and node.digest else find()


@cache
def _registry() -> Any:
    from referencing import Registry, Resource

    paths = (bundled_root() / "schemas").glob("*.schema.json")
    resources = ((path.name, Resource.from_contents(json.loads(path.read_bytes()))) for path in paths)
    return Registry().with_resources(resources).crawl()


@cache
def _validator(reference: str) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator({"$ref": reference}, registry=_registry())


def _plain(node: Node) -> object:
    if isinstance(node, Mapping):
        return {key.text: _plain(value) for key, value in node}
    if isinstance(node, Sequence):
        return [_plain(item) for item in node.items]
    if node.is_blank:
        return None
    if re.fullmatch(r"-?[0-9]{1,15}", node.text):
        return int(node.text)
    return {"true": True, "false": False}.get(node.text.lower(), node.text)


def _describe(error: Any, root: Node) -> Iterator[Finding]:
    node = root
    name = "This"
    holder = Scalar("", root.place)
    for step in error.absolute_path:
        if isinstance(node, Mapping):
            name = f"`{step}`"
            holder = node.key(step)
            node = node[step]
        elif isinstance(node, Sequence):
            node = node.items[step]
            holder = Scalar(holder.text, node.place)
    known = list(error.schema.get("properties", ()))
    unknown = [key for key, _ in node if key.text not in known] if isinstance(node, Mapping) else []
    if error.validator == "additionalProperties":
        # A definition's keys are all worth naming, even where there are too many for a list of names.
        choices = f"Choose from {', '.join(known)}." if known else ""
        for key in unknown:
            problem = f"`{key.text}` does not belong here."
            if (meant := _OTHER_WORDS.get(key.text.lower())) in known:
                yield from key.mistake("unknown-key", f"{problem} Write `{meant}`.", meant).findings
            else:
                yield from key.unknown("unknown-key", problem, known, choices).findings
    elif error.validator == "required":
        closed = error.schema.get("additionalProperties") is False
        misspelt = [_OTHER_WORDS.get(key.text.lower()) or nearest(key.text, known) for key in unknown if closed]
        for missing in error.validator_value:
            if missing not in error.instance and missing not in misspelt:
                about = error.schema["properties"][missing]["description"]
                yield Finding(holder.place, "missing-key", f"{name} needs `{missing}:`. {about}", subject=missing)
    elif error.validator == "type":
        message = _wrong_shape(name, node, error.validator_value)
        meant = None
        if isinstance(node, Scalar) and "boolean" in error.validator_value:
            meant = TRUE_OR_FALSE.get(node.text.lower())
        if isinstance(node, Scalar) and node.is_blank and "string" in error.validator_value:
            message = f"{name} has nothing after it. {error.schema.get('description', '')}".strip()
        yield Finding(node.place, "wrong-shape", message, subject=holder.text, replacement=meant)
    elif "propertyNames" in error.absolute_schema_path and isinstance(node, Mapping):
        message = f"`{error.instance}` cannot be a name. Use letters, digits and `_`, with no spaces."
        joined = re.sub(r"[ -]+", "_", str(error.instance))
        yield finding_at(node.key(error.instance), "bad-name", message, joined if joined.isidentifier() else None)
    elif error.validator == "enum" and isinstance(node, Scalar):
        message = f"{name} cannot be `{error.instance}`."
        yield from node.unknown("bad-value", message, map(str, error.validator_value)).findings
    elif error.validator == "maxItems" and isinstance(node, Sequence):
        most = error.validator_value
        message = f"{name} lists {len(node.items)}, and there can be at most {most} {holder.text}. Remove some."
        yield Finding(node.items[most].place, "bad-value", message, subject=holder.text)
    else:
        about = error.schema.get("description", "")
        message = f"{name} cannot be `{error.instance}`. {about}".strip()
        yield Finding(node.place, "bad-value", message, subject=holder.text)


def _wrong_shape(name: str, node: Node, wanted: str | list[str]) -> str:
    shapes = [wanted] if isinstance(wanted, str) else wanted
    named = shapes if shapes == ["object", "integer"] else shapes[:1]
    needs = f"{name} needs {' or '.join(_SHAPES[shape] for shape in named)}"
    if isinstance(node, Scalar):
        return f"{needs}, but is empty." if node.is_blank else f"{needs}, not `{node.text}`."
    return f"{needs}. If this is text, put it in quotes." if "string" in shapes else f"{needs}."
