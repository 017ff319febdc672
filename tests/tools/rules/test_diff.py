import json
import shutil
import subprocess
import textwrap

import pytest
from bs4 import BeautifulSoup

from toys import ROOT, toy, write

BASE = """
    labels: {size: [small, large]}
    notations: {face: "{worth: number}"}
    values: {stake: 1, lucky: "2-4, 5"}
    state: {hits: {per: player}}
    charts:
      prize: {roll: d6, rows: {1-4: 0, 5-6: 1}}
    decks:
      pack:
        layout: face
        piles:
          stock:
        cards: {1-3: 0, 4: 10}
    events:
      won: {text: "{home} win {stake}"}
    plays:
      game: [{repeat 6 times: turn()}, away.points = (draw stock).worth]
      turn:
        - let die = roll d6
        - cases:
            low: {if: die in lucky and stake is 1, do: home.points += roll prize}
            otherwise: announce won
"""
SAME = """
    # The same rules, written another way.
    plays:
      turn:
        about: One turn.
        do:
          - let die=roll d6
          - cases:
              low:
                do: ["home.points += (roll prize)"]
                if: (die in lucky) and stake == 1.0
              otherwise: {do: announce won()}
      game:
        - repeat 6 times: [turn()]
        - away.points = (draw stock).worth
    events: {won: "{ home } win {stake}"}
    decks:
      pack:
        cards: {a: 10, 7-9: 00}
        piles:
          stock:
        layout: face
    charts:
      prize: {source: Prizes, rows: {"6, 5": 1, 1-2: 0, otherwise: 0}, roll: d6}
    state: {hits: {start: 0, per: player}}
    values: {lucky: {is: 2-5}, stake: 1}
    notations: {face: {forms: ["{worth: number}"]}}
    labels: {size: {are: {small: small, large: large}}}
"""


@pytest.fixture
def compare(run, here):
    """Compares the toy with the toy under a house rule."""
    toy(here, BASE)
    (here / "toy/cards/set").mkdir(parents=True)
    for team in ("Reds", "Blues"):
        shutil.move(f"{team}.yaml", "toy/cards/set")

    def under(house_rule, more="--format json"):
        write("rule.yaml", f"format: 1\nfor: toy\n{house_rule}")
        result = run(f"rules-diff toy toy+rule.yaml {more}")
        assert result.status in (0, 1), result.err
        return json.loads(result.out) if "json" in more else result.out

    return under


def test_another_way_of_writing_the_same_rules_is_no_change(run, here, compare):
    write(shutil.copytree("toy", here / "other") / "rules.yaml", SAME)
    result = run("rules-diff toy other")
    assert (result.status, result.out) == (0, "toy and other mean the same.\n")


@pytest.mark.parametrize(
    ("house_rule", "changes"),
    [
        ("set: {stake: 1}", []),
        ("set: {stake: 2}", [("value", "stake", "changed")]),
        ("set: {lucky: 2-6}", [("value", "lucky", "changed")]),
        ("set: {won: Hooray}", [("event", "won", "changed")]),
        ("modifiers: {more: {changes: stake, to: it + 1}}", [("modifier", "more", "added")]),
        ("remove: {state: [hits]}", [("state", "hits", "removed")]),
        ("set: {size: [large, small]}", [("labels", "size", "changed")]),
        ("add: {fields: {team_card: {pace: {type: number, default: 1}}}}", [("field", "team_card.pace", "added")]),
    ],
)
def test_each_definition_that_differs_is_one_change(compare, house_rule, changes):
    assert [(each["kind"], each["name"], each["change"]) for each in compare(house_rule)["changes"]] == changes


def test_a_chart_shows_the_rolls_that_changed_hands_and_the_odds(compare):
    (change,) = compare("rows: {prize: {3-5: 1}}")["changes"]
    assert change["lines"] == [{"old": "3-4: 0", "new": "3-4: 1"}]
    assert change["chances"] == [
        {"result": "0", "old": "2/3", "new": "1/3"},
        {"result": "1", "old": "1/3", "new": "2/3"},
    ]
    assert (change["old"]["file"], change["new"]) == (
        "rules.yaml",
        {"file": "rule.yaml", "line": 3, "source": "house rule"},
    )


def test_a_deck_shows_the_cards_that_came_and_went(compare):
    (change,) = compare("replace: {cards: {pack: {1-2: 7}}}", "--simulate 2000 --seed 1 --format json")["changes"]
    assert change["lines"] == [{"old": "2 of: 0", "new": None}, {"old": None, "new": "2 of: 7"}]
    assert change["per_game"] == pytest.approx(2 / 4, abs=0.04)


def test_an_effect_and_how_often_its_rule_fired_agree_with_arithmetic(compare):
    found = compare("rows: {prize: {4: 1}}", "--simulate 4000 --seed 1 --format json")
    # Six turns, two in three of which roll the chart, one roll in six of which has changed.
    fired = 6 * 2 / 3 / 6
    score = found["effects"]["score"]
    assert found["changes"][0]["per_game"] == pytest.approx(fired, abs=0.04)
    assert score["new"] - score["old"] == pytest.approx(found["changes"][0]["per_game"] / 2)
    assert 0 < score["low"] < fired / 2 < score["high"]


def test_a_case_that_never_holds_is_said_never_to_have_fired(compare):
    house_rule = "add: {cases: {turn: {rout: {before: low, if: home.points > 50, do: end game}}}}"
    out = compare(house_rule, "--simulate 50 --seed 1")
    assert "It never came into play in 50 games." in out
    assert "Every one came out the same" in out


def test_a_rules_text_stays_text_on_a_page_and_in_a_post(compare):
    house_rule = "set: {won: 'A <script> & ``` win'}"
    page = compare(house_rule, "--simulate 30 --seed 1 --format html")
    assert page.count("<script") == 1 and "A <script" not in page
    assert "&lt;script&gt; &amp;" in page
    assert "````diff\n- text:" in compare(house_rule, "--format markdown")


@pytest.mark.skipif(not shutil.which("git"), reason="needs git, which Wine does not have")
def test_either_side_may_be_a_git_revision_with_the_kit_of_its_day(run, here):
    def git(*words):
        subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *words], check=True)

    for name in ("ptg", "basketball"):
        shutil.copytree(ROOT / "rules" / name, here / "rules" / name)
    league = here / "rules/basketball/league.yaml"
    league.write_text(
        league.read_text("utf-8").replace("overtime_minutes: {is: 5", "overtime_minutes: {is: 3"), "utf-8"
    )
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Shorter overtimes")
    changes = json.loads(run("rules-diff HEAD:rules/ptg rules/ptg --format json").out)["changes"]
    assert [(each["name"], each["lines"][-1]) for each in changes] == [
        ("overtime_minutes", {"old": "is: 3", "new": "is: 5"})
    ]
    assert "no revision `never`" in run("rules-diff never:rules/ptg ptg").err
    assert "no `rules/gone`" in run("rules-diff HEAD:rules/gone ptg").err


@pytest.mark.skipif(not shutil.which("git"), reason="needs git, which Wine does not have")
def test_a_mistake_at_a_revision_is_quoted_from_that_revision(run):
    write("mine.yaml", "format: 1\nfor: ptg\nset: {overtime_minutes: 1 + thre}")
    for words in ("init -q", "add mine.yaml", "commit -qm Slip"):
        subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *words.split()], check=True)
    write("mine.yaml", "format: 1\nfor: ptg\nset: {overtime_minutes: 4}")
    said = run("rules-diff ptg+HEAD:mine.yaml ptg+mine.yaml").err.replace("\\", "/")
    assert said.startswith("<HEAD>/mine.yaml:3:")
    assert "3 | set: {overtime_minutes: 1 + thre}" in said


@pytest.mark.deep
def test_team_files_are_compared_rating_by_rating_and_played_against_the_league(run):
    sample = (ROOT / "rules/ptg/examples/teams/sample.yaml").read_text("utf-8")
    write("old/SAM.yaml", sample)
    write("new/SAM.yaml", sample.replace("2PT: 2-6, 12", "2PT: 2-9", 1))
    for sides in ("old new", "old/SAM.yaml new/SAM.yaml"):
        (change,) = json.loads(run(f"rules-diff {sides} --format json").out)["changes"]
        assert (change["name"], change["lines"]) == (
            "SAM/Sample Point Guard",
            [{"old": "2PT: 2-6, 12", "new": "2PT: 2-9"}],
        )
    effects = json.loads(run("rules-diff old/SAM.yaml new/SAM.yaml --simulate 120 --seed 1 --format json").out)[
        "effects"
    ]
    assert effects["pts"]["low"] > 0
    assert "wins" in effects


@pytest.mark.deep
def test_a_decision_counts_only_when_it_is_asked(here, run):
    write(
        "late.yaml",
        """
        format: 1
        for: legends
        decisions:
          speech: {asks: home, when: period == 2, auto: false}
        reactions:
          talk:
            on: period_ended
            do: {if speech(): home.score += 1}
        """,
    )
    changes = json.loads(run("rules-diff legends legends+late.yaml --simulate 30 --format json").out)["changes"]
    assert [each["per_game"] for each in changes if each["kind"] == "decision"] == [1]


def test_one_row_that_takes_over_from_several_is_shown_once(here, run):
    write("big.yaml", "format: 1\nfor: ptg\nrows:\n  rebound_spot: {1-3: C}")
    (change,) = json.loads(run("rules-diff ptg ptg+big.yaml --format json").out)["changes"]
    assert [tuple(line.values()) for line in change["lines"]] == [("1: PG", None), ("2: SG", None), ("3: SF", "1-3: C")]


def test_the_coachs_look_at_a_chart_is_not_counted(compare, here):
    coach = "decisions: {go: {asks: home, auto: 'any n in 1-6 where prize[n] == 1'}}\n"
    coach += "set: {turn: [{if go(): 'home.points += prize[5]'}]}"
    write("toy/coach.yaml", f"format: 1\n{coach}")
    (change,) = compare("rows: {prize: {1-5: 1}}", "--simulate 30 --seed 1 --format json")["changes"]
    assert change["per_game"] == 0
    (change,) = compare("rows: {prize: {5: 2}}", "--simulate 30 --seed 1 --format json")["changes"]
    assert change["per_game"] == 6


def test_a_rule_that_only_counts_is_said_to(compare):
    rule = "reactions: {tally: {before: turn, do: home.stand_in.hits += 1}}\nadd: {report: {statistics: [hits]}}"
    assert "played the same, and only what is counted differs" in compare(rule, "--simulate 30 --seed 1")


def test_ties_are_measured_where_there_are_any(compare, run):
    rule = "set: {game: [home.points = 1, away.points = 1]}"
    assert compare(rule, "--simulate 30 --seed 1 --format json")["effects"]["ties"]["new"] == 1
    assert "100.0% of games were tied." in run("tipoff sim toy+rule.yaml Reds Blues --games 3").out


@pytest.mark.parametrize(
    ("taker", "moved"), [("home.stand_in", {"hits by players": -3, "hits by the team": 3}), ("home.roster[2]", {})]
)
def test_a_statistic_that_only_changes_hands_makes_a_difference(here, run, taker, moved):
    rules = """
        state: {hits: {per: player}}
        set: {report: {statistics: [hits]}}
        plays: {game: "home.roster[1].hits += 6"}
    """
    toy(here, rules, f'set: {{game: "{taker}.hits += 6"}}', team="players: [{name: A}, {name: B}]")
    for name in ("Reds", "Blues"):
        write(f"toy/cards/all/{name}.yaml", (here / f"{name}.yaml").read_text("utf-8"))
    result = run("rules-diff toy toy+house0.yaml --simulate 30 --seed 1 --format json")
    assert result.status == 1, result.err
    found = json.loads(result.out)
    assert found["games_changed"] == 30
    assert {
        name: each["new"] - each["old"]
        for name, each in found["effects"].items()
        if not each["noise"] and "." not in name
    } == moved


@pytest.mark.parametrize(
    ("house_rule", "fired", "words"),
    [
        ("reactions: {cheer: {before: turn, when: home.points < 99, do: [say: Go.]}}", 6, "That is every time"),
        (
            "reactions: {cheer: {before: turn, when: home.points > 99, do: [say: Go.]}}",
            0,
            "6.0 times a game, and never",
        ),
        ("add: {cases: {turn: {idle: {before: low, if: home.points < 99, do: nothing}}}}", 6, "That is every time"),
    ],
)
def test_a_condition_is_said_to_have_held_every_time_or_never(compare, house_rule, fired, words):
    assert words in compare(house_rule, "--simulate 30 --seed 1")
    (change,) = compare(house_rule, "--simulate 30 --seed 1 --format json")["changes"]
    assert (change["per_game"], change["tries_per_game"]) == (fired, 6)


def test_only_what_has_a_condition_counts_its_tries(compare):
    house_rule = """
        values: {bonus: {cases: {early: {if: home.points < 99, is: 0}, otherwise: 1}}}
        modifiers: {more: {changes: bonus, when: home.points > 99, to: 2}}
        reactions: {pay: {before: turn, do: away.points += bonus}}
    """
    changes = compare(textwrap.dedent(house_rule), "--simulate 30 --seed 1 --format json")["changes"]
    counts = {each["name"]: (each["per_game"], each["tries_per_game"]) for each in changes}
    assert counts == {"more": (0, 6), "pay": (6, None), "bonus": (6, None)}


def page_of(compare, house_rule, more=""):
    return BeautifulSoup(compare(house_rule, f"{more} --format html"), "html.parser")


def under_heading(page, heading):
    found = next(each for each in page.select("h2") if each.get_text().startswith(heading))
    return " ".join(found.find_next_sibling().get_text().split())


def test_a_page_opens_with_the_rules_title_and_says_what_changed_and_why_nothing_was_measured(compare):
    page = page_of(compare, "title: Richer prizes\nset: {stake: 3}\nrows: {prize: {4: 1}}")
    assert page.h1.string == page.title.string == "Richer prizes"
    assert under_heading(page, "What changed") == (
        "The chart “prize” gives “1” 50.0% of the time, where it gave it 33.3%. The value “stake” goes from 1 to 3."
    )
    assert under_heading(page, "What moved").startswith("No games were simulated")


def test_a_page_calls_each_figure_by_its_name_in_the_rules(compare):
    house_rule = """
state:
  a3x: {per: player, about: Long shots tried. They count double.}
  b3x: {per: player}
  near_misses: {per: player, about: This says far more about the thing than would fit in a heading.}
add:
  report:
    statistics: [a3x, b3x, near_misses]
    figures: {B: {title: Banked shots, is: b3x / games}}
reactions:
  counting: {after: game, do: home.stand_in.a3x += 4}
"""
    page = page_of(compare, house_rule, "--simulate 30 --seed 1")
    assert "keep count of long shots tried: on average 2.0 a game for a team." in page.get_text()
    rows = page.select("table[aria-label='Only the new rules count'] tbody tr")
    assert [row.td.string for row in rows] == ["Long shots tried", "Banked shots", "Near misses"]
