"""Gathers an import's mistakes and remarks, each at its cell."""

from dataclasses import dataclass, field

from tipoff.errors import TipoffError, hints_of
from tipoff_tools.render.words import there_are_more

MOST_SHOWN = 25


@dataclass(frozen=True, order=True)
class Spot:
    """A cell, a row or a whole tab."""

    tab: str
    row: int = 0
    column: int = 0
    where: str = ""

    def __str__(self) -> str:
        return f"{self.tab}, {self.where}" if self.where else self.tab


@dataclass
class Problems:
    errors: set[tuple[Spot, str]] = field(default_factory=set)
    remarks: set[tuple[Spot, str]] = field(default_factory=set)
    spoiled_rows: set[tuple[str, int]] = field(default_factory=set)
    """What the card reader says of these would only echo a mistake that is reported already."""

    def refuse(self, spot: Spot, message: str) -> None:
        self.errors.add((spot, message))
        self.spoiled_rows.add((spot.tab, spot.row))

    def remark(self, spot: Spot, message: str) -> None:
        self.remarks.add((spot, message))

    def stop_on_errors(self) -> None:
        if lines := _shown(self.errors):
            count = "1 thing needs" if len(self.errors) == 1 else f"{len(self.errors)} things need"
            about_tabs = _shown({(spot, message) for spot, message in self.remarks if not spot.row})
            message = "\n".join([f"{count} mending, so nothing was written.", *lines, *about_tabs])
            hints = {hint.action: hint for _, said in sorted(self.errors) for hint in hints_of(said)}
            raise TipoffError(message, *hints.values())

    @property
    def notes(self) -> list[str]:
        return _shown(self.remarks)


def _shown(found: set[tuple[Spot, str]]) -> list[str]:
    lines = [f"{spot}: {message}" for spot, message in sorted(found)]
    return [*lines[:MOST_SHOWN], there_are_more(len(lines) - MOST_SHOWN)] if len(lines) > MOST_SHOWN else lines
