"""Reports as posts for a forum."""

import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tipoff.errors import Hint
from tipoff_tools.render.posts import bbcode_post, markdown_post
from tipoff_tools.render.table import Paired, Passage, Table, fixed

REPORT = [
    Passage("Title", ["One.", "Two."]),
    Table("Teams", ["Team", "For"], [["Reds", Paired(fixed(10), fixed(9))], ["Blues", fixed(8)]], note="A note."),
    Hint("see_players"),
]


def test_markdown_has_headings_tables_and_notes_but_no_hints():
    assert markdown_post(REPORT).split("\n\n") == [
        "## Title",
        "One.",
        "Two.",
        "### Teams",
        "| Team | For |\n|---|--:|\n| Reds | 10.0 (9.0) |\n| Blues | 8.0 |",
        "A note.",
        "Real figures are in brackets.",
    ]


def test_bbcode_lines_a_table_up_as_code():
    assert bbcode_post(REPORT).split("\n\n")[3:5] == [
        "[b]Teams[/b]",
        "[code]\nTeam          For\nReds   10.0 (9.0)\nBlues         8.0\n[/code]",
    ]


@pytest.mark.parametrize(
    "text", ["[/code][url=x]y[/url]", "1. FC Köln", "- x", "+ x", "* started", "> x", "# <b>x", "---"]
)
def test_a_users_text_is_no_markup_in_either(text):
    report = [Passage(text, [text]), Table("", [text], [[text]])]
    read = BeautifulSoup(MarkdownIt().enable("table").render(markdown_post(report)), "html.parser")
    assert [each.contents for each in read.select("h2, p, th, td")] == [[text]] * 4
    posted = bbcode_post(report)
    assert re.findall(r"\[/?\w+", posted) == ["[b", "[/b", "[code", "[/code"]
    assert posted.replace("\N{ZERO WIDTH SPACE}", "").count(text) == 4


@pytest.mark.parametrize("output", ["markdown", "bbcode"])
def test_a_game_is_posted_the_same_whether_it_is_played_or_shown_from_its_file(sit, output):
    played = sit(f"play duel RED.yaml BLU.yaml --seed 1 --format {output}").out
    assert re.search(r"Final . RED at BLU", played) and re.search(" beat | tied ", played)
    assert sit(f"resume game.json --show --format {output}").out == played
