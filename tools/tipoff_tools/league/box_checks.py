"""Makes one side's result from the rows of a sheet, completed and checked as the report's `entering` says."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tipoff.api.simulation import Machine
from tipoff.errors import Finding, Findings, TipoffError, finding_at
from tipoff.model.entering import OfColumns
from tipoff.model.names import find_player
from tipoff.model.notation import print_number
from tipoff.model.results import PlayerResult, SideResult
from tipoff.model.teams import Team
from tipoff_tools.game.unsplit import sums_among
from tipoff_tools.league.box_sheets import CODE, TEAM_ROW, TOTALS_ROW, Line
from tipoff_tools.statistics.columns import squeezed
from tipoff_tools.statistics.matching import match_players

_TOTALS = ("total", "totals", "teamtotal", "teamtotals")
Figures = Mapping[str, float]


def work_out(machine: Machine, way: OfColumns | None, figures: Figures, players: int = 0) -> Any:
    """None if a column that it reads is missing."""
    if way is None or not all(name in figures for name in way.reads):
        return None
    return machine.run(way.entry, players, *(figures[name] for name in way.reads))


def card_name(written: str, team: Team) -> str:
    """The player that a row means, or else TEAM_ROW or TOTALS_ROW."""
    names = [card.name for card in team.players]
    if written not in names and squeezed(written) in ("team", *_TOTALS):
        return TOTALS_ROW if squeezed(written) in _TOTALS or not names else TEAM_ROW
    return match_players([written], names).get(written) or find_player(written, names, f"in {team.name}")


@dataclass(frozen=True)
class Doubt:
    """Something that does not add up: in one player's `row`, or with none, down the whole side."""

    line: Line
    row: str | None
    columns: Sequence[str]
    complaint: str


class SideSheet:
    """`findings` gets what cannot be read."""

    def __init__(self, machine: Machine, team: Team, lines: Sequence[Line], findings: Findings):
        self._machine, self._report, self._team = machine, machine.program.report, team
        self.doubts: list[Doubt] = []
        self._lines: dict[str, tuple[Line, Figures]] = {}
        columns = {name: 0 for line in lines for name in line.figures}  # In any other row, an empty cell is a zero.
        for line in lines:
            try:
                if (name := card_name(line.name, team)) in self._lines:
                    raise TipoffError(f"{name} is in row {self._lines[name][0].cell.row} already. Keep one row.")
            except TipoffError as error:
                findings.error(line.cell.place, CODE, f"Row {line.cell.row}: {error}")
                continue
            figures = self._completed(columns | line.figures)
            self._lines[name] = line, figures
            if name != TOTALS_ROW or len(lines) == 1:
                players = 0 if name in (TEAM_ROW, TOTALS_ROW) else 1
                self._check(self._report.entering.line_checks, figures, players, line, name)
        parts = [figures for name, (_, figures) in self._lines.items() if name != TOTALS_ROW]
        self.players = [name for name in self._lines if name not in (TEAM_ROW, TOTALS_ROW)]
        self.sums: Figures = {name: sum(each[name] for each in parts) for name in parts[0]} if parts else {}
        if TOTALS_ROW in self._lines:
            self._take_totals(*self._lines[TOTALS_ROW])
        if self._lines:
            self._check(self._report.entering.side_checks, self.sums, len(self.players), lines[0], None)

    def _completed(self, written: Figures) -> Figures:
        figures = dict(written)
        for name, way in self._report.entering.works_out:
            if name not in figures and (value := work_out(self._machine, way, figures)) is not None:
                figures[name] = round(value) if abs(value - round(value)) < 1e-6 else value
        return figures

    def _check(self, checks: Iterable[OfColumns], figures: Figures, players: int, line: Line, row: str | None) -> None:
        for check in checks:
            if complaint := work_out(self._machine, check, figures, players):
                self.doubts.append(Doubt(line, row, check.reads, complaint.strip()))

    def doubts_by_line(self) -> Iterator[Finding]:
        for doubt in self.doubts:
            who = f"Row {doubt.line.cell.row}, {doubt.row}" if doubt.row else self._team.name
            yield finding_at(doubt.line.cell.place, CODE, f"{who}: {doubt.complaint}")

    def _take_totals(self, line: Line, totals: Figures) -> None:
        if not self.sums:
            self.sums = totals
        for name in (*self._report.statistics[: self._report.totalled], *sums_among(self._report, [totals])):
            if totals.get(name) and totals[name] != self.sums[name]:
                sums = f"{print_number(self.sums[name])}, and the total says {print_number(totals[name])}"
                mend = f"What no player is credited with goes in a row called {TEAM_ROW}."
                self.doubts.append(Doubt(line, None, [name], f"`{name}` adds up to {sums}. {mend}"))

    def result(self, score: float, periods: Sequence[float]) -> SideResult:
        def kept(figures: Figures, names: Sequence[str]) -> dict[str, float]:
            return {name: figures[name] for name in (*names, *sums_among(self._report, [figures])) if name in figures}

        names = self._report.statistics
        players = (
            PlayerResult(name, 1, int(line.started), kept(figures, names))
            for name, (line, figures) in self._lines.items()
            if name in self.players
        )
        totals = kept(self.sums, names[: self._report.totalled])
        return SideResult(self._team.id, self._team.name, score, totals, tuple(players), tuple(periods))
