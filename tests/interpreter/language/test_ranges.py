from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tipoff.errors import BadText
from tipoff.language.ranges import read_range
from tipoff.model.ranges import Column, Range
from tipoff.runtime.fitting import fit, fit_run, split

TWO_DICE = [red + blue for red in range(1, 7) for blue in range(1, 7)]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2-6, 12", {2, 3, 4, 5, 6, 12}),
        ("00-03", {0, 1, 2, 3}),
        ("7", {7}),
        ("2 - 4,9", {2, 3, 4, 9}),
        ("2\N{EN DASH}3", {2, 3}),
        ("-2 to 1, +3", {-2, -1, 0, 1, 3}),
        ("none", set()),
    ],
)
def test_a_range_is_read_as_printed(text, numbers):
    assert read_range(text) == numbers


@pytest.mark.parametrize(
    ("text", "mend"),
    [("6-2", "`2-6`"), ("91-00", "`91-100`"), ("2-", "2-6, 12"), ("1.5", "whole"), ("1-99999", "over")],
)
def test_a_bad_range_says_how_to_mend_it(text, mend):
    with pytest.raises(BadText, match=mend):
        read_range(text)


@given(st.frozensets(st.integers(-9, 120), max_size=30), st.integers(1, 3))
def test_a_printed_range_reads_back(numbers, digits):
    assert read_range(Range(numbers).printed(digits) or "none") == numbers


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 9)), min_size=1, max_size=6))
def test_a_range_is_the_union_of_its_bands(bands):
    text = ", ".join(f"{low}-{low + length}" for low, length in bands)
    assert read_range(text) == {n for low, length in bands for n in range(low, low + length + 1)}


def test_a_band_runs_across_rows_with_one_result():
    column = Column([(read_range("1-2"), "a"), (read_range("3"), "a"), (read_range("4"), "b"), (read_range("5"), "a")])
    assert column.bands[1] == {1, 2, 3}
    assert column.bands[5] == {5}
    assert column.rolls_of("a") == {1, 2, 3, 5}


@given(st.integers(0, 100), st.integers(1, 3))
def test_no_choice_of_numbers_fits_better(percent, most):
    def miss(numbers):
        return abs(Fraction(sum(roll in numbers for roll in TWO_DICE), 36) - Fraction(percent, 100))

    fitted = fit(percent / 100, TWO_DICE, read_range("2-12"), most)
    rivals = (numbers for size in range(most + 1) for numbers in combinations(range(2, 13), size))
    assert len(fitted) <= most
    assert miss(fitted) == min(map(miss, rivals))


def test_a_run_stops_before_it_passes_its_share():
    assert fit_run(15 / 36, TWO_DICE, read_range("2-12")) == read_range("2-6")
    assert fit_run(14.9 / 36, TWO_DICE, read_range("2-12")) == read_range("2-5")


@given(st.lists(st.integers(0, 50), min_size=1, max_size=7).filter(any))
def test_a_split_covers_every_roll_in_proportion(weights):
    parts = split(read_range("0-99"), weights)
    assert [n for part in parts for n in part.ascending] == list(range(100))
    assert all(abs(len(part) - 100 * weight / sum(weights)) < 1 for part, weight in zip(parts, weights, strict=True))
