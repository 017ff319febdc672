"""Every hint that an operation can give is worded, with commands and flags that exist and can be pasted."""

import ast
import re
import shlex
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
import typer.main

from tipoff import Matchup, TipoffError
from tipoff.errors import Hint
from tipoff_tools.cli import diff, lint, main
from tipoff_tools.cli.hints import WORDING, worded
from tipoff_tools.render import words
from toys import ROOT


def hints_given():
    """Each as its action and the names of its details. `league.hint` adds the league."""
    for path in (path for root in ("interpreter", "tools") for path in (ROOT / root).rglob("*.py")):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            called = ast.unparse(call.func).rpartition(".")[2]
            if called in ("Hint", "hint") and isinstance(call.args[0], ast.Constant):
                details = {each.arg for each in call.keywords} | ({"league"} if called == "hint" else set())
                yield call.args[0].value, frozenset(details)


def commands(command, name):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def test_each_hint_has_a_wording_that_uses_its_details_and_no_wording_is_spare():
    fields = {action: (name for _, name, _, _ in Formatter().parse(text) if name) for action, text in WORDING.items()}
    assert set(hints_given()) == {(action, frozenset(names)) for action, names in fields.items()}


def test_hints_name_only_commands_and_flags_that_exist():
    apps = {"tipoff": main.app, "rules-diff": diff.app, "rules-lint": lint.app}
    known = dict(each for name, app in apps.items() for each in commands(typer.main.get_command(app), name))
    flags = {name: {flag for each in command.params for flag in each.opts} for name, command in known.items()}
    for text in WORDING.values():
        assert set(re.findall(r"--[a-z-]+", text)) <= {"--help"}.union(*flags.values()), text
        for name, rest in re.findall(r"(tipoff(?: [a-z][a-z-]*)+)([^`\n]*)", text):
            assert set(re.findall(r"--[a-z-]+", rest)) <= flags[name], text


def test_a_program_gets_the_hint_as_data_and_a_person_as_a_command(run):
    with pytest.raises(TipoffError) as refused:
        Matchup("zzzz", "RED", "BLU")
    assert str(refused.value) == "There is no rule set or folder called `zzzz`."
    assert [hint.action for hint in refused.value.hints] == ["see_rule_sets"]
    assert run("tipoff list zzzz").err == f"error: {refused.value} `tipoff list` shows those that come with Tipoff.\n"


def test_a_finding_keeps_its_hint_wherever_it_is_shown(run):
    Path("rule.yaml").write_text("format: 1\nfor: ptg\nrequires: [zzzz]\n")
    for line in ("rules-lint rule.yaml", "rules-lint rule.yaml --format json", "tipoff play ptg+rule.yaml GSW CLE"):
        result = run(line)
        assert "has no option `zzzz`. `tipoff list ptg` shows them all." in result.out + result.err


def test_details_are_quoted_and_counted():
    said = worded(Hint("simulate_others", league=Path("my own.league"), count=1200))
    assert said == '\nTo simulate 1,200 other games due by then: tipoff league sim "my own.league"'


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("ptg+my-rule.yaml", "ptg+my-rule.yaml"),
        ("Bob's league", '"Bob\'s league"'),
        ("R&B(1),2", '"R&B(1),2"'),
        (r"C:\My Games\a.league", r'"C:\My Games\a.league"'),
    ],
)
def test_windows_gets_double_quotes(monkeypatch, name, typed):
    monkeypatch.setattr(words, "os", SimpleNamespace(name="nt"))
    assert words.typed(name) == typed


@pytest.mark.parametrize("name", ["a b", "Bob's", "$HOME", "`a`", 'a "b"', "a\\", "wow!", "*", ""])
def test_elsewhere_the_shell_reads_a_name_back_and_expands_nothing(monkeypatch, name):
    monkeypatch.setattr(words, "os", SimpleNamespace(name="posix"))
    assert shlex.split(words.typed(name)) == [name]
    assert not re.match(r'".*[$`!]', words.typed(name))
