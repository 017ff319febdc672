"""What each team takes into a game, such as its injuries, worked out from the games before it.

A result keeps only its own effects: how the state that it left differs from what an uneventful game would have.
So an injury goes with its game when that is taken back, and is served on time when games are played out of order.
A player who is traded takes his own state with him. A team's record is no effect: it follows from the scores.
"""

import json
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tipoff.api.simulation import rested, with_result
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff_tools.league.days import games_before, next_day
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import absences_with, injury_state, is_overruled, sitting_out
from tipoff_tools.league.moves.arrivals import arrivals_at, calendar_on_arrival, later_arrivals
from tipoff_tools.league.moves.orders import as_played, with_orders
from tipoff_tools.league.moves.rosters import team_in
from tipoff_tools.league.moves.spells import NEVER, Spell, spells_before
from tipoff_tools.league.moves.terms import CARDS_AND_MOVES, standing_moves
from tipoff_tools.league.rows import LeagueGame, Result
from tipoff_tools.league.stays import opening_carry


class Effect(NamedTuple):
    """A number is added to the state, and a flag replaces it. With no `player`, it is the team's own."""

    team: str
    player: str | None
    state: str
    change: float


class _Step(NamedTuple):
    game: LeagueGame
    result: Result | None
    after: Carry


@dataclass
class _Chains:
    """Each team's games so far as they have been worked out, and how many of the league's changes that allows for."""

    changes_seen: int
    steps: dict[str, list[_Step]] = field(default_factory=dict)


def _place_among(game: LeagueGame, games: list[LeagueGame]) -> int:
    return bisect_left(games, game.order, key=lambda each: each.order)


def _chain(league: League, team: str) -> list[_Step]:
    """Less any steps that a changed result has made untrue. Those in the playoffs may be of another bracket."""
    chains = league.view("chains", lambda: _Chains(len(league.changed_games)), *CARDS_AND_MOVES)
    for game in filter(None, map(league.find_game, league.changed_games[chains.changes_seen :])):
        for each in game.teams:
            del chains.steps.get(each, [])[_place_among(game, league.schedule_of(each)) :]
            for spell in later_arrivals(league, each, game.day):
                if (steps := chains.steps.get(spell.team)) and steps[-1].game.day >= spell.start:
                    del steps[games_before([step.game for step in steps], spell.start) :]
    chains.changes_seen = len(league.changed_games)
    return chains.steps.setdefault(team, [])


def carry_into(league: League, team: str, game: LeagueGame | None) -> Carry:
    """With no game, what the team is left with after all of its own. A game not yet played counts as uneventful."""
    opening, chain, games = opening_carry(league, team), _chain(league, team), league.games_of(team)
    count = _place_among(game, games) if game else len(games)

    def going_into(at: int, game: LeagueGame | None) -> Carry:
        last, carry = (games[at - 1].played_on, chain[at - 1].after) if at else (None, opening)
        if standing_moves(league):
            carry = _after_moves(league, team, carry, games[at - 1].day if at else -1, game.day if game else NEVER)
        return rested(league.machine.program.report, carry, last, game.played_on if game else None)

    for at in range(min(len(chain), len(league.schedule_of(team))), count):
        each, result = games[at], league.results.get(games[at].number)
        if at >= len(chain) or chain[at][:2] != (each, result):
            after = _after(league, team_in(league, team, each), going_into(at, each), result)
            chain[at:] = [_Step(each, result, after)]
    return going_into(count, game)


def carries_into(league: League, game: LeagueGame) -> tuple[Carry, Carry]:
    """With the orders for that game."""
    away, home = (with_orders(league, team, game, carry_into(league, team, game)) for team in game.teams)
    return away, home


def _after_moves(league: League, team: str, carry: Carry, after: int, until: int) -> Carry:
    """Allows for those who have joined the team between two days, and for injuries that a move has overruled."""
    players, injury = dict(carry["players"]), injury_state(league)
    carried = {state.name for state in league.machine.program.report.carries}
    for spell in (each for each in arrivals_at(league, team) if after < each.start <= until):
        counted = {name: count for name, count in players.get(spell.person.name, {}).items() if name not in carried}
        brought = {name: value for name, value in _brought_by(league, spell).items() if name in carried}
        players[spell.person.name] = counted | brought | calendar_on_arrival(league, spell)
    for person in absences_with(league, team):
        if injury and players.get(person.name, {}).get(injury) and is_overruled(league, person, team, after, until):
            players[person.name] = players[person.name] | {injury: 0}
    return Carry(team=carry["team"], players=players)


def _brought_by(league: League, arrival: Spell) -> dict[str, float]:
    """His own state, followed through his earlier games. Going by other teams' chains could lead round in a circle."""
    name, held = arrival.person.name, dict[str, float]()
    carried = [state.name for state in league.machine.program.report.carries]
    for spell in spells_before(league, arrival):
        games = [game for game in league.games_of(spell.team) if spell.holds(game.day)]
        for game, until in zip(games, [*(game.day for game in games[1:]), spell.end], strict=False):
            result = league.results.get(game.number)
            effects = stored_effects(league, result) if result else ()
            if any(map(held.get, carried)) or any(each[:2] == (spell.team, name) for each in effects):
                before = Carry(team={}, players={name: held})
                held = _after(league, team_in(league, spell.team, game), before, result)["players"][name]
                if is_overruled(league, arrival.person, spell.team, game.day, until):
                    held.pop(injury_state(league) or "", None)
    return held


def uneventful(league: League, team: Team, before: Carry, played: frozenset[str] = frozenset()) -> Carry:
    return league.rules_and_cards().paper_games.after(team, before, played)


def _after(league: League, team: Team, before: Carry, result: Result | None) -> Carry:
    if result is None:
        return uneventful(league, team, before)
    record = league.record(result)
    side, other = (record.away, record.home) if record.away.id == team.id else (record.home, record.away)
    quiet = uneventful(league, team, before, frozenset(player.name for player in side.players))
    carry = with_result(league.machine.program.report, quiet, side, other)
    for _, player, state, change in (each for each in stored_effects(league, result) if each.team == team.id):
        held = carry["team"]
        if player is not None:
            held = carry["players"][player] = dict(carry["players"].get(player, ()))
        held[state] = change if isinstance(change, bool) else held.get(state, 0) + change
    return carry


def effects_of(
    league: League, teams: Iterable[Team], before: tuple[Carry, Carry], after: tuple[Carry, Carry]
) -> list[Effect]:
    names = [state.name for state in league.machine.program.report.carries]
    effects = []
    for team, carried_in, carried_out in zip(teams, before, after, strict=True):
        quiet = uneventful(league, team, carried_in)
        for player, held in ((None, carried_out["team"]), *carried_out["players"].items()):
            usual = quiet["team"] if player is None else quiet["players"].get(player, {})
            effects += [
                Effect(team.id, player, name, held[name] if isinstance(held[name], bool) else held[name] - usual[name])
                for name in names
                if name in held and name in usual and held[name] != usual[name]
            ]
    return effects


def stored_effects(league: League, result: Result) -> list[Effect]:
    with league.decoding(f"the result of game {result.game}"):
        effects = [Effect(*each) for each in json.loads(result.carried)]
        for each in effects:
            if not (abs(each.change) < 1e15 and isinstance(each.state, str) and isinstance(each.player, str | None)):
                raise ValueError
    return effects


def is_injury(league: League, effect: Effect) -> bool:
    return effect.state == injury_state(league) and effect.change > 0


def notes_on_unseen_games(league: League) -> list[str]:
    """Of what the rules count from game to game, and cannot count in a game that they did not play."""
    report, injury = league.machine.program.report, injury_state(league)
    names = [f"`{each.name}`" for each in report.carries if each.name != injury]
    if not names:
        return []
    note = f"The rules do not run in a game that is only a result, so nothing in it counts toward {' or '.join(names)}."
    if record := [f"`{report.calendar[key].name}`" for key in ("won", "losing_streak") if key in report.calendar]:
        note += f" A rule about results can read the team's record instead, such as {' or '.join(record)}."
    return [note]


def held_over(league: League, team: str, game: LeagueGame | None) -> list[Effect]:
    """Whatever the report `carries` that is not nothing as the team goes into a game, and who has been put out."""
    injury, played = injury_state(league), game and as_played(league, team, game)
    healed = {(name, injury) for name in played.players} if played else set()
    absent = [
        Effect(team, name, "out_until_brought_back", True)
        if left == NEVER
        else Effect(team, name, injury or "out", left)
        for name, left in sitting_out(league, team, game.day if game else next_day(league, team)).items()
    ]
    return [*(each for each in _carried(league, team, game) if (each.player, each.state) not in healed), *absent]


def _carried(league: League, team: str, game: LeagueGame | None) -> list[Effect]:
    touched = league.view(
        "touched",
        lambda: {each.team for row in league.results.values() for each in stored_effects(league, row)},
        Result,
    )
    if team not in touched and not arrivals_at(league, team):
        return []
    carry, cards = carry_into(league, team, game), team_in(league, team, game)
    holders = [(None, carry["team"]), *((card.name, carry["players"].get(card.name, {})) for card in cards.players)]
    states = league.machine.program.report.carries
    return [
        Effect(team, who, each.name, held[each.name]) for who, held in holders for each in states if held.get(each.name)
    ]
