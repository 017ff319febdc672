"""Plays the same games under two sets of rules, to compare each game with its twin."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import add
from typing import Any, NamedTuple

from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import plays_natively
from tipoff.errors import Place
from tipoff.loader.rules import Rules
from tipoff.model.arithmetic import total
from tipoff.model.notation import print_value
from tipoff.model.results import BY_PLAYERS, BY_STAND_IN
from tipoff.model.teams import Team
from tipoff.simulation.batches import Batch, BatchPlayer, GameSpec
from tipoff.simulation.games import Tally
from tipoff.simulation.runner import repeat_games

NATIVE_TWINS_SPEED = 4
"""About how many times faster native code makes a comparison."""


class Variant(NamedTuple):
    """One side of a comparison. What stands at the `watched` places counts how often it comes into play."""

    rules: Rules
    teams: Sequence[Team]
    watched: Collection[Place]
    counts_cards: bool = False


@dataclass
class PairedSums:
    sums: dict[str, list[float]] = field(default_factory=dict)
    """By figure: old, new, and the square of their difference."""
    games_changed: int = 0
    hits: tuple[Counter[tuple[Any, object]], ...] = field(default_factory=lambda: (Counter(), Counter()))
    """Under the old rules and the new: by place and roll, and by deck and printed card."""

    def add(self, other: "PairedSums") -> None:
        self.games_changed += other.games_changed
        for mine, theirs in zip(self.hits, other.hits, strict=True):
            mine.update(theirs)
        for key, sums in other.sums.items():
            self.add_figure(key, *sums)

    def add_figure(self, key: str, *more: float) -> None:
        self.sums[key] = list(map(add, self.sums.get(key, (0, 0, 0)), more))


def compare(
    variants: Sequence[Variant],
    fixtures: Sequence[tuple[int, int]],
    follows_first_team: bool,
    games: int,
    seed: int,
    jobs: int | None,
    progress: Callable[[int], None],
) -> PairedSums:
    """The old rules and the new play the same games. A fixture is an away and a home team, by their places."""
    from tipoff.backends.python.compiler import compile_program

    programs = [compile_program(each.rules.checked, "fast", watched=each.watched) for each in variants]
    setups = [(program, each.teams, each.counts_cards) for program, each in zip(programs, variants, strict=True)]
    total, specs = PairedSums(), [GameSpec(away, home, 0) for away, home in fixtures]
    prepare = partial(_Twins, setups, seed, follows_first_team)
    speed = NATIVE_TWINS_SPEED if all(map(plays_natively, programs)) else 1
    repeat_games(prepare, _Twins.play, total.add, specs, games, jobs, progress, speed=speed)
    return total


class _Measured(NamedTuple):
    figures: dict[str, float]
    lines: dict[str, list[float]]
    """Each statistic, player by player."""


class _Twins:
    def __init__(self, setups: list[tuple[Program, Sequence[Team], bool]], seed: int, follows_first_team: bool) -> None:
        self.follows_first_team = follows_first_team
        self._players = [
            (program, BatchPlayer(program, dict(enumerate(teams)), seed, counts_cards), counts_cards)
            for program, teams, counts_cards in setups
        ]

    def play(self, batch: Batch) -> PairedSums:
        (olds, old_hits), (news, new_hits) = (self._play_one(batch, *setup) for setup in self._players)
        result = PairedSums(hits=(old_hits, new_hits))
        for old, new in zip(olds, news, strict=True):
            if _differ(old.figures, new.figures) or _differ(old.lines, new.lines):
                result.games_changed += 1
            for key, after in new.figures.items():
                before = old.figures.get(key, 0)
                result.add_figure(key, before, after, (after - before) ** 2)
        return result

    def _play_one(
        self, batch: Batch, program: Program, player: BatchPlayer, counts_cards: bool
    ) -> tuple[list[_Measured], Counter[tuple[Any, object]]]:
        games = zip(batch, player.numbers(batch), strict=True)
        figures = [self._figures(program, spec, player.tallies(game)) for spec, game in games]
        hits = player.take_hits()
        for deck in program.decks if counts_cards else ():
            for at, card in enumerate(deck.cards):
                hits[deck.name, print_value(card, deck.layout)] += hits.pop((deck.name, at), 0)
        return figures, hits

    def _figures(self, program: Program, spec: GameSpec, tallies: tuple[Tally, Tally]) -> _Measured:
        away, home = tallies
        counted = [home if spec.home == 0 else away] if self.follows_first_team else tallies
        rows = [row for tally in counted for row in tally.rows]
        report = program.report

        def averages(rows: list[list[float]], title: str) -> dict[str, float]:
            names = enumerate(report.statistics[: report.totalled], 2)
            return {title.format(name): total(row[at] for row in rows) / len(counted) for at, name in names}

        figures = {
            "score": total(tally.score for tally in counted) / len(counted),
            **averages(rows, "{}"),
            **averages([row for tally in counted for row in tally.rows[:-1]], BY_PLAYERS),
            **averages([tally.rows[-1] for tally in counted], BY_STAND_IN),
            **({"wins": counted[0].wins} if self.follows_first_team else {"home_wins": home.wins}),
            "ties": not (away.wins or home.wins),
            "overtimes": home.overtimes,
        }
        played = [row for row in rows if row[0]]
        return _Measured(figures, {name: [row[at] for row in played] for at, name in enumerate(report.statistics, 2)})


def _differ(old: Mapping[str, object], new: Mapping[str, object]) -> bool:
    """In anything that both count."""
    return any(old[key] != new[key] for key in old.keys() & new.keys())
