"""One entry of a file changes, and all else stays as it was typed."""

import random

import pytest

from tipoff.errors import TipoffError
from tipoff_tools.files.edited_file import EditedFile
from tipoff_tools.files.saving import Changed
from tipoff_tools.files.yaml_editing import as_yaml, parse, plain, put, remove, rename

TEXT = """\
# From Zoë's league.
title:   Mine   # for now
set:
    limit: 5  # was 6
    blank:

# The glass.
rows: {spot: {5: C, 6: PF}}
players:
- name: Ann
  2PT: "2-6, 12"
- name: Bo
  about: >
    Two
    lines.
"""


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("title",), "A: b", "Mine ", '"A: b" '),
        (("set", "limit"), "4", "5  #", "4  #"),
        (("set", "limit"), {"is": "4"}, " 5  # was 6", "  # was 6\n      is: 4"),
        (("set", "blank"), "1", "blank:", "blank: 1"),
        (("set", "more"), ("a", "b, c"), "blank:", 'blank:\n    more: [a, "b, c"]'),
        (("rows", "spot", "1-2, 4"), "PG", "6: PF", '6: PF, "1-2, 4": PG'),
        (("rows", "spot", "5"), {"do": ["f(a, b)"]}, "5: C", '5: {do: ["f(a, b)"]}'),
        (("players", 0, "2PT"), "2-7", '"2-6, 12"', "2-7"),
        (("players", 1, "about"), "One.", ">\n    Two\n    lines.", "One."),
        (("players", 2), {"name": "Cy", "FT": "2-8"}, "lines.\n", "lines.\n- name: Cy\n  FT: 2-8\n"),
        (("values", "x"), "1", "lines.\n", "lines.\n\nvalues:\n  x: 1\n"),
    ],
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_an_entry_is_put_in_place(keys, value, old, new, line_break):
    assert put(TEXT.replace("\n", line_break), keys, value) == TEXT.replace(old, new).replace("\n", line_break)


@pytest.mark.parametrize(
    ("keys", "old", "new"),
    [
        (("set", "limit"), "    limit: 5  # was 6\n", ""),
        (("rows", "spot", "5"), "5: C, ", ""),
        (("rows", "spot", "6"), ", 6: PF", ""),
        (("rows", "spot"), "rows: {spot: {5: C, 6: PF}}\n", ""),
        (("players", 0), '- name: Ann\n  2PT: "2-6, 12"\n', ""),
        (("players", 0, "name"), "name: Ann\n  ", ""),
        (("nothing", "here"), "", ""),
    ],
)
def test_an_entry_is_removed(keys, old, new):
    assert remove(TEXT, keys) == TEXT.replace(old, new)


def test_a_key_is_renamed_and_an_empty_file_is_begun():
    assert rename(TEXT, ("rows", "spot", "5"), "3, 5") == TEXT.replace("5: C", '"3, 5": C')
    assert put("# Soon", ("set", "x"), "1") == "# Soon\nset:\n  x: 1\n"
    assert remove(put(TEXT, ("values", "x"), "1"), ("values", "x")) == TEXT


def test_any_text_reads_back_as_it_was_given():
    dice = random.Random(1)
    for _ in range(60):
        text = "".join(dice.choices([*"ab :#,-[]{}'\"*!>\u201c\u201dé", "- ", ": "], k=dice.randint(1, 5))).strip()
        keys = dice.choice([("title",), ("rows", "spot", "5"), ("players", 0, "new")])
        found = plain(parse(put(TEXT, keys, text)))
        for key in keys:
            found = found[key]
        assert found == text
    assert parse(put(TEXT, ("title",), "a: \u201cb\u201d, c")).text("title") == "a: \u201cb\u201d, c"
    assert as_yaml({"do": ["a()", {"say": "{b} scores"}]}) == 'do:\n  - a()\n  - say: "{b} scores"\n'


def test_what_cannot_be_changed_safely_is_refused():
    with pytest.raises(TipoffError, match="Type the change"):
        put("a: [b: 1]\n", ("a", 0, "c"), "2")


def test_a_file_keeps_its_line_breaks_and_is_not_saved_over_another_change(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_bytes("title: Zoë\r\n".encode("cp1252"))
    first, second = EditedFile(path), EditedFile(path)
    assert first.text == "title: Zoë\n"
    first.save("title: Zoë\nfor: x\n")
    with pytest.raises(Changed, match="another tab"):
        second.save("title: Other\n")
    assert path.read_bytes() == "title: Zoë\r\nfor: x\r\n".encode()
    second.read()
    second.save("title: Other\n")
    assert first.is_changed_elsewhere
