"""A team or a player is found in the same way wherever a person names one."""

import pytest

from tipoff import Matchup
from tipoff.cards.team_names import find_team, matching_teams
from tipoff.errors import TipoffError
from tipoff.model.names import find_name

PLAYERS = ["Al Green", "Al Greene", "Bo Evergreen", "Nenê", "Nenê Jr", "Zion Williamson", "M. Carter-Williams"]
TEAMS = {
    "BRK": "Brooklyn Nets",
    "GSW": "Golden State Warriors",
    "SAC": "Sacramento Kings",
    "NOP": "New Orleans Pelicans",
    "PHO": "My Own Suns",
    "UM": "Michigan Wolverines",
    "MSU": "Michigan State Spartans",
    "LEO": "León Lions",
}.items()


@pytest.mark.parametrize(
    ("wanted", "meant"),
    [
        ("NENE", "Nenê"),
        ("green", "Al Green"),
        ("williams", "Zion Williamson"),
        ("verg", "Bo Evergreen"),
        ("m carter williams", "M. Carter-Williams"),
    ],
)
def test_the_whole_name_comes_before_words_and_those_before_parts(wanted, meant):
    assert PLAYERS[find_name(wanted, PLAYERS, "player", "here")] == meant


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ("gre", "`gre` fits more than one player: Al Green, Al Greene. Say which."),
        ("Zoin", "There is no player `Zoin` here. Did you mean `Zion`?"),
        ("", "There is no player `` here. Choose from Al Green, "),
    ],
)
def test_a_name_that_is_not_clear_is_refused(wanted, message):
    with pytest.raises(TipoffError) as refusal:
        find_name(wanted, PLAYERS, "player", "here")
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("wanted", "meant"),
    [("bkn", "BRK"), ("GS", "GSW"), ("PHX", "PHO"), ("Michigan", "UM"), ("leon", "LEO"), ("pel", "NOP")],
)
def test_a_team_goes_by_its_other_names(wanted, meant):
    assert find_team(wanted, TEAMS, "here") == meant


def test_a_part_of_a_word_is_not_enough_for_a_team_that_may_be_absent():
    assert matching_teams("ORL", TEAMS, whole_words=True) == []


def test_a_lineup_goes_to_its_team_by_any_abbreviation_and_to_no_other(here):
    lineups = here / "mine.yaml"
    lineups.write_text("format: 1\nfor: ptg\nlineups:\n  BKN: {out: [Claxton]}\n  ORL: {out: [Banchero]}\n")
    matchup = Matchup("ptg", "BKN", "NO", lineups=lineups)
    game = matchup.play(1)
    assert (game.away.id, game.home.id) == ("BRK", "NOP")
    assert not any("Claxton" in player.name for player in game.away.players)
    assert matchup.notes == ("The lineup for ORL is passed over: it is not in this game.",)


@pytest.mark.parametrize(
    "command",
    [
        "play legends BKN CLE",
        "league new my.league legends --teams BKN,CLE --my-team BKN",
        "print legends BKN --out out.html",
        "cards export legends BKN --out out.csv",
    ],
)
def test_every_command_knows_the_other_abbreviations(run, here, command):
    result = run(f"tipoff {command}")
    assert result.status == 0, result.err
    assert "Brooklyn Nets" in result.out + "".join(path.read_text("utf-8") for path in here.glob("out.*"))
