"""Prints a definition as it stands after all overlays, and finds names from a word."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from tipoff.api.definitions import CARD_OF, FOR_LINT, SECTIONS, SINGLES, Definition, Inspector, Line, outline
from tipoff.api.files import portable_name
from tipoff.api.rules import load_rules, playable
from tipoff.errors import Place, TipoffError, did_you_mean
from tipoff.model.nodes import Mapping, Scalar
from tipoff_tools.render.table import Report, Table

_HEADINGS = {kind: section for section, kind in SECTIONS.items()}
_NOT_SHOWN = ("source", *FOR_LINT, "called")
MOST_MATCHES = 60


def _where(place: Place) -> str:
    return f"{portable_name(place.file)}:{place.line}"


def look_up(rules: str, word: str) -> dict[str, Any]:
    loaded = load_rules(playable(rules))
    selection, inspector = loaded.selection, Inspector(loaded)
    definitions = [each for each in inspector.book.definitions if each.kind != "need"]
    exact = [each for each in definitions if word in (each.name, each.full_name)]
    if word in CARD_OF.values():
        # No one file defines a card, so it stands where its first field does.
        place = next((each.place for each in definitions if each.owner == word), selection.folder.manifest.place)
        exact.append(Definition("layout", Scalar(word, place), Mapping((), place), 0))
    of_that_kind = [each for each in definitions if word in (each.kind, _HEADINGS.get(each.kind))]
    matches = [] if exact else of_that_kind or sorted(mentioning(definitions, word), key=inspector.book.is_inside)
    if not exact and not matches:
        mend = did_you_mean(word, (each.name for each in definitions), "Try a word from the rule book.")
        raise TipoffError(f"Nothing in {rules} is called `{word}`, or mentions it.{mend}")
    files = {each.place.file for each in (*exact, *matches)}
    options = (name for name in selection.options_on if str(selection.options[name]) in files)
    return {
        "definitions": [_in_full(each, inspector) for each in exact],
        "matches": [_in_brief(each, inspector) for each in matches],
        "options": [name for name in options if _holds(name, _stems(word))],
    }


def mentioning(definitions: list[Definition], word: str) -> list[Definition]:
    """Those with all the words in their names, as typed first; then in their remarks or file names; then anywhere."""
    words, stems = _words(word), _stems(word)
    if not stems:
        return []
    by_name, by_remarks, by_lines = [], [], []
    for each in definitions:
        remarks = f"{each.name} {each.body.text('about')} {each.source} {Path(each.place.file).name}"
        if _holds(each.name, stems):
            by_name.append(each)
        elif _holds(remarks, stems):
            by_remarks.append(each)
        elif _holds(remarks + " ".join(line.text for line in outline(each)), stems):
            by_lines.append(each)
    by_name.sort(key=lambda each: not _holds(each.name, words))
    return by_name + by_remarks + by_lines


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _stems(text: str) -> list[str]:
    return [re.sub(r"(?<=\w{4})(ing|ed|s)$", "", each) for each in _words(text)]


def _holds(text: str, stems: list[str]) -> bool:
    return all(stem in text.casefold() for stem in stems)


def _in_brief(definition: Definition, inspector: Inspector) -> dict[str, Any]:
    return {
        "kind": definition.kind,
        "name": definition.full_name,
        "about": definition.body.text("about"),
        "file": portable_name(definition.place.file),
        "line": definition.place.line,
        **({"inside": True} if inspector.book.is_inside(definition) else {}),
    }


def _in_full(definition: Definition, inspector: Inspector) -> dict[str, Any]:
    book, lines = inspector.book, outline(definition, *_NOT_SHOWN)
    if definition.kind == "chart":
        head = next(at for at, line in enumerate(lines) if line.text == "rows:") + 1
        lines[head:] = _in_roll_order(lines[head:])
    member_kinds = ("field", "check") if definition.space == "type" else ()
    for kind in member_kinds:
        members = [each for each in book.of_kind(kind) if each.owner == definition.name]
        lines += [Line(f"{kind}s:", each.place, None) for each in members[:1]]
        for member in members:
            lines.append(Line(f"  {member.name}:", member.place, None))
            if scale := inspector.scale(member):
                lines.append(Line(f"    # Scale: {scale}.", member.place, None))
            lines += [replace(line, text=f"    {line.text}") for line in outline(member, *_NOT_SHOWN)]
    attached, inside_parts = inspector.acting_on(definition), inspector.inside_parts(definition)
    users = [each.full_name for each in inspector.named_by(definition) if each not in (definition, *attached)]
    return {
        **_in_brief(definition, inspector),
        **({"inside_parts": inside_parts} if inside_parts else {}),
        **({"scale": scale} if (scale := inspector.scale(definition)) else {}),
        "source": definition.source,
        "lines": [{"text": line.text, "from": _where(line.place)} for line in lines],
        "attached": [_in_brief(each, inspector) for each in attached],
        "ends": inspector.plays_ended(definition),
        "named_by": list(dict.fromkeys(users)),
    }


def _in_roll_order(lines: list[Line]) -> list[Line]:
    """A house rule's rows come last in the chart, and belong among the others."""
    rows: list[list[Line]] = []
    for line in lines:
        if not line.text.startswith("   "):
            rows.append([])
        rows[-1].append(line)
    numbers = [re.match(r'  "?(-?\d+)', row[0].text) for row in rows]
    order = [int(number[1]) if number else 10**9 for number in numbers]
    return [line for _, row in sorted(zip(order, rows, strict=True), key=lambda pair: pair[0]) for line in row]


def describe(found: dict[str, Any]) -> Report:
    if matches := found["matches"]:
        rows = [[each["name"], _kind(each), f"{each['file']}:{each['line']}"] for each in matches[:MOST_MATCHES]]
        more = f"and {len(matches) - MOST_MATCHES} more." if len(matches) > MOST_MATCHES else ""
        table = Table("", ["Name", "Kind", "Place"], rows, 3, note=more, is_list=True)
        switches = (f"`{name}` is an option, and `+no-{name}` plays without it." for name in found["options"])
        return [table, " ".join(["Give one of these names to see it whole.", *switches])]
    return [_describe_one(each) for each in found["definitions"]]


def _kind(shown: dict[str, Any]) -> str:
    return f"{shown['kind']}, inside" if "inside" in shown else str(shown["kind"])


def _describe_one(shown: dict[str, Any]) -> str:
    """Valid YAML, with a comment wherever the lines begin to come from another file."""
    source, is_single = f"# {shown['source'] or 'no source given'}", shown["kind"] in SINGLES
    lines = [source if is_single else f"{_HEADINGS.get(shown['kind'], shown['kind'] + 's')}:  {source}"]
    file, indent = "", "" if is_single else "  "
    for line in [{"text": "", "from": f"{shown['file']}:{shown['line']}"}, *shown["lines"]]:
        text = f"{indent}  {line['text']}" if line["text"] else f"{indent}{shown['name']}:"
        lines.append(text if line["from"].rpartition(":")[0] == file else f"{text:<60}  # {line['from']}")
        file = line["from"].rpartition(":")[0]
    if "scale" in shown:
        lines.append(f"# Scale: {shown['scale']}.")
    lines += [
        f"# The {each['kind']} {each['name']} acts on it: {each['file']}:{each['line']}" for each in shown["attached"]
    ]
    if shown["ends"]:
        lines.append(f"# It can end the {' or the '.join(shown['ends'])}, and then no step after it runs.")
    if "inside" in shown:
        lines.append("# This is an inside name, which a later release may change.")
    if parts := ", ".join(f"`{part}`" for part in shown.get("inside_parts", ())):
        lines.append(f"# The names under {parts} are inside ones, which a later release may change.")
    return "\n".join([*lines, *([f"# Named by: {', '.join(shown['named_by'])}"] if shown["named_by"] else [])])
