"""Cards, decks and charts go to a spreadsheet and come back the same, or the mistake is named by row and column."""

import csv
import re
from datetime import datetime, time
from pathlib import Path

import openpyxl
import pytest

from depth import mostly_deep
from tipoff.model.nodes import Mapping, Scalar
from tipoff.source.files import DISK
from toys import GAMES, MANIFEST, ROOT, write

RULES = """
dice:
  2d6: {of: [d6, d6], read: sum}
  d10: {faces: 0-9}
  d100: {of: [d10, d10], read: digits}
labels:
  slot: [front, back]
  outcome: [hit, miss]
notations:
  size_line:
    forms: "{feet: number}-{inches: number}"
    fields: {feet: {limits: 4 to 8}}
  bonus_line: "({points: number})"
  either_line: {forms: ["({bonus: number})", "{plain: number}"]}
  shot_line: "{main: range}<, {extras: range}>"
  call: "{spot: slot} | {reach: range} | {points: number}"
layouts:
  hands:
    fields:
      Keep: range
      Lose: range
      results: {type: column of outcome, roll: 2d6, from: {hit: Keep, miss: Lose}}
  trick:
    fields: {title: text, cost: {type: number, default: 1}}
  player_card:
    fields:
      aim: {type: range, printed: Aim, roll: 2d6}
      shot: {type: shot_line or none}
      wide: {type: range, roll: d100, default: none}
      size: size_line or none
      bonus: bonus_line or none
      either: either_line or none
      speed: {type: number, limits: -9 to 99, default: 0}
      motto: {type: text, default: onward}
      hands: hands or none
      table: {type: column of outcome, roll: d100, default: {00-99: miss}}
      tricks: {type: list of trick, default: ""}
      zones: {type: list of range, default: ""}
    checks:
      likely: {holds: speed < 50, else: "{name} is very fast.", field: speed, warning: true}
  team_card:
    fields:
      speed: {type: number, default: 0}
charts:
  worth:
    roll: 2d6
    rows: {2-6: 1, 7: -2, otherwise: 3}
  board:
    roll: d6
    rows:
      1-2: {text: "Rain: {home.id} wait."}
      3-6:
        text: Sun.
        do:
          - if rolled == 3: [home.points += 1, say: "Luck: one."]
          - depending on: rolled
            cases: {4: away.points += 1, otherwise: nothing}
decks:
  calls:
    layout: call
    size: 3
    piles:
      pile: {discards_to: spent}
      spent:
    cards: {1: front | 2-6 | 1, 2-3: back | - | -1}
  tricks:
    layout: trick
    piles:
      hat:
    cards: {1: {title: "=Duck", cost: 2}, joker: {title: Feint}}
plays:
  game:
    do: [roll board, let trick = draw hat, let card = draw pile, home.points += card.points + trick.cost + roll worth]
"""
TEAM = """
format: 1
for: toy
id: RED
name: +Reds, "the" best
speed: -2
stand_in:
  Aim: 7
players:
  - name: =One
    Aim: 2-6
    shot: 2-6, 12
    wide: 00-06
    size: 6-7
    bonus: (4)
    either: -4
    speed: 1.23456
    motto: ""
    hands: {Keep: 2-10, Lose: 11-12}
    table: {00-06: hit, "07": miss, 08-99: hit}
    tricks:
      - {title: 6-Feb, cost: 3}
      - {title: "#1 fan"}
    zones: ["1-2, 5", 3-4]
  - {name: -Two, Aim: 11-12, hands: none}
  - {name: "@Three; é", Aim: none, motto: "'07"}
"""
HEADINGS = "team,name,Aim"


@pytest.fixture
def game(here):
    write("toy/ruleset.yaml", MANIFEST)
    write("toy/rules.yaml", RULES)
    write("toy/options/windy.yaml", "format: 1\nfor: toy\nlayouts: {team_card: {fields: {sail: number or none}}}")
    write("toy/options/calm.yaml", "format: 1\nfor: toy")


@pytest.fixture
def club(game):
    write("club/set.yaml", "format: 1\nfor: toy\ntitle: 2011-12\ncredit: Ours\noptions: [calm]")
    write("club/RED.yaml", TEAM)
    blues = "format: 1\nfor: toy\nid: BLU\nname: Blues\noptions: [windy]\nsail: 3\nplayers:\n"
    write("club/BLU.yaml", blues + "  - {name: Four, Aim: 7}\n  - {card: RED/Two, speed: 4}")


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    return {key.text: plain(value) for key, value in node} if isinstance(node, Mapping) else [*map(plain, node.items)]


def read(path):
    return plain(DISK.yaml(Path(path)))


def rows_of(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines(keepends=True)))


def save_rows(path, rows):
    if path.endswith(".csv"):
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def import_cell(run, heading, value):
    """A team of two, whose first player has this cell, in row 2 and column C."""
    path = "typed.csv" if isinstance(value, str) else "typed.xlsx"
    aim = [] if heading == "Aim" else ["7"]
    rows = [
        ["team", "name", heading, *["Aim"] * len(aim)],
        ["A", "One", value, *aim],
        ["A", "Two", *[""] * len(aim), "7"],
    ]
    save_rows(path, rows)
    return run(f"tipoff cards import toy {path} --out set")


def test_teams_that_will_not_go_into_one_file_are_named(run, club):
    run("tipoff cards export toy --cards club --out club.csv")
    assert "There are 2 teams here (BLU, RED)" in run("tipoff cards import toy club.csv --out one.yaml").err


@pytest.mark.parametrize("file", ["club.csv", "club.xlsx"])
def test_a_card_set_comes_back_as_it_was_typed(run, club, file):
    assert run(f"tipoff cards export toy --cards club --out {file}").status == 0
    imported = run(f"tipoff cards import toy {file} --out again")
    assert imported.err == "Wrote 2 teams, 5 player cards, to again. To play: tipoff play toy BLU RED --cards ./again\n"
    assert read("again/RED.yaml") == read("club/RED.yaml")
    assert read("again/set.yaml") == read("club/set.yaml")
    borrowed = {"name": "-Two", "Aim": "11-12", "speed": "4", "hands": "none"}
    assert read("again/BLU.yaml") == read("club/BLU.yaml") | {"players": [{"name": "Four", "Aim": "7"}, borrowed]}


@pytest.mark.parametrize("rules", GAMES)
def test_a_bundled_team_comes_back_as_it_was_typed(run, rules):
    assert run(f"tipoff cards export {rules} 2022-23/BOS --out BOS.csv").status == 0
    assert run(f"tipoff cards import {rules} BOS.csv --out again").status == 0
    assert read("again/BOS.yaml") == read(ROOT / "cards" / rules / "2022-23/BOS.yaml")


def test_an_exported_csv_holds_nothing_that_a_spreadsheet_would_change(run, club):
    run("tipoff cards export toy --cards club --out club.csv")
    cells = {cell for row in rows_of("club.csv") for cell in row}
    assert {"'2-6", "'2-6, 12", "'00-06", "'07", "'(4)", "'-4", "'6-Feb", "'2011-12", "'=One", "'-Two"} <= cells
    assert [cell for cell in cells if re.match(r"[=+@-]|\d+-\d", cell)] == ["-2"]


def test_a_workbook_is_ready_for_typing(run, club):
    run("tipoff cards export toy --cards club --blank --out blank.xlsx")
    book = openpyxl.load_workbook("blank.xlsx")
    players = book["Players"]
    assert book.sheetnames == ["Players", "Teams"]
    assert [[cell.value for cell in row[:3]] for row in players] == [
        ["team", "name", "Aim"],
        ["(sample)", "Player 1", "7"],
    ]
    assert (players.freeze_panes, players.column_dimensions["C"].number_format) == ("C2", "@")
    assert "among 2-12" in players["C1"].comment.text
    assert "no cards under the headings" in run("tipoff cards import toy blank.xlsx").err
    players.append(["MY", "One", "2-6"])
    players.append([None, "Two", 7])
    book.save("blank.xlsx")
    assert "row 2: This row says (sample), so it was left out." in run("tipoff cards import toy blank.xlsx").err
    assert read("blank/MY.yaml")["players"] == [{"name": "One", "Aim": "2-6"}, {"name": "Two", "Aim": "7"}]


FEBRUARY_6 = ["6-Feb", "Feb-06", "06-feb", "2/6/2026", "6/2/26", "2026-02-06", "06.02.2026", "6. Feb", "6-févr."]
FEBRUARY_6 += ["2月6日", "6-Feb-26", "February 6, 2026", "2026-02-06 00:00:00", "6 de feb.", '="2-6"', "'2-6"]


@pytest.mark.parametrize(
    ("heading", "cell", "typed"),
    [
        *(("Aim", cell, "2-6") for cell in [*FEBRUARY_6, datetime(2026, 2, 6), datetime(2026, 6, 2)]),
        ("Aim", "12-Nov", "11-12"),
        ("Aim", "11. Dez", "11-12"),
        ("Aim", datetime(2006, 2, 1), "2-6"),
        ("Aim", "7.0", "7"),
        ("wide", "20-Jan", "1-20"),
        ("wide", "Jan-20", "1-20"),
        ("wide", "Jun-00", "0-6"),
        ("wide", "Nov-32", "11-32"),
        ("wide", 7, "7"),
        ("size", "10-Jun", "6-10"),
        ("bonus", "-4", "(4)"),
        ("bonus", -4, "(4)"),
        ("speed", "-4", "-4"),
        ("speed", "36,9", "36.9"),
        ("speed", "3.05E+01", "30.5"),
        ("speed", "-2,5E-01", "-0.25"),
        ("Aim", "1.00E+01", "10"),
        ("motto", "May 3", "May 3"),
    ],
)
def test_a_cell_that_can_have_been_only_one_thing_is_read_so(run, game, heading, cell, typed):
    assert import_cell(run, heading, cell).status == 0
    assert read("set/A.yaml")["players"][0][heading] == typed


@pytest.mark.parametrize(
    ("heading", "cell", "said"),
    [
        ("Aim", "2/6/2012", "may have been `2-6` or `2-6, 12`"),
        ("Aim", "20-Jan", "turned into a date"),
        ("Aim", "46059", "date's number. It may have been `2-6`"),
        ("Aim", 46059, "date's number"),
        ("Aim", "2-6-13", "is not a range"),
        ("Aim", datetime(1900, 1, 7), "formatted as a date"),
        ("wide", "-4", "-4"),
        ("wide", "2,1", "`2,10`, taken for a decimal"),
        ("wide", datetime(2026, 1, 20), "turned into a date"),
        ("shot", "46059", "date's number"),
        ("shot", datetime(2012, 2, 6), "turned into a date"),
        ("size", "7-Jun", "may have been `7-6` or `6-7`"),
        ("either", "-4", "negative number. It may have been `(4)`"),
        ("speed", "12. Mai", "turned into a date"),
        ("speed", time(2, 30), "into a time, `02:30:00`"),
        ("motto", "Dec-11", "turned into a date"),
        ("motto", "#NAME?", "took this for a formula"),
        ("hands", "2-12", "does not fit in one cell"),
    ],
)
def test_any_other_changed_cell_is_refused(run, game, heading, cell, said):
    result = import_cell(run, heading, cell)
    assert (result.status, Path("set").exists()) == (2, False)
    assert f"row 2, column C ({heading}): " in result.err
    assert said in result.err


def test_a_formula_without_a_stored_result_is_said_to_need_saving(run, game):
    save_rows("t.xlsx", [HEADINGS.split(","), ["A", "One", "=C3+1"], ["A", "Two", 7]])
    assert "Open the file in your spreadsheet program, and save it" in run("tipoff cards import toy t.xlsx").err


def test_a_name_that_a_workbook_took_for_a_formula_stays_text(run, game):
    save_rows("t.xlsx", [HEADINGS.split(","), ["A", "=One", 7], ["A", "Two", 7]])
    assert run("tipoff cards import toy t.xlsx").status == 0
    assert read("t/A.yaml")["players"][0]["name"] == "=One"


def test_a_line_of_a_box_may_be_headed_by_its_own_name(run, game):
    write("t.csv", f"{HEADINGS},Keep,Lose\nA,One,7,2-7,8-12\nA,Two,7")
    assert run("tipoff cards import toy t.csv").status == 0
    assert read("t/A.yaml")["players"][0]["hands"] == {"Keep": "2-7", "Lose": "8-12"}


def test_a_percentage_is_not_taken_for_its_fraction(run, game):
    import_cell(run, "speed", 0.81)
    book = openpyxl.load_workbook("typed.xlsx")
    book.active["C2"].number_format = "0%"
    book.save("typed.xlsx")
    assert "Leave out the % sign" in run("tipoff cards import toy typed.xlsx").err


def test_the_other_rows_of_a_column_tell_what_a_date_was(run, game):
    headings = ["name", "Aim", *(f"table {n}: {part}" for n in (1, 2) for part in ("rolls", "result"))]
    save_rows("t.xlsx", [headings, ["One", 7, datetime(2026, 1, 20), "hit", "0, 21-99", "miss"], ["Two", 7]])
    result = run("tipoff cards import toy t.xlsx --out mine.yaml")
    assert "row 2, column C (table 1: rolls): `2026-01-20` can only have been `1-20`" in result.err
    assert read("mine.yaml")["players"][0]["table"] == {"1-20": "hit", "0, 21-99": "miss"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEADINGS}\nA,One,2-13\nA,Two,7", "row 2, column C (Aim): The dice cannot make 13."),
        (f"{HEADINGS}\nA,One,7\n\nA,Two,", "row 4, column C (Aim): This cell is empty"),
        (f"{HEADINGS}\nA,One,7\nA,One,7", "row 3, column B (name): One is on this team twice"),
        (f"{HEADINGS}\nA,One,7", "row 2, column A (team): A team needs 2 players"),
        (f"{HEADINGS}\n,One,7", "row 2, column A (team): This row belongs to no team"),
        (f"{HEADINGS},sped\nA,One,7,1", "row 1, column D: No field is called `sped`. Did you mean `speed`?"),
        (f"{HEADINGS},aim\nA,One,7,7", "row 1, column D: `aim` means the same as the heading in row 1, column C"),
        (f"{HEADINGS}\nA,One,2-6, 12", "row 1, column D: This column has no heading"),
        ("team,name\nA,One\nA,Two", "t.csv: No column is headed `Aim`"),
        (f"{HEADINGS},team speed\nA,One,7,1\nA,Two,7,2", "row 3, column D (team speed): This says `2`, and"),
        (f"{HEADINGS},team speed\nA,One,7,\nA,Two,7,x", "row 3, column D (team speed): `x` is not a number"),
        (f"{HEADINGS},set options\nA,One,7,wind", "column D: toy has no option `wind`. Did you mean `windy`?"),
        (f"{HEADINGS},team options,sail\nA,One,7,windy\nB,Two,7,,3", "row 3, column E (sail): This card has no use"),
        (f"{HEADINGS},hands: Keep,hands: Lose\nA,One,7,2-7,7-12", "E (hands: Lose): 7 is in two rows. Take it out"),
        (f"{HEADINGS},table 1 rolls,table 1 result\nA,One,7,0-99,hat", "E (table 1 result): `hat` is not a known"),
        (f"{HEADINGS},table 1 rolls,table 1 result\nA,One,7,0-98,hit", "D (table 1 rolls): No row covers 99"),
        (f"{HEADINGS},table 1 rolls,table 1 result\nA,One,7,,hit", "D (table 1 rolls): This cell is empty"),
        ("Player,PTS,AST,REB\nOne,1,2,3", "are not those of toy's cards"),
    ],
)
def test_a_mistake_is_named_by_its_cell(run, game, text, said):
    write("t.csv", text)
    result = run("tipoff cards import toy t.csv")
    assert (result.status, Path("t").exists()) == (2, False)
    assert said in result.err


def test_a_sheet_may_be_laid_out_freely(run, game):
    write(
        "t.csv",
        "My cards\n\nNotes;AIM;Player;Team name;SPEED\nfine;7;One;Reds;60\n;8;Two\nNotes;AIM;Player;Team name;SPEED",
    )
    result = run("tipoff cards import toy+calm t.csv")
    assert "row 4, column E (SPEED): warning: One is very fast." in result.err
    assert read("t/Reds.yaml")["players"] == [{"name": "One", "Aim": "7", "speed": "60"}, {"name": "Two", "Aim": "8"}]
    assert read("t/set.yaml")["options"] == ["calm"]


def test_no_id_chooses_a_path_or_takes_another_file(run, game):
    save_rows("t.csv", [HEADINGS.split(","), *([id, name, 7] for id in ("../A", "A", "Set") for name in "XY")])
    assert run("tipoff cards import toy t.csv").status == 0
    found = {path.name: read(path).get("id") for path in Path("t").iterdir()}
    assert found == {"A.yaml": "../A", "A-2.yaml": "A", "Set-2.yaml": "Set", "set.yaml": None}


def test_a_team_joins_a_set_and_overwrites_nothing_unasked(run, club):
    before = Path("club/set.yaml").read_text()
    write("t.csv", f"{HEADINGS}\nNEW,One,7\nNEW,Two,7")
    assert run("tipoff cards import toy t.csv --out club").status == 0
    assert (Path("club/set.yaml").read_text(), read("club/NEW.yaml")["id"]) == (before, "NEW")
    assert "NEW.yaml exists already" in run("tipoff cards import toy t.csv --out club").err


@pytest.mark.parametrize("again", ["new", "NEW.", "\uff2e\uff25\uff37"])
def test_a_team_that_is_typed_a_little_differently_is_not_split(run, club, again):
    write("t.csv", f"{HEADINGS}\nNEW,One,7\n{again},Two,7")
    assert run("tipoff cards import toy t.csv --out new.yaml").status == 0
    assert [player["name"] for player in read("new.yaml")["players"]] == ["One", "Two"]


def test_a_lone_team_file_takes_its_sets_options(run, club):
    write("t.csv", run("tipoff cards export toy club/BLU").out)
    assert run("tipoff cards import toy t.csv --out blues.yaml").status == 0
    assert read("blues.yaml")["options"] == ["calm", "windy"]


@pytest.mark.parametrize("part", ["--deck calls", "--deck tricks", "--chart worth", "--board board"])
def test_a_deck_or_chart_comes_back_unchanged(run, game, part):
    assert run(f"tipoff cards export toy {part} --out part.csv").status == 0
    assert run("tipoff cards import toy part.csv").status == 0
    assert run("rules-diff toy toy+part.yaml").status == 0


def test_a_workbook_of_decks_and_charts_becomes_an_edition(run, game):
    run("tipoff cards export toy --deck calls --chart board --out parts.xlsx")
    assert run("tipoff cards import toy parts.xlsx --out mine").status == 0
    assert run("rules-diff toy mine").status == 0
    write("calls.csv", "spot,reach,points\nback,6-Feb,5")
    result = run("tipoff cards import toy calls.csv --deck calls --out mine --replace")
    assert "This deck has 1 card, and the one that it replaces has 3." in result.err
    assert read("mine/calls.yaml")["set"] == {"decks.calls": {"size": "1", "cards": {"1": "back | 2-6 | 5"}}}


def test_a_sheet_among_charts_that_names_none_is_left_out_with_a_remark(run, game):
    run("tipoff cards export toy --chart worth --out worth.csv")
    write("jottings.csv", "to do,when\nbuy dice,Friday")
    result = run("tipoff cards import toy worth.csv jottings.csv")
    assert "jottings.csv: Its first heading names no deck or chart, so it was left out." in result.err
    assert list(read("worth.yaml")["set"]) == ["charts.worth"]


def test_a_board_typed_into_a_blank_sheet_plays(run, club):
    run("tipoff cards export toy --board board --blank --out board.csv")
    rows = rows_of("board.csv")
    assert [row[0] for row in rows] == ["roll (board)", "(sample)", *"123456"]
    save_rows("board.csv", [*rows[:2], ["6-Jan", "Hail: take cover.", "away.points += 20\nsay: Ouch."], *rows[3:]])
    assert run("tipoff cards import toy board.csv").status == 0
    assert re.search(r"Hail: take cover\..*Ouch\.", run("tipoff play toy+board.yaml club/RED club/RED").out, re.S)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("roll (worth),result\n2-6,1\n8-12,2", "row 2, column A (roll (worth)): No row covers 7"),
        ("roll (worth),result\n2-7,1\n7-12,2", "7 is in two rows. Take it out of one. The other is in row 2, column A"),
        ("roll (board),text,do\n1-6,Fog.,home.pints += 1", "row 2, column C (do): "),
        ("roll (board),text,do\n1-6,{nobody} slips.,", "row 2, column B (text): "),
        ("card (calls),spot,reach,points\n1,middle,2,1", "row 2, column B (spot): `middle` is not a known slot"),
        ("card (calls),spot,reach,points\n1,back,2,1\n1,back,2,1", "row 3, column A (card (calls)): `1` is here twice"),
        ("card (calls),spot,reach,points\n46059,back,2,1", "date's number"),
        ("card (tricks),title,cost\n1,,2", "row 2, column B (title): This cell is empty"),
        ("card (worth),result\n1,1", "It is a chart. Use --chart."),
        ("roll (worth),a,b\n1,1,1", "which are `roll (worth)`, `result`"),
    ],
)
def test_a_mistake_in_a_deck_or_chart_is_named_by_its_cell(run, game, text, said):
    write("t.csv", text)
    result = run("tipoff cards import toy t.csv")
    assert (result.status, Path("t.yaml").exists()) == (2, False)
    assert said in result.err


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "ptg", "legends"))
def test_a_new_team_lints_clean_and_plays(run, rules):
    assert run(f"tipoff new team {rules}").status == 0
    assert run("rules-lint --strict my-team.yaml").status == 0
    assert run(f"tipoff play {rules} my-team.yaml my-team.yaml --seed 1").status == 0


def test_a_new_team_is_made_up_for_a_game_without_cards(run, game):
    write("toy/rules.yaml", re.sub(r"(size_line|hands|shot_line) or none|(, default: {00-99: miss})", r"\1", RULES))
    assert "tipoff play toy" in run("tipoff new team toy").err
    assert run("rules-lint --strict toy my-team.yaml").status == 0
    assert read("my-team.yaml")["players"][1]["hands"] == {"Keep": "2-6", "Lose": "7-12"}
    assert "# Rolls among 2-12" in Path("my-team.yaml").read_text()


def test_a_sheet_of_another_games_cards_is_said_to_be(run):
    run("tipoff cards export strat BOS --out bos.csv")
    assert "Import it with `tipoff cards import strat`" in run("tipoff cards import ptg bos.csv").err
