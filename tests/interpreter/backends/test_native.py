"""Native code plays Python's games, and hands back to Python whatever it cannot play."""

import json
import os
import random
import sqlite3
import sys
from dataclasses import replace
from functools import partial

import pytest

from depth import mostly_deep
from inventor import TABLE, TEAM, Inventor, WideInventor
from tipoff import TipoffError
from tipoff.api.live import AUTOMATIC, LiveGame
from tipoff.api.pairing import Pairing
from tipoff.backends.wasm import engine
from tipoff.live.rehearsal import Rehearsal
from tipoff.model.live import Draw, Question
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.endings import Endings, Position
from toys import GAMES, backend, checkpoints_of, finished, natively, on_both, points, start_of, toy, write

INVENTIONS = int(os.environ.get("TIPOFF_INVENTIONS", "20"))
FAR = """
    layouts: {spot: {fields: {at: range}}}
    decks: {spots: {layout: spot, piles: {pack: }, cards: {1: {at: "1, 900000"}}}}
    plays: {game: home.points = count((draw pack).at)}
"""


def outcome(work):
    try:
        return work()
    except TipoffError as error:
        return str(error)


@pytest.mark.parametrize("seed", range(INVENTIONS))
def test_invented_rules_give_the_same_games_or_the_same_error(here, seed):
    matchup = toy(here, WideInventor(seed).rules(), team=TEAM)
    with backend("python"):
        expected = outcome(lambda: matchup.simulate(20, seed))
    with backend("wasm") if isinstance(expected, str) else natively():
        assert repr(outcome(lambda: matchup.simulate(20, seed))) == repr(expected)


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "ptg", "legends"))
def test_bundled_games_are_the_same(rules):
    pairing = Pairing.named(rules, "GSW", "CLE", "2022-23", neutral=rules == "ptg", mode="fast")
    assert on_both(lambda: pairing.simulate(40, 7)).games == 40


@pytest.mark.parametrize("seed", [0, -5, 10**40])
def test_dice_run_on_from_block_to_block(here, seed):
    rules = """
        dice: {d200: 200}
        plays:
          game:
            - repeat 2500 times: home.points = (home.points * 7 + roll d6 + roll d200 + at_random((1, 2, 3))) mod 99991
    """
    points(toy(here, rules), seed)


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("(big * big + 1) mod 10", 2),
        ("(big * big * 9 + 1) / 2 - big * big * 4.5", 0.5),
        ("count(1-2 with big * big to big * big + 2)", 5),
    ],
)
def test_numbers_too_large_for_native_code_are_left_to_python(here, formula, result):
    rules = f"state: {{big: {{per: game, start: 9999999}}}}\nplays: {{game: 'home.points = {formula}'}}"
    assert points(toy(here, rules), may_trap=True) == result


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("1 if -0.5 * away.points in (away.points, 7) else 2", 1),
        ("1 if away.points + 0.5 in (away.points, 7) else 2", 2),
        ("count((home.A, home.B, home.A) without home.A)", 1),
        ("count((home.A, home.B) without away.A)", 2),
        ("count((each p in home.roster where p.skill > 99) without home.A)", 0),
    ],
)
def test_lists_are_searched_alike(here, formula, result):
    assert points(toy(here, f"{TABLE}plays:\n  game:\n    - home.points = {formula}\n", team=TEAM)) == result


def test_one_game_that_traps_leaves_the_others_native(here):
    rules = """
        plays:
          game:
            - home.points = roll d6
            - if roll d6 + roll d6 == 12: away.points = home.points * 5000000000000
    """
    matchup = toy(here, rules)
    assert on_both(lambda: matchup.simulate(200, 1), may_trap=True).away.score > 0
    player = BatchPlayer(matchup._pairing.machine("fast").program, dict(enumerate(matchup._pairing.teams)), 1)
    player.numbers([GameSpec(0, 1, number) for number in range(200)])
    assert 180 < player._native.games < 200


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("home.points = 1 / away.points", "divides by zero"),
        ("home.points = 1 mod away.points", "divides by zero"),
        ("home.points = home.roster[5 + away.points].skill", "no item 5"),
        ("home.points = home.roster[1.5 + away.points].skill", "no item 1.5"),
        ("home.points = power(-1 - away.points, 0.5)", "has no answer"),
        ("home.points = count(1 to 20000 + away.points)", "cannot hold over"),
        ("home.points = max(p.skill for p in home.roster where p.skill > 9)", "nothing to choose"),
        ("home.A = away.B", "on the other team"),
        ("{while away.points == 0: home.points += 1}", "never to stop"),
    ],
)
def test_a_rule_that_fails_is_named(here, step, complaint):
    matchup = toy(here, f"{TABLE}plays:\n  game:\n    - {step}\n", team=TEAM)
    with backend("wasm"), pytest.raises(TipoffError, match=rf"rules.yaml:\d+:.*In `game`.*{complaint}"):
        matchup.simulate(3, 1)


def test_state_by_label_starts_afresh_in_every_game(here):
    rules = """
        labels: {way: [up, down]}
        state: {moves: {per: side, by: way, start: "max(1, 2, total((1, 2)))"}}
        plays: {game: ["home.moves[up] += 1", "home.points = home.moves[up]", "away.points = away.moves[up]"]}
    """
    matchup = toy(here, rules)
    result = on_both(lambda: matchup.simulate(10, 1))
    assert (result.away.score, result.home.score) == (10 * 3, 10 * 4)


@pytest.mark.deep
def test_a_situation_and_lineups_hold(here):
    write("late.yaml", "format: 1\nfor: ptg\nsituation: {period: 4, seconds_left: 12, home.score: 50}")
    pairing = Pairing.named("ptg", "GSW", "CLE", "2015-16", situation="late.yaml", mode="fast")
    pairing.fix_lineups(None, out="Curry")
    result = on_both(lambda: pairing.simulate(30, 1))
    assert result.home_wins == 30
    assert "Stephen Curry" not in [player.name for player in result.away.players]


def endings_of(pairing, seed):
    return Endings(pairing.rules, pairing.teams, pairing.neutral, seed)


@pytest.mark.parametrize("seed", range(max(1, INVENTIONS // 5)))
@pytest.mark.parametrize("inventor", [Inventor, WideInventor])
def test_an_ending_is_the_game_that_goes_on_from_the_checkpoint(here, inventor, seed):
    matchup = toy(here, inventor(seed).rules(), team=TEAM)
    check_endings(matchup._pairing, start_of(matchup, seed), every=2)
    check_steering(matchup._pairing, start_of(matchup, seed))


@pytest.mark.deep
@pytest.mark.parametrize("rules", ["ptg", "bankshot", "legends"])
def test_bundled_games_have_endings(rules):
    pairing = Pairing.named(rules, "GSW", "CLE", "2022-23")
    check_endings(pairing, pairing.start(3), every=70)
    check_steering(pairing, pairing.start(3))


def check_steering(pairing, start):
    """Given every die, card and answer of a game that a person played at random, an ending is that game."""
    game, chance = LiveGame(start, keeps_moments=True), random.Random(start.seed)
    while need := game.need:
        if isinstance(need, Question) and not need.picks_several:
            game.take(chance.choice(need.choices))
        else:
            game.take(chance.choice(need.possible) if isinstance(need, Draw) else AUTOMATIC)
    result = game.result()

    def scores_from(position):
        return [side.score + 0.0 for side in endings_of(pairing, 0).play(position, range(1))]

    for moment in game.moments[0], game.moments[-len(game.moments) // 3]:
        rehearsal = Rehearsal(start, moment.checkpoint)
        for entry in game.tape[moment.taken :]:
            rehearsal.follow(entry)
        assert on_both(partial(scores_from, rehearsal.position())) == pytest.approx(
            [result.away.score, result.home.score]
        )


def check_endings(pairing, start, every):
    """An ending has fresh dice, so the live game is given a checkpoint at which none have been used."""
    checkpoints = [each | {"dice": {}} for _, each in checkpoints_of(LiveGame(start))[1::every]]

    def play():
        endings = endings_of(pairing, start.seed)
        return [
            [side.score + 0.0 for side in endings.play(Position(each["state"]), range(1, 4))] for each in checkpoints
        ]

    assert checkpoints
    for checkpoint, scores in zip(checkpoints, on_both(play), strict=True):
        games = [finished(LiveGame(replace(start, number=number), checkpoint)) for number in (1, 2, 3)]
        assert scores == pytest.approx([sum(game.away.score for game in games), sum(game.home.score for game in games)])


@pytest.mark.deep
def test_a_season_and_a_league_are_the_same(run, here):
    def season():
        return run("tipoff season replay --cards 2022-23 --games 4 --seed 2 --format json").out

    def league():
        (here / "mine.league").unlink(missing_ok=True)
        run("tipoff league new mine.league replay --cards 2022-23 --games 2 --seed 2")
        assert run("tipoff league sim mine.league --all --jobs 1").status == 0
        with sqlite3.connect("mine.league") as file:
            rows = file.execute("select * from results").fetchall()
        file.close()
        return rows

    assert json.loads(on_both(season))
    assert len(on_both(league)) == 30


def test_without_wasmtime_python_plays(here, monkeypatch):
    matchup = toy(here, "plays: {game: home.points = 77}")
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    monkeypatch.setattr(engine, "_engine", engine._engine.__wrapped__)
    engine.compiled.cache_clear()
    assert matchup.simulate(2, 1).home.score == 154
    with backend("wasm"), pytest.raises(TipoffError, match="wasmtime cannot be used"):
        matchup.simulate(2, 1)


def test_rules_with_no_native_form_say_why_only_if_it_is_insisted_on(here):
    matchup = toy(here, FAR)
    assert matchup.simulate(2, 1).home.score == 4
    with backend("wasm"), pytest.raises(TipoffError, match="from 1 to 900000, which is too far"):
        matchup.simulate(2, 1)


def test_an_unknown_back_end_is_refused(here):
    with backend("fast"), pytest.raises(TipoffError, match="Set it to `python` or `wasm`"):
        toy(here, "plays: {game: home.points = 1}").simulate(1)
