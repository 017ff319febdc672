"""A live game says what it needs, takes it, and can be taken up at any possession."""

import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from depth import mostly_deep
from duel import write_duel
from tipoff import Matchup, TipoffError
from tipoff.api.live import LiveGame
from tipoff.api.pairing import Pairing
from tipoff.model.live import Draw, Pause, Question, Throw
from tipoff.model.tape import Corrected
from toys import GAMES, check_every_checkpoint, checkpoints_of, finished, start_of, toy, write


def test_a_coached_game_in_a_dozen_lines():
    game = LiveGame(Pairing.named("ptg", "GSW", "CLE").start(seed=1))
    told = list(game.events)
    while need := game.need:
        if isinstance(need, Question) and need.side.seat == "home" and need.picks_several:
            told += game.take(need.choices[-5:])
        else:
            told += game.take()
    result = game.result()
    assert {player.name for player in result.home.players if player.starts} == {
        player.name for player in game.sides[1].roster[-5:]
    }
    assert game.is_over and tuple(told) == result.events


@pytest.mark.deep
@pytest.mark.parametrize("rules", mostly_deep(GAMES, "replay"))
def test_two_games_take_turns_in_one_thread_and_each_is_its_seeds_game(rules):
    matchup = Matchup(rules, "GSW", "CLE")
    start = start_of(matchup, 1)
    games = [LiveGame(start), LiveGame(replace(start, seed=2))]
    while waiting := [game for game in games if game.need]:
        for game in waiting:
            game.take()
    assert [game.result().as_json()["home"] for game in games] == [matchup.play(s).as_json()["home"] for s in (1, 2)]
    assert [event.text for event in games[1].events] == [event.text for event in matchup.play(2).events]


@pytest.mark.deep
@pytest.mark.parametrize("rules", GAMES)
def test_a_last_period_plays_on_from_every_checkpoint_to_the_same_result(here, rules):
    write("late.yaml", "format: 1\nfor: basketball\nsituation: {period: 4, away.score: 80, home.score: 78}")
    assert check_every_checkpoint(start_of(Matchup(rules, "GSW", "CLE", situation="late.yaml"), 3)) > 30


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "ptg"))
def test_each_checkpoint_of_a_coached_game_leads_to_the_next(rules):
    start, whim = start_of(Matchup(rules, "BOS", "DEN"), 5), random.Random(5)
    game, stretches = LiveGame(start), []
    while need := game.need:
        if checkpoint := game.checkpoint():
            stretches.append((len(game.tape), json.loads(json.dumps(checkpoint))))
        is_whim = isinstance(need, Question) and not need.picks_several and whim.random() < 0.1
        game.take(whim.choice(need.choices)) if is_whim else game.take()
    assert len(stretches) > 150
    for (first, checkpoint), (last, following) in pairwise(stretches):
        resumed = LiveGame(start, checkpoint)
        for taped in game.tape[first:last]:
            resumed.replay(taped)
        assert resumed.checkpoint() == following


WINDING = """
format: 1
labels: {tone: [low, high]}
notations: {chip: "{worth: number}"}
decks:
  chips: {layout: chip, piles: {bag: {discards_to: spent}, spent: }, cards: {1: "1", 2: "20", 3: "300", 4: "4000"}}
state:
  heard: {per: side, by: tone}
  lucky: {per: game, type: range, start: 1-2}
plays:
  game:
    - let bonus = roll d6
    - for team in (away, home):
        - let before = team.points
        - if roll d6 > 3: home.points += bonus * turn(team) + turn(home)
        - else if turn(away) > 2 or turn(team) > 2: bonus += 1
        - else: half(team)
        - while turn(team) < 3: lucky = lucky with roll d6
        - team.points += before + total(n * bonus for n in 1 to turn(team))
  half:
    given: {team: side}
    do:
      - repeat 3 times:
          - if turn(team) == 6: end half
  turn:
    given: {team: side}
    gives: number
    do:
      - if count(bag) == 0:
          - move count(spent) from spent to bag
          - shuffle bag
      - let said = at_random(every tone)
      - team.heard[said] += 1
      - team.points += (draw bag).worth + team.heard[low] + count(lucky)
      - say: ["{team.id} have {team.points}.", "It is {team.points} for {team.id}."]
      - give roll d6
reactions:
  encore: {after: half, do: away.points += turn(away)}
at_the_table: {pauses_before: turn}
"""


def test_a_game_can_be_taken_up_inside_loops_branches_and_formulas(here):
    matchup = toy(here, WINDING)
    for seed in range(12):
        assert finished(LiveGame(start_of(matchup, seed))).home.score == matchup.simulate(1, seed).home.score
        assert check_every_checkpoint(start_of(matchup, seed)) >= 6


def test_a_possession_that_a_reaction_adds_afterwards_pauses_without_a_checkpoint(here):
    rules = """
        format: 1
        plays: {game: [turn(), turn()], turn: home.points += 1}
        reactions: {one_more: {after: game, do: turn()}}
        at_the_table: {pauses_before: turn}
    """
    game = LiveGame(start_of(toy(here, rules), 1))
    assert len(checkpoints_of(game)) == 2
    assert [entry.kind for entry in game.tape] == ["pause"] * 3


@pytest.fixture
def duel(here):
    write_duel()
    return LiveGame(start_of(Matchup("duel", "RED.yaml", "BLU.yaml"), 1))


def test_a_game_is_played_by_what_it_is_given(duel):
    assert duel.need == Pause()
    duel.take()
    duel.take("bold")
    duel.take(True)
    assert isinstance(duel.need, Throw) and duel.need.purpose == "RED throw"
    assert [event.text for event in duel.take((3, 4))] == ["RED stand bold and hit 7 x2."]
    assert [side.score for side in duel.view().sides] == [14, 0]


def test_a_seat_sees_its_own_question_and_not_the_others(duel):
    duel.take()
    assert duel.view("away").need.automatic == "careful"
    assert duel.view("home").need is duel.view().need is None
    assert replace(duel.view("away"), need=None) == duel.view("home")


@pytest.mark.parametrize(
    ("before", "given"),
    [([], "go"), ([None], "sideways"), ([None] * 2, "yes"), ([None] * 3, (3, 7)), ([None] * 3, (7,)), ([None] * 3, 7)],
)
def test_what_a_game_cannot_take_changes_nothing(duel, before, given):
    for _ in before:
        duel.take()
    need, tape = duel.need, list(duel.tape)
    with pytest.raises(TipoffError):
        duel.take(given)
    with pytest.raises(TipoffError, match="not given what it takes"):
        duel.correct(Corrected.of("set_points", side="nobody", value=3))
    assert (duel.need, duel.tape) == (need, tape)
    assert finished(duel).period_names == ("1", "2", "3", "4")


def test_a_card_that_has_been_turned_cannot_be_turned_again(here):
    game = LiveGame(start_of(toy(here, WINDING), 1))
    for card, possible in (("3", ["1", "2", "3", "4"]), ("1", ["1", "2", "4"])):
        while not isinstance(game.need, Draw):
            game.take()
        assert game.need.possible == possible
        with pytest.raises(TipoffError, match="cannot be on top"):
            game.take("5")
        game.take(card)


def test_a_correction_is_on_the_tape_and_in_the_next_checkpoint(duel):
    told = duel.correct(Corrected.of("set_points", side=duel.sides[1], value=50))
    assert [event.text for event in told] == ["Correction: set points BLU, 50."]
    resumed = finished(LiveGame(duel.start, duel.checkpoint()))
    assert finished(duel).home.score == resumed.home.score > 50
    again = LiveGame(duel.start)
    for taped in duel.tape:
        again.replay(taped)
    assert again.result() == duel.result()


@pytest.mark.parametrize(
    "choice", ["(first n in 1-3 where n > 5)", "(best n in 1-3 where n > 5 by n)", "max(n for n in 1-3 where n > 5)"]
)
def test_an_empty_choice_names_its_rule_and_ends_the_game(here, choice):
    game = LiveGame(start_of(toy(here, f"format: 1\nplays:\n  game:\n    - home.points = roll d6 + {choice}"), 1))
    with pytest.raises(TipoffError, match=r"rules.yaml:4.*nothing to choose from"):
        game.take()
    with pytest.raises(TipoffError, match="cannot go on"):
        game.take()
