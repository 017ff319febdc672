"""Checks the steps that move cards: dealing, playing, discarding, searching and shuffling."""

from tipoff.checker import piles
from tipoff.checker.checker import Checker
from tipoff.checker.conversions import cards_in, convert, not_checked_for_none, wrong_type
from tipoff.checker.decks import is_per_side
from tipoff.checker.formula_context import Formula
from tipoff.errors import FileError, mistake
from tipoff.ir import tree
from tipoff.ir.build import local, perform
from tipoff.ir.operations import Function
from tipoff.ir.tree import Expr, Helper, Step, Var
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Node, as_items, as_scalar
from tipoff.model.types import NUMBER, ListOf, Maybe, PileOf

_ONE = ("a", "one", "top")
"""As in `draw a card from library`, where nothing else has the name."""
_ABSENT = Syntax("absent")


def check_card_step(reader: Formula, syntax: Syntax) -> tuple[list[Step], Expr | None]:
    """The steps; and after `let`, the card that was dealt."""
    verb, name, what, source, onto = _parts(syntax)
    move = _Move(reader, syntax, verb)
    if verb == "shuffle" and onto.is_absent and source.is_absent:
        return [perform(move.place, Function.SHUFFLE, piles.pile_at(reader, what))], None
    move.read(what, source, onto)
    steps = move.steps() + ([perform(move.place, Function.SHUFFLE, move.onto)] if verb == "shuffle" else [])
    if name.is_absent:
        return steps, None
    if move.what is not None:
        message = "`let` can name only one card that is drawn, as in `let card = draw library into home.hand`."
        raise mistake(reader.at(name), "wrong-type", message)
    return steps, Helper(move.card, move.place, (cards_in(move.onto), piles.count_of(move.onto)), Function.ITEM_AT)


def _parts(syntax: Syntax) -> tuple[str, Syntax, Syntax, Syntax, Syntax]:
    if syntax.kind == "shuffle":
        return "shuffle", _ABSENT, syntax.parts[0], _ABSENT, _ABSENT
    if syntax.kind == "move":
        what, source, onto = syntax.parts
        return "move", _ABSENT, what, source, onto
    verb, name, what, source, onto = syntax.parts
    return verb.text, name, what, source, onto


class _Move:
    what: Expr | None
    """A number of cards from the top, a card, or a list of cards. With none, one card is drawn."""
    source: Expr
    onto: Expr

    def __init__(self, reader: Formula, syntax: Syntax, verb: str) -> None:
        self.reader, self.verb, self.place = reader, verb, reader.at(syntax)

    def read(self, what: Syntax, source: Syntax, onto: Syntax) -> None:
        checker = self.reader.scope.checker
        target = None if onto.is_absent else piles.pile_at(self.reader, onto)
        if source.is_absent:
            self.what, self.source = self._with_its_source(what, target)
        else:
            self.source = piles.pile_at(self.reader, source)
            self.what = self._amount(what)
        self.deck = piles.deck_of(checker, self.source)
        self.card, self.onto = self.deck.layout, target or self._discards()
        if target and piles.deck_of(checker, target) is not self.deck:
            raise mistake(self.place, "wrong-type", "These piles belong to different decks. Name two of one.")

    def _is_word(self, syntax: Syntax, words: tuple[str, ...]) -> bool:
        scope = self.reader.scope
        return syntax.text in words and syntax.text not in scope.vars and not scope.checker.book.called(syntax.text)

    def _amount(self, what: Syntax) -> Expr | None:
        if what.is_absent or self._is_word(what, _ONE):
            return None
        if self._is_word(what, ("all",)):
            return piles.count_of(self.source)
        found = self.reader.check(what)
        return None if self.verb == "draw" and isinstance(found, tree.Const) and found.value == 1 else found

    def _with_its_source(self, what: Syntax, target: Expr | None) -> tuple[Expr | None, Expr]:
        """Without `from`, what is moved must tell which pile it leaves."""
        found = None if self._is_word(what, _ONE) else self.reader.check(what)
        if found and piles.pile_behind(found):
            whole = piles.pile_at(self.reader, what)
            return None if self.verb in ("draw", "deal") else piles.count_of(whole), whole
        if isinstance(found, Helper) and found.function is Function.DRAW:
            return None, found.args[0]
        if target and (found is None or found.type is NUMBER):
            deck = piles.deck_of(self.reader.scope.checker, target)
            if len(deck.stocked) == len(piles.names_of(target)) or len(deck.stocked) == 1:
                return found, piles.stock_for(deck, target)
        parts = tree.expressions(found) if found else ()
        listed = [each.args[0] for each in parts if isinstance(each, Helper) and each.function is Function.CARDS_IN]
        if len({tree.shape(each) for each in listed}) == 1 and piles.names_of(listed[0]):
            return found, listed[0]
        raise self._lacks_source(what, target)

    def _lacks_source(self, what: Syntax, target: Expr | None) -> FileError:
        checker, written = self.reader.scope.checker, self.reader.scalar.text[what.offset : what.end]
        sides = [name for name, deck in checker.piles.items() if is_per_side(deck.body.mapping("piles"), name)]
        if target and piles.owner_of_pile(target):
            mend = "To draw a card into a hand, write one step, such as `let card = draw library into home.hand`."
            return mistake(self.reader.at(what), "syntax", f"Say which pile this comes `from`. {mend}")
        whose = piles.side_in_sight(self.reader)
        meant = f"{written} from {whose or 'home'}.{sides[0]}" if sides else f"{written} from PILE"
        message = f"Say which pile this leaves, as in `{self.verb} {meant}`."
        return mistake(self.reader.at(what), "syntax", message, meant if whose and len(sides) == 1 else None)

    def _discards(self) -> Expr:
        deck, names = self.deck, piles.names_of(self.source)
        if self.verb not in ("discard", "play") or not (deck.seats or deck.discards[names[0]]):
            word = "into" if self.verb in ("draw", "take", "shuffle") else "to"
            where = next(iter(deck.seats), "PILE").replace("away.", f"{piles.side_in_sight(self.reader) or 'home'}.")
            message = f"Say where the cards go, as in `{self.reader.scalar.text} {word} {where}`."
            raise mistake(self.place, "syntax", message)
        return piles.beside(self.source, lambda name: deck.discards[name] or deck.box)

    def steps(self) -> list[Step]:
        what, place = self.what, self.place
        deal = tree.Do(place, (Helper(self.card, place, (self.source, self.onto), Function.DEAL),))
        if what is None:
            return [deal]
        if what.type is NUMBER and not self._turns_cards_up():
            return [perform(place, Function.MOVE, what, self.source, self.onto)]
        if what.type is NUMBER:
            turns = piles.up_to(Helper(NUMBER, place, (what, piles.count_of(self.source)), Function.MIN))
            return [tree.For(place, (local(Var("turn", NUMBER), place), turns), ((deal,),))]
        if what.type == Maybe(self.card):
            raise not_checked_for_none(what)
        if what.type not in (self.card, ListOf(self.card), PileOf(self.card)):
            raise wrong_type(what, f"a number of cards, or a {self.card},")
        card = local(Var("card", self.card), place)
        put = perform(place, Function.PUT, card, self.source, self.onto)
        return [tree.For(place, (card, convert(what, ListOf(self.card))), ((put,),))]

    def _turns_cards_up(self) -> bool:
        """Cards that go to a side's own pile, or are discarded, are seen. Between other piles they go unseen."""
        return self.verb in ("discard", "play", "draw") or piles.owner_of_pile(self.onto) is not None


def assigned_cards(reader: Formula, target: Syntax, value: Syntax) -> FileError:
    """The mistake of changing a hand as if it were state."""
    text, step = reader.scalar.text, reader.scalar.place_at(0, len(reader.scalar.text))
    hand, meant = text[target.offset : target.end], None
    if value.kind in ("with", "without") and value.parts[0] == target:
        part = value.parts[1]
        written = text[part.offset : part.end]
        if value.kind == "without":
            meant = f"discard {written} from {hand}"
        elif part.kind == "draw":
            meant = f"{written} into {hand}"
    mend = f"`{meant}`" if meant else f"`deal 3 to {hand}`, `draw PILE into {hand}` or `discard CARD from {hand}`"
    return mistake(step, "cannot-change", f"Cards are moved to and from a pile, and not set. Write {mend}.", meant)


def dealt_for_example(checker: Checker, hand: Expr, node: Node) -> list[Step]:
    """Takes the cards with these numbers out of the deck, for a situation."""
    deck, place = piles.deck_of(checker, hand), node.place
    stock = piles.stock_for(deck, hand)
    steps: list[Step] = []
    listed = ",".join(as_scalar(each).text for each in as_items(node))
    for number in filter(None, (word.strip("() ") for word in listed.split(","))):
        if number not in deck.ids:
            message = f"`{deck.name}` has no card {number}. List the cards by their numbers, as in `[1, 3]`."
            raise mistake(place, "unknown-card", message)
        card = tree.Const(deck.layout, place, (), deck.cards[deck.ids.index(number)])
        steps.append(perform(place, Function.PUT, card, stock, hand))
    return steps
