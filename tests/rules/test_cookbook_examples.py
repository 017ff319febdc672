"""The cookbook's own examples hold, and a play that is called off leaves each game able to go on."""

import re

import pytest

from depth import mostly_deep
from tipoff import Matchup
from toys import GAMES, ROOT, write

WITH_EXAMPLES = {
    path.name: found[1]
    for path in sorted((ROOT / "rules/cookbook").glob("*.yaml"))
    if (found := re.search(r"^for: (\w+)$.*^  cookbook, ", path.read_text("utf-8"), re.M | re.S))
}
PLAYS = "make_shot, miss_shot, block_shot, turn_over, steal_ball, common_foul, shooting_foul, offensive_foul"


@pytest.mark.parametrize("name", mostly_deep(WITH_EXAMPLES, *list(WITH_EXAMPLES)[::8]))
def test_a_rules_example_holds(run, name):
    game = WITH_EXAMPLES[name].replace("basketball", "legends")
    result = run(["tipoff", "test", f"{game}+cookbook/{name}", "--only", "cookbook,"])
    assert "1 passed" in result.out, result.out + result.err


@pytest.mark.parametrize("game", mostly_deep(GAMES, "ptg"))
def test_a_game_goes_on_when_half_its_plays_are_called_off(here, game):
    rule = f"format: 1\nfor: basketball\nreactions:\n  whim: {{before: [{PLAYS}], when: roll d2 == 1, do: cancel}}\n"
    played = Matchup(f"{game}+{write('whim.yaml', rule)}", "GSW", "CLE").play(1)
    for side in (played.away, played.home):
        assert side.score == 2 * side.totals["fg"] + side.totals["fg3"] + side.totals["ft"] > 30


def test_two_overtimes_won_beat_a_higher_score(here):
    start = "{period: 6, seconds_left: 0, home.score: 9, away.overtimes_won: 1, away.period_points: 50}"
    situation = write("start.yaml", f"format: 1\nfor: basketball\nsituation: {start}\n")
    played = Matchup("ptg+cookbook/best-of-three-overtime.yaml", "GSW", "CLE", situation=situation).play(1)
    assert played.away.score < played.home.score
    assert played.away.outcome_against(played.home) == 1
