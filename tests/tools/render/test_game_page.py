from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from duel import house_rule
from leagues import duel
from tipoff.model.reasons import Reason
from tipoff.model.results import Event, Game, SideResult
from tipoff.model.why import Cell, Roll, Rule, Why
from tipoff_tools.render.game_page import game_page
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.lead import Run, lead_chart, notable_runs, swings
from tipoff_tools.render.table import Table

HOSTILE = "<script>alert('&')</script>"


def game(events, away=(2, 3), home=(0, 4), name="Reds", earlier=0):
    sides = (
        SideResult(id_, title, sum(periods) + earlier, {}, (), periods)
        for id_, title, periods in (("RED", name, away), ("BLU", "Blues", home))
    )
    return Game(7, *sides, tuple(events), ("First", "Second"))


EVENTS = [
    Event(1, "First", "9:00", "Reds score.", (2, 0), (Reason("dice", "d6 4", "toy/rules.yaml", 12),)),
    Event(1, "First", "0:00", "Time.", (2, 0)),
    Event(2, "Second", "5:00", "Blues score.", (2, 4)),
    Event(2, "Second", "1:00", "Reds score again.", (5, 4)),
]


def read(*given, **named):
    return BeautifulSoup(game_page(GameReport(*given, **named)), "html.parser")


def cells_of(row):
    return [cell.get_text() for cell in row.select("td")]


def cells(table):
    return [cells_of(row) for row in table.select("tbody tr")]


def test_the_page_holds_the_line_score_the_box_scores_and_each_periods_plays():
    reds = Table("Reds", ["Reds", "G"], [["Guard One", "5"], ["Totals", "5"]], totals=1)
    page = read(game(EVENTS), [reds, Table("Blues", ["Blues", "G"], [["Totals", "4"]], totals=1)])
    assert page.title.string == "Reds 5 at Blues 4"
    assert cells(page.select_one(".line-score")) == [["RED", "2", "3", "5"], ["BLU", "0", "4", "4"]]
    assert [cells(box) for box in page.select(".boxes table")] == [
        [["Guard One", "5"], ["Totals", "5"]],
        [["Totals", "4"]],
    ]
    assert [len(period.select(".play")) for period in page.select(".plays")] == [2, 2]
    assert [score.get_text() for score in page.select(".now")] == ["2-0", "2-4", "5-4"]


def test_the_names_in_the_story_are_links():
    boxes = [Table(name, [name, "G"], [["Totals", "5"]], totals=1) for name in ("Reds", "Blues")]
    links = read(game(EVENTS, name="Blues II"), boxes).select(".story a")
    assert [(link.string, link["href"]) for link in links] == [("Blues II", "#box-0"), ("Blues", "#box-1")]


def test_an_explanation_is_folded_under_its_own_line():
    (folded,) = read(game(EVENTS), []).select(".plays details")
    assert not folded.has_attr("open")
    assert "Reds score." in folded.summary.get_text()
    assert folded.dd.get_text() == "d6 4 toy/rules.yaml:12"


def test_the_page_fetches_nothing_and_keeps_text_as_text():
    cell = Cell(HOSTILE, HOSTILE, HOSTILE, HOSTILE, 1, row=HOSTILE, nearby=((HOSTILE, HOSTILE), ("1", HOSTILE)))
    why = Why(HOSTILE, (Roll(HOSTILE, ((HOSTILE, HOSTILE),)),), (), cell, Rule(HOSTILE, HOSTILE, 1), ())
    events = [Event(1, "First", HOSTILE, HOSTILE, (5, 4), (Reason(HOSTILE, HOSTILE, HOSTILE, 1),), why)]
    page = read(game(events, name=HOSTILE), [Table(HOSTILE, [HOSTILE, HOSTILE], [[HOSTILE, HOSTILE]])], [HOSTILE])
    assert not page.select("link, img, [src]")
    assert [each.string for each in page.select("script")] == [read(game([]), []).script.string]
    assert all(link["href"].startswith("#") for link in page.select("[href]"))
    assert "url(" not in page.style.string
    assert page.select_one(".said").string == page.select_one(".note").string == HOSTILE


def test_points_from_before_a_situation_are_shown_as_earlier():
    page = read(
        game([Event(2, "Second", "0:01", "Time.", (90, 90))], away=(0, 0), home=(0, 0), earlier=90), [], is_over=False
    )
    assert cells(page.select_one(".line-score"))[0] == ["RED", "90", "0", "0", "90"]
    assert page.select_one(".status").string == "In progress \N{MIDDLE DOT} RED at BLU"
    assert not page.select(".now, .lead")


def test_a_game_with_nothing_said_still_has_a_page():
    assert cells(read(game([]), []).select_one(".line-score"))[1] == ["BLU", "0", "4", "4"]


def test_a_tie_between_two_leads_of_one_side_is_no_lead_change():
    found = swings([(0, 0), (2, 0), (2, 2), (5, 2), (5, 2), (5, 4), (5, 7), (5, 9), (6, 9)])
    assert (found.lead_changes, found.ties, found.largest, found.best_run) == ([6], 1, (3, 4), (3, 7))


def test_the_chart_puts_the_home_lead_above_the_line_and_to_scale():
    chart = lead_chart([(0, 0), (1, 0), (1, 0), (1, 4), (1, 4)], ["A", "A", "A", "B"])
    assert chart.grid == [(100, 1), (75, 0), (50, 1), (25, 2), (0, 3)]
    assert chart.paths == ("M0 75.0H25.0V100.0H75.0V75.0H100V75.0", "M0 75.0H75.0V0.0H100V75.0")
    assert chart.periods == [("A", 0, 75), ("B", 75, 100)]


def test_a_period_in_which_nothing_is_said_does_not_lend_its_name_to_the_next(sit):
    rules = house_rule("replace:\n  plays:\n    game:\n      - round = 1\n      - round = 2\n      - turn(home)")
    text, page = (sit(f"play {rules} RED.yaml BLU.yaml --format {each}").out for each in ("text", "html"))
    assert [line.split()[0] for line in text.splitlines() if "BLU stand" in line] == ["2"]
    assert BeautifulSoup(page, "html.parser").select_one(".plays h3 span").string == "2"


def told(*scores, **more):
    """The story of a game with a line for each score, a minute apart."""
    events = [Event(2, "Second", f"{9 - at}:00", "A score.", score) for at, score in enumerate(scores)]
    return GameReport(game(events, (0, scores[-1][0]), (0, scores[-1][1])), [], **more).story


@pytest.mark.parametrize(
    ("scores", "story"),
    [
        (
            [(0, 9), (9, 9), (10, 9), (12, 11)],
            "Reds came from 9 behind to beat Blues 12-11, going ahead for good at 7:00",
        ),
        ([(1, 0), (1, 30), (20, 30)], "Blues beat Reds 30-20, going ahead for good at 8:00 in Second."),
        ([(0, 9), (5, 9)], "Blues never trailed, and beat Reds 9-5, leading by as many as 9."),
        ([(3, 0), (3, 3)], "Reds and Blues tied 3-3."),
    ],
)
def test_the_story_says_who_won_and_how(scores, story):
    assert told(*scores).startswith(story)


def test_the_story_of_a_game_that_is_unfinished_or_untold_or_won_against_the_score():
    assert told((2, 0), (2, 4), is_over=False) == "Blues lead Reds 4-2."
    assert GameReport(game([], home=(0, 6)), []).story == "Blues beat Reds 6-5, having trailed by 2 after First."
    played = game(EVENTS)
    awarded = replace(played, home=replace(played.home, is_awarded=True))
    assert GameReport(awarded, []).story == "Blues beat Reds by the rules of the game, though the score was 4-5."


def test_a_run_lasts_until_the_other_side_scores_and_one_score_is_none():
    runs = swings([(0, 0), (2, 0), (2, 0), (5, 0), (5, 9), (6, 9), (7, 10), (7, 11)]).runs
    assert runs == [Run(0, 5, 1, 3), Run(1, 9, 4, 4), Run(0, 1, 5, 5), Run(1, 1, 7, 7)]
    assert notable_runs(runs, 7) == [Run(0, 5, 1, 3)]


def test_the_charts_marks_lead_to_their_plays_and_each_score_shows_its_worth():
    scores = [(2, 0), (5, 0), (5, 6), (7, 6)]
    page = read(game([Event(1, "First", "", f"Line {at}.", each) for at, each in enumerate(scores, 1)]), [])

    def reached(marks):
        return [page.select_one(f"{mark['href']} .said").string for mark in page.select(marks)]

    assert (reached(".lead .run"), reached(".lead .change")) == (["Line 1."], ["Line 3.", "Line 4."])
    assert [gain.string for gain in page.select(".gain")] == ["+2", "+3", "+6", "+2"]


def test_a_top_scorer_leads_to_his_own_row_when_a_club_meets_itself(run):
    page = BeautifulSoup(run(f"tipoff play {duel(2)} A A --seed 1 --format html").out, "html.parser")
    for side, table in enumerate(page.select(".standouts table")):
        rows = [page.select_one(f"#box-{side} {link['href']}") for link in table.select("tbody a")]
        assert [cells_of(row) for row in rows] == cells(table) != []
    assert side == 1
