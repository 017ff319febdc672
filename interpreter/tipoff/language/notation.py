"""Reads values the way a card prints them."""

import re
from functools import lru_cache

from tipoff.errors import BadText, Place, did_you_mean, nearest
from tipoff.language.guesses import guesses
from tipoff.language.ranges import BLANKS, not_numbers, read_range, with_zero
from tipoff.language.readings import Reading, readings_of, typed_readings
from tipoff.model import types
from tipoff.model.notation import Draft, field_of, hole_parts, loosely, spaced
from tipoff.model.ranges import DASHES, EMPTY, Range
from tipoff.model.templates import Hole, Optional, Piece, holes
from tipoff.model.types import FLAG, NUMBER, RANGE, TEXT, UNSET, Type

MOST_CHARACTERS = 200
_NUMBER = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]+)?|\.[0-9]+)"
_BAND = r"[0-9]+(?:\s*-\s*[0-9]+)?(?![0-9])"
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}


def read_printed(text: str, kind: Type, place: Place, offset: int = 0) -> object:
    """`offset` says how far into a longer text this one starts."""
    try:
        return _read(text.strip(), kind, place)
    except BadText as error:
        error.offset += offset + len(text) - len(text.lstrip())
        raise


def _read(text: str, kind: Type, place: Place) -> object:
    if isinstance(kind, types.Maybe):
        return None if text.lower() in BLANKS else _read(text, kind.inner, place)
    if kind is NUMBER:
        text = text.translate(DASHES)
        if not re.fullmatch(_NUMBER, text):
            raise _not_a_number(text)
        return float(text) if "." in text else int(text)
    if kind is RANGE:
        return read_range(text or "-")
    if kind is FLAG:
        if text.lower() not in _FLAGS:
            raise BadText(f"`{text}` is neither `yes` nor `no`. Write one of those.", 0, "bad-rating", text)
        return _FLAGS[text.lower()]
    if isinstance(kind, types.Labels):
        return read_label(text, kind)
    if isinstance(kind, types.ListOf):
        # A hyphen parts two labels, as in G-F, unless some label is printed with one.
        has_hyphen = not isinstance(kind.item, types.Labels) or "-" in "".join(kind.item.printed.values())
        items = re.finditer(r"[^,/]+" if has_hyphen else r"[^,/-]+", text.translate(DASHES))
        return [read_printed(item[0], kind.item, place, item.start()) for item in items if item[0].strip()]
    if isinstance(kind, types.Record):
        return _read_notation(text, kind, place)
    if kind is not TEXT and not place.is_stored:
        raise BadText(_cannot_be_printed(kind), 0, "wrong-type", text)
    return text


def _not_a_number(text: str) -> BadText:
    if run := re.fullmatch(r"(?:0?1|11) *- *([0-9]+)", text):
        mend, meant = "Write only the top of the run", run[1]
    elif re.fullmatch(r"[0-9]+,[0-9]+", text):
        mend, meant = "Use a point for decimals", text.replace(",", ".")
    elif marked := re.fullmatch(rf"({_NUMBER})(?: *%| +[a-z]+\.?)|([-+]) +([0-9]+)|\(({_NUMBER})\)", text):
        mend, meant = "Write only the number", "".join(filter(None, marked.groups()))
    else:
        return not_numbers(text, "a number", "Write only the number.", code="bad-rating")
    return BadText(f"`{text}` is not a number. {mend}: `{meant}`.", 0, "bad-rating", text, meant)


def _cannot_be_printed(kind: Type) -> str:
    if isinstance(kind, types.ColumnOf):
        return "A column does not fit on one line. Indent its rows."
    problem = f"A card cannot name {types.in_words(kind)}, since it is written before anyone knows who is playing."
    return f"{problem} Give the field a set of labels as its type, and let a value turn the label into the {kind}."


def read_label(text: str, labels: types.Labels, offset: int = 0) -> str:
    spellings = [*labels.printed.items(), *((name, name) for name in labels.printed)]
    for fold in (str, loosely):
        for name, printed in spellings:
            if fold(printed) == fold(text):
                return name
    known = labels.printed.values()
    message = f"`{text}` is not a known {spaced(labels.name)}.{did_you_mean(text, known)}"
    raise BadText(message, offset, "unknown-label", text, nearest(text, known))


def _read_notation(text: str, record: types.Record, place: Place) -> Draft:
    if len(text) > MOST_CHARACTERS:
        message = f"This has {len(text):,} characters, and a rating can have at most {MOST_CHARACTERS}. Shorten it."
        raise BadText(message, 0, "bad-rating", text)
    plain = text.translate(DASHES)
    for form in record.forms:
        if match := _form_pattern(record, form).fullmatch(plain):
            values: dict[types.Field, object] = {}
            for at, (hole, _) in enumerate(holes(form), 1):
                name, sign, _ = hole_parts(hole)
                if match[at] is not None:
                    field = field_of(record, name)
                    part = with_zero(match[at], field.zero)
                    values[field] = sign == "=" or read_printed(part, types.present(field.type), place, match.start(at))
            return Draft(record, values, dict.fromkeys(values, place), place)
    if (readings := typed_readings(plain, record)) is not None:
        return draft_of(readings, record, place, text)
    offset, words, meant = _likely_meant(plain, record) or _misspelling(plain, record) or (0, text, None)
    mend = f"Did you mean `{meant}`?" if meant else how_to_write(record)
    raise BadText(f"`{text}` cannot be read here. {mend}", offset, "bad-rating", words, meant)


def draft_of(readings: list[Reading], record: types.Record, place: Place, text: str = "") -> Draft:
    """A reading that is left out has no rolls, and one that is typed twice has both lots."""
    values: dict[types.Field, object] = {}
    for each in readings:
        field = each.field
        value = read_printed(with_zero(each.rolls, field.zero), types.present(field.type), place, each.offset)
        if isinstance(earlier := values.get(field), Range) and isinstance(value, Range):
            value = Range(earlier | value)
        elif earlier is not None:
            raise BadText(f"One reading is here twice. {how_to_write(record)}", 0, "bad-rating", text)
        values[field] = value
    for name, field in readings_of(record).items():
        if field not in values and field.default is UNSET and not field.has_formula:
            if field.type is not RANGE:
                raise BadText(f"This lacks `{name}`. {how_to_write(record)}", 0, "bad-rating", text)
            values[field] = EMPTY
    return Draft(record, values, dict.fromkeys(values, place), place)


def how_to_write(record: types.Record) -> str:
    shapes = " or ".join(f"`{each}`" for each in record.like or map(_sketch, record.forms))
    optional = ", where each <...> may be left out" if "<" in shapes and not record.like else ""
    return f"{record.about} Write it like {shapes}{optional}.".strip()


def _likely_meant(text: str, record: types.Record) -> tuple[int, str, str] | None:
    for guess in guesses(text):
        if any(_form_pattern(record, form).fullmatch(guess) for form in record.forms) or typed_readings(guess, record):
            return 0, text, guess
    return None


def _misspelling(text: str, record: types.Record) -> tuple[int, str, str] | None:
    known = {word.casefold(): word for word in _words(record)}
    for word in re.finditer(r"[A-Za-z]{4,}", text):
        if word[0].casefold() not in known and (meant := nearest(word[0], known.values())):
            return word.start(), word[0], meant
    return None


def _words(kind: Type) -> list[str]:
    """All the words that may be printed in a value of this type."""
    kind = types.present(kind)
    if isinstance(kind, types.Record):
        printed = " ".join(map(_sketch, kind.forms))
        own = [word for word in re.findall(r"[A-Za-z]+", printed) if not word.isupper()]
        return own + [word for field in kind.written_fields for word in _words(field.type)]
    if isinstance(kind, types.Labels):
        return re.findall(r"[A-Za-z]+", " ".join(kind.printed.values()))
    return _words(kind.item) if isinstance(kind, types.ListOf) else []


@lru_cache(maxsize=1024)
def _form_pattern(record: types.Record, form: tuple[Piece, ...]) -> re.Pattern[str]:
    return re.compile(_pieces_pattern(record, form, "("), re.IGNORECASE)


def _pieces_pattern(record: types.Record, pieces: tuple[Piece, ...], group: str) -> str:
    patterns = []
    for piece in pieces:
        if isinstance(piece, Optional):
            patterns.append(f"(?:{_pieces_pattern(record, piece.pieces, group)})?")
        elif isinstance(piece, Hole):
            name, sign, mark = hole_parts(piece)
            inside = _literal(mark) if sign == "=" else type_pattern(types.present(field_of(record, name).type))
            patterns.append(rf"\s*+{group}{inside})")
        else:
            patterns.append(_literal(piece))
    return "".join(patterns)


def _literal(text: str) -> str:
    """People space a card's punctuation as they please."""
    return "".join(rf"\s*+{re.escape(word)}" for word in re.findall(r"\w+|\S", text.translate(DASHES)))


def type_pattern(kind: Type) -> str:
    if kind is NUMBER:
        return _NUMBER + "(?![0-9])"
    if kind is RANGE:
        # Lazy, so that in `2-6, 12` a second range gets what follows the comma.
        return rf"(?:{_BAND}(?:\s*,\s*{_BAND})*?|-|none)"
    if isinstance(kind, types.Labels):
        spellings = sorted({*kind.printed.values(), *kind.printed}, key=lambda text: (-len(text), text))
        return f"(?:{'|'.join(map(_literal, spellings))})"
    if isinstance(kind, types.Record):
        return f"(?:{'|'.join(_pieces_pattern(kind, form, '(?:') for form in kind.forms)})"
    if isinstance(kind, types.ListOf):
        item = type_pattern(kind.item)
        return rf"{item}(?:\s*[,/]\s*{item})*"
    return r"\S.*?"


def _sketch(pieces: tuple[Piece, ...]) -> str:
    def sketch(piece: Piece) -> str:
        if isinstance(piece, Hole):
            name, sign, mark = hole_parts(piece)
            return mark if sign == "=" else name.upper()
        return f"<{_sketch(piece.pieces)}>" if isinstance(piece, Optional) else piece

    return "".join(map(sketch, pieces))
