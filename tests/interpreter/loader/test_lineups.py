import json

import pytest

from depth import mostly_deep
from tipoff import Matchup
from toys import ROOT, write

FILE = """
format: 1
for: basketball
lineups:
  GSW:
    starters: [Kuminga, Moody]
    minutes: {Curry: 40, Poole: 10, Wiggins: 0}
    out: [Thompson]
  BOS:
    out: Tatum
"""


def players(side):
    return {each["name"]: each for each in side["players"]}


@pytest.mark.parametrize("game", mostly_deep(["ptg", "strat"], "ptg"))
def test_the_coach_keeps_to_a_file(here, game):
    """Strat has a rotation of its own."""
    matchup = Matchup(game, "GSW", "CLE", lineups=write("mine.yaml", FILE))
    warriors = players(matchup.simulate(20, 1).away.as_json())
    assert not {"Klay Thompson", "Andrew Wiggins"} & warriors.keys()
    assert warriors["Jonathan Kuminga"]["starts"] == warriors["Moses Moody"]["starts"] == 20
    assert warriors["Stephen Curry"]["seconds"] / 60 / 20 == pytest.approx(40, abs=2.5)
    assert warriors["Jordan Poole"]["seconds"] / 60 / 20 == pytest.approx(10, abs=1.5)
    assert matchup.notes == ("The lineup for BOS is passed over: it is not in this game.",)


@pytest.mark.deep
def test_flags_fix_a_slot_and_are_saved_with_a_game(sit):
    sit("play replay GSW CLE --seed 1 --coach away --starters PG=Love,Rubio --sit cavaliers/Green,Mitchell")
    game = json.loads(sit("resume game.json --format json", "run end").out)
    assert game["events"][1]["text"].startswith("Cleveland Cavaliers start Kevin Love, ")
    assert players(game["home"])["Ricky Rubio"]["starts"] == 1
    assert "Donovan Mitchell" not in players(game["home"])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--sit Cury", "Did you mean `Curry`?"),
        ("--sit Green", "fits more than one player"),
        ("--sit BOS/Tatum", "`BOS` is not in this game"),
        ("--minutes Curry", "Write NAME=MINUTES"),
        ("--minutes Curry=-1", "under 0"),
        ("--minutes Curry=3,Curry=4", "named twice"),
        ("--starters QB=Curry", "not a known slot"),
        ("--minutes Curry=49", "more than the game's 48 minutes"),
        ("--starters Curry --sit Curry", "is out, and also has a start"),
    ],
)
def test_orders_that_cannot_be_kept_are_refused(run, flags, message):
    result = run(f"tipoff sim replay GSW CLE --games 1 {flags}")
    assert result.status == 2
    assert message in result.err


@pytest.mark.deep
def test_a_game_without_players_or_without_substitutions_says_so(run):
    assert "have no players" in run("tipoff play legends GSW CLE --sit Curry").err
    assert "do not let you fix minutes" in run("tipoff play bankshot+simulation GSW CLE --minutes Curry=30").err


def test_lint_finds_the_line_of_a_mistake(run):
    write("mine.yaml", FILE.replace("Poole: 10", "Poole: ten"))
    (finding,) = json.loads(run("rules-lint mine.yaml --format json").out)["findings"]
    assert (finding["line"], finding["code"]) == (6, "bad-value")


def test_a_file_in_format_1_is_kept_to():
    game = Matchup("replay", "GSW", "CLE", cards="2022-23", lineups=ROOT / "tests/format-1/lineups.yaml").play(1)
    assert "Jonathan Kuminga" in game.events[0].text
    assert game.events[1].text.startswith("Cleveland Cavaliers start Kevin Love, ")
    played = {each.name for each in (*game.away.players, *game.home.players)}
    assert not played & {"Jordan Poole", "Klay Thompson", "Donovan Mitchell"}
