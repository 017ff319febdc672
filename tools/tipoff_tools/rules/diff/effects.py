"""Plays two versions over the same matchups and seeds, and measures what moves."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist
from typing import Any

from tipoff.api.simulation import Variant, compare
from tipoff.api.versions import Version
from tipoff.errors import Hint, TipoffError
from tipoff.model.results import BY_PLAYERS, BY_STAND_IN
from tipoff_tools.rules.diff.changes import Change
from tipoff_tools.rules.diff.titles import figure_names

SHARES = ("home_wins", "wins", "ties", "overtimes")
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Effect:
    """Per team-game, or a share of games. `low` and `high` bound new - old at 95%."""

    old: float
    new: float
    low: float
    high: float

    @property
    def is_noise(self) -> bool:
        return self.low <= 0 <= self.high

    @property
    def is_near_noise(self) -> bool:
        """Among twenty figures, one may well move by half as much again as its margin of error."""
        return abs(self.new - self.old) < 1.5 * (self.high - self.low) / 2

    @property
    def is_same(self) -> bool:
        return self.low == self.high == 0


@dataclass
class Measurement:
    games: int
    seed: int
    teams: int
    effects: dict[str, Effect]
    names: dict[str, str]
    """What each effect is called."""
    games_changed: int
    notes: list[str]


def measure(
    old: Version,
    new: Version,
    changes: list[Change],
    games: int,
    seed: int,
    matchup: Sequence[str] | None,
    jobs: int | None,
    progress: Callable[[int], None],
) -> Measurement:
    """Also gives each change its `per_game`."""
    paths, fixtures = _fixtures(old, new, matchup)
    old, new = old.among(paths[0]), new.among(paths[1])
    teams = old.read(paths[0]), new.read(paths[1])
    counts_cards = any(change.kind == "deck" and change.rolls for change in changes)
    removed = {place for change in changes if change.new is None for place in change.watched + change.conditions}
    kept = {place for change in changes if change.new is not None for place in change.watched + change.conditions}
    variants = Variant(old.rules, teams[0], removed), Variant(new.rules, teams[1], kept, counts_cards)
    total = compare(variants, fixtures, bool(new.own_team), games, seed, jobs, progress)
    effects = {key: _effect(*sums, games=games) for key, sums in total.sums.items()}
    _drop_parts_that_say_nothing(effects)
    if not (effects["ties"].old or effects["ties"].new):
        del effects["ties"]
    old_hits, new_hits = total.hits
    for change in changes:
        hits = new_hits if change.new else old_hits
        times, tries = _times(change, hits), sum(n for (place, _), n in hits.items() if place in change.conditions)
        # An `otherwise` comes into play with no condition to try.
        if change.conditions and (tries or not times):
            change.tries_per_game = tries / games
        change.per_game = None if times is None else times / games
    names, notes = figure_names((old, new), effects), new.rules.notes or old.rules.notes
    return Measurement(games, seed, len(teams[0]), effects, names, total.games_changed, notes)


def _drop_parts_that_say_nothing(effects: dict[str, Effect]) -> None:
    """A statistic's two parts are shown where some of it has clearly moved between the players and their team."""
    for name in [name for name in effects if BY_PLAYERS.format(name) in effects]:
        keys = BY_PLAYERS.format(name), BY_STAND_IN.format(name)
        players, team = (effects[key] for key in keys)
        is_clear = abs(team.new - team.old) > team.high - team.low
        if not is_clear or not (players.old or players.new):
            del effects[keys[0]], effects[keys[1]]


def _effect(old: float, new: float, squares: float, *, games: int) -> Effect:
    """Each game is compared with its twin, so the spread that counts is that of the differences."""
    shift = (new - old) / games
    variance = max(0, squares - games * shift**2) / (games - 1)
    reach = _Z * math.sqrt(variance / games)
    return Effect(old / games, new / games, shift - reach, shift + reach)


def _times(change: Change, hits: Counter[tuple[Any, object]]) -> int | None:
    if change.kind == "deck" and change.rolls:
        return sum(hits[change.name, card] for card in change.rolls)
    if not change.watched:
        return None
    watched = ((roll, times) for (place, roll), times in hits.items() if place in change.watched)
    return sum(times for roll, times in watched if change.rolls is None or roll in change.rolls)


def _fixtures(
    old: Version, new: Version, matchup: Sequence[str] | None
) -> tuple[list[list[Path]], list[tuple[int, int]]]:
    """Each version's teams, in matching order, and who plays whom."""
    if bool(old.own_team) != bool(new.own_team):
        raise TipoffError("To simulate a team file, compare it with another team file.")
    if not (old.files and new.files):
        raise TipoffError("There are no teams to play with, so this needs a card set.", Hint("name_cards"))
    if matchup and not new.own_team:
        shelves = [(each.rules.shelf, str(each.files[0].parent)) for each in (old, new)]
        paths = [[shelf.find_team(team, folder) for team in matchup] for shelf, folder in shelves]
        return paths, [(0, 1)]
    by_id = [{team.id: team.path for team in each.rules.shelf.teams(each.files[0].parent)} for each in (old, new)]
    shared = sorted(by_id[0].keys() & by_id[1].keys())
    teams = [
        [*([each.own_team] if each.own_team else []), *(found[key] for key in shared)]
        for each, found in zip((old, new), by_id, strict=True)
    ]
    if (count := len(teams[0])) < 2:
        raise TipoffError("The two card sets need at least two teams in common, by id, to play the same games.")
    if new.own_team:
        return teams, [pair for other in range(1, count) for pair in ((0, other), (other, 0))]
    return teams, [(at, (at + apart) % count) for apart in range(1, count) for at in range(count)]
