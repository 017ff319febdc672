"""Rewords the findings about a house rule's layout, for someone who knows what he wants to say but not YAML.

Each slip is guessed from the lines, and is only offered if YAML and the schema then accept those lines.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tipoff.errors import FileError, Finding, Findings, Place, TipoffError
from tipoff.ruleset.layers import read_layers, select_in
from tipoff.ruleset.overlays import bind
from tipoff.source.files import Disk, Source
from tipoff.source.validation import schema_at, validate_file
from tipoff.source.yaml_file import parse_yaml
from tipoff.workspace.kinds import rule_folder
from tipoff.workspace.linter import Linter

_CODES = ("yaml-syntax", "needs-quotes", "unknown-key", "wrong-shape", "duplicate-key")
_PART_NAMES = "about|on|before|after|when|do|changes|to|follows"
_PART = re.compile(rf"( *)({_PART_NAMES})(?::| *=(?!=)) *(.*)")
_PART_OR_STEP = re.compile(rf"{_PART.pattern}| *- ")
_HEADING = re.compile(r"( *)(\w+): *(#.*)?")
_BARE_NAME = re.compile(r" *(\w+)[;.]?( +#.*|)")
_BARE_PART = re.compile(rf"( +)({_PART_NAMES});? +([^=:].*)")
_SECTIONS = {"reactions": "reaction", "modifiers": "modifier"}


@dataclass(frozen=True)
class _Slip:
    first: int
    last: int
    """Both count from 0."""
    lines: list[str]
    message: str
    stumbles_at: int = 0
    """A later line on which it is reported."""

    @property
    def reach(self) -> int:
        return max(self.last, self.stumbles_at)


def with_layout_mends(findings: list[Finding], source: Source) -> list[Finding]:
    """One finding, with its mend, stands for all that a slip brought."""
    for file in {each.place.file for each in findings if each.code in _CODES}:
        with suppress(TipoffError):
            text = source.text(Path(file))
            is_other_kind = re.search(r"(?m)^(players|id|name|stand_in|situation|lineups):", text)
            if re.search(r"(?m)^for:", text) and not is_other_kind and not rule_folder(Path(file), source):
                findings = _HouseRule(file, text).reworded(findings)
    return findings


def _top_keys() -> set[str]:
    return set(schema_at("overlay", ())["properties"])


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_empty(line: str) -> bool:
    return not line.partition("#")[0].strip()


class _HouseRule:
    def __init__(self, file: str, text: str) -> None:
        self._file, self._lines = file, [line.rstrip() for line in text.split("\n")]

    def reworded(self, findings: list[Finding]) -> list[Finding]:
        for finding in [each for each in findings if each.place.file == self._file and each.code in _CODES]:
            slips = self._slips(finding.place.line - 1, finding.code) if finding in findings else ()
            if slip := next(filter(self._is_mended, slips), None):
                new, end = "\n".join(slip.lines), (slip.last + 1, len(self._lines[slip.last]) + 1)
                kept = _depth(new) if len(slip.lines) == 1 and _depth(new) == _depth(self._lines[slip.first]) else 0
                span = Place(self._file, slip.first + 1, kept + 1, end)
                one = replace(finding, place=span, message=slip.message, replacement=new[kept:], other=None, choices=())
                findings = [one, *(each for each in findings if not self._is_within(each, slip.first, slip.reach))]
        return sorted(findings)

    def _is_within(self, finding: Finding, first: int, last: int) -> bool:
        return finding.place.file == self._file and first < finding.place.line <= last + 1

    def _is_mended(self, slip: _Slip) -> bool:
        lines, found = [*self._lines[: slip.first], *slip.lines, *self._lines[slip.last + 1 :]], Findings()
        with found.collecting():
            validate_file(parse_yaml("\n".join(lines), self._file, found), "overlay")
        # A heading that is then there twice has a mend of its own, and so has a part that is still to be typed.
        left = (
            each for each in found.all if each.code in _CODES and not _HEADING.fullmatch(lines[each.place.line - 1])
        )
        last = max(slip.first + len(slip.lines) - 1, slip.stumbles_at)
        return lines != self._lines and not any(self._is_within(each, slip.first, last) for each in left)

    def _slips(self, at: int, code: str) -> Iterator[_Slip]:
        if code == "duplicate-key":
            yield from self._repeated_heading(at)
            return
        yield from self._lost_colon(at)
        yield from self._setting(at)
        yield from self._definition(at)
        line = self._lines[at]
        if code == "yaml-syntax" and re.fullmatch(r"[A-Za-z][^:]* [^:]* [^:]*", line):
            message = "Tipoff cannot read a sentence as a rule. Put `#` before it, to keep it as a note. A change "
            yield _Slip(at, at, [f"# {line}"], f"{message}goes under `set:`, `rows:`, `modifiers:` or `reactions:`.")

    def _above(self, at: int) -> int:
        """The nearest line that says anything, or this one if there is none."""
        return next((each for each in reversed(range(at)) if not _is_empty(self._lines[each])), at)

    def _below(self, at: int) -> int:
        return next((each for each in range(at + 1, len(self._lines)) if not _is_empty(self._lines[each])), at)

    def _section(self, at: int) -> str:
        """The one that is open above a line."""
        keys = (re.match(r"(\w+):", line) for line in reversed(self._lines[:at]))
        return next((key[1] for key in keys if key and key[1] in _top_keys()), "")

    def _repeated_heading(self, at: int) -> Iterator[_Slip]:
        if (heading := _HEADING.fullmatch(self._lines[at])) is None or heading[1]:
            return
        first = next((each for each in range(at) if self._lines[each] == self._lines[at]), None)
        if first is not None:
            end, last = self._end_of(first), self._end_of(at)
            between, own = self._lines[end + 1 : self._above(at) + 1], self._lines[at + 1 : last + 1]
            comments = filter(None, self._lines[self._above(at) + 1 : at])
            message = f"`{heading[2]}:` is on line {first + 1} already. Put these lines with those, under one heading."
            if between:
                yield _Slip(end + 1, last, [*comments, *own, *between], message)
            else:
                yield _Slip(at, last, own, message)

    def _end_of(self, heading: int) -> int:
        later = range(heading + 1, len(self._lines))
        ends = (each for each in later if not _is_empty(self._lines[each]) and not _depth(self._lines[each]))
        return self._above(next(ends, len(self._lines)))

    @cached_property
    def _values(self) -> set[str]:
        """Those of its game."""
        path, found = Path(self._file), Findings()
        head = next(line for line in self._lines if line.startswith("for:"))
        with suppress(FileError):
            game = Linter(Disk({path: head})).game_of(path)
            return {each.name for each in bind(read_layers(select_in(game, []), found), found).of_kind("value")}
        return set()

    def _lost_colon(self, at: int) -> Iterator[_Slip]:
        """YAML may only stumble on the line after it."""
        lines = self._lines
        for row in dict.fromkeys([at, self._above(at)]):
            below = self._below(row)
            name, part = _BARE_NAME.fullmatch(lines[row]), _BARE_PART.fullmatch(lines[row])
            if name and below > row and (_PART.fullmatch(lines[below]) or _depth(lines[below]) > _depth(lines[row])):
                word, indent = name[1], " " * _depth(lines[row])
                if _PART.fullmatch(lines[below]):
                    indent = " " * max(_depth(lines[below]) - 2, 0) if len(indent) >= _depth(lines[below]) else indent
                    indent = indent or "  "
                mended = f"{indent}{word}:{name[2]}"
            elif part and self._section(row) in _SECTIONS:
                word, mended = part[2], f"{part[1]}{part[2]}: {part[3]}"
            else:
                continue
            message = f"Line {row + 1} has lost its colon. Write `{word}:`."
            yield _Slip(row, row, [mended], message, stumbles_at=max(at, row))

    def _setting(self, at: int) -> Iterator[_Slip]:
        """As in `hand size = 5`, or `set: hand_size: 5`."""
        line, section = self._lines[at], self._section(at)
        typed = re.sub(r"(?i)^ *set\b:? *", "", line).strip()
        if _depth(line) and section in _top_keys() - {"set", "for", "title"}:
            return
        for gap in reversed(list(re.finditer(r" *[:=] *| +(?:to |is )?", typed))):
            name, value = typed[: gap.start()].lower().replace(" ", "_"), typed[gap.end() :]
            if value and name.isidentifier() and name in self._values:
                entry = f"{name}: {value}"
                if section == "set":
                    above = self._lines[self._above(at)]
                    message = f"Under `set:`, write `{entry}`, indented like any other setting there."
                    yield _Slip(at, at, [f"{' ' * (_depth(above) or 2)}{entry}"], message)
                else:
                    message = f"To change a setting, write `set:`, and on the next line `{entry}`, after two spaces."
                    yield _Slip(at, at, ["set:", f"  {entry}"], message)

    def _definition(self, at: int) -> Iterator[_Slip]:
        """A reaction or a modifier that lacks its heading or its name, or whose lines are out of line."""
        lines = self._lines
        first = last = self._below(at) if _HEADING.fullmatch(lines[at]) and not _PART.fullmatch(lines[at]) else at
        if not _PART.fullmatch(lines[first]):
            return
        while self._above(first) < first and _PART_OR_STEP.match(lines[self._above(first)]):
            first = self._above(first)
        for each in range(last + 1, len(lines)):
            if _PART_OR_STEP.match(lines[each]):
                last = each
            elif not _is_empty(lines[each]):
                break
        if lines[first].startswith("about:") and first < last:
            first += 1  # That line is the file's own.
        body = _lined_up(lines[first : last + 1])
        if not any(re.match(r"    (on|before|after|changes|do|to):", line) for line in body):
            return
        section = "modifiers" if any(line.startswith(("    changes:", "    to:")) for line in body) else "reactions"
        kind, name = _SECTIONS[section], _HEADING.fullmatch(lines[self._above(first)])
        if name and name[2] not in _top_keys():
            first, body = self._above(first), [f"  {name[0].strip()}", *body]
            message = f"Indent a {kind}'s name by two spaces and its lines by four, each with a colon and a space."
        elif self._section(first) == section and _depth(lines[self._above(first)]) >= max(_depth(lines[first]), 1):
            # They belong to the one above, which has a key that is not known here.
            return
        else:
            body = [f"  my_{kind}:", *body]
            message = f"A {kind} needs a name of your own, such as `my_{kind}:`, with its lines indented beneath."
        if self._section(first) == section:
            yield _Slip(first, last, body, message)
        elif self._section(first) in ("", "format", "title", "for", "about", "set", "rows", *_SECTIONS):
            yield _Slip(first, last, [f"{section}:", *body], f"{message} It goes under `{section}:`.")


def _lined_up(lines: list[str]) -> list[str]:
    """Steps keep their depths relative to one another."""
    least = min((_depth(line) for line in lines if line.lstrip().startswith("- ")), default=0)

    def placed(line: str) -> str:
        if part := _PART.fullmatch(line):
            return f"    {part[2]}: {part[3]}"
        return f"    {line.strip()}" if _is_empty(line) else f"      {line[least:]}"

    return [placed(line).rstrip() for line in lines]
