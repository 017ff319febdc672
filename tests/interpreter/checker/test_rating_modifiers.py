"""A modifier may change a rating on the cards, or a part of one."""

import json

import pytest

from depth import mostly_deep
from tipoff import TipoffError
from tipoff.ir.flow import callees_first
from tipoff.ir.tree import Attribute, expressions_in
from tipoff.loader.rules import Rules
from tipoff.model.draft import SCOUT
from tipoff.model.types import NUMBER
from tipoff.ruleset.layers import select
from toys import GAMES, points, toy, write

RULES = """
format: 1
labels: {slot: [ace], outcome: [hit, miss]}
notations:
  aim_line:
    forms: "{good: range}< ({bonus: number})>"
    fields:
      width: {type: number, is: count(good)}
layouts:
  player_card:
    fields:
      power: {type: number, printed: Raw power, default: 5}
      double: {type: number, is: 2 * power}
      aim: {type: aim_line, default: 1-4 (7)}
      trick: aim_line or none
      table: {type: column of outcome, roll: d6, default: {1-3: hit, 4-6: miss}}
  team_card:
    fields:
      morale: {type: number, default: 10}
state:
  turn: {per: game}
  cheer: {per: side, start: side.morale}
values:
  is_strong: {given: {who: player}, is: who.power > 4}
plays:
  game:
    - repeat 2 times:
        - turn += 1
        - home.points += READING
"""


def two_turns(folder, reading, *modifiers):
    rule = "modifiers:\n" + "".join(f"  m{at}: {each}\n" for at, each in enumerate(modifiers))
    return toy(folder, RULES.replace("READING", reading), rule, team="players: [{name: Ace}]")


@pytest.mark.parametrize(
    ("reading", "modifier", "total"),
    [
        ("home.ace.power", "{changes: power, when: turn == 2, to: it + 1}", 5 + 6),
        ("home.ace.power + away.ace.power", "{changes: power, when: player.team is away, to: 0}", 5 + 5),
        ("home.ace.power", "{changes: player_card.power, to: it + player.power}", 10 + 10),
        ("home.ace.power + home.ace.double", "{changes: power, to: 0}", 10 + 10),
        ("home.cheer", "{changes: morale, when: side is home, to: it + 1}", 11 + 11),
        ("home.ace.aim.width", "{changes: aim.good, when: turn == 1, to: it without it.highest}", 3 + 4),
        ("home.ace.aim.width + count(home.ace.aim.good)", "{changes: aim.width, to: 0}", 4 + 4),
        ("home.ace.aim.bonus otherwise 0", "{changes: aim.bonus, to: it + 1}", 8 + 8),
        ("1 if home.ace.trick is none else home.ace.trick.width", "{changes: trick.good, to: 1-6}", 1 + 1),
        ("count(rolls(home.ace.table, hit))", "{changes: table, to: 'reassigned(it, (2, 5-9), hit)'}", 5 + 5),
    ],
)
def test_the_rules_read_the_changed_rating(here, reading, modifier, total):
    assert points(two_turns(here, reading, modifier)) == total


def test_the_modifiers_of_one_file_apply_as_they_are_written(here):
    reading, bonus = "home.ace.aim.width + (home.ace.aim.bonus otherwise 0)", "{changes: aim.bonus, to: 100}"
    assert points(two_turns(here, reading, "{changes: aim.good, to: 1}", bonus)) == 2 * 101
    assert points(two_turns(here, reading, "{changes: aim, to: aim_line(1)}", bonus)) == 2 * 1


def test_an_explanation_gives_the_printed_rating_and_then_the_change(here):
    rule = "modifiers: {weak: {changes: power, to: it - 2}}\n"
    rule += "set: {game: [say: Go., home.points += home.ace.power, say: So.]}"
    game = toy(here, RULES.replace("READING", "1"), rule, team="players: [{name: Ace, Raw power: 9}]").play(
        1, explain=True
    )
    assert [each.text for each in game.events[1].reasons] == [
        "Ace, Raw power: 9",
        "weak changes power from 9 to 7",
        "Blues, points from 0 to 7",
    ]


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        ("{changes: Raw powr, to: 1}", "no value, decision or rating called `Raw powr`. Did you mean `power`?"),
        ("{changes: thrower.power, to: 1}", "Did you mean `power`?"),
        ("{changes: aim.god, to: 1}", "no part `god`. Did you mean `good`?"),
        ("{changes: power.low, to: 1}", "Name the whole rating."),
        ("{changes: power, to: 1-3}", "where a number is needed"),
        ("{changes: power, when: player.is_strong, to: 1}", "cannot use a value that reads the rating"),
        ("{changes: morale, when: turn == 1, to: 1}", "4:31: error: This is worked out before play, for `cheer` at"),
        ("{changes: morale, when: club is home, to: 1}", "is given `it`, and `team` for whose card it is"),
    ],
)
def test_a_mistake_gets_its_mend(here, modifier, words):
    with pytest.raises(TipoffError) as caught:
        points(two_turns(here, "home.ace.power", modifier))
    assert words in str(caught.value)


def test_a_rating_that_no_rule_reads_is_warned_of(run, here):
    two_turns(here, "home.ace.double", "{changes: aim.good, to: 1}")
    assert "No rule reads `aim` during a game." in run("rules-lint toy house0.yaml").out


def test_a_draft_reads_the_printed_rating(here):
    rule = """
        modifiers: {warm: {changes: power, when: turn == 2 and player.team is home, to: it + 1}}
        values: {promise: {given: {who: player}, is: 10 * who.power}}
        draft: {group: ace, places: 1, worth: player.promise}
    """
    matchup = toy(here, RULES.replace("READING", "home.ace.promise"), rule, team="players: [{name: Ace}]")
    assert points(matchup) == 50 + 60
    machine = matchup._pairing.machine("narrated")
    away, _ = machine.set_up(*matchup._pairing.teams, False)
    assert machine.run(SCOUT, away.roster[0])[2] == 50


@pytest.mark.parametrize("game", mostly_deep(GAMES, "strat"))
def test_any_number_on_a_bundled_card_may_change_with_the_game(run, game):
    """But for those from which some state starts."""
    checker = Rules(select(game)).checked.checker
    starting = callees_first(state.start for state in checker.states)
    fixed = {part.field for each in starting for part in expressions_in(each.body) if isinstance(part, Attribute)}
    lines = [
        f"  {card}_{field.name}: {{changes: {card}.{field.name}, when: period == 4, to: it + 1}}\n"
        for card in ("player_card", "team_card")
        for field in checker.card(card).fields
        if field.type is NUMBER and field not in fixed
    ]
    write("late.yaml", f"format: 1\nfor: {game}\nmodifiers:\n{''.join(lines)}")
    result = run("rules-lint late.yaml")
    assert len(lines) > 5
    assert result.status == 0, result.out


def test_a_bundled_games_odds_follow_the_change(run):
    """Five rolls of two dice in 36 make an 8."""
    write("worse.yaml", "format: 1\nfor: ptg\nmodifiers: {worse: {changes: FT.good, to: it without 8}}")
    question = ["roll 2d6 in player('Allen').FT.good", "--set", "player('Allen').FT=2-8", "--home", "CLE"]
    chances = [
        {each["result"]: each["chance"] for each in json.loads(result.out)["outcomes"]}["yes"]
        for rules in ("ptg", "ptg+worse.yaml")
        if (result := run(["tipoff", "odds", rules, *question, "--format", "json"]))
    ]
    assert chances == ["13/18", "7/12"]
