"""Sees through what spreadsheets do to a rating: `2-6` becomes a date, `(4)` becomes -4, and `07` loses its zero.

Every way of typing that could have led to the cell is tried with the card reader. The cell is mended if just one
fits its field, and refused otherwise.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import permutations

from tipoff.api.cards import read_field
from tipoff.api.language import read_range
from tipoff.errors import BadText, FileError, Findings, Place
from tipoff.model.nodes import Scalar
from tipoff.model.ranges import Range
from tipoff.model.types import NUMBER, RANGE, TEXT, Field, present
from tipoff_tools.files.cells import NO_RESULT, Cell
from tipoff_tools.files.false_dates import RETYPE, date_parts, numbered_day
from tipoff_tools.files.sheet_writing import unmarked

_FAILED_FORMULA = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!|SPILL!|##+)|Err:\d{3}")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]+)?[Ee][+-][0-9]{2}")
_UNREADABLE = object()


def rolls_left(rolls: Range | None, keys: Iterable[str]) -> Range | None:
    """Those that no readable row of a chart has taken, and that a damaged one may therefore hold."""
    left = set(rolls or ())
    for key in keys:
        with suppress(BadText):
            left -= read_range(unmarked(key))
    return rolls and Range(left)


def as_typed(cell: Cell, field: Field, rolls: Range | None, in_workbook: bool) -> tuple[str, bool]:
    """The cell's text, and whether it had to be mended. `rolls` are the numbers that a mended one may hold."""
    if guarded := re.fullmatch(r'="([^"]*)"', cell.text):
        return guarded[1], False
    text, judge = unmarked(cell.text), _Judge(field, rolls)
    if text != cell.text:
        return text, False
    is_text_cell = in_workbook and cell.stored is None
    if cell.lacks_result and judge.kind is not TEXT:
        raise BadText(f"{NO_RESULT} If it is a rating, type it again with an apostrophe first.")
    if _FAILED_FORMULA.fullmatch(text):
        raise BadText(f"The spreadsheet took this for a formula, and left `{text}` in its place. {RETYPE}")
    if not isinstance(cell.stored, int | float | datetime | None):
        raise BadText(f"The spreadsheet turned this into a time, `{text}`. {RETYPE}")
    if cell.is_percent and isinstance(cell.stored, int | float):
        raise BadText(f"This is stored as {text}, since it shows as a percentage. Leave out the % sign. {RETYPE}")
    if judge.kind is not TEXT and _SCIENTIFIC.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    if judge.kind is NUMBER and re.fullmatch(r"-?\d+,\d\d?", text):
        return text.replace(",", "."), False
    mended = judge.mended(text, is_text_cell, is_date=isinstance(cell.stored, datetime))
    return mended, mended != text


@dataclass(frozen=True)
class _Judge:
    field: Field
    rolls: Range | None

    @property
    def kind(self) -> object:
        return present(self.field.type)

    def value(self, text: str) -> object:
        try:
            return read_field(Scalar(text, Place("")), self.field, Findings())
        except FileError:
            return _UNREADABLE

    def fitting(self, guesses: Iterable[str]) -> list[str]:
        """One for each meaning that the field could have."""
        found: list[tuple[str, object]] = []
        for guess in guesses:
            if self.rolls is None or self.rolls.issuperset(map(int, re.findall(r"\d+", guess))):
                value = self.value(guess)
                if value is not _UNREADABLE and all(value != other for _, other in found):
                    found.append((guess, value))
        return [guess for guess, _ in found]

    def mended(self, text: str, is_text_cell: bool, is_date: bool) -> str:
        guesses = _typed_before_date(text)
        if not guesses and (self.kind is NUMBER or not re.fullmatch(r"'.*|-?[\d.,]+", text)):
            return text
        reads = not is_date and self.value(text) is not _UNREADABLE
        if reads and is_text_cell:
            return text
        if guesses and {"1899", "1900", "1904"} & set(date_parts(text)):
            raise BadText(f"`{text}` is how a number shows in a cell that is formatted as a date. {RETYPE}")
        as_it_is = [text] if reads else []
        if guesses:
            is_prose = self.kind is TEXT and not re.search(r"[-/.月월]", text)
            return text if is_prose else self._only(as_it_is + self.fitting(guesses), text, "a date")
        if text[0] == "-" and self.fitting([f"({text[1:]})"]):
            return self._only([*as_it_is, f"({text[1:]})"], text, "a negative number")
        if self.kind is TEXT:
            return text
        self._refuse_lost_digits(text)
        if reads or text[0] == "-":
            return text
        guesses = [text[1:]] if text[0] == "'" else [f"0{text}", f"+{text}", text.removesuffix(".0")]
        return next(iter(self.fitting(guesses)), text)

    def _refuse_lost_digits(self, text: str) -> None:
        if (day := numbered_day(text)) and int(text) not in (self.rolls or ()):
            # Workbooks count days from one of two starts, and the number does not say which.
            likely = self.fitting(_typed_before_date(str(day)))
            hint = f" It may have been `{likely[0]}`." if likely else ""
            raise BadText(
                f"`{text}` looks like a range that the spreadsheet turned into a date's number.{hint} {RETYPE}"
            )
        if self.kind is RANGE and (pair := re.fullmatch(r"(\d+),([1-9])", text)) and int(pair[1]) >= int(pair[2]):
            raise BadText(f"`{text}` may be `{text}0`, taken for a decimal. Type it with a space after the comma.")

    def _only(self, fitting: list[str], text: str, what: str) -> str:
        if len(fitting) == 1:
            return fitting[0]
        others = [f"`{each}`" for each in fitting if each != text][:2]
        hint = f" It may have been {' or '.join(others)}." if others else ""
        raise BadText(f"`{text}` looks like something that the spreadsheet turned into {what}.{hint} {RETYPE}")


def _typed_before_date(text: str) -> list[str]:
    """Nothing, unless the text is a date. Locales order a date's parts differently, so every order is offered."""
    parts = date_parts(text)
    numbers = [int(part) % 100 for part in parts]
    kept = [numbers]
    if len(parts) == 3:
        # The spreadsheet made up one part: the year, or else the day, which is then the 1st.
        years = [at for at in (0, 2) if len(parts[at]) == 4] or [at for at in (0, 2) if len(parts[at]) == 2]
        days = [at for at in ((2,) if len(parts[0]) == 4 else range(3)) if numbers[at] == 1]
        kept = [numbers[:at] + numbers[at + 1 :] for at in (*years, *days)] + kept
    shapes = {2: ("{}-{}", "{}/{}"), 3: ("{}-{}, {}", "{}, {}-{}", "{}-{}-{}", "{}/{}/{}")}
    return [
        shape.format(*order) for each in kept for shape in shapes.get(len(each), ()) for order in permutations(each)
    ]
