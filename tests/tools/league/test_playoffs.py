import pytest

from leagues import League, card_set, duel
from tipoff_tools.league.playoffs import venues
from toys import write


@pytest.fixture
def league(run):
    """Six teams that finish in the order A to F."""
    teams = "ABCDEF"
    games = "".join(f"{one},9,{other},1\n" for one in teams for other in teams if one < other)
    league = League(run)
    league(f"new {duel(6)} --schedule {write('games.csv', 'Away,Away PTS,Home,Home PTS' + chr(10) + games)} --seed 1")
    league("sim --all --real-scores")
    return league


def pairs(league):
    return ["".join(filter(None, each["teams"])) for each in league.report["playoffs"]["series"]]


def due(league):
    return [each["away"] + each["home"] for each in league.report["remaining"]]


@pytest.mark.parametrize(
    ("length", "patterns", "grounds"),
    [(1, [], "H"), (3, [], "HAH"), (5, [], "HHAAH"), (7, [], "HHAAHAH"), (7, ["2-3-2"], "HHAAAHH")],
)
def test_the_higher_seed_has_the_odd_game_at_home(length, patterns, grounds):
    assert venues(length, patterns) == grounds


@pytest.mark.parametrize(
    ("flags", "bracket"),
    [
        ("", ["AD", "BC", ""]),
        ("--teams 6", ["A", "DE", "B", "CF", "A", "B", ""]),
        ("--series F,A --series C", ["FA", "C", "C"]),
    ],
)
def test_a_bracket_comes_from_the_standings_or_as_given(league, flags, bracket):
    league(f"playoffs {flags}")
    assert pairs(league) == bracket


def test_each_conference_has_its_own_half(league):
    league("change --conference North=A,B,C --conference South")
    assert "evenly" in league.refusal("playoffs --teams 3")
    league("playoffs")
    assert pairs(league) == ["AB", "DE", ""]
    assert [row["Conference"] for row in league.rows("--table standings")] == ["North"] * 3 + ["South"] * 3


@pytest.mark.parametrize(
    ("flags", "bracket"),
    [("--teams 6", ["A", "DE", "B", "CF"]), ("--teams 3", ["A", "CE"]), ("", ["A", "CE"])],
)
def test_three_conferences_send_as_many_teams_each(league, flags, bracket):
    league("change --conference North=A,B --conference Middle=C,D --conference South")
    assert "These can: 3, 6." in league.refusal("playoffs --teams 4")
    league(f"playoffs {flags}")
    assert pairs(league)[: len(bracket)] == bracket


def test_a_small_conference_shrinks_the_usual_bracket(league):
    league("change --conference North=F --conference South")
    league("playoffs")
    assert pairs(league) == ["FA"]


def test_a_series_goes_on_until_it_is_won_and_the_winner_moves_up(league):
    league("playoffs --best-of 3,1 --series A,D --series B")
    assert due(league) == ["DA", "AD"]
    league("enter D 5 A 1")
    league("enter D 1 A 5")
    assert due(league) == ["DA"]
    assert "needs a winner" in league.refusal("enter D 5 A 5")
    league("enter D 5 A 1")
    assert due(league) == ["DB"]
    league("enter D 5 B 1")
    assert league.report["playoffs"]["champion"] == "D" and "Team D won the title" in league("next")
    assert league.report["games"] == 15


def test_playoff_games_are_played_by_the_playoff_rules(league):
    league("playoffs --best-of 5")
    league("sim --all")
    report = league.report
    assert all(max(each["wins"]) == 3 for each in report["playoffs"]["series"])
    assert all(min(each["score"]) >= 200 for each in report["results"] if each["playoff"])


def test_taking_back_a_game_takes_what_rests_on_it_but_only_when_told(league):
    league("playoffs --best-of 1")
    league("sim --all")
    scores = league.scores
    assert "Later games rest on it: 18" in league.refusal("take-back 16")
    assert "seeded from the standings" in league.refusal("take-back 1")
    league("take-back 16 --with-playoffs")
    assert league.scores.keys() == {*range(1, 16), 17}
    league("take-back 1 --with-playoffs")
    assert "playoffs" not in league.report and league.scores.keys() == {*range(2, 16)}
    assert "undoes the last take-back" in league.refusal("restore 17")
    league("restore")
    league("restore")
    assert league.scores == scores and league.report["playoffs"]["champion"]


def test_a_result_is_corrected_under_the_playoffs_so_long_as_its_winner_stands(league):
    league("playoffs --best-of 1")
    league("sim --all")
    assert "changes the winner" in league.refusal("enter A 1 B 2 --game 1 --correct")
    league("enter A 3 B 2 --game 1 --correct")
    assert (league.scores[1], len(league.scores)) == ([3, 2], 18)


def test_an_injury_runs_into_the_playoffs(league):
    league("take-back 5")
    league("enter A 9 F 1 --injury 'A Ace=1'")
    league("playoffs --teams 2 --best-of 3")
    league("sim --all")
    assert [len(league.game(number)[side]["players"]) for number, side in ((16, "home"), (17, "away"))] == [1, 2]


def test_a_traded_player_is_only_with_his_last_team(run):
    league = League(run)
    league(f"new ptg --cards {card_set('ptg', 'BRK', 'DAL')} --games 6 --seed 1")
    league("playoffs --series DAL,BRK --best-of 1")
    league("sim --game 7")
    brooklyn, dallas = ({each["name"]: each for each in league.game(7)[side]["players"]} for side in ("away", "home"))
    assert "Kyrie Irving" not in brooklyn and dallas["Kyrie Irving"]["starts"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--best-of 4", "odd number"),
        ("--best-of 3,5,7", "Give one a round"),
        ("--teams 7", "only 6 teams"),
        ("--series A,B --series A,C", "twice"),
        ("--series A,B --series C,D --series E,F", "one final"),
        ("--pattern 2-2-1", "no series is that long"),
        ("--cancel", "no playoffs"),
    ],
)
def test_a_bracket_that_cannot_be_played_is_refused(league, flags, complaint):
    assert complaint in league.refusal(f"playoffs {flags}")
