"""Rules that are well formed and can hardly be meant get a warning, and their near neighbours get none."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spans import lint, mended
from tipoff.checker.plausible.bounds import Bounds, among, arithmetic, verdict
from tipoff.ir.operations import OPPOSITES, RESULTS, Operator
from toys import toy, write

RULES = """
    format: 1
    id: toy
    dice: {d6: 6, d20: 20, d66: {of: [d6, d6], read: digits}}
    labels: {slot: [one, two]}
    layouts:
      team_card:
        fields:
          aim: {type: number, roll: d66, default: 33}
          grit: {type: number, limits: 1 to 5, default: 3}
          share: {type: number, limits: 0 to 100, scale: percent, default: 50}
          zone: {type: range, roll: d6, default: 1-2}
          form:
            type: number
            default: 0
            mistaken_for: {name: points, because: It is last year's., unless_it_says: [last year]}
    state:
      points: {per: side}
      hits: {per: side, scale: {part_of: tries}}
      tries: {per: side}
      turn: {per: game, start: 1}
      clock: {per: game, start: length, scale: {unit: seconds, lowest: 0, highest: length}}
    values:
      length: {is: 600, scale: seconds}
      stormy: false
      luck: {given: {team: side}, is: "chance(team.zone, outcomes(d6))"}
      gap: abs(home.points - away.points)
      spare: 3
    charts: {weather: {roll: d6, rows: {1-6: 0}}}
    events:
      turn_began: {begins: turn}
      scored: {given: {worth: number}, adds: {home.points: worth, home.hits: 1, home.tries: 1}}
      storm:
    plays:
      game:
        - announce turn_began
        - if roll d66 <= home.aim or home.share > gap + away.form + home.grit:
            - announce scored(2 if turn > 1 else 3)
        - if stormy: [announce storm, home.points += spare + roll weather]
        - turn += 1
        - clock -= 30 * luck(home)
"""


def findings(text):
    write("toy/ruleset.yaml", RULES)
    return lint(write("rule.yaml", "format: 1\nfor: toy\n" + textwrap.dedent(text)))


def when(condition, title="A rule"):
    return f"title: {title}\nreactions:\n  extra:\n    on: scored\n    when: {condition}\n    do: away.tries += 1\n"


def changes(name, to):
    return f"modifiers:\n  extra:\n    changes: {name}\n    to: {to}\n"


def keeps(title, state, steps, condition="away.mine > 1"):
    reaction = f"{{on: scored, do: [{steps}, {{if {condition}: away.tries += 1}}]}}"
    return f"title: {title}\nstate: {{mine: {{per: side{state}}}}}\nreactions: {{extra: {reaction}}}\n"


@pytest.mark.parametrize(
    ("rule", "code", "replacement"),
    [
        (when("luck(home) < 60"), "always-true", "0.6"),
        (when("35 <= luck(home)"), "never-true", "0.35"),
        (when("home.hits / max(1, home.tries) > 50"), "never-true", "0.5"),
        (when("home.share > 0.8"), "wrong-scale", "80"),
        (when("clock <= 2", "In the last two minutes"), "wrong-scale", "120"),
        (when("roll d20 <= luck(home)"), "wrong-scale", "20 * luck"),
        (when("roll d20 <= home.aim"), "wrong-scale", "roll d66"),
        (when("home.points - away.points <= 10", "When down by 10"), "wrong-scale", "-10"),
        (when("home.form > 3"), "mistaken-name", "points"),
        (when("gap > 3 and turn == 1 or turn == 2"), "needs-brackets", "(turn == 1 or turn == 2)"),
        (when("home.name == 'RED'"), "mistaken-name", "id"),
        (changes("luck", "it - 5"), "wrong-scale", "0.05"),
        (changes("grit", "+1"), "wrong-scale", "it + 1"),
        (changes("zone", "-1"), "wrong-scale", "it shorter by 1"),
        (changes("aim", "it + 3"), "impossible-roll", "it higher by 3"),
        ("title: Games of 5 minutes\nset: {length: 5}", "wrong-scale", "300"),
        ("reactions: {extra: {on: scored, do: away.tries =+ 1}}", "wrong-scale", "away.tries += 1"),
    ],
)
def test_a_warning_comes_with_a_replacement_that_lints_clean(here, rule, code, replacement):
    (finding,) = findings(rule)
    assert (finding.severity, finding.code, finding.replacement) == ("warning", code, replacement)
    assert mended(finding, "rule.yaml") == []


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        *((when(each), "never-true") for each in ("roll d6 == 7", "2 * roll d6 == 7", "roll d6 in 7-9", "turn == 0")),
        *((when(each), "never-true") for each in ("clock > 2000", "home.grit > 5", "home.aim == 39", "gap < 0")),
        *((when(each), "never-true") for each in ("worth == 1", "count(home.lineup) > 2", "roll d6 > home.aim")),
        (when("turn == 1 and gap > 1 and turn == 2"), "never-true"),
        (when("home.one.name is 'Smith'"), "never-true"),
        (when("turn != 1 or turn != 2"), "always-true"),
        (when("home.points >= home.points"), "always-true"),
        (when("min(turn, 4) <= 4"), "always-true"),
        (when("home.points == 21"), "wrong-scale"),
        (when("clock == 120"), "wrong-scale"),
        (when("roll d20 <= 10", "A 10% chance"), "wrong-scale"),
        ("rows: {weather: {6: 9}}", "no-effect"),
        (when("roll d66 <= 50"), "impossible-roll"),
        (when("roll d6 == 1 or roll d6 == 2"), "thrown-again"),
        (changes("aim", "39"), "impossible-roll"),
        (changes("zone", "it with 7"), "impossible-roll"),
        (changes("grit", "it + 10"), "wrong-scale"),
        (changes("spare", "4"), "no-effect"),
        ("set: {spare: 4}", "no-effect"),
        ("reactions: {extra: {on: storm, do: away.tries += 1}}", "no-effect"),
        (keeps("A rule", "", "nothing"), "never-set"),
        (keeps("A rule", "", "away.mine += 1", "gap > 1"), "no-effect"),
        (keeps("Twice in one turn", "", "away.mine += 1"), "never-reset"),
        (keeps("Twice in a row", "", "away.mine += 1"), "never-reset"),
    ],
)
def test_what_cannot_be_meant_gets_one_warning(here, rule, code):
    assert [(each.severity, each.code) for each in findings(rule)] == [("warning", code)]


@pytest.mark.parametrize(
    "rule",
    [
        *map(when, ("luck(home) < 0.6", "100 * luck(home) < 60", "roll d6 == 6", "roll d66 <= home.aim", "turn == 9")),
        *map(when, ("clock <= 2", "worth == 3", "length == 300", "roll d6 <= spare", "stormy and clock > 2000")),
        *map(when, ("roll d6 == 6 and roll d6 == 6", "turn > 1 and turn < 3", "home.points > home.form")),
        *map(when, ("(gap > 3 and turn == 1) or turn == 2", "gap > 3 and turn == 1 or clock < 9")),
        *map(when, ("home.hits == 21", "clock == 0", "clock == 600", "roll d20 <= 10")),
        when("home.points == 21", "Exactly 21"),
        when("roll d20 <= 2", "A 10% chance"),
        "set: {stormy: true}\nrows: {weather: {6: 9}}",
        when("home.form > 3", "Teams that were good last year"),
        when("clock > 2000") + "set: {length: 3000}",
        when("clock > 2000") + "  more: {on: turn_began, do: clock += 100}",
        when("home.grit > 5") + changes("grit", "it + 1"),
        when("worth == 1").replace("on: scored", "on: [scored, extra_point]")
        + "  more: {on: turn_began, do: announce extra_point(1 if gap > 1 else 2)}\n"
        + "events: {extra_point: {given: {worth: number}}}",
        changes("aim", "it + 10"),
        changes("luck", "it - 0.05"),
        "set: {stormy: true, spare: 4}\nreactions: {extra: {on: storm, do: away.tries += 1}}",
        keeps("Twice in one turn", ", resets: turn_began", "away.mine += 1"),
        keeps("Twice in a row", "", "away.mine += 1, home.mine = 0"),
        keeps("Twice in a game", "", "away.mine += 1"),
    ],
)
def test_what_may_well_be_meant_gets_none(here, rule):
    assert findings(rule) == []


def test_a_doubt_in_a_game_s_own_rules_must_hold_under_every_option(here):
    plays = "plays: {game: [{if roll d6 + edge > 6: nothing}, {if 1 + roll d6 == 9: nothing}]}"
    write("toy/ruleset.yaml", f"format: 1\nid: toy\ndice: {{d6: 6}}\nvalues: {{edge: 0}}\n{plays}")
    assert len(lint("toy")) == 2
    write("toy/options/edge.yaml", "format: 1\nfor: toy\nset: {edge: 1}")
    assert ["`1 + roll d6`" in each.message for each in lint("toy")] == [True]


def test_a_game_shows_its_house_rules_warnings_even_from_the_cache(here):
    house_rule = "reactions: {extra: {after: game, when: roll d6 == 7, do: home.points += 1}}\nvalues: {idle: 1}"
    for _ in range(2):
        never, unused = toy(here, "plays: {game: nothing}", house_rule).notes
        assert never.startswith("house0.yaml:3: This is never true")
        assert unused.startswith("house0.yaml:4: Nothing uses `idle`")


NUMBERS = st.lists(st.integers(-9, 9), min_size=1, max_size=3)


@given(NUMBERS, NUMBERS, st.booleans(), st.sampled_from([float("inf"), 0]))
def test_bounds_hold_every_true_result(lefts, rights, is_listed, slack):
    left, right = (among(each) if is_listed else Bounds(min(each), max(each) + slack) for each in (lefts, rights))
    for a, b in ((a, b) for a in lefts for b in rights):
        for op in (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, *((Operator.DIVIDE, Operator.MOD) if b else ())):
            found = arithmetic(op, left, right)
            assert found.low <= RESULTS[op](a, b) <= found.high
        for op in OPPOSITES.keys() - {Operator.IN, Operator.NOT_IN}:
            assert verdict(op, left, right) in (None, RESULTS[op](a, b))
