"""Makes cards from a small made-up league, whose figures are simple multiples."""

import json
import re

import pytest

from depth import mostly_deep
from toys import GAMES, write

HEADER = "Player,Team,Pos,Ht,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,ORB,DRB,AST,STL,BLK,TOV,PF,PTS"
MAKE = "tipoff cards make {} --players players.csv --out made"


def player_row(team, number):
    """Player 1 is the star, who shoots twice as often as the others."""
    minutes = 2720 if number <= 5 else 1120
    fga = round(minutes * (0.62 if number == 1 else 0.31))
    fg, fg3a, fta = round(fga * 0.46), round(fga * 0.3), round(fga * 0.27)
    fg3, ft = round(fg3a * 0.35), round(fta * 0.76)
    others = [round(minutes * rate) for rate in (0.043, 0.138, 0.093, 0.032, 0.02, 0.058, 0.084)]
    position = ["C", "PG", "SG", "SF", "PF"][number % 5]
    figures = [80, 80 * (number <= 5), minutes, fg, fga, fg3, fg3a, ft, fta, *others, 2 * fg + fg3 + ft]
    return ",".join(map(str, [f"{team} #{number}: Sample", team, position, "6-6", *figures]))


@pytest.fixture
def league(here):
    rows = [player_row(team, number) for team in ("AAA", "BBB", "CCC") for number in range(1, 11)]
    return write("players.csv", "\n".join([HEADER, *rows]))


@pytest.mark.parametrize("game", mostly_deep(GAMES, "ptg", "legends"))
def test_quick_cards_lint_clean_and_play(run, here, league, game):
    assert run(MAKE.format(game) + " --quick").status == 0
    assert "not tuned" in (here / "made/set.yaml").read_text()
    assert run("rules-lint made --strict").status == 0
    result = json.loads(run(f"tipoff sim {game} AAA BBB --cards made --games 40 --seed 1 --format json").out)
    assert 80 < result["home"]["score"] / 40 < 130


@pytest.mark.deep
def test_a_rating_that_nobody_has_is_written_if_lint_would_miss_it(run, league):
    rows = [line.split(",") for line in league.read_text("utf-8").splitlines()]
    threes = [HEADER.split(",").index(name) for name in ("3P", "3PA", "PTS")]
    write(league, "\n".join(",".join(cell for at, cell in enumerate(row) if at not in threes) for row in rows))
    assert run(MAKE.format("bankshot") + " --quick").status == 0
    assert run("rules-lint made --strict").status == 0


ODD_LINES = [
    # G, GS, MP, FG, FGA, 3P, 3PA, FT, FTA, ORB, DRB, AST, STL, BLK, TOV, PF, PTS
    "1,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
    "30,0,900,0,50,0,30,0,0,9,9,9,0,0,9,9,0",
    "9,0,100,90,90,0,0,0,0,0,0,0,0,0,0,0,180",
    "9,0,60,30,30,30,30,9,9,0,0,0,0,0,0,0,99",
    "5,0,30,0,0,0,0,0,30,30,0,35,30,30,30,25,0",
    "2,2,130,50,100,0,0,40,50,9,50,0,0,9,0,0,140",
]


@pytest.mark.parametrize("game", mostly_deep(GAMES, "replay"))
def test_no_players_odd_line_stops_a_set(run, league, game):
    odd = [f"Odd {at},{'ABC'[at % 3] * 3},SF,6-6,{line}" for at, line in enumerate(ODD_LINES)]
    write("players.csv", "\n".join([league.read_text(), *odd]))
    assert run(MAKE.format(game) + " --quick").status == 0
    assert run(f"tipoff sim {game} AAA BBB --cards made --games 5 --seed 1").status == 0


@pytest.mark.deep
def test_the_note_on_quick_cards_holds_however_badly_they_start(run, league):
    write("slow.yaml", "format: 1\nfor: legends\nset: {recipes.team: {dials: {pace: {start: 70, next: it}}}}")
    promised = re.search(r"may be (\d+)% off.* too little", run(MAKE.format("legends+slow.yaml") + " --quick").err)
    real = sum(int(row.split(",")[-1]) for row in league.read_text().splitlines()[1:]) / 3 / 80
    result = json.loads(run("tipoff sim legends AAA BBB --cards made --games 200 --seed 1 --format json").out)
    short = 100 * (1 - (result["home"]["score"] + result["away"]["score"]) / 400 / real)
    assert 10 < short <= int(promised[1]) < short + 7


def test_tuned_cards_score_as_the_real_teams_did(run, league):
    report = " ".join(run(MAKE.format("ptg") + " --jobs 1").out.split())
    assert "Teams: scoring" in report
    assert "margins are unknown" in report and "--teams" in report
    real = sum(int(row.split(",")[-1]) for row in league.read_text().splitlines()[1:]) / 3 / 80
    result = json.loads(run("tipoff sim ptg AAA BBB --cards made --games 300 --seed 1 --format json").out)
    assert (result["home"]["score"] + result["away"]["score"]) / 600 == pytest.approx(real, rel=0.05)
    assert max(result["home"]["players"], key=lambda player: player["pts"])["name"] == "BBB #1: Sample"


@pytest.mark.parametrize("option", ["fresh-sums", "d8-handling"])
@pytest.mark.deep
def test_a_set_records_the_option_that_it_was_made_for(run, here, league, option):
    assert run(MAKE.format(f"ptg+{option}") + " --quick").status == 0
    assert f"options: [{option}]" in (here / "made/set.yaml").read_text()
    assert run("tipoff play ptg AAA BBB --cards made").status == 0


def test_forty_minute_statistics_get_a_forty_minute_game(run, here, league):
    league.write_text(league.read_text().replace(",2720,", ",2240,").replace(",1120,", ",960,"))
    assert "option college" in run(MAKE.format("legends") + " --quick").err
    assert "options: [college]" in (here / "made/set.yaml").read_text()


@pytest.mark.parametrize("game", ["legends", "ptg", "replay"])
@pytest.mark.deep
def test_the_wnba_gets_its_own_option_and_not_the_colleges(run, here, league, game):
    text = league.read_text().replace(",2720,", ",2240,").replace(",1120,", ",960,")
    league.write_text(text.replace("AAA", "LVA").replace("BBB", "NYL").replace("CCC", "SEA"))
    assert run(MAKE.format(game) + " --quick").status == 0
    assert "options: [wnba]" in (here / "made/set.yaml").read_text()


def test_a_recipe_that_fails_says_on_whose_card(run, league):
    write("bad.yaml", "format: 1\nfor: ptg\nset: {recipes.player: {fields: {OR: it / real.starts}}}")
    result = run(MAKE.format("ptg+bad.yaml") + " --quick")
    assert "divides by zero" in result.err
    assert "It was making the card of AAA #6: Sample." in result.err


def test_no_file_is_overwritten_unasked(run, league):
    mine = write("made/BBB.yaml", "my own work")
    result = run(MAKE.format("ptg") + " --quick")
    assert (result.status, mine.read_text()) == (2, "my own work")
    assert "--replace" in result.err
    assert run(MAKE.format("ptg") + " --quick --replace").status == 0
    assert "BBB #1" in mine.read_text()


def test_bad_statistics_are_refused_at_their_cell(run, here, league):
    league.write_text(league.read_text().replace(",PG,", ",QB,", 1))
    result = run(MAKE.format("ptg") + " --quick")
    assert result.status == 2
    assert "row 2, column C (Pos): `QB` is not a position" in result.err
    assert not (here / "made").exists()
