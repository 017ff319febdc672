"""Game logs come to the same season, however they tell their games, teams and seasons apart."""

import random
from datetime import date, timedelta
from pathlib import Path

import pytest

import saved_logs as logs
from read_tables import everyone, read, refusal, said, save, with_cells
from saved_logs import COUNTS, NAMES, total
from saved_tables import as_text, changed, renamed, without
from tipoff_tools.statistics.seasons import read_season

pytestmark = pytest.mark.usefixtures("here")
LOG = logs.players()
BY_TEAM = logs.teams(LOG)
OWN = without(BY_TEAM, *(f"Opp {key}" for key in COUNTS))


def assert_is_the_league(season, ids=tuple(NAMES)):
    assert [team.line.id for team in season.teams] == list(ids)
    for team, key in zip(season.teams, NAMES, strict=True):
        wins = sum(row["PTS"] > row["Opp PTS"] for row in BY_TEAM if row["Team"] == key)
        own = [team.line.numbers[each] for each in ("games", "pts", "fg3a")]
        assert own == [6, total(LOG, key), total(LOG, key, "3PA")]
        assert (team.opponents.numbers["pts"], team.record) == (total(LOG, key, side="Opp"), (wins, 6 - wins))


def split_names(rows):
    named = with_cells(rows, firstName=lambda row: row["Player"][:3], familyName=lambda row: row["Player"][4:])
    return without(named, "Player")


def with_totals(rows):
    """Each side's own sums, under its name."""
    return [*rows, *(row | {"Player": NAMES[row["Team"]], "MP": 200} for row in OWN)]


PLAYERS = {
    "plain": LOG,
    "a strange id": renamed(without(split_names(LOG), "Date", "Opp", "Site"), {"Game ID": "page"}),
    "no id and no date": without(LOG, "Game ID", "Date"),
    "sixty seconds": with_cells(LOG, MP=lambda row: f"{row['MP'] - 1}:60"),
    "as hours": with_cells(LOG, MP=lambda row: f"00:{row['MP']}:00"),
    "the team's score": with_cells(LOG, team_score=lambda row: 77, opponent_team_score=lambda row: 66),
    "home as a flag": renamed(with_cells(LOG, Site=lambda row: int(row["Site"] == "H")), {"Site": "home"}),
    "prefixes": renamed(
        LOG,
        {key: f"play{key}" for key in COUNTS}
        | {"Player": "playDispNm", "Team": "teamAbbr", "Opp": "opptAbbr", "Date": "gmDate", "MP": "playMin"},
    ),
    "playoffs as a flag": [
        *with_cells(LOG, Playoffs=lambda _: "false"),
        *with_cells(logs.players(date(2031, 3, 1))[:16], Playoffs=lambda _: "true", **{"Game ID": lambda _: 9}),
    ],
    "a strange stage": [
        *with_cells(LOG, Kind=lambda _: "Regular"),
        *with_cells(logs.players(date(2031, 3, 1))[:16], Kind=lambda _: "Playoffs", **{"Game ID": lambda _: 9}),
    ],
    "a year that is not the season": [row | {"Year": row["Date"].year} for row in logs.players(date(2030, 12, 20))],
    "phases by number": with_cells(LOG, Phase=lambda row: 1 + row["Game ID"] % 2),
    "All-Stars": LOG + logs.box_score(99, date(2030, 12, 1), "EAST", "WEST", random.Random(1)),
    "with totals": with_totals(LOG),
}


@pytest.mark.parametrize("form", PLAYERS)
def test_a_log_of_players_is_added_up(form):
    season = read(PLAYERS[form])
    assert_is_the_league(season)
    assert [everyone(season)["Ald Player0"].numbers[key] for key in ("games", "minutes")] == [6, 6 * 34]
    assert len(everyone(season)) == 32


def test_a_game_against_a_guest_counts_for_the_team_that_played_it():
    rows = [row for seed in (1, 2) for row in logs.players(date(2030, 10 + seed, 1), seed)]
    rows = without(rows + logs.box_score(99, date(2031, 1, 20), "ALD", "GUEST", random.Random(1)), "Game ID")
    season = read(rows)
    assert [(team.line.id, team.line.numbers["games"]) for team in season.teams][:2] == [("ALD", 13), ("BIR", 12)]
    assert (len(season.teams), season.teams[0].line.numbers["pts"]) == (4, total(rows, "ALD"))
    assert "are left out: GUEST" in said(season)


def test_points_scored_in_under_a_minute_count():
    cameo = dict.fromkeys(COUNTS, 0) | {"Player": "Late", "MP": 0, "FT": 1, "FTA": 2, "PTS": 1}
    assert read([*LOG, LOG[0] | cameo]).teams[0].line.numbers["pts"] == total(LOG, "ALD") + 1


TEAMS = {
    "own figures": OWN,
    "both sides' figures": BY_TEAM,
    "a row for both teams": [
        {"game_id": home["Game ID"], "team_name_home": home["Team"], "team_name_away": away["Team"]}
        | {f"{key}_{side}": row[key] for side, row in (("home", home), ("away", away)) for key in COUNTS}
        for away, home in zip(OWN[::2], OWN[1::2], strict=True)
    ],
    "a game twice": [*OWN, *OWN[:2]],
    "a game put off": [
        *with_cells(OWN, Notes=lambda _: ""),
        OWN[0] | dict.fromkeys(COUNTS, 0) | {"Notes": "Postponed"},
    ],
    "headings twice": as_text(renamed(BY_TEAM, {"PTS": "Tm", "Opp PTS": "Opp."})).replace("Opp ", ""),
}


@pytest.mark.parametrize("form", TEAMS)
def test_a_log_of_teams_is_added_up(form):
    assert_is_the_league(read(None, TEAMS[form]))


@pytest.mark.parametrize("files", ["{name}-2031-gamelog.csv", "download ({number}).csv"])
@pytest.mark.parametrize("has_groups", [True, False])
def test_each_school_may_have_its_own_log_which_does_not_name_it(files, has_groups):
    shots = COUNTS[:-1]
    groups = ",".join(["", "", "", "", "Score", "Score", *["Team"] * len(shots), *["Opponent"] * len(shots)])
    for number, (key, name) in enumerate(NAMES.items()):
        lines = [",".join(["G", "Date", "", "Opp", "Tm", "Opp", *shots, *shots])]
        for game, row in enumerate((each for each in BY_TEAM if each["Team"] == key), 1):
            start = [
                game,
                row["Date"],
                "@" if row["Site"] == "A" else "",
                NAMES[row["Opp"]],
                row["PTS"],
                row["Opp PTS"],
            ]
            lines.append(",".join(map(str, [*start, *(row[who + each] for who in ("", "Opp ") for each in shots)])))
        file = files.format(name=name.lower().replace(" ", "-"), number=number)
        save(f"logs/{file}", "\n".join([groups, *lines] if has_groups else lines))
    season = read_season(None, None, Path("logs"), None, "made")
    assert_is_the_league(season, NAMES.values())
    assert season.teams[0].opponents.numbers["ast"] == total(LOG, "ALD", "AST", side="Opp")


def test_teams_may_go_by_numbers():
    numbers = {key: 101 + at for at, key in enumerate(NAMES)}
    rows = with_cells(OWN, Team=lambda row: numbers[row["Team"]], Opp=lambda row: numbers[row["Opp"]])
    assert_is_the_league(read(None, rows), map(str, numbers.values()))


def test_both_sides_of_a_game_must_agree():
    rows = changed(
        with_cells(OWN, PA=lambda row: total([each for each in OWN if each["Date"] == row["Date"]], row["Opp"])),
        0,
        PA=1,
    )
    assert f"row 2, column T (PA): This says 1, but BIR has {OWN[1]['PTS']} points" in refusal(None, rows)


def dated(opening, seed=1, **cells):
    return [row | cells for row in without(logs.players(opening, seed), "Game ID")]


@pytest.mark.parametrize(
    ("rows", "name", "both"),
    [
        (dated(date(2029, 11, 13), 2) + dated(date(2030, 12, 13)), "2030-31", "2029-30, 2030-31"),
        (dated(date(2030, 3, 1), 2) + dated(date(2030, 10, 20)), "2031", "2029-30, 2030-31"),
        (dated(date(2030, 6, 1)) + dated(date(2031, 8, 20), 2), "WNBA 2030", "2030, 2031"),
        (dated(date(2029, 11, 1), 2, Season=2029) + dated(date(2030, 11, 1), Season=2030), "2030-31", "2029, 2030"),
        (dated(date(2030, 11, 1), Season=2031) + dated(date(2031, 11, 1), 2, Season=2032), "2030-31", "2031, 2032"),
        (
            without(dated(date(2030, 11, 1), Season="E2030") + dated(date(2031, 11, 1), 2, Season="E2031"), "Date"),
            "2030-31",
            "E2030, E2031",
        ),
        (
            [
                row | {"Game ID": f"002{year}00{row['Game ID']}"}
                for year, seed in ((22, 1), (23, 2))
                for row in without(logs.players(seed=seed), "Date")
            ],
            "2022-23",
            "2022-23, 2023-24",
        ),
    ],
    ids=["winters", "within a year", "summers", "by first year", "by last year", "EuroLeague", "NBA.com's ids"],
)
def test_seasons_are_never_merged(rows, name, both):
    assert_is_the_league(read(rows, name=name))
    assert f"more than one season: {both}" in refusal(rows)


@pytest.mark.parametrize("days", [(date(2020, 2, 1), date(2020, 8, 20)), (date(2030, 10, 1), date(2031, 3, 1))])
def test_a_pause_does_not_end_a_season(days):
    rows = [row | {"Date": days[at >= 96] + timedelta(3 * (at // 16))} for at, row in enumerate(LOG)]
    assert_is_the_league(read(rows))
