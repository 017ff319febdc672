"""A copy of rules and cards plays the same game, whatever happens to the files that it was made from."""

import json
import shutil
import sys

import pytest

from tipoff import Matchup, TipoffError
from tipoff.backends.python.machine import Machine
from tipoff.loader.rules import shelf_of
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.stored_rules import RulesCopy
from tipoff.ruleset.folders import open_rules
from tipoff.ruleset.layers import select
from tipoff.runtime.rng import Rng
from tipoff.runtime.sources import Seeded
from tipoff.simulation.games import play_narrated
from toys import MANIFEST, toy, write

HOUSE_RULE = "mine/house#.yaml" if sys.platform == "win32" else "mine/house?.yaml"
"""With a character that Windows forbids, where such a file can be made."""
RULES = """
format: 1
layouts:
  player_card: {fields: {skill: {type: number, default: 0}}}
values: {bonus: 0}
plays:
  game: home.points = base + bonus + home.roster[1].skill
"""


@pytest.fixture
def stored(here):
    """Copies, as JSON, of a game that leans on every kind of other file. The files themselves are gone."""
    write("mine/kit/ruleset.yaml", "format: 1\nid: kit\nkit: true\nvalues: {base: 1}")
    write("mine/extra/ruleset.yaml", "format: 1\nid: extra\nkit: true\nvalues: {gift: 4000}")
    write("mine/toy/ruleset.yaml", MANIFEST + "uses: [../kit]")
    write("mine/toy/rules.yaml", RULES)
    write("mine/toy/options/gift.yaml", "format: 1\nfor: toy\nuses: [../../extra]\nset: {base: gift}")
    write("mine/toy/options/era.yaml", "format: 1\nfor: toy\nset: {base: 2}")
    write(HOUSE_RULE, "format: 1\nfor: toy\nset: {bonus: 30}")
    write("mine/toy/cards/old/OLD.yaml", "format: 1\nfor: toy\nid: OLD\nname: Olds\nplayers: [{name: A, skill: 500}]")
    write("mine/set/set.yaml", "format: 1\nfor: toy\noptions: [era]")
    team = write("mine/set/NEW.yaml", "format: 1\nfor: toy\nid: NEW\nname: News\nplayers: [{card: old/Olds/A}]")
    name = f"mine/toy+{HOUSE_RULE}"
    assert Matchup(name, team, team).play(1).home.score == 532
    copies = RulesCopy.of(select(name)), CardsCopy.of([team.resolve()], shelf_of(open_rules("mine/toy")))
    shutil.rmtree("mine")
    return json.loads(json.dumps([copy.as_json() for copy in copies]))


def score(stored, *options):
    cards = CardsCopy.from_json(stored[1])
    rules = RulesCopy.from_json(stored[0]).open(cards, options=options)
    machine = Machine(rules.program("narrated"))
    (team,) = rules.teams(cards.paths, machine)
    return play_narrated(machine, team, team, False, Seeded(Rng(1, 0)), 1).home.score


def test_a_copy_holds_kits_house_rules_set_options_and_borrowed_cards(stored, here):
    assert score(stored) == 2 + 30 + 500
    assert str(here) not in json.dumps(stored)


def test_an_option_that_was_off_can_be_switched_on_with_its_kit(stored):
    assert score(stored, "gift") == 4000 + 30 + 500


def test_a_copy_opens_without_a_cache_and_is_never_unpacked(stored, here, monkeypatch):
    monkeypatch.setenv("TIPOFF_CACHE", str(here / "cache"))
    assert score(stored) == 532
    assert not list(here.rglob("*.yaml"))
    monkeypatch.setenv("TIPOFF_CACHE", "")
    assert score(stored) == 532


def test_two_copies_with_the_same_file_names_keep_their_own_rules(stored):
    other = json.loads(json.dumps(stored).replace("bonus: 30", "bonus: 60"))
    assert [score(stored), score(other), score(stored)] == [532, 562, 532]


def test_a_copy_cannot_build_on_a_folder_of_the_disk(stored, here):
    write("secret/ruleset.yaml", "format: 1\nid: secret\nkit: true")
    stored[0]["files"]["rules/toy/ruleset.yaml"] = MANIFEST + f"uses: [../kit, '{here / 'secret'}']"
    with pytest.raises(TipoffError, match="damaged"):
        score(stored)


def test_a_copy_cannot_borrow_a_card_from_the_disk(stored, here):
    write("secret/set.yaml", "format: 1\nfor: toy")
    write("secret/HID.yaml", "format: 1\nfor: toy\nid: HID\nname: Hidden\nplayers: [{name: A, skill: 7}]")
    files = stored[1]["files"]
    files["cards/set/NEW.yaml"] = files["cards/set/NEW.yaml"].replace("old/Olds/A", f"'{here / 'secret'}/HID/A'")
    with pytest.raises(TipoffError, match="There is no card set"):
        score(stored)


@pytest.mark.parametrize("name", ["../up.yaml", "/root.yaml", "rules/../../up.yaml", "a\\b.yaml", "C:a.yaml", "a.py"])
def test_a_name_in_a_copy_cannot_choose_a_path(stored, name):
    stored[0]["files"][name] = "format: 1"
    with pytest.raises(TipoffError, match="damaged"):
        score(stored)


def test_a_copy_never_falls_back_on_the_bundled_kits(stored):
    stored[0]["files"]["rules/toy/ruleset.yaml"] = MANIFEST + "uses: [../kit, basketball]"
    with pytest.raises(TipoffError, match="damaged"):
        score(stored)


def test_a_copy_need_not_allow_for_a_lineup_that_is_not_asked_for(here):
    rules = """
        format: 1
        labels: {slot: [A]}
        decisions:
          five: {asks: home, when: home.points == 0, may_pass: true, one_per_slot: true, among: home.roster,
                 auto: home.roster}
        plays: {game: [home.lineup = five, home.points = 7]}
    """
    with pytest.raises(TipoffError, match="may be none"):
        toy(here, rules, team="players: [{name: Ann}]")
    copies = RulesCopy.of(select("toy")), CardsCopy.of([here / "Reds.yaml"], shelf_of(open_rules("toy")))
    assert score([copy.as_json() for copy in copies]) == 7
