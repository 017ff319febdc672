"""Two-way charts."""

import pytest

from tipoff.errors import FileError
from toys import points, said, toy

LABELS = "labels: {grade: [A, B, C], pace: [slow, fast]}\n"


def grid(folder, chart, *steps, house=()):
    listed = "".join(f"    - {step}\n" for step in steps)
    return toy(folder, f"{LABELS}charts:\n  contest: {{{chart}}}\nplays:\n  game:\n{listed}", *house)


GRADES = "roll: d6, columns: [A, B, C], rows: {1-2: [1, 2, 3], 3-5: 4 5 6, 6: {A: 7, B: 8, C: 9}}"


@pytest.mark.parametrize(
    "reading", ["contest[4, B]", "contest[4][B]", "contest[B][4]", "contest[B, 4]", "contest(B)[4]", "contest(4, B)"]
)
def test_a_cell_is_read_however_that_is_spelt(here, reading):
    assert points(grid(here, GRADES, f"home.points = {reading}")) == 5


@pytest.mark.parametrize("reading", ["roll contest(C)", "roll contest[C]", "contest[roll d6, shift(g, 2)]"])
def test_a_roll_picks_the_row(here, reading):
    loop = f'repeat 40 times: ["let n = {reading}", say: "{{n}}"]'
    matchup = grid(here, GRADES, "let g = (every grade)[1]", loop)
    assert set(said(matchup)) == {"3", "6", "9"}


@pytest.mark.parametrize(
    ("columns", "column"),
    [
        ("[Tight, Wide open]", "wide_open"),
        ("[Tight, Wide open]", "'Wide open'"),
        ("[1-3, 4-6]", "5"),
        ("[0 or less, 1+]", "40"),
        ("[-1, +1]", "1"),
        ("[3, otherwise]", "9"),
        ("[away, home]", "away.opponent"),
        ("[no, yes]", "2 > 1"),
        ("[fast, slow]", "slow"),
        ("[even, slow, fast]", "(every pace)[1]"),
    ],
)
def test_headings_are_labels_words_numbers_or_ranges(here, columns, column):
    cells = "[1, 2, 3]" if "even" in columns else "[1, 2]"
    chart = f"columns: {columns}, rows: {{Hot: {cells}, Cold: {cells.replace('2', '7')}}}"
    assert points(grid(here, chart, f"home.points = contest[cold, {column}]")) == 7


def test_dice_may_pick_the_column_too(here):
    chart = "roll: d6, across: d6, columns: [1-3, 4-6], rows: {1-3: [In, Out], 4-6: [Steal, Long rebound]}"
    matchup = grid(here, chart, 'repeat 40 times: [let r = roll contest, say: "{r}"]')
    assert set(said(matchup)) == {"In", "Out", "Steal", "Long rebound"}


def test_a_cell_of_several_words_needs_no_quotes(here):
    chart = "roll: d6, columns: [A, B, C], rows: {1-6: [Out, Rolls in, Out]}"
    assert points(grid(here, chart, "if roll contest(B) is Rolls in: home.points = 2")) == 2


def test_a_cell_may_be_a_formula_and_is_explained(here):
    chart = "over: 1-2, given: {bonus: number}, columns: [A, B, C], rows: {1-2: [0, rolled + bonus, 0]}"
    matchup = grid(here, chart, "home.points = contest(10)[2, B]", "say: Done.")
    assert points(matchup) == 12
    assert matchup.play(1, explain=True).events[0].reasons[0].text == "contest, column B, at 2: 12"


@pytest.mark.parametrize(
    ("rows", "cells"),
    [("{3: [0, 0, 0]}", "123 123 000 456 456 789"), ("{2-3: {B: 0}, 6: {a: 0}}", "123 103 406 456 456 089")],
)
def test_a_house_rule_changes_a_row_or_a_cell(here, rows, cells):
    line = 'for n in 1 to 6: {say: "{contest[n, A]}{contest[n, B]}{contest[n, C]}"}'
    assert said(grid(here, GRADES, line, house=[f"rows: {{contest: {rows}}}"])) == cells.split()


@pytest.mark.parametrize(
    ("chart", "reading", "code"),
    [
        (GRADES.replace("4 5 6", "4 5"), "contest[1, A]", "wrong-shape"),
        (GRADES, "roll contest", "wrong-arguments"),
        (GRADES, "contest[3]", "wrong-arguments"),
        (GRADES, "contest[3, D]", "unknown-label"),
        ("roll: d6, columns: [A, B], rows: {1-6: [1, 2]}", "roll contest((every grade)[1])", "chart-gap"),
        ("roll: d6, across: d6, columns: [1-2, 4-6], rows: {1-6: [1, 2]}", "roll contest", "chart-gap"),
        ("roll: d6, columns: [1-4, 4-6], rows: {1-6: [1, 2]}", "roll contest(1)", "chart-overlap"),
    ],
)
def test_a_mistake_is_found_before_play(here, chart, reading, code):
    with pytest.raises(FileError) as caught:
        grid(here, chart, f"home.points = {reading}")
    assert [finding.code for finding in caught.value.findings] == [code]
