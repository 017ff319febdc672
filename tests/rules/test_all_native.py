"""Every bundled option and cookbook rule plays natively, and gives the games that Python gives."""

import re

import pytest

from options import teams_for, with_each_option
from tipoff.api.pairing import Pairing
from toys import GAMES, ROOT, on_both


def with_each_recipe():
    """A rule for the whole kit is tried on a different game from the last."""
    for at, path in enumerate(sorted((ROOT / "rules/cookbook").glob("*.yaml"))):
        game = re.search(r"^for: \[?(\w+)", path.read_text("utf-8"), re.M)[1]
        yield f"{game if game in GAMES else GAMES[at % len(GAMES)]}+cookbook/{path.name}"


@pytest.mark.deep
@pytest.mark.parametrize("rules", [*with_each_option(), *with_each_recipe()])
def test_both_back_ends_agree(rules):
    pairing = Pairing.named(rules, *map(str, teams_for(rules)), mode="fast")
    assert on_both(lambda: pairing.simulate(30, 1)).games == 30
