"""A board's row of words alone does nothing unless a person applies it, and no command keeps quiet about that."""

import pytest

from leagues import duel
from toys import write

BOARD = """\
format: 1
for: duel
charts:
  mishap:
    roll: d6
    rows:
      1: {text: Take off two.}
      2: {text: Take off one.}
      3-6: {text: Play on., do: nothing}
reactions:
  last_throw: {after: game, do: roll mishap}
"""
NEW_LEAGUE = "tipoff league new my.league duel+board.yaml --games 2"


@pytest.mark.parametrize(
    "commands",
    [
        ["tipoff play duel+board.yaml A B"],
        ["tipoff sim duel+board.yaml A B --games 2"],
        ["tipoff season duel+board.yaml --games 2"],
        ["tipoff solve duel+board.yaml --vary stake=1..3 --target score=14 --games 240 --seed 1"],
        ["rules-diff duel duel+board.yaml --simulate 30"],
        [NEW_LEAGUE, "tipoff league sim my.league --all"],
    ],
    ids=["play", "sim", "season", "solve", "diff", "league"],
)
def test_the_rows_are_named_wherever_games_are_played(run, commands):
    duel(2)
    write("board.yaml", BOARD)
    for result in map(run, commands):
        assert "board.yaml:7: This entry and 1 more have words but no steps" in result.out + result.err
