"""What a bare name stands for."""

import pytest

from toys import points, toy


@pytest.mark.parametrize(("word", "due"), [("True", 1), ("TRUE", 1), ("False", 2), ("FALSE", 2)])
def test_true_and_false_may_have_capitals_as_in_any_yaml(here, word, due):
    assert points(toy(here, f"values:\n  is_on: {word}\nplays:\n  game: home.points = 1 if is_on else 2")) == due


def test_a_label_of_that_name_is_still_a_label(here):
    rules = "labels: {call: [True, Wide]}\nvalues: {made: True}\nplays:\n  game: home.points = 1 if made is Wide else 2"
    assert points(toy(here, rules)) == 2
