"""Says a definition in a gamer's words: those that the rules give under `called`, or else its name."""

import re
from collections.abc import Mapping

from tipoff.api.definitions import Definition
from tipoff.api.language import split_template
from tipoff.errors import BadText
from tipoff.model.notation import spaced
from tipoff.model.templates import Hole, Piece, holes

OPENING_QUOTE = "\N{LEFT DOUBLE QUOTATION MARK}"
_PLURAL = r"((?:[a-z-]+ )??[a-z-]*[^su\W])s"
_ONE_OF_MANY = re.compile(rf"(?<![\w.:/])1 {_PLURAL}\b")
_EITHER = re.compile(r"^([0-9:.]+) if ([\w ]+) else ([0-9:.]+)$")
_PREPOSITION = re.compile(r" (?:in|of|for|on|to|at) ")


def _remark(definition: Definition, key: str) -> str:
    """What replaces a definition seldom says these again."""
    own = " ".join(definition.body.text(key).split())
    return own or (_remark(definition.replaces, key) if definition.replaces else "")


def called(definition: Definition) -> str:
    return _remark(definition, "called")


def about(definition: Definition) -> str:
    return _remark(definition, "about")


def in_quotes(name: str) -> str:
    return f"{OPENING_QUOTE}{spaced(name)}\N{RIGHT DOUBLE QUOTATION MARK}"


def has_bare_name(words: str) -> bool:
    """Whether something in it goes by its name in quotes, for want of words."""
    return OPENING_QUOTE in words


def value_in_words(formula: str) -> str:
    words = _EITHER.sub(r"\3, but \1 if \2", spaced(" ".join(formula.split())))
    return {"true": "yes", "false": "no"}.get(formula, words)


def _pieces(template: str) -> tuple[Piece, ...]:
    try:
        return split_template(template)
    except BadText:
        return (template,)


def holes_in(template: str) -> set[str]:
    return {hole.text.strip() for hole, _ in holes(_pieces(template))}


def filled(template: str, words: Mapping[str, str]) -> str:
    """A part in <...> is dropped unless its holes have words."""

    def said(piece: Piece) -> str:
        if isinstance(piece, str):
            return piece
        if isinstance(piece, Hole):
            return words.get(piece.text.strip()) or f"the {spaced(piece.text)}"
        is_whole = all(words.get(hole.text.strip()) for hole, _ in holes(piece.pieces))
        return "".join(map(said, piece.pieces)) if is_whole else ""

    return _ONE_OF_MANY.sub(r"1 \1", "".join(map(said, _pieces(template))))


def in_agreement(sentence: str, template: str) -> str:
    """A sentence that was filled in from the template, and whose number has since been changed."""
    for noun in re.findall(rf"\b2 {_PLURAL}\b", filled(template, dict.fromkeys(holes_in(template), "2"))):
        sentence = re.sub(rf"(?<=\d ){noun}\b", f"{noun}s", sentence)
        sentence = re.sub(rf"(?<![\w.:/])1 {noun}s\b", f"1 {noun}", sentence)
    return sentence


def verb_for(noun: str) -> str:
    return "are" if re.search(r"[a-rt-z]s\b", _PREPOSITION.split(noun)[0]) else "is"
