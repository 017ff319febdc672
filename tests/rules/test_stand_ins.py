"""The kit's plays take a stand-in, or a player who has just left, in every game."""

import json
import re

import pytest

from depth import mostly_deep
from tipoff import Matchup
from toys import GAMES, write

PLAYS = {
    "make_shot": ["shooter", "points", "passer", "shot"],
    "miss_shot": ["shooter", "points", "shot"],
    "block_shot": ["shooter", "blocker", "points"],
    "award_rebound": ["rebounder"],
    "turn_over": ["player", "how"],
    "steal_ball": ["thief", "victim"],
    "common_foul": ["fouler", "fouled", "foul"],
    "shooting_foul": ["fouler", "shooter", "points", "good", "passer"],
    "offensive_foul": ["fouler"],
    "loose_ball_foul": ["fouler", "fouled"],
    "penalize_flagrant_foul": ["fouler", "fouled"],
}
NOT_PLAYERS = ("points", "passer", "shot", "how", "foul", "good")


def with_house_rule(game, **sections):
    write("rule.yaml", json.dumps({"format": 1, "for": game, "dice": {"odd_die": 4}, **sections}))
    return Matchup(f"{game}+rule.yaml", "BOS", "DEN")


@pytest.mark.parametrize("game", mostly_deep(GAMES, "replay"))
def test_any_play_of_the_kit_may_be_given_a_stand_in(here, game):
    def sometimes(name):
        return name if name in NOT_PLAYERS else f"{name}.team.stand_in if roll odd_die == 1 else {name}"

    plays = {play: f"original({', '.join(map(sometimes, given))})" for play, given in PLAYS.items()}
    matchup = with_house_rule(game, replace={"plays": plays})
    assert matchup.simulate(60, 1).games == 60
    for seed in range(3):
        played = matchup.play(seed)
        assert played.home.totals["pts"] == played.home.score
        if played.home.players:
            assert played.home.totals["fta"] == sum(player.statistics["fta"] for player in played.home.players)


@pytest.mark.parametrize("game", mostly_deep([game for game in GAMES if game != "legends"], "strat"))
def test_a_fouled_player_who_has_to_leave_is_shot_for_by_his_substitute(here, game):
    hurt = {
        "on": "foul_called",
        "when": "foul == 'Shooting foul' and fouled.playing and not (any p in fouled.team.roster where p.out)",
        "do": [{"say": "Hurt: {fouled}"}, "put_out(fouled)"],
    }
    lines = [event.text for event in with_house_rule(game, reactions={"hurt": hurt}).play(1).events]
    at = next(at for at, line in enumerate(lines) if line.startswith("Hurt: "))
    entering, leaving = re.fullmatch(r"\w+ substitution: (.+) in for (.+)\.", lines[at + 1]).groups()
    shooter = next(found[1] for line in lines[at:] if (found := re.match(r"(.+) (makes|misses) free throw", line)))
    assert lines[at].removeprefix("Hurt: ") in leaving
    assert shooter in entering
