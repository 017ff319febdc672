"""The slips that people make in house rules on the kit get a warning, and its mend does what they meant."""

import re
import shutil
from pathlib import Path

import pytest

from depth import mostly_deep
from spans import lint
from tipoff import Matchup
from tipoff.api.definitions import read_book
from tipoff.api.rules import load_rules
from toys import GAMES, ROOT, write

PRACTICE = Path(__file__).parent / "practice"
EVERY_PLAY = """
format: 1
reactions:
  use_every_play:
    after: start_possession
    when: roll d6 == 1
    do:
      - if roll d2 == 1: block_shot(offense.C, defense.C)
      - else: shooting_foul(defense.C, offense.C, 2, roll d2 == 1)
"""


def rule(title, *reactions, more=""):
    shutil.copytree(PRACTICE, "practice", ignore=shutil.ignore_patterns("examples"), dirs_exist_ok=True)
    write("practice/more.yaml", EVERY_PLAY)
    listed = "".join(f"  mine_{number}: {{{each}}}\n" for number, each in enumerate(reactions))
    return write("rule.yaml", f"format: 1\nfor: practice\ntitle: {title}\nreactions:\n{listed}{more}")


def warnings(path):
    return [each.code for each in lint(path) if each.severity != "notice"]


MISS, BASKET = '"miss_shot(shooter, points)"', '"make_shot(shooter, points)"'
SWAT = "plays: {swat: [{if roll d6 == 1: inbound()}]}"
ONCE = "state: {{used: {{per: game, start: false{}}}}}"
USE_IT = "on: scored, when: not used, do: used = true"
BENCH = "modifiers: {{benched: {{changes: {}, when: player.pf >= 2, to: true}}}}"


@pytest.mark.parametrize(
    ("title", "reaction", "more", "code"),
    [
        ("Swat", "before: block_shot, do: inbound()", "", "both-happen"),
        ("Swat", "before: block_shot, do: swat()", SWAT, "both-happen"),
        ("Swat", "before: block_shot, do: [inbound(), cancel]", "", None),
        ("Swat", "before: any_miss, do: ball_out_to(offense)", "", None),
        ("Swat", "before: make_shot, do: ball_out_to(offense)", "", "both-happen"),
        ("Rim", f"before: make_shot, do: [{MISS}, {{if roll d6 == 1: cancel}}]", "", "both-happen"),
        ("Rim", f"before: make_shot, do: [{{if roll d6 == 1: [{MISS}, cancel]}}]", "", None),
        ("Rim", f"before: miss_shot, do: {BASKET}", "", None),
        ("Rim", f"before: miss_shot, do: [{BASKET}, cancel]", "", None),
        ("Rim", f"before: miss_shot, do: [{BASKET}, award_points(shooter)]", "", "unreachable"),
        ("No call", "before: shooting_foul, do: cancel", "", "lost-with-cancel"),
        ("No call", "before: any_foul, do: [{say: No good.}, cancel]", "", "lost-with-cancel"),
        ("No call", "before: shooting_foul, when: not good, do: cancel", "", None),
        ("No call", "before: shooting_foul, do: [good = false, cancel]", "", None),
        ("No turnovers", "before: [turn_over, steal_ball], do: cancel", "", "left-out"),
        ("Turnovers cost", "on: turned_over, do: award_points(defense.C)", "", "left-out"),
        ("Every foul costs", "after: shooting_foul, do: award_points(fouler)", "", "left-out"),
        ("No turnovers", "before: any_turnover, when: player.tov > 1, do: cancel", "", None),
        ("No dead-ball turnovers", "before: turn_over, do: cancel", "", None),
        ("Bonus", 'before: miss_shot, do: "make_shot(shooter, points + 1)"', "", "changes-the-kind"),
        ("Bonus", 'before: miss_shot, do: [let more = points * 2, "make_shot(shooter, more)"]', "", "changes-the-kind"),
        ("Bonus", "before: make_shot, do: points += 1", "", "changes-the-kind"),
        ("Bonus", "before: make_shot, do: points = 3", "", None),
        ("Once a half", USE_IT, ONCE.format(""), "never-reset"),
        ("The first basket of each half", USE_IT, ONCE.format(", resets: period_started"), "never-reset"),
        ("Once a half", USE_IT, ONCE.format(", resets: half_started"), None),
        ("Sent off", "on: any_foul, do: fouler.out = true", "", "mistaken-name"),
        ("A free one", "on: timeout_called, do: team.timeouts += 1", "", "mistaken-name"),
        ("A free one", "on: timeout_called, do: give_back_timeout(team)", "", None),
        ("Bench him", "on: scored, do: nothing", BENCH.format("in_foul_trouble"), "mistaken-name"),
        ("Bench him", "on: scored, do: nothing", BENCH.format("must_sit"), None),
    ],
)
def test_a_slip_is_warned_of_and_its_neighbour_is_not(here, title, reaction, more, code):
    assert warnings(rule(title, reaction, more=more)) == ([code] if code else [])


def test_two_reactions_may_share_a_family_between_them(here):
    halves = "before: [turn_over, offensive_foul], do: cancel", "before: [steal_ball, miss_shot], do: cancel"
    assert warnings(rule("No turnovers", *halves, "on: turned_over, do: award_points(defense.C)")) == []


def test_a_missing_argument_is_put_among_those_that_were_written(here):
    (found,) = lint(rule("Hack", 'before: shooting_foul, do: "penalize_flagrant_foul(fouler)"'))
    assert "Write `penalize_flagrant_foul(fouler, shooter)`" in found.message
    (found,) = lint(rule("Hack", """on: scored, do: "announce foul_called(fouled = scorer, fouler = defense.C)" """))
    assert "foul_called(fouled = scorer, fouler = defense.C, foul = 'Foul')`" in found.message


@pytest.mark.parametrize("game", mostly_deep(sorted(set(GAMES) - {"legends"}), "ptg"))
def test_a_player_who_must_sit_is_off_at_the_first_stoppage_and_stays_off(here, game):
    text = """
        format: 1
        for: basketball
        modifiers:
          benched:
            changes: must_sit
            when: player.started and (player.pf >= 1 or period == 2) and period < 3
            to: true
        reactions:
          on_again: {on: came_on, when: player.must_sit and elapsed > 0, do: [{say: Wrongly on.}]}
          still_on:
            after: offer_substitution
            when: any p in team.lineup where p.must_sit
            do: [{say: Wrongly on.}]
          back: {on: came_on, when: player.started and period == 3, do: [{say: Back on.}]}
    """
    said = [event.text for event in Matchup(f"{game}+{write('sit.yaml', text)}", "GSW", "CLE").play(1).events]
    assert "Back on." in said and "Wrongly on." not in said


def test_the_kits_page_has_each_of_its_names_that_the_cookbook_uses():
    book = read_book(load_rules(str(PRACTICE)).selection)
    kinds = ("value", "state", "play", "event", "family", "decision")
    kit = {each.name for each in book.of_kind(*kinds) if "basketball" in Path(each.place.file).parts}
    rules = (path.read_text("utf-8").partition("\nexamples:")[0] for path in (ROOT / "rules/cookbook").glob("*.yaml"))
    formulas = re.sub(r"^ *(- )?(title|about|say|text|question):.*", "", "\n".join(rules), flags=re.M)
    shown = " ".join(re.findall(r"`[^`\n]+`", (ROOT / "docs/kit.md").read_text("utf-8")))
    assert kit & set(re.findall(r"\w+", formulas)) - set(re.findall(r"\w+", shown)) == set()
