"""What a league's pages and posts say. How they look is tested in a browser, in ../test_pages.py."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from leagues import DUEL, League, duel
from toys import ROOT, write

SCHEDULE = "Date,Away,Home\n2020-01-01,A,B\n2020-01-02,B,C\n2020-02-03,C,A\n2020-02-04,A,D\n"


@pytest.fixture
def league(run):
    league = League(run)
    league(f"new {duel(4)} --schedule {write('games.csv', SCHEDULE)} --seed 1")
    return league


def page(league, name):
    league("report --out site --replace")
    return BeautifulSoup(Path("site", name).read_text("utf-8"), "html.parser")


def said(element):
    return " ".join(element.get_text(" ").split()).replace(" ,", ",")


def enter(league, *scores):
    for number, score in enumerate(scores, 1):
        league(f"enter {score} --game {number}")


@pytest.mark.parametrize(
    ("scores", "tiebreak"),
    [
        (
            ["A 1 B 2", "B 1 C 9", "C 1 A 9"],
            "Team A, Team C and Team B are tied for the best record. The games between them do not part A, C and B,"
            " so Team A are first on total margin (A +7, C 0, B -7).",
        ),
        (
            ["A 2 B 1", "B 2 C 1", "C 2 A 1"],
            "and nor does the total margin, so Team A are first by name.",
        ),
    ],
)
def test_a_tie_for_the_best_record_is_shown_with_its_tiebreak(league, scores, tiebreak):
    enter(league, *scores)
    front = page(league, "index.html")
    (remark,) = (each for each in front.select(".remark") if tiebreak in each.get_text())
    assert {link.string for link in remark.select("a")} == {"Team A", "Team B", "Team C"}
    assert tiebreak in " ".join(league("report").split())
    assert len(front.select(".tiles > :first-child a")) == 3
    assert "tied for the best record" in said(front.select_one(".tiles"))


def test_the_games_between_tied_teams_come_before_the_margin_and_a_clear_leader_needs_no_tiebreak(run):
    league = League(run)
    league(f"new {duel(4)} --schedule " + str(write("games.csv", "Away,Home\nA,B\nB,C\nA,D\nB,D\nA,C\nC,D\n")))
    enter(league, "A 1 B 2")
    assert "tied for" not in league("report")
    for number, score in enumerate(["B 1 C 2", "A 50 D 1", "B 2 D 1", "A 50 C 1", "C 1 D 2"], 2):
        league(f"enter {score} --game {number}")
    assert "Team B are first on the games between them (wins less losses: B +1, A -1)." in said(
        page(league, "index.html")
    )


def test_the_page_of_all_players_has_everyone_with_the_best_first_and_links_to_its_sheet(league):
    write("box.csv", "Player,PTS\nA Ace,2\nA Bench,7\nB Ace,3\n")
    league("enter A 9 B 3 --box box.csv")
    players = page(league, "pages/players.html")
    assert [said(row) for row in players.select("tbody tr")] == ["A Bench A 1 7.0", "B Ace B 1 3.0", "A Ace A 1 2.0"]
    assert players.select_one("a[href='../csv/players.csv']")
    assert "A Bench led A in pts with 7, and B Ace led B with 3." in said(page(league, "pages/game-1.html"))


def test_the_front_page_links_to_every_sheet(league):
    league("sim --all")
    linked = {link["href"] for link in page(league, "index.html").select("a[href$='.csv']")}
    assert linked == {f"csv/{path.name}" for path in Path("site/csv").iterdir()}


def test_every_name_and_score_in_a_table_is_a_link(league):
    league("sim")
    league("report --out site")
    for path in Path("site").rglob("*.html"):
        for cell in BeautifulSoup(path.read_text("utf-8"), "html.parser").select("td, th"):
            if re.fullmatch(r"((at|v) )?Team [A-D]|[A-D] (Ace|Bench)|[WLT] \d+-\d+", cell.get_text()):
                assert cell.a, (path.name, cell)


def test_a_page_says_why_it_lacks_something(league):
    assert "No game has been played yet, so there are no player leaders." in said(page(league, "index.html"))
    league("enter A 9 B 3")
    assert "No game so far has a box score of its players" in said(page(league, "pages/players.html"))
    assert "No game so far has a box score" in league("report --table leaders")
    game = said(page(league, "pages/game-1.html"))
    assert "No players' figures were kept for Team A or Team B." in game and "paper has no play-by-play" in game
    assert "A Ace has not appeared in a box score." in said(page(league, "pages/player-a-ace.html"))


def test_cards_of_whole_teams_say_that_they_have_no_players(run):
    league = League(run)
    league("new legends --teams BOS,MIA --games 2 --seed 1")
    league("sim --all")
    for name in ("index.html", "pages/players.html", "pages/team-bos.html", "pages/game-1.html"):
        assert "rate whole teams and not players" in said(page(league, name).select_one(".lacking"))
    assert "so there are no top scorers" in run("tipoff play legends BOS MIA --format html").out


def test_teams_of_different_seasons_carry_their_years(run):
    duel(3)
    for year, team in (("1986", "a"), ("1996", "b")):
        write(f"{DUEL}/cards/{year}/set.yaml", f"format: 1\nfor: duel\ntitle: '{year}'\n")
        Path(f"{DUEL}/cards/club/{team}.yaml").rename(f"{DUEL}/cards/{year}/{team}.yaml")
    league = League(run)
    league(f"new {DUEL} --teams 1986/A,1996/B --games 2 --seed 1")
    league("sim --all")
    for name in ("index.html", "pages/schedule.html", "pages/game-1.html"):
        assert set(re.findall(r"(\S+) Team [AB]", said(page(league, name).body))) == {"1986", "1996"}
    assert [team["name"] for team in league.report["teams"]] in (["Team A", "Team B"], ["Team B", "Team A"])
    game = BeautifulSoup(run(f"tipoff play {DUEL} 1986/A 1996/B --format html").out, "html.parser")
    assert said(game.select_one(".kicker")) == "Duel \N{MIDDLE DOT} 1986 v 1996"
    assert re.fullmatch(r"1986 Team A \d+ at 1996 Team B \d+", game.title.string)


@pytest.mark.deep
def test_a_season_of_teams_from_many_years_gives_each_its_own(run):
    for season, team in (("2015-16", "GSW"), ("2022-23", "DEN")):
        write(f"greats/{team}.yaml", (ROOT / "cards/ptg" / season / f"{team}.yaml").read_text("utf-8"))
    standings = run("tipoff season ptg --cards ./greats --games 2 --table standings").out
    assert "2015-16 Golden State Warr" in standings and "2022-23 Denver Nuggets" in standings


@pytest.fixture
def final(league):
    """A leads B by two games to one, in the best of five."""
    league("sim --all")
    league("playoffs --series A,B --best-of 5")
    for score in ("A 9 B 3", "A 2 B 4", "A 7 B 6"):
        league(f"enter {score}")
    return league


def test_a_series_has_a_report_and_a_page_that_go_when_it_does(final):
    assert "Team A lead Team B 2-1 in the best of 5." in final("report --series B")
    assert [row["No."] for row in final.rows("--series A,B")] == ["5", "6", "7", "8"]
    assert "Team A and Team C have not met in a series" in final.refusal("report --series A,C")
    final("enter A 5 B 4")
    assert "Team A beat Team B 3-1 in the best of 5, and won the title." in said(page(final, "pages/series-5.html"))
    final("playoffs --cancel")
    assert "series-" not in str(page(final, "index.html"))
    assert sorted(path.stem for path in Path("site/pages").glob("[gs][ae][mr]*")) == [
        f"game-{at}" for at in (1, 2, 3, 4)
    ]
    assert "have not begun" in final.refusal("report --series A")


@pytest.mark.parametrize(
    ("part", "title", "row"),
    [
        ("", "Duel: club", "Final Team A Team B A lead 2-1 5"),
        ("--series A", "Final: Team A v Team B", "Final, game 1 Team B Team A 3-9 entered 5"),
        ("--game 5", "Team B 3 at Team A 9", "A 9"),
    ],
)
def test_a_league_a_series_and_a_game_can_be_posted(final, part, title, row):
    markdown, bbcode = (final(f"report {part} --format {each}") for each in ("markdown", "bbcode"))
    posted = BeautifulSoup(MarkdownIt().enable("table").render(markdown), "html.parser")
    assert posted.h2.string == title and row in map(said, posted.select("tr"))
    assert bbcode.startswith(f"[b]{title}[/b]\n") and row in (" ".join(line.split()) for line in bbcode.splitlines())
    assert "--" not in bbcode
