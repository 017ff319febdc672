"""Puts all that was chosen into one page, for a browser to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tipoff.errors import Hint, TipoffError
from tipoff.model.types import Record
from tipoff_tools.paper.cards import Sheet, chart_faces, deck_faces, in_sheets, team_faces
from tipoff_tools.paper.charts import cards_in, printed_chart
from tipoff_tools.paper.choosing import Choice
from tipoff_tools.paper.key import key_to
from tipoff_tools.paper.scoresheet import scoresheet
from tipoff_tools.paper.sizing import DECK_SIZES, team_sizes
from tipoff_tools.paper.wording import title_of
from tipoff_tools.render.pages import render
from tipoff_tools.render.words import with_years


@dataclass(frozen=True)
class Part:
    """It starts a new sheet, and can be printed alone. `kind` names its template."""

    kind: str
    title: str
    sheets: Sequence[Sheet] = ()


def document(choice: Choice, is_large: bool) -> str:
    rulebook, inspector, charts = choice.rulebook, choice.rulebook.inspector, []
    cards = list(_teams(choice, is_large))
    layouts: list[tuple[str, Record]] = []
    if choice.has_key:
        layouts += [("Team cards", inspector.team_card)]
        if any(team.players for team in choice.samples) or not choice.samples:
            layouts.insert(0, ("Player cards", inspector.player_card))
    for chart in choice.charts:
        if found := cards_in(rulebook, chart):
            (sheets,) = in_sheets([chart_faces(rulebook, chart, *found)], DECK_SIZES, is_large)
            cards.append(Part("cards", title_of(chart), sheets))
            layouts.append((title_of(chart), found[0]))
        else:
            charts.append(printed_chart(rulebook, chart))
    for deck in choice.decks:
        (sheets,) = in_sheets([deck_faces(rulebook, deck)], DECK_SIZES, is_large)
        cards.append(Part("cards", title_of(deck), sheets))
        layouts.append((title_of(deck), inspector.decks[deck].layout))
    score = None if choice.opponents is None else scoresheet(rulebook, choice.opponents, choice.samples)
    key = key_to(rulebook, layouts)
    others = [("charts", "Charts", charts), ("scoresheet", "Scoresheet", score), ("key", "Key to the cards", key)]
    parts = [Part(kind, title) for kind, title, content in others if content] + [each for each in cards if each.sheets]
    if not parts:
        raise TipoffError(f"{rulebook.title} has none of that to print. Name another part.", Hint("print_all"))
    return render("paper/page.html", rulebook=rulebook, parts=parts, charts=charts, key=key, scoresheet=score)


def _teams(choice: Choice, is_large: bool) -> Iterator[Part]:
    """Each whole team has sheets of its own. Players who were picked out share theirs."""
    faces = [list(team_faces(choice.rulebook, team)) for team in choice.teams]
    if any(team.players is not None for team in choice.teams):
        titles, faces = ["Players"], [[face for each in faces for face in each]]
    else:
        titles = with_years([each.team.name for each in choice.teams], [each.season for each in choice.teams])
    sizes = team_sizes([each.team for each in choice.teams])
    for title, sheets in zip(titles, in_sheets(faces, sizes, is_large), strict=True):
        yield Part("cards", title, sheets)
