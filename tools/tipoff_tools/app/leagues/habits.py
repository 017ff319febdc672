"""Whether the person rolls his own dice and turns his own cards. That goes with him and the game, not with a file."""

from tipoff_tools.app import memory
from tipoff_tools.game.progress import Seats
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.table_games import usual_seats


def remember_seats(league: League, seats: Seats) -> None:
    memory.remember("seats", league.rules_copy.folder.id, dice=seats.own_dice, cards=seats.own_cards)


def seats_for(league: League, game: LeagueGame) -> Seats:
    """For a game that has not begun."""
    last = memory.recall("seats", league.rules_copy.folder.id)
    return usual_seats(league, game).changed(None, bool(last.get("dice")), bool(last.get("cards")))


def in_words(seats: Seats) -> str:
    own = ["roll your own dice" if seats.own_dice else "", "turn your own cards" if seats.own_cards else ""]
    return f"You {' and '.join(filter(None, own))}, as you did last time." if any(own) else ""
