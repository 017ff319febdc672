"""However a bundled file is mangled, the result is either reported or plays."""

import os
import random
import re
import shutil

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from mangling import mutated
from tipoff import Matchup, TipoffError
from tipoff.errors import FileError
from toys import GAMES, ROOT

EXAMPLES = int(os.environ.get("TIPOFF_MUTATIONS", "3"))


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """All the rule sets, made to use the copies of the kits, with a team each."""
    folder = shutil.copytree(ROOT / "rules", tmp_path_factory.mktemp("mutations") / "rules")
    for manifest in folder.glob("*/ruleset.yaml"):
        text = manifest.read_text("utf-8")
        manifest.write_text(
            re.sub(r"(?m)^uses:.*", lambda line: re.sub(r"(?<=[\[ ])(?=\w)", "../", line[0]), text), "utf-8"
        )
    for game in GAMES:
        shutil.copy(ROOT / f"cards/{game}/2022-23/BOS.yaml", folder / f"{game}.yaml")
    return folder


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=EXAMPLES, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_a_mangled_file_is_reported_or_plays(copies, game, seed):
    chance, team = random.Random(f"{game} {seed}"), copies / f"{game}.yaml"
    rules = [path for name in (game, "basketball") for path in (copies / name).rglob("*.yaml")]
    path = chance.choice([*sorted(path for path in rules if "examples" not in path.parts), *[team] * 4])
    whole = path.read_text("utf-8")
    path.write_text(mutated(whole, chance), "utf-8")
    try:
        option = f"+{path.stem}" if path.parent.name == "options" else ""
        matchup = Matchup(f"{copies / game}{option}", team, team)
        assert matchup.play(1, explain=True).home.totals == matchup.simulate(1, 1).home.totals
    except TipoffError as error:
        assert str(error)
        assert not isinstance(error, FileError) or all(each.place.file.endswith(".yaml") for each in error.findings)
    finally:
        path.write_text(whole, "utf-8")
