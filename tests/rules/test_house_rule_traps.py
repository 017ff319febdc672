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
PENALTY = "modifiers: {{mood: {{changes: penalty_foul, when: not overtime, to: {}}}}}"
MERCY = "when: in_second_half and lead({0}) >= 25, do: win_game({0})"
SLUMP = "state: {slump: {per: side}}\nadd: {report: {carries: [slump]}}"
BENCH = "modifiers: {{benched: {{changes: {}, when: player.pf >= 2, to: true}}}}"
SLIPS = [
    ("Swat", "before: block_shot, do: inbound()", "", "both-happen"),
    ("Swat", "before: block_shot, do: swat()", SWAT, "both-happen"),
    ("Swat", "before: block_shot, do: [inbound(), cancel]", "", None),
    ("Swat", "before: any_miss, do: ball_out_to(offense)", "", None),
    ("Swat", "before: any_basket, do: ball_out_to(offense)", "", "both-happen"),
    ("Rim", f"before: any_basket, do: [{MISS}, {{if roll d6 == 1: cancel}}]", "", "both-happen"),
    ("Rim", f"before: any_basket, do: [{{if roll d6 == 1: [{MISS}, cancel]}}]", "", None),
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
    ("Bonus", "before: any_basket, do: points += 1", "", "changes-the-kind"),
    ("Bonus", "before: any_basket, do: points = 3", "", None),
    ("Once a half", USE_IT, ONCE.format(""), "never-reset"),
    ("The first points of each half", USE_IT, ONCE.format(", resets: period_started"), "never-reset"),
    ("Once a half", USE_IT, ONCE.format(", resets: half_started"), None),
    ("Sent off", "on: any_foul, do: fouler.out = true", "", "mistaken-name"),
    ("A free one", "on: timeout_called, do: team.timeouts += 1", "", "mistaken-name"),
    ("A free one", "on: timeout_called, do: give_back_timeout(team)", "", None),
    ("Bench him", "on: scored, do: nothing", BENCH.format("in_foul_trouble"), "mistaken-name"),
    ("Bench him", "on: scored, do: nothing", BENCH.format("must_sit"), None),
    ("Bonus", "before: make_shot, do: points = 3", "", "left-out"),
    ("An unfouled bonus", "before: make_shot, do: points = 3", "", None),
    ("Star calls", 'before: make_shot, do: ["shooting_foul(defense.C, shooter, points, true)", cancel]', "", None),
    ("Three in a row", "on: shot_missed, do: award_points(shooter)", "", "left-out"),
    ("Winners' ball", "on: basket_made, do: inbound()", "", "wrong-moment"),
    ("Winners' ball", "on: basket_made, do: offense = shooter.team", "", "mistaken-name"),
    ("Winners' ball", "on: basket_made, do: give_next_possession(shooter.team)", "", None),
    ("Second look", f"on: shot_missed, do: {BASKET}", "", "wrong-moment"),
    ("Tip-in", f"on: shot_missed, do: {BASKET}", "", None),
    ("Technical", 'on: foul_called, do: "free_throw_trip(fouled, 1)"', "", "wrong-moment"),
    ("Technical", "on: any_foul, do: shoot_free_throw(offense.C)", "", "wrong-moment"),
    ("Technical", "on: any_foul, do: shoot_free_throw(fouler.team.opponent.C)", "", None),
    ("Fresh legs", "on: period_started, do: award_points(at_random(home.lineup))", "", "wrong-moment"),
    ("A halftime gift", "on: half_started, do: award_points(home.C)", "", "wrong-moment"),
    ("A halftime gift", "on: halftime, do: award_points(home.C)", "", None),
    ("Race", "on: basket_made, when: shooter.team.score >= 21, do: win_game(shooter.team)", "", "wrong-moment"),
    ("One-and-one", "on: scored, do: nothing", "set: {one_and_one_foul: 7}", "partner-setting"),
    ("Loose", "on: scored, do: nothing", PENALTY.format("7 if period == 2 else 3"), "partner-setting"),
    ("Loose", "on: scored, do: nothing", PENALTY.format("7") + "\nset: {late_penalty_foul: none}", None),
    ("Tight", "on: scored, do: nothing", PENALTY.format("it - 1"), None),
    ("No stopping", "on: scored, do: nothing", "set: {timeouts_per_game: 0}", "partner-setting"),
    ("Mercy", f"on: scored, {MERCY.format('scorer.team')}", "", "wrong-moment"),
    ("Mercy", f"on: [scored, possession_started], {MERCY.format('leading_team')}", "", None),
    ("Mercy", "on: scored, when: lead(scorer.team) >= 25, do: win_game(scorer.team)", "", None),
    ("Slump", "on: game_ended, when: lead(home) < 0, do: home.slump += 1", SLUMP, "wrong-moment"),
    ("Slump", "on: game_ended, when: home.C.pf > 3, do: home.slump += 1", SLUMP, None),
    ("Clutch", "on: scored, when: seconds_left < 90, do: award_points(scorer)", "", "mistaken-name"),
    ("Clutch", "on: scored, when: seconds_left < 90 and last_period, do: award_points(scorer)", "", None),
    ("Once in a season", USE_IT, ONCE.format(""), "reset-too-soon"),
    ("Sure shots", "before: shoot_free_throw, do: give true", "", "wrong-moment"),
    ("Sure shots", "before: free_throw_is_good, do: give true", "", None),
    ("Each team has one", USE_IT, ONCE.format(""), "shared"),
]
ONE_OF_EACH_CODE = {slip[-1]: slip for slip in SLIPS}.values()


@pytest.mark.parametrize(("title", "reaction", "more", "code"), mostly_deep(SLIPS, *ONE_OF_EACH_CODE))
def test_a_slip_is_warned_of_and_its_neighbour_is_not(here, title, reaction, more, code):
    assert warnings(rule(title, reaction, more=more)) == ([code] if code else [])


COUNT = "on: basket_made, do: shooter.made += 1"
REWARD = "on: basket_made, when: shooter.made == 3, do: award_points(shooter)"
MADE = "state: {{made: {{per: player, resets: {}}}}}"


@pytest.mark.parametrize(
    ("reactions", "resets", "code"),
    [
        ((COUNT, REWARD), "any_miss", "reset-too-soon"),
        ((COUNT, REWARD), "period_started", None),
        (
            (COUNT, "on: period_started, when: home.C.made > 3, do: award_points(home.C)"),
            "period_started",
            "reset-too-soon",
        ),
        ((COUNT, "on: period_ended, when: home.C.made > 3, do: award_points(home.C)"), "period_started", None),
        (
            ("on: stolen, do: thief.made = 3", "on: any_miss, when: shooter.made > 0, do: award_points(shooter)"),
            "possession_started",
            "reset-too-soon",
        ),
    ],
)
def test_state_that_is_put_back_too_soon_is_warned_of(here, reactions, resets, code):
    more = MADE.format(resets) + "\nplays: {pick: 'steal_ball(defense.C, offense.C)'}"
    path = rule("Count", *reactions, "before: rebound, when: roll d6 == 1, do: pick()", more=more)
    assert warnings(path) == ([code] if code else [])


@pytest.mark.parametrize(("stated", "codes"), [("", ["reaction-order"]), (", follows: mine_0", [])])
def test_reactions_that_would_not_run_as_they_are_written_are_warned_of(here, stated, codes):
    assert warnings(rule("Count", COUNT, more=f"  bonus: {{{REWARD}{stated}}}\n{MADE.format('[]')}")) == codes


@pytest.mark.parametrize(
    ("game", "title", "text", "said"),
    [
        ("ptg", "A longer shot clock", "set: {shot_clock_seconds: 30}", "only tells the automatic coach"),
        ("replay", "A tighter defense", "modifiers: {m: {changes: Column 1, to: it + 1}}", "`it better by 1`"),
        ("legends", "Cruising", "modifiers: {m: {changes: FT, when: lead(home) > 9, to: it - 5}}", "team is home"),
        ("bankshot", "30%", "reactions: {r: {on: stolen, when: roll d10 <= 3, do: award_points(thief)}}", "Write `2`"),
    ],
)
@pytest.mark.deep
def test_a_games_own_scales_are_minded(here, game, title, text, said):
    (found,) = lint(write("rule.yaml", f"format: 1\nfor: {game}\ntitle: {title}\n{text}"))
    assert said in found.message


def test_a_rule_for_the_kit_rolls_ordinary_dice_where_a_games_own_count_from_zero(here):
    rule("Unused", "on: scored, do: nothing")
    write("practice/dice.yaml", "format: 1\ndice: {d10: {faces: 0-9}}")
    text = "format: 1\nfor: {}\nreactions: {{r: {{on: scored, when: roll d10 == 10, do: award_points(scorer)}}}}"
    found = {
        game: load_rules(f"practice+{write(f'{game}.yaml', text.format(game))}") for game in ("practice", "basketball")
    }
    assert [*found["practice"].checked.checker.ordinary_dice].count("d10") == 0
    assert found["basketball"].checked.checker.ordinary_dice["d10"].rolls == frozenset(range(1, 11))


def test_two_reactions_may_share_a_family_between_them(here):
    halves = "before: [turn_over, offensive_foul], do: cancel", "before: [steal_ball, miss_shot], do: cancel"
    assert warnings(rule("No turnovers", *halves, "on: turned_over, do: award_points(defense.C)")) == []


def test_a_missing_argument_is_put_among_those_that_were_written(here):
    (found,) = lint(rule("Hack", 'before: shooting_foul, do: "penalize_flagrant_foul(fouler)"'))
    assert "Write `penalize_flagrant_foul(fouler, shooter)`" in found.message
    (found,) = lint(rule("Hack", """on: scored, do: "announce foul_called(fouled = scorer, fouler = defense.C)" """))
    assert "foul_called(fouled = scorer, fouler = defense.C, foul = 'Foul')`" in found.message


@pytest.mark.parametrize("game", mostly_deep([*sorted(set(GAMES) - {"legends"}), "bankshot+simulation"], "ptg"))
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
    shown = " ".join(re.findall(r"`[^`\n]+`", (ROOT / "docs/reference/kit.md").read_text("utf-8")))
    assert kit & set(re.findall(r"\w+", formulas)) - set(re.findall(r"\w+", shown)) == set()


@pytest.mark.parametrize(
    ("title", "reaction", "said"),
    [
        ("Wave off", "before: count_basket, when: roll d6 == 1, do: cancel", "is only the counting"),
        ("Keep it", "before: make_fouled_shot, do: [inbound(), cancel]", "To let the scorers keep the ball"),
        ("Wave off", f"on: basket_made, do: {MISS}", "has been counted, and it stands"),
        ("Contact", 'on: basket_made, do: "shooting_foul(defense.C, shooter, points, true)"', "count it again"),
        ("Hot", "on: basket_made, when: shooter.team.run > 7, do: award_points(shooter)", "does not include this"),
        ("Stopper", "on: scored, when: scorer.team.opponent.run > 7, do: award_points(scorer)", "so it is 0"),
        ("Every basket pays", "on: scored, do: award_points(scorer)", "after each free throw too"),
        ("Again", "on: free_throw_missed, do: shoot_free_throw(shooter)", "The miss still stands"),
        ("Hard", 'on: foul_called, do: "penalize_flagrant_foul(fouler, fouled)"', "this is a second one"),
        ("Let go", "before: common_foul, when: in_penalty(fouler.team), do: cancel", "not been counted yet"),
        ("Runout", 'before: steal_ball, do: "make_shot(thief, 2)"', "before the steal is counted"),
        ("Runout", 'on: defensive_rebound, do: "miss_shot(ball_winner, 2)"', "is not the offense yet"),
        ("Clean", "on: period_started, when: home.team_fouls < 2, do: award_points(home.C)", "just been cleared"),
        ("Gift", "on: half_started, do: award_points(offense.C)", "Nobody has been given the ball"),
        ("Gift", "before: warm_up, do: award_points(at_random(home.lineup))", "have not been named"),
        ("A sub scores", "on: came_on, do: award_points(player)", "The starters come on too"),
        ("An inbound pays", "on: ball_inbounded, do: award_points(home.C)", "keeps the ball after a stoppage"),
        ("Every free throw pays", "after: free_throw_trip, do: award_points(home.C)", "once for a whole trip"),
    ],
)
@pytest.mark.deep
def test_a_reaction_at_the_wrong_moment_is_told_why(here, title, reaction, said):
    found = [each.message for each in lint(rule(title, reaction)) if each.code == "wrong-moment"]
    assert len(found) == 1 and said in found[0]


def test_the_margin_may_stand_for_a_lead_where_the_leader_is_named(here):
    assert warnings(rule("Over if a team leads", "on: halftime, when: margin >= 25, do: win_game(leading_team)")) == []


@pytest.mark.parametrize(
    ("title", "when", "codes"),
    [
        ("In the fourth quarter only", "quarter == 4", ["mistaken-name"]),
        ("In the fourth quarter only", "quarter == 4 and not overtime", []),
        ("Late in the game", "quarter == 4", []),
    ],
)
def test_a_rule_for_the_fourth_quarter_alone_is_told_of_overtime(here, title, when, codes):
    assert warnings(rule(title, f"on: basket_made, when: {when}, do: award_points(shooter)")) == codes
