"""Each house rule in cookbook/ does what its title says, on every game that it fits."""

import json
import re
from collections import Counter
from itertools import pairwise

import pytest

from depth import mostly_deep
from tipoff import Matchup
from toys import GAMES, ROOT, write

COOKBOOK = ROOT / "rules/cookbook"
RULES = sorted(COOKBOOK.glob("*.yaml"))


def cooked(game, rule):
    return f"{game}+{COOKBOOK / rule}.yaml"


def played(rules, games=3, situation=None):
    matchup = Matchup(rules, "GSW", "CLE", situation=situation)
    return [matchup.play(seed) for seed in range(games)]


def lines(games):
    """Each line of play-by-play, with the points scored on it."""
    return [(event, sum(event.score) - sum(before.score)) for game in games for before, event in pairwise(game.events)]


def seconds_left(event):
    minutes, seconds = event.clock.split(":")
    return 60 * int(minutes) + int(seconds)


@pytest.mark.parametrize("path", RULES, ids=lambda path: path.stem)
def test_a_rule_is_short_and_listed(path):
    assert len(path.read_text("utf-8").partition("\nexamples:")[0].splitlines()) <= 24
    assert path.name in (ROOT / "docs/cookbook.md").read_text("utf-8")


@pytest.mark.deep
def test_the_cookbook_is_clean(run):
    result = run(["rules-lint", "--strict", COOKBOOK])
    assert result.status == 0, result.out


@pytest.mark.parametrize("game", mostly_deep(GAMES, "ptg"))
def test_a_four_pointer_is_a_three_and_one_point_more(game):
    games = played(cooked(game, "four-point-shot"))
    tries = Counter(points for event, points in lines(games) if "four-pointer" in event.text)
    assert set(tries) == {0, 4}
    totals = [side.totals for one in games for side in (one.away, one.home)]
    assert sum(t["pts"] - 2 * t["fg"] - t["fg3"] - t["ft"] for t in totals) == tries[4]


@pytest.mark.parametrize("game", mostly_deep(GAMES, "legends"))
def test_one_free_throw_settles_a_shooting_foul_until_the_last_two_minutes(game):
    shots = []
    fouled = False
    for event, points in lines(played(cooked(game, "one-free-throw"))):
        if event.text.startswith("Shooting foul"):
            fouled = True
        elif fouled and "free throw" in event.text:
            fouled = False
            shots.append((event, points))
    early = [(e, points) for e, points in shots if e.period < 4 or (e.period == 4 and seconds_left(e) > 120)]
    assert not any(re.search(r"of [23]", event.text) for event, _ in early)
    assert 2 in {points for _, points in early}
    assert all(points <= 1 for event, points in shots if event.period >= 4 and seconds_left(event) < 120)


@pytest.mark.parametrize("game", mostly_deep([game for game in GAMES if game != "legends"], "bankshot"))
def test_a_seventh_foul_costs_a_free_throw_and_not_the_player(game, here):
    six_each = "".join(f"  player('{name}').pf: 6\n" for name in ("Curry", "Draymond", "Evan Mobley", "Garland"))
    start = write(here / "start.yaml", f"format: 1\nfor: basketball\nsituation:\n{six_each}")
    said = [event.text for event, _ in lines(played(cooked(game, "no-fouling-out"), 1, start))]
    assert not any("fouled out" in text for text in said)
    extra_fouls = [text for text in said if re.search(r"personal (7|8|9|\d\d)\b", text)]
    penalties = [after for text, after in pairwise(said) if "stays in, at the cost" in text]
    assert len(penalties) == len(extra_fouls) > 0
    assert all("free throw 1 of 1" in text for text in penalties)


@pytest.mark.parametrize("game", mostly_deep(GAMES, "strat"))
def test_fiba_has_ten_minute_quarters_and_five_fouls(game):
    games = played(cooked(game, "fiba"))
    assert max(seconds_left(event) for one in games for event in one.events) == 600
    said = [event.text for event, _ in lines(games)]
    assert sum("personal 5" in text for text in said) == sum("fouled out" in text for text in said)
    assert not any("personal 6" in text for text in said)


@pytest.mark.parametrize("game", mostly_deep(GAMES, "replay"))
def test_a_hot_hand_turns_a_miss_into_a_fourth_basket_or_later(game):
    said = lines(played(cooked(game, "hot-hand")))
    baskets = [after for (event, _), after in pairwise(said) if "hot hand pays off" in event.text]
    assert baskets
    for event, points in baskets:
        assert points in (2, 3)
        if tally := re.search(r"\((\d+) pts\)", event.text):
            assert int(tally[1]) >= 8


def test_a_clear_path_foul_gives_two_shots(here):
    always = write(here / "always.yaml", "format: 1\nfor: ptg\nset:\n  rare_play: roll first_quarter_board\n")
    said = [event.text for event, _ in lines(played(f"{cooked('ptg', 'rare-play')}+{always}", 10))]
    fouls = [place for place, text in enumerate(said) if text.startswith("Clear-path foul")]
    assert fouls
    for place in fouls:
        shots = [text for text in said[place:] if "free throw" in text][:2]
        assert "1 of 2" in shots[0]
        assert "2 of 2" in shots[1]


@pytest.mark.deep
def test_twelve_cards_join_the_action_deck(run):
    result = run(["tipoff", "odds", cooked("bankshot", "bankshot-cards"), "action_deck.rebound"])
    assert "264 cards" in result.out
    assert re.search(rf" {7 + 12}/264 +High at C$", result.out, re.MULTILINE)
    assert played(cooked("bankshot", "bankshot-cards"), 1)[0].home.score > 0


@pytest.mark.deep
def test_the_coach_fouls_a_poor_shooter_until_the_last_two_minutes(run):
    result = run(["tipoff", "test", cooked("bankshot", "hack-a-shooter"), "--only", "the visitors foul a center"])
    assert "1 passed, 0 failed" in result.out + result.err
    result = run(["tipoff", "test", cooked("bankshot", "hack-a-shooter"), "--only", "play it straight"])
    assert "1 passed, 0 failed" in result.out + result.err


@pytest.mark.deep
def test_no_calls_halve_offensive_fouls():
    before, after = (
        sum(event.text.startswith("Offensive foul") for event, _ in lines(played(rules, 25)))
        for rules in ("strat", cooked("strat", "fewer-offensive-fouls"))
    )
    assert 0.25 * before < after < 0.75 * before


HOT_HAND = "legends+cookbook/hot-hand.yaml"


def printed(run, command):
    result = run(f"tipoff {command} --format json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def has_hot_hand(game):
    return any("hot hand pays off" in event["text"] for event in game["events"])


@pytest.mark.deep
def test_a_rule_is_found_from_any_folder_and_a_saved_game_keeps_it(run):
    game = printed(run, f"play {HOT_HAND} GSW CLE --seed 1 --save game.json")
    assert has_hot_hand(game)
    write("cookbook/hot-hand.yaml", "not a rule")
    assert printed(run, "resume game.json")["events"] == game["events"]


@pytest.mark.deep
def test_a_league_keeps_a_rule(run):
    made = run(f"tipoff league new hot.league {HOT_HAND} --teams GSW,CLE --games 2 --my-team GSW --seed 1")
    assert made.status == 0, made.err
    write("cookbook/hot-hand.yaml", "not a rule")
    assert run("tipoff league play hot.league --coach neither --seed 1").status == 0
    assert has_hot_hand(printed(run, "league report hot.league --game 1"))


def test_a_users_own_file_comes_before_the_bundled_one(run):
    write("cookbook/hot-hand.yaml", "format: 1\nfor: basketball\nreactions: {own: {after: game, do: [say: Mine.]}}")
    game = printed(run, f"play {HOT_HAND} GSW CLE --seed 1")
    assert game["events"][-1]["text"] == "Mine."
    assert not has_hot_hand(game)
