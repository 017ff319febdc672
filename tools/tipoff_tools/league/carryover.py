"""What each team takes into a game, such as its injuries, worked out from the games before it.

A result keeps only its own effects: how the state that it left differs from what an uneventful game would have.
So an injury goes with its game when that is taken back, and is served on time when games are played out of order.
"""

import json
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from tipoff.api.simulation import opening_carries, rested
from tipoff.model.schedule import Carry
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import CardChoice, Copy, LeagueGame, Member, Pick, Result

_ROSTERS_AND_SCHEDULE = Copy, CardChoice, Pick, Member, LeagueGame


class Effect(NamedTuple):
    """A number is added to the state, and a flag replaces it. With no `player`, it is the team's own."""

    team: str
    player: str | None
    state: str
    change: float


class _Step(NamedTuple):
    game: int
    result: Result | None
    after: Carry


@dataclass
class _Chains:
    """Each team's games so far as they have been worked out, and how many of the league's changes that allows for."""

    changes_seen: int
    steps: dict[str, list[_Step]] = field(default_factory=dict)


def _games_before(game: LeagueGame, games: list[LeagueGame]) -> int:
    return bisect_left(games, game.order, key=lambda each: each.order)


def _chain(league: League, team: str) -> list[_Step]:
    """Its steps in the season are true. Those in the playoffs may be of another bracket."""
    chains = league.view("chains", lambda: _Chains(len(league.changed_games)), *_ROSTERS_AND_SCHEDULE)
    for game in filter(None, map(league.find_game, league.changed_games[chains.changes_seen :])):
        for each in game.teams:
            del chains.steps.get(each, [])[_games_before(game, league.schedule_of(each)) :]
    chains.changes_seen = len(league.changed_games)
    return chains.steps.setdefault(team, [])


def carry_into(league: League, team: str, game: LeagueGame | None) -> Carry:
    """With no game, what the team is left with after all of its own. A game not yet played counts as uneventful."""
    opening, chain, games = opening_carry(league, team), _chain(league, team), league.games_of(team)
    count = _games_before(game, games) if game else len(games)

    def going_into(at: int, game: LeagueGame | None) -> Carry:
        last, carry = (games[at - 1].played_on, chain[at - 1].after) if at else (None, opening)
        return rested(league.machine.program.report, carry, last, game.played_on if game else None)

    for at in range(min(len(chain), len(league.schedule_of(team))), count):
        number = games[at].number
        result = league.results.get(number)
        if at >= len(chain) or chain[at][:2] != (number, result):
            chain[at:] = [_Step(number, result, _after(league, team, going_into(at, games[at]), result))]
    return going_into(count, game)


def carries_into(league: League, game: LeagueGame) -> tuple[Carry, Carry]:
    return carry_into(league, game.away, game), carry_into(league, game.home, game)


def opening_carry(league: League, team: str) -> Carry:
    def work_out() -> dict[str, Carry]:
        fixtures = [game.fixture for game in league.schedule]
        return opening_carries(league.machine, list(league.teams().values()), fixtures)

    return league.view("opening carries", work_out, *_ROSTERS_AND_SCHEDULE)[team]


def uneventful(league: League, team: str, before: Carry, played: frozenset[str] = frozenset()) -> Carry:
    return league.rules_and_cards().paper_games.after(league.teams()[team], before, played)


def _after(league: League, team: str, before: Carry, result: Result | None) -> Carry:
    if result is None:
        return uneventful(league, team, before)
    record = league.record(result)
    side = record.away if record.away.id == team else record.home
    quiet = uneventful(league, team, before, frozenset(player.name for player in side.players))
    carry = Carry(team=dict(quiet["team"]), players=dict(quiet["players"]))
    for _, player, state, change in (each for each in stored_effects(league, result) if each.team == team):
        held = carry["team"]
        if player is not None:
            held = carry["players"][player] = dict(carry["players"].get(player, ()))
        held[state] = change if isinstance(change, bool) else held.get(state, 0) + change
    return carry


def effects_of(
    league: League, game: LeagueGame, before: tuple[Carry, Carry], after: tuple[Carry, Carry]
) -> list[Effect]:
    names = [state.name for state in league.machine.program.report.carries]
    effects = []
    for team, carried_in, carried_out in zip(game.teams, before, after, strict=True):
        quiet = uneventful(league, team, carried_in)
        for player, held in ((None, carried_out["team"]), *carried_out["players"].items()):
            usual = quiet["team"] if player is None else quiet["players"].get(player, {})
            effects += [
                Effect(team, player, name, held[name] if isinstance(held[name], bool) else held[name] - usual[name])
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


def held_over(league: League, team: str, game: LeagueGame | None) -> list[Effect]:
    """Whatever the report `carries` that is not nothing as the team goes into a game."""
    touched = league.view(
        "touched",
        lambda: {each.team for row in league.results.values() for each in stored_effects(league, row)},
        Result,
    )
    if team not in touched:
        return []
    carry, cards = carry_into(league, team, game), league.teams()[team]
    holders = [(None, carry["team"]), *((card.name, carry["players"].get(card.name, {})) for card in cards.players)]
    states = league.machine.program.report.carries
    return [
        Effect(team, who, each.name, held[each.name]) for who, held in holders for each in states if held.get(each.name)
    ]
