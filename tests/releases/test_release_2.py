"""Files as release 2.0.0 stored them. Never edit tests/release-2.0.0: mend the reader, or add a migration."""

import io
import json
import sys
import tarfile
from pathlib import Path

import pytest

from depth import mostly_deep
from duel import stored
from leagues import League
from samples import UNFINISHED, played_on
from tipoff import Matchup
from tipoff_tools.cards.editing.drafts import kept_drafts
from toys import GAMES, ROOT

FROZEN = ROOT / "tests/release-2.0.0"


@pytest.fixture(autouse=True)
def copies(here):
    with tarfile.open(FROZEN / "samples.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            Path(member.name).parent.mkdir(parents=True, exist_ok=True)
            Path(member.name).write_bytes(archive.extractfile(member).read())


@pytest.mark.parametrize("name", mostly_deep(UNFINISHED, "legends.json", "replay.league"))
def test_what_was_left_unfinished_plays_on_as_it_would_have(run, monkeypatch, name):
    def command(line, keys):
        monkeypatch.setattr(sys, "stdin", io.StringIO(keys))
        result = run(f"tipoff {line}")
        assert result.status == 0, result.err
        return result.out

    assert name.endswith(".league") or not stored(name)["over"]
    assert played_on(name, command) == json.loads((FROZEN / "endings.json").read_bytes())[name]


def test_a_league_keeps_its_paper_game_and_its_moves(run):
    league = League(run, "replay.league")
    assert [sorted(score) for score in league.scores.values()] == [[98, 104]]
    assert len(league.rows("--table moves")) == 3
    assert "Kyle Lowry" in league("report --team BOS --table rosters")


@pytest.mark.parametrize(
    "files", mostly_deep(["curling", "starter", "edition house-rule.yaml", "house-rules"], "curling")
)
def test_rules_lint_clean(run, files):
    assert run(f"rules-lint {files}").status == 0


def test_a_situation_and_a_lineup_hold():
    game = Matchup("ptg", "GSW", "CLE", situation="situation.yaml", lineups="lineups.yaml").play(1)
    assert (game.events[0].period, game.events[0].clock, game.events[0].score) == (4, "0:24", (0, 100))
    assert "Klay Thompson" not in [each.name for each in game.away.players if each.games]


@pytest.mark.parametrize("game", mostly_deep(GAMES, "legends"))
def test_a_typed_team_plays(game):
    played = Matchup(game, f"typed/{game}.yaml", "CLE").simulate(1, 1)
    assert played.away.score == played.away.totals["pts"] > 0


@pytest.mark.deep
@pytest.mark.parametrize(("cards", "away", "home"), [("made", "CHI", "SEA"), ("gathered", "Golden", "Denver")])
def test_a_set_plays(cards, away, home):
    played = Matchup("ptg", away, home, cards=cards).simulate(1, 1)
    assert played.away.score == played.away.totals["pts"] > 0


@pytest.mark.deep
def test_a_set_remembers_how_its_table_was_read(run):
    assert run("tipoff cards make ptg --players players.csv --quick --out made --replace").status == 0


@pytest.mark.parametrize("sheet", mostly_deep(["team.csv", "team.xlsx", "chart.csv"], "team.csv"))
def test_an_exported_sheet_is_imported(run, sheet):
    assert run(f"tipoff cards import ptg {sheet} --out mine").status == 0
    assert list(Path("mine").rglob("*.yaml"))


def test_a_team_that_was_being_typed_is_still_there():
    (draft,) = kept_drafts()
    assert (draft.title, draft.text) == ("Half typed", draft.saved + "# Not saved yet.\n")
