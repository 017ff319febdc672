"""tipoff new rule, edition and game."""

import json
import re
import shlex
from pathlib import Path

import pytest

from depth import mostly_deep
from toys import GAMES, LAST_STONE, toy, write

EXAMPLE = LAST_STONE


def take_suggestions(path):
    """Takes the # off every suggested change, and leaves it on the sentences."""
    text = Path(path).read_text("utf-8")
    heading, format_line, rest = text.partition("format: 1")
    write(path, heading + format_line + re.sub(r"(?m)^# (?=[a-z]+:$| )", "", rest))


def next_command(result):
    assert result.status == 0, result.err
    return shlex.split(result.err.splitlines()[-1])


def check_lints_clean(run, path):
    result = run(["rules-lint", "--strict", path])
    assert result.status == 0, result.out


def changes(run, command):
    return {(each["kind"], each["change"]) for each in json.loads(run([*command, "--format", "json"]).out)["changes"]}


@pytest.mark.parametrize("game", mostly_deep([*GAMES, "basketball"], "ptg", "basketball"))
def test_a_new_rules_suggestions_lint_clean(run, game):
    assert run(f"tipoff new rule {game}").status == 0
    assert run(f"tipoff new rule {game}").status == 2
    take_suggestions("my-rule.yaml")
    assert "\nreactions:" in Path("my-rule.yaml").read_text("utf-8")
    check_lints_clean(run, "my-rule.yaml")


@pytest.mark.parametrize("flags", [[], ["--example"]])
def test_a_rule_for_a_game_without_the_kit_suggests_that_games_own_names(run, flags):
    run(["tipoff", "new", "game", "mine", *flags])
    command = next_command(run("tipoff new rule mine"))
    check_lints_clean(run, "my-rule.yaml")
    assert changes(run, command) == set()
    take_suggestions("my-rule.yaml")
    check_lints_clean(run, "my-rule.yaml")
    assert changes(run, command) == {
        ("value", "changed"),
        ("chart", "changed"),
        ("modifier", "added"),
        ("reaction", "added"),
    }


def test_a_game_with_no_value_chart_or_event_still_gets_a_suggestion(run, here):
    toy(here, "plays: {game: nothing}")
    command = next_command(run("tipoff new rule toy"))
    take_suggestions("my-rule.yaml")
    assert changes(run, command) == {("reaction", "added")}


def test_a_rule_written_with_an_option_on_requires_it(run):
    run("tipoff new game mine --example")
    run("tipoff new rule mine+sweeping")
    check_lints_clean(run, "my-rule.yaml")
    assert "needs the option `sweeping`" in run("tipoff play mine+no-sweeping+my-rule.yaml RED YEL").err


@pytest.mark.parametrize(
    ("folder", "game_id"),
    [
        ("darts", "darts"),
        ("games/Pétanque: #1", "petanque-1"),
        ("1066", "game-1066"),
        ("相撲", "my-game"),
        ("true", "my-true"),
        (GAMES[0], f"my-{GAMES[0]}"),
    ],
)
def test_a_new_game_plays_lints_clean_and_passes_its_example(run, folder, game_id):
    command = next_command(run(["tipoff", "new", "game", folder]))
    assert "Totals" in run(command).out
    check_lints_clean(run, folder)
    assert "1 passed, 0 failed" in run(["tipoff", "test", command[2]]).out
    assert json.loads(run(["tipoff", "list", command[2], "--format", "json"]).out)["id"] == game_id


def test_the_example_is_copied_whole(run):
    assert run(next_command(run("tipoff new game curling --example"))).status == 0
    for path in EXAMPLE.rglob("*.yaml"):
        assert Path("curling", path.relative_to(EXAMPLE)).read_text("utf-8") == path.read_text("utf-8")


def test_a_new_edition_is_its_parent_until_it_is_changed(run, here):
    run("tipoff new game games/curling --example")
    command = next_command(run("tipoff new edition games/curling games/mine"))
    check_lints_clean(run, "games/mine")
    assert changes(run, command) == set()
    take_suggestions("games/mine/changes.yaml")
    assert ("field", "added") in changes(run, command)
    (here / "games").rename("moved")
    check_lints_clean(run, "moved/mine")
    assert len(json.loads(run("tipoff play moved/mine RED YEL --seed 1 --format json").out)["home"]["periods"]) >= 7


def test_an_edition_keeps_the_options_that_it_was_named_with(run):
    run("tipoff new game curling --example")
    run("tipoff new edition curling+sweeping swept")
    run("tipoff new edition swept+no-sweeping unswept")
    assert run("rules-diff curling+sweeping swept").status == 0
    assert run("rules-diff curling unswept").status == 0


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("tipoff new game mine", "holds"),
        ("tipoff new game .", "holds"),
        ("tipoff new game rule.yaml", "is a file"),
        ("tipoff new edition mine mine --replace", "holds the rules that the edition builds on"),
        ("tipoff new edition mine+rule.yaml other", "rule.yaml is neither"),
        ("tipoff new edition basketball other", "is a kit"),
        ("tipoff new edition nothing other", "no rule set"),
    ],
)
def test_a_refusal_writes_nothing(run, here, command, complaint):
    run("tipoff new game mine")
    write("rule.yaml", "format: 1\nfor: mine")
    before = {path: path.is_file() and path.read_bytes() for path in here.rglob("*")}
    result = run(command)
    assert result.status == 2
    assert complaint in result.err
    assert before == {path: path.is_file() and path.read_bytes() for path in here.rglob("*")}
