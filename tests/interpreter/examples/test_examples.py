"""Every example that a bundled rule set carries, and the runner itself."""

import pytest

from tipoff.api import examples
from tipoff_tools.rules import testing
from toys import GAMES, toy, write


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_example_passes(game):
    outcomes = examples.run(game)
    assert all(outcome.passed for outcome in outcomes), testing.describe_all(outcomes)


@pytest.mark.parametrize(
    ("example", "complaint"),
    [
        ("dice: d6 4, expect: home.points == 4", None),
        ("dice: d6 4, expect: home.points == 5", "but the left side is 4"),
        ("dice: [d6 4, d6 1], expect: home.points == 4", "never rolled: d6 1"),
        ("dice: d6 7, expect: home.points == 7", "cannot come up 7"),
        ("expect: home.points == 0", "has no dice left"),
        ("dice: ..., expect: home.points == 0", None),
        ("dice: [d6 4, ...], expect: roll d6 == 4", "it cannot roll"),
        ("dice: d6 4, answers: {double: true}, expect: home.points == 8", None),
        ("dice: d6 4, answers: {double: [true, true]}, expect: home.points == 8", "not asked as often"),
        ("dice: d6 4, never_asks: double", "was asked"),
        ("dice: d6 4, says: [Rolled, Rolled]", "does not go on to say"),
        ("dice: d6 4, never_says: Dropped", None),
        ("dice: d6 4, says: Rolled, never_says: [Dropped, Rolled]", "says `Rolled`"),
        ("dice: d6 4", "checks nothing"),
    ],
)
def test_an_example_fails_unless_all_that_it_says_comes_true(run, here, example, complaint):
    rules = f"""
        decisions: {{double: {{asks: home, auto: false}}}}
        plays:
          game: [home.points = roll d6, {{if double: home.points += home.points}}, {{say: Rolled}}]
        examples:
          it works: {{run: game(), {example}}}
    """
    toy(here, rules)
    write("toy/examples/teams/sample.yaml", (here / "Reds.yaml").read_text())
    result = run("tipoff test toy")
    assert result.status == (1 if complaint else 0)
    assert (complaint or "1 passed, 0 failed") in result.out


def test_without_a_sample_team_examples_use_the_first_two_of_the_cards(run, here):
    toy(here, "plays: {game: nothing}\nexamples: {sides: {expect: [away.id == 'Blues', home.id == 'Reds']}}")
    assert "There is no team examples/teams/sample.yaml" in run("tipoff test toy").out
    for name in ("Reds", "Blues"):
        write(f"toy/cards/club/{name}.yaml", (here / f"{name}.yaml").read_text())
    assert "1 passed, 0 failed" in run("tipoff test toy").out
