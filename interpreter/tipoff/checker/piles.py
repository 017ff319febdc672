"""Checks what formulas do with piles and their cards.

A side's own pile reads as a list of its cards. Underneath it is one of two piles, chosen by the side.
"""

from collections.abc import Callable

from tipoff.checker.checker import Checker
from tipoff.checker.conversions import cards_in, is_home, wrong_type
from tipoff.checker.decks import is_per_side
from tipoff.checker.formula_context import Formula
from tipoff.errors import Place, mistake
from tipoff.ir.build import call, literal, local
from tipoff.ir.operations import Function, Operator, Property, Walk
from tipoff.ir.tree import BuiltIn, Expr, Give, Helper, NamedPile, Op, Query, Routine, Var, acts
from tipoff.language.syntax import Syntax
from tipoff.model.decks import Deck, pile_of
from tipoff.model.nodes import Scalar
from tipoff.model.types import FLAG, NUMBER, RANGE, SIDE, ListOf, PileOf, Type, present


def named_pile(reader: Formula, name: Syntax) -> Expr:
    checker, word = reader.scope.checker, reader.word(name)
    if name.text not in checker.piles:
        raise word.unknown("unknown-name", f"No deck has a pile called `{name.text}`.", checker.piles)
    deck = _deck(checker, word)
    if name.text not in deck.discards:
        whose = side_in_sight(reader)
        message = f"Each side has its own `{name.text}`. Say whose, as in `{whose or 'home'}.{name.text}`."
        raise word.mistake("unknown-name", message, whose and f"{whose}.{name.text}")
    return NamedPile(PileOf(deck.layout), word.place, (), name.text)


def side_in_sight(reader: Formula) -> str | None:
    """The side that is surely meant, because it is the only one that has been named here."""
    sides = [name for name, var in reader.scope.vars.items() if var.type is SIDE]
    return sides[0] if len(sides) == 1 else None


def _deck(checker: Checker, pile: Scalar) -> Deck:
    checker.used[checker.piles[pile.text]].add(pile.place)
    return checker.meaning(checker.piles[pile.text], Deck)


def own_pile(checker: Checker, side: Expr, name: Scalar) -> Expr | None:
    """The cards of `side.name`, if that is a pile, and no nearer layer gives the name to something else."""
    definition, book = checker.piles.get(name.text), checker.book
    if side.type is not SIDE or definition is None or not is_per_side(definition.body.mapping("piles"), name.text):
        return None
    rival = book.find(name.text, name.place, "field of team_card")
    if rival and not rival.rank < definition.rank <= book.rank_of(name.place):
        return None
    deck, place = _deck(checker, name), side.place.to(name.place)
    both = (NamedPile(PileOf(deck.layout), place, (), pile_of(seat, name.text)) for seat in ("home", "away"))
    return cards_in(Op(PileOf(deck.layout), place, (is_home(side, place), *both), Operator.CHOICE))


def pile_behind(expr: Expr) -> Expr | None:
    """The pile that an expression is, or whose cards it lists."""
    if isinstance(expr, Helper) and expr.function is Function.CARDS_IN:
        return expr.args[0]
    return expr if isinstance(expr.type, PileOf) else None


def pile_at(reader: Formula, syntax: Syntax) -> Expr:
    """A pile that is named outright, so that its deck and its owner are known before play."""
    if syntax.kind == "name":
        return named_pile(reader, syntax)
    found = reader.check(syntax)
    if (pile := pile_behind(found)) is None or not names_of(pile):
        raise wrong_type(found, "a pile")
    if acts(pile):
        raise mistake(pile.place, "not-a-step", "Roll or decide whose this is first, with `let`.")
    return pile


def names_of(pile: Expr) -> list[str]:
    """The piles that it may be."""
    return [each.name for each in (pile, *pile.args) if isinstance(each, NamedPile)]


def owner_of_pile(pile: Expr) -> Expr | None:
    """The side in `side.hand`."""
    return pile.args[0].args[0] if isinstance(pile, Op) and "." in "".join(names_of(pile)) else None


def deck_of(checker: Checker, pile: Expr) -> Deck:
    return checker.meaning(checker.piles[names_of(pile)[0].rpartition(".")[2]], Deck)


def beside(pile: Expr, other: Callable[[str], str]) -> Expr:
    """For each pile that this may be, another of its deck."""
    names = [other(name) for name in names_of(pile)]
    piles = [NamedPile(pile.type, pile.place, (), name) for name in names]
    return piles[0] if len(set(names)) == 1 else Op(pile.type, pile.place, (pile.args[0], *piles), Operator.CHOICE)


def stock_for(deck: Deck, pile: Expr) -> Expr:
    """The pile that starts with every card: its owner's, where each side has one."""
    return beside(pile, lambda name: deck.stocked[-1 if name.startswith("home.") else 0])


def check_draw(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    source = pile_at(reader, syntax.parts[0])
    assert isinstance(source.type, PileOf)
    reader.act(syntax, "draw a card")
    return Helper(source.type.card, reader.at(syntax), (source,), Function.DRAW)


def is_card(checker: Checker, kind: Type) -> bool:
    """Whether a deck has cards of this type. The deck itself may not have been checked yet."""
    return any(deck.body.text("layout") == str(present(kind)) for deck in checker.piles.values())


def without_cards(whole: Expr, part: Expr, place: Place) -> Expr:
    """Two like cards are two cards, so each card of `part` takes only one out of `whole`."""
    assert isinstance(whole.type, ListOf) and isinstance(part.type, ListOf)
    held, gone = local(Var("held", whole.type), place), local(Var("gone", part.type), place)
    at = local(Var("at", NUMBER), place)
    card = Helper(whole.type.item, place, (held, at), Function.ITEM_AT)

    def copies_in(cards: Expr, kind: Type) -> Expr:
        other = local(Var("other", kind), place)
        like = Query(cards.type, place, (cards, Op(FLAG, place, (other, card), Operator.EQUAL)), Walk.EACH, other.var)
        return Helper(NUMBER, place, (like,), Function.COUNT)

    so_far = Helper(whole.type, place, (held, at), Function.TAKE)
    stays = Op(FLAG, place, (copies_in(so_far, whole.type.item), copies_in(gone, part.type.item)), Operator.GREATER)
    kept = Query(whole.type, place, (up_to(count_of(held)), stays, card), Walk.COLLECT, at.var)
    routine = Routine("value", "without", place, [held.var, gone.var], returns=whole.type, body=(Give(place, (kept,)),))
    return call(routine, (whole, part), place)


def count_of(things: Expr) -> Expr:
    return Helper(NUMBER, things.place, (things,), Function.COUNT)


def up_to(number: Expr) -> Expr:
    """The list of whole numbers from 1."""
    numbers = Helper(RANGE, number.place, (literal(1, number.place), number), Function.STRETCH)
    return BuiltIn(ListOf(NUMBER), number.place, (numbers,), Property.ASCENDING)
