"""A comparison as a page: plain sentences first, then the figures, then the lines that differ."""

from math import ceil
from typing import Any, NamedTuple

from tipoff_tools.render.pages import render
from tipoff_tools.rules.diff import tables
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.highlights import Highlights, places_for
from tipoff_tools.rules.diff.measurement import Measurement
from tipoff_tools.rules.diff.reports import marked
from tipoff_tools.rules.diff.summary import remarks_on

MOST_BANDS = 7


class Band(NamedTuple):
    """Some margins, and the share of games that ended with one, under the old rules and the new."""

    label: str
    old: float
    new: float


def as_html(comparison: Comparison) -> str:
    return render("rules/diff/page.html", **report_parts(comparison))


def report_parts(comparison: Comparison) -> dict[str, Any]:
    """What `report.html` is filled with, in this page or in the app."""
    measured = comparison.measured
    return {"comparison": comparison, "marked": marked, **(_parts(measured) if measured else {})}


def _parts(measured: Measurement) -> dict[str, Any]:
    found = Highlights(measured)
    return {
        "totals": tables.totals_table(found),
        "shape": tables.shape_table(found),
        "bands": _bands(measured),
        "sides": tables.sides_table(found),
        "who": [*tables.position_tables(found), *tables.player_tables(found), *tables.team_tables(found)],
        "counts": tables.counts_tables(found),
        "remarks": remarks_on(measured),
        "plotted": plotted,
    }


def plotted(table: tables.EffectsTable) -> tuple[str, list[list[float]]]:
    """How far the axis reaches, and for each row where its range starts, its change lies and its range ends."""
    parts = [[each / row.whole for each in (row.effect.low, row.effect.change, row.effect.high)] for row in table.rows]
    # A rare statistic's wide range would squeeze the findings into the middle, so it may run off the edge.
    real = [part for part, row in zip(parts, table.rows, strict=True) if not row.effect.is_noise]
    reach = max([0.01, *(abs(each) for part in (real if real and table.is_relative else parts) for each in part)])
    # Nothing falls by more than all of it, so a figure that more than doubles runs off the edge too.
    reach = min(reach, 1) if table.is_relative else reach
    places = [[round(50 + 47 * max(-1, min(1, each / reach)), 1) for each in part] for part in parts]
    return f"{reach:.0%}" if table.is_relative else f"{reach:.{places_for(reach)}f}", places


def _bands(measured: Measurement) -> list[Band]:
    """They are of a round width, and the last takes in the longest twentieth of the old margins, or more."""
    old, new = measured.margins
    usual = min(margin for margin in old if sum(n for each, n in old.items() if each > margin) <= measured.games / 20)
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(each for each in widths if 1.5 * each * MOST_BANDS >= usual)
    count = max(2, min(MOST_BANDS, ceil(usual / width)))

    def band(at: int) -> Band:
        low, high = (at - 1) * width + 1, at * width
        label = "Tie" if not at else f"{low}+" if at == count else str(low) if low == high else f"{low}-{high}"
        games = (sum(n for each, n in own.items() if min(ceil(each / width), count) == at) for own in (old, new))
        return Band(label, *(each / measured.games for each in games))

    bands = list(map(band, range(count + 1)))
    return bands if bands[0].old or bands[0].new else bands[1:]
