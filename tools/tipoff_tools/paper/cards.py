"""Teams, decks and charts of cards, as sheets to cut up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tipoff.api.definitions import Definition
from tipoff.model.teams import Card, Team
from tipoff.model.types import Record
from tipoff_tools.paper.charts import ChartCard
from tipoff_tools.paper.faces import DOT, OUR_DESIGN, Face
from tipoff_tools.paper.measuring import line_count
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.sizing import POINT, SHEET, SMALLEST_TYPE, Plan, Size, plan_cards
from tipoff_tools.paper.wording import title_of

FIRST_HUE, GOLDEN_ANGLE = 15, 137
"""Each team of a set has a colour far from its neighbours', to sort cut cards by."""


@dataclass(frozen=True)
class ChosenTeam:
    """`players` is None for the whole team, with the team's own cards."""

    team: Team
    season: str
    credit: str
    place_in_set: int
    players: tuple[Card, ...] | None = None


@dataclass(frozen=True)
class Sheet:
    size: Size
    cards: list[tuple[Face, Plan]]

    def caption(self, title: str, changes: str) -> str:
        """As much as its two lines hold, since a third would spill on to a sheet of its own."""
        credits = dict.fromkeys(face.credit for face, _ in self.cards if face.credit)
        words = " ".join([f"{title}.", *credits, f"{changes}." if changes else ""]).split()
        while len(words) > 1 and line_count(" ".join(words), SHEET[0] / (SMALLEST_TYPE * POINT)) > 2:
            words[-2:] = [f"{words[-2]}\N{HORIZONTAL ELLIPSIS}"]
        return " ".join(words)


def team_faces(rulebook: Rulebook, chosen: ChosenTeam) -> Iterator[Face]:
    team, typesetter = chosen.team, rulebook.typesetter
    # The inspector's own layouts, since those of a cached program are copies that the typesetter does not know.
    team_card, player_card = rulebook.inspector.team_card, rulebook.inspector.player_card
    hue = (FIRST_HUE + GOLDEN_ANGLE * chosen.place_in_set) % 360

    def face(layout: Record, card: Card, title: str) -> Face:
        imprint = [rulebook.title, chosen.season, typesetter.own_design_note(layout)]
        plain = typesetter.face(layout, card.values)
        return replace(plain, title=title, tag=team.id, imprint=_joined(imprint), credit=chosen.credit, hue=hue)

    if chosen.players is None:
        yield replace(face(team_card, team.card, team.name), roster=tuple(each.name for each in team.players))
        if team.stand_in.places:
            yield replace(face(player_card, team.stand_in, team.name), heading=("Stand-in",), key=team.stand_in.name)
    for player in team.players if chosen.players is None else chosen.players:
        yield replace(face(player_card, player, player.name), key=player.name)


def deck_faces(rulebook: Rulebook, definition: Definition) -> list[Face]:
    decks = rulebook.inspector.decks
    deck, layout = rulebook.machine.program.decks[list(decks).index(definition)], decks[definition].layout
    return [
        replace(_part_face(rulebook, definition, layout, card, rulebook.is_house_rule(place)), tag=name, key=name)
        for name, card, place in zip(deck.ids, deck.cards, deck.places, strict=True)
    ]


def chart_faces(rulebook: Rulebook, chart: Definition, layout: Record, cards: list[ChartCard]) -> list[Face]:
    is_changed = rulebook.is_house_rule(chart.place)
    return [
        replace(_part_face(rulebook, chart, layout, card, is_changed), tag=tag, key=key) for tag, key, card in cards
    ]


def _part_face(rulebook: Rulebook, definition: Definition, layout: Record, card: Any, is_house_rule: bool) -> Face:
    source = rulebook.source_of(definition)
    mark = "house rule" if is_house_rule else OUR_DESIGN if rulebook.is_ours(definition) else ""
    face = rulebook.typesetter.face(layout, card)
    return replace(face, title=title_of(definition), imprint=_joined([rulebook.title, mark]), credit=source)


def _joined(parts: list[str]) -> str:
    return DOT.join(filter(None, parts))


def in_sheets(packs: list[list[Face]], sizes: Sequence[Size], is_large: bool) -> list[list[Sheet]]:
    """Each pack starts a new sheet. All are planned together, so that their cards are alike."""
    faces = [face for pack in packs for face in pack]
    if not faces:
        return [[] for _ in packs]
    plans = plan_cards(faces, sizes, is_large)
    size = plans[faces[0].layout].size
    count = size.across * size.down
    planned = [[(face, plans[face.layout]) for face in pack] for pack in packs]
    return [[Sheet(size, cards[start : start + count]) for start in range(0, len(cards), count)] for cards in planned]
