"""tipoff new game --basketball. The manual's page takes it through printing, the table and a league."""

import json

import pytest

from toys import ROOT


@pytest.fixture
def hoops(run):
    assert run(["tipoff", "new", "game", "My Hoops", "--basketball"]).status == 0
    return "My Hoops"


def totals_a_game(run, *words):
    result = run(["tipoff", "sim", *words, "--games", "100", "--seed", "1", "--jobs", "1", "--format", "json"])
    assert result.status == 0, result.err
    away, home = (json.loads(result.out)[seat]["totals"] for seat in ("away", "home"))
    return {name: (away[name] + home[name]) / 200 for name in away}


def test_it_has_no_finding_and_passes_its_examples(run, hoops):
    linted = run(["rules-lint", "--strict", hoops])
    assert (linted.status, linted.out) == (0, "")
    assert run(["tipoff", "test", hoops]).status == 0


def test_its_teams_play_like_professionals(run, hoops):
    usual = {"pts": (100, 122), "fga": (80, 95), "fta": (17, 29), "orb": (8, 14), "ast": (20, 29), "tov": (11, 17)}
    usual |= {"stl": (5, 10), "blk": (3, 7), "pf": (17, 24)}
    totals = totals_a_game(run, hoops, "OWL", "FOX")
    assert {name: totals[name] for name, (low, high) in usual.items() if not low <= totals[name] <= high} == {}


def test_its_recipe_gives_players_their_real_free_throw_shooting(run, here, hoops):
    players = ROOT / "tests/docs/new-game/players.csv"
    made = run(["tipoff", "cards", "make", hoops, "--players", str(players), "--out", "made", "--quick"])
    assert made.status == 0, made.err
    # The first player made 346 of 455, and so did his league.
    assert "FT: 76" in (here / "made/AAA.yaml").read_text("utf-8").split("- name:")[1]
    assert run(["rules-lint", "--strict", hoops, "made"]).status == 0


def test_only_one_game_is_written(run, here):
    result = run(["tipoff", "new", "game", "both", "--basketball", "--example"])
    assert "Choose one" in result.err
    assert not (here / "both").exists()
