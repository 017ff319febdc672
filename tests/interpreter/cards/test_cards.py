import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tipoff import Matchup, TipoffError
from tipoff.model.ranges import Range
from toys import ROOT, said, toy, write

NOTATIONS = """
    labels:
      result: {are: {foul: Foul, shooting_foul: Foul while shooting, basket: Basket}}
    notations:
      line: "{main: range}<, {extras: range}>< ({foul: number})>"
      reading: "{result: result}< (3P: {three: range})>< [A: {assist: range}]>< {star = *}>"
    layouts:
      team_card:
        fields:
          2PT: {type: line, default: 2}
          offense: {type: column of reading, roll: d6, default: {1-6: Foul}}
    plays:
      game:
        - say: "{home.2PT}"
        - say: "{home.2PT.main}|{home.2PT.extras}|{home.2PT.foul}"
        - say: "{home.offense[6].result}|{home.offense[6].three}|{home.offense[6].assist}|{home.offense[6].star}"
"""
SAMPLE = (ROOT / "rules/ptg/examples/teams/sample.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "parts"),
    [("2-6, 12 (8)", "2-6|12|8"), ("2-6,10,12(8)", "2-6|10, 12|8"), ("2 - 6", "2-6|none|none"), ("02", "2|none|none")],
)
def test_a_line_is_read_as_printed_however_it_is_spaced(here, typed, parts):
    assert said(toy(here, NOTATIONS, team=f"2PT: {typed}"))[1] == parts


@given(st.integers(2, 7), st.frozensets(st.integers(9, 12)), st.none() | st.integers(2, 12))
def test_a_line_prints_as_it_was_written(tmp_path_factory, top, extras, foul):
    line = f"1-{top}" + f", {Range(extras)}" * bool(extras) + f" ({foul})" * bool(foul)
    assert said(toy(tmp_path_factory.mktemp("toy"), NOTATIONS, team=f"2PT: {line}"))[0] == line


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Basket (3P: 9-11) [A: 79-90]", "Basket|9-11|79-90|no"),
        ("foul while shooting *", "Foul while shooting|none|none|yes"),
    ],
)
def test_a_column_holds_readings(here, typed, parts):
    assert said(toy(here, NOTATIONS, team=f'offense: {{1-5: Foul, 6: "{typed}"}}'))[2] == parts


@pytest.mark.parametrize("name", ["GSW", "gsw", "golden", "Warriors", "2015-16/warriors"])
def test_a_team_is_found_by_any_clear_part_of_its_name(name):
    assert Matchup("ptg", name, "CLE").play(1).away.id == "GSW"


@pytest.mark.parametrize(
    ("name", "words"),
    [("Los Angeles", "LAC .*LAL"), ("Warriers", "Did you mean `Warriors`"), ("2015-61/GSW", "Did you mean `2015-16`")],
)
def test_an_unclear_team_name_gets_a_mend(name, words):
    with pytest.raises(TipoffError, match=words):
        Matchup("ptg", name, "CLE")


def test_a_drafted_team_keeps_each_cards_own_ratings(here):
    """Covers "draft-same-rules"."""
    write("lender.yaml", SAMPLE.replace("DEF: 3\n", "DEF: 7\n"))
    stars = ["2015-16/GSW/Stephen Curry", "2022-23/DEN/Nikola Jokić", "2015-16/cavaliers/lebron james"]
    cards = [*stars, "lender.yaml/Sample Center", "2015-16/SAS/Kawhi Leonard"]
    entries = "".join(f"  - card: {card}\n" for card in cards)
    write("mine.yaml", f"format: 1\nfor: ptg\nid: MY\nname: Mine\nplayers:\n{entries}")
    game = Matchup("ptg", "mine.yaml", "CLE").play(1, explain=True)
    reasons = [reason for event in game.events for reason in event.reasons]
    assert {"Stephen Curry", "Nikola Jokić", "LeBron James"} < {player.name for player in game.away.players}
    assert any(each.text == "Sample Center, DEF: 7" and each.file == "lender.yaml" for each in reasons)
    assert {each.file for each in reasons if each.text.startswith("Stephen Curry, ")} == {"cards/ptg/2015-16/GSW.yaml"}


def test_an_option_that_one_team_has_is_off_unless_the_players_choose_it(run):
    """Covers "era-mixed-seasons"."""
    write("1971/old.yaml", SAMPLE)
    write("1971/set.yaml", "format: 1\nfor: ptg\noptions: [quarter-jumps]")

    def quarters_opened_by_jumps(line):
        game = json.loads(run(f"tipoff play {line} --seed 1 --format json").out)
        assert "+" in line or "Left off: quarter-jumps" in game["notes"][0]
        return sum("jump ball" in event["text"] and event["clock"] == "12:00" for event in game["events"])

    assert quarters_opened_by_jumps("ptg GSW 1971/SAM") == 1
    assert quarters_opened_by_jumps("ptg+quarter-jumps GSW 1971/SAM") == 4
    assert quarters_opened_by_jumps("ptg 1971/SAM GSW") == 1
    assert quarters_opened_by_jumps("ptg+quarter-jumps 1971/SAM GSW") == 4
    assert quarters_opened_by_jumps("ptg+no-quarter-jumps GSW 1971/SAM") == 1


def test_a_copy_of_a_rule_set_plays_the_same_anywhere_however_it_was_saved(here):
    for path in shutil.copytree(ROOT / "rules/ptg", here / "my+copy").rglob("*.yaml"):
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert Matchup("my+copy+college", "GSW", "CLE").play(3) == Matchup("ptg+college", "GSW", "CLE").play(3)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_team_file_keeps_its_accents_in_the_encodings_that_notepad_offers(here, encoding):
    (here / "team.yaml").write_bytes(SAMPLE.replace("Samples", "Démo").encode(encoding))
    assert Matchup("ptg", "team.yaml", "CLE").play(1).away.name == "Démo"
