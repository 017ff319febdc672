"""However a schedule was saved, it is read as the same games, and its teams and players find their cards."""

from datetime import date, datetime

import pytest

from saved_tables import TEAMS, as_table, as_text, as_workbook, changed, renamed
from tipoff.errors import TipoffError
from tipoff.model.schedule import Fixture
from tipoff_tools.statistics.matching import match_players, match_team
from tipoff_tools.statistics.schedules import read_schedule

GAMES = [
    Fixture("BOS", "CHO", date(2015, 12, 28), score=(101, 99)),
    Fixture("PHO", "BOS", date(2016, 1, 2), score=(88, 110)),
    Fixture("CHO", "PHO", date(2016, 1, 4), score=(95, 94)),
]


def rows(day=str, team=str):
    return [
        {"Date": day(game.date), "Away": team(game.away), "AwayPTS": game.score[0]}
        | {"Home": team(game.home), "HomePTS": game.score[1]}
        for game in GAMES
    ]


def log():
    """As nba_api gives it: a row for each team in each game."""
    return [
        {"GAME_ID": f"002150000{at}", "GAME_DATE": game.date, "TEAM_ABBREVIATION": own, "MATCHUP": matchup, "PTS": pts}
        for at, game in enumerate(GAMES)
        for own, matchup, pts in (
            (game.away, f"{game.away} @ {game.home}", game.score[0]),
            (game.home, f"{game.home} vs. {game.away}", game.score[1]),
        )
    ]


@pytest.fixture
def read(here):
    def read_content(content):
        content = as_text(content) if isinstance(content, list) else content
        (here / "games.xls").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_schedule(here / "games.xls", TEAMS, [])

    return read_content


SPELLINGS = ["%Y-%m-%d", "%a %b %d %Y", "%a, %b %d, %Y", "%m/%d/%Y", "%m/%d/%y", "%d/%m/%Y", "%d.%m.%Y", "%d-%b-%y"]
SPELLINGS += ["%B %d, %Y", "%d %B %Y", "%Y%m%d", "%Y/%m/%d", "%Y-%m-%dT00:00:00", "%m/%d/%Y 7:30 PM"]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_dates_are_read_in_the_usual_spellings(read, spelling):
    assert read(rows(lambda day: day.strftime(spelling))) == GAMES


def with_dividers():
    heading, *lines = as_text(rows(team=TEAMS.get)).replace("AwayPTS", "PTS").replace("HomePTS", "PTS").splitlines()
    heading = heading.replace("Away", "Visitor/Neutral").replace("Home", "Home/Neutral")
    playoffs = ["Playoffs", "2016-04-20,Boston Celtics,1,Phoenix Suns,2"]
    return "\n".join(["", heading, lines[0], "January," * 4 + "x", heading, *lines[1:], *playoffs, "Cite us, please"])


FORMS = {
    "dividers": with_dividers(),
    "page": as_table(rows()),
    "workbook": as_workbook(Sheet=rows(lambda day: datetime(day.year, day.month, day.day))),
    "day numbers": rows(lambda day: (day - date(1899, 12, 30)).days),
    "out of order": rows()[::-1],
    "other abbreviations": rows(team=lambda key: {"CHO": "CHA", "PHO": "PHX"}.get(key, key)),
    "nicknames": renamed(rows(team=lambda key: TEAMS[key].split()[1]), {"Away": "Visitor", "AwayPTS": "Visitor Score"}),
    "log": log(),
    "a score with names": [
        {"Date": game.date, "Away": game.away, "Home": game.home}
        | {"Result": f"{TEAMS[game.home]} {game.score[1]}, {game.away} {game.score[0]}"}
        for game in GAMES
    ],
    "a score beside the opponent's": [
        {"Date": game.date, "Team": game.away, "Score": game.score[0]}
        | {"Opponent": f"@{game.home}", "Opp Score": game.score[1]}
        for game in GAMES
    ],
    "years and leagues": [row | {"Year": row["Date"][:4], "League": row["Home"]} for row in rows()],
    "a result beside the score": [
        {
            "Date": game.date,
            "Away": game.away,
            "Home": game.home,
            "Score": "{}-{}".format(*game.score),
            "Result": "Final",
        }
        for game in GAMES
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_a_schedule_is_read_in_any_form(read, form):
    assert read(FORMS[form]) == GAMES


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (rows(lambda day: f"{day:%d/%m/%Y}")[1:], "row 2, column A (Date): `02/01/2016` may have its day or its month"),
        (changed(rows(), 1, Date="soon"), "row 3, column A (Date): `soon` is not a date"),
        (changed(rows(), 1, Date="2061-01-02"), "row 3, column A (Date): The games run from 2015-12-28 to 2061-01-02"),
        (changed(rows(), 1, Home="Bostn Celtics"), "row 3, column D (Home): There is no team `Bostn Celtics`"),
        (changed(rows(), 1, Home="PHX"), "Phoenix Suns cannot play itself"),
        (changed(rows(), 1, HomePTS=88), "row 3, column E (HomePTS): A score is two different whole numbers"),
        (
            [{"Away": "BOS", "Home": "PHO", "Score": "101-99"}, {"Away": "PHO", "Home": "BOS", "Score": "95-90"}] * 8,
            "`Score` always has the winner's points first",
        ),
        (renamed(rows(), {"Home": "Them"}), "the heading in row 1 lacks Home"),
    ],
)
def test_what_cannot_be_settled_is_named(read, table, words):
    with pytest.raises(TipoffError) as caught:
        read(table)
    assert words in str(caught.value)


def test_a_part_of_a_name_never_means_another_school():
    schools = {"MSU": "Michigan State Spartans", "WV": "West Virginia", "BUT": "Butler Bulldogs"}
    assert [match_team(text, schools) for text in ("Michigan", "Virginia", "Butler")] == [None, None, "BUT"]


def test_players_are_matched_across_spellings_but_never_guessed():
    real = {"Nikola Joki?": "Nikola Jokić", "PJ Tucker": "P.J. Tucker", "Bol, Manute": "Manute Bol"}
    real |= {"Otto Porter": "Otto Porter Jr.", "Nic Claxton": "Nicolas Claxton"}
    assert match_players([*real, "J. Williams"], [*real.values(), "Jalen Williams", "Jaylin Williams"]) == real


def bostons(*cells, heading="Opponent", **columns):
    """Boston's own three games, at Charlotte, against Phoenix and at Phoenix."""
    days = ("2016-01-02", "2016-01-04", "2016-01-06")
    return [
        {"Date": day, "Team": "BOS", heading: cell} | {key: column[at] for key, column in columns.items()}
        for at, (day, cell) in enumerate(zip(days, cells or ("CHO", "PHO", "PHO"), strict=True))
    ]


ARENAS = ("Hive Arena", "The Garden", "Valley Hall")


@pytest.mark.parametrize(
    "table",
    [
        bostons("@ CHO", "PHO", "@PHO", Location=ARENAS),
        bostons("at Charlotte", "vs. Phoenix", "at #3 Phoenix"),
        bostons("@CHO", "vsPHO", "@PHO", heading="Matchup"),
        bostons("Charlotte (A)", "Phoenix Suns (H)", "PHO(away)"),
        bostons(Location="VHV"),
        bostons(Location="RHR"),
        bostons(Location=ARENAS, Where=("Away", "Home", "Away")),
        bostons(Site=("@", "", "@")),
        bostons(home=(0, 1, 0)),
        bostons(is_away=("TRUE", "FALSE", "TRUE")),
        bostons("BOS vs CHO", "BOS vs PHO", "BOS vs PHO", heading="Matchup", Site="AHA"),
    ],
)
def test_a_road_game_is_never_taken_for_a_home_game(read, table):
    assert [(game.home, game.neutral) for game in read(table)] == [("CHO", False), ("BOS", False), ("PHO", False)]


def test_vs_is_a_neutral_court_where_home_games_are_unmarked(read):
    assert [game.neutral for game in read(bostons("at CHO", "PHO", "vs PHO"))] == [False, False, True]


def test_a_teams_own_schedule_is_known_by_its_file(here):
    text = (
        "G,Date,,Opponent,,Tm,Opp,W,L\n1,2016-01-02,@,Phoenix Suns,W,101,99,1,0\n2,2016-01-04,,Phoenix Suns,L,88,90,1,1"
    )
    (here / "boston-celtics-schedule.csv").write_text(text)
    games = read_schedule(here / "boston-celtics-schedule.csv", TEAMS, [])
    assert [(game.away, game.home, game.score) for game in games] == [
        ("BOS", "PHO", (101, 99)),
        ("PHO", "BOS", (90, 88)),
    ]


def test_a_result_gives_the_winner_the_higher_score(read):
    games = read(bostons(Site="AHA", Result=("W 101-99", "L 110-88", "L, 94-95")))
    assert [game.score for game in games] == [(101, 99), (110, 88), (94, 95)]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (bostons(Location=ARENAS), "Nothing in this table says who was at home"),
        (bostons(Location=("A", "H", "X")), "row 4, column D (Location): `X` does not say who was at home"),
        (bostons(Location=("A", "H", "")), "An empty cell does not say who was at home"),
        ([row | {"MATCHUP": row["MATCHUP"].replace("@", "vs.")} for row in log()], "both teams are at home"),
        ([row | {"Opp PTS": 99} for row in log()], "for the same game in row"),
        (rows() + rows(lambda day: day.replace(year=day.year + 1)), "more than one season: 2015-16, 2016-17"),
    ],
)
def test_what_a_log_leaves_in_doubt_is_asked(read, table, words):
    with pytest.raises(TipoffError) as caught:
        read(table)
    assert words in str(caught.value)


UNPLAYED = rows()[1] | {"Date": "2015-12-30", "AwayPTS": "", "HomePTS": ""}


@pytest.mark.parametrize(
    "cells",
    [
        {"Notes": "Postponed"},
        {"Notes": "STATUS_CANCELED", "AwayPTS": 0, "HomePTS": 0},
        {"AwayPTS": "PPD"},
        {"Game ID": 1},
        {"Away": "Team LeBron", "Home": "Team Giannis", "AwayPTS": 178, "HomePTS": 164},
    ],
)
def test_a_game_that_was_put_off_or_was_not_the_leagues_is_left_out(read, cells):
    played = [row | {"Game ID": at, "Notes": "Postponed a day"} for at, row in enumerate(rows())]
    assert read([*played, UNPLAYED | {"Game ID": 9} | cells]) == GAMES


def test_a_game_that_makes_up_for_another_is_played(read):
    assert len(read([UNPLAYED | {"Notes": "Postponed from December 2"}, *rows()])) == 4


def test_two_games_on_one_day_are_remarked_on(here):
    (here / "games.csv").write_text(as_text(changed(rows(), 2, Date="2016-01-02")))
    notes = []
    assert len(read_schedule(here / "games.csv", TEAMS, notes)) == 3
    assert notes == ["A team has more than one game on one day, and will play them all: Phoenix Suns on 2016-01-02."]


def test_the_cards_season_is_picked_from_a_schedule_of_several(here):
    (here / "games.csv").write_text(as_text(rows(lambda day: day.replace(year=day.year - 1)) + rows()))
    assert read_schedule(here / "games.csv", TEAMS, [], "NBA 2015-16") == GAMES
