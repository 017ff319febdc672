"""Every name that users may rely on is in public_names.txt. To add new ones, run this with TIPOFF_ADD_NAMES=1.

The names that a ruleset.yaml lists under `inside:` are left out, and may change freely.
"""

import json
import os
import re
import shutil
from functools import cache

import pytest
import typer
from markdown_it import MarkdownIt

from tipoff.errors import Findings
from tipoff.model.nodes import Mapping, Scalar, Sequence
from tipoff.ruleset.book import SECTIONS, SINGLES, long_form
from tipoff.ruleset.folders import open_folder
from tipoff.ruleset.layers import Selection, read_chapters, read_layers, read_overlay
from tipoff.ruleset.overlays import bind
from tipoff.source.bundled import bundled_folders
from tipoff.source.files import DISK
from tipoff_tools.cli import diff, lint, main
from toys import GAMES, ROOT, write

SNAPSHOT = ROOT / "tests/public_names.txt"
NAMED_PARTS = ("given", "fields", "checks", "piles", "dials")


def check_against_snapshot(sort, names):
    """Each name is a group and a word. Only the lines that start with `sort` are compared."""
    lines = SNAPSHOT.read_text("utf-8").splitlines()
    own = [line.partition(": ") for line in lines if line.startswith(f"{sort} ")]
    promised = {(group, word) for group, _, words in own for word in words.split()}
    now = {(f"{sort} {group}", word.replace(" ", "")) for group, word in names}
    assert not promised - now
    if not os.environ.get("TIPOFF_ADD_NAMES"):
        assert not now - promised
        return
    rows = {}
    for group, word in sorted(now):
        rows.setdefault((group, word[0] if sort == "rules" else ""), []).append(word)
    kept = [line for line in lines if not line.startswith(f"{sort} ")]
    added = [f"{group}: {' '.join(words)}" for (group, _), words in rows.items()]
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(kept + added)), "utf-8")


def cases_in(node):
    if isinstance(node, Mapping):
        for key, child in node:
            yield from child.names if key.text == "cases" and isinstance(child, Mapping) else ()
            yield from cases_in(child)
    elif isinstance(node, Sequence):
        for child in node.items:
            yield from cases_in(child)


def listed(node):
    items = [key for key, _ in node] if isinstance(node, Mapping) else getattr(node, "items", ())
    return [each.text for each in items if isinstance(each, Scalar)]


@cache
def book_of(name):
    return bind(read_layers(Selection(open_folder(bundled_folders()[name], DISK), ()), Findings()), Findings())


def inside_of(name):
    book = book_of(name)
    return [each.original for each in book.definitions if book.is_inside(each) and not each.owner]


def names_in(file, name):
    inside = {each.place for each in inside_of(name)}
    of_recipes = ("given",) if file.place.file in book_of(name).inside else ("given", "dials")
    for section, kind in SECTIONS.items():
        for key, node in file.mapping(section):
            if key.place in inside:
                continue
            body = long_form(kind, node)
            named = of_recipes if kind == "recipe" else (*NAMED_PARTS, "are")
            parts = [*cases_in(body), *(name for part in named for name in listed(body.get(part)))]
            yield from ((section, word) for word in (key.text, *(f"{key.text}.{part}" for part in parts)))
    for kind in SINGLES:
        for part, node in (*file.mapping(kind), *file.mapping("set").mapping(kind)):
            yield from ((kind, f"{part.text}.{name}") for name in listed(node))


def test_the_names_in_the_bundled_rules():
    names = []
    for name, path in bundled_folders().items():
        folder = open_folder(path, DISK)
        options = {option: file for option, file in folder.options.items() if file.is_relative_to(path)}
        names += [(f"{name} options", option) for option in options]
        names += [(f"{name} cards", each.name) for each in (ROOT / "cards" / name).glob("*/")]
        files = [
            folder.manifest,
            *read_chapters(folder.chapters, DISK, Findings()),
            *(read_overlay(path, DISK) for path in options.values()),
        ]
        names += [(f"{name} {section}", word) for file in files for section, word in names_in(file, name)]
    check_against_snapshot("rules", names)


def words_shown(path):
    """All that is set as code, and any word with an underscore. A hyphen joins words, as in an option's name."""
    code = text = path.read_text("utf-8")
    if path.suffix == ".md":
        blocks = MarkdownIt().enable("table").parse(text)
        tokens = [token for block in blocks for token in (block, *(block.children or ()))]
        code = " ".join(token.content for token in tokens if token.type in ("fence", "code_inline"))
    return {*re.findall(r"[\w-]+", code), *re.findall(r"\w*_\w*", text)}


@pytest.mark.parametrize("game", GAMES)
def test_no_name_that_the_manual_shows_is_an_inside_one(game):
    """To show one, promise it: add it to `except:` in its ruleset.yaml, and to public_names.txt."""
    pages = [
        ROOT / "README.md",
        *(page for page in ROOT.glob("docs/**/*.md") if page.name != "architecture.md"),
        *ROOT.glob("rules/cookbook/*.yaml"),
        *(page for page in ROOT.glob("tools/**/templates/**/*.jinja") if page.parent.name in ("templates", "edition")),
        *(page for each in open_folder(bundled_folders()[game], DISK).lineage for page in each.path.glob("*.md")),
    ]
    inside = {each.name for each in inside_of(game)}
    assert inside
    assert {(page.name, word) for page in pages for word in words_shown(page) & inside} == set()


def flags_of(command, name):
    for word, inner in getattr(command, "commands", {}).items():
        yield from flags_of(inner, f"{name} {word}")
    yield name, "--help"
    for param in command.params:
        for flag in (each for each in (*param.opts, *param.secondary_opts) if each.startswith("-")):
            yield name, flag
            yield from ((name, f"{flag}={choice}") for choice in getattr(param.type, "choices", ()))


def test_the_commands_and_their_flags():
    apps = {"tipoff": main.app, "rules-diff": diff.app, "rules-lint": lint.app}
    flags = [flag for name, app in apps.items() for flag in flags_of(typer.main.get_command(app), name)]
    check_against_snapshot("flags", flags)


JSON_COMMANDS = {
    "play": "tipoff play last-stone RED YEL --seed 1 --explain",
    "sim": "tipoff sim last-stone RED YEL --games 1",
    "season": "tipoff season last-stone --seed 1",
    "season --actual": "tipoff season ptg --cards made --games 2 --actual players.csv --seed 1",
    "league next": "tipoff league next stars.league",
    "league draft pool": "tipoff league draft pool stars.league",
    "league report": "tipoff league report club.league",
    "league report --game": "tipoff league report club.league --game 1",
    "test": "tipoff test last-stone+failing.yaml --coverage",
    "diff": "rules-diff last-stone last-stone+failing.yaml --simulate 30 --seed 1",
    "solve": "tipoff solve last-stone --vary ends_a_game=1..9 --target score=3 --games 240 --seed 1",
    "odds": "tipoff odds last-stone takeout",
    "show": "tipoff show last-stone+sweeping draw_missed",
    "show WORD": "tipoff show last-stone stone",
    "show INSIDE": "tipoff show ptg stint_bonus",
    "show RECIPE": "tipoff show ptg player",
    "lint": "rules-lint unused.yaml",
    "list": "tipoff list",
    "list RULES": "tipoff list last-stone",
}
KEYED_BY_THE_RULES = ("totals", "opponents", "leaders", "effects", "usage", "ratings", "conferences", "places")


def keys_of(document, path=""):
    if isinstance(document, list):
        for item in document:
            yield from keys_of(item, path)
    elif isinstance(document, dict):
        for key, inner in document.items():
            inner_path = f"{path}.{'*' if path.endswith(KEYED_BY_THE_RULES) else key}"
            yield inner_path[1:]
            yield from keys_of(inner, inner_path)


def test_the_keys_of_the_json_which_the_manual_lists_too(run):
    shutil.copy(ROOT / "tests/docs/seasons/players.csv", "players.csv")
    write("unused.yaml", "format: 1\nfor: last-stone\nvalues: {spare: 1}")
    failing = "examples: {wrong: {run: nothing, expect: [1 == 2]}}\nrows: {takeout: {1: {text: Oh.}}}"
    write("failing.yaml", f"format: 1\nfor: last-stone\n{failing}")
    for line in (
        "new game last-stone --example",
        "cards make ptg --players players.csv --quick --out made",
        "league new stars.league ptg --cards made --draft 2 --my-team T1",
        "league new club.league last-stone --games 2 --my-team RED --seed 1",
        "league sim club.league --all --mine-too",
        "league playoffs club.league --teams 2",
        "league sim club.league --mine-too --all",
    ):
        assert (result := run(f"tipoff {line}")).status == 0, result.err
    results = {name: run(f"{line} --format json") for name, line in JSON_COMMANDS.items()}
    assert [each.err for each in results.values() if each.status == 2] == []
    printed = {name: json.loads(each.out) for name, each in results.items()}
    keys = [(name, key) for name, document in printed.items() for key in keys_of(document)]
    check_against_snapshot("json", keys)
    manual = (ROOT / "docs/reference/json.md").read_text("utf-8")
    statistics = {*printed["play"]["home"]["totals"], *printed["season --actual"]["teams"][0]["totals"], "*"}
    assert {word for _, key in keys if f'"{(word := key.split(".")[-1])}"' not in manual} <= statistics
