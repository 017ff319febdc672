"""What someone may have meant by a formula in which one kind of thing stands for another."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tipoff.language.syntax import Syntax
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, TEXT, ListOf, Maybe, Record, Type, present

Edit = tuple[Syntax, list[str]]
"""A part of the formula, and what might stand in its place."""
_TESTS = ("compare", "is", "is_not", "in", "not_in")
_PATHS = ("name", "field", "index", "call")


@dataclass(frozen=True)
class Rewriter:
    """`types` has those parts of `text` that could be checked, by their spans."""

    text: str
    types: Mapping[tuple[int, int], Type]

    def words(self, part: Syntax) -> str:
        return self.text[part.offset : part.end]

    def type(self, part: Syntax) -> Type | None:
        return self.types.get((part.offset, part.end))

    def dotted(self, part: Syntax, name: str) -> str:
        return f"{self.words(part)}.{name}" if part.kind in _PATHS else f"({self.words(part)}).{name}"

    def edits(self, path: list[Syntax]) -> Iterator[Edit]:
        """The likeliest first. `path` leads from the whole formula down to the mistake."""
        typed = next((at for at, each in enumerate(path) if self.type(each)), None)
        if typed is None:
            yield from self._of_unknown(path)
            return
        part, parent = path[typed], path[typed - 1] if typed else None
        if isinstance(self.type(part), Maybe):
            yield from self._of_doubtful(part, path[:typed])
        if parent and parent.kind in _TESTS:
            yield from self._of_test(parent)
        if parent and parent.kind in ("and", "or") and part is parent.parts[1]:
            yield from self._of_shortened(parent.parts[0], part)
        yield from self._of_operand(part)
        if parent and parent.kind in _TESTS and part is not parent.parts[0]:
            yield from self._of_operand(parent.parts[0])

    def _of_unknown(self, path: list[Syntax]) -> Iterator[Edit]:
        """A word that lacks its quotes, or a name that belongs to a player's team, or to each player of a team."""
        if len(path) > 1 and path[-1].kind == "name" and path[-2].kind in (*_TESTS, "arguments", "named"):
            yield path[-1], [f"'{path[-1].text}'"]
        if len(path) < 2 or path[-2].kind != "field" or path[-1] is not path[-2].parts[1]:
            return
        whole, owner, name = path[-2], path[-2].parts[0], path[-1].text
        if self.type(owner) is PLAYER:
            yield whole, [self.dotted(owner, f"team.{name}")]
        elif self.type(owner) in (SIDE, ListOf(PLAYER)):
            players = self.dotted(owner, "roster") if self.type(owner) is SIDE else self.words(owner)
            yield whole, [f"total(one.{name} for one in {players})"]

    def _of_doubtful(self, part: Syntax, above: list[Syntax]) -> Iterator[Edit]:
        """A test of what is not there should fail, and a blank number in a sum should add nothing."""
        words = self.words(part)
        if test := next((each for each in reversed(above) if each.kind in _TESTS), None):
            before, after = self.text[test.offset : part.offset], self.text[part.end : test.end]
            shape = "({})" if any(each.kind == "not" for each in above) else "{}"
            for uses in ([words], self._parts_of(part)):
                yield test, [shape.format(f"{words} is not none and {before}{each}{after}") for each in uses]
        if self.type(part) == Maybe(NUMBER):
            yield part, [f"({words} otherwise 0)"]

    def _of_test(self, test: Syntax) -> Iterator[Edit]:
        left, right = test.parts[0], test.parts[-1]
        sign = test.parts[1].text if test.kind == "compare" else {"is": "==", "is_not": "!="}.get(test.kind, "")
        word = "not in" if sign in ("!=", ">") else "in"
        if self.type(left) is FLAG and sign in ("==", "!=") and right.text in ("0", "1"):
            yield test, [self.words(left) if (right.text == "1") == (sign == "==") else f"not {self.words(left)}"]
        if sign in ("==", "!=") or (sign in ("<=", ">") and left.kind == "roll"):
            yield test, [f"{self.words(left)} {word} {self.words(right)}"]
            if isinstance(kind := self.type(right), Record):
                ranges = (each.name for each in kind.fields if each.type is RANGE)
                yield test, [f"{self.words(left)} {word} {self.dotted(right, name)}" for name in ranges]
        if sign in ("==", "!=") and (self.type(left) is RANGE or isinstance(self.type(left), ListOf)):
            yield test, [f"{self.words(right)} {word} {self.words(left)}"]
        for part in (each for each in (left, right) if self.type(each) is RANGE and each.kind != "span"):
            yield part, [self.dotted(part, "highest"), self.dotted(part, "lowest"), f"count({self.words(part)})"]

    def _of_shortened(self, before: Syntax, part: Syntax) -> Iterator[Edit]:
        """`period == 1 or 2`, as it is said."""
        while before.kind in ("and", "or"):
            before = before.parts[1]
        if before.kind in _TESTS and before.parts[0].kind != "roll" and part.kind in ("number", "name"):
            start = self.text[before.offset : before.parts[-1].offset]
            yield part, [start + self.words(part)]

    def _of_operand(self, part: Syntax) -> Iterator[Edit]:
        words, kind = self.words(part), self.type(part)
        if kind is PLAYER:
            yield part, [self.dotted(part, "team")]
        elif kind is SIDE:
            is_of_player = part.kind == "field" and self.type(part.parts[0]) is PLAYER
            yield part, [self.words(part.parts[0])] if is_of_player else []
            yield part, [self.dotted(part, "lineup"), self.dotted(part, "roster")]
        elif part.kind == "span":
            yield part, [words.replace("-", " - ")]
        elif kind is NUMBER and part.kind == "number":
            yield part, [{"0": "false", "1": "true"}.get(words, f"'{words}'")]
        elif kind is NUMBER and part.kind != "roll":
            yield part, [f"{words} > 0"]
        elif kind is FLAG:
            yield part, [f"(1 if {words} else 0)"]
        elif kind is TEXT and part.kind == "text":
            yield part, [words[1:-1]]
            yield part, [f"player({words})"] if words[1:2].isupper() else []
        elif isinstance(kind, ListOf):
            yield part, [f"any{words.removeprefix('each')}"] if part.kind == "each" else []
            yield part, [f"count({words})"]
            yield part, [f"count({words}) > 0"]
        else:
            yield part, self._parts_of(part)

    def _parts_of(self, part: Syntax) -> list[str]:
        record = present(self.type(part) or NUMBER)
        return [self.dotted(part, each.name) for each in record.fields] if isinstance(record, Record) else []
