"""What someone may have meant by a rating that cannot be read. A guess is only ever offered, never taken."""

import re
from collections.abc import Iterator
from itertools import permutations

from tipoff.language.ranges import with_digits

_MOST_MARKS = 4
_MARK = r",? *(\([^()]*\)|\[[^\[\]]*\]|(?<= )[0-9]+\*)"
_SLIPS = (
    (r"(?<![\w,-])(?<!, )0(?= +\d)", "O"),
    (r"""^([0-9]+)['\u2019] *([0-9]+)["\u201d]?$""", r"\1-\2"),
    (r"%", ""),
    (r"[.,; ]+$", ""),
    (r"^(?i:n/?a|no)$", "none"),
    (r"(?<=[0-9])(?: +|; *|\. +)(?=[0-9]+(?![0-9]*\*))", ", "),
    (r" */ *", " | "),
    (r"\(([^()]*)\)", r"[\1]"),
    (r"\[([^\[\]]*)\]", r"(\1)"),
    (r"(?<=[0-9])[ /]+([-+][0-9]+)$", r" (\1)"),
    (r"([(\[]\w*[A-Za-z])[ .]+(?=[0-9])", r"\1: "),
    (r"(?i)([(\[][a-z]+)\.? ([a-z]+):? *(?=[0-9])", r"\1 \2: "),
    (r"\b([A-Z])([0-9])(?= [0-9])", r"\1(\2)"),
    (r"^([0-9]+) *(?=[A-Z]$)", r"\1* "),
    (r"^([A-Z]) +(.+)$", r"\2 \1"),
)


def guesses(text: str) -> Iterator[str]:
    """With one slip put right: a letter for a digit, a missing comma, the wrong brackets, marks out of order."""
    yield with_digits(text)
    yield re.sub(r"^[*\N{BLACK STAR}]+", lambda stars: f"{len(stars[0])}*", text)
    for slip, right in _SLIPS:
        yield re.sub(slip, right, text)
    marks = re.findall(_MARK, text)
    if len(marks) <= _MOST_MARKS:
        for order in permutations(marks):
            yield " ".join([re.sub(_MARK, "", text), *order])
