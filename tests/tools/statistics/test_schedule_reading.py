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
