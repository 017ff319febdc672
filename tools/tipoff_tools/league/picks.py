"""Makes and unmakes a league's picks. Each function gives what to tell."""

from collections.abc import Sequence
from dataclasses import replace

from tipoff.errors import Hint, TipoffError
from tipoff_tools.league.draft import DraftBoard
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import parted
from tipoff_tools.league.moves.terms import standing_moves
from tipoff_tools.league.pool import Prospect
from tipoff_tools.league.results import check_table_is_clear
from tipoff_tools.league.rows import CardChoice
from tipoff_tools.statistics.matching import typed_team


def pick(league: League, players: Sequence[str], team: str | None) -> list[str]:
    """Each goes to the team whose turn it is, or all to `team`."""
    board = league.board()
    return [
        _take(league, board, league.find_team(team) if team else _on_the_clock(board), board.find(each))
        for each in _names(board, players)
    ]


def take(league: League, name: str, team: str) -> str:
    """By his whole name, and the team's id."""
    board = league.board()
    return _take(league, board, team, board.find(name))


def _names(board: DraftBoard, words: Sequence[str]) -> list[str]:
    return parted(words, list(board.pool.prospects))


def pick_automatically(league: League, mine_too: bool) -> list[str]:
    board, said = league.board(), []
    _on_the_clock(board)
    while (turn := board.turn) and (mine_too or turn[1] not in league.mine):
        said.append(_take(league, board, turn[1], board.best_for(turn[1])))
    return said


def _on_the_clock(board: DraftBoard) -> str:
    if board.turn is None:
        raise TipoffError("The draft is over.", Hint("swap_players"))
    return board.turn[1]


def _take(league: League, board: DraftBoard, team: str, prospect: Prospect) -> str:
    made = board.take(team, prospect)
    league.put(made)
    if board.turn is None:
        league.teams()
        league.note("Finished the draft.")
    return f"{made.number}. {league.names[team]}: {prospect}"


def undo(league: League, count: int) -> list[str]:
    picks = league.board().picks[-count:]
    if league.results or league.in_progress or league.series:
        raise TipoffError("Play has begun, so the draft stands.", Hint("swap_players"))
    if standing_moves(league):
        raise TipoffError("Moves have been made since the draft, and they rest on it.", league.hint("take_back_moves"))
    if not picks:
        raise TipoffError("No pick has been made, so there is none to undo.")
    league.remove(*picks)
    return [league.note(f"Undid pick {each.number}: {each.player}, by {each.team}.") for each in reversed(picks)]


def choose_card(league: League, words: Sequence[str]) -> str:
    """The words name a player, and then a real team."""
    board = league.board()
    if len(parts := _names(board, words)) < 2:
        raise TipoffError("Name the player, and then the real team whose card he is to have.")
    return use_card(league, board.find(parts[0]).name, " ".join(parts[1:]))


def use_card(league: League, name: str, source: str) -> str:
    board = league.board()
    if owner := board.owners.get(name):
        raise TipoffError(f"{name} is with {owner} already, so his card is settled.")
    sources = [each.source for each in board.pool.cards[name]]
    own = {team.id: team.name for team in league.rules_and_cards().teams if team.id in sources}
    key = typed_team(source, own, f"among those that {name} has a card with")
    league.put(CardChoice(name, key))
    league.board().check_shapes()
    return league.note(f"{name} is in the pool with his card for {key}.")


def swap(league: League, words: Sequence[str]) -> str:
    board = league.board()
    if len(named := _names(board, words)) != 2:
        raise TipoffError(f"A swap is of two players, and this names {len(named)}. Put a comma between the two.")
    return exchange(league, *(board.find(each).name for each in named))


def exchange(league: League, first: str, second: str) -> str:
    """Two drafted players change teams, or one gives his place to a player from the pool."""
    check_table_is_clear(league)
    board = league.board()
    moved = {each.name for move in standing_moves(league) for each in move.terms.transfers}
    if since := moved.intersection((first, second)):
        raise TipoffError(f"{min(since)} has changed teams since the draft.", league.hint("trade"))
    if board.owners.get(first) == board.owners.get(second):
        where = f"with {board.owners[first]}" if first in board.owners else "in the pool"
        raise TipoffError(f"{first} and {second} are both {where}. Name players from two places.")
    exchanged = {first: second, second: first}
    picks = [each for each in board.picks if each.player in exchanged]
    league.remove(*picks)
    league.put(*(replace(each, player=exchanged[each.player]) for each in picks))
    league.board().check_shapes()
    if not league.is_drafting:
        league.teams()
    return league.note(" ".join(f"{each.team} takes {exchanged[each.player]} for {each.player}." for each in picks))
