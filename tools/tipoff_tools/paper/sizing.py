"""Chooses one size of card, and of type, at which every face fits. The heights here are those of paper.css."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tipoff.model.teams import Team
from tipoff_tools.paper.faces import DOT, Face, FaceTable
from tipoff_tools.paper.measuring import line_count, width

SHEET = (189, 252)
"""In millimetres: what lies inside the cut marks, on Letter and on A4 alike."""
POINT = 25.4 / 72
SMALLEST_TYPE = 7
TYPE_SIZES = [half / 2 for half in range(24, 2 * SMALLEST_TYPE - 1, -1)]
LARGE_TYPE = 9
MOST_APART = 1.5
"""How many points larger the type of a sparse card may be than that of the dense ones beside it."""
PADDING, KEPT_BACK = 2.6, 1
"""In millimetres. The second is for rules, and for a browser's rounding."""
GAP, CELL_PADDING, LINE, RULE, MOST_AIR = 0.35, 0.6, 1.15, 0.15, 0.4
"""In ems."""
LABEL, RATING = 0.8, 1.12
"""The sizes of their type, in ems."""
CROWDINGS = (1, 1.3)
"""Tables may share a row that is somewhat too narrow for them, and wrap their longest lines."""
WRAPPING_COSTS = 1.25
"""How many points smaller the type may be, to keep every table's lines whole."""
TITLE_SIZES = (1.5, 1.35, 1.2, 1.1, 1.0)


@dataclass(frozen=True)
class Size:
    across: int
    down: int

    @property
    def width(self) -> float:
        return SHEET[0] / self.across

    @property
    def height(self) -> float:
        return SHEET[1] / self.down


TEAM_SIZES = (Size(3, 3), Size(3, 2), Size(2, 2), Size(1, 2), Size(1, 1))
DECK_SIZES = (Size(4, 4), *TEAM_SIZES)
SHEET_SIZES = TEAM_SIZES[2:]
"""For a team that has no players, and so has a sheet for its one card."""


@dataclass(frozen=True)
class Box:
    """Where a face's rating or table goes: `at` says which, and `columns` holds their widths, in ems."""

    at: int
    columns: tuple[float, ...]

    @property
    def width(self) -> float:
        return sum(self.columns)


@dataclass(frozen=True)
class Plan:
    """The same for every face of a layout, so that a rating is always in the same place."""

    size: Size
    points: float
    sections: list[tuple[str, list[list[Box]]]]
    tables: list[list[Box]]
    is_squeezed: bool
    air: float = 0
    """Spare ems, given once to each row of a table and twice to each row of ratings."""

    def title_size(self, face: Face) -> float:
        sizes = TITLE_SIZES if face.hue is not None else TITLE_SIZES[-1:]
        return next((each for each in sizes if width(face.title) * each <= self._title_room(face)), sizes[-1])

    def _title_room(self, face: Face) -> float:
        return _room(self.size, self.points) - (0 if face.heading else _tag_width(face))

    def breaths(self, face: Face) -> int:
        """How many times the face takes `air`."""
        ratings = sum(len(rows) for _, rows in self.sections)
        return 2 * ratings + sum(max(len(face.tables[box.at].rows) for box in row) for row in self.tables)

    def spare(self, face: Face) -> float:
        """The height left over, in ems."""
        title, room = self.title_size(face), _room(self.size, self.points)
        ems = 0.45 + LINE * title * line_count(face.title, self._title_room(face) / title)
        ems += LINE * line_count(DOT.join(face.heading), room - _tag_width(face)) if face.heading else 0
        label = _label_size(self.points)
        ems += GAP + (LINE * label * line_count(DOT.join(face.foot), room / label) if face.foot else 0)
        for section, rows in self.sections:
            ems += GAP + (RULE + LINE * label * line_count(section, (room - CELL_PADDING) / label) if section else 0)
            ems += sum(max(_rating_height(face, box, label) for box in row) for row in rows)
        for row in self.tables:
            ems += GAP + max(_table_height(face.tables[box.at], box, label) for box in row)
        imprint = LINE * SMALLEST_TYPE * POINT * line_count(face.imprint, _room(self.size, SMALLEST_TYPE))
        height = self.size.height - 2 * PADDING - KEPT_BACK - imprint
        return height / (self.points * POINT) - ems - self.air * self.breaths(face)

    def roster(self, face: Face) -> tuple[str, ...]:
        """It is there only to fill a team's card, so it never makes the cards larger."""
        heights = [line_count(name, _room(self.size, SMALLEST_TYPE) / 2 - 0.5) for name in face.roster]
        needed = LINE * (sum(heights) / 2 + max(heights, default=0)) * SMALLEST_TYPE / self.points
        return face.roster if GAP + needed <= self.spare(face) else ()


def team_sizes(teams: Sequence[Team]) -> Sequence[Size]:
    return TEAM_SIZES if any(team.players for team in teams) else SHEET_SIZES


def plan_cards(faces: Sequence[Face], sizes: Sequence[Size], is_large: bool) -> dict[str, Plan]:
    """The smallest card that holds them all, and the largest type on it. Beyond a whole page, a card grows."""
    names = dict.fromkeys(face.layout for face in faces)
    layouts = {name: _Layout([face for face in faces if face.layout == name]) for name in names}
    least = LARGE_TYPE if is_large else TYPE_SIZES[-1]
    for size in sizes:
        if all(layout.plans_that_fit(size, least) for layout in layouts.values()):
            break
    densest = min(layout.best_plan(size, least, TYPE_SIZES[0]).points for layout in layouts.values())
    return {name: layout.best_plan(size, least, densest + MOST_APART) for name, layout in layouts.items()}


class _Layout:
    """Its faces, and the room that the widest of each of their ratings and tables would like."""

    def __init__(self, faces: list[Face]) -> None:
        self._faces = faces
        self._ratings = [
            (width(same[0].label), RATING * max(width(each.text) for each in same))
            for same in zip(*(face.ratings for face in faces), strict=True)
        ]
        self._tables = [
            (same[0], list(map(max, zip(*map(_cell_widths, same), strict=True))))
            for same in zip(*(face.tables for face in faces), strict=True)
        ]

    def best_plan(self, size: Size, least: float, most: float) -> Plan:
        fitting = (plan for each in TYPE_SIZES if least <= each <= most for plan in self.plans_that_fit(size, each))
        plan = max(fitting, key=lambda each: each.points - (WRAPPING_COSTS if each.is_squeezed else 0), default=None)
        if plan is None:
            return self._plan(size, TYPE_SIZES[-1], 1)
        shares = (plan.spare(face) / max(1, plan.breaths(face)) for face in self._faces)
        return replace(plan, air=math.floor(100 * min(MOST_AIR, *shares)) / 100)

    def plans_that_fit(self, size: Size, points: float) -> list[Plan]:
        plans = (self._plan(size, points, crowding) for crowding in CROWDINGS)
        return [plan for plan in plans if all(plan.spare(face) >= 0 for face in self._faces)]

    def _plan(self, size: Size, points: float, crowding: float) -> Plan:
        room, ratings, label = _room(size, points), self._faces[0].ratings, _label_size(points)
        wanted = [Box(at, (CELL_PADDING + max(label * head, text),)) for at, (head, text) in enumerate(self._ratings)]
        by_section = groupby(wanted, key=lambda box: ratings[box.at].section)
        sections = [(section, _in_rows(list(boxes), room, 0)) for section, boxes in by_section]
        wanted = [Box(at, _column_widths(table, cells, label)) for at, (table, cells) in enumerate(self._tables)]
        tables = _in_rows(wanted, room * crowding, GAP)
        is_squeezed = any(sum(box.width + GAP for box in row) - GAP > room for row in tables)
        return Plan(
            size,
            points,
            [(section, [_stretched(row, room) for row in rows]) for section, rows in sections],
            [_stretched(row, room - GAP * (len(row) - 1)) for row in tables],
            is_squeezed,
        )


def _room(size: Size, points: float) -> float:
    return (size.width - 2 * PADDING - KEPT_BACK) / (points * POINT)


def _tag_width(face: Face) -> float:
    return width(face.tag) + 0.6


def _label_size(points: float) -> float:
    """In ems, for headings and the foot."""
    return max(LABEL, SMALLEST_TYPE / points)


def _cell_widths(table: FaceTable) -> list[float]:
    count = len(table.headings) if table.is_grid else 2
    return [CELL_PADDING + max((width(row[at]) for row in table.rows), default=0) for at in range(count)]


def _column_widths(table: FaceTable, cells: list[float], label: float) -> tuple[float, ...]:
    headings = [CELL_PADDING + label * width(heading) for heading in table.headings]
    if table.is_grid:
        return tuple(map(max, cells, headings))
    return cells[0], max(cells[1], headings[0] - cells[0])


def _in_rows(boxes: list[Box], room: float, gap: float) -> list[list[Box]]:
    """As few rows as may be, evenly filled."""
    fewest = len(list(_filled(boxes, room, gap)))
    limits = (room * (share / 20) for share in range(8, 21))
    return next(rows for limit in limits if len(rows := list(_filled(boxes, limit, gap))) == fewest)


def _filled(boxes: list[Box], room: float, gap: float) -> Iterator[list[Box]]:
    row: list[Box] = []
    for box in boxes:
        if row and sum(each.width + gap for each in row) + box.width > room:
            yield row
            row = []
        row.append(box)
    if row:
        yield row


def _stretched(row: list[Box], room: float) -> list[Box]:
    """The narrowest columns gain first, so that they come out alike. In a squeeze the widest give way."""
    columns = [column for box in row for column in box.columns]
    is_squeezed = sum(columns) > room
    if not is_squeezed and any(len(box.columns) == 2 for box in row):
        return [_widened(box, (room - sum(columns)) / len(row)) for box in row]
    level, left = room / len(columns), room
    for done, column in enumerate(sorted(columns, reverse=not is_squeezed)):
        level = left / (len(columns) - done)
        if (column >= level) == is_squeezed:
            break
        left -= column
    limit = min if is_squeezed else max
    return [Box(box.at, tuple(limit(each, level) for each in box.columns)) for box in row]


def _widened(box: Box, more: float) -> Box:
    """A grid spreads out. Any other table keeps its results close to their rolls."""
    if len(box.columns) != 2:
        return Box(box.at, tuple(each + more / len(box.columns) for each in box.columns))
    indent = min(more, CELL_PADDING)
    return Box(box.at, (box.columns[0] + indent, box.columns[1] + more - indent))


def _rating_height(face: Face, box: Box, label: float) -> float:
    rating, room = face.ratings[box.at], box.width - CELL_PADDING
    heading = LINE * label * line_count(rating.label, room / label) if rating.label else 0
    return 0.3 + heading + LINE * RATING * line_count(rating.text, room / RATING)


def _table_height(table: FaceTable, box: Box, label: float) -> float:
    rooms = [each - CELL_PADDING for each in box.columns]
    heading_rooms = rooms if table.is_grid else [box.width - CELL_PADDING]
    pairs = zip(table.headings, heading_rooms, strict=True)
    heading = max(line_count(text, room / label) for text, room in pairs)
    return RULE + LINE * label * heading + LINE * sum(max(map(line_count, row, rooms)) for row in table.rows)
