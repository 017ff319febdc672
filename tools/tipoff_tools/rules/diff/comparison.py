"""Two versions compared: what differs, how often each difference came into play, and what was measured."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tipoff.api.definitions import Definition
from tipoff.api.files import portable_name
from tipoff_tools.render.table import Table
from tipoff_tools.render.words import counted, percent
from tipoff_tools.rules.diff import sentences
from tipoff_tools.rules.diff.changes import Change
from tipoff_tools.rules.diff.measurement import Measurement
from tipoff_tools.rules.diff.summary import summary_of

_VERBS = {"value": "Read", "chart": "Looked up", "deck": "Drawn", "modifier": "Applied", "decision": "Came up"}
OF_CARDS = ("card", "team")
MOST_CARDS = 20
MOST_TOLD = 6


def _rate(times: float) -> str:
    return f"{times:,.1f} times a game" if times >= 0.5 else f"once in {1 / times:,.0f} games"


def _of_its_condition(change: Change) -> str:
    tries = change.tries_per_game
    if tries is None:
        return ""
    if not tries:
        return " The game never got as far as trying its condition."
    if change.per_game == tries:
        return " That is every time: its condition never failed, so check that it says what you mean."
    return f" Its condition was tried {_rate(tries)}{'' if change.per_game else ', and never held'}."


@dataclass(frozen=True)
class Comparison:
    old: str
    new: str
    changes: list[Change]
    measured: Measurement | None
    title: str
    board_game: str

    @property
    def headline(self) -> str:
        count = len(self.changes)
        both = f"The old and the new {self.new}" if self.old == self.new else f"{self.old} and {self.new}"
        return f"{both} " + (f"differ in {counted(count, 'place')}." if count else "mean the same.")

    def listed(self) -> list[Change]:
        """The ratings of two whole card sets would bury what a simulation found."""
        rules = [change for change in self.changes if change.kind not in OF_CARDS]
        cards = [change for change in self.changes if change.kind in OF_CARDS]
        return rules + (cards[:MOST_CARDS] if self.measured else cards)

    @property
    def unlisted(self) -> str:
        more = len(self.changes) - len(self.listed())
        return f"The cards differ in {counted(more, 'more place')}." if more else ""

    def as_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {"changes": list(map(self._change_as_json, self.changes))}
        if self.measured:
            document |= {"summary": self.summary(), **self.measured.as_json()}
        return document

    def summary(self) -> list[str]:
        return summary_of(self.measured) if self.measured else []

    def _change_as_json(self, change: Change) -> dict[str, Any]:
        return {
            "kind": change.kind,
            "name": change.name,
            "change": change.change,
            "old": _origin(change.old),
            "new": _origin(change.new),
            "lines": [vars(pair) for pair in change.lines],
            "chances": [{"result": text, "old": str(old), "new": str(new)} for text, old, new in change.chances],
            **({"per_game": change.per_game, "tries_per_game": change.tries_per_game} if self.measured else {}),
        }

    def origins(self, change: Change) -> Iterator[str]:
        for word, origin in (("old", _origin(change.old)), ("new", _origin(change.new))):
            if origin:
                source = f" ({origin['source']})" if origin["source"] else ""
                yield f"{word}: {origin['file']}:{origin['line']}{source}"

    def chances(self, change: Change) -> Table:
        """Every result of a short chart, and of a long one those that moved."""
        shown = [row for row in change.chances if len(change.chances) <= 12 or row[1] != row[2]]
        rows = [[_clipped(text), percent(old), percent(new)] for text, old, new in shown]
        return Table("Chances", ["result", "old", "new"], rows)

    def how_often(self, change: Change) -> str:
        times = change.per_game
        if times is None or self.measured is None:
            return ""
        if not times:
            return f"It never came into play in {self.measured.games:,} games.{_of_its_condition(change)}"
        is_case = change.kind == "value" and change.tries_per_game is not None
        verb = ("Chosen" if is_case else _VERBS.get(change.kind, "Ran")) + ("" if change.new else " in the old rules")
        return f"{verb} {_rate(times)}.{_of_its_condition(change)}"

    def what_changed(self) -> list[str]:
        """Those that came into play most often come first."""
        rules = [change for change in self.changes if change.kind not in OF_CARDS]
        told = sorted(rules, key=lambda change: -(change.per_game or 0))[:MOST_TOLD]
        said = [f"{sentences.what_changed(change)} {self._in_play(change)}".strip() for change in told]
        if more := len(rules) - len(told):
            said.append(f"The rules differ in {counted(more, 'more place')}.")
        if cards := len(self.changes) - len(rules):
            said.append(f"The cards differ in {counted(cards, 'place')}.")
        return said

    def _in_play(self, change: Change) -> str:
        if change.per_game and change.kind == "modifier" and change.new:
            rate = _rate(change.per_game)
            return f"What it changes is looked up {rate} while it holds, perhaps several times in one play."
        if change.per_game:
            return f"It {'comes' if change.new else 'came'} into play {_rate(change.per_game)}."
        return self.how_often(change)


def _origin(definition: Definition | None) -> dict[str, Any] | None:
    if definition is None:
        return None
    return {"file": portable_name(definition.place.file), "line": definition.place.line, "source": definition.source}


def _clipped(text: str) -> str:
    return text if len(text) <= 70 else text[:67] + "..."
