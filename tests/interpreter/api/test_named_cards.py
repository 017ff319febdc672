from pathlib import Path

import pytest

from spans import lint, mended
from tipoff.loader.rules import open_shelf
from tipoff.source.files import DISK
from tipoff.workspace.named_cards import doubtful_names
from toys import write

RULE = "format: 1\nfor: ptg\nmodifiers:\n  clutch:\n    changes: 3PT\n    when: {}\n    to: it better by 1\n"


@pytest.mark.parametrize(
    ("when", "replacements"),
    [
        ("player is player('Stephen Curry')", ["player.name == 'Stephen Curry'"]),
        ("player is not player('Embiid')", ["player.name != 'Joel Embiid'"]),
        ("player is player('Wiggins')", [None]),
        ("player('Stephen Curry').playing", [None]),
        ("player.name == 'Steph Curry'", ["'Stephen Curry'"]),
        ("player.name == 'stephen curry'", ["'Stephen Curry'"]),
        ("player.name == 'Curry'", [None]),
        ("player.name == 'DeAaron Fox'", ['"De\'Aaron Fox"']),
        ("player.team.name == 'Warriors'", ["'Golden State Warriors'"]),
        ("player.team.id == 'gsw'", ["'GSW'"]),
        ("player.name == 'Stephen Curry' and player.team.id == 'GSW'", []),
        ("player.name == 'Dell Curry' or player.team.name == 'Kentucky Colonels'", []),
    ],
)
def test_a_name_that_would_fail_or_never_match_is_pointed_out(here, when, replacements):
    file = DISK.yaml(write("rule.yaml", RULE.format(when)))
    assert [each.replacement for each in doubtful_names(file, open_shelf("ptg"))] == replacements


def test_lint_gives_the_warning_and_its_mend_is_clean(here):
    (found,) = lint(write("rule.yaml", RULE.format("player is player('Stephen Curry')")))
    assert "stops any game that he is not in" in found.message
    assert mended(found, Path("rule.yaml")) == []
