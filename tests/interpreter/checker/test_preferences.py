"""Lists of preferences, and loops that count."""

import pytest

from tipoff import TipoffError
from toys import points, said, toy


def saying(formula):
    return f"""
        values:
          result: "{formula}"
          preferring: 2
          closest: 5
          those: 1-3
          lowest: {{given: {{n: number}}, is: n mod 4}}
        plays:
          game: {{do: {{say: "{{result}}"}}}}
    """


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("ranked n in 1-5 preferring those where n mod 2 == 0 then highest n", "4, 2, 5, 3, 1"),
        ("ranked n in 1-5 preferring those who n > 3 then n > 1 then lowest n", "4, 5, 2, 3, 1"),
        ("ranked n in 1-5 preferring n closest to 3", "3, 2, 4, 1, 5"),
        ("ranked n in 1-5 preferring n * 2 closest to 3 + 3 then highest n", "3, 4, 2, 5, 1"),
        ("best n in 1-6 where n > 1 preferring lowest (n + 1) mod 3", "2"),
        ("first n in 1-6 preferring highest -n", "1"),
        ("worst n in 1-6 preferring n closest to 2", "6"),
        ("best n in 1-6 where n > 6 preferring highest n otherwise 0", "0"),
        ("take(ranked n in 1-6 preferring highest n, 2)", "6, 5"),
    ],
)
def test_each_preference_breaks_the_ties_of_those_before_it(here, formula, printed):
    assert said(toy(here, saying(formula))) == [printed]


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("best n in 1-6 by lowest (n) then closest", "3"),
        ("best n in those by preferring * n", "3"),
        ("best n in 1-6 where n > preferring preferring n closest to closest", "5"),
        ("best n in 1-6 preferring n == those.highest", "3"),
    ],
)
def test_the_words_are_still_names_elsewhere(here, formula, printed):
    assert said(toy(here, saying(formula))) == [printed]


@pytest.mark.parametrize(
    ("formula", "mend"),
    [
        ("best n in 1-6 preferring n", "Put `highest` or `lowest` before this"),
        ("best n in 1-6 by lowest n", "starts with `preferring`, not `by`"),
        ("best n in 1-6 by n closest to 3", "starts with `preferring`, not `by`"),
        ("best n in 1-6 by those who n > 3", "starts with `preferring`, not `by`"),
    ],
)
def test_a_slip_is_given_its_mend(here, formula, mend):
    with pytest.raises(TipoffError, match=mend):
        said(toy(here, saying(formula)))


@pytest.mark.parametrize(("tries", "total"), [(0, 0), (1, 1), (4, 1 + 2 + 3 + 4)])
def test_a_loop_counts_to_where_its_end_was_when_it_began(here, tries, total):
    rules = f"""
        plays:
          game:
            - let tries = {tries}
            - for attempt in 1 to tries:
                - home.points += attempt
                - tries += 1
    """
    assert points(toy(here, rules)) == total
