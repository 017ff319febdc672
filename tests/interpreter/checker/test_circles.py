"""A house rule's reaction may run the play that set it off, and is not set off again."""

import pytest

from tipoff.errors import FileError
from toys import check_every_checkpoint, points, start_of, toy

RULES = """
events:
  scored: {given: {worth: number}}
plays:
  score:
    given: {worth: number}
    do: [let was = home.points, home.points = was + worth, announce scored(worth), away.points = was]
  miss: {given: {worth: number}, do: away.points += worth}
  turn: {given: {worth: number}, do: [score(worth), miss(1000)]}
  game:
    - for worth in 1-2: turn(worth)
at_the_table: {pauses_before: turn}
"""


@pytest.mark.parametrize(
    ("reactions", "total"),
    [
        ("a: {on: scored, do: score(10)}", 1 + 10 + 2 + 10),
        ("a: {before: score, do: [score(worth * 10), cancel]}", 10 + 20),
        ("a: {after: score, do: score(worth)}, b: {on: scored, do: home.points += 100}", 2 * 3 + 400),
        ("a: {before: [score, miss], do: score(10)}", 3 + 4 * 10),
        ("a: {before: score, do: [miss(1), cancel]}, b: {before: miss, do: [score(worth), cancel]}", 2000),
        ("a: {after: turn, when: worth == 1, do: turn(50)}", 1 + 50 + 2),
    ],
)
def test_the_circle_is_gone_round_once(tmp_path, reactions, total):
    matchup = toy(tmp_path, RULES, f"reactions: {{{reactions}}}")
    assert points(matchup) == total
    check_every_checkpoint(start_of(matchup, 1))


def test_a_games_own_reaction_may_not_set_itself_off(tmp_path):
    with pytest.raises(FileError, match="leads back to itself"):
        toy(tmp_path, RULES + "reactions: {a: {on: scored, do: score(1)}}\n")
