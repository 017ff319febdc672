"""The YAML that an import writes, with the way back from each line to its cell."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tipoff.errors import FileError, Finding
from tipoff_tools.cards.sheets.problems import Problems, Spot
from tipoff_tools.cards.sheets.tables import Entry
from tipoff_tools.cards.sheets.yaml_cells import Line


@dataclass
class Document:
    """A YAML file in the making, which knows the cell behind each line, so that findings can be put there."""

    path: Path
    whole: Spot
    problems: Problems
    _lines: list[tuple[Line, Spot, Spot]] = field(default_factory=list)

    def say(self, *texts: str, spot: Spot | None = None) -> None:
        self._lines += [(Line(text, ()), spot or self.whole, spot or self.whole) for text in texts]

    def add(self, entry: Entry, lines: Iterable[Line]) -> None:
        self._lines += [(line, entry.spot(line.route), entry.spot(line.value_route or line.route)) for line in lines]

    @property
    def text(self) -> str:
        return "".join(f"{line.text}\n" for line, _, _ in self._lines)

    def _spot_at(self, number: int, column: int = 0) -> Spot:
        line, key, value = self._lines[min(number, len(self._lines)) - 1]
        return value if column > len(line.text) - line.value_length else key

    def report(self, findings: Iterable[Finding]) -> None:
        """Those of this file."""
        for finding in (each for each in findings if each.place.file == str(self.path)):
            spot = self._spot_at(finding.place.line, finding.place.column)
            message = finding.worded(lambda other: f"in {self._spot_at(other.line).where}")
            if finding.severity == "warning":
                self.problems.remark(spot, f"warning: {message}")
            elif (spot.tab, spot.row) not in self.problems.spoiled_rows:
                self.problems.errors.add((spot, message))


@contextmanager
def reporting(*documents: Document) -> Iterator[None]:
    """Puts the mistakes raised in the block at their cells. Those of other files go on as they are."""
    try:
        yield
    except FileError as error:
        if not {finding.place.file for finding in error.findings} & {str(each.path) for each in documents}:
            raise
        for document in documents:
            document.report(error.findings)
