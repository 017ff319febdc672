"""Prints a definition as it stands after all overlays, and finds names from a word."""

import re
from bisect import bisect
from dataclasses import replace
from typing import Any

from tipoff.api.definitions import CARD_OF, SECTIONS, SINGLES, Checker, Definition, Routine, callees_first, escapes
from tipoff.api.files import portable_name
from tipoff.api.outline import Line, outline
from tipoff.api.rules import Rules, playable, select
from tipoff.errors import Place, TipoffError, did_you_mean
from tipoff.model.nodes import Mapping, Scalar
from tipoff_tools.render.table import Report, Table

_HEADINGS = {kind: section for section, kind in SECTIONS.items()}
_ATTACHING = ("changes", "on", "before", "after")
MOST_MATCHES = 60


def _where(place: Place) -> str:
    return f"{portable_name(place.file)}:{place.line}"


def look_up(rules: str, word: str) -> dict[str, Any]:
    selection = select(playable(rules))
    checker = Rules(selection).checked.checker
    definitions = [each for each in checker.book.definitions if each.kind != "need"]
    exact = [each for each in definitions if word in (each.name, full_name(each))]
    if word in CARD_OF.values():
        # No one file defines a card, so it stands where its first field does.
        place = next((each.place for each in definitions if each.owner == word), selection.folder.manifest.place)
        exact.append(Definition("layout", Scalar(word, place), Mapping((), place), 0))
    of_that_kind = [each for each in definitions if word in (each.kind, _HEADINGS.get(each.kind))]
    matches = [] if exact else of_that_kind or _matches(definitions, word)
    if not exact and not matches:
        mend = did_you_mean(word, (each.name for each in definitions), "Try a word from the rule book.")
        raise TipoffError(f"Nothing in {rules} is called `{word}`, or mentions it.{mend}")
    return {"definitions": [_in_full(each, checker) for each in exact], "matches": list(map(_in_brief, matches))}


def full_name(definition: Definition) -> str:
    return f"{definition.owner}.{definition.name}" if definition.owner else definition.name


def _matches(definitions: list[Definition], word: str) -> list[Definition]:
    """Those with all the words in their names, then in their remarks or file names, then anywhere."""
    stems = [re.sub(r"(?<=\w{4})(ing|ed|s)$", "", each) for each in re.findall(r"[^\W_]+", word.casefold())]

    def closeness(each: Definition) -> int:
        remarks = f"{each.name} {each.body.text('about')} {each.source} {each.place.file.rpartition('/')[2]}"
        texts = (each.name, remarks, remarks + " ".join(line.text for line in outline(each)))
        return next(
            (at for at, text in enumerate(texts) if stems and all(stem in text.casefold() for stem in stems)), 3
        )

    ranked = sorted(((closeness(each), at) for at, each in enumerate(definitions)))
    return [definitions[at] for rank, at in ranked if rank < 3]


def _in_brief(definition: Definition) -> dict[str, Any]:
    place = definition.place
    where = {"file": portable_name(place.file), "line": place.line}
    return {"kind": definition.kind, "name": full_name(definition), "about": definition.body.text("about"), **where}


def _in_full(definition: Definition, checker: Checker) -> dict[str, Any]:
    book, lines = checker.book, outline(definition, "source")
    if definition.kind == "chart":
        head = next(at for at, line in enumerate(lines) if line.text == "rows:") + 1
        lines[head:] = _in_roll_order(lines[head:])
    for kind in ("field", "check") if definition.space == "type" else ():
        members = [each for each in book.of_kind(kind) if each.owner == definition.name]
        lines += [Line(f"{kind}s:", each.place, None) for each in members[:1]]
        for member in members:
            lines.append(Line(f"  {member.name}:", member.place, None))
            lines += [replace(line, text=f"    {line.text}") for line in outline(member, "source")]
    starts = sorted((line.place, at) for at, each in enumerate(book.definitions) for line in outline(each))
    above = (starts[bisect(starts, (place, len(book.definitions))) - 1] for place in sorted(checker.used[definition]))
    naming = list(dict.fromkeys(book.definitions[at] for _, at in above))
    attached = [
        each
        for each in naming
        if any(definition.name in name.text.split(".") for key in _ATTACHING for name in each.body.scalars(key))
    ]
    users = [each for each in naming if each is not definition and each not in attached]
    return {
        **_in_brief(definition),
        "source": definition.source,
        "lines": [{"text": line.text, "from": _where(line.place)} for line in lines],
        "attached": list(map(_in_brief, attached)),
        "ends": _plays_ended(definition, checker),
        "named_by": list(dict.fromkeys(map(full_name, users))),
    }


def _plays_ended(definition: Definition, checker: Checker) -> list[str]:
    """Those round it that it may end, so that no step after it runs."""
    if definition.kind != "play":
        return []
    play = checker.meaning(definition, Routine)
    return [ending.name for ending in escapes(callees_first([play]))[play]]


def _in_roll_order(lines: list[Line]) -> list[Line]:
    """A house rule's rows come last in the chart, and belong among the others."""
    rows: list[list[Line]] = []
    for line in lines:
        rows += [[]] if not line.text.startswith("   ") else []
        rows[-1].append(line)
    numbers = [re.match(r'  "?(-?\d+)', row[0].text) for row in rows]
    order = [int(number[1]) if number else 10**9 for number in numbers]
    return [line for _, row in sorted(zip(order, rows, strict=True), key=lambda pair: pair[0]) for line in row]


def describe(found: dict[str, Any]) -> Report:
    if matches := found["matches"]:
        rows = [[each["name"], each["kind"], f"{each['file']}:{each['line']}"] for each in matches[:MOST_MATCHES]]
        more = f"and {len(matches) - MOST_MATCHES} more." if len(matches) > MOST_MATCHES else ""
        table = Table("", ["Name", "Kind", "Place"], rows, 3, note=more, is_list=True)
        return [table, "Give one of these names to see it whole."]
    return [_describe_one(each) for each in found["definitions"]]


def _describe_one(shown: dict[str, Any]) -> str:
    """Valid YAML, with a comment wherever the lines begin to come from another file."""
    source, is_single = f"# {shown['source'] or 'no source given'}", shown["kind"] in SINGLES
    lines = [source if is_single else f"{_HEADINGS.get(shown['kind'], shown['kind'] + 's')}:  {source}"]
    file, indent = "", "" if is_single else "  "
    for line in [{"text": "", "from": f"{shown['file']}:{shown['line']}"}, *shown["lines"]]:
        text = f"{indent}  {line['text']}" if line["text"] else f"{indent}{shown['name']}:"
        lines.append(text if line["from"].rpartition(":")[0] == file else f"{text:<60}  # {line['from']}")
        file = line["from"].rpartition(":")[0]
    lines += [
        f"# The {each['kind']} {each['name']} acts on it: {each['file']}:{each['line']}" for each in shown["attached"]
    ]
    if shown["ends"]:
        lines.append(f"# It can end the {' or the '.join(shown['ends'])}, and then no step after it runs.")
    return "\n".join([*lines, *([f"# Named by: {', '.join(shown['named_by'])}"] if shown["named_by"] else [])])
