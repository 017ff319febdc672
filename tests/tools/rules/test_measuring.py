"""What `rules-diff --simulate` finds, against arithmetic, and how seldom it finds what is not there."""

import json
import math
import multiprocessing
import pickle
import random
from collections import Counter

import pytest
from bs4 import BeautifulSoup

from darts import write_darts
from tipoff import Matchup
from tipoff.api.versions import open_version
from tipoff.model.figures import Sums
from tipoff_tools import api
from tipoff_tools.rules.diff import measuring
from tipoff_tools.rules.diff.effects import EARLY_SHARE, RISKS, effect_of, errors_allowed, paired, towards_spread
from tipoff_tools.rules.diff.measuring import Run, comparisons
from toys import on_both, write

WASTED_ROLLS = "reactions: {waste: {before: throw, do: [roll d100, roll d6]}}"
HOME_AIM = "modifiers: {crowd: {changes: aim, when: side is home, to: 60}}"
NEAR_THROWS_MORE = "set: {thrower: 'side.roster[1 if die <= 5 else 2]'}"


@pytest.fixture
def measure(run):
    def under(house_rule, more="--simulate 4000", output="json"):
        write_darts(rule=house_rule)
        result = run(f"rules-diff darts darts+rule.yaml --seed 1 {more} --format {output}")
        assert result.status == 1, result.err
        return json.loads(result.out) if output == "json" else result.out

    return under


def holds(effect, change):
    return effect["low"] - 1e-9 <= change <= effect["high"] + 1e-9


def finds(effect, change):
    return holds(effect, change) and not effect["noise"]


def hits(chance):
    return [math.comb(10, count) * chance**count * (1 - chance) ** (10 - count) for count in range(11)]


def share(test, away=0.5, home=0.5):
    """Of games in which the home side's hits less the visitors' pass a test."""
    pairs = ((mine - theirs, p * q) for mine, p in enumerate(hits(home)) for theirs, q in enumerate(hits(away)))
    return sum(chance for ahead, chance in pairs if test(ahead))


def has_finding(measured):
    groups = [measured.effects, *measured.positions.values()]
    groups += [line.effects for line in (*measured.players, *measured.teams)]
    return not all(effect.is_noise for group in groups for effect in group.values())


@pytest.mark.deep
def test_a_rule_that_changes_no_odds_yields_a_finding_in_at_most_5_runs_in_100(here, monkeypatch):
    """Every figure, side, position, player and team counts, in every report on the way to an automatic stop."""
    monkeypatch.setattr(measuring, "AUTO_FEWEST", 250)
    monkeypatch.setattr(measuring, "AUTO_REACH", 0.26)
    write_darts(rule=WASTED_ROLLS)
    versions = open_version("darts", None), open_version("darts+rule.yaml", None)
    runs = [[each.measured for each in comparisons(*versions, Run("auto", seed))][1:] for seed in range(100)]
    assert all(len(reports) > 1 and reports[-1].games_changed > 0.9 * reports[-1].games for reports in runs)
    assert sum(any(map(has_finding, reports)) for reports in runs) <= 5
    assert sum(RISKS.values()) * (1 + EARLY_SHARE) <= 0.05 + 1e-12


@pytest.mark.parametrize("games", [30, 300])
def test_a_range_for_the_spread_holds_the_true_change_19_times_in_20(games):
    dice, missed = random.Random(1), 0
    for _ in range(200):
        margins = Counter((dice.gauss(3, 10), dice.gauss(3, 13)) for _ in range(games))
        spreads = (towards_spread([(pair[at], times) for pair, times in margins.items()]) for at in (0, 1))
        effect = effect_of(paired(margins, *spreads), errors_allowed(0.05))
        missed += not effect.low <= 3 <= effect.high
    # Ten are expected, with a standard error of three.
    assert 1 <= missed <= 19


def test_a_few_games_that_all_go_one_way_are_no_finding():
    errors = errors_allowed(0.01)
    # Five such games happen by luck once in 16 runs, and ten once in 512.
    assert [effect_of(Sums(1000, 0, count, count), errors).is_noise for count in (5, 10)] == [True, False]
    assert effect_of(Sums(1000, 0.1 + 0.2, 0.3, 1e-33), errors).is_same


def test_the_shape_of_games_agrees_with_arithmetic(measure):
    found = measure("set: {worth: 4}")
    effects = found["effects"]
    # The difference in hits has a variance of 5.
    assert finds(effects["spread"], 2 * 5**0.5)
    assert effects["spread"]["old"] == pytest.approx(2 * 5**0.5, abs=0.15)
    assert finds(effects["blowouts"], share(lambda ahead: 5 <= abs(ahead) < 10))
    assert finds(effects["close_games"], -share(lambda ahead: abs(ahead) == 1))
    assert any(
        each.startswith("Games were more one-sided: close games (by 3 or less) fell") for each in found["summary"]
    )


@pytest.mark.parametrize(("deficit", "comebacks"), [(9, 0), (10, 1)])
def test_a_comeback_is_a_win_from_ten_behind_at_any_moment(measure, deficit, comebacks):
    steps = f"[away.points += {deficit}, home.points += 12, away.points += 1]"
    assert measure(f"set: {{game: {steps}}}", "--simulate 30")["effects"]["comebacks"]["new"] == comebacks


def test_a_rule_for_home_teams_shows_on_their_side_alone(measure):
    found = measure(HOME_AIM)
    effects = found["effects"]
    assert finds(effects["home.score"], 2) and finds(effects["edge.hits"], 1) and finds(effects["score"], 1)
    assert effects["away.score"]["low"] == effects["away.score"]["high"] == 0
    assert finds(effects["home_wins"], share(lambda ahead: ahead > 0, home=0.6) - share(lambda ahead: ahead > 0))
    assert any("for home teams, and stayed near" in each for each in found["summary"])


def test_one_matchup_names_its_sides_and_lists_every_player(measure):
    found = measure(HOME_AIM, "--simulate 1000 --teams A B")
    assert any(each.startswith("Team B won ") for each in found["summary"])
    changes = {each["name"]: each["effects"]["hits"] for each in found["players"]}
    assert [holds(changes[name], 0.5 * name.endswith("B")) for name in changes] == [True] * 4
    assert found["teams"] == []


def test_a_rule_that_moves_a_statistic_between_players_says_who_gains(measure):
    found = measure(NEAR_THROWS_MORE)
    assert all(each["noise"] for each in found["effects"].values())
    # A third of the ten darts change hands, and half of those hit.
    moved = {"near": 5 / 3, "far": -5 / 3}
    assert [finds(each["effects"]["hits"], moved[each["name"]]) for each in found["positions"]] == [True] * 2
    assert [finds(each["effects"]["hits"], moved[each["name"][:-2].lower()]) for each in found["players"]] == [True] * 8
    assert found["summary"][0] == "By position, near gained about 1.7 darts on the board a game, while far lost 1.7."


def test_a_rule_that_suits_one_team_gives_its_wins_over_a_season(measure):
    found = measure("modifiers: {gift: {changes: aim, to: it + 20 * side.skill}}")
    gain = share(lambda ahead: ahead > 0, home=0.7) - share(lambda ahead: ahead > 0)
    team = found["teams"][0]
    assert (team["team"], team["games"], found["season"]) == ("A", 2000, 40)
    assert finds(team["effects"]["wins"], gain) and finds(team["effects"]["margin"], 4)
    fewest, most = (round(40 * team["effects"]["wins"][end]) for end in ("low", "high"))
    assert f"Over a season of 40 games, Team A would win {fewest} to {most} more" in " ".join(found["summary"])


COUNTERS = """
labels: {mood: [calm, cross]}
state:
  throws: {per: side}
  turns: {per: game}
  spread: {per: game, start: 7}
  busy: {per: player, start: false}
  temper: {per: side, type: mood, start: calm}
  by_post: {per: side, by: post}
  spare: {per: game, type: number or none}
  star: {per: side, type: player or none}
reactions:
  count:
    after: throw
    do: [side.throws += 1, turns += 1, "side.roster[1].busy = true", home.temper = cross, "side.by_post[far] += 2"]
"""


def test_state_that_a_rule_declares_is_measured_and_is_no_finding(measure):
    found = on_both(lambda: measure(COUNTERS, "--simulate 30"))
    counted = {key: each["new"] for key, each in found["effects"].items() if each.get("only_in") == "new"}
    expected = {"throws": 10, "turns": 20, "game.spread": 7, "busy": 1, "spare": 0}
    expected |= {"temper.cross": 0.5, "home.temper.cross": 1, "by_post.near": 0, "by_post.far": 20}
    assert counted.items() >= expected.items() and "star" not in counted
    assert found["summary"][:3:2] == [
        "In 30 games played both ways, the change never made a difference to the play.",
        "The new rules keep count of throws: on average 10.0 for a team as a game ends.",
    ]


def test_a_new_statistic_of_players_alone_is_measured_too(measure):
    rule = """
state: {goes: {per: player}}
add: {report: {player_statistics: [goes]}}
reactions: {count: {after: throw, do: "side.roster[2].goes += 1"}}
"""
    found = measure(rule, "--simulate 200")
    assert (found["effects"]["goes"]["new"], found["effects"]["goes"]["only_in"]) == (10, "new")
    assert "led by Far" in found["summary"][1]


def test_state_that_both_versions_declare_is_compared(run):
    write_darts(count=COUNTERS, longer="set: {rounds: 12}")
    said = run("rules-diff darts+count.yaml darts+count.yaml+longer.yaml --simulate 30 --format json").out
    assert json.loads(said)["effects"]["turns"] == {"old": 20, "new": 24, "low": 4, "high": 4, "noise": False}


def test_auto_stops_once_the_score_is_known_to_a_fifth_of_a_point(measure):
    found = measure(f"{WASTED_ROLLS}\nset: {{worth: 8}}", "--simulate auto")
    score = found["effects"]["score"]
    assert found["games"] > measuring.AUTO_FEWEST and finds(score, 30)
    assert 0.19 < (score["high"] - score["low"]) / 2 <= 0.2


def test_neither_the_back_end_nor_the_jobs_change_a_report(measure):
    rule = f"{HOME_AIM}\nset: {{worth: 1 / 3}}\nreactions: {{part: {{after: game, do: 'home.roster[1].hits += 0.1'}}}}"
    assert on_both(lambda: measure(rule, "--simulate 600 --jobs 1")) == measure(rule, "--simulate 600 --jobs 2")


def test_reports_sharpen_and_closing_them_stops_the_workers(here):
    write_darts(rule=HOME_AIM)
    reports = comparisons(open_version("darts", None), open_version("darts+rule.yaml", None), Run(10**6, 1, jobs=2))
    first, *measured = (pickle.loads(pickle.dumps(next(reports))) for _ in range(6))
    assert first.measured is None and [each.name for each in first.changes] == ["crowd"]
    reaches = [each.measured.effects["score"].reach for each in measured]
    assert reaches[-1] < reaches[0] / 2 and not any(each.measured.is_final for each in measured)
    assert measured[-1].changes[0].per_game == 10
    reports.close()
    assert not multiprocessing.active_children()


def test_python_gives_the_commands_report_and_shows_the_early_ones(measure):
    report, seen = measure(HOME_AIM, "--simulate 500"), []
    assert api.compare("darts", "darts+rule.yaml", 500, seed=1, watch=seen.append) == report
    assert [each.get("games") for each in seen] == [None, 250, 500]


def test_a_team_file_is_followed_home_and_away(run, here):
    write_darts()
    write("darts/aim.yaml", "format: 1\nmodifiers: {gift: {changes: aim, to: it + 10 * side.skill}}")
    team = (here / "darts/cards/league/B.yaml").read_text("utf-8")
    write("old.yaml", team)
    write("new.yaml", team.replace("skill: 0", "skill: 2").replace("Far B", "Rookie"))
    found = json.loads(run("rules-diff old.yaml new.yaml --simulate 1000 --seed 1 --format json").out)
    assert finds(found["effects"]["score"], 4) and found["effects"]["opponents.score"]["high"] == 0
    changes = {each["name"]: each["effects"]["hits"] for each in found["players"]}
    assert finds(changes["Near B"], 1) and finds(changes["Rookie"], 3.5) and finds(changes["Far B"], -2.5)


@pytest.mark.parametrize("typed", ["29", "many", "1e4", "2.5"])
def test_a_count_of_games_that_will_not_do_is_refused(run, typed):
    result = run(f"rules-diff ptg ptg --simulate {typed}")
    assert result.status == 2 and "Give 30 or more, or `auto`." in result.err


def test_text_and_pages_lead_with_the_summary_and_table_who_gains(measure):
    text = measure(NEAR_THROWS_MORE, "--simulate 500", "text")
    assert text.splitlines()[2].startswith("By position, near gained")
    assert "Darts on the board, by player" in text
    page = BeautifulSoup(measure(NEAR_THROWS_MORE, "--simulate 500", "html"), "html.parser")
    rows = page.select("table[aria-label='Darts on the board, by position'] tbody tr")
    assert [(row.td.string, row["class"]) for row in rows] == [("near", ["up"]), ("far", ["down"])]
    assert sum(int(bar.string) for bar in page.select(".bar.now")) == pytest.approx(100, abs=3)


def test_measuring_plays_the_very_games_that_sim_does(measure):
    effects = measure(COUNTERS, "--simulate 100 --teams A B")["effects"]
    played = Matchup("darts", "A", "B").simulate(100, seed=1)
    assert effects["home_wins"]["new"] == played.home_wins / 100
    assert effects["away.hits"]["new"] == played.away.totals["hits"] / 100
