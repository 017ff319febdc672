"""A rule set says which of its names are its own affair, and `show` and `rules-lint` point them out."""

import json

import pytest

from toys import MANIFEST, write

INSIDE = "inside:\n  files: [coach, making.yaml]\n  except: [daring]\n"
GAME = """
format: 1
values: {stake: 2}
layouts: {team_card: {fields: {luck: {type: number, default: 0}}}}
plays:
  game:
    - warm_up()
    - home.points += roll d6 + stake + bet + daring + home.nerve + home.luck + home.style
"""
COACH = """
format: 1
state: {nerve: {per: side}}
values: {caution: 1, daring: 2}
layouts: {team_card: {fields: {style: {type: number, default: 0}}}}
plays: {warm_up: nothing}
decisions: {bet: {question: How much?, asks: home, among: 1-3, auto: caution}}
modifiers: {timid: {changes: stake, to: it - 1}}
"""
MAKING = """
format: 1
recipes:
  team: {makes: team_card, where: {guess: 1, hunch: 2}, fields: {luck: guess + hunch}}
"""


@pytest.fixture
def lint(run):
    write("toy/ruleset.yaml", MANIFEST + INSIDE)
    write("toy/game.yaml", GAME)
    write("toy/coach/betting.yaml", COACH)
    write("toy/making.yaml", MAKING)

    def found(path):
        result = run(f"rules-lint --strict {path} --format json")
        findings = json.loads(result.out)["findings"]
        return result.status, [(each["code"], each["line"], each["message"].split("`")[1]) for each in findings]

    return found


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("set: {caution: 2}", "caution"),
        ("set: {stake: caution + caution}", "caution"),
        ("set: {stake: home.nerve}", "nerve"),
        ("replace: {plays: {warm_up: nothing}}", "warm_up"),
        ("remove: {modifiers: [timid]}", "timid"),
        ("modifiers: {more: {changes: caution, to: it + 1}}", "caution"),
        ("reactions: {cheer: {after: warm_up, do: nothing}}", "warm_up"),
        ("set: {recipes.team: {fields: {luck: 2 * guess}}}", "guess"),
        ("set: {recipes.team: {where: {guess: 3}}}", "guess"),
    ],
)
def test_a_house_rule_gets_one_notice_for_an_inside_name_and_passes_all_the_same(lint, rule, name):
    write("rule.yaml", f"format: 1\nfor: toy\n{rule}")
    assert lint("rule.yaml") == (0, [("inside-name", 3, name)])


@pytest.mark.parametrize(
    "rule",
    [
        "set: {stake: daring, daring: 3}",
        "set: {bet: 3}",
        "set: {stake: home.style}",
        "set: {recipes.team: {fields: {luck: it + 1}}}",
        "replace: {recipes: {team: {makes: team_card, where: {guess: 3}, fields: {luck: guess}}}}",
    ],
)
def test_exceptions_decisions_ratings_and_recipes_are_not_inside(lint, rule):
    write("rule.yaml", f"format: 1\nfor: toy\n{rule}")
    assert lint("rule.yaml") == (0, [])


def test_an_edition_gets_the_notice_and_the_rule_set_with_its_options_does_not(lint):
    write("toy/options/careful.yaml", "format: 1\nfor: toy\nset: {caution: 3}")
    write("second/ruleset.yaml", "format: 1\nid: second\nextends: ../toy\nset: {caution: 2}")
    assert lint("toy") == (0, [])
    assert lint("second") == (0, [("inside-name", 4, "caution")])


def test_a_slip_in_the_list_is_a_warning(lint):
    write("toy/ruleset.yaml", MANIFEST + INSIDE.replace("making", "makeing").replace("daring", "stake"))
    assert lint("toy") == (1, [("unknown-name", 8, "makeing.yaml"), ("unknown-name", 9, "stake")])


def test_a_new_rule_suggests_no_inside_name(lint, run, here):
    write("toy/game.yaml", GAME.replace("stake: 2", "stake: 1 + 1"))
    assert run("tipoff new rule toy rule.yaml").status == 0
    suggested = (here / "rule.yaml").read_text("utf-8")
    assert "daring: 3" in suggested
    assert "caution" not in suggested


def test_show_says_which_names_are_inside_ones(lint, run):
    def shown(name):
        return json.loads(run(f"tipoff show toy {name} --format json").out)

    assert {each["name"]: each.get("inside") for each in shown("values")["matches"]} == {
        "caution": True,
        "daring": None,
        "stake": None,
    }
    assert shown("caution")["definitions"][0]["inside"] is True
    assert shown("team")["definitions"][0]["inside_parts"] == ["where"]
    assert "# This is an inside name" in run("tipoff show toy caution").out
    assert "# The names under `where` are inside ones" in run("tipoff show toy team").out
    assert "value, inside" in run("tipoff show toy values").out
    assert "inside" not in run("tipoff show toy daring").out
