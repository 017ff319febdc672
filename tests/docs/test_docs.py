"""Follows each page of the manual from top to bottom in an empty folder, so that none can go stale.

`sh` fences are run. A `text` fence straight after one holds whole lines of what it prints, and a line of only `...`
stands for any that are left out. With TIPOFF_REWRITE_DOCS=1, stale output is rewritten from the lines most like it.
Read the result, and the sentences round it.

"Save ... as `FILE`" saves the nearest `yaml` or `csv` fence, and "Add ... to `FILE`:" appends the next. Whole YAML
files must lint clean, and fragments fit a schema. The reader's own files come from tests/docs/PAGE/. A comment above
a fence can mark it:

    <!-- keys: 1; ; quit -->    lines typed at the keyboard
    <!-- exit: 2 -->            the status that its commands, or lint, should end with
    <!-- with: --flag x -->     flags that make it cheaper to run here, and change nothing that is shown
    <!-- not run: why -->       its commands and flags need only exist
    <!-- printed -->            it is output too, of the last commands above it
"""

import io
import os
import re
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from manual import GAP, IS_REWRITING, excerpt_like, fences_of, with_texts
from tipoff.errors import FileError
from tipoff.source.files import DISK
from tipoff.source.validation import validate_file
from toys import LAST_STONE, ROOT, write

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
GAME_PAGES = sorted(ROOT.glob("rules/*/README.md"))
OTHER_PROGRAMS = ("python", "pip", "source", "git")
MOST = {"--games": 30, "--simulate": 30, "--repeat": 1}


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def cut_short(words):
    cut = [
        str(min(int(word), MOST[flag])) if flag in MOST and word.isdecimal() else word
        for flag, word in zip(["", *words], words, strict=False)
    ]
    return cut + ["--quick"] * (words[1:3] == ["cards", "make"] and "--quick" not in words)


def type_in(run, fence, monkeypatch):
    """What the reader would see. Commands whose output the page does not show are cut short."""
    printed = ""
    for line in fence.text.replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        if not words or words[0].startswith(OTHER_PROGRAMS):
            continue
        if words[0] == "cd":
            os.chdir(words[1])
            continue
        words, target = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        if "not run" in fence.marks:
            usage = run([*words, "--help"])
            assert usage.status == 0, f"line {fence.line}: {line}\n{usage.err}"
            continue
        keys = fence.marks["keys"].split(";") if "keys" in fence.marks else []
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO("".join(f"{key.strip()}\n" for key in keys)))
            if not target:
                patch.setattr(sys, "stderr", sys.stdout)
            result = run([*(words if fence.outputs else cut_short(words)), *shlex.split(fence.marks.get("with", ""))])
        allowed = [int(fence.marks["exit"])] if "exit" in fence.marks else [0, int(words[0] == "rules-diff")]
        assert result.status in allowed, f"line {fence.line}: {line}\n{result.out[-2000:]}{result.err}"
        if target:
            Path(target).write_text(result.out, "utf-8")
        printed += result.err if target else result.out
    return printed


def check_shape(fence):
    """A fragment leaves out what a whole file must say, so keys missing at the top do not count."""
    text = fence.text if re.search(r"(?m)^format:", fence.text) else f"format: 1\n{fence.text}"
    file, complaints = DISK.yaml(write(f"fragments/{fence.line}.yaml", text)), []
    for schema in ["team"] if "players" in file else ["chapter", "overlay", "ruleset", "situation", "card-set"]:
        try:
            validate_file(file, schema)
            return
        except FileError as error:
            complaints.append([each.message for each in error.findings if not each.message.startswith("This needs")])
    assert [] in complaints, f"line {fence.line}: {min(complaints, key=len)}"


def follow(run, page, monkeypatch):
    """Gives the page with the output that its commands really print.

    A file is linted when the reader would next type a command, since a rule set is saved a file at a time.
    """
    unchecked, outputs = {}, {}

    def lint():
        for path, fence in unchecked.items():
            result = run(["rules-lint", "--strict", path])
            assert result.status == int(fence.marks.get("exit", 0)), f"line {fence.line}: {result.out}{result.err}"
        unchecked.clear()

    for fence in fences_of(page):
        is_whole = fence.language == "yaml" and all(re.search(rf"(?m)^{key}:", fence.text) for key in ("format", "for"))
        if fence.file or is_whole:
            path = Path(fence.file or f"line-{fence.line}.yaml").resolve()
            write(path, (path.read_text("utf-8") if fence.appends else "") + fence.text)
            if fence.language == "yaml" and "not run" not in fence.marks:
                rule_set = next((each for each in path.parents if (each / "ruleset.yaml").exists()), None)
                unchecked[rule_set or path] = fence
        elif fence.language == "yaml" and "not run" not in fence.marks:
            check_shape(fence)
        elif fence.language == "sh":
            lint()
            printed = type_in(run, fence, monkeypatch)
            outputs |= {shown.line: excerpt_like(shown.text, printed) for shown in fence.outputs}
        elif fence.language == "python" and "not run" not in fence.marks:
            exec(fence.text, {})
    lint()
    return with_texts(page, outputs)


@each_of(MANUAL)
def test_a_page_can_be_followed(run, here, monkeypatch, page):
    if (own_files := ROOT / "tests/docs" / page.stem).is_dir():
        shutil.copytree(own_files, here, dirs_exist_ok=True)
    current = follow(run, page.read_text("utf-8"), monkeypatch)
    if IS_REWRITING:
        page.write_text(current, "utf-8")
    assert page.read_text("utf-8") == current, "Output has changed. TIPOFF_REWRITE_DOCS=1 rewrites it."


@each_of(MANUAL + GAME_PAGES)
def test_a_gap_in_output_has_a_line_to_itself(page):
    texts = [fence.text for fence in fences_of(page.read_text("utf-8")) if fence.language == "text"]
    assert [line for text in texts for line in text.splitlines() if GAP in line and line != GAP] == []


@each_of(GAME_PAGES)
def test_the_commands_on_a_games_page_exist(run, monkeypatch, page):
    """They remake whole seasons, from statistics that are not in the project."""
    for fence in fences_of(page.read_text("utf-8")):
        if fence.language == "sh":
            type_in(run, replace(fence, marks={"not run": "slow"}), monkeypatch)


@each_of(MANUAL + GAME_PAGES)
def test_a_pages_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize(
    "page",
    [
        "```sh\ntipoff list no-such-game\n```",
        "```sh\ntipoff list\n```\n\n```text\nno such line\n```\n",
        "```sh\ntipoff list\n```\n\nLater:\n\n<!-- printed -->\n```text\nno such line\n```\n",
        "<!-- exit: 2 -->\n```sh\ntipoff list\n```",
        "<!-- not run: slow -->\n```sh\ntipoff sim ptg GSW CLE --no-such-flag\n```",
        "<!-- not run: slow -->\n```sh\ntipoff no-such-command\n```",
        "```yaml\nformat: 1\nfor: no-such-game\n```",
        "```yaml\ncharts:\n  jump: {rolls: d6}\n```",
        "Save this as `game/ruleset.yaml`:\n\n```yaml\nformat: 1\nid: game\n```",
    ],
)
def test_a_stale_page_is_caught(run, monkeypatch, page):
    with pytest.raises(AssertionError):
        assert follow(run, page, monkeypatch) == page


PRINTED = "Standings\nBOS  5  1\nMIA  2  4  \n\nLeaders\nTatum  30.1\nBOS won\nby 3.\nOver\n"


@pytest.mark.parametrize(
    ("shown", "current"),
    [
        ("BOS  5  1\nMIA  2  4\n", "BOS  5  1\nMIA  2  4\n"),
        ("...\nBOS  5  1\n...\nTatum  30.1\n", "...\nBOS  5  1\n...\nTatum  30.1\n"),
        ("BOS  3  3\n...\nLeaders\nTatum  28.0\n", "BOS  5  1\n...\nLeaders\nTatum  30.1\n"),
        ("Tatum\n", "Tatum  30.1\n"),
        ("BOS won by 3.\n", "BOS won\nby 3.\n"),
        ("BOS 5 1\n", "BOS  5  1\n"),
        ("Standings\nTatum\n", "Standings\nBOS  5  1\n"),
        ("Tatum  30.1\n...\nStandings\n", "Tatum  30.1\n...\nBOS won\n"),
    ],
)
def test_output_is_whole_lines_in_their_order_with_every_gap_marked(shown, current):
    assert excerpt_like(shown, PRINTED) == current


def test_the_game_that_the_manual_builds_is_the_one_that_ships():
    built = {}
    for fence in fences_of((ROOT / "docs/other-sports.md").read_text("utf-8")):
        if fence.file.startswith("last-stone/"):
            built[fence.file] = built.get(fence.file, "") * fence.appends + fence.text
    shipped = {path.relative_to(LAST_STONE.parent).as_posix(): path for path in LAST_STONE.rglob("*.yaml")}
    assert built == {name: shipped[name].read_text("utf-8") for name in built}
    assert {Path(name).parent.name for name in shipped.keys() - built.keys()} == {"club"}
