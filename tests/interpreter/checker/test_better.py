"""`better by` and `worse by`, and the ways in which a modifier may name what it changes."""

import pytest

from spans import check_findings, lint, mended
from tipoff.errors import FileError
from toys import on_both, said, toy, verify_every_pass

RULES = """
dice:
  pair: {of: [d6, d6], read: digits}
  total: {of: [d6, d6], read: sum}
labels: {grade: [A, B, C], outcome: [good, fouled, lost, great, blank]}
notations:
  aim_line:
    forms: "{main: range} ({extra: number})"
    fields:
      main: {roll: total, better: longer}
  chart_line:
    forms: "{hit: range} / {foul: range}"
    fields:
      hit: {better: longer}
      results:
        type: column of grade
        roll: total
        from: {A: hit, B: foul, C: 2-12 without hit without foul}
  full_line:
    forms: "{hit: range} / {foul: range} / {slip: range} / {gem: range}"
    fields:
      hit: {better: longer}
      slip: {better: shorter}
      results:
        type: column of outcome
        roll: d6
        worst_first: [slip, foul, hit, gem]
        from:
          good: hit
          fouled: foul
          lost: slip
          great: gem
          blank: 1-6 without hit without foul without slip without gem
layouts:
  team_card:
    fields:
      shot: {type: number, roll: pair, better: higher, default: 36, printed: Two Points}
      guard: {type: number, limits: 1 to 5, better: lower, default: 2}
      stop: {type: number, roll: total, better: nearer 7, default: 5}
      pace: {type: number, roll: pair, default: 26}
      hits: {type: range, roll: total, better: longer, default: 2-6}
      slips: {type: range, roll: total, better: shorter, default: 11-12}
      aim: {type: aim_line, better: main, default: 2-6 (9)}
      chart: {type: chart_line, better: hit, default: 2-4 / 5}
      full: {type: full_line, better: hit, default: 1 / 2 / 3 / 4}
      class: {type: grade, better: earlier, default: B}
      style: {type: text, default: plain, instead: Change `shot`.}
values:
  usual_shot: {given: {team: side}, is: team.shot}
  odds: {is: 50, better: higher}
plays:
  game:
    - say: "{%s}"
"""


def shown(folder, formula, *house_rules, team=""):
    matchup = toy(folder, RULES % formula, *house_rules, team=team)
    return said(matchup)[0]


def changing(changes, to):
    return f"modifiers:\n  mine:\n    changes: {changes}\n    to: {to}\n"


@pytest.mark.parametrize(
    ("card", "formula", "expected"),
    [
        ("", "home.shot better by 1", "41"),
        ("", "home.shot worse by 6", "26"),
        ("", "home.shot better by 2 - 3", "35"),
        ("", "home.shot better by 99", "66"),
        ("", "home.shot worse by 99", "11"),
        ("", "home.shot better by 3 worse by 1", "42"),
        ("", "usual_shot(home) better by 1", "41"),
        ("", "home.pace higher by 1", "31"),
        ("", "home.guard better by 3", "1"),
        ("", "home.guard worse by 1", "3"),
        ("", "home.stop better by 5", "7"),
        ("stop: 10", "home.stop better by 1", "9"),
        ("stop: 10", "home.stop worse by 5", "12"),
        ("", "odds worse by 6", "44"),
        ("", "home.hits better by 2", "2-8"),
        ("", "home.hits worse by 9", "none"),
        ("", "home.hits - 1", "2-5"),
        ("hits: 2-5, 7, 11", "home.hits better by 2", "2-8, 11"),
        ("hits: 2-5, 11", "home.hits worse by 1", "2-4, 11"),
        ("hits: 2-12", "home.hits worse by 1", "2-11"),
        ("hits: none", "home.hits better by 1", "2"),
        ("", "home.slips worse by 1", "10-12"),
        ("", "home.slips better by 1", "12"),
        ("", "home.aim better by 1", "2-7 (9)"),
        ("", "home.aim - 2", "2-4 (9)"),
        ("", "home.chart better by 1", "2-4, 6 / 5"),
        ("", "(home.chart worse by 1)[4]", "C"),
        ("chart: 2-10 / 11-12", "home.chart better by 1", "2-11 / 12"),
        ("", "home.full better by 2", "1, 5-6 / 2 / 3 / 4"),
        ("", "home.full better by 3", "1, 3, 5-6 / 2 / none / 4"),
        ("", "home.full better by 9", "1-3, 5-6 / none / none / 4"),
        ("", "home.full worse by 1", "none / 2 / 3 / 4"),
        ("", "home.full worse by 2", "none / 2 / 3 / none"),
        ("", "home.full better by -9", "none / none / 3 / none"),
        ("", "home.class better by 5", "A"),
        ("", "home.two_points", "36"),
    ],
)
def test_a_rating_moves_in_the_rolls_of_its_dice(tmp_path, card, formula, expected):
    assert shown(tmp_path, formula, team=card) == expected


def test_a_fast_game_moves_ratings_alike(tmp_path):
    steps = "home.points = (home.shot better by 1) + count(home.aim.main better by 2) + count(home.slips better by 1)"
    matchup = toy(tmp_path, RULES % 1, changing("aim", "it worse by 1") + f"set:\n  game: {steps}")
    verify_every_pass(matchup._pairing.rules)
    assert matchup.simulate(1, seed=1).home.score == 41 + 6 + 1


@pytest.mark.parametrize(
    ("changes", "to", "expected"),
    [
        ("full.hit", "it better by 3", "1, 3, 5-6 / 2 / none / 4"),
        ("full.slip", "it worse by 3", "1 / none / 2-3, 5-6 / 4"),
    ],
)
def test_one_range_of_a_full_column_takes_rolls_from_the_others(tmp_path, changes, to, expected):
    assert shown(tmp_path, "home.full", changing(changes, to)) == expected


@pytest.mark.parametrize(("to", "points"), [("it better by 3", 41), ("it worse by 2", 0)])
def test_a_full_column_moves_alike_in_both_back_ends(tmp_path, to, points):
    count = "count(each n in 1-6 where home.full[n] is {})"
    steps = f"home.points = 10 * {count.format('good')} + {count.format('great')}"
    matchup = toy(tmp_path, RULES % 1, changing("full", to) + f"set:\n  game: {steps}")
    verify_every_pass(matchup._pairing.rules)
    assert on_both(lambda: matchup.simulate(1, seed=1).home.score) == points


@pytest.mark.parametrize("changes", ["[Two Points, AIM.main, odds]", "team.shot, aim, odds"])
def test_a_modifier_changes_a_list_of_things_by_their_printed_names(tmp_path, changes):
    rule = changing(changes, "it better by 1") + "    when: true\n"
    assert shown(tmp_path, "home.shot} {home.aim} {odds", rule) == "41 2-7 (9) 51"


def test_a_ratings_modifier_knows_its_team(tmp_path):
    rule = changing("shot", "it worse by 1") + "    when: team is away\n"
    assert shown(tmp_path, "away.shot} {home.shot", rule) == "35 36"


def test_better_and_worse_are_still_free_as_names(tmp_path):
    rule = "values: {better: 2, worse: 3}\nset: {odds: best n in 1-3 where n < worse and n < better by n}"
    assert shown(tmp_path, "odds", rule) == "1"


@pytest.mark.parametrize(
    ("changes", "to", "replacement"),
    [
        ("shot", "it + 3", "it better by 3"),
        ("shot", "max(11, it - (1 + 2))", "it worse by (1 + 2)"),
        ("shot", "it + 3 - 10", "(it better by 3)"),
        ("pace", "it - 1", "it lower by 1"),
        ("slips", "it - 1", "it shorter by 1"),
        ("hits", "it lower by 1", "shorter"),
        ("shot", "better by 1", "it better"),
        ("shot", "it worse 1", "worse by"),
        ("shot", "it improved by 1", "better"),
    ],
)
def test_a_slip_is_mended_by_its_replacement(tmp_path, changes, to, replacement):
    try:
        toy(tmp_path, RULES % f"home.{changes}", changing(changes, to))
    except FileError:
        assert "+" not in to
    paths = tmp_path / "toy", tmp_path / "house0.yaml"
    (finding,) = [each for each in lint(*paths) if each.place.line == 6]
    assert finding.replacement == replacement
    check_findings([finding], *paths)
    assert [each for each in mended(finding, *paths) if each.place.line == 6] == []


def test_a_plain_sum_still_plays_as_it_did(tmp_path):
    assert shown(tmp_path, "home.shot", changing("shot", "it + 3")) == "39"


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (changing("pace", "it better by 1"), "Write `higher by` or `lower by`"),
        (changing("style", "it better by 1"), "Change `shot`."),
        (changing("[aim, aim.main]", "it better by 1"), "changed twice"),
        ("set: {team_card.guard: {better: longer}}", "`higher` or `lower`"),
        ("set: {full_line.results: {worst_first: [slipp]}}", "Did you mean `slip`"),
        ("set: {team_card.aim: {better: mane}}", "Did you mean `main`"),
    ],
)
def test_what_has_no_better_is_refused(tmp_path, rule, words):
    with pytest.raises(FileError, match=words):
        shown(tmp_path, "1", rule)
