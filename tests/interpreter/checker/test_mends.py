"""A type error comes with a mend, and the mend works."""

import pytest

from spans import lint, mended, split
from toys import write

RULES = """
    format: 1
    id: toy
    dice: {d6: 6, red: 6, pair: {of: [d6, red]}}
    labels: {slot: [one, two], role: [one, keeper]}
    notations: {line: "{good: range}< ({lucky: number})>"}
    layouts:
      player_card:
        fields:
          shot: {type: line, default: 1-3}
          rank: number or none
          roles: {type: list of role, default: keeper}
    state:
      points: {per: side}
      hits: {per: player}
      hot: {per: game, start: false}
    events: {hit: {given: {hitter: player, helper: player or none}, adds: {hitter.hits: 1}}}
    plays:
      game: ["announce hit(home.one, none)", "cheer(home, 'go')", hot = true]
      cheer: {given: {team: side, cry: text}, do: team.points += 1}
"""


def rule_with(step):
    write("toy/ruleset.yaml", RULES)
    return write("rule.yaml", f"format: 1\nfor: toy\nreactions:\n  extra:\n    on: hit\n    do:\n      - {step}\n")


@pytest.mark.parametrize(
    ("step", "right"),
    [
        ("if home.points == 1-2: nothing", "home.points in 1-2"),
        ("if home.points != 1-2: nothing", "home.points not in 1-2"),
        ("if home.points == 1 or 2: nothing", "home.points == 1 or home.points == 2"),
        ("if hitter is home: nothing", "hitter.team is home"),
        ("if roll d6 <= hitter.shot.good: nothing", "roll d6 in hitter.shot.good"),
        ("if roll d6 <= hitter.shot: nothing", "roll d6 in hitter.shot.good"),
        ("if roll d6 in hitter.shot: nothing", "roll d6 in hitter.shot.good"),
        ("if home.roster > 3: nothing", "count(home.roster) > 3"),
        ("if hitter.hits: nothing", "hitter.hits > 0"),
        ("if hot == 0: nothing", "not hot"),
        ("if helper.hits > 3: nothing", "helper is not none and helper.hits > 3"),
        ("if not hitter.rank > 3: nothing", "not (hitter.rank is not none and hitter.rank > 3)"),
        ("if hitter.rank > 1 and hitter.rank < 3: nothing", "hitter.rank is not none and hitter.rank > 1 and"),
        ("if hitter.slot is 'two': nothing", "hitter.slot is two"),
        ("if hitter.roles is keeper: nothing", "keeper in hitter.roles"),
        ("if each p in home.lineup where p.hits > 1: nothing", "any p in home.lineup where p.hits > 1"),
        ("if hitter.points > 3: nothing", "hitter.team.points > 3"),
        ("if home.hits > 3: nothing", "total(one.hits for one in home.roster) > 3"),
        ("home.points += hitter.rank", "+= (hitter.rank otherwise 0)"),
        ("home.points += 1-2", "+= 1 - 2"),
        ("home.points += 5-2", "+= 5 - 2"),
        ("home.points += hot", "+= (1 if hot else 0)"),
        ("home.points += '2'", "+= 2"),
        ("hot = 1", "hot = true"),
        ("cheer(hitter, 'go')", "cheer(hitter.team, 'go')"),
        ("cheer(home, hurrah)", "cheer(home, 'hurrah')"),
    ],
)
def test_the_replacement_is_what_was_meant_and_lints_clean(here, step, right):
    (finding,) = lint(rule := rule_with(step))
    before, _, after = split(finding)
    assert right in before + finding.replacement + after
    assert mended(finding, rule) == []


@pytest.mark.parametrize(
    ("step", "offers"),
    [
        ("for p in home: p.hits += 1", ["home.lineup", "home.roster"]),
        ("if roll pair > 3: nothing", ["(roll pair).d6", "(roll pair).red"]),
        ("if hitter.shot.good > 3: nothing", ["hitter.shot.good.highest", "count(hitter.shot.good)"]),
    ],
)
def test_where_several_mends_work_each_is_named_and_none_is_chosen(here, step, offers):
    (finding,) = lint(rule := rule_with(step))
    assert finding.replacement is None
    before, _, after = split(finding)
    for offer in offers:
        assert f"`{offer}`" in finding.message
        assert lint(write(rule, before + offer + after)) == []


def test_a_second_mistake_does_not_keep_the_first_from_its_mend(here):
    (finding,) = lint(rule := rule_with("if hitter is home and hitter.hits: nothing"))
    assert [each.replacement for each in mended(finding, rule)] == ["hitter.hits > 0"]


def test_a_roll_is_not_told_to_be_over_nothing(here):
    (finding,) = lint(rule_with("if roll d6: nothing"))
    assert finding.message.endswith("Say which rolls count, as in `roll d6 == 6`.")


@pytest.mark.parametrize(
    ("written", "meant"), [("home.C.points", "pts"), ("home.C.assists", "ast"), ("home.points", "score")]
)
def test_a_statistic_in_plain_words_is_offered_before_a_like_spelling(here, written, meant):
    (finding,) = lint(write("rule.yaml", f"format: 1\nfor: ptg\nset: {{foul_limit: {written}}}\n"))
    assert finding.replacement == meant
