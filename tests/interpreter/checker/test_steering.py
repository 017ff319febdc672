"""A `before:` reaction may call off its play, or change what the play is given."""

import pytest

from tipoff.errors import FileError
from toys import check_every_checkpoint, said, start_of, toy, verify_every_pass

RULES = """
events:
  scored: {given: {team: side}}
plays:
  score:
    given: {team: side, worth: number, helper: side or none = none}
    do:
      - team.points += worth
      - announce scored(team)
  is_fair: {gives: flag, do: give true}
  turn:
    given: {worth: number}
    do:
      - if is_fair() and roll d6 > 0: score(home, worth)
  game:
    - for worth in 1-3: turn(worth)
reactions:
  cheer: {after: score, do: {say: "{team} {worth}"}}
at_the_table: {pauses_before: turn}
"""


@pytest.mark.parametrize(
    ("reactions", "lines", "score"),
    [
        ("a: {before: score, when: worth == 2, do: cancel}", ["Blues 1", "Blues 3"], (0, 4)),
        ("a: {before: score, do: {for n in 2-3: {if n == worth: cancel}}}", ["Blues 1"], (0, 1)),
        (
            "a: {before: score, when: worth > 1, do: [team = away, worth += 10]}",
            ["Blues 1", "Reds 12", "Reds 13"],
            (25, 1),
        ),
        (
            "a: {before: score, do: helper = away},"
            " b: {before: score, when: helper is not none, do: helper.points += 1}",
            ["Blues 1", "Blues 2", "Blues 3"],
            (3, 6),
        ),
        ("a: {before: score, do: cancel}, b: {before: score, do: away.points += 1}", [], (0, 0)),
        ("a: {before: is_fair, when: home.points > 0, do: give false}", ["Blues 1"], (0, 1)),
        ("a: {before: turn, do: [worth += 1, {if worth == 3: cancel}]}", ["Blues 2", "Blues 4"], (0, 6)),
        ("a: {before: game, when: false, do: cancel}", ["Blues 1", "Blues 2", "Blues 3"], (0, 6)),
    ],
)
def test_a_play_does_as_its_reactions_say(tmp_path, reactions, lines, score):
    matchup = toy(tmp_path, RULES, f"reactions: {{{reactions}}}")
    verify_every_pass(matchup._pairing.rules)
    assert said(matchup) == lines
    fast = matchup.simulate(1, seed=1)
    assert (fast.away.score, fast.home.score) == score
    check_every_checkpoint(start_of(matchup, 1))


@pytest.mark.parametrize(
    ("reaction", "words"),
    [
        ("{on: scored, do: cancel}", "React `before: score`"),
        ("{before: scored, do: cancel}", "announces it: score"),
        ("{before: is_fair, do: cancel}", "`give true` or `give false`"),
        ("{before: score, do: cancel the score}", "stands alone"),
        ("{before: score, do: give 1}", "write `cancel`"),
        ("{after: score, do: worth = 1}", "what a `before:` reaction is given"),
    ],
)
def test_a_misplaced_step_says_where_it_belongs(tmp_path, reaction, words):
    with pytest.raises(FileError, match=words):
        toy(tmp_path, RULES, f"reactions: {{a: {reaction}}}")


def test_a_decision_called_cancel_keeps_its_name(tmp_path):
    rule = "decisions: {cancel: {asks: home, auto: true}}\nreactions: {a: {before: score, do: cancel}}"
    assert toy(tmp_path, RULES, rule).play(1).home.score == 6
