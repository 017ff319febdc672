"""The sentence that says why a line came about, in games that Tipoff has never seen. The dice are given by hand."""

import json

import pytest

from tipoff.api.live import LiveGame
from tipoff.model.live import Draw, Question, Throw
from tipoff.model.results import Event, in_brief, rules_behind
from toys import start_of, toy

PARTS = """
dice:
  red: 6
  blue: 6
  both: {of: [red, blue]}
labels:
  slot: [front]
  result: [hit, miss]
layouts:
  player_card:
    fields:
      aim: {type: range, printed: Aim, roll: 2d6, called: aiming range}
      power: {type: number, printed: Power}
      swing: {type: column of result, printed: Swing, roll: d6}
  trick_card:
    fields: {omen: {type: result, printed: Omen}}
decks:
  tricks:
    layout: trick_card
    piles: {stack: , hand: {per: side}}
    cards: {1: {omen: hit}, 2: {omen: miss}}
charts:
  weather: {roll: d6, rows: {1-2: hit, 3-6: miss}, gives: result}
  duel: {roll: d6, columns: [Near, Far], gives: result, rows: {1-4: [hit, miss], 5-6: [miss, miss]}}
decisions:
  guess: {asks: away, among: 1-6, auto: 1, secret: true}
  answer: {asks: home, among: 1-6, auto: 1, secret: true}
values:
  lucky_number: 2
  reach: {given: {who: player}, is: who.aim}
events:
  scored: {given: {who: player}, text: "{who} scores."}
  missed: {given: {who: player}, text: "{who} misses."}
plays:
  score:
    given: {who: player}
    do: [who.team.points += 1, announce scored(who)]
"""
TEAM = "players: [{name: Ann Archer, Aim: 2-8, Power: 3, Swing: {1-2: miss, 3-5: hit, 6: miss}}]"
HOME = "players: [{name: Bo Baker, Aim: 2-5, Power: 4, Swing: {1-6: miss}}]"


def matchup(folder, *steps, plays="", house=()):
    listed = "".join(f"    - {step}\n" for step in ("let ann = away.roster[1]", "let bo = home.roster[1]", *steps))
    made = toy(folder, f"{PARTS}{plays}  game:\n{listed}", *house, team=TEAM)
    (folder / "Blues.yaml").write_text(f"format: 1\nfor: toy\nid: Blues\nname: Blues\n{HOME}", "utf-8")
    rules = "+".join(map(str, [folder / "toy", *sorted(folder.glob("house*.yaml"))]))
    return type(made)(rules, folder / "Reds.yaml", folder / "Blues.yaml")


def shot(condition):
    return f"if {condition}: score(ann)", "else: announce missed(ann)"


def played(matchup, *given):
    game, given = LiveGame(start_of(matchup, 1)), list(given)
    while game.need:
        game.take(given.pop(0)) if isinstance(game.need, Throw | Draw) else game.take()
    assert not given
    return game.events


@pytest.mark.parametrize(
    ("condition", "given", "sentence", "cell"),
    [
        ("roll 2d6 in ann.aim", [(4, 4)], "Archer rolled 8, inside the aiming range of 2-8.", "Ann Archer, Aim: 2-8"),
        ("roll 2d6 in ann.aim", [(4, 5)], "Archer rolled 9, outside the aiming range of 2-8.", "Ann Archer, Aim: 2-8"),
        ("ann.power >= roll d6", [(3,)], "Archer rolled 3, at or under the Power of 3.", "Ann Archer, Power: 3"),
        ("roll d6 > bo.power", [(2,)], "The roll was 2, at or under Baker's Power of 4.", "Bo Baker, Power: 4"),
        (
            "roll d6 + ann.power > bo.power",
            [(2,)],
            "The roll was 2, added to Archer's Power of 3 to make 5, over Baker's Power of 4.",
            "Bo Baker, Power: 4",
        ),
        (
            "ann.power - roll d6 > bo.power",
            [(2,)],
            "The roll was 2, taken off Archer's Power of 3 to make 1, at or under Baker's Power of 4.",
            "Bo Baker, Power: 4",
        ),
        (
            "roll d6 <= ann.power + 2",
            [(5,)],
            "Archer rolled 5, at or under 5, from the Power of 3.",
            "Ann Archer, Power: 3",
        ),
        (
            "(roll both).blue <= ann.power",
            [(6, 1)],
            "Archer rolled 1 on the blue die, at or under the Power of 3.",
            "Ann Archer, Power: 3",
        ),
        (
            "ann.swing[roll d6] is hit",
            [(4,)],
            "Archer rolled 4, which reads hit on the Swing column.",
            "Ann Archer, Swing, row 3-5: hit",
        ),
        (
            "roll weather is hit",
            [(3,)],
            "The roll was 3, which reads miss on the weather chart.",
            "weather chart, row 3-6: miss",
        ),
        (
            "roll duel(far) is hit",
            [(2,)],
            "The roll was 2, which reads miss on the duel chart's Far column.",
            "duel chart, Far, row 1-4: miss",
        ),
        ("(draw stack).omen is hit", ["1"], "Trick card 1 read hit under Omen.", "trick card 1, Omen: hit"),
    ],
)
def test_a_result_gives_its_roll_what_that_needed_and_the_cell(here, condition, given, sentence, cell):
    (event,) = played(matchup(here, *shot(condition)), *given)
    assert (event.why.sentence, event.why.cell.text) == (sentence, cell)


def test_the_data_holds_every_die_the_cell_and_the_rule_with_their_places(here):
    (event,) = played(matchup(here, *shot("(roll both).blue <= ann.power")), (6, 1))
    why = json.loads(json.dumps(event.as_json()))["why"]
    assert why["rolls"] == [{"dice": "both", "faces": [{"die": "red", "face": 6}, {"die": "blue", "face": 1}]}]
    (check,) = why["checks"]
    assert (check["dice"], check["roll"], check["found"], check["against"]) == ("blue", 1, "at most", "3")
    cell, rule = why["cell"], why["rule"]
    assert (cell["team"], cell["player"], cell["field"], rule["name"]) == ("Reds", "Ann Archer", "power", "game")
    for folder, place, written in ((here, cell, "Power: 3"), (here / "toy", rule, "(roll both).blue")):
        assert written in (folder / place["file"]).read_text("utf-8").splitlines()[place["line"] - 1]


def test_what_is_stored_of_it_comes_back(here):
    (event,) = played(matchup(here, *shot("roll 2d6 in ann.aim")), (4, 4))
    assert Event.from_json(json.loads(json.dumps(in_brief(event).as_json()))) == in_brief(event)


def test_a_house_rule_that_changed_the_range_is_named(here):
    house = "modifiers: {tail_wind: {changes: reach, to: it with 9}}\nset: {report: {possessive: her}}"
    (event,) = played(matchup(here, *shot("roll 2d6 in reach(ann)"), house=[house]), (4, 5))
    assert event.why.sentence == "Archer rolled 9, inside her aiming range of 2-9 (2-8 on the card; tail wind)."
    assert [(rule.name, rule.file.endswith("house0.yaml")) for rule in event.why.changed_by] == [("tail_wind", True)]


STRONG = "modifiers: {strong: {changes: power, when: player.team is away, to: it + 2}}"
STRONGER = "Power of 5 (3 on the card"


@pytest.mark.parametrize(
    ("house", "condition", "sentence"),
    [
        (STRONG, "roll d6 <= ann.power", f"Archer rolled 2, at or under the {STRONGER}; strong)."),
        (STRONG, "roll d6 <= ann.power + 1", f"Archer rolled 2, at or under 6, from the {STRONGER}; strong)."),
        (
            STRONG,
            "roll d6 <= ann.power - bo.power",
            f"Archer rolled 2, over 1, from the {STRONGER}) and Baker's Power of 4 (strong).",
        ),
        (
            STRONG,
            "ann.power + roll d6 > bo.power",
            f"The roll was 2, added to Archer's {STRONGER}) to make 7, over Baker's Power of 4 (strong).",
        ),
        (
            STRONG + "\ncharts: {need: {over: 1-9, gives: number, rows: {1-4: 1, 5-9: 6}}}",
            "roll d6 <= need[ann.power]",
            f"Archer rolled 2, at or under 6, from the {STRONGER}; strong).",
        ),
        (
            "modifiers: {keen: {changes: power, to: it + player.aim.lowest}}",
            "roll d6 <= ann.power + 1",
            f"Archer rolled 2, at or under 6, from the {STRONGER}; keen).",
        ),
    ],
)
def test_a_rating_that_was_modified_is_given_as_it_counted(here, house, condition, sentence):
    steps = "".join(
        f"\n      - {step}" for step in ("let ann = away.roster[1]", "let bo = home.roster[1]", *shot(condition))
    )
    (event,) = played(matchup(here, "say: No.", house=[f"{house}\nreplace:\n  plays:\n    game:{steps}"]), (2,))
    assert event.why.sentence == sentence


@pytest.mark.parametrize(
    ("steps", "given", "sentence"),
    [
        (
            shot("roll d6 + roll d6 in ann.aim"),
            [(3,), (4,)],
            "Archer rolled 3 and 4, making 7, inside the aiming range of 2-8.",
        ),
        (
            shot("max(roll d6, roll d6) <= ann.power"),
            [(5,), (2,)],
            "Archer rolled 5 and 2, counted as 5, over the Power of 3.",
        ),
        (shot("roll d6 > roll d6"), [(5,), (2,)], "The roll was 2, under a roll of 5."),
        (
            shot("roll d6 + bo.power < roll d6 + ann.power"),
            [(1,), (6,)],
            "Archer rolled 6, added to the Power of 3 to make 9, over 5, from a roll of 1 and Baker's Power of 4.",
        ),
        (
            ["let dice = roll both", *shot("dice.red == dice.blue")],
            [(2, 2)],
            "The roll was 2 on the red die, exactly a roll of 2 on the blue die.",
        ),
        (
            ["let dice = roll both", *shot("dice.red > 3 and dice.blue > 4")],
            [(4, 5)],
            "Archer rolled 4 on the red die, over 3, and 5 on the blue die, over 4 (game).",
        ),
        (
            shot("roll d6 > 3 or roll d6 > 4"),
            [(1,), (2,)],
            "Archer rolled 1, at or under 3, then 2, at or under 4 (game).",
        ),
        (
            ["let dice = roll both", "let sum = dice.red + dice.blue", "say: '{sum} it is.'"],
            [(4, 5)],
            "The roll was 4 on the red die and 5 on the blue die.",
        ),
        (["home.points += roll d6 + roll d6", "say: Scored."], [(1,), (2,)], "The roll was 1 and 2."),
    ],
)
def test_every_die_that_counted_is_named(here, steps, given, sentence):
    (event,) = played(matchup(here, *steps), *given)
    assert event.why.sentence == sentence
    assert [tuple(face for _, face in roll.faces) for roll in event.why.rolls] == given


def test_a_later_roll_that_came_to_nothing_does_not_take_the_place_of_the_one_that_decided(here):
    steps = ["let sum = roll 2d6", "let spare = roll d6", *shot("sum in ann.aim")]
    (event,) = played(matchup(here, *steps), (1, 1), (6,))
    assert event.why.sentence == "Archer rolled 2, inside the aiming range of 2-8."


SHOOTING = """
  shoot:
    given: {who: player, dice: both}
    do:
      - if dice.red + dice.blue in who.aim: score(who)
      - else: fall_short(who)
  fall_short:
    given: {who: player}
    do: [announce missed(who), AFTER]
"""
LUCKY = "reactions: {lucky: {before: fall_short, when: home.points > 9, do: score(who)}}"


@pytest.mark.parametrize(("after", "house"), [("say: Oh.", [LUCKY]), ("{if home.points > 9: score(who)}", [])])
def test_a_score_is_explained_by_its_own_test_even_if_a_miss_might_have_led_to_one(here, after, house):
    steps = ["let dice = roll both", "if dice.blue <= ann.power: shoot(ann, dice)"]
    (event,) = played(matchup(here, *steps, plays=SHOOTING.replace("AFTER", after), house=house), (4, 2))
    assert event.why.sentence == "Archer rolled 6, inside the aiming range of 2-8."


def test_how_a_score_was_made_does_not_take_the_place_of_why(here):
    kinds = "{if dice.blue <= bo.power: [score(ann), score(ann)]}, {else: score(ann)}"
    steps = ["let dice = roll both", f"if dice.red + dice.blue in ann.aim: [{kinds}]"]
    first, _ = played(matchup(here, *steps), (4, 2))
    assert first.why.sentence == "Archer rolled 6, inside the aiming range of 2-8."


def test_one_roll_explains_each_of_the_lines_that_it_settled(here):
    first, second = played(matchup(here, "if roll 2d6 in ann.aim: [score(ann), score(ann)]"), (1, 2))
    assert first.why.sentence == second.why.sentence == "Archer rolled 3, inside the aiming range of 2-8."


@pytest.mark.parametrize(
    ("condition", "sentence"),
    [
        ("roll d6 <= lucky_number", "Archer rolled 2, at or under 2 (lucky number)."),
        ("roll d6 <= 3", "Archer rolled 2, at or under 3 (game)."),
        ("roll d6 == 2", "The roll was 2, exactly the number needed (game)."),
    ],
)
def test_a_number_that_is_on_no_card_goes_by_its_name_or_its_rules(here, condition, sentence):
    (event,) = played(matchup(here, *shot(condition)), (2,))
    assert (event.why.sentence, event.why.cell) == (sentence, None)


@pytest.mark.parametrize(
    ("faces", "said"),
    [((1, 2), "Archer rolled 3, inside the share of 1-3"), ((1, 4), "Baker rolled 5, inside the share of 4-7")],
)
def test_a_roll_that_is_counted_down_falls_in_one_players_share(here, faces, said):
    counting = "['left -= total(q.power for q in (ann, bo) where q is p)', {if left <= 0: [score(p), end game]}]"
    (event,) = played(matchup(here, "let left = roll 2d6", f"for p in (ann, bo): {counting}"), faces)
    assert event.why.sentence == f"{said} (game)."


def test_a_contest_of_two_ratings_gives_both(here):
    steps = ["let winner = ann if ann.power > bo.power else bo", "if roll weather is hit: score(winner)"]
    (event,) = played(matchup(here, *steps), (1,))
    assert event.why.sentence.endswith(", and Archer's Power of 3 was at or under Baker's Power of 4.")


def test_a_number_that_an_old_roll_was_not_explains_nothing_more(here):
    steps = ["let old = roll d6", "say: Thrown.", "if old == ann.power: score(ann)", "else: announce missed(ann)"]
    assert played(matchup(here, *steps), (1,))[-1].why is None


def test_a_line_that_owes_nothing_to_chance_has_no_sentence(here):
    _, last = played(matchup(here, *shot("roll 2d6 in ann.aim"), "say: The end."), (1, 2))
    assert last.why is None


def test_every_line_leads_to_a_rule(here):
    decided, said = played(matchup(here, *shot("roll 2d6 in ann.aim"), "announce missed(bo)"), (1, 2))
    assert [[rule.name for rule in rules_behind(event)] for event in (decided, said)] == [["game"], ["missed"]]


def test_only_a_game_that_is_explained_has_sentences(here):
    game = matchup(here, *shot("roll 2d6 in ann.aim"))
    assert game.play(1).events[0].why is None
    assert game.play(1, explain=True).events[0].why.sentence.startswith("Archer rolled")


@pytest.mark.parametrize(
    "steps",
    [
        ["let g = guess", *shot("roll d6 <= g")],
        ["let g = guess", "let need = g + ann.power", "say: Called.", *shot("roll d6 <= need")],
        ["deal 1 to away.hand", *shot("top(away.hand) is not none and top(away.hand).omen is hit")],
        [
            "deal 1 to away.hand",
            "let card = top(away.hand)",
            "say: Dealt.",
            *shot("card is not none and card.omen is hit"),
        ],
    ],
)
def test_a_sentence_that_rests_on_a_secret_is_kept_from_the_other_seat(here, steps):
    game = LiveGame(start_of(matchup(here, *steps, "let a = answer", "say: Over."), 1))
    while not (isinstance(game.need, Question) and game.need.decision == "answer"):
        game.take()
    assert game.view("away").events[-1].why
    assert game.view("home").events[-1].why is None


@pytest.mark.parametrize(("part", "is_credited"), [("own", True), ("allowed", False)])
def test_a_modifier_is_credited_only_for_the_part_of_a_rating_that_it_changed(tmp_path, part, is_credited):
    rules = f"""
        notations:
          line: {{forms: ["{{own: number}} ({{allowed: number}})"]}}
        layouts:
          team_card: {{fields: {{shooting: {{type: line, default: 3 (2)}}}}}}
        modifiers:
          on_fire: {{changes: shooting, to: "line(it.own + 1, it.allowed)"}}
        plays:
          game:
            - if roll d6 <= home.shooting.{part}: [home.points += 1, say: Good.]
    """
    (event,) = played(toy(tmp_path, rules), (1,))
    assert ("on fire" in event.why.sentence) == is_credited


@pytest.mark.parametrize(("roll", "credited"), [(1, []), (2, ["keen"]), (3, ["keener"]), (4, [])])
def test_a_modifier_is_credited_only_for_the_row_of_a_column_that_it_changed(tmp_path, roll, credited):
    rules = """
        labels: {result: [hit, miss]}
        notations:
          line:
            forms: "Hit {good: range}"
            fields:
              good: {better: longer}
              results: {type: column of result, roll: d6, from: {hit: good, miss: 1-6 without good}}
        layouts:
          team_card: {fields: {shooting: {type: line, better: good, default: Hit 1}}}
        modifiers:
          keen: {changes: shooting, to: it better by 1}
          keener: {changes: shooting, to: it better by 1}
        plays:
          game:
            - if home.shooting[roll d6] is hit: [home.points += 1, say: Good.]
            - else: [say: No good.]
    """
    (event,) = played(toy(tmp_path, rules), (roll,))
    assert [rule.name for rule in event.why.changed_by] == credited


def test_the_trace_shows_what_a_house_rule_changes_but_for_its_secrets(here):
    rules = "events: {begun: {text: Begun.}}\nplays: {game: [announce begun(), say: Over.]}"
    house_rule = """
    state: {rounds: {per: game, start: 4}, luck: {per: side}, plan: {per: side, secret: true}}
    reactions:
      count_up: {on: begun, do: [rounds += 1, home.luck = 2, home.luck = 2, home.plan = 3]}
    """
    begun, _ = toy(here, rules, house_rule).play(1, explain=True).events
    assert [(each.kind, each.text) for each in begun.reasons] == [
        ("reaction", "count_up"),
        ("state", "rounds from 4 to 5"),
        ("state", "Blues, luck from 0 to 2"),
    ]
