"""A paper game in a grid: each slip names its own cells, and a result goes into the grid and out again unchanged."""

import pytest

from leagues import League
from tipoff_tools.league import box_grid
from tipoff_tools.league.due import what_is_due
from tipoff_tools.league.league import Overtaken
from tipoff_tools.league.store import open_league


def test_slips_are_at_their_cells_and_a_correction_changes_only_what_was_typed(run):
    commands = League(run)
    commands("new ptg --teams BOS,MIA --games 2 --my-team BOS --seed 1")
    with open_league(commands.path) as league:
        grid = box_grid.grid_for(league, league.game(1))
        assert what_is_due(league).game == grid.game

        def slips(cells):
            return [(slip.cells, slip.is_early) for slip in box_grid.read_grid(league, grid, cells).slips]

        def tatum(*columns):
            return [f"BOS|Jayson Tatum|{column}" for column in columns]

        scores = {"BOS||final score": "20 20 20 21", "MIA||final score": "20+20+20+20"}
        assert slips(scores) == []
        assert slips(scores | {"MIA||final score": "80"}) == [([f"{team}||final score" for team in grid.rows], True)]
        assert slips(scores | dict(zip(tatum("fg", "ast"), ("2.5", "x"), strict=True))) == [
            (tatum("fg"), False),
            (tatum("ast"), False),
        ]
        # Five of four is a slip at once. That one man is no lineup may be only because the rest are still to come.
        found = slips(scores | dict(zip(tatum("ft", "minutes"), ("5-4", "30:30"), strict=True)))
        assert found == [(tatum("ft", "fta"), False), (["BOS||"], True), (["BOS||minutes"], True)]

        commands("sim --game 1")
        with pytest.raises(Overtaken), league.changing():
            box_grid.enter_grid(league, grid, scores, False, [])

        expected, grid = commands.game(1), box_grid.grid_for(league, grid.game)
        typed, player = box_grid.as_recorded(league, grid), expected["home"]["players"][0]
        typed[f"{expected['home']['id']}|{player['name']}|stl"] = str(player["stl"] + 1)
        with league.changing():
            assert box_grid.enter_grid(league, grid, typed, False, []) is None
    player["stl"] += 1
    expected["home"]["totals"]["stl"] += 1
    assert commands.game(1) == expected
