"""Rule sets that build on many others."""

from dataclasses import replace

import pytest

from tipoff import TipoffError
from tipoff.loader.rules import load_rules
from tipoff.loader.stored_rules import RulesCopy
from toys import MANIFEST, write


def editions(here, count):
    write(here / "e0/ruleset.yaml", MANIFEST + "plays: {game: nothing}")
    for n in range(1, count + 1):
        write(here / f"e{n}/ruleset.yaml", f"format: 1\nid: e{n}\nextends: ../e{n - 1}")


def test_editions_may_lie_as_deep_as_is_stated_and_no_deeper(here):
    editions(here, 251)
    rules = load_rules("e250")
    assert rules.warnings() == []
    assert RulesCopy.of(rules.selection).folder.card_ids == [*(f"e{n}" for n in range(250, 0, -1)), "toy"]
    with pytest.raises(TipoffError, match=r"e1.ruleset.yaml:3:.*at most 250 deep"):
        load_rules("e251")


def test_kits_that_share_kits_are_each_laid_once_and_lowest_first(here):
    for level in range(30):
        for name in "ab":
            uses = f"uses: [../a{level - 1}, ../b{level - 1}]" if level else ""
            write(here / f"{name}{level}/ruleset.yaml", f"format: 1\nid: {name}{level}\nkit: true\n{uses}")
    write(here / "top/ruleset.yaml", MANIFEST + "uses: [../a29, ../b29]\nplays: {game: nothing}")
    rules, in_order = load_rules("top"), [*(f"{name}{level}" for level in range(30) for name in "ab"), "toy"]
    assert rules.folder.ids == RulesCopy.of(rules.selection).folder.ids == in_order


def test_a_stored_name_deeper_than_any_disk_allows_is_damage(here):
    editions(here, 0)
    copy = RulesCopy.of(load_rules("e0").selection)
    with pytest.raises(TipoffError, match="damaged"):
        replace(copy, files={**copy.files, f"{copy.game}/{'d/' * 2000}more.yaml": "format: 1"}).folder  # noqa: B018
