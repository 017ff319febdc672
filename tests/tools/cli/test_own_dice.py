import pytest

from depth import mostly_deep
from duel import house_rule, lines, stored
from tipoff import TipoffError
from tipoff.model.dice import Dice
from tipoff_tools.cli.table import loop
from tipoff_tools.game.answers import read_throw
from toys import LAST_STONE, write

ROLLING = "play {} RED.yaml BLU.yaml --seed 1 --own-dice"
PTG = "play ptg GSW CLE --seed 1 --own-dice"

D6, D10 = Dice("d6", tuple(range(1, 7))), Dice("d10", tuple(range(10)))
SUM = Dice("2d6", parts=(D6, D6), read="sum")
PERCENT = Dice("d100", parts=(D10, D10), read="digits", zero=100)
MIXED = Dice("throw", parts=(Dice("black", ("blank", "X", "D")), SUM))


@pytest.mark.parametrize(
    ("dice", "typed", "reading"),
    [
        *((SUM, typed, 7) for typed in ("3 4", "3,4", "34", "7")),
        (SUM, "11", 11),
        (SUM, "1 1", 2),
        *((PERCENT, typed, 7) for typed in ("7", "07", "0 7", "10 7")),
        *((PERCENT, typed, 100) for typed in ("00", "100")),
        *((MIXED, typed, ("X", 7)) for typed in ("x 3 4", "X 7", "x34")),
        (MIXED, "b 12", ("blank", 12)),
    ],
)
def test_a_throw_is_read_as_people_type_it(dice, typed, reading):
    assert dice.reading(iter(read_throw(typed, dice))) == reading


@pytest.mark.parametrize(
    ("dice", "typed"),
    [
        (D6, "7"),
        (D6, "0"),
        (D6, "1 2"),
        (SUM, "1"),
        (SUM, "7 1"),
        (SUM, "1 2 3"),
        (SUM, "-3"),
        (SUM, "2.5"),
        (PERCENT, "101"),
        (MIXED, "7"),
        (MIXED, "y 7"),
        (MIXED, ","),
        (SUM, "9" * 5000),
        (D6, "²"),
    ],
)
def test_an_impossible_throw_is_refused(dice, typed):
    with pytest.raises(TipoffError):
        read_throw(typed, dice)


def test_the_typed_dice_are_the_game(sit):
    said = sit(ROLLING.format("duel"), "1 2; 7 1; 6 6; 5; 5; 5; 5; 10; 2").said
    assert "RED throw [red, blue] > 1 2" in said
    assert "The red cannot show 7. It has 1-6." in said
    assert stored()["over"]
    assert (stored()["away"]["score"], stored()["home"]["score"]) == (3 + 5 + 5 + 2 * 10, 12 + 5 + 5 + 2 * 2)


def test_a_game_with_no_pauses_shows_its_scoreboard_each_period(sit):
    said = sit(f"play {LAST_STONE} RED YEL --seed 1 --own-dice", "2;" * 8 + "7").said
    assert "== 1 RED 0, YEL 0" in said
    assert "== 2 RED 0, YEL 0" in said
    assert "1+6 = 7 > Red Lead Touch" in said
    assert "play on" not in said


def test_a_mistyped_throw_is_undone(sit):
    sit(ROLLING.format("duel"), "12; undo; 3")
    assert stored()["away"]["score"] == 3


def test_a_throw_can_be_left_to_tipoff_and_play_then_still_waits(sit):
    sit(ROLLING.format("duel"), "auto")
    assert 0 < len(lines()) < 8


def test_a_throw_is_shown_with_the_cell_that_it_hit(sit):
    """A red 2 on the jump is the home team's, a d8 1 is the point guard, and a blue 6 is above every OFF."""
    said = sit(PTG, "2; 1; 1 6 2 3").said
    assert "red 1, blue 6, black 2, white 3 > Garland OFF" in said
    assert "BH at 7:" in said


DRAWING = """
reactions:
  bonus:
    after: turn
    when: team is home
    do:
      - if count(stock) == 0:
          - move 3 from spent to stock
          - shuffle stock
      - team.points += (draw stock).points
      - say: Bonus.
"""


def test_the_cards_of_ones_own_deck(sit):
    said = sit(f"play {house_rule(DRAWING)} RED.yaml BLU.yaml --own-cards", "3; 3; 9; 1; 2; 3").said
    assert "Card 3 cannot be on top" in said
    assert "has no card 9" in said
    assert "Move 3 from spent to stock. Shuffle stock. Card from stock > 3" in said
    assert [int(points) // 100 for points in stored()["home"]["periods"]] == [3, 1, 2, 3]


BOARD = """
charts:
  mishap:
    roll: red
    rows:
      1: {text: "The dart falls out. Take off two."}
      2-6: {do: nothing}
reactions:
  last_dart: {after: game, do: roll mishap}
"""


def test_a_row_of_text_alone_waits_to_be_applied_even_at_the_very_end(sit):
    said = sit(ROLLING.format(house_rule(BOARD)), "2;" * 8 + "1; set_points BLU 8").said
    assert "Take off two. == 4 RED 10, BLU 10" in said
    assert "That entry is yours to apply." in said
    assert {"kind": "correction", "correction": "set_points", "given": {"side": "home", "value": 8}} in stored()["tape"]
    sit("resume game.json", ";")
    assert (stored()["over"], stored()["home"]["score"]) == (True, 8)


def test_the_score_fouls_clock_and_possession_can_be_corrected(sit):
    keys = "2; score GSW 9; points mitchell 3; foul curry; foul GSW; foul curry -1; clock 2:30; possession GSW"
    said = sit(PTG, keys).said
    assert "== Q1 2:30 GSW 9, CLE 3 | GSW ball" in said
    assert "GSW: team fouls 1;" in said
    game = stored()
    assert (game["away"]["totals"]["pts"], game["away"]["totals"]["pf"]) == (9, 1)
    assert [each["pts"] for each in game["home"]["players"] if each["name"] == "Donovan Mitchell"] == [3]
    assert [each["correction"] for each in game["tape"] if "correction" in each] == [
        k.split()[0] for k in keys.split(";")[1:]
    ]


def test_a_correction_that_cannot_be_is_refused(sit):
    said = sit(PTG, "2; points CLE -1; foul curry -1; clock 13:00; score BOS 3; points love 2; out GSW; clock").said
    for complaint in ("under 0", "no foul to take back", "The time must", "neither team", "not been on", "clock TIME"):
        assert complaint in said
    assert not lines("Correction")


def test_no_correction_takes_a_team_below_the_score_that_it_began_with(sit):
    write("late.yaml", "format: 1\nfor: ptg\nsituation: {away.score: 60}")
    keys = "2; score GSW 59; points GSW -1; points curry 2; score GSW 60; points curry -2"
    assert sit(f"{PTG} --from late.yaml", keys).said.count("began") == 3
    assert (stored()["away"]["score"], stored()["away"]["totals"]["pts"]) == (60, 0)


def test_a_sixth_foul_by_correction_puts_a_player_out(sit):
    sit(PTG, "2;" + "foul curry;" * 6 + "quit")
    assert any(line.endswith("Stephen Curry.") or "Stephen Curry," in line for line in lines("GSW substitution"))


@pytest.mark.parametrize("game", mostly_deep(["bankshot", "strat"], "strat"))
def test_the_clock_can_be_corrected_while_a_card_of_the_clock_is_awaited(sit, game):
    sit(f"play {game} GSW CLE --seed 1 --own-cards", ";;; clock 0:00; run;; clock 1:00; run")
    assert [event["clock"] for event in stored()["events"] if "clock is set" in event["text"]] == ["0:00", "1:00"]
    assert stored()["period_names"] == ["Q1", "Q2", "Q3"]


def test_a_card_shows_its_reading_even_if_the_last_had_the_same(sit):
    deck = "layouts: {tip: {fields: {Move: number}}}\n"
    deck += "decks: {tips: {layout: tip, piles: {tip_pile: }, cards: {1-3: {Move: 7}}}}\n"
    rule = house_rule(deck + "set: {game: [{repeat 3 times: home.points += (draw tip_pile).Move}, say: Done.]}")
    said = sit(f"play {rule} RED.yaml BLU.yaml --own-cards", "1; 2; 3").said
    assert said.count("Move 7") == 3
    assert "0-21 Done." in said


def test_a_result_is_saved_before_it_is_shown(sit, monkeypatch):
    was_saved = []

    def show(shown):
        was_saved.extend(any(line in text for line in lines()) for text, _ in shown if " and hit " in text)

    monkeypatch.setattr(loop, "show_styled", show)
    sit("play duel RED.yaml BLU.yaml --seed 1 --own-dice", "1 1; 2 3; 4 4")
    assert was_saved == [True] * 3
