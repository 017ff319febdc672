"""The shape of the source: an interpreter that knows no sport, and imports that run one way."""

import ast
import graphlib
import re
from functools import cache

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


@cache
def parsed_source():
    paths = (path for root in ("interpreter", "tools") for path in (ROOT / root).rglob("*.py"))
    return {path: ast.parse(path.read_text("utf-8")) for path in paths}


@pytest.mark.parametrize("depth", [2, None], ids=["packages", "modules"])
def test_no_import_goes_round_in_a_circle(depth):
    modules = {path.relative_to(ROOT).with_suffix("").parts[1:]: tree for path, tree in parsed_source().items()}
    imports = {module[:depth]: set() for module in modules}
    for module, tree in modules.items():
        for node in ast.walk(tree):
            for name in node.names if isinstance(node, ast.ImportFrom) else ():
                source = tuple(node.module.split("."))
                imported = (*source, name.name) if (*source, name.name) in modules else source
                imports[module[:depth]] |= {imported[:depth]} - {module[:depth]}
    assert set(graphlib.TopologicalSorter(imports).static_order()) >= imports.keys()


def below_the_command_line():
    files = ((path, tree) for path, tree in parsed_source().items() if path.parent != ROOT / "tools")
    return {path: tree for path, tree in files if "cli" not in path.relative_to(ROOT).parts}


def test_no_message_below_the_command_line_names_a_flag_or_a_command():
    """It gives a `Hint` instead. Docstrings, a starter file's comments and the page of lint codes are documents.

    `--name: ` alone sets a style.
    """
    command = re.compile(r"(?<![\w-])--[a-z]| --$|\btipoff [a-z{]|\btipoff $|\brules-(lint|diff)\b")
    named = []
    for path, tree in below_the_command_line().items():
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        runs_git = "import subprocess" in path.read_text("utf-8")
        for node in ast.walk(tree) if path.name != "codes.py" else ():
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                lines = (line for line in node.value.split("\n") if not re.match(r"#|--[a-z]+: $", line))
                if any(map(command.search, lines)) and not (runs_git and " " not in node.value):
                    named.append(f"{path.name}:{node.lineno}")
    assert named == []


def is_run_as_a_script(node):
    return isinstance(node, ast.If) and ast.unparse(node.test).startswith("__name__ ==")


def test_nothing_below_the_command_line_touches_the_terminal():
    terminal = re.compile(r"print|input|sys\.std(in|out|err)|\w+\.get_terminal_size|(typer|click|rich(?!\.cells))\b.*")
    used = []
    for path, tree in below_the_command_line().items():
        body = [node for node in tree.body if not is_run_as_a_script(node)]
        for node in ast.walk(ast.Module(body, [])):
            names = [ast.unparse(node)] if isinstance(node, ast.Name | ast.Attribute) else []
            if isinstance(node, ast.Import | ast.ImportFrom):
                within = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = [within + each.name for each in node.names]
            used += [f"{path.name}:{node.lineno} {name}" for name in names if terminal.fullmatch(name)]
    assert used == []


def test_the_language_page_lists_every_function_and_reserved_word():
    page = (ROOT / "docs/reference/language.md").read_text("utf-8")
    assert [usage for usage in USAGES if f"`{usage}`" not in page] == []
    assert f"`{' '.join(sorted(reserved_words()))}`" in page
