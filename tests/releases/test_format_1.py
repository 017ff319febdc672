"""Files as the first release stored them. Never edit tests/format-1: mend the reader, or add a migration."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

from duel import stored
from leagues import League
from tipoff import Matchup
from toys import GAMES, ROOT

FROZEN = ROOT / "tests/format-1"


@pytest.fixture(autouse=True)
def copies(here):
    shutil.copytree(FROZEN, here, dirs_exist_ok=True)


def test_they_lint_clean(run):
    assert run("rules-lint --strict darts short-ptg house-rule.yaml situation.yaml cards").status == 0


@pytest.mark.parametrize(("command", "count"), [("darts", 2), ("ptg+house-rule.yaml --only frozen", 1)])
def test_a_rule_set_and_a_house_rule_pass_their_own_examples(run, command, count):
    examples = json.loads(run(f"tipoff test {command} --format json").out)["examples"]
    assert [each["passed"] for each in examples] == [True] * count


def test_a_rule_set_plays_its_own_cards():
    assert Matchup("darts", "ANC", "BEL").play(1).period_names == ("1", "2", "3")


def test_an_edition_keeps_its_changes_and_its_options():
    game = Matchup("short-ptg", "GSW", "CLE").play(1)
    assert game.events[0].clock == "2:00"
    assert game.home.totals["fg3a"] == game.away.totals["fg3a"] == 0


def test_a_situation_starts_where_it_says():
    game = Matchup("ptg", "GSW", "CLE", situation="situation.yaml").play(1)
    assert (game.events[0].period, game.events[0].clock, game.events[0].score) == (4, "0:24", (60, 100))


@pytest.mark.parametrize("game", GAMES)
def test_a_team_of_each_game_plays(game):
    played = Matchup(game, f"cards/{game}.yaml", "CLE").simulate(1, 1)
    assert played.away.name == "Frozen Five"
    assert played.away.score == played.away.totals["pts"] > 0


def unpacked(name):
    """The archive holds files that carry whole copies of the five games and the kit, and so are large."""
    with tarfile.open("played.tar.xz") as archive:
        Path(name).write_bytes(archive.extractfile(name).read())
    return name


@pytest.mark.parametrize("game", ["ptg", "legends", "bankshot", "strat", "replay"])
def test_a_game_left_in_its_third_quarter_can_be_finished(sit, game):
    before = stored(unpacked(f"{game}.json"))
    sit(f"resume {game}.json", "run end;" * 3)
    after = stored(f"{game}.json")
    assert (before["over"], after["over"], before["events"][-1]["period"]) == (False, True, 3)
    assert after["events"][: len(before["events"])] == before["events"]


def test_a_season_replay_keeps_its_result_and_its_real_statistics(run):
    league = League(run, unpacked("replay.league"))
    first = league.scores
    league("sim --all --mine-too")
    assert (list(first), league.scores[1], len(league.scores)) == ([1], first[1], 2)
    assert [team["actual"]["games"] for team in league.report["teams"]] == [82, 82]


def test_a_draft_keeps_its_picks_and_its_choice_of_card(run):
    league = League(run, unpacked("draft.league"))
    league("draft auto --all")
    first = league.rows("--table rosters")[0]
    assert (first["Player"], first["From"], first["Pick"]) == ("Kyrie Irving", "DAL", "1")


@pytest.mark.parametrize("sheet", ["team.csv", "team.xlsx"])
def test_an_exported_sheet_of_cards_is_imported(run, sheet):
    assert "1 team, 13 player cards" in run(f"tipoff cards import ptg {unpacked(sheet)} --out mine").err
