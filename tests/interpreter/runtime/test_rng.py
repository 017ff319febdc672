"""Dice, decks and the tape."""

import hashlib
from collections import Counter
from dataclasses import replace

import pytest

from depth import mostly_deep
from tipoff import Matchup, TipoffError
from tipoff.api.live import LiveGame
from tipoff.runtime.rng import Rng
from toys import GAMES, finished, points, said, start_of, toy

DECK = """
    notations: {face: "{worth: number}< {starred = *}>"}
    decks:
      pack:
        layout: face
        piles:
          stock: {discards_to: waste}
          hand: {discards_to: waste}
          waste:
        cards: {1: 1, 2: 2 *, 3-4: 3}
    plays:
      game:
"""


def deck_game(folder, *steps):
    return toy(folder, DECK + "".join(f"        - {step}\n" for step in steps))


def test_dice_come_from_shake_128_and_so_never_change():
    stream = hashlib.shake_128(b"5/2/d6/0").digest(40)
    die = Rng(5, 2).die(6)
    assert [next(die) for _ in range(30)] == [byte % 6 + 1 for byte in stream if byte < 252][:30]


@pytest.mark.parametrize("sides", [6, 10, 100])
def test_every_face_is_as_likely(sides):
    die, each = Rng(1, 0).die(sides), 3000
    counts = Counter(next(die) for _ in range(sides * each))
    assert sorted(counts) == list(range(1, sides + 1))
    assert max(abs(count - each) for count in counts.values()) < 4.5 * each**0.5


@pytest.mark.parametrize(
    ("reading", "rolls"),
    [
        ("{of: [d6, d6], read: sum}", "2-12"),
        ("{of: [d6, d6], read: digits}", "11-16, 21-26, 31-36, 41-46, 51-56, 61-66"),
        ("{of: [d10, d10], read: digits}", "0-99"),
        ("{of: [d10, d10], read: digits, zero: 100}", "1-100"),
    ],
)
def test_ways_to_read_dice(here, reading, rolls):
    rules = f"""
        dice: {{d10: {{faces: 0-9}}, both: {reading}}}
        state: {{seen: {{per: game, type: range}}}}
        plays:
          game:
            - repeat 1500 times:
                - let number = roll both
                - seen = seen with number
                - home.points += number
            - say: "{{seen}}"
    """
    matchup = toy(here, rules)
    assert said(matchup) == [rolls]
    assert points(matchup) > 0


def test_a_deck_gives_each_card_once_however_it_is_cut(here):
    steps = ["move 3 from stock to hand", "shuffle hand", "repeat 3 times: home.points += (draw hand).worth"]
    matchup = deck_game(here, *steps, "home.points += (draw stock).worth")
    assert {points(matchup, seed) for seed in range(8)} == {1 + 2 + 3 + 3}


def test_a_reshuffle_of_part_of_a_deck_keeps_the_odds(here):
    steps = ["move 1 from stock to hand", "draw stock", "move 1 from waste to stock", "shuffle stock"]
    matchup = deck_game(here, *steps, "if (draw stock).starred: home.points = 1")
    # One card in four is starred, and nothing that was seen bears on the draw.
    assert matchup.simulate(4000, 1).home.score / 4000 == pytest.approx(1 / 4, abs=0.025)


def test_only_a_face_up_card_can_be_seen(here):
    lines = said(deck_game(here, 'say: "{top(stock)}"', "let card = draw stock", 'say: "{top(waste) == card}"'))
    assert lines == ["none", "yes"]


def test_drawing_from_an_empty_pile_is_a_rule_error(here):
    with pytest.raises(TipoffError, match="`hand` is empty"):
        deck_game(here, "draw hand").play(1)


@pytest.mark.parametrize("game", mostly_deep(GAMES, "legends"))
def test_a_game_is_a_function_of_its_tape(game):
    start = start_of(Matchup(game, "GSW", "CLE"), 4)
    result = finished(played := LiveGame(start))
    again = LiveGame(replace(start, seed=5))
    for taped in played.tape:
        again.replay(taped)
    assert replace(again.result(), seed=4) == result
