"""CI has no time for every slow case, so some are marked `deep`, and left to .ci/deep."""

import pytest


def mostly_deep(cases, *in_ci):
    return [case if case in in_ci else pytest.param(case, marks=pytest.mark.deep) for case in cases]
