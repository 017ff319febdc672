"""What the project promises: its public names, and an interpreter that knows no sport."""

import ast
import graphlib
import os
import re

import pytest

from tipoff.checking.functions import USAGES
from tipoff.errors import Findings
from tipoff.language.syntax import reserved_words
from tipoff.reading.nodes import Mapping, Scalar, Sequence
from tipoff.ruleset.book import SECTIONS, long_form
from tipoff.ruleset.folders import bundled_folders, open_folder
from tipoff.ruleset.layers import read_chapters, read_overlay
from toys import GAMES, ROOT

SNAPSHOT = ROOT / "tests/public_names.txt"


def cases_in(node):
    if isinstance(node, Mapping):
        for key, child in node:
            yield from child.names if key.text == "cases" and isinstance(child, Mapping) else ()
            yield from cases_in(child)
    elif isinstance(node, Sequence):
        for child in node.items:
            yield from cases_in(child)


def public_names():
    """For each rule set and kind, the definitions with their parameters, cases, fields and labels."""
    for name, path in bundled_folders().items():
        folder = open_folder(path)
        options = {option: file for option, file in folder.options.items() if file.is_relative_to(path)}
        yield from ((f"{name} options", option) for option in options)
        for file in [
            folder.manifest,
            *read_chapters(folder.chapters, Findings()),
            *map(read_overlay, options.values()),
        ]:
            for section, kind in SECTIONS.items():
                for key, node in file.mapping(section):
                    body = long_form(kind, node)
                    labels = body.get("are") if kind == "labels" else None
                    parts = [*body.mapping("given").names, *cases_in(body)]
                    parts += body.mapping("fields").names if kind in ("layout", "notation") else []
                    parts += labels.names if isinstance(labels, Mapping) else []
                    parts += [each.text for each in getattr(labels, "items", ()) if isinstance(each, Scalar)]
                    for word in (key.text, *(f"{key.text}.{part.replace(' ', '')}" for part in parts)):
                        yield f"{name} {section}", word


def test_no_bundled_name_is_lost_or_added_unnoticed():
    """To add new names to the snapshot, run this with TIPOFF_ADD_NAMES=1."""
    now = set(public_names())
    lines = SNAPSHOT.read_text("utf-8").splitlines()
    promised = {(group, word) for group, _, words in (line.partition(": ") for line in lines) for word in words.split()}
    assert not promised - now
    if os.environ.get("TIPOFF_ADD_NAMES"):
        rows = {}
        for group, word in sorted(now):
            rows.setdefault((group, word[0]), []).append(word)
        SNAPSHOT.write_text("".join(f"{group}: {' '.join(words)}\n" for (group, _), words in rows.items()), "utf-8")
    else:
        assert not now - promised


def test_python_names_no_game_and_the_interpreter_no_basketball():
    def words_in(pattern):
        return {word for path in ROOT.glob(pattern) for word in re.findall(r"[a-z]+", path.read_text("utf-8").lower())}

    games = set(GAMES) - {"replay"}
    basketball = {"basketball", "basket", "foul", "fouls", "rebound", "assist", "turnover", "quarter"}
    assert not words_in("interpreter/**/*.py") & (games | basketball)
    assert not words_in("tools/**/*.py") & games
    assert not any("tipoff_tools" in path.read_text("utf-8") for path in ROOT.glob("interpreter/**/*.py"))


@pytest.mark.parametrize("depth", [2, None], ids=["packages", "modules"])
def test_no_import_goes_round_in_a_circle(depth):
    paths = (path for root in ("interpreter", "tools") for path in (ROOT / root).rglob("*.py"))
    modules = {path.relative_to(ROOT).with_suffix("").parts[1:]: path for path in paths}
    imports = {module[:depth]: set() for module in modules}
    for module, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            for name in node.names if isinstance(node, ast.ImportFrom) else ():
                source = tuple(node.module.split("."))
                imported = (*source, name.name) if (*source, name.name) in modules else source
                imports[module[:depth]] |= {imported[:depth]} - {module[:depth]}
    assert set(graphlib.TopologicalSorter(imports).static_order()) >= imports.keys()


def test_the_language_page_lists_every_function_and_reserved_word():
    page = (ROOT / "docs/language.md").read_text("utf-8")
    assert [usage for usage in USAGES if f"`{usage}`" not in page] == []
    assert f"`{' '.join(sorted(reserved_words()))}`" in page
