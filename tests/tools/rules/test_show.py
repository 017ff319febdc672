"""tipoff show and tipoff test --coverage."""

import json

import pytest

from toys import ROOT, toy, write


def test_show_prints_a_definition_after_overlays_with_where_each_part_came_from(run):
    write("rule.yaml", "format: 1\nfor: ptg\nrows:\n  rebound_spot: {5: C}")
    (shown,) = json.loads(run("tipoff show ptg+rule.yaml rebound_spot --format json").out)["definitions"]
    rows = [(line["text"].strip(), line["from"].partition(":")[0]) for line in shown["lines"]][-3:]
    assert rows == [
        ("4: PF", "rules/ptg/rebounding.yaml"),
        ("5: C", "rule.yaml"),
        ("6-8: C", "rules/ptg/rebounding.yaml"),
    ]


@pytest.mark.deep
def test_what_show_prints_can_be_pasted_into_a_house_rule(run):
    names = ["next_throw", "two_point_try", "possession_chart", "first_quarter_board", "claim", "lineup"]
    for name in names:
        shown = "".join(f"  {line}\n" for line in run(f"tipoff show ptg {name}").out.splitlines())
        write(f"{name}.yaml", f"format: 1\nfor: ptg\nreplace:\n{shown}")
    result = run(["rules-diff", "ptg", "+".join(["ptg", *(f"{name}.yaml" for name in names)])])
    assert result.status == 0, result.out + result.err


@pytest.mark.deep
def test_show_finds_names_from_words_and_says_what_acts_on_them(run):
    assert "foul_limit" in run("tipoff show ptg personal foul").out
    assert "modifier tired_defense" in run("tipoff show ptg def_number").out
    assert "Named by: two_point_try" in run("tipoff show ptg def_number").out
    assert "rebound_spot" in run("tipoff show ptg charts").out
    assert "is: 6" in run("tipoff show basketball foul_limit").out
    assert run("tipoff show ptg xyzzy").status == 2


def test_coverage_lists_what_no_example_reaches(run, here):
    rules = """
        charts:
          prize:
            roll: d6
            rows:
              1-4: 0
              5-6: 1
        values:
          stake:
            cases:
              behind: {if: home.points < away.points, is: 2}
              otherwise: 1
        modifiers:
          doubled: {changes: stake, when: neutral, to: it * 2}
        plays:
          game:
            - cases:
                over: {if: home.points > 9, do: end game}
                otherwise: home.points += stake * roll prize
        examples:
          a five wins: {dice: d6 5, run: game(), expect: home.points == 1}
          reading the cards for it reaches no row: {dice: d6 6, run: game(), expect: home.points == 1}
        layouts: {team_card: {fields: {luck: {type: number, is: "prize[1]"}}}}
    """
    toy(here, rules)
    write("toy/examples/teams/sample.yaml", (here / "Reds.yaml").read_text())
    unreached = json.loads(run("tipoff test toy --coverage --format json").out)["unreached"]
    assert [(each["kind"], each["name"], each["line"]) for each in unreached] == [
        ("row", "prize: 1-4", 5),
        ("case", "stake: behind", 10),
        ("modifier", "doubled changes stake", 13),
        ("case", "game: over", 17),
    ]


def test_coverage_prints_an_open_row_as_it_is_written(run, here):
    rules = """
        charts:
          prize: {over: number, rows: {4 or less: 0, 5 or more: 1}}
        plays:
          game: home.points += prize[roll d6]
        examples:
          a five wins: {dice: d6 5, run: game(), expect: home.points == 1}
    """
    toy(here, rules)
    write("toy/examples/teams/sample.yaml", (here / "Reds.yaml").read_text())
    unreached = json.loads(run("tipoff test toy --coverage --format json").out)["unreached"]
    assert [each["name"] for each in unreached] == ["prize: 4 or less"]


def test_a_users_own_set_comes_before_a_bundled_one_of_its_name(run):
    team = (ROOT / "tests/format-1/cards/ptg.yaml").read_text("utf-8")
    write("2022-23/frozen.yaml", team)
    assert "Frozen Five" in run("tipoff list ptg --cards 2022-23").out
    assert "Golden State" in run("tipoff list ptg").out
    assert "Golden State" in run("tipoff list legends --cards 2022-23").out


@pytest.mark.parametrize("games", [" PTG", " [replay, ptg]", " # not legends\n  - ptg"])
def test_a_users_own_set_comes_first_however_it_names_its_game(run, games):
    team = (ROOT / "tests/format-1/cards/ptg.yaml").read_text("utf-8")
    write("2022-23/frozen.yaml", team.replace("\nfor: ptg", f"\nfor:{games}"))
    assert "Frozen Five" in run("tipoff list ptg --cards 2022-23").out
    assert "Golden State" in run("tipoff list legends --cards 2022-23").out


def test_a_team_that_is_only_in_the_usual_set_is_pointed_out(run):
    write("mine/frozen.yaml", (ROOT / "tests/format-1/cards/ptg.yaml").read_text("utf-8"))
    assert "`2022-23/CLE`" in run("tipoff play ptg FRZ CLE --cards mine").err


@pytest.mark.parametrize(("words", "mend"), [("ptg+mine GSW CLE", "`+mine.yaml`"), ("ptg mine CLE", "`mine.yaml`")])
def test_a_file_named_without_its_ending_is_pointed_out(run, words, mend):
    write("mine.yaml", "format: 1\nfor: ptg")
    assert mend in run(f"tipoff play {words}").err


def test_a_card_is_shown_from_the_file_of_its_first_field(run):
    (card,) = json.loads(run("tipoff show replay player_card --format json").out)["definitions"]
    assert card["file"] == "rules/basketball/cards.yaml"


@pytest.mark.parametrize(
    ("asked", "scale"),
    [
        ("bankshot free_throw_chance", "a chance, from 0 to 1"),
        ("replay 2PT", "a rating read against red_white (11-66, as digits)"),
        ("replay seconds_left", "seconds, from 0 to 720"),
        ("replay player_card", "this season's average of minutes a game, from 0 to 300"),
    ],
)
def test_a_number_is_shown_with_its_scale(run, asked, scale):
    assert f"# Scale: {scale}.\n" in run(f"tipoff show {asked}").out


def test_a_search_says_when_an_option_switches_the_rules_off(run):
    assert "`+no-injuries` plays without it" in run("tipoff show strat injuries").out
