"""What every basketball game must add up to, whatever the dice and the coaches do."""

import random

from tipoff.api.live import LiveGame
from tipoff.model.live import Question
from toys import start_of

WHIM = 7
"""One answer in so many is given at random."""


def with_whimsical_coaches(matchup, seed):
    """Now and then they give any legal answer instead of the automatic one."""
    game, whim = LiveGame(start_of(matchup, seed)), random.Random(seed)
    while need := game.need:
        if not isinstance(need, Question) or whim.random() > 1 / WHIM:
            game.take()
        elif need.picks_several:
            game.take(whim.sample(need.choices, len(need.automatic)))
        else:
            game.take(whim.choice(need.choices))
    return game.result()


def check_books(game):
    """Gives the seconds that each side's players add up to, if there are players."""
    assert game.events[-1].score == (game.away.score, game.home.score)
    assert [sum(side.periods) for side in (game.away, game.home)] == [game.away.score, game.home.score]
    return check_box_score(game.away, game.home)


def check_box_score(away, home):
    assert away.score != home.score
    floor_time = set()
    for side, other in ((away, home), (home, away)):
        own, theirs = side.totals, other.totals
        for line in (own, *(player.statistics for player in side.players)):
            assert line["pts"] == 2 * line["fg"] + line["fg3"] + line["ft"]
            assert 0 <= line["fg3"] <= min(line["fg"], line["fg3a"]) <= max(line["fg"], line["fg3a"]) <= line["fga"]
            assert line["ft"] <= line["fta"]
        misses = own["fga"] - own["fg"]
        assert own["pts"] == side.score
        assert own.get("ast", 0) <= own["fg"]
        assert theirs["stl"] <= own["tov"]
        assert theirs["blk"] <= misses
        assert own["orb"] + theirs["drb"] <= misses + own["fta"] - own["ft"]
        if side.players:
            assert sum(player.statistics["pts"] for player in side.players) == side.score
            seconds = [player.statistics["seconds"] for player in side.players]
            assert max(seconds) <= sum(seconds) / 5 + 1
            floor_time.add(round(sum(seconds)))
    assert len(floor_time) <= 1
    return floor_time.pop() if floor_time else None
