"""Plays the same games under two sets of rules, to compare each game with its twin."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat
from math import dist
from operator import add, itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import plays_natively
from tipoff.model.figures import EDGE, SCORE, Sums
from tipoff.simulation.batches import GameSpec
from tipoff.simulation.runner import BATCH_GAMES, LONG_BATCHES, Runner, count_workers
from tipoff.simulation.scoresheets import Column, Scorer, Scoresheets, Sheet, Variant

Key = TypeVar("Key", bound=Hashable)
NATIVE_COMPARISON_SPEED = 10
"""About how many times faster native code makes a comparison."""


@dataclass
class ColumnSums(Generic[Key]):
    """Of many figures over the same games."""

    keys: Sequence[Key]
    games: int
    old: list[float]
    new: list[float]
    squares: list[float]

    @classmethod
    def of(cls, keys: Sequence[Key], games: int, old: Sequence[Column], new: Sequence[Column]) -> "ColumnSums[Key]":
        squares = [each * each for each in map(dist, old, new)]
        return cls(keys, games, list(map(sum, old)), list(map(sum, new)), squares)

    @classmethod
    def matched(cls, games: int, old: Mapping[Key, Column], new: Mapping[Key, Column]) -> "ColumnSums[Key]":
        """What only one version counts is nought in the other."""
        keys, nothing = list({**new, **old}), (0.0,) * games
        return cls.of(keys, games, *([each.get(key, nothing) for key in keys] for each in (old, new)))

    def add(self, other: "ColumnSums[Key]") -> None:
        self.games += other.games
        for mine, theirs in ((self.old, other.old), (self.new, other.new), (self.squares, other.squares)):
            mine[:] = map(add, mine, theirs)

    def by_key(self) -> dict[Key, Sums]:
        return dict(zip(self.keys, map(Sums, repeat(self.games), self.old, self.new, self.squares), strict=False))


@dataclass
class TwinSums:
    """Where only one version was played, it is the new one, and all of the old one's numbers are nought."""

    figures: ColumnSums[str]
    margins: Counter[tuple[float, float]]
    """How many games had each old and new margin, which is the home side's or the followed team's."""
    deficits: Counter[tuple[float, float]]
    """Likewise, the furthest that the winner was behind."""
    positions: ColumnSums[tuple[str, str]]
    teams: dict[int, ColumnSums[tuple[str | None, str]]] = field(default_factory=dict)
    """By a team's place, then by a player's name and a figure. With no name, the figure is its wins or its edge."""
    games_changed: int = 0
    hits: Sequence[Counter[tuple[Any, object]]] = ()
    """For each version: by place and roll, and by deck and printed card."""

    @property
    def games(self) -> int:
        return self.figures.games

    def add(self, other: "TwinSums") -> "TwinSums":
        """In place. It gives itself, so that it can serve `reduce`."""
        self.games_changed += other.games_changed
        self.figures.add(other.figures)
        self.positions.add(other.positions)
        self.margins.update(other.margins)
        self.deficits.update(other.deficits)
        for mine, theirs in zip(self.hits, other.hits, strict=True):
            mine.update(theirs)
        for team, sums in other.teams.items():
            if self.teams.setdefault(team, sums) is not sums:
                self.teams[team].add(sums)
        return self


class Slate(NamedTuple):
    """Who plays whom. A fixture is an away and a home team, by their places, and the list goes round and round."""

    fixtures: Sequence[tuple[int, int]]
    seed: int
    follows_first_team: bool = False


Playing = Callable[[range, int], Iterator[TwinSums]]
"""Takes the numbers of some games, and which of a probe's settings to use, from 0. Gives each batch's sums in turn."""


@contextmanager
def playing_twins(variants: Sequence[Variant], slate: Slate, jobs: int | None, games: int) -> Iterator[Playing]:
    """`variants` are the old rules and the new, or one version alone. `games` is about how many will be played."""
    speed = NATIVE_COMPARISON_SPEED if all(plays_natively(each.program) for each in variants) else 1
    workers = count_workers(jobs, games >= LONG_BATCHES * BATCH_GAMES * speed, len(range(0, games, BATCH_GAMES)))
    with Runner(partial(_Twins, variants, slate), workers) as runner:

        def play(numbers: range, setting: int) -> Iterator[TwinSums]:
            batches = ((numbers[at : at + BATCH_GAMES], setting) for at in range(0, len(numbers), BATCH_GAMES))
            return runner.begin(_Twins.play, batches, ahead=workers + 1)

        yield play


class _Roster:
    """Where one team's numbers lie on its sheets, under each version. Players are matched by name."""

    def __init__(self, variants: Sequence[Variant], team: int) -> None:
        cells = [
            {
                (card.name, name): each.cell(at, name)
                for at, card in enumerate(each.teams[team].players)
                for name in each.program.report.statistics
            }
            for each in variants
        ]
        personal = list({**cells[1], **cells[0]})
        self._keys: list[tuple[str | None, str]] = [(None, "wins"), (None, EDGE.format(SCORE)), *personal]
        # `sums` puts the edge and a column of noughts after a sheet's own columns.
        self._columns = [itemgetter(1, -2, *(own.get(key, -1) for key in personal)) for own in cells]
        both = [name for name in variants[0].statistics if name in variants[1].statistics]
        shared = [key for key in personal if key[1] in both and all(key in own for own in cells)]
        self.shared: list[Callable[[Sheet], object]] = []
        """For each version, what picks from a sheet all that both count."""
        for variant, own in zip(variants, cells, strict=True):
            stand_in = (variant.cell(len(variant.teams[team].players), name) for name in both)
            self.shared.append(itemgetter(*range(TALLY_HEAD), *map(own.__getitem__, shared), *stand_in))

    def sums(self, versions: Sequence[list[tuple[Sheet, Sheet]]]) -> ColumnSums[tuple[str | None, str]]:
        """Takes, for each version, the team's sheet and its opponent's from each of its games."""
        picked = []
        for pick, games in zip(self._columns, versions, strict=True):
            edges = [own[0] - other[0] for own, other in games]
            picked.append(pick([*zip(*(own for own, _ in games), strict=True), edges, (0.0,) * len(games)]))
        return ColumnSums.of(self._keys, len(versions[0]), *picked)


class _Twins:
    def __init__(self, variants: Sequence[Variant], slate: Slate) -> None:
        self._fixtures, self._counted = slate.fixtures, (1,) if slate.follows_first_team else (0, 1)
        self._scorers = [Scorer(each, slate.seed, slate.follows_first_team) for each in variants]
        self._rosters = [_Roster(variants, at) for at in range(len(variants[0].teams))] if len(variants) > 1 else []

    def play(self, work: tuple[range, int]) -> TwinSums:
        numbers, setting = work
        batch = [GameSpec(*self._fixtures[number % len(self._fixtures)], number) for number in numbers]
        for scorer in self._scorers:
            scorer.player.choose_setting(setting)
        played = [scorer.play(batch) for scorer in self._scorers]
        new, noughts = played[-1], (0.0,) * len(batch)
        old = played[0] if self._rosters else Scoresheets([], [], {}, {}, noughts)
        sums = TwinSums(
            figures=ColumnSums.matched(len(batch), old.figures, new.figures),
            margins=Counter(zip(*(each.figures.get(EDGE.format(SCORE), noughts) for each in (old, new)), strict=True)),
            deficits=Counter(zip(old.deficits, new.deficits, strict=True)),
            positions=ColumnSums.matched(len(batch), old.positions, new.positions),
            hits=[scorer.take_hits() for scorer in self._scorers],
        )
        if self._rosters:
            sums.teams = self._by_team(played)
            sums.games_changed = sum(map(self._differ, new.teams, old.sheets, new.sheets))
        return sums

    def _by_team(self, played: list[Scoresheets]) -> dict[int, ColumnSums[tuple[str | None, str]]]:
        versions = [defaultdict[int, list[tuple[Sheet, Sheet]]](list) for _ in played]
        for by_team, games in zip(versions, played, strict=True):
            for teams, sheets in zip(games.teams, games.sheets, strict=True):
                for side in self._counted:
                    by_team[teams[side]].append((sheets[side], sheets[1 - side]))
        return {team: self._rosters[team].sums([each[team] for each in versions]) for team in versions[0]}

    def _differ(self, teams: tuple[int, int], old: tuple[Sheet, Sheet], new: tuple[Sheet, Sheet]) -> bool:
        """In anything that both count. Most games are settled by the first two tests, which are quick."""
        picks = (self._rosters[team].shared for team in teams)
        return old != new and any(
            before[0] != after[0] or pick_old(before) != pick_new(after)
            for (pick_old, pick_new), before, after in zip(picks, old, new, strict=True)
        )
