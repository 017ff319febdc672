"""Lists every small edit that would make a printed rule say something else."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tipoff.model.nodes import Mapping, Scalar, Sequence
from tipoff.ruleset.layers import read_overlay
from tipoff.source.files import DISK

# Sections that say how a game is played, and keys within them that only word, declare, attach or advise.
SECTIONS = {"values", "modifiers", "state", "charts", "plays", "decisions", "events", "reactions", "rows", "set"}
VERBS = {"add", "replace"}
NOT_PLAY = {
    *("about", "source", "text", "say", "question", "paper", "called", "headings", "printed"),
    *("given", "gives", "type", "over", "columns", "limits", "scale", "mistaken_for", "cautions"),
    *("changes", "on", "before", "after", "follows", "resets", "stands_until"),
    *("auto", "at_the_table", "report", "draft", "recipe", "recipes", "layouts", "notations", "dice", "labels"),
}
HEADING = re.compile(r"(if|else if|while|for|repeat) ")
QUOTED = re.compile(r"'[^']*'")
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
SLIPS = {
    "number": (r"(?<![\w.:])\d+(?![\w.])", lambda n: [str(each) for each in (int(n) - 1, int(n) + 1) if each >= 0]),
    "comparison": (r"(?<= )([<>]=?|[=!]=)(?= )", lambda sign: [OPPOSITES[sign]]),
    "and/or": (r"\b(and|or)\b", lambda word: ["and" if word == "or" else "or"]),
}


@dataclass(frozen=True)
class Break:
    rule: Scalar
    """The name of the definition."""
    kind: str
    edits: tuple
    """Each is a place, and what to write there."""
    now: str
    """The formula as it then reads, or what was dropped or swapped."""

    def __str__(self):
        return f"{self.path.name}:{self.line}: {self.rule.text}: {self.now}"

    @property
    def path(self):
        return Path(self.edits[0][0].file)

    @property
    def line(self):
        return self.edits[0][0].line

    def text(self):
        """The whole file, broken."""
        text = DISK.text(self.path)
        starts = [0, *(found.end() for found in re.finditer("\n", text))]
        for place, new in reversed(self.edits):
            start, end = (starts[line - 1] + column - 1 for line, column in ((place.line, place.column), place.stop))
            text = text[:start] + new + text[end:]
        return text


def breaks_in(game):
    """Those of a game and its kits. What is marked `source: ours` is not printed."""
    for folder in game.lineage:
        files = [*map(DISK.yaml, folder.chapters), *(read_overlay(path, DISK) for path in folder.own_options.values())]
        for file in files:
            for key, body in _definitions(file):
                yield from (Break(key, *each) for each in _breaks(body))


def _is_ours(node):
    return isinstance(node, Mapping) and isinstance(node.get("source"), Scalar) and node.text("source") == "ours"


def _definitions(file):
    for section, entries in () if _is_ours(file) else file:
        if section.text in VERBS:
            yield from _definitions(entries)
        elif section.text in {*SECTIONS, "cases"}:
            for key, body in entries:
                is_wording = section.text == "events" and not isinstance(body, Mapping)
                if key.text not in NOT_PLAY and not is_wording:
                    yield key, body


def _breaks(node):
    """Each as its kind, its edits and its words."""
    if isinstance(node, Scalar):
        yield from _slips(node)
    elif isinstance(node, Sequence):
        for item, following in pairwise((*node.items, None)):
            has_else = isinstance(following, Mapping) and following.names[0].startswith("else")
            if not has_else and (words := _droppable(item)):
                yield "step", ((item.place, "nothing"),), f"without {words}"
            yield from _breaks(item)
    elif not _is_ours(node):
        for key, value in node:
            if HEADING.match(key.text):
                yield from _slips(key)
            if key.text == "rows":
                yield from _swaps(value)
            if key.text not in NOT_PLAY:
                yield from _breaks(value)


def _slips(scalar):
    code = QUOTED.sub(lambda found: " " * len(found[0]), scalar.text)
    for kind, (pattern, others) in SLIPS.items():
        for found in re.finditer(pattern, code):
            for new in others(found[0]):
                now = scalar.text[: found.start()] + new + scalar.text[found.end() :]
                yield kind, ((scalar.place_at(*found.span()), new),), now


def _droppable(step):
    """The words of a step of one line, unless it only talks, or others lean on its result."""
    parts = [step] if isinstance(step, Scalar) else [part for pair in step for part in pair]
    if all(isinstance(part, Scalar) and part.place.stop[0] == step.place.line for part in parts):
        words = ": ".join(part.text for part in parts)
        return None if re.match(r"(let|give|else|nothing|say)\b", words) else words
    return None


def _swaps(rows):
    for (first_key, first), (second_key, second) in pairwise(rows):
        one, other = _written(first), _written(second)
        if one and other and one != other:
            yield "swap", ((first.place, other), (second.place, one)), f"{first_key.text} for {second_key.text}"


def _written(row):
    """A row as it stands in its file, if it is all on one line."""
    place, (last_line, end) = row.place, row.place.stop
    line = DISK.text(Path(place.file)).split("\n")[place.line - 1]
    is_whole = isinstance(row, Scalar) or line[place.column - 1] in "{["
    return line[place.column - 1 : end - 1] if is_whole and last_line == place.line else None
