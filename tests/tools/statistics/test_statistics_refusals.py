"""A table that cannot be read is refused by row and column."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import saved_tables as saved
from read_tables import ALLOWED, PLAYERS, STAR, TEAMS, read, refusal, save, with_cells
from saved_tables import as_text, changed, per_game, without
from tipoff.errors import TipoffError
from tipoff_tools.statistics.seasons import read_season

pytestmark = pytest.mark.usefixtures("here")
HOTTER = with_cells(TEAMS, FG=lambda row: row["FG"] + 200, PTS=lambda row: row["PTS"] + 400)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"AST": "many"}, "row 2, column P (AST): `many` is not a number"),
        ({"AST": "03. Jun"}, "(AST): `03. Jun` is not a number. A spreadsheet may have made a date of it"),
        ({"AST": -4}, "(AST): `-4` is below zero"),
        ({"AST": 55555}, "(AST): This row comes to 55,555 AST in 2,900 minutes"),
        ({"MP": 34.5}, "(MP): This row comes to"),
        ({"MP": 29000}, "(MP): That is 354 minutes a game"),
        ({"FT": 999}, "(FT): 999 is more than the"),
        ({"GS": 90}, "(GS): 90 is more than the 82 under G"),
        ({"PTS": 300}, "(PTS): This says 300, but FG, 3P, FT come to"),
        ({"FGA": ""}, "(FGA): This cell is empty"),
        ({"G": ""}, "(G): The number of games is missing"),
        ({"G": 82.5}, "(G): 82.5 cannot be one season's games"),
        ({"Pos": "QB"}, "(Pos): `QB` is not a position"),
        ({"Ht": "tall"}, "(Ht): `tall` is not a height"),
        ({"Ht": "7-Jun"}, "(Ht): `7-Jun` is a date, and does not show which height"),
        ({"Team": ""}, "(Team): This cell is empty"),
        ({"Team": "BOSS"}, "(Team): `BOSS` has 1 player, and a team needs five. Did you mean `BOS`?"),
        ({"Player": ""}, "(Player): This cell is empty"),
    ],
)
def test_a_bad_cell_is_named(cells, words):
    message = refusal(changed(PLAYERS, 0, **cells))
    assert words in message
    assert "In row 2, column " in message


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ([without(PLAYERS, "FGA", "FT")], "the heading in row 1 lacks FGA, FT"),
        ([without(PLAYERS, "Team")], "lacks Team"),
        ([without(PLAYERS, "Player")], "lacks Player"),
        ([PLAYERS[:13]], "at least two teams"),
        ([PLAYERS[::5]], "a site may show 50 at a time"),
        ([saved.players(["../A", "B"])], "`../A` cannot stand for this team"),
        ([[*PLAYERS, STAR | {"AST": 1}]], "row 41, column A (Player): Bos Player1 is on BOS in row 2 too"),
        ([as_text(PLAYERS).replace("Bos Player3", "Player3, Bos")], "Row 4 has 23 cells, and the headings have 22"),
        ([as_text(PLAYERS)[:-20]], "Row 40 has 13 cells, and the headings have 22"),
        ([with_cells(saved.per_minutes(PLAYERS, 50), ORtg=lambda _: 110)], "per 100 possessions"),
        ([with_cells(saved.per_minutes(PLAYERS, 36), MP=lambda _: 36)], "the real minutes are missing"),
        ([TEAMS], "holds teams' figures, not players'."),
        ([PLAYERS, PLAYERS], "holds players' figures, not teams'"),
        ([PLAYERS, HOTTER], "disagree on the points of BOS, CHO, PHO. Check that both are of one season"),
        ([PLAYERS, HOTTER, TEAMS], "so the two have changed places"),
        ([PLAYERS, TEAMS, TEAMS], "Every team here allowed just what it scored"),
        ([PLAYERS, TEAMS[:2]], "No row of this table is for PHO"),
        ([PLAYERS, TEAMS + ALLOWED], "row 5, column A (Team): Charlotte Hornets has other figures in row 3"),
        ([PLAYERS, changed(TEAMS, 0, G=8)], "(G): This row's shots or minutes cannot be those of 8 games"),
        ([PLAYERS, changed(TEAMS, 0, AST=41000)], "(AST): This row comes to 500 AST a game"),
        ([PLAYERS + with_cells(PLAYERS, Ht=lambda _: "7-0")], "and 12 teammates are repeated. Keep the figures of one"),
        ([PLAYERS, with_cells(per_game(TEAMS), MP=lambda _: 19680)], "per 100 possessions"),
        ([b"\xd0\xcf\x11\xe0 and so on"], "Excel 97-2003"),
        ([b"PK\3\4 and so on"], "is damaged"),
        (['{"resultSets": 3}'], "nor JSON"),
        (["Player,Team\n"], "There is no such table here"),
    ],
)
def test_a_table_that_will_not_do_says_why(tables, words):
    assert words in refusal(*tables)


def test_two_files_that_disagree_on_a_players_games_are_of_two_seasons():
    save("players/first.csv", PLAYERS)
    save("players/second.csv", changed(PLAYERS, 0, G=81, GS=81))
    with pytest.raises(TipoffError, match=r"Bos Player1 has another number of games for BOS in players.first.csv"):
        read_season(None, Path("players"), None, None, "made")


CELLS = st.sampled_from(
    ["", "0", "1", "0.0", "7", "-", "1e9", "99999", "٣", "²", "5:99", "1,2,3", "TOT", "Player", "G"]
)


@given(st.lists(st.tuples(st.none() | st.integers(0, 25), st.sampled_from(list(STAR)), CELLS), min_size=1, max_size=3))
def test_whatever_is_read_makes_sense(edits):
    """An edit without a row is of a whole column."""
    rows = PLAYERS[:26]
    for at, key, cell in edits:
        rows = [row | {key: cell} if at in (None, index) else row for index, row in enumerate(rows)]
    try:
        season = read(rows)
    except TipoffError:
        return
    for line in (line for team in season.teams for line in (team.line, team.opponents, *team.players)):
        numbers = line.numbers
        assert min(numbers.values()) >= 0 < min(numbers["games"], numbers["minutes"])
        assert numbers["fg3"] <= numbers["fg"] <= numbers["fga"] >= numbers["fg3a"]
