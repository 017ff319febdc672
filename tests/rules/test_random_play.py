"""Whatever the dice, and whatever the coaches choose, the books balance."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from books import check_books, with_whimsical_coaches
from depth import mostly_deep
from options import teams_for, with_each_option
from tipoff import Matchup
from tipoff.api.cards import open_shelf
from toys import GAMES, ROOT

OPTIONS = list(with_each_option())


@pytest.mark.parametrize("rules", mostly_deep(OPTIONS, *GAMES))
def test_every_option_plays(rules):
    matchup = Matchup(rules, *teams_for(rules))
    for seed in range(2):
        check_books(matchup.play(seed))
        check_books(with_whimsical_coaches(matchup, seed))


@cache
def some_matchup(game):
    teams = [team.id for team in open_shelf(game).teams(ROOT / "cards" / game / "2022-23")]
    return Matchup(game, teams[2], teams[-7])


@pytest.mark.parametrize("game", mostly_deep(GAMES, "ptg", "legends"))
@settings(max_examples=4)
@given(st.integers(0, 2**40))
def test_a_seed_gives_one_balanced_game_in_every_mode(game, seed):
    matchup = some_matchup(game)
    played, explained, fast = matchup.play(seed), matchup.play(seed, explain=True), matchup.simulate(1, seed)
    assert check_books(played) in (None, 5 * 60 * (48 + 5 * (len(played.period_names) - 4)))
    assert [event.text for event in explained.events] == [event.text for event in played.events]
    for side in ("away", "home"):
        assert getattr(explained, side) == getattr(played, side)
        assert getattr(fast, side).totals == getattr(played, side).totals
        assert getattr(fast, side).players == getattr(played, side).players


@pytest.mark.parametrize("game", GAMES)
def test_a_game_does_not_depend_on_the_games_before_it(game):
    matchup = some_matchup(game)
    first = matchup.play(9)
    matchup.play(10)
    assert matchup.play(9) == first


@pytest.mark.parametrize("game", mostly_deep(GAMES, "bankshot"))
def test_the_elam_ending_stops_at_the_target(game):
    matchup = Matchup(f"{game}+elam-ending", "GSW", "CLE")
    for seed in range(4):
        events = matchup.play(seed).events
        start = next(event for event in events if event.text.startswith("The clock is off"))
        target = max(start.score) + 8
        assert min(events[-1].score) < target <= max(events[-1].score) <= target + 2
        assert events[-1].clock == start.clock


@pytest.mark.parametrize("game", GAMES)
def test_no_bundled_board_leaves_a_row_for_a_person_to_apply(game):
    assert not some_matchup(game)._pairing.machine("narrated").program.table.left_to_people
