"""Undo starts from a checkpoint, and must come to what a replay from the start does."""

import pytest

from depth import mostly_deep
from tipoff.api.pairing import Pairing
from tipoff_tools.game.progress import Seats
from tipoff_tools.game.session import Given, Session
from tipoff_tools.game.table_tape import Order
from toys import GAMES


def press(session, times):
    for _ in range(times):
        session.reply("", Given())
        while session.play_on() == "glance":
            pass


def standing(session):
    return session.progress().as_text(), session.asked, session.orders.benches, session.game.moments[-1]


@pytest.mark.parametrize("game", mostly_deep(GAMES, "bankshot"))
def test_undo_comes_to_the_same_game_as_a_replay(game):
    start, seats = Pairing.named(game, "GSW", "CLE", mode="live").start(1), Seats(("home",))
    session = Session(start, seats)
    session.play_on()
    press(session, 6)
    session.reply("ask all", [Order("handle", "home", name, "ask") for name in session.table.decisions])
    session.play_on()
    press(session, 8)
    for count in (1, 9):
        session.undo(count)
        replayed = Session(start, seats, session.progress())
        for each in (session, replayed):
            each.play_on()
            press(each, 2)
        assert standing(session) == standing(replayed)
