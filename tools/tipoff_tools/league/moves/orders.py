"""The orders that a team takes into one game: who is out, and its kept or its as-played lineup."""

from collections.abc import Iterable, Mapping, Sequence

from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff_tools.league.days import games_before
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import injury_state, sitting_out
from tipoff_tools.league.moves.people import people, real_shares
from tipoff_tools.league.moves.rosters import team_in
from tipoff_tools.league.moves.terms import MINUTES, OUT, AsPlayed, MadeMove, Order, standing_moves
from tipoff_tools.league.rows import LeagueGame, Move
from tipoff_tools.league.stays import count_in, counts, is_there


def gives_orders(league: League) -> bool:
    return any(move.terms.absences or move.terms.lineups or move.terms.played for move in standing_moves(league))


def _kept_move(league: League, team: str, day: int) -> MadeMove | None:
    own = league.view(("kept", team), lambda: [m for m in standing_moves(league) if team in m.terms.lineups], Move)
    return next((move for move in reversed(own) if move.start(team) <= day), None)


def kept_lineup(league: League, team: str, day: int) -> Sequence[Order]:
    move = _kept_move(league, team, day)
    return move.terms.lineups[team] if move else ()


def as_played(league: League, team: str, game: LeagueGame) -> AsPlayed | None:
    """From the last log that has the game, unless a lineup has been kept for the team since."""

    def gather() -> dict[tuple[int, str], tuple[int, AsPlayed]]:
        moves = sorted(standing_moves(league), key=lambda move: move.row.id)
        return {(each.game, each.team): (move.row.id, each) for move in moves for each in move.terms.played}

    if (logged := league.view("as played", gather, Move).get((game.number, team))) is None:
        return None
    kept = _kept_move(league, team, game.day)
    return None if kept and kept.terms.lineups[team] and kept.row.id > logged[0] else logged[1]


def with_orders(league: League, team: str, game: LeagueGame, carry: Carry) -> Carry:
    """An order for someone who is hurt, or is no longer with the team, is passed over."""
    if not standing_moves(league):
        return carry
    cards, absent = team_in(league, team, game), sitting_out(league, team, game.day)
    fit = {card.name: carry["players"].get(card.name, {}) for card in cards.players if card.name not in absent}
    gone, injury = games_before(league.schedule_of(team), game.day), injury_state(league)
    if played := as_played(league, team, game):
        healed: dict[str, float] = {injury: 0} if injury else {}
        called = {name: fit[name] | healed for name in played.players if name in fit}
        # A log cannot speak for a player who never really was with the team.
        unused = [name for name in fit if played.is_whole and name not in called and (name, team) in people(league)]
        orders = [*(each for each in played.orders if each.name in called), *_out(unused)]
    else:
        kept = [each for each in kept_lineup(league, team, game.day) if each.name in fit]
        orders = [each for each in kept if _can_play(league, team, fit[each.name], gone)]
        called = {each.name: fit[each.name] for each in orders if _calls_on(each)}
    orders += _out(card.name for card in cards.players if card.name in absent)
    if not (taken := _as_the_rules_take(league, game, orders)) and not called:
        return carry
    if league.stage_of(game) == "season":
        called = {name: held | _dressed(league, cards, name, held, gone) for name, held in called.items()}
    return Carry(team=carry["team"], players=carry["players"] | called, orders=taken)


def _out(names: Iterable[str]) -> list[Order]:
    return [Order(OUT, name, None) for name in names]


def _calls_on(order: Order) -> bool:
    return order.kind != OUT and (order.kind != MINUTES or bool(order.detail))


def _can_play(league: League, team: str, held: Mapping[str, float], gone: int) -> bool:
    return not held.get(injury_state(league) or "") and is_there(league, team, held, gone)


def _as_the_rules_take(
    league: League, game: LeagueGame, orders: Iterable[Order]
) -> list[tuple[str, str, float | str | None]]:
    """They may have changed since an order was given. A slot cannot be held for one whom the dice may keep away."""
    program = league.machine.program
    is_sure = league.stage_of(game) == "season" or not league.rules_and_cards("playoff").season_options
    slots = program.slots if is_sure else ()
    return [
        (kind, name, None if isinstance(detail, str) and detail not in slots else detail)
        for kind, name, detail in orders
        if kind in program.table.lineups
    ]


def _dressed(league: League, cards: Team, name: str, held: Mapping[str, float], gone: int) -> dict[str, float]:
    """The calendar of one who is owed a game and has only this one left, so that no real absence falls on it."""
    if not league.rules_and_cards().season_options:
        return counts(league, before_joining=0)
    games = len(league.schedule_of(cards.id))
    owed = int(real_shares(league, cards)[name] * games + 1e-9)
    played = min(count_in(league, held, "played"), owed - 1)
    return counts(league, before_joining=0, after_leaving=games - gone - 1, played=played)
