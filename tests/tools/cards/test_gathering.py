"""Teams of several seasons are gathered into one set."""

import pytest

from tipoff.cards.team_names import matching_teams
from toys import write

SHEET = "Time shoot 2: 100\nFT Shot: 70\nPossessions: 100\nOff Reb: 25\n2 pt: 50\nCOACHING POINTS: 0\n"


def season(folder, title, ids, options="[]"):
    write(f"{folder}/set.yaml", f"format: 1\nfor: legends\ntitle: {title}\ncredit: Made up.\noptions: {options}\n")
    for each in ids:
        write(f"{folder}/{each}.yaml", f"format: 1\nfor: legends\nid: {each}\nname: {each.title()} Club\n{SHEET}")


@pytest.fixture(autouse=True)
def seasons(here):
    season("old", "1971-72", ["ASH", "ELM"], "[no-threes]")
    season("new", "1999-00", ["ASH"])


def test_teams_get_their_years_and_keep_their_options(run, here):
    assert run("tipoff cards gather legends old/ASH old/ELM new/ASH --out best").status == 0
    assert sorted(path.stem for path in (here / "best").iterdir()) == ["ASH00", "ASH72", "ELM72", "set"]
    assert (here / "best/set.yaml").read_text("utf-8").count("Made up.") == 1
    across = run("tipoff play legends ASH72 ASH00 --cards best --seed 1")
    assert "Final: 1971-72 Ash Club" in across.out and ", 1999-00 Ash Club" in across.out
    assert "Left off: no-threes" in across.out
    assert "- no-threes" in (here / "best/ELM72.yaml").read_text("utf-8")
    assert "Left off" not in run("tipoff play legends ASH72 ELM72 --cards best --seed 1").out


def test_a_team_is_added_later_and_none_is_overwritten_unasked(run, here):
    run("tipoff cards gather legends old/ASH --out best --title Mine")
    assert run("tipoff cards gather legends new/ASH --out best").status == 0
    assert "title: Mine" in (here / "best/set.yaml").read_text("utf-8")
    assert "exists already" in run("tipoff cards gather legends new/ASH --out best").err


def test_a_gathered_team_gets_no_second_year_and_like_ids_stay_apart(run, here):
    run("tipoff cards gather legends new/ASH --out best")
    assert run("tipoff cards gather legends best/ASH00 new/ASH --out again").status == 0
    assert "id: ASH00\nname: 1999-00 Ash Club\n" in (here / "again/ASH00.yaml").read_text("utf-8")
    assert "id: ASH00-2\n" in (here / "again/ASH00-2.yaml").read_text("utf-8")


def test_a_set_with_options_of_its_own_takes_no_other_team(run):
    assert "would put its options on these teams: no-threes" in run("tipoff cards gather legends new/ASH --out old").err


def test_a_borrowed_card_is_written_out(run, here):
    five = ["Stephen Curry", "Klay Thompson", "Draymond Green", "Andrew Bogut", "Andre Iguodala"]
    players = "".join(f"  - card: 2015-16/GSW/{name}\n" for name in five)
    write("mine.yaml", f"format: 1\nfor: ptg\nid: MY\nname: Mine\nplayers:\n{players}")
    assert run("tipoff cards gather ptg mine.yaml --out best").status == 0
    text = (here / "best/MY.yaml").read_text("utf-8")
    assert "- name: Andrew Bogut" in text and "card:" not in text


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("1986 Celtics", [0]),
        ("Boston '87", [1]),
        ("BOS 1987", [1]),
        ("1986-87 Celtics", [1]),
        ("83 76ers", [2]),
        ("Celtics", [0, 1]),
        ("1996 Celtics", []),
    ],
)
def test_a_team_is_found_by_its_year(wanted, found):
    teams = [("BOS86", "1985-86 Boston Celtics"), ("BOS87", "1986-87 Boston Celtics")]
    assert matching_teams(wanted, [*teams, ("PHI83", "1982-83 Philadelphia 76ers")]) == found
