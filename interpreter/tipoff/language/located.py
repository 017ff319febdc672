"""Reads the language out of YAML scalars, placing each mistake at its true column."""

from collections.abc import Iterator
from contextlib import contextmanager

from tipoff.errors import BadText, Findings, Place, mistake
from tipoff.language.ranges import read_range
from tipoff.model.nodes import Scalar
from tipoff.model.ranges import EMPTY, Range, printed_in_chart


@contextmanager
def reading(scalar: Scalar, offset: int = 0) -> Iterator[None]:
    try:
        yield
    except BadText as error:
        raise mistake(scalar.place_at(offset + error.offset), error.code, error.message) from None


def range_at(scalar: Scalar) -> Range:
    with reading(scalar):
        return read_range(scalar.text)


def check_coverage(
    rows: list[tuple[Range, Place]], rolls: Range, whole: Place, findings: Findings, spare: Range = EMPTY
) -> None:
    """Every roll must be in exactly one row. `spare` numbers may be listed though never rolled."""
    covered: dict[int, Place] = {}
    for numbers, place in rows:
        if twice := Range(numbers & covered.keys()):
            line = covered[twice.lowest].line
            where = (
                "has two results on this line"
                if line == place.line
                else f"is in two rows: this one, and the one on line {line}"
            )
            message = f"{twice} {where}. Take it out of one."
            findings.error(place, "chart-overlap", message)
        # A band such as 23-54 on d66 passes over numbers that cannot come up; only its ends must.
        ends = {end for band in numbers.bands() for end in band}
        if impossible := Range(ends - rolls - spare):
            message = f"The dice cannot make {impossible}. They give {rolls}."
            findings.error(place, "impossible-roll", message)
        covered.update(dict.fromkeys(numbers, place))
    if gap := Range(rolls - covered.keys()):
        neighbour = covered.get(gap.lowest - 1) or covered.get(gap.bands()[0][1] + 1) or whole
        message = f"No row covers {printed_in_chart(gap)}. Add it to a row, or give it a row."
        findings.error(neighbour, "chart-gap", message)
