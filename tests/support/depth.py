"""CI has no time for every slow case, so some are marked `deep`, and left to .ci/deep."""

import os
import random

import pytest

SEED = os.environ.get("TIPOFF_SEED", "1")


def mostly_deep(cases, *in_ci):
    """A case that is a tuple holds several arguments."""
    return [
        pytest.param(*case if isinstance(case, tuple) else [case], marks=() if case in in_ci else pytest.mark.deep)
        for case in cases
    ]


def sized(whole):
    """How many tries a deep check makes. TIPOFF_PERCENT is how much of it to run."""
    return max(1, round(whole * float(os.environ.get("TIPOFF_PERCENT", "100")) / 100))


def in_parts(count, most):
    """The tries' numbers, as cases that pytest can share among its workers."""
    parts = [range(at, min(at + most, count)) for at in range(0, count, most)]
    return pytest.mark.parametrize("tries", parts, ids=lambda part: f"from-{part.start}")


def chance_for(*key):
    return random.Random(repr((SEED, *key)))
