"""Dice that nobody declared, and charts of plain words."""

import pytest

from tipoff.api.live import LiveGame
from tipoff.errors import FileError
from tipoff.model.live import Throw
from toys import said, start_of, toy, verify_every_pass, write

CHART = """
labels: {spot: [left, middle, right]}
state:
  kept: {per: game, type: knock or none}
  words: {per: game, type: text}
charts:
  knock:
    roll: d20
    rows:
      1-10: fine
      11-12: Sprained ankle
      13: day to day
      14: nothing
      15: out 2 games
      16: left
      17: none
      18-20: Fine
"""


def playing(folder, *steps, rules=CHART, more=""):
    return toy(folder, rules + "plays:\n  game:\n" + "".join(f"    - {step}\n" for step in steps), more)


@pytest.mark.parametrize(
    ("dice", "lowest", "highest", "throws"),
    [("d20", 1, 20, 20), ("D8", 1, 8, 8), ("2d10", 2, 20, 100), ("d100", 1, 100, 100), ("d66", 11, 66, 36)],
)
def test_ordinary_dice_have_their_usual_rolls(tmp_path, dice, lowest, highest, throws):
    matchup = playing(
        tmp_path, f'say: "{{min(outcomes({dice}))}} {{max(outcomes({dice}))}} {{count(outcomes({dice}))}}"'
    )
    assert said(matchup) == [f"{lowest} {highest} {throws}"]


def test_declared_dice_win(tmp_path):
    matchup = playing(tmp_path, "home.points = roll d4 + roll 1d4", rules="dice: {d4: {faces: [50]}}\n")
    assert matchup.play(1).home.score == 100


def test_a_value_of_that_name_is_no_die(tmp_path):
    matchup = playing(tmp_path, "home.points = d1 + roll d1", rules="values: {d1: 10}\n")
    assert matchup.play(1).home.score == 11


def test_a_person_may_throw_them(tmp_path):
    start = start_of(playing(tmp_path, "home.points = roll d100"), 1)
    game = LiveGame(start)
    assert isinstance(game.need, Throw)
    game.take(game.need.dice.matching([0]))
    assert game.result().home.score == 100
    assert start.program.table.dice["d100"] == "ask"


def test_examples_odds_and_printing_know_them(run, here):
    playing(here, "nothing")
    rule = """
        format: 1
        for: toy
        charts:
          board:
            roll: 2d4
            rows:
              2-7: {do: {if roll knock is sprained ankle: home.points += roll 1d3}}
              8: {text: Time out.}
        examples:
          hurt: {dice: "2d4 1 2, 1d20 11, d3 3", run: roll board, expect: home.points == 3}
    """
    write("toy/examples/teams/sample.yaml", (here / "Reds.yaml").read_text("utf-8"))
    rules = f"toy+{write('board.yaml', rule)}"
    assert "1 passed" in run(f"tipoff test {rules}").out
    assert "13/20" in run(f"tipoff odds {rules} knock").out
    printed = run(f"tipoff print {rules} --part charts --out charts.html")
    assert printed.status == 0, printed.err
    assert "Sprained ankle" in (here / "charts.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("roll", "condition"),
    [
        (20, "is fine"),
        (11, "is sprained ankle"),
        (11, "== sprained_ankle"),
        (11, "== 'Sprained ankle'"),
        (11, "in (Sprained ankle, out 2 games)"),
        (13, "is day to day"),
        (14, "is nothing"),
        (16, "is left"),
        (17, "is none"),
    ],
)
def test_a_word_is_compared_as_it_is_written(tmp_path, roll, condition):
    matchup = playing(tmp_path, f'say: "{{knock[{roll}] {condition}}} {{knock[{1 if roll < 20 else 12}] {condition}}}"')
    assert said(matchup) == ["yes no"]


def test_words_are_kept_said_and_sorted_into_cases(tmp_path):
    cases = "{depending on: kept, cases: {sprained ankle: home.points = 5, otherwise: nothing}}"
    matchup = playing(tmp_path, "kept = knock[11]", "words = knock[15] otherwise fine", cases, 'say: "{kept}, {words}"')
    verify_every_pass(matchup._pairing.rules)
    assert said(matchup) == ["Sprained ankle, out 2 games"]
    assert matchup.simulate(1, seed=1).home.score == 5


@pytest.mark.parametrize(
    ("step", "more", "words"),
    [
        ("if roll knock is fien: nothing", "", "Did you mean `fine`"),
        ("if roll knock == 'sprained ankel': nothing", "", "Did you mean `Sprained ankle`"),
        ("roll knock", "", "let result = roll knock"),
        ("home.points = d20", "", "write `roll d20`"),
        ("home.points = roll 99d6", "", "cannot be rolled"),
        ("nothing", "charts: {aim: {roll: d6, rows: {1: left, 2: middel, 3-6: right}}}", "Did you mean `middle`"),
        ("nothing", "charts: {aim: {roll: d6, rows: {1: 2, 2-6: hurt}}}", "`hurt` is not known"),
    ],
)
def test_slips_are_caught(tmp_path, step, more, words):
    with pytest.raises(FileError, match=words):
        playing(tmp_path, step, more=more)


def test_a_new_row_does_not_turn_labels_into_words(tmp_path):
    rules = CHART + "  aim: {roll: d6, rows: {1: left, 2-6: right}}\n"
    with pytest.raises(FileError, match="`nowhere` is not"):
        playing(tmp_path, "nothing", rules=rules, more="rows: {aim: {6: nowhere}}")
