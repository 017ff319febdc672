"""A box score from paper may have only the sum of two statistics, as of rebounds at both ends. It is kept so.

Whatever comes out the same however that sum is split is known, and the rest is not.
"""

from collections.abc import Iterable, Mapping

from tipoff.api.simulation import Machine
from tipoff.model.report import Report


def sums_among(report: Report, lines: Iterable[Mapping[str, float]]) -> list[str]:
    """The columns that any of these lines has in place of a statistic."""
    ways = report.entering.works_out
    held = {read for line in lines for name, way in ways if name not in line for read in way.reads if read in line}
    return [column for column in report.entering.columns if column in held]


def split(machine: Machine, line: Mapping[str, float], part: float) -> dict[str, float]:
    """With each such sum shared out: one statistic gets `part`, and the other is worked out."""
    entering, figures = machine.program.report.entering, dict(line)
    for name, way in entering.works_out:
        missing = [read for read in way.reads if read not in figures]
        has_sum = any(read in line for read in way.reads if read in entering.columns)
        if name not in figures and len(missing) == 1 and has_sum:
            figures[missing[0]] = part
            figures[name] = machine.run(way.entry, 0, *(figures[read] for read in way.reads))
    return figures
