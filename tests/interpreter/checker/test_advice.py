"""What a person writes in good faith is read as meant, or answered with a mend that works."""

from dataclasses import replace

import pytest

from tipoff import TipoffError
from tipoff.loader.rules import Rules, load_rules
from tipoff.loader.stored_rules import RulesCopy
from tipoff.ruleset.layers import select_in
from toys import points, toy

HOLDER = """
    state: {holder: {per: game, type: side or none}}
    decisions: {go: {asks: home, auto: true}}
    plays:
      rest: away.points += 1
      game:
        - holder = home
        - rest()
        - STEPS
"""


@pytest.mark.parametrize(
    "steps",
    [
        "holder.points = 1",
        "{if holder is not none and go(): holder.points = 1}",
        "{if holder is not none: [rest(), holder.points = 1]}",
        "{if holder is not none: [{if neutral: rest()}, holder.points = 1]}",
        "{if holder is not none: {repeat 2 times: holder.points = 1}}",
    ],
)
def test_a_check_that_a_step_has_undone_is_not_simply_asked_for_again(here, steps):
    with pytest.raises(TipoffError, match=r"between may have changed it\. Copy it with `let`"):
        toy(here, HOLDER.replace("STEPS", steps))


def test_what_was_never_checked_is_to_be_checked_and_a_copy_stays_checked(here):
    with pytest.raises(TipoffError, match="Check it first"):
        toy(here, HOLDER.replace("holder = home", "nothing").replace("STEPS", "holder.points = 1"))
    steps = "let kept = holder\n        - if kept is not none and go(): [rest(), kept.points = 1]"
    assert points(toy(here, HOLDER.replace("STEPS", steps))) == 1


@pytest.mark.parametrize("kind", ["range", "list of number"])
def test_none_for_an_empty_range_or_list_is_mended_with_brackets(here, kind):
    rules = f"values: {{few: {{gives: {kind}, is: EMPTY}}}}\nplays: {{game: home.points = 5 + count(few)}}"
    with pytest.raises(TipoffError, match=r"an empty one is `\(\)`") as error:
        toy(here, rules.replace("EMPTY", "none"))
    assert points(toy(here, rules.replace("EMPTY", error.value.findings[0].replacement))) == 5


PERCENTILE = """
    dice:
      ten: {faces: 0-9}
      percent: {of: [ten, ten], read: digits, zero: 100}
    charts:
      luck: {roll: percent, rows: {01-90: 1, 91-00: 2}}
    notations:
      shot: {forms: "hits {hit: range}", fields: {hit: {roll: percent}}}
    layouts:
      team_card:
        fields:
          edge: {type: range, roll: percent, default: "01, 98-00"}
          last: {type: column of number, roll: percent, default: {01-99: 0, 00: 7}}
          shot: {type: shot, default: hits 51-00}
    plays: {game: "home.points = FORMULA"}
"""


@pytest.mark.parametrize(
    ("formula", "house_rule", "right"),
    [
        ("luck[100]", "", 2),
        ("luck[100] * 10 + luck[99]", "rows: {luck: {00: 3}}", 32),
        ("count(home.edge) * 1000 + home.edge.highest", "", 4100),
        ("home.last[100]", "", 7),
        ("count(home.shot.hit)", "", 50),
    ],
)
def test_00_is_what_the_dice_count_it_as(here, formula, house_rule, right):
    assert points(toy(here, PERCENTILE.replace("FORMULA", formula), house_rule)) == right


def test_00_is_not_100_under_dice_that_count_it_as_nothing(here):
    with pytest.raises(TipoffError, match="`91-00` runs backward"):
        toy(here, PERCENTILE.replace(", zero: 100", "").replace("FORMULA", "1"))


DECK = """
    layouts: {toss: {fields: {winner: KIND}}}
    decks: {coins: {layout: toss, piles: {pocket: }, cards: {1: {winner: home}}}}
    plays: {game: [let coin = draw pocket, say: "{coin.winner}"]}
"""


@pytest.mark.parametrize("kind", ["side", "player or none", "list of side"])
def test_a_card_cannot_name_a_side_or_a_player(here, kind):
    with pytest.raises(TipoffError, match=r"rules.yaml:2:.*A card cannot name a (side|player)"):
        toy(here, DECK.replace("KIND", kind))


def test_stored_rules_whose_card_names_a_side_still_load(here):
    toy(here, DECK.replace("KIND", "text"))
    copy = RulesCopy.of(load_rules("toy").selection)
    copy = replace(
        copy, files={name: text.replace("winner: text", "winner: side") for name, text in copy.files.items()}
    )
    assert Rules(select_in(copy.folder, [])).program("fast").decks[0].cards == [("home",)]


SCORED = """
    state: {bonus: {per: side}, tries: {per: side}}
    events: {scored: {adds: {home.points: 1, home.tries: 10}}}
    plays: {game: [announce scored, home.points += home.tries + home.bonus]}
"""


@pytest.mark.parametrize(
    ("house_rule", "right", "dropped"),
    [
        ("set: {scored: {adds: {home.bonus: 100}}}", 100, "`home.points`, `home.tries`."),
        ("replace: {events: {scored: {adds: {home.points: 2}}}}", 2, "`home.tries`."),
        ("set: {scored: {adds: {home.points: 2, home.tries: 10}}}", 12, ""),
        ("set: {scored: A point.}", 11, ""),
        ("add: {adds: {scored: {home.bonus: 100}}}", 111, ""),
        ("replace: {adds: {scored: {home.tries: 20}}}", 21, ""),
        ("remove: {adds: {scored: [home.tries]}}", 1, ""),
    ],
)
def test_counters_that_an_event_loses_are_named_unless_they_were_removed_by_name(here, house_rule, right, dropped):
    assert points(toy(here, SCORED, house_rule)) == right
    warnings = [each.message for each in load_rules("toy+house0.yaml").warnings()]
    assert len(warnings) == bool(dropped)
    assert all(f"no longer adds to {dropped}" in each and "add: {adds: {scored:" in each for each in warnings)
