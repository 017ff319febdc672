"""The fast program is inlined, reordered and memoised. It must still play the game that the narrated one does."""

import os

import pytest

from inventor import TABLE, TEAM, Inventor
from toys import check_every_checkpoint, points, start_of, toy


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("home.roster[2].wear = 5", 5),
        ("home.roster[3].wear = 5", 0),
        ("home.A = home.roster[4]", 7),
        ("home.lineup = (home.roster[3], home.roster[4])", 7),
    ],
)
def test_a_kept_walk_is_renewed_when_what_it_read_changes(here, change, after):
    rules = f"""{TABLE}
values:
  most_worn: {{given: {{team: side}}, is: max(p.wear for p in team.lineup)}}
plays:
  game:
    - home.roster[4].wear = 7
    - home.points = 100 + most_worn(home)
    - {change}
    - home.points += most_worn(home)
"""
    assert points(toy(here, rules, team=TEAM)) == 100 + after


def test_a_long_formula_is_worked_out_afresh_when_its_slow_state_changes(here):
    """Its chart has no row until the first round begins, so it cannot be worked out ahead."""
    rules = f"""
        state: {{round: {{per: game}}}}
        charts: {{worth: {{over: 1-3, rows: {{1: 1, 2: 10, 3: 100}}}}}}
        values:
          prize: {" + ".join(["worth[round]"] * 10)}
        plays:
          game:
            - repeat 3 times:
                - round += 1
                - repeat 2 times: home.points += prize
    """
    assert points(toy(here, rules)) == 2 * 10 * 111


@pytest.mark.parametrize(
    "condition",
    [
        "total(p.wear for p in home.roster) > 0 and 10 / often > 1",
        "(star is not none and count(each p in home.roster where p.skill > 9) == 0) and star.skill > 1",
        "any p in home.roster where p.spare is not none and p.spare + 1 > 5",
        "any p in home.roster where often != 0 and p.skill > 10 / often + 2 * seldom",
    ],
)
def test_a_guard_still_comes_before_what_it_guards(here, condition):
    rules = f"{TABLE}plays:\n  game:\n    - home.points = 1 if ({condition}) else 2\n"
    assert points(toy(here, rules, team=TEAM)) == 2


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIPOFF_INVENTIONS", "20"))))
def test_invented_rules_give_one_game_in_every_mode(here, seed):
    matchup = toy(here, Inventor(seed).rules(), team=TEAM)
    points(matchup, seed)
    assert check_every_checkpoint(start_of(matchup, seed)) == 3 * 4
