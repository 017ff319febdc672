"""Hands and secret calls at the terminal."""

import io

import pytest

from toys import toy

RULES = """
labels: {plan: [inside, outside]}
layouts:
  ploy: {fields: {title: text}}
decks:
  ploys:
    layout: ploy
    piles: {library: , hand: {per: side}}
    cards: {1: {title: Screen}, 2: {title: Lob}}
decisions:
  attack: {asks: away, among: every plan, auto: outside, secret: true}
  defend: {asks: home, among: 1-2, auto: 1, secret: true}
plays:
  game:
    - for team in (home, away): deal 1 to team.hand
    - let o = attack
    - let d = defend
    - say: "{o} against {d}."
"""
PLAY = "tipoff play ./toy Reds.yaml Blues.yaml --seed 1 --save game.json --explain"


@pytest.fixture
def typing(here, run, monkeypatch):
    toy(here, RULES)

    def run_with_keys(command, keys):
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        return run(command)

    return run_with_keys


def test_a_coach_turns_his_own_card_and_sees_nothing_of_the_computers(typing):
    before = typing(f"{PLAY} --coach home --own-cards", "2\nhand\nwhy\nlog\nundo\n2\nquit\n").out
    resumed = typing("tipoff resume game.json", "hand\nquit\n").out
    for screen in (before, resumed):
        assert "Blues hand: title Lob" in screen
        assert "Reds hand: 1 card" in screen
        assert "Screen" not in screen
        assert "outside" not in screen


def test_two_coaches_are_each_asked_to_look_away(typing):
    shared, reds, blues = typing(f"{PLAY} --coach both", "\n\n\nquit\n").out.split(
        "[Enter: the other coach is looking away]"
    )
    assert "title" not in shared
    assert "Reds hand: title" in reds
    assert "Blues hand: title" in blues
    assert "Reds hand: title" not in blues
    assert "outside" not in blues


@pytest.mark.parametrize("undo", ["undo", "undo defend"])
def test_a_call_that_has_been_shown_is_taken_back_with_the_one_that_it_answered(typing, undo):
    screen = typing(f"{PLAY} --coach both", f"\ninside\n\n1\n{undo}\n\noutside\n\n2\n\n").out
    assert "inside against 1." in screen and "outside against 2." in screen.split("Taken back")[1]
