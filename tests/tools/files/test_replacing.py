"""With --replace, what Tipoff wrote before goes, and the person's own files stay."""

import os
import shutil
from pathlib import Path

import pytest

import saved_tables
from leagues import League, duel
from toys import ROOT, write


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture
def make(run):
    def make_cards(*teams):
        write("players.csv", saved_tables.as_text(saved_tables.players(dict.fromkeys(teams))))
        result = run("tipoff cards make ptg --players players.csv --quick --out made --replace")
        assert result.status == 0, result.err
        return result.err

    return make_cards


def test_the_teams_of_an_earlier_set_go_unless_they_were_edited(make):
    make("AAA", "BBB", "CCC", "DDD")
    edited = Path("made/DDD.yaml")
    edited.write_text(edited.read_text().replace("name: DDD", "name: Dunkers"))
    write("made/notes.txt", "Mine")
    shutil.copy(ROOT / "cards/ptg/2022-23/BOS.yaml", "made")
    said = make("AAA", "EEE")
    assert listing("made") == {"set.yaml", "AAA.yaml", "EEE.yaml", "DDD.yaml", "BOS.yaml", "notes.txt"}
    assert "made here before: BBB.yaml, CCC.yaml." in said and "plays too: BOS.yaml, DDD.yaml." in said


def test_an_edited_team_that_is_made_again_is_kept_aside(make):
    make("AAA", "BBB")
    edited = Path("made/BBB.yaml").read_text().replace("name: BBB", "name: Dunkers")
    write("made/BBB.yaml", edited)
    said = make("AAA", "BBB", "CCC")
    assert listing("made") == {"set.yaml", "AAA.yaml", "BBB.yaml", "CCC.yaml", "replaced/BBB.yaml"}
    assert Path("made/replaced/BBB.yaml").read_text() == edited
    assert "take their place: BBB.yaml." in " ".join(said.split())


def test_the_teams_of_a_set_that_the_first_release_made_are_moved_aside(make):
    make("AAA", "BBB", "CCC", "DDD", "EEE")
    description, team = Path("made/set.yaml"), Path("made/BBB.yaml").read_text()
    description.write_text(description.read_text().partition("# Tipoff made these")[0])
    made_at = description.stat().st_mtime
    os.utime("made/DDD.yaml", (made_at + 60, made_at + 60))
    write("made/EEE.yaml", Path("made/EEE.yaml").read_text() + "# Checked against the book\n")
    os.utime(write("made/ZZZ.yaml", team.replace("id: BBB", "id: ZZZ")), (made_at + 1, made_at + 1))
    shutil.copy(ROOT / "cards/ptg/2022-23/BOS.yaml", "made")
    make("AAA", "FFF")
    own = {"DDD.yaml", "EEE.yaml", "ZZZ.yaml", "BOS.yaml"}
    assert listing("made") == {"set.yaml", "AAA.yaml", "FFF.yaml", "replaced/BBB.yaml", "replaced/CCC.yaml", *own}
    assert Path("made/replaced/BBB.yaml").read_text() == team


def test_a_site_loses_withdrawn_games_and_keeps_the_persons_pages(run):
    league = League(run)
    league(f"new {duel(3)} --games 2 --seed 1")
    league("sim --all")
    league("playoffs --best-of 1")
    league("sim --all")
    league("report --out site")
    copies = {"game-1": "game-1-recap", "player-a-ace": "player-of-the-year", "team-a": "team-a-in-march"}
    for name, copy in copies.items():
        shutil.copy(f"site/pages/{name}.html", f"site/pages/{copy}.html")
    own = {f"pages/{copy}.html" for copy in copies.values()} | {"pages/game-99.html", "csv/rosters.csv", "CNAME"}
    for name in own - listing("site"):
        Path("site", name).write_bytes("Mine\r\n".encode("utf-8-sig"))
    league("take-back --since 1 --with-playoffs")
    league("report --out site --replace")
    league("report --out fresh")
    assert listing("site") == listing("fresh") | own


def test_another_leagues_site_goes(run):
    big, small = League(run, "big.league"), League(run, "small.league")
    big(f"new {duel(3)} --games 2")
    big("sim --all")
    big("report --out site")
    small("new duel --teams A,B --games 2")
    small("report --out site --replace")
    small("report --out fresh")
    assert listing("site") == listing("fresh")


def test_a_season_loses_the_tables_that_it_no_longer_has(run):
    run(f"tipoff season {duel(2)} --games 2 --repeat 2 --out site")
    assert "spread.csv" in listing("site")
    Path("site/actual.csv").write_text("Team,W,L\n")
    for folder in ("site", "fresh"):
        run(f"tipoff season duel --games 2 --out {folder} --replace")
    assert listing("site") == listing("fresh") | {"actual.csv"}


def test_unpacking_again_drops_a_chapter_that_the_rules_no_longer_have(run):
    league, rules = League(run), duel(2)
    chapters = [write(f"duel/{name}.yaml", f"values: {{{name}: 1}}\n") for name in ("dropped", "edited")]
    league(f"new {rules} --games 2")
    league("unpack --out mine")
    write("mine/rules/duel/edited.yaml", "values: {edited: 2}\n")
    for chapter in chapters:
        chapter.unlink()
    league("change --rules duel")
    league("unpack --out mine --replace")
    league("unpack --out fresh")
    assert listing("mine") == listing("fresh") | {"rules/duel/edited.yaml"}
