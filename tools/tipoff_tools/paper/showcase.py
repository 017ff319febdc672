"""One card or chart by itself, for a screen, with the cell that decided a result lit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tipoff.api.definitions import Definition
from tipoff.api.rules import Rules
from tipoff.api.simulation import Machine, Program
from tipoff.model.teams import Team
from tipoff.model.why import Cell
from tipoff_tools.paper.cards import ChosenTeam, chart_faces, deck_faces, team_faces
from tipoff_tools.paper.charts import cards_in, printed_chart
from tipoff_tools.paper.choosing import chosen_team
from tipoff_tools.paper.faces import Face
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.sizing import DECK_SIZES, Plan, Size, plan_cards, team_sizes
from tipoff_tools.render.pages import render

Pack = list[tuple[Face, Plan]]


@dataclass(frozen=True)
class Lit:
    """A place on a face: a rating, or else a table's row, with one column of it if the table is a grid."""

    rating: int | None = None
    table: int | None = None
    row: int | None = None
    column: int | None = None

    def covers(self, table: int, row: int, column: int) -> bool:
        return table == self.table and self.row in (None, row) and self.column in (None, column)


def lit_on(face: Face, cell: Cell) -> Lit | None:
    """None if the face does not print that cell."""
    for at, rating in enumerate(face.ratings):
        if rating.field in (cell.field, ""):
            return Lit(rating=at)
    part = cell.part.partition(".")[0]
    for at, table in enumerate(face.tables):
        if cell.field in table.fields:
            fits = [cell.key in name.rolls or (part != "" and name.part == part) for name in table.row_names]
            row = fits.index(True) if any(fits) else None
            return Lit(None, at, row, 1 + table.fields.index(cell.field) if table.is_grid else None)
    return None


def style() -> str:
    """The CSS that a showcase's HTML needs."""
    return render("paper/paper.css")


class Showcase:
    """The cards and charts of one game, drawn as they print. Each is laid out once, when it is first asked for."""

    def __init__(self, rules: Rules, teams: Sequence[Path | Team]) -> None:
        """A team is given by its file, or as it has been read for a game."""
        self._rulebook = Rulebook(rules)
        files = [each for each in teams if isinstance(each, Path)]
        read = rules.teams(files, self._rulebook.machine) if files else []
        self._teams = [chosen_team(team, path, rules.shelf) for team, path in zip(read, files, strict=True)]
        self._teams += [ChosenTeam(each, "", "", at) for at, each in enumerate(teams) if isinstance(each, Team)]
        self._packs: dict[Definition, Pack] = {}

    def lay_out_all(self, program: Program) -> None:
        """For a live game, which must not stop when a card is first turned. Its program saves compiling one."""
        self._rulebook.machine = Machine(program)
        _ = self._team_cards
        for kind in ("deck", "chart"):
            for definition in self._rulebook.inspector.book.of_kind(kind):
                self._pack(definition)

    def card(self, team: str, player: str = "") -> str:
        """The HTML of a player's card, or of the team's own. It is empty if there is none."""
        return self.lit(Cell("", "", "", "", 0, team=team, player=player))

    def pack(self, definition: Definition) -> list[str]:
        """The HTML of each card of a deck, or of a chart whose results are cards."""
        return [_alone(face, plan, None) for face, plan in self._pack(definition)]

    def team_cards(self) -> list[tuple[str, str]]:
        """Every card of the teams, in order: the name by which `card` knows it, and its HTML."""
        return [(face.key, _alone(face, plan, None)) for face, plan in self._team_cards]

    def lit(self, cell: Cell) -> str:
        """The HTML of the card or the chart that a cell is on, with the cell marked. It is empty if there is none."""
        if cell.team:
            return _drawn([each for each in self._team_cards if _is_card_of(each[0], cell)], cell)
        kind, name = ("deck", cell.deck) if cell.deck else ("chart", cell.chart)
        found = next((each for each in self._rulebook.inspector.book.called(name) if each.kind == kind), None)
        if found is None:
            return ""
        if pack := self._pack(found):
            return _drawn([each for each in pack if each[0].key == (cell.card or cell.row)], cell)
        chart = printed_chart(self._rulebook, found)
        row = next((each for each in chart.rows or chart.grid if cell.key in each.keys), None)
        headings = list(self._rulebook.inspector.rows(found).columns)
        across = 1 + headings.index(cell.field) if cell.field in headings else None
        return render("paper/alone.html", chart=chart, lit=row, across=across)

    @cached_property
    def _team_cards(self) -> Pack:
        faces = [face for team in self._teams for face in team_faces(self._rulebook, team)]
        return _planned(faces, team_sizes([each.team for each in self._teams]))

    def _pack(self, definition: Definition) -> Pack:
        """It is empty for a chart that prints as rows."""
        if definition not in self._packs:
            if definition.kind == "deck":
                faces = deck_faces(self._rulebook, definition)
            else:
                cards = cards_in(self._rulebook, definition)
                faces = chart_faces(self._rulebook, definition, *cards) if cards else []
            self._packs[definition] = _planned(faces, DECK_SIZES)
        return self._packs[definition]


def _planned(faces: Sequence[Face], sizes: Sequence[Size]) -> Pack:
    plans = plan_cards(faces, sizes, is_large=False) if faces else {}
    return [(face, plans[face.layout]) for face in faces]


def _is_card_of(face: Face, cell: Cell) -> bool:
    return (face.tag, face.key) == (cell.team, cell.player)


def _drawn(found: Pack, cell: Cell) -> str:
    if not found:
        return ""
    face, plan = found[0]
    return _alone(face, plan, lit_on(face, cell) if cell.value else None)


def _alone(face: Face, plan: Plan, lit: Lit | None) -> str:
    return render("paper/alone.html", chart=None, face=face, plan=plan, lit=lit)
