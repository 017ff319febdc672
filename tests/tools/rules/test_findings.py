"""Findings as data: the span covers what is at fault, and the replacement mends it."""

import pickle
import random
import re
import shutil
from pathlib import Path

import pytest

from spans import check_findings, lint, mended, split
from tipoff.errors import Place
from tipoff_tools.rules.lint.findings import describe
from toys import LAST_STONE, MANIFEST, write


@pytest.mark.parametrize("seed", range(40))
def test_a_misspelt_name_is_underlined_and_mended(here, seed):
    shutil.copytree(LAST_STONE, "game", ignore=shutil.ignore_patterns("examples", "grn.yaml", "yel.yaml"))
    rng = random.Random(seed)
    found = []
    while not found:  # A slip in a title or a line of play-by-play is no mistake.
        path = rng.choice(sorted(Path("game").rglob("*.yaml")))
        text = path.read_text("utf-8")
        word = rng.choice(list(re.finditer(r"[A-Za-z_]{4,}", text)))
        at = rng.randrange(word.start() + 1, word.end())
        path.write_text(text[:at] + "q" + text[at:], "utf-8")
        found = lint("game")
    check_findings(found, "game")
    for finding in (each for each in found if "Did you mean" in each.message):
        assert split(finding)[1] == finding.subject


CARD = """
labels: {kind: {are: {go: Go, stop: "Stop: now", tick: "It's"}}}
notations: {pair: "{kind: kind} / {rolls: range}"}
layouts: {team_card: {fields: {moves: list of kind, one: kind, pair: pair, rolls: range}}}
plays: {game: nothing}
"""


def toy_findings(rules, team=""):
    write("toy/ruleset.yaml", MANIFEST)
    write("toy/rules.yaml", f"format: 1\n{rules}")
    if team:
        write("toy/cards/set/a.yaml", f"format: 1\nfor: toy\nid: A\nname: A\n{team}\n")
    return [each for each in lint("toy") if each.severity == "error"]


def play(*lines):
    return "plays:\n  game:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("rules", "span", "replacement"),
    [
        (play("- home.points += home.pionts + 1"), "pionts", "points"),
        (play("- 'say': 'It''s ''{hoem}'''"), "hoem", "home"),
        (play(r'- say: "\"\u00e9\n\tn\" {hoem}!"'), "hoem", "home"),
        (play("- say: \"<{'a {hoem}' if true else 'b'}>\""), "hoem", "home"),
        (play("- >", "  home.points +=", "  1 + awya.points"), "awya", "away"),
        (play("- home.points += 1 +", "    awya.points"), "awya", "away"),
        (play('- "home.points += 1 + \\', '    awya.points"'), "awya", "away"),
        ("plays: {game: [{if true: home.points = awya.points}]}", "awya", "away"),
        (play("- whlie false: nothing"), "whlie", "while"),
        (play("- if yes: nothing"), "yes", "true"),
        (play("- if true&&false: nothing"), "&&", " and "),
        (play("- if true and !false: nothing"), "!", "not "),
        (play("- if 1 = 2: nothing"), "=", "=="),
        (play("- if 3 in (1, 8-6): nothing"), "8-6", "6-8"),
        (play("- home.points = d6"), "d6", "roll d6"),
        (play("- say: {home} win  # Hooray"), "{home} win", '"{home} win"'),
        (play("- say: {home}"), "{home}", '"{home}"'),
        (play('- say: "Yes," he says: go'), '"Yes," he says: go', r'"\"Yes,\" he says: go"'),
        (play("- say: Foul #23 counts"), "Foul #23 counts", '"Foul #23 counts"'),
        (play(r'- say: "a \q"'), "\\", "\\\\"),
        ("plays: {game: let a = max(1, min(2, 3))}", "let a = max(1, min(2, 3))", '"let a = max(1, min(2, 3))"'),
        (play("- nothing") + "state: {s: {per: game, type: list of nubmer}}", "nubmer", "number"),
        (play("- nothing") + 'state: {s: {per: "gaem"}}', "gaem", "game"),
        (play("- if home.points: nothing"), "home.points", "home.points > 0"),
        (play("- if (1 + 2) * 3: nothing"), "(1 + 2) * 3", "(1 + 2) * 3 > 0"),
        (play("- >", "  home.points = 1 <", "  2"), "1 <\n      2", "(1 if 1 < 2 else 0)"),
    ],
)
def test_the_span_is_just_what_is_wrong_in_a_rule(here, rules, span, replacement):
    (finding,) = toy_findings(rules)
    assert (split(finding)[1], finding.replacement) == (span, replacement)
    assert replacement is None or [each for each in mended(finding, "toy") if each.severity == "error"] == []


@pytest.mark.parametrize(
    ("line", "span", "replacement"),
    [
        ("moves: Go,  Goo", "Goo", "Go"),
        ("one: Stop now", "Stop now", '"Stop: now"'),
        ("one: 'Its'", "Its", "It''s"),
        ("pair: Go / 1,  9-7", "9-7", "7-9"),
        ("rolls: 1, 9 \N{EN DASH} 7", "9 \N{EN DASH} 7", "7-9"),
        ('rolls: "1-1O"', "1-1O", "1-10"),
    ],
)
def test_the_span_is_just_what_is_wrong_on_a_card(here, line, span, replacement):
    lines = {each.partition(":")[0]: each for each in ("moves: Go", "one: Go", "pair: Go / 1", "rolls: 1", line)}
    (finding,) = toy_findings(CARD, "\n".join(lines.values()))
    assert (split(finding)[1], finding.replacement) == (span, replacement)
    assert [each for each in mended(finding, "toy") if each.severity == "error"] == []


def test_a_key_that_needs_no_quotes_moves_no_column(here):
    rules = 'layouts: {team_card: {fields: {bang: {type: number, printed: "!"}}}}\nplays: {game: nothing}'
    (finding,) = toy_findings(rules, "!: 1O")
    assert split(finding)[1] == "1O"


@pytest.mark.parametrize(
    ("card", "span", "replacement"),
    [("2015-16/GSW/Steven Curry", "Steven Curry", "Stephen Curry"), ("2015-16/Warirors/Curry", "Warirors", "Warriors")],
)
def test_a_borrowed_card_is_mended_in_the_part_that_is_wrong(here, card, span, replacement):
    write("team.yaml", f"format: 1\nfor: ptg\nid: A\nname: A\nplayers:\n  - card: {card}\n")
    (finding,) = lint("team.yaml")
    assert (split(finding)[1], finding.replacement) == (span, replacement)


def test_a_span_of_several_lines_is_underlined_on_each(here):
    (finding,) = toy_findings(play("- home.points = 10 <", "    20"))
    assert describe(finding).split("\n")[1:] == [
        "  4 |     - home.points = 10 <",
        "    |                     ^^^^",
        "  5 |         20",
        "    |         ^^",
    ]


def test_places_that_start_together_are_one_key_and_keep_their_ends():
    short, long = Place("a", 1, 2, (1, 3)), Place("a", 1, 2, (4, 5))
    assert {short: 1}[long] == 1
    assert pickle.loads(pickle.dumps(long)).stop == (4, 5)
