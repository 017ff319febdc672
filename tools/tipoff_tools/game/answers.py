"""Reads what a person types: answers, throws, cards, names and numbers."""

import re
from collections.abc import Sequence
from typing import Any

from tipoff.api.teams import matching_teams
from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.dice import Dice, Face
from tipoff.model.live import Draw, Need, PlayerRef, Question, SideRef, Throw
from tipoff.model.names import find_name, fits_several, folded, likely_name, matching_names
from tipoff.model.notation import print_value, spaced
from tipoff.model.types import FLAG, NUMBER, ListOf, Record, Type, present

_YES, _NO = ("y", "yes", "true"), ("n", "no", "false", "none", "pass", "keep")


def item_type(question: Question) -> Type:
    kind = question.type
    return present(kind.item if isinstance(kind, ListOf) else kind)


def spoken(value: Any, kind: Type) -> str:
    return "pass" if value is None else print_value(value, kind).replace("_", " ")


def numbered(question: Question) -> dict[int, Any]:
    """The choices by the numbers that pick them. A lineup goes by the roster, so that its numbers never change."""
    choices, roster = [each for each in question.choices if each is not None], question.side.roster
    if question.picks_several and all(each in roster for each in choices):
        return {at: player for at, player in enumerate(roster, 1) if player in choices}
    if isinstance(item_type(question), Record) and not question.picks_several:
        # Two like cards are one choice.
        choices = [each for at, each in enumerate(choices) if each not in choices[:at]]
    return dict(enumerate(choices, 1))


def read_answer(text: str, question: Question, now: Sequence[Any]) -> Any:
    """`now` is the lineup that `A for B` changes."""
    kind, word = item_type(question), text.strip().casefold()
    if question.picks_several:
        return _read_lineup(word, question, now)
    if kind is FLAG and word in _YES + _NO:
        answer: Any = word in _YES
    elif kind is FLAG:
        raise TipoffError("Answer yes or no.")
    elif word in _NO and None in question.choices and not is_a_choice(word, question):
        answer = None
    elif kind is NUMBER:
        answer = read_number(word)
    else:
        answer = _read_choice(word, numbered(question), kind)
    if answer not in question.choices:
        raise TipoffError(f"`{text.strip()}` is not one of the answers here.")
    return question.choices[question.choices.index(answer)]


def spells_an_answer(line: str, need: Need | None) -> bool:
    """A choice or a die's face may be called `run` or `out`, like a command."""
    if isinstance(need, Throw):
        return any(
            str(face).casefold() == line.split()[0].casefold() for die in need.dice.singles for face in die.faces
        )
    return isinstance(need, Question) and is_a_choice(line, need)


def is_near_an_answer(line: str, need: Need | None) -> bool:
    if not isinstance(need, Question) or need.type is FLAG:
        return False
    return bool(likely_name(line, [spoken(each, item_type(need)) for each in need.choices]))


def is_a_choice(text: str, question: Question) -> bool:
    kind = item_type(question)
    return any(each is not None and spoken(each, kind).casefold() == text.casefold() for each in question.choices)


def _read_choice(word: str, choices: dict[int, Any], kind: Type, what: str = "answer", where: str = "here") -> Any:
    if re.fullmatch("[0-9]{1,4}", word) and int(word) in choices:
        return choices[int(word)]
    return list(choices.values())[one_of(word, [spoken(each, kind) for each in choices.values()], what, where)]


def one_of(word: str, names: Sequence[str], what: str, where: str = "here") -> int:
    """The place of the one name that a word stands for. An underscore is a space."""
    if not (word := word.replace("_", " ").strip()):
        raise TipoffError(f"Say which {what}.{did_you_mean('', names)}")
    return find_name(word, [name.replace("_", " ") for name in names], what, where)


def _read_lineup(text: str, question: Question, now: Sequence[Any]) -> list[Any]:
    kind, roster = item_type(question), dict(enumerate(question.side.roster, 1))
    # Those who cannot play are still known by name, so that they can be taken off.
    known = roster if all(each in roster.values() for each in question.choices) else numbered(question)
    lineup, where = list(now), f"in {question.side.id}"
    if " for " in text:
        for change in filter(str.strip, re.split(r",|\band\b", text)):
            coming, _, going = (each.strip() for each in change.partition(" for "))
            if not going:
                raise TipoffError("Write each change like `7 for 2`, with commas between them.")
            first, second = (_read_choice(word, known, kind, "player", where) for word in (coming, going))
            if second not in lineup:
                raise TipoffError(f"{spoken(second, kind)} is not in the lineup.")
            lineup = [first if each == second else second if each == first else each for each in lineup]
    elif text not in _NO:
        words = text.split(",") if "," in text else text.split()
        if len(words) != (size := len(question.automatic)):
            raise TipoffError(f"Name {size} in slot order, or a change such as `7 for 2`.")
        lineup = [_read_choice(word.strip(), known, kind, "player", where) for word in words]
    for each in lineup:
        if each not in question.choices:
            raise TipoffError(f"{spoken(each, kind)} cannot play just now.")
        if lineup.count(each) > 1:
            raise TipoffError(f"{spoken(each, kind)} cannot be in two slots.")
    return lineup


def read_number(word: str) -> float:
    """A time such as 2:30 is a number of seconds."""
    if time := re.fullmatch(r"([0-9]{0,3}):([0-5][0-9])", word):
        return 60 * int(time[1] or 0) + int(time[2])
    if not re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]{1,3})?", word):
        raise TipoffError(f"`{word}` is not a number.")
    return float(word) if "." in word else int(word)


def side_called(word: str, sides: Sequence[SideRef]) -> SideRef | None:
    """A side's own id, name or nickname comes before any player's name, and its other names after."""
    found = [
        at
        for at, (side, name) in enumerate(zip(sides, ("away", "home"), strict=True))
        if folded(word) in map(folded, (name, side.id, side.name, side.name.split(" ")[-1]))
    ]
    if not found and not matching_names(word.replace("_", " "), [each.name for side in sides for each in side.roster]):
        found = matching_teams(word, [(side.id, side.name) for side in sides], whole_words=True)
    if len(found) > 1:
        raise TipoffError(fits_several(word, "team", ["away", "home"]))
    return sides[found[0]] if found else None


def side_first(words: str, sides: Sequence[SideRef], usual: Sequence[SideRef]) -> tuple[Sequence[SideRef], str]:
    """The side that the first word names, or else the usual ones; and the other words."""
    first, _, rest = words.partition(" ")
    side = side_called(first, sides)
    return ([side], rest.strip()) if side else (usual, words)


def read_player(text: str, sides: Sequence[SideRef]) -> PlayerRef:
    """A name, perhaps after its team; or a team and a number on its roster; or a team alone, for its stand-in."""
    first, _, rest = text.replace("/", " ").partition(" ")
    if side := side_called(text, sides):
        return side.stand_in
    if side := side_called(first, sides):
        sides, text = [side], rest.strip()
        if re.fullmatch("[0-9]{1,4}", text) and 1 <= int(text) <= len(side.roster):
            return side.roster[int(text) - 1]
    players = [player for side in sides for player in side.roster]
    where = "in this game" if len(sides) > 1 else f"in {sides[0].id}"
    return players[one_of(text, [player.name for player in players], "player", where)]


def read_throw(text: str, dice: Dice) -> tuple[Face, ...]:
    """Every face, or a reading for each part, or the whole. Faces of one digit or letter may be run together."""
    words = text.replace(",", " ").split()
    for spelling in (words, list("".join(words))):
        readers = dice.singles if len(spelling) == len(dice.singles) else dice.parts
        if len(spelling) == len(readers):
            said = [_face(word, die) for word, die in zip(spelling, readers, strict=True)]
        else:
            said = [_face(word, dice) for word in spelling]
        if faces := dice.matching(said):
            return faces
    if len(words) == len(dice.singles):
        for die, word in zip(dice.singles, words, strict=True):
            if _face(word, die) not in die.faces:
                raise TipoffError(f"The {spaced(die.name)} cannot show {word}. It has {faces_of(die)}.")
    whole = f", or what they come to ({dice.rolls})" if dice.parts and dice.read != "apart" else ""
    each = ", ".join(f"{spaced(die.name)} ({faces_of(die)})" for die in dice.singles)
    raise TipoffError(f"`{text}` cannot be that throw. Type {each}{whole}.")


def _face(word: str, dice: Dice) -> Face:
    if re.fullmatch("-?[0-9]{1,9}", word):
        # Many ten-sided dice print their 0 as 10.
        return 0 if word == "10" and dice.faces == tuple(range(10)) else int(word)
    labels = [face for face in dict.fromkeys(dice.faces) if isinstance(face, str)]
    found = [face for face in labels if face.casefold() == word.casefold()]
    found = found or [face for face in labels if face.casefold().startswith(word.casefold())]
    return found[0] if len(found) == 1 else word


def faces_of(die: Dice) -> str:
    if all(isinstance(face, int) and face >= 0 for face in die.faces):
        return str(die.rolls)
    return "/".join(map(str, dict.fromkeys(die.faces)))


def read_card(text: str, draw: Draw) -> str:
    ids = {each.casefold(): each for each in draw.deck.ids}
    card = ids.get(text.casefold()) or ids.get(text.lstrip("#0"))
    if card is None:
        first, last = draw.deck.ids[0], draw.deck.ids[-1]
        raise TipoffError(f"The {spaced(draw.deck.name)} has no card {text}. It runs {first} to {last}.")
    if draw.deck.seats:
        # Tipoff cannot tell which of two like cards was played.
        copies = (draw.deck.ids[at] for at in draw.deck.copies_of(draw.deck.ids.index(card)))
        if (like := next((each for each in copies if each in draw.possible), None)) is None:
            raise TipoffError(f"Card {text} has been dealt already. Lay it with the discards, and turn another.")
        return like
    if card not in draw.possible:
        raise TipoffError(f"Card {text} cannot be on top: by the book it has been turned already, or lies elsewhere.")
    return card
