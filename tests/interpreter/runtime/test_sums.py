"""Fractions are added from left to right, whatever this Python's `sum` does."""

from toys import points, toy


def test_ten_tenths_fall_just_short_of_one_in_a_total_and_in_an_average(here):
    rules = """
        plays:
          game:
            - if total(0.1 for n in 1-10) < 1: home.points += 1
            - if average(0.1 for n in 1-10) < 0.1: home.points += 10
    """
    assert points(toy(here, rules)) == 11
