"""Names of files, as they are typed."""

import sys

import pytest

from toys import toy


@pytest.mark.parametrize(
    "words",
    [
        "sim ~no-such-user Reds.yaml Blues.yaml",
        "sim toy ~no-such-user.yaml Blues.yaml",
        "sim toy+~no-such-user.yaml Reds.yaml Blues.yaml",
        "sim toy Reds Blues --cards ~no-such-user",
        "sim toy Reds.yaml Blues.yaml --lineups ~no-such-user.yaml",
        "resume ~no-such-user.json",
    ],
)
def test_a_tilde_that_is_nobodys_home_is_part_of_the_name(run, here, words):
    toy(here, "plays: {game: home.points += 1}")
    result = run(f"tipoff {words}")
    assert result.status != 0
    # On Windows, typer stands in for the shell, and takes any name after a tilde for a user's.
    assert ("no-such-user" if sys.platform == "win32" else "~no-such-user") in result.err
