"""Puts all that was chosen into one page, for a browser to print."""

from collections.abc import Iterator

from tipoff.errors import Hint, TipoffError
from tipoff.model.notation import spaced
from tipoff.model.types import Record, present
from tipoff_tools.paper.cards import chart_faces, deck_faces, in_sheets, team_faces
from tipoff_tools.paper.charts import cards_in, printed_chart
from tipoff_tools.paper.choosing import Choice
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.scoresheet import scoresheet
from tipoff_tools.paper.sizing import DECK_SIZES, TEAM_SIZES
from tipoff_tools.paper.wording import in_prose
from tipoff_tools.render.pages import render


def document(choice: Choice, is_large: bool) -> str:
    rulebook, charts = choice.rulebook, []
    faces = [face for team in choice.teams for face in team_faces(rulebook, team)]
    sheets = in_sheets(faces, TEAM_SIZES, is_large)
    for chart in choice.charts:
        if cards := cards_in(rulebook, chart):
            sheets += in_sheets(chart_faces(rulebook, chart, *cards), DECK_SIZES, is_large)
        else:
            charts.append(printed_chart(rulebook, chart))
    for deck in choice.decks:
        sheets += in_sheets(deck_faces(rulebook, deck), DECK_SIZES, is_large)
    score = None if choice.opponents is None else scoresheet(rulebook, choice.opponents, choice.samples)
    key = list(_key(rulebook)) if choice.has_key else []
    if not (sheets or charts or score or key):
        raise TipoffError(f"{rulebook.title} has none of that to print. Name another part.", Hint("print_all"))
    return render("paper/page.html", rulebook=rulebook, sheets=sheets, charts=charts, key=key, scoresheet=score)


def _key(rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    """What the layouts say about their own lines, each thing once."""
    labels: dict[str, list[str]] = {}

    def gather(layout: Record) -> None:
        for field in layout.fields:
            kind = present(field.type)
            if not rulebook.typesetter.is_rating(field):
                continue
            if about := field.about or (kind.about if isinstance(kind, Record) else ""):
                labels.setdefault(in_prose(about), []).append(spaced(field.printed))
            if isinstance(kind, Record) and not kind.forms:
                gather(kind)

    inspector = rulebook.inspector
    for layout in (inspector.player_card, inspector.team_card, *(deck.layout for deck in inspector.decks.values())):
        gather(layout)
    return ((", ".join(dict.fromkeys(names)), about) for about, names in labels.items())
