"""Stored rules and cards give the games that they gave in release 1.0.0, from which golden-games.json was recorded."""

import hashlib
import json
import tarfile

import pytest

from tipoff.api.stored import pairing_from_json
from toys import ROOT

GOLDEN = json.loads((ROOT / "tests/releases/golden-games.json").read_bytes())


def digest(document):
    """Of its values, in which 3 and 3.0 are one number."""
    values = json.loads(json.dumps(document), parse_int=float)
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GOLDEN)
def test_the_same_seeds_give_the_same_games(game):
    with tarfile.open(ROOT / "tests/format-1/played.tar.xz") as archive:
        pairing = pairing_from_json(json.load(archive.extractfile(f"{game}.json"))["setup"])
    for golden in GOLDEN[game]["games"]:
        played = pairing.play(golden["seed"]).as_json()
        assert [played["away"]["score"], played["home"]["score"]] == golden["score"]
        assert digest([played["away"], played["home"]]) == golden["figures"]
        assert digest(played["events"]) == golden["events"]
    golden = GOLDEN[game]["simulation"]
    simulation = pairing.simulate(golden["games"], golden["seed"])
    assert (simulation.home_wins, digest(simulation.as_json())) == (golden["home_wins"], golden["figures"])
