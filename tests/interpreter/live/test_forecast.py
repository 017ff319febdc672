"""Chances, on games so small that arithmetic gives them."""

from dataclasses import replace

import pytest

from tipoff.api.live import Forecaster, LiveGame, Untold
from tipoff.live import forecast
from tipoff.model.live import Draw, Pause, Question, Throw
from tipoff.model.tape import Corrected
from toys import backend, finished, natively, on_both, start_of, toy

# Home is 2 down, with two turns left. A turn's first throw is seen before he chooses.
TWO_TURNS = """
    labels: {shot: [near, far]}
    decisions:
      aim: {asks: home, among: every shot, auto: near}
    plays:
      game:
        - away.points = 2.5
        - say: Ready.
        - repeat 2 times: turn()
      turn:
        - let is_open = roll d6 >= 4
        - let aimed = aim
        - if aimed is near and is_open: home.points += 1
        - if aimed is far and roll d6 >= (3 if is_open else 6): home.points += 3
        - say: "{home.points} now."
    at_the_table:
      pauses_before: turn
      corrections: {gift: {about: A point., do: home.points += 1}}
"""


def live(start):
    return LiveGame(start, keeps_moments=True)


def until(game, kind):
    while not isinstance(game.need, kind):
        game.take()
    return game


def shares(advice):
    return {answer: chance.share for answer, chance in advice.chances}


def near(share):
    return pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("rules", [TWO_TURNS, TWO_TURNS.replace("      pauses_before: turn\n", "")])
@pytest.mark.parametrize(("face", "far"), [(1, 1 / 6), (5, 4 / 6)])
def test_advice_follows_from_the_dice_already_thrown(here, rules, face, far):
    game = until(live(start_of(toy(here, rules), 1)), Throw)
    game.take((face,))
    advice = on_both(lambda: Forecaster(game, ["home"]).advice())
    # The automatic coach takes the second turn, and two near shots make only 2.
    assert shares(advice) == {"far": near(far), "near": 0} and advice.rivals == ["far"]


def test_an_answer_already_given_stands(here):
    game = until(live(start_of(toy(here, TWO_TURNS), 1)), Throw)
    game.take((6,))
    game.take("far")
    away, home = on_both(lambda: Forecaster(game, []).chances())
    assert (away.share, home.share) == (near(1 / 3), near(2 / 3))
    assert abs(home.share - 2 / 3) < 2 * home.give_or_take < 0.06


def test_answers_that_make_no_difference_cannot_be_told_apart(here):
    rules = TWO_TURNS.replace("- if aimed is near and is_open: home.points += 1", "- home.points += 0")
    rules = rules.replace("aimed is far and roll d6 >= (3 if is_open else 6)", "roll d6 >= 4")
    game = until(live(start_of(toy(here, rules), 1)), Question)
    advice = Forecaster(game, ["home"]).advice()
    assert shares(advice) == {"near": near(3 / 4), "far": near(3 / 4)} and len(advice.rivals) == 2


def test_a_correction_counts_from_the_next_possession(here):
    game = until(live(start_of(toy(here, TWO_TURNS), 1)), Throw)
    game.correct(Corrected.of("gift"))
    with pytest.raises(Untold):
        Forecaster(game, []).chances()
    game.take((6,))
    until(game, Pause)
    assert Forecaster(game, []).chances()[1].share == near(1 / 2)


DRAWN = """
    layouts: {card: {fields: {worth: number}}}
    decks:
      cards:
        layout: card
        piles: {pack: {discards_to: played}, hand: {per: side}, played: }
        cards: {1: {worth: 1}, 2: {worth: 2}, 3: {worth: 3}, 4: {worth: 4}, 5: {worth: 5}}
    decisions:
      swap: {asks: home, auto: false}
    plays:
      game: [BEFORE, turn()]
      turn:
        - DURING
        - let drawn = draw pack
        - home.points = (draw pack).worth if swap else drawn.worth
        - away.points = total(c.worth for c in away.hand)
    at_the_table: {pauses_before: turn}
"""


@pytest.mark.parametrize("when", ["BEFORE", "DURING"])
def test_advice_is_the_same_whatever_the_other_side_holds(here, when):
    rules = DRAWN.replace(when, "deal 1 to away.hand").replace("BEFORE", "say: Go.").replace("DURING", "say: Go.")
    start, found = start_of(toy(here, rules), 1), []
    for held in "15":
        game = until(live(start), Draw)
        game.take(held)
        until(game, Draw).take("4")
        with natively():
            found.append(Forecaster(game, ["home"]).advice().chances)
            assert shares(Forecaster(game, ["away", "home"]).advice())[False] == (held == "1")
    assert found[0] == found[1]
    # His 4 beats three of the four cards that he cannot see, and another card beats half of them.
    for answer, chance in found[0]:
        assert abs(chance.share - (1 / 2 if answer else 3 / 4)) <= chance.give_or_take


WALK = """
    plays:
      game: [repeat 6 times: turn()]
      turn:
        - for team in (away, home): team.points += roll d6
        - say: On they go.
    at_the_table: {pauses_before: turn}
"""


def test_of_moments_given_a_chance_about_that_share_are_won(here, monkeypatch):
    monkeypatch.setattr(forecast, "MOMENT", 60)
    monkeypatch.setattr(forecast, "OPENING", 60)
    start, bands = start_of(toy(here, WALK), 1), {}
    for number in range(120):
        finished(game := live(replace(start, seed=number)))
        *chances, won = (share for _, share in sorted(Forecaster(game, []).by_line().items()))
        # One moment of each game, so that they are independent.
        bands.setdefault(min(2, int(3 * chances[3])), []).append((chances[3], won))
    for moments in bands.values():
        given, won = map(sum, zip(*moments, strict=True))
        assert abs(given - won) < 2.5 * sum(share * (1 - share) for share, _ in moments) ** 0.5


def test_chances_change_nothing_and_run_from_before_the_game_to_its_result(here):
    matchup = toy(here, WALK)
    with backend("wasm"):
        plain, game = matchup.play(3), matchup.play(3, chances=True)
    assert [replace(event, home_win=None) for event in game.events] == list(plain.events)
    # The sums of six dice each tie about once in 15 games.
    assert game.events[0].home_win == near((1 - 1 / 15) / 2)
    assert game.events[-1].home_win == (game.home.score > game.away.score)
