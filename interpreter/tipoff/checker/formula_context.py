"""What the check of each kind of syntax can ask of the formula that it stands in."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from tipoff.checker import facts
from tipoff.checker.checker import Scope
from tipoff.checker.conversions import as_list, convert, shown
from tipoff.checker.plain_words import parse_among_words
from tipoff.errors import BadText, Place, mistake
from tipoff.ir.build import is_there, literal
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Expr, Op, Var
from tipoff.language.located import reading
from tipoff.language.syntax import Start, Syntax
from tipoff.language.templates import split_template
from tipoff.model.nodes import Scalar
from tipoff.model.templates import Hole, Piece
from tipoff.model.types import FLAG, NOTHING, TEXT, ListOf, Maybe, Type
from tipoff.ruleset.parts import label_entries

ANY_LIST = ListOf(NOTHING)


@dataclass(frozen=True)
class Formula(ABC):
    """Checks the syntax found in one scalar, from `base` characters in."""

    scope: Scope
    scalar: Scalar
    base: int = 0

    def parse(self, start: Start, text: str | None = None) -> Syntax:
        text = self.scalar.text if text is None else text
        with reading(self.scalar, self.base):
            try:
                return parse_among_words(self.scope.checker.book, text, start)
            except BadText as error:
                raise self._printed_label(text, error.offset) or error from None

    def _printed_label(self, text: str, offset: int) -> BadText | None:
        """The mistake of writing a label as cards print it, if that is where the formula stumbled."""
        for labels in self.scope.checker.book.of_kind("labels"):
            if "are" in labels.body:
                for name, printed in label_entries(labels.body["are"]):
                    words = printed.text if isinstance(printed, Scalar) else ""
                    if " " in words and 0 <= (at := text.find(words)) <= offset < at + len(words):
                        message = f"`{words}` is how cards print it. In a formula, write `{name.text}`."
                        return BadText(message, at, words=words, meant=name.text)
        return None

    def at(self, syntax: Syntax) -> Place:
        return self.scalar.place_at(self.base + syntax.offset, self.base + syntax.end)

    def word(self, syntax: Syntax) -> Scalar:
        return Scalar(syntax.text, self.at(syntax))

    def within(self, scope: Scope) -> "Formula":
        return replace(self, scope=scope)

    def supposing(self, condition: Expr, holds: bool) -> "Formula":
        return self.within(self.scope.knowing(facts.when(condition, holds)))

    @abstractmethod
    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        """`hint` settles which set a label is from; it is not enforced."""

    def need(self, syntax: Syntax, wanted: Type) -> Expr:
        return convert(self.check(syntax, wanted), wanted)

    def act(self, syntax: Syntax, what: str) -> None:
        if not self.scope.may_act:
            message = f"This formula only works things out: it cannot {what}."
            mend = "Do that in a reaction or a play, keep the result in `state`, and read that here."
            if self.scope.routine.kind in ("play", "reaction", "board"):
                mend = "Do that in a step: beforehand with `let`, or for each one in turn with an `if` inside a `for`."
            raise mistake(self.at(syntax), "not-a-step", f"{message} {mend}")
        self.scope.routine.acts = True

    def walk(self, syntax: Syntax) -> tuple[Var, Expr, Expr, "Formula"]:
        """Check `x in LIST where CONDITION`: the local, the list, the condition and the formula inside."""
        name, source, where = syntax.parts
        items, item_type = as_list(self.check(source, ANY_LIST))
        var = Var(name.text, item_type)
        inner = self.within(self.scope.with_vars(var).pure())
        condition = literal(True, items.place) if where.is_absent else inner.need(where, FLAG)
        return var, items, condition, inner.supposing(condition, True)

    def template(self, text: str) -> Expr:
        with reading(self.scalar, self.base):
            pieces = split_template(text)
        place = self.scalar.place_at(self.base, self.base + len(text))
        return self.within(self.scope.pure()).join(pieces, place)[0]

    def join(self, pieces: tuple[Piece, ...], place: Place) -> tuple[Expr, list[Expr]]:
        """The text, and those of its holes that may be none."""
        parts: list[Expr] = []
        doubtful: list[Expr] = []
        for piece in pieces:
            if isinstance(piece, str):
                parts.append(literal(piece, place))
            elif isinstance(piece, Hole):
                inner = replace(self, base=self.base + piece.offset)
                value = inner.check(inner.parse("formula", piece.text))
                if isinstance(value.type, Maybe):
                    doubtful.append(value)
                parts.append(shown(value))
            else:
                text, needed = self.join(piece.pieces, place)
                for value in needed:
                    text = Op(TEXT, place, (is_there(value), text, literal("", place)), Operator.CHOICE)
                parts.append(text)
        if len(parts) == 1:
            return parts[0], doubtful
        return Op(TEXT, place, tuple(parts), Operator.TEXT), doubtful
