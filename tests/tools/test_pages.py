"""Every kind of page in a real browser: on a desk and on a phone, light and dark, without scripts, and on paper."""

import io
import shlex
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from browsers import DESKTOP, PHONE, sheets
from leagues import card_set
from tipoff_tools.cli import diff, main
from toys import LAST_STONE, ROOT, write

FAULTS = (ROOT / "tests/support/page_faults.js").read_text("utf-8")
# These four have some of the longest names. The season begins late in October, and so runs into November.
COMMANDS = [
    "tipoff league new nba.league ptg --cards ptg-cards --games 6 --opening 2022-10-27 --seed 1",
    "tipoff league trade nba.league Giannis for Karl-Anthony Towns, Anthony Edwards --on 7",
    "tipoff league lineups nba.league MIN --starters C=Gobert --minutes Gobert=36",
    "tipoff league sim nba.league --all --jobs 1",
    "tipoff league playoffs nba.league --teams 4 --best-of 3",
    "tipoff league sim nba.league --all --jobs 1",
    "tipoff league report nba.league --out nba",
    "tipoff season ptg --cards ptg-cards --games 6 --seed 1 --jobs 1 --out season",
    "tipoff play ptg MIN MIL --cards ptg-cards --seed 1 --chances --format html > game.html",
    "tipoff season last-stone --games 6 --repeat 3 --seed 1 --jobs 1 --format html > stone-season.html",
    "tipoff play last-stone RED YEL --seed 1 --format html > stone-game.html",
    "rules-diff last-stone last-stone+sweeping --simulate 300 --seed 1 --jobs 1 --format html > diff.html",
]
PAGES = [
    *(line.partition(" > ")[2] for line in COMMANDS if " > " in line),
    "season/index.html",
    "nba/index.html",
    *(
        f"nba/pages/{name}.html"
        for name in ("schedule", "players", "moves", "playoffs", "history", "series-13", "game-13")
    ),
    *(f"nba/pages/{name}.html" for name in ("team-min", "player-giannis-antetokounmpo")),
]


@pytest.fixture(scope="module")
def pages(chromium, tmp_path_factory):
    """The folder that holds them all. Without a browser, they are not made."""
    folder = tmp_path_factory.mktemp("pages")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        card_set("ptg", "DEN", "MIL", "MIN", "POR")
        shutil.copytree(LAST_STONE, "last-stone")
        for line, _, name in (each.partition(" > ") for each in COMMANDS):
            patch.setattr(sys, "argv", shlex.split(line))
            with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit) as exit_:
                (diff if line.startswith("rules-diff") else main).main()
            assert exit_.value.code in (0, 1), line
            if name:
                Path(name).write_text(printed.getvalue(), "utf-8")
    return folder


def column(table, heading):
    """The texts under a heading, in the rows that are shown."""
    at = [each.strip() for each in table.locator("thead th").all_text_contents()].index(heading)
    return table.locator(f"tbody tr:visible > :nth-child({at + 1})").all_text_contents()


@pytest.mark.parametrize(
    ("width", "scheme"),
    [
        pytest.param(DESKTOP, "light", marks=pytest.mark.deep),
        (PHONE, "dark"),
        pytest.param(DESKTOP, "dark", marks=pytest.mark.deep),
        pytest.param(PHONE, "light", marks=pytest.mark.deep),
    ],
)
def test_what_matters_is_in_view_and_names_are_whole_and_legible(chromium, pages, width, scheme):
    faults = {}
    with chromium.open(pages / PAGES[0], width, scheme) as page:
        for name in PAGES:
            page.goto((pages / name).as_uri())
            faults[name] = page.evaluate(FAULTS)
        red = page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))")
    assert {name: found for name, found in faults.items() if found} == {}
    assert (red < 128) == (scheme == "dark")


@pytest.mark.deep
def test_the_check_of_a_layout_finds_each_kind_of_fault(chromium, pages):
    with chromium.open(pages / "game.html", PHONE) as page:
        page.add_style_tag(content=".figures td { position: static !important } a { color: #eee } h2 { width: 200vw }")
        page.add_style_tag(content="main a { text-decoration: none }")
        page.evaluate("document.getElementById('box-0').id = ''")
        kinds = {fault.partition(":")[0] for fault in page.evaluate(FAULTS)}
    assert kinds == {
        "the page scrolls sideways",
        "not whole",
        "does not stay put",
        "too faint",
        "does not look like a link",
        "leads nowhere",
    }


def test_a_phones_first_screen_has_both_scores_and_the_story(chromium, pages):
    with chromium.open(pages / "game.html", PHONE) as page:
        boxes = [each.bounding_box() for each in page.locator("h1 b, .story").all()]
    assert len(boxes) == 3 and all(box["x"] + box["width"] <= PHONE and box["y"] + box["height"] < 600 for box in boxes)


def test_a_heading_sorts_one_way_then_the_other_and_then_back(chromium, pages):
    with chromium.open(pages / "nba/pages/players.html") as page:
        table = page.locator("table")
        names = column(table, "Player")
        for is_descending in (True, False):
            table.get_by_role("button", name="3P%").click()
            shown = column(table, "3P%")
            figures = [float(each) for each in shown if each]
            assert figures == sorted(figures, reverse=is_descending) and len(set(figures)) > 9
            assert "" in shown and set(shown[len(figures) :]) == {""}
        table.get_by_role("button", name="3P%").press("Enter")
        assert column(table, "Player") == names
        table.get_by_role("button", name="Team").click()
        assert column(table, "Team") == sorted(column(table, "Team"))


def test_totals_stay_last_and_dates_sort_as_dates(chromium, pages):
    with chromium.open(pages / "nba/pages/game-13.html") as page:
        box = page.locator(".boxes table").first
        box.get_by_role("button", name="FG", exact=True).click()
        *made, whole = (int(each.partition("-")[0]) for each in column(box, "FG") if each)
        assert made == sorted(made, reverse=True) and whole == sum(made)
        page.get_by_role("link", name="Schedule").click()
        table = page.locator("table")
        days = column(table, "When")
        table.get_by_role("button", name="Away").click()
        assert column(table, "When") != days
        table.get_by_role("button", name="When").click()
        assert column(table, "When") == days


@pytest.mark.deep
def test_every_table_of_every_page_sorts(chromium, pages):
    with chromium.open(pages / PAGES[0]) as page:
        for name in PAGES:
            page.goto((pages / name).as_uri())
            tables = page.locator("table.figures:has(tbody tr:not(.total):nth-child(2))")
            assert tables.count() and not tables.filter(has_not=page.locator("th button")).count(), name


def test_the_schedule_narrows_by_month_and_team_and_a_score_leads_to_its_game(chromium, pages):
    with chromium.open(pages / "nba/pages/schedule.html", PHONE) as page:
        table, wolves = page.locator("table"), "Minnesota Timberwolves"
        games = list(zip(*(column(table, each) for each in ("When", "Away", "Home", "Score")), strict=True))
        page.get_by_label("Month").select_option("November 2022")
        page.get_by_label("Team").select_option(wolves)
        wanted = [score for when, *teams, score in games if when.startswith("Nov") and wolves in teams]
        assert 0 < len(wanted) < 6 and column(table, "Score") == wanted
        assert page.locator("output").text_content() == f"{len(wanted)} of {len(games)}"
        table.get_by_role("link", name=wanted[0]).click()
        assert page.locator("h1 b").all_text_contents() == wanted[0].split("-")
        page.go_back()
        page.get_by_text(f"{len(wanted)} of {len(games)}").wait_for()


def test_a_run_on_the_chart_leads_to_its_play_even_without_scripts(chromium, pages):
    with chromium.open(pages / "game.html", scripts=False) as page:
        page.locator(".lead .run text").first.click()
        play = page.locator(".play.scoring:target").bounding_box()
        assert 0 < play["y"] < page.viewport_size["height"]


def test_without_scripts_the_schedule_is_whole_and_offers_nothing_that_would_not_work(chromium, pages):
    with chromium.open(pages / "nba/pages/schedule.html", scripts=False) as page:
        assert page.locator("tbody tr:visible").count() > 12
        assert not page.locator("select:visible, button").count()


def test_a_players_name_on_a_season_page_unfolds_his_team_and_marks_his_row(chromium, pages):
    with chromium.open(pages / "season/index.html") as page:
        page.locator("main a", has_text="Damian Lillard").first.click()
        assert page.locator("tr:target td").first.text_content() == "Damian Lillard"
        assert page.locator("tr:target").is_visible()


def test_a_printed_page_loses_no_folded_table_and_no_column(printer, pages):
    printed = " ".join(sheets(printer.pdf(pages / "season/index.html", "A4")))
    assert "Free throw percentage Player" in printed
    # The teams, their opponents and four rosters each end in this column. A table that runs over repeats it.
    assert printed.count("3PA FTA") >= 6
    assert "Downloads" not in printed
    assert "Median" in " ".join(sheets(printer.pdf(pages / "stone-season.html")))


@pytest.mark.deep
def test_a_printed_game_opens_with_its_story_and_a_comparison_with_its_verdict(printer, pages):
    first, *_, last = sheets(printer.pdf(pages / "game.html"))
    assert " beat " in first and "Top scorers" in first and "Made with Tipoff" in last
    assert "What moved" in sheets(printer.pdf(pages / "diff.html"))[0]


def test_a_browser_prints_each_sheet_on_the_paper_asked_for(printer, here):
    pdf = printer.pdf(write("page.html", "<p>One</p><p style='break-before: page'>Two</p>"), "A4")
    assert sheets(pdf) == ["One", "Two"]
    assert float(pdf.pages[0].mediabox.height) == pytest.approx(29.7 / 2.54 * 72, abs=2)


@pytest.mark.parametrize("markup", ["<script>missing()</script>", "<link rel=stylesheet href=missing.css>"])
def test_a_page_whose_script_fails_or_whose_file_is_missing_fails_its_test(chromium, here, markup):
    with pytest.raises(AssertionError, match="missing"), chromium.open(write("page.html", markup)):
        pass
