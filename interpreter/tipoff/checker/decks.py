"""Checks decks and their piles."""

from tipoff.checker.checker import Checker, unreserved
from tipoff.checker.declarations import read_type
from tipoff.errors import mistake
from tipoff.language.fields import read_value
from tipoff.model.decks import Deck, pile_of
from tipoff.model.live import SEATS
from tipoff.model.nodes import Mapping, Scalar, as_mapping
from tipoff.model.types import Record
from tipoff.ruleset.book import Definition
from tipoff.ruleset.parts import each_card

MOST_CARDS = 5000


def check_deck(checker: Checker, definition: Definition) -> Deck:
    body, place = definition.body, definition.place
    layout = read_type(checker, body.scalar("layout"))
    if not isinstance(layout, Record):
        raise mistake(body["layout"].place, "wrong-type", "A deck's `layout` must name a layout or a notation.")
    layout.is_dealt = True
    cards: dict[str, object] = {}
    drafts: dict[int, object] = {}
    for name, node in each_card(body.mapping("cards")):
        if name.text in cards or len(cards) == MOST_CARDS:
            message = f"There are two cards {name.text}, or over {MOST_CARDS} in all. Renumber or remove some."
            raise mistake(name.place, "duplicate-name", message)
        with checker.findings.collecting():
            drafts[id(node)] = drafts.get(id(node)) or read_value(node, layout)
        cards[name.text] = drafts.get(id(node))
    if len(cards) != int(body.text("size", str(len(cards)))):
        message = f"The deck should hold {body.text('size')} cards, and has {len(cards)}. Change one or the other."
        raise mistake(body["size"].place, "deck-size", message)
    places = [name.place for name, _ in each_card(body.mapping("cards"))]
    if not body.mapping("piles").pairs:
        raise mistake(place, "missing-key", "A deck needs at least one pile. Name one under `piles:`.")
    deck = Deck(definition.name, layout, list(cards), places, list(cards.values()), {})
    _lay_piles(checker, definition, deck)
    return deck


def is_per_side(piles: Mapping, name: str) -> bool:
    return piles.mapping(name).text("per") == "side"


def _lay_piles(checker: Checker, definition: Definition, deck: Deck) -> None:
    piles = definition.body.mapping("piles")
    for key, node in piles:
        _check_pile(checker, definition, key, as_mapping(node))
    discards = {name: piles.mapping(name).text("discards_to") for name in piles.names}
    first = piles.names[0]
    for name, onto in discards.items():
        if not is_per_side(piles, name):
            deck.discards[name] = onto or None
            continue
        is_secret = piles.mapping(name).flag("secret") if "secret" in piles.mapping(name) else None
        for seat in SEATS:
            own, onto = pile_of(seat, name), onto or discards[first]
            deck.discards[own] = pile_of(seat, onto) if onto and is_per_side(piles, onto) else onto or None
            deck.seats[own] = seat
            if is_secret or (is_secret is None and name not in discards.values()):
                deck.hidden.add(own)
    deck.stocked = [pile_of(seat, first) for seat in SEATS] if is_per_side(piles, first) else [first]
    if deck.seats:
        deck.discards[deck.box] = None


def _check_pile(checker: Checker, deck: Definition, name: Scalar, pile: Mapping) -> None:
    piles = deck.body.mapping("piles")
    is_own = is_per_side(piles, name.text)
    rival = checker.book.find(unreserved(name), name.place, "field of team_card" if is_own else "name")
    if checker.piles[name.text] is not deck or (rival and rival.rank == deck.rank):
        raise mistake(name, "duplicate-name", f"`{name.text}` is already in use. Rename this pile.")
    if pile.flag("secret") and not is_own:
        message = "Only a side's own pile can be its secret. Add `per: side`, or remove this."
        raise mistake(pile.key("secret"), "bad-value", message)
    if not (onto := pile.text("discards_to")):
        return
    if onto not in piles:
        raise pile.scalar("discards_to").unknown("unknown-name", f"This deck has no pile `{onto}`.", piles.names)
    if is_per_side(piles, onto) and not is_own:
        mend = f"Remove this, and deal a card with `draw {name.text} into home.{onto}`."
        raise mistake(pile.scalar("discards_to"), "bad-value", f"Each side has its own `{onto}`. {mend}")
