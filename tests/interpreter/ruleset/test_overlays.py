from pathlib import Path

import pytest

from tipoff import Matchup, TipoffError
from tipoff.loader.rules import load_rules
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.stored_rules import RulesCopy
from tipoff.ruleset.layers import select
from toys import points, said, toy, write

BASE = """
    labels: {size: [small, large]}
    values: {stake: 1}
    charts:
      prize: {roll: d6, rows: {1-4: 10, 5-6: 20}}
    modifiers:
      bonus: {changes: stake, to: it + 1}
    plays:
      game: [turn(), home.points += 1000]
      turn:
        - cases:
            low: {if: stake < 3, do: "home.points += stake + prize[4]"}
            otherwise: home.points += 100 * stake
"""


@pytest.mark.parametrize(
    ("house_rule", "total"),
    [
        ("title: Nothing", 12),
        ("set: {stake: 5}", 600),
        ("set: {bonus: {to: it * 4}}", 400),
        ("rows: {prize: {4: 30}}", 32),
        ("rows: {prize: {3: 30}}", 12),
        ("remove: {modifiers: [bonus]}", 11),
        ("modifiers: {more: {changes: stake, to: it * 2}}", 400),
        ("remove: {cases: {turn: [low]}}", 200),
        ("replace: {cases: {turn: {low: home.points += 7}}}", 7),
        ("replace: {cases: {turn: {low: {if: false}}}}", 200),
        ("add: {cases: {turn: {even: {before: low, if: stake == 2, do: home.points += 3}}}}", 3),
        ("add: {cases: {turn: {even: {if: stake == 2, do: home.points += 3}}}}", 12),
        ("replace: {plays: {turn: [original(), original()]}}", 24),
        ("set: {stake: original() * 9}", 1000),
        ("reactions: {early: {before: turn, do: end turn}}", 0),
        ("add: {labels: {size: [huge]}}\nset: {stake: count(every size)}", 400),
    ],
)
def test_what_a_house_rule_can_change(here, house_rule, total):
    assert points(toy(here, BASE, house_rule)) == total + 1000


def test_the_last_layer_wins(here):
    assert points(toy(here, BASE, "set: {stake: 5}", "set: {stake: 3}")) == 1400


def test_a_name_that_a_house_rule_adds_is_its_own(here):
    house_rule = """
        values: {stake: 50}
        state: {points: {per: side, start: 7}}
        reactions:
          speak: {after: game, do: {say: "{stake} {home.points}"}}
    """
    matchup = toy(here, BASE, house_rule)
    assert said(matchup) == ["50 7"]
    assert points(matchup) == 1012


@pytest.mark.parametrize(
    ("house_rule", "words"),
    [
        ("set: {steak: 5}", "Did you mean `stake`"),
        ("set: {stake: home}", "a team, where a number is needed"),
        ("rows: {prize: {7: 1}}", "cannot make 7"),
        ("remove: {cases: {turn: [lwo]}}", "Did you mean `low`"),
        ("replace: {plays: {turns: nothing}}", "Did you mean `turn`"),
        ("reactions: {r: {on: tunr, do: nothing}}", "no event called `tunr`"),
    ],
)
def test_a_house_rule_must_fit_what_it_changes(here, house_rule, words):
    with pytest.raises(TipoffError, match=rf"house0.yaml:3:.*{words}"):
        toy(here, BASE, house_rule)


def test_an_added_card_field_is_filled_by_its_formula_unless_a_card_has_it(here):
    rules = "layouts: {team_card: {fields: {pace: number}}}\nplays: {game: nothing}"
    house_rule = """
        add: {fields: {team_card: {rush: {type: number, formula: pace * 2}}}}
        set: {game: home.points = home.rush}
    """
    assert points(toy(here, rules, house_rule, team="pace: 4")) == 8
    assert points(toy(here, rules, house_rule, team="pace: 4\nrush: 1")) == 1


@pytest.fixture
def edition(here):
    """Plays an edition of the toy whose option `five` is on by default."""
    toy(here, BASE)
    write("toy/options/five.yaml", "format: 1\nfor: toy\nset: {stake: 4}")
    write("toy/options/nine.yaml", "format: 1\nfor: toy\nexcludes: [five]\nset: {stake: 8}")
    write("toy/options/tip.yaml", "format: 1\nfor: toy\nrequires: [nine]\nset: {game: turn()}")
    write("mine/ruleset.yaml", "format: 1\nid: mine\nextends: ../toy\ndefault_options: [five]\nrows: {prize: {4: 0}}")
    return lambda options: points(Matchup(f"mine{options}", "Reds.yaml", "Blues.yaml"))


def test_an_option_whose_name_starts_with_no_is_switched_off_without_it(edition):
    write("toy/options/no-stake.yaml", "format: 1\nfor: toy\nset: {stake: 0}")
    assert select("mine+no-stake").word_for_off("no-stake") == "stake"
    assert edition("+no-stake+stake") == edition("") != edition("+no-stake")


def test_an_edition_plays_its_parents_cards_and_options(edition):
    assert edition("") == 1500
    assert edition("+no-five") == 1002
    assert edition("+nine") == 1900
    assert edition("+nine+tip") == 900


def test_a_rule_brings_the_options_that_it_requires_and_so_does_its_stored_copy(edition):
    write("rule.yaml", "format: 1\nfor: toy\nrequires: [tip]")
    assert edition("+rule.yaml") == edition("+tip") == 900
    assert select("mine+rule.yaml").overlays == select("mine+nine+tip+rule.yaml").overlays
    for name in ("mine+rule.yaml", "mine+tip"):
        rules = load_rules(name)
        stored = RulesCopy.of(rules.selection).open(CardsCopy.of([Path("Reds.yaml").resolve()], rules.shelf))
        assert stored.selection.options_on == ["nine", "tip"]


def test_an_option_that_is_named_after_what_requires_it_keeps_its_place(edition):
    assert select("mine+tip+nine").options_on == ["tip", "nine"]


def test_options_that_need_or_exclude_each_other_say_so(edition):
    with pytest.raises(TipoffError, match="cannot both be on"):
        edition("+five+nine")
    for off in ("+no-nine+tip", "+tip+no-nine"):
        with pytest.raises(TipoffError, match="needs the option `nine`"):
            edition(off)
    with pytest.raises(TipoffError, match="`tip` and `five` cannot both be on"):
        edition("+five+tip")
    with pytest.raises(TipoffError, match="Did you mean `nine`"):
        edition("+nin")


def test_a_kit_that_an_option_brings_offers_its_own_options_and_takes_house_rules(here):
    toy(here, BASE)
    kit = """
        format: 1
        id: tips
        kit: true
        needs: {tip: {kind: value, given: {bill: number}, gives: number}}
        values: {bill: 10}
        reactions: {pay: {after: game, do: home.points = tip(bill)}}
    """
    write("toy/kits/tips/ruleset.yaml", kit)
    write("toy/kits/tips/options/dear.yaml", "format: 1\nfor: tips\nset: {bill: 50}")
    write("toy/options/tipping.yaml", "format: 1\nfor: toy\nuses: [../kits/tips]\nvalues: {tip: bill / 10}")
    write("mine.yaml", "format: 1\nfor: tips\nset: {bill: 70}")
    played = (Matchup(f"toy+tipping{more}", "Reds.yaml", "Blues.yaml") for more in ("", "+dear", "+mine.yaml"))
    assert list(map(points, played)) == [1, 5, 7]


TWO_STATISTICS = """
    state: {hits: {per: player}, runs: {per: player}, walks: {per: player}}
    set:
      report: {statistics: [hits, runs], box_score: {H: "{hits}", R: "{runs}"}}
    plays: {game: home.stand_in.walks += 3}
"""


def test_a_statistic_can_be_added_to_those_that_are_kept(here, run):
    matchup = toy(here, TWO_STATISTICS, "add: {report: {statistics: [walks, hits], box_score: {BB: '{walks}'}}}")
    assert matchup.play(1).home.totals == {"hits": 0, "runs": 0, "walks": 3}
    assert run("tipoff play toy+house0.yaml Reds.yaml Blues.yaml").out.split()[-8:-4] == ["Blues", "H", "R", "BB"]


def test_setting_a_list_that_keeps_nothing_of_the_old_one_is_warned_of(here, run):
    toy(here, TWO_STATISTICS, "set: {report: {statistics: [walks], box_score: {BB: '{walks}'}}}")
    assert run("rules-lint toy house0.yaml").out.count("write `add:`") == 2


@pytest.mark.parametrize(
    ("change", "results"),
    [
        ("", [0, 0, 2, 2, 3, 3, 3]),
        ("rows: {post: {14: 9}}", [0, 0, 2, 2, 3, 9, 3]),
        ("rows: {post: {14 or more: 9}}", [0, 0, 2, 2, 3, 9, 9]),
        ("rows: {post: {10+: 9}}", [0, 0, 2, 9, 9, 9, 9]),
        ("rows: {post: {5 or less: 9}}", [9, 9, 9, 2, 3, 3, 3]),
    ],
)
def test_an_open_ended_row_takes_the_rest_of_its_side(here, change, results):
    rules = """
        charts:
          post: {over: number, rows: {4 or less: 0, 5-11: 2, 12+: 3}}
        plays:
          game:
            - for n in (-50, 4, 5, 11, 12, 14, 90):
                - say: "{post[n]}"
    """
    assert said(toy(here, rules, change)) == [str(each) for each in results]


def test_a_case_that_a_house_rule_adds_may_share_a_name(here):
    """The house rule's is tried after the game's, which holds only while the stake is under 3."""
    case = "add: {cases: {turn: {low: {if: stake < 9, do: home.points += 7}}}}"
    assert points(toy(here, BASE, case)) == 1012
    assert points(toy(here, BASE, case + "\nset: {stake: 5}")) == 1007


def test_a_house_rules_labels_leave_the_games_slots_and_labels_alone(here):
    rules = """
        labels: {slot: [front, back], size: [small, large]}
        plays:
          game: [let mine = large, "home.points = place_in(every size, mine) + 10 * count(every slot)"]
    """
    assert points(toy(here, rules, "labels: {slot: [only], size: [tiny]}")) == 22


def test_fields_that_are_printed_alike_share_their_line(here):
    rules = """
        layouts: {team_card: {fields: {reach: {type: number, printed: Reach}}}}
        plays: {game: home.points = home.reach}
    """
    house_rule = """
        add: {fields: {team_card: {span: {type: number, printed: Reach, default: 1}}}}
        reactions: {more: {after: game, do: home.points += 10 * home.span}}
    """
    assert points(toy(here, rules, house_rule, team="Reach: 4")) == 44


@pytest.mark.deep
def test_an_added_column_takes_the_place_of_its_namesake(here, run):
    write("mine.yaml", "format: 1\nfor: basketball\nadd: {report: {box_score: {PF: none at all}}}")
    shown = run("tipoff play ptg+mine.yaml GSW CLE --seed 1").out
    assert "none at all" in shown and "this takes its place" in shown


def test_a_blank_value_in_braces_is_no_slip(here):
    assert points(toy(here, BASE, "events: {cheer: , jeer: }")) == 1012


def test_an_explanation_marks_where_a_house_rules_reactions_and_cases_ran(here):
    rules = "format: 1\nevents: {began: Go., ended: Stop.}\nreactions: {usual: {on: began, do: nothing}}\n"
    rules += "plays: {game: [announce began, {cases: {first: {if: true, do: announce ended}}}]}"
    rule = "reactions: {mine: {on: began, do: home.points += 1}}\n"
    rule += "add: {cases: {game: {early: {before: first, if: home.points == 1, do: announce ended}}}}"
    events = toy(here, rules, rule).play(1, explain=True).events
    assert [[(each.kind, each.text) for each in event.reasons] for event in events] == [
        [("reaction", "mine"), ("state", "Blues, points from 0 to 1")],
        [("case", "game: early")],
    ]


def test_an_overlay_follows_the_option_that_it_requires_and_changes_however_they_are_named(here):
    toy(here, "plays: {game: home.points = 1}")
    write("toy/options/bonus.yaml", "format: 1\nfor: toy\nvalues: {extra: 5}\nset: {game: home.points = extra}")
    write("toy/options/more.yaml", "format: 1\nfor: toy\nrequires: [bonus]\nset: {extra: 7}")
    for name in ("toy+bonus+more", "toy+more+bonus"):
        assert points(Matchup(name, "Reds.yaml", "Blues.yaml")) == 7


def test_a_change_to_what_a_later_house_rule_defines_says_which_order_plays(here):
    with pytest.raises(TipoffError, match=r"`extra` comes from house1, .* Name house1 first"):
        toy(here, "plays: {game: home.points = extra}", "set: {extra: 7}", "values: {extra: 5}")
