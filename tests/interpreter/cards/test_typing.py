"""Cards as a person types them from the printed ones."""

import textwrap

import pytest

from spans import check_findings, lint, mended
from tipoff import TipoffError
from toys import said, toy, write

COLUMNS = """
    labels: {result: [hit, near, foul, miss]}
    notations:
      shots:
        forms: "X {X: range}< | O {O: range}>< | X+F(1) {XF: range}>"
        fields:
          results:
            type: column of result
            roll: d6
            from: {hit: X, near: O, foul: XF, miss: 1-6 without X without O without XF}
      boards: "Off {up: number} | Def {down: number}"
    layouts:
      box:
        fields:
          Hit: range
          Miss: range
          results: {type: column of result, roll: d6, from: {hit: Hit, miss: Miss}}
      team_card:
        fields:
          shots: {type: shots, default: X 1}
          boards: {type: boards, default: Off 1 | Def 1}
          box: {type: box, default: {Hit: 1, Miss: 2-6}}
    plays:
      game: [say: "{home.shots}", say: "{home.boards}", say: "{home.box.Hit}; {home.box.Miss}"]
"""


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("X+F(1) 6 | O 5 | X 1-2, 4", "X 1-2, 4 | O 5 | X+F(1) 6"),
        ("O 5", "X none | O 5"),
        ("none", "X none"),
        ("o 5; x + f (1) 6, x 1", "X 1 | O 5 | X+F(1) 6"),
        ("1-2 X | 3 O | 4 X", "X 1-2, 4 | O 3"),
        ("{O: 3, X: 1-2}", "X 1-2 | O 3"),
        ("{1-2: X, 3: O, 4: X}", "X 1-2, 4 | O 3"),
    ],
)
def test_readings_come_in_any_order_and_any_may_be_left_out(here, typed, read):
    assert said(toy(here, COLUMNS, team=f"shots: {typed}"))[0] == read


def test_named_numbers_come_in_any_order_but_none_may_be_left_out(here):
    assert said(toy(here, COLUMNS, team="boards: Def 3 | Off 2"))[1] == "Off 2 | Def 3"
    with pytest.raises(TipoffError, match="lacks `Off`"):
        toy(here, COLUMNS, team="boards: Def 3")


@pytest.mark.parametrize(
    ("typed", "read"), [("{Miss: 1-6}", "none; 1-6"), ("{1: Hit, 2-5: miss, 6: Hit}", "1, 6; 2-5")]
)
def test_a_box_may_lack_a_line_or_have_its_rolls_first(here, typed, read):
    assert said(toy(here, COLUMNS, team=f"box: {typed}"))[2] == read


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("box: {Hit: 1-5}", "No row covers 6"),
        ("box: {Hit: 16, Miss: 1-5}", "cannot make 16. They give 1-6. No row covers 6"),
        ("shots: O 2 | X 1-2", "2 has two results"),
        ("shots: O 2 | Y 3", "cannot be read"),
        ("shots: {O: 2, Y: 3}", "The readings are X, O, X\\+F"),
    ],
)
def test_what_is_really_wrong_is_one_finding(here, typed, words):
    with pytest.raises(TipoffError, match=words) as caught:
        toy(here, COLUMNS, team=typed)
    assert len([each for each in caught.value.findings if "Reds" in each.place.file]) == 1


def borrowing(game, lines):
    names = ("Curry", "Klay", "Draymond", "Looney", "Poole")
    first, *rest = (f"  - card: 2022-23/GSW/{name}\n" for name in names)
    players = first + textwrap.indent(lines, "    ") + "\n" + "".join(rest)
    return write("team.yaml", f"format: 1\nfor: {game}\nid: A\nname: A\nplayers:\n{players}")


@pytest.mark.parametrize(
    ("game", "slips"),
    [
        ("ptg", {"DEF: 3 (2)": "3 [2]", "2PT: 2-6, (8), 12": "2-6, 12 (8)", "Stamina: 36 min": "36"}),
        ("strat", {"Block: 1-12": "12", 'Spots: "** I"': "2* I", "Outside: O 10 | X 2-5 9": "O 10 | X 2-5, 9"}),
        ("bankshot", {"Height: 6'3\"": "6-3"}),
        ("replay", {"2PT: 11-36": "36"}),
    ],
)
def test_a_slip_comes_with_its_mend(here, game, slips):
    found = lint(team := borrowing(game, "\n".join(slips)))
    assert [each.replacement.strip('"') for each in found] == list(slips.values())
    assert len(mended(found[0], team)) == len(found) - 1


def test_a_line_that_every_card_lacks_or_misnames_is_one_finding(here):
    cards = "".join(f"  - {{name: {name}, 2PT: 36, Go To: 1, Column 2: 3}}\n" for name in "ABCDE")
    found = lint(team := write("team.yaml", f"format: 1\nfor: replay\nid: A\nname: A\nplayers:\n{cards}"))
    assert sorted(each.code for each in found) == ["missing-field", "unknown-field"]
    assert all(each.message.endswith("The same goes for B, C, D, E.") for each in found)
    check_findings(found, team)


def test_a_game_says_that_a_whole_team_lacks_a_rating(here):
    rules = """
        labels: {slot: [one]}
        layouts: {player_card: {fields: {speed: {type: number, default: 0, expected: true}}}}
        plays: {game: nothing}
    """
    assert "No card of Reds has `speed:`" in toy(here, rules, team="players: [name: A, name: B]").notes[1]
    assert not toy(here, rules, team="players: [name: A, {name: B, speed: 0}]").notes


def test_columns_typed_downward_go_to_a_spreadsheet(run, here):
    borrowing("strat", "Outside: {2-5: X, 9: O}")
    assert run("tipoff cards export strat team.yaml --out strat.csv").status == 0
    borrowing("ptg", "DEF column: {2-4: Foul (1), 5-12: Pass}")
    assert run("tipoff cards export ptg team.yaml --out ptg.csv").status == 0
    assert "X 2-5 | O 9" in (here / "strat.csv").read_text("utf-8")
