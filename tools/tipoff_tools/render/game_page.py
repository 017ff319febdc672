"""One game as a page: its story, a chart of the lead, box scores, and the play-by-play with its reasons."""

from dataclasses import dataclass
from itertools import pairwise

from tipoff.model.notation import print_number
from tipoff.model.results import Event
from tipoff_tools.render.chances import chance_outline, largest_swings
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.lead import lead_chart, notable_runs
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Cell, Name, Table


@dataclass(frozen=True)
class _Line:
    number: int
    event: Event
    gains: tuple[float, float]
    """What it added to the away score, and to the home score."""

    @property
    def scorers(self) -> list[bool]:
        return list(map(bool, self.gains))

    @property
    def gain(self) -> str:
        return ", ".join(("+" if each > 0 else "") + print_number(each) for each in self.gains if each)


def game_page(report: GameReport) -> str:
    """A name leads to its row of the box score."""
    rows = [[f"box-{side}-{at}" for at in range(len(box.rows))] for side, box in enumerate(_boxes(report))]
    anchors: dict[tuple[str, str], str] = {}
    for side, (box, result) in enumerate(zip(_boxes(report), report.sides, strict=False)):
        anchors[result.id, ""] = f"#box-{side}"
        for row, anchor in zip(box.rows, rows[side], strict=True):
            anchors[result.id, str(row[0]).removesuffix(" *")] = f"#{anchor}"

    def link(cell: Cell) -> str:
        return anchors.get((cell.team, cell.text if cell.is_player else ""), "") if isinstance(cell, Name) else ""

    marks = [[{"id": anchor} for anchor in own] for own in rows]
    return render("render/game.html", link=link, box_link=None, box_marks=marks, **game_view(report))


def _boxes(report: GameReport) -> list[Table]:
    return [box for box in report.boxes if len(box.headings) > 1]


def game_view(report: GameReport) -> dict[str, object]:
    """What game.html shows."""
    game, scores = report.game, report.scores
    lines: dict[str, list[_Line]] = {}
    for number, (event, (before, after)) in enumerate(zip(game.events, pairwise(scores), strict=True), 1):
        line = _Line(number, event, (after[0] - before[0], after[1] - before[1]))
        lines.setdefault(event.period_name, []).append(line)
    standouts = report.standouts.tables if report.standouts else ()
    has_scoring = len(set(scores)) > 1
    return {
        "report": report,
        "game": game,
        "names": [Name(side.name, side.id) for side in report.sides],
        "best_players": [row[0] for table in standouts for row in table.rows],
        "chart": lead_chart(scores, [event.period_name for event in game.events]) if has_scoring else None,
        "runs": notable_runs(report.swings.runs, len(game.events)),
        "chance_outline": chance_outline(game.events),
        "chance_swings": largest_swings(game.events),
        "boxes": _boxes(report),
        "lines": lines,
        "has_reasons": any(event.reasons or event.why for event in game.events),
    }
