"""Types as they are written, label sets and dice."""

import math
import re

from tipoff.checker.checker import Checker, unreserved
from tipoff.checker.ordinary_dice import ordinary_dice
from tipoff.errors import mistake
from tipoff.language.located import range_at, reading
from tipoff.language.notation import read_label
from tipoff.language.syntax import NAME
from tipoff.model import types
from tipoff.model.dice import MOST_DICE, MOST_FACES, Dice, Face
from tipoff.model.nodes import Mapping, Scalar, as_scalar
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, TEXT, Type
from tipoff.ruleset.book import CARD_OF, Definition
from tipoff.ruleset.parts import label_entries

_BASIC = {str(kind): kind for kind in (NUMBER, FLAG, TEXT, RANGE, SIDE, PLAYER)}
MOST_THROWS = 100_000


def read_type(checker: Checker, written: Scalar, text: str = "") -> Type:
    """`text` is the part of what is written that is left to read."""
    text, place = " ".join((text or written.text).split()), written.place
    if text.endswith(" or none"):
        return types.maybe(read_type(checker, written, text.removesuffix(" or none")))
    for prefix, holder in (("list of ", types.ListOf), ("column of ", types.ColumnOf)):
        if text.startswith(prefix):
            return holder(read_type(checker, written, text.removeprefix(prefix)))
    if text in _BASIC:
        return _BASIC[text]
    if text in CARD_OF.values():
        return checker.card(text)
    if definition := checker.find(text, place, "type"):
        if definition.kind == "labels":
            return checker.meaning(definition, types.Labels)
        return checker.meaning(definition, types.Record)
    if (definition := checker.find(text, place, "name")) and definition.kind == "dice":
        return type_of_roll(checker, definition)
    if definition and definition.kind == "chart":
        checker.meaning(definition, object)
        if words := checker.words.get(definition):
            return words
    known = [*_BASIC, *checker.book.names("type")]
    mend = f"Use {', '.join(_BASIC)}, or the name of a label set or layout."
    raise written.unknown("unknown-type", f"There is no type called `{text}`.", known, mend, text)


def labels_at(checker: Checker, name: Scalar) -> types.Labels:
    return checker.meaning(checker.require(name, "type", "labels"), types.Labels)


def dice_at(checker: Checker, name: Scalar) -> Dice:
    return ordinary_dice(checker, name) or checker.meaning(checker.require(name, "name", "dice"), Dice)


def type_of_roll(checker: Checker, dice: Definition) -> Type:
    return checker.dice_types[checker.meaning(dice, Dice)]


def limits_in(body: Mapping) -> tuple[float, float] | None:
    if "limits" not in body:
        return None
    limits = re.fullmatch(r"(-?\d+(?:\.\d+)?) *(?:to|-) *(-?\d+(?:\.\d+)?)", body.text("limits"))
    if not limits:
        raise mistake(body["limits"].place, "bad-value", "Write limits like `0 to 4`.")
    return float(limits[1]), float(limits[2])


def check_labels(_: Checker, definition: Definition) -> types.Labels:
    printed: dict[str, str] = {}
    for name, spelling in label_entries(definition.body["are"]):
        if not re.fullmatch(NAME, name.text):
            mend = "Give it a name, then the way it is printed: `my_label: My label!`, under `are:`."
            raise mistake(name, "bad-name", f"`{name.text}` cannot be the name of a label. {mend}")
        if name.text in printed or as_scalar(spelling).text in printed.values():
            raise mistake(name, "duplicate-name", f"`{name.text}` is in this set twice. Remove one.")
        printed[unreserved(name)] = as_scalar(spelling).text
    if not printed:
        raise mistake(definition.key, "missing-key", f"`{definition.name}` has no labels. List some.")
    return types.Labels(definition.name, printed)


def check_dice(checker: Checker, definition: Definition) -> Dice:
    body, name = definition.body, definition.name
    if sum(key in body for key in ("sides", "faces", "of")) != 1:
        raise mistake(definition.place, "missing-key", "Give dice just one of `sides`, `faces` and `of`.")
    if "of" in body:
        return _thrown_together(checker, definition)
    kind = labels_at(checker, body.scalar("gives")) if "gives" in body else NUMBER
    faces: list[Face] = []
    for face in body.scalars("faces"):
        with reading(face):
            faces += [read_label(face.text, kind)] if isinstance(kind, types.Labels) else range_at(face).ascending
    if "sides" in body:
        faces, kind = list(range(1, min(int(body.text("sides")), MOST_FACES + 1) + 1)), NUMBER
    if not 1 <= len(faces) <= MOST_FACES:
        raise mistake(definition.place, "bad-value", f"A die has from 1 to {MOST_FACES} faces. Combine dice for more.")
    die = Dice(name, tuple(faces))
    checker.dice_types[die] = kind
    return die


def _thrown_together(checker: Checker, definition: Definition) -> Dice:
    body, place = definition.body, definition.place
    parts = tuple(dice_at(checker, name) for name in body.scalars("of"))
    read = body.text("read", "apart")
    dice = Dice(definition.name, (), parts, read, int(body.text("zero", "0")))
    if not parts or len(dice.singles) > MOST_DICE or (read == "digits" and count_throws(dice) > MOST_THROWS):
        raise mistake(place, "bad-value", f"`of` needs from 1 to {MOST_DICE} dice, and at most 5 as digits.")
    if read != "apart":
        if not all(part.gives_number for part in parts):
            raise mistake(place, "wrong-type", f"Only dice that give numbers can be read as {read}.")
        if read == "sum" and not place.is_stored and any(len(each) > MOST_THROWS for each in dice.running_totals()):
            raise mistake(place, "bad-value", f"These dice have over {MOST_THROWS:,} different totals. Use fewer.")
        checker.dice_types[dice] = NUMBER
        return dice
    if len({part.name for part in parts}) < len(parts):
        mend = "Add `read: sum`, or give each die a name of its own."
        raise mistake(place, "duplicate-name", f"Dice that are read apart cannot share a name. {mend}")
    fields = []
    for part in parts:
        rolls = part.rolls if part.gives_number else None
        fields.append(types.Field(part.name, checker.dice_types[part], place, part.name, rolls=rolls))
    checker.dice_types[dice] = types.Record(dice.name, fields, is_throw=True)
    return dice


def count_throws(dice: Dice) -> int:
    return math.prod(len(single.faces) for single in dice.singles)
