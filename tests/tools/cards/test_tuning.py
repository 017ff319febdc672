"""Tunes the cards of a toy game, in which each side has fifty shots and scores on d100 up to its Aim."""

import pytest

from tipoff.errors import TipoffError
from tipoff_tools.cards.making import card_maker, rounds
from tipoff_tools.cards.making.recipes import among_themselves
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import COLUMNS, Line, Season, TeamLines
from toys import write

RULES = """
format: 1
id: toy
dice: {d100: 100}
state:
  pts: {per: player}
layouts:
  totals:
    fields: {name: text, id: text, games: number, pts: number}
  team_card:
    fields:
      aim: {type: number, printed: Aim}
      turns: {type: number, printed: Turns, default: 0}
plays:
  game:
    - for team in (away, home):
        - repeat 50 times:
            - if roll d100 <= team.aim: team.stand_in.pts += 1
report: {score: side.stand_in.pts, statistics: [pts]}
recipes:
  team:
    makes: team_card
    given: {team: totals}
    replayed: {team_replay: totals, polish: number}
    options:
      low-scoring: team.pts / team.games < 15
    dials:
      skill:
        start: 5
        next: it + 2 * polish * (team.pts / team.games - team_replay.pts / team_replay.games)
    fields: {id: team.id, name: team.name, aim: round(skill)}
"""
POINTS = {"AAA": 20, "BBB": 30, "CCC": 35, "DDD": 10}


def line(key, points):
    return Line(key, key, dict.fromkeys(COLUMNS, 0) | {"games": 10, "minutes": 2400, "pts": 10 * points})


def season(points):
    return Season("toy", [TeamLines(line(key, own), line(key, 20), []) for key, own in points.items()])


@pytest.fixture
def toy(here):
    write("toy/options/low-scoring.yaml", "format: 1\nfor: toy\ntitle: Nothing changes\n")
    return write("toy/ruleset.yaml", RULES).parent.name


def printed(maker, field):
    at = [each.name for each in maker.rules.program("fast").team_card.fields].index(field)
    return [team.card.values[at] for team in maker.teams()]


def tuned(rules, points=POINTS, jobs=1, progress=lambda _: None):
    maker = card_maker.CardMaker(rules, season(points))
    maker.tune(jobs, progress)
    return maker


def test_dials_stay_at_their_start_until_they_are_tuned(toy):
    assert printed(card_maker.CardMaker(toy, season(POINTS)), "aim") == [5, 5, 5, 5]


def test_tuning_finds_the_rating_that_arithmetic_gives(toy):
    assert printed(tuned(toy), "aim") == pytest.approx([2 * points for points in POINTS.values()], abs=1)


def test_the_number_of_jobs_changes_nothing(toy):
    write("exact.yaml", "format: 1\nfor: toy\nset:\n  recipes.team:\n    fields: {turns: skill}")
    alone, shared = (tuned("toy+exact.yaml", jobs=jobs) for jobs in (1, 2))
    assert printed(alone, "turns") == printed(shared, "turns")
    assert any(setting % 1 for setting in printed(alone, "turns"))


@pytest.mark.parametrize("teams", [2, 3])
def test_the_progress_bar_ends_full(toy, teams):
    steps = []
    maker = tuned(toy, dict(list(POINTS.items())[:teams]), progress=steps.append)
    assert sum(steps) == maker.games_to_replay


def test_a_house_rule_adds_a_dial_and_keeps_the_others(toy):
    write(
        "counting.yaml",
        """
        format: 1
        for: toy
        set:
          recipes.team:
            replayed: {strength: number}
            dials:
              coarse_rounds: {start: 0, next: it + ceiling(strength)}
            fields: {turns: coarse_rounds}
        """,
    )
    maker = tuned("toy+counting.yaml", {"AAA": 20, "BBB": 30})
    assert printed(maker, "turns") == [8, 8]
    assert printed(maker, "aim") == pytest.approx([40, 60], abs=1)


def test_a_huge_league_is_tuned_in_fewer_rounds(toy):
    maker = card_maker.CardMaker(toy, season({f"T{number}": 20 for number in range(350)}))
    assert maker.games_to_replay <= rounds.MOST_GAMES + 350 * 100 / 2


@pytest.mark.parametrize(
    ("rules", "points", "is_on"),
    [("toy", (10, 10, 20), True), ("toy", (10, 20, 20), False), ("toy+no-low-scoring", (10, 10, 10), False)],
)
def test_an_option_is_on_when_most_cards_call_for_it_and_it_is_not_refused(toy, rules, points, is_on):
    maker = card_maker.CardMaker(rules, season(dict(zip(POINTS, points, strict=False))))
    assert ("low-scoring" in maker.rules.selection.options_on) == is_on == bool(maker.notes)


def test_a_conference_is_made_to_allow_what_it_scores():
    teams = [TeamLines(line("A", 90), line("A", 50), []), TeamLines(line("B", 60), line("B", 70), [])]
    assert [team.opponents.numbers["pts"] for team in among_themselves(teams)] == [625, 875]


def schedule_of(games):
    return write("stats/games.csv", "Away,Home\n" + "AAA,BBB\nCCC,DDD\n" * games)


def test_the_long_rounds_play_the_real_schedule_that_is_among_the_statistics(here):
    real = season(POINTS)
    planned = rounds.tuning_rounds(real, rounds.real_schedule(real, None, schedule_of(10).parent, ColumnNames()))
    assert {(game.away, game.home) for game in planned[-1].fixtures} == {("AAA", "BBB"), ("CCC", "DDD")}
    assert planned[-1].repeats == round(232 / 10)


def test_part_of_a_schedule_is_passed_over_or_if_it_was_named_refused(here):
    real, path = season(POINTS), schedule_of(4)
    assert rounds.real_schedule(real, None, path.parent, ColumnNames()) == []
    assert "games.csv is not used" in real.notes[0]
    with pytest.raises(TipoffError, match=r"AAA played 10 games, and .* has 4"):
        rounds.real_schedule(real, path, None, ColumnNames())
