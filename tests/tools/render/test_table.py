"""One Table, as text, a spreadsheet, Markdown and HTML."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tipoff_tools.render.markdown import as_markdown, fenced
from tipoff_tools.render.pages import _ENVIRONMENT
from tipoff_tools.render.spreadsheet import as_rows
from tipoff_tools.render.table import Name, Paired, Section, Table, fixed
from tipoff_tools.render.text import aligned, as_text

TEAMS = Table(
    "Teams",
    ["Team", "For", "Games"],
    [[Name("Reds", "RED"), Paired(fixed(10.26), fixed(9)), 4], ["League", fixed(8), None]],
    totals=1,
    note="A note.",
)
HOSTILE = ["<script>x</script>", "a | b", "*a* _b_ `c`", "[a](http://b) ![c](d)", "&amp; \\", "~~a~~ #1 $2$"]


def as_page(table, link=None):
    return BeautifulSoup(_ENVIRONMENT.get_template("render/parts.html").module.table(table, link), "html.parser")


def test_text_has_real_figures_under_the_replayed_ones():
    assert as_text(TEAMS, 80).split("\n") == [
        "Teams",
        "Team     For  Games",
        "Reds    10.3      4",
        "  real   9.0",
        "League   8.0",
        "A note.",
    ]


@pytest.mark.parametrize(
    ("width", "headings"), [(19, "Team     For  Games"), (18, "Team    For Games"), (16, "Team     For"), (3, "Team")]
)
def test_text_closes_up_and_then_loses_columns_from_the_right(width, headings):
    assert as_text(TEAMS, width).split("\n")[1] == headings


def test_a_list_has_no_headings_and_loses_nothing():
    rows = [["5%", "a" * 40], ["95%", "b"]]
    table = Table("Odds", ["Chance", "Result"], rows, words=0, ends_in_words=True, is_list=True)
    assert as_text(table, 20) == f"Odds:\n   5%  {'a' * 40}\n  95%  b"


def test_a_wide_letter_takes_two_columns_and_an_accent_none():
    assert aligned([["姚明", "1"], ["Jokic\N{COMBINING ACUTE ACCENT}", "22"]]) == [
        "姚明    1",
        "Jokic\N{COMBINING ACUTE ACCENT}  22",
    ]


def test_a_spreadsheet_has_values_and_a_column_for_real_figures_and_no_totals():
    assert as_rows(Section([TEAMS])) == [["Team", "For", "For real", "Games"], ["Reds", 10.3, 9, 4]]
    assert [row[0] for row in as_rows(Section([TEAMS, TEAMS.titled("Others")], "Part"))] == ["Part", "Teams", "Others"]


def test_a_page_links_names_and_marks_words_and_totals():
    page = as_page(TEAMS, lambda cell: f"{cell.team}.html" if isinstance(cell, Name) else "")
    assert [(link.string, link["href"]) for link in page.select("a")] == [("Reds", "RED.html")]
    assert [cell.get_text() for cell in page.select(".words")] == ["Team", "Reds", "League"]
    assert [cell.get_text() for cell in page.select(".total td")] == ["League", "8.0", ""]
    assert (page.small.string, page.select_one(".remark").string) == ("9.0", "A note.")


@pytest.mark.parametrize("text", HOSTILE)
def test_a_users_text_stays_text_in_markdown_and_on_a_page(text):
    table, reader = (
        Table(text, [text, Name(text, "")], [[Name(text, ""), text]]),
        MarkdownIt().enable(["table", "strikethrough"]),
    )
    for page in (BeautifulSoup(reader.render(as_markdown(table)), "html.parser"), as_page(replace(table, note=text))):
        assert [cell.contents for cell in page.select("th, td")] == [[text]] * 4
        assert not page.select("script")


def test_a_fence_is_longer_than_any_that_it_holds():
    (block,) = MarkdownIt().parse(fenced("```\n<b>", "diff"))
    assert (block.info, block.content) == ("diff", "```\n<b>\n")
