"""Reads the language out of YAML scalars, placing each mistake at its true column."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tipoff.errors import BadText, Finding, Findings, Place
from tipoff.language.ranges import read_range, with_zero
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence
from tipoff.model.ranges import EMPTY, Range, printed_in_chart


@contextmanager
def reading(scalar: Scalar, offset: int = 0) -> Iterator[None]:
    try:
        yield
    except BadText as error:
        raise scalar.mistake(error.code, error.message, error.meant, error.words, offset + error.offset) from None


def range_at(scalar: Scalar) -> Range:
    with reading(scalar):
        return read_range(scalar.text)


def rolls_with_zero(node: Node, zero: int) -> Node:
    """A range, some ranges, or the rows of a chart or a column, with `00` as its dice count it."""

    def counted(scalar: Scalar) -> Scalar:
        return replace(scalar, text=with_zero(scalar.text, zero))

    if not zero:
        return node
    if isinstance(node, Mapping):
        return Mapping(tuple((counted(key), row) for key, row in node), node.place)
    if isinstance(node, Sequence):
        return Sequence(tuple(rolls_with_zero(item, zero) for item in node.items), node.place)
    return counted(node)


def check_coverage(
    rows: list[tuple[Range, Place]], rolls: Range, whole: Place, findings: Findings, spare: Range = EMPTY
) -> None:
    """Every roll must be in exactly one row. `spare` numbers may be listed though never rolled."""
    covered: dict[int, Place] = {}
    for numbers, place in rows:
        if twice := Range(numbers & covered.keys()):
            other = covered[twice.lowest]
            if other.line == place.line:
                findings.error(place, "chart-overlap", f"{twice} has two results on this line. Take it out of one.")
            else:
                message = f"{twice} is in two rows. Take it out of one."
                findings.all.append(Finding(place, "chart-overlap", message, other=other))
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
