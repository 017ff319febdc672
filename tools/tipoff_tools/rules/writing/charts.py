"""Gives a chart's rolls other results, and keeps the odds in view meanwhile."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any

from tipoff.api.definitions import Definition, Inspector
from tipoff.api.language import read_range
from tipoff.errors import BadText, TipoffError
from tipoff.model.notation import spaced
from tipoff.model.ranges import ANY_NUMBER, printed_in_chart
from tipoff.model.types import NOTHING, Labels, Record, present
from tipoff_tools.files.yaml_editing import Value, parse, plain, put, remove, rename
from tipoff_tools.render.words import capitalized

Cell = tuple[str, object]
"""A column's heading, and a roll."""
OPEN_END = 3
"""How many numbers of a row such as `12+` can be repainted. The rest of it stays as it is."""


@dataclass(frozen=True)
class Result:
    words: str
    written: Value


def is_paintable(inspector: Inspector, chart: Definition) -> bool:
    """One whose results are whole cards is not."""
    gives = present(inspector.rows(chart).gives)
    return not (isinstance(gives, Record) and not gives.forms)


class Painting:
    """A two-way chart has a column for each heading, and any other has the one column "". Results go by number."""

    def __init__(self, inspector: Inspector, chart: Definition, said: dict[Cell, str] | None = None) -> None:
        """`said` has the words of cells as they are printed, which are better than their formulas."""
        self.name = chart.name
        self._rows = inspector.rows(chart)
        self.rolls = _in_reach(self._rows.results)
        self.results: list[Result] = []
        self.was: dict[Cell, int] = {}
        self._gives = present(self._rows.gives)
        numbers: dict[Hashable, int] = {}
        for heading, column in (self._rows.columns or {"": self._rows}).items():
            for roll in self.rolls:
                result = column.results[roll]
                node = column.written[column.places[roll]]
                if result.meaning not in numbers:
                    numbers[result.meaning] = len(self.results)
                    self.results.append(Result((said or {}).get((heading, roll), result.text), plain(node)))
                self.was[heading, roll] = numbers[result.meaning]
        if isinstance(self._gives, Labels) and self._rows.fixed is not None:
            for name in self._gives.printed:
                self.add(name)
        self.columns = list(self._rows.columns) or [""]
        self.now = dict(self.was)

    @property
    def has_odds(self) -> bool:
        return self._rows.dice is not None

    @property
    def takes_new_results(self) -> bool:
        """A board's rows are steps, and a set of labels is all in view already."""
        return self._gives is not NOTHING and not (isinstance(self._gives, Labels) and not self._gives.are_words)

    def add(self, typed: str) -> int:
        """The number of that result, which may be new."""
        if not (text := " ".join(typed.split())):
            raise TipoffError("Type the new result as the chart would print it.")
        words = spaced(self._gives.printed.get(text, text)) if isinstance(self._gives, Labels) else text
        for at, each in enumerate(self.results):
            if each.words.casefold() == words.casefold():
                return at
        self.results.append(Result(capitalized(words), text))
        return len(self.results) - 1

    def printed(self, rolls: Iterable[object]) -> str:
        if isinstance(labels := self._rows.key, Labels):
            return ", ".join(spaced(labels.printed[str(each)]) for each in rolls)
        return self._rows.printed(rolls)

    def chances(self, column: str, result: int) -> tuple[Fraction, Fraction]:
        """Before and after."""
        before, after = ([roll for roll in self.rolls if each[column, roll] == result] for each in (self.was, self.now))
        return self._rows.chance(before), self._rows.chance(after)

    def write(self, text: str) -> str:
        def row(cells: dict[Cell, int], roll: object) -> tuple[int, ...]:
            return tuple(cells[column, roll] for column in self.columns)

        changed = [roll for roll in self.rolls if row(self.now, roll) != row(self.was, roll)]
        if not changed:
            raise TipoffError("Pick a result, and then the rolls that are to give it.")
        text = self._freed(text, set(changed))
        new_row = partial(row, self.now)
        for cells, rolls in groupby(sorted(changed, key=new_row), new_row):
            written = tuple(self.results[at].written for at in cells)
            key = printed_in_chart(list(rolls), self._rows.digits)
            text = put(text, ("rows", self.name, key), written if self._rows.columns else written[0])
        return text

    def _freed(self, text: str, rolls: set[object]) -> str:
        """The rule's own rows give up those rolls."""
        for key, _ in parse(text).mapping("rows").mapping(self.name):
            own = self._rolls_of(key.text)
            if rolls.intersection(own):
                kept = [each for each in own if each not in rolls]
                keys = ("rows", self.name, key.text)
                text = rename(text, keys, printed_in_chart(kept, self._rows.digits)) if kept else remove(text, keys)
        return text

    def _rolls_of(self, key: str) -> list[object]:
        if isinstance(self._rows.key, Labels):
            return [word.strip() for word in key.split(",")]
        try:
            zero = self._rows.dice.zero if self._rows.dice and 0 not in self.rolls else 0
            return [each or zero for each in read_range(key).ascending]
        except BadText:
            # An open row, such as `12+`, only has what no other does.
            return []


def _in_reach(results: dict[object, Any]) -> list[object]:
    rolls = list(results)
    if ANY_NUMBER.lowest not in results:
        return rolls
    turns = [at for at in range(1, len(rolls)) if results[rolls[at]] != results[rolls[at - 1]]] or [rolls.index(0)]
    return rolls[max(1, turns[0] - OPEN_END) : turns[-1] + OPEN_END]
