"""The syntax tree, and the parser that makes it."""

import io
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from tipoff.errors import BadText, nearest
from tipoff.language.card_steps import split_card_step
from tipoff.language.preferences import PreferenceWords
from tipoff.source.cache import cached

Start = Literal["range", "formula", "step", "heading"]
MOST_DEPTH = 60
_NOT_LEVELS = ("arguments", "named", "walk", "keys", "preferences")
"""Rules of the grammar that only gather the parts of a call or a walk."""
_OUTSIDE_QUOTES = re.compile(r"""("[^"]*"|'[^']*'|\u201c[^\u201d]*|\u2018[^\u2019]*)|[\u2010-\u2014\u2212]""")
"""Finds the dashes that come with pasted text, and the quotations in which they are left alone."""
_LONE_EQUALS = re.compile(r"(?<=[^<>=])=(?=[^<>=])")
_BY = re.compile(r"(?<!better )(?<!worse )\bby\b")
_WAYS = ("better", "worse", "higher", "lower", "longer", "shorter", "earlier", "later")
_WORDS_FOR_WAYS = {
    "improved": "better",
    "worsened": "worse",
    **dict.fromkeys(("up", "increased", "raised"), "higher"),
    **dict.fromkeys(("down", "decreased", "reduced", "lowered"), "lower"),
}
_WORDS_FOR_SIGNS = {"&": "and", "|": "or", "!": "not"}
NAME = r"[0-9]*[A-Za-z_][A-Za-z0-9_]*"


@dataclass(frozen=True, slots=True)
class Syntax:
    """A node named after its rule in grammar.lark. Two trees are equal when they say the same."""

    kind: str
    parts: tuple["Syntax", ...] = ()
    text: str = ""
    offset: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)

    @property
    def is_absent(self) -> bool:
        return self.kind == "absent"


@cache
def _grammar() -> str:
    return Path(__file__).with_name("grammar.lark").read_text("utf-8")


@cache
def reserved_words() -> frozenset[str]:
    return frozenset(re.findall(r'"([a-z]+)"', _grammar()))


@cache
def _parser() -> Any:
    from lark import Lark

    def saved() -> bytes:
        starts, tables = ["range", "formula", "step", "heading"], io.BytesIO()
        words: Any = PreferenceWords()
        parser = Lark(_grammar(), parser="lalr", lexer="basic", postlex=words, start=starts, propagate_positions=True)
        parser.save(tables)
        return tables.getvalue()

    return Lark.load(io.BytesIO(cached("parser", saved)))


@lru_cache(maxsize=16384)
def parse(text: str, start: Start) -> Syntax:
    from lark import UnexpectedInput

    text = _OUTSIDE_QUOTES.sub(lambda match: match[0] if match[1] else "-", text)
    try:
        syntax = _convert(_parser().parse(text, start=start), 0)
    except UnexpectedInput as error:
        if start == "step" and (cards := _card_step(text)):
            return cards
        raise _explain(error, text) from None
    # `draw library to home.hand` is no range.
    last = syntax.parts[-1] if syntax.kind in ("do", "let") else syntax
    is_deal = start == "step" and last.kind == "to" and last.parts[0].kind == "draw"
    return (is_deal and _card_step(text)) or syntax


def _card_step(text: str) -> Syntax | None:
    if (spans := split_card_step(text)) is None:
        return None
    words = [Syntax("name", (), text[slice(*span)], *span) if span else Syntax("absent") for span in spans[:2]]
    parts = [parse(text[slice(*span)].rjust(span[1]), "formula") if span else Syntax("absent") for span in spans[2:]]
    return Syntax("cards", (*words, *parts), "", 0, len(text))


def _convert(tree: Any, depth: int) -> Syntax:
    if tree is None:
        return Syntax("absent")
    if isinstance(tree, str):
        token: Any = tree
        if token.type in ("NUMBER", "SPAN") and len(token) > 20:
            raise BadText(f"`{token[:20]}...` is too long a number.", token.start_pos, words=str(token))
        return Syntax(token.type.lower(), (), str(token), token.start_pos, token.end_pos)
    is_level = bool(tree.children) and tree.data not in _NOT_LEVELS
    if is_level and depth > MOST_DEPTH:
        problem = f"This formula is over {MOST_DEPTH} levels deep, where each call, sign and dot is a level."
        raise BadText(f"{problem} Give parts of it names of their own.", code="too-deep")
    if tree.data == "better" and (way := tree.children[1]) not in _WAYS:
        meant = _WORDS_FOR_WAYS.get(way) or nearest(way, _WAYS)
        mend = f"Write `{meant} by`." if meant else "A rating can be `better by` or `worse by` so many."
        raise BadText(f"`{way} by` means nothing here. {mend}", way.start_pos, words=str(way), meant=meant)
    parts = tuple(_convert(child, depth + 1 if is_level else depth) for child in tree.children)
    return Syntax(str(tree.data), parts, "", getattr(tree.meta, "start_pos", 0), getattr(tree.meta, "end_pos", 0))


def _explain(error: Any, text: str) -> BadText:
    token = getattr(error, "token", None)
    if token is None:
        character = text[error.pos_in_stream]
        mend = "Close the quotation." if character in "'\"" else "Remove it."
        if character == "%":
            mend = "Write a share as 0.25, or a remainder with `mod`."
        at, signs, meant = error.pos_in_stream, character, None
        if word := _WORDS_FOR_SIGNS.get(character):
            signs = character * 2 if text.startswith(character * 2, at) and character != "!" else character
            left, right = text[:at][-1:].strip("( "), text[at + len(signs) :][:1].strip()
            mend, meant = f"Write `{word}`.", f"{' ' if left else ''}{word}{' ' if right else ''}"
        return BadText(f"`{character}` means nothing here. {mend}", at, words=signs, meant=meant)
    if stray := re.search(rf"({NAME})\s*$", text[: len(text) if token.type == "$END" else token.start_pos]):
        word, at = stray[1], stray.start()
        if word in _WAYS and token == "by":
            return BadText(f"Say what is {word}, as in `it {word} by 1`.", at, words=word, meant=f"it {word}")
        if word in _WAYS and error.expected == {"BY"}:
            meant = f"{word} by 1" if token.type == "$END" else f"{word} by"
            return BadText(f"Say by how much, as in `it {word} by 1`.", at, words=word, meant=meant)
        if error.expected == {"BY"}:
            # The parser took a stray name for a word like `better`, and stumbled only after it.
            token = type(token)("NAME", word, at)
    if token.type == "$END":
        if not text:
            return BadText("This is empty. Fill it in.")
        if text.count("(") > text.count(")"):
            return BadText("A bracket is never closed. Add `)`.", words=text)
        mend = "An `if` inside a formula needs an `else`." if "ELSE" in error.expected else "Finish it."
        return BadText(f"`{text}` stops short. {mend}", words=text)
    before = text[: token.start_pos].split()
    if (by := _BY.search(text)) and (token == "closest" or before[-1:] in (["highest"], ["lowest"], ["those"])):
        message = "A list with `highest`, `lowest`, `those who` or `closest to` starts with `preferring`, not `by`."
        return BadText(message, by.start(), words="by", meant="preferring")
    if token == "=":
        mend = "To compare, write `==`."
    elif token == "." and before[-2:-1] == ["roll"]:
        mend = "`roll` takes dice or a chart. Read a card's column with its dice, as in `player.column[roll 2d6]`."
    elif token in reserved_words() and "NAME" in error.expected and "WITH" not in error.expected:
        mend = "It is a word of the language, so it cannot be a name."
    elif before and before[-1] in reserved_words():
        mend = f"Check what follows `{before[-1]}`, which is a word of the language and cannot be a name."
    else:
        mend = "Something before it is missing or misspelt."
    meant = "==" if _LONE_EQUALS.match(text, token.start_pos) else None
    return BadText(f"`{token}` was not expected here. {mend}", token.start_pos, words=str(token), meant=meant)
