"""Decks and their piles.

A shuffle fixes no order. It turns a pile's cards into a pool, and a card is picked from the pool only
when it is drawn. The odds are the same as a real shuffle's, and the tape holds only cards that were seen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from tipoff.model.decks import Deck
from tipoff.runtime.failure import Failure


class Pool:
    """Cards shuffled together. It stands in piles once for each card that it still holds."""

    __slots__ = ("members",)

    def __init__(self, members: list["int | Pool"]) -> None:
        self.members = members

    def chances(self) -> dict[int, Fraction]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for member, copies in Counter(self.members).items():
            for card, chance in (member.chances() if isinstance(member, Pool) else {member: Fraction(1)}).items():
                chances[card] += chance * copies / len(self.members)
        return chances

    def remove(self, card: int) -> bool:
        for member in dict.fromkeys(self.members):
            if member == card or (isinstance(member, Pool) and member.remove(card)):
                self.members.remove(member)
                return True
        return False


class Pile(list[int | Pool]):
    """The top is the end of the list. A number is a face-up card."""

    __slots__ = ("cards", "deck", "discards", "name")

    def __init__(self, name: str, deck: Deck) -> None:
        self.name, self.deck, self.cards = name, deck, deck.cards
        self.discards: Pile | None = None

    def take_at_random(self, below: Callable[[int], int]) -> int:
        entry = self.pop() if self else self._lift()
        while isinstance(entry, Pool):
            members = entry.members
            at = below(len(members))
            entry, members[at] = members[at], members[-1]
            members.pop()
        if self.discards is not None:
            self.discards.append(entry)
        return entry

    def peek_at_random(self, below: Callable[[int], int]) -> int:
        entry = self[-1]
        while isinstance(entry, Pool):
            entry = entry.members[below(len(entry.members))]
        return entry

    def take(self, card: int) -> int:
        entry = self._lift()
        if entry != card and not (isinstance(entry, Pool) and entry.remove(card)):
            self.append(entry)
            raise Failure(f"Card {self.deck.ids[card]} cannot be on top of `{self.name}`.")
        if self.discards is not None:
            self.discards.append(card)
        return card

    def _lift(self) -> int | Pool:
        if not self:
            raise Failure(f"`{self.name}` is empty. Check `count({self.name})` before drawing from it.")
        return self.pop()


def lay_out(deck: Deck) -> list[Pile]:
    piles = {name: Pile(name, deck) for name in deck.discards}
    for name, onto in deck.discards.items():
        piles[name].discards = piles[onto] if onto else None
    for name in deck.stocked:
        piles[name] += [Pool(list(range(len(deck.cards))))] * len(deck.cards)
    return list(piles.values())


def shuffle(pile: Pile) -> None:
    members: list[int | Pool] = [entry for entry in pile if type(entry) is int]
    if len(members) < len(pile):
        for pool in [entry for entry in dict.fromkeys(pile) if type(entry) is Pool]:
            copies = pile.count(pool)
            members += pool.members if copies == len(pool.members) else [pool] * copies
    pile[:] = [Pool(members)] * len(members)


def move(count: float, source: Pile, onto: Pile) -> None:
    """Lift cards off the top, as many as there are, and keep their order."""
    cut = len(source) - min(len(source), max(0, int(count)))
    lifted, source[cut:] = source[cut:], []
    onto += lifted


def cards_among(entries: Iterable[int | Pool]) -> set[int]:
    """Those that any of them could turn out to be."""
    distinct = set(entries)
    pools = [entry for entry in distinct if isinstance(entry, Pool)]
    return {entry for entry in distinct if isinstance(entry, int)}.union(*(cards_among(each.members) for each in pools))


def picks_for(pile: Pile, card: int) -> list[int]:
    """Those with which `take_at_random` would take this card, which could be on top."""
    entry, picks = pile[-1], []
    while isinstance(entry, Pool):
        picks.append(next(at for at, each in enumerate(entry.members) if card in cards_among([each])))
        entry = entry.members[picks[-1]]
    return picks


def top(pile: Pile) -> Any:
    return pile.deck.cards[pile[-1]] if pile and isinstance(pile[-1], int) else None


@contextmanager
def dealing(source: Pile, onto: Pile) -> Iterator[None]:
    """A card that is drawn meanwhile is laid on `onto`, and not on the discards."""
    usual, source.discards = source.discards, onto
    try:
        yield
    finally:
        source.discards = usual


def deal(draw: Callable[[Pile], Any], source: Pile, onto: Pile) -> Any:
    with dealing(source, onto):
        return draw(source)


def cards_in(pile: Pile) -> list[Any]:
    """Those that lie face down, in the order of the deck's list; then the others, from the bottom up."""
    return [pile.cards[card] for card in _contents(pile)]


def _contents(pile: Pile) -> list[int]:
    unseen: list[int] = []
    for pool, copies in Counter(entry for entry in pile if isinstance(entry, Pool)).items():
        members = [each for each in pool.members if isinstance(each, int)]
        if not copies == len(members) == len(pool.members):
            mend = "Take cards off it with `discard` or `draw`, and not with `move`."
            raise Failure(f"`{pile.name}` cannot be searched, since its deck was split unseen. {mend}")
        unseen += members
    return sorted(unseen) + [entry for entry in pile if isinstance(entry, int)]


def put(face: Any, source: Pile, onto: Pile) -> None:
    """Take out the first card that has this face, and lay it face up."""
    card = next((card for card in _contents(source) if source.cards[card] == face), None)
    if card is None:
        raise Failure(f"`{source.name}` does not hold that card. Check first, with `in`.")
    source.remove(next(each for each in source if each == card or (isinstance(each, Pool) and each.remove(card))))
    onto.append(card)
