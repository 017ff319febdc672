"""The shape of the source: an interpreter that knows no sport, and imports that run one way."""

import ast
import graphlib
import re

import pytest

from tipoff.checker.functions import USAGES
from tipoff.language.syntax import reserved_words
from toys import GAMES, ROOT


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
