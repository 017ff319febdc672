"""Plays batches under one version of the rules, and gives each figure as a column with a number for every game.

A game takes little longer than a few hundred steps of Python, so nothing here loops over a game's numbers one by one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat
from operator import mul, sub
from typing import Any, NamedTuple, TypeVar

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.errors import TipoffError
from tipoff.ir.probing import LEAD, Probe
from tipoff.loader.rules import Rules
from tipoff.model.draft import SCOUT
from tipoff.model.figures import AWAY, BY_PLAYERS, BY_STAND_IN, EDGE, HOME, OPPONENTS, SCORE
from tipoff.model.notation import print_value
from tipoff.model.teams import Card, Team
from tipoff.simulation.batches import Batch, BatchPlayer

Item = TypeVar("Item")
Column = Sequence[float]
Sheet = Sequence[float]
"""One side's numbers for one game: its score, win and overtime, a row for each player, and the stand-in's row."""
MOST_POSITIONS = 10
"""A probe has a group for each."""
_ROW_HEAD = 2
"""A player's games and starts come before his statistics."""


class Variant(NamedTuple):
    """One version of the rules, as a program with a probe, and its teams."""

    program: Program
    teams: Sequence[Team]
    counts_cards: bool = False
    positions: Sequence[str] = ()
    """What the probe's groups of players are called."""

    @classmethod
    def of(cls, rules: Rules, probe: Probe, teams: Sequence[Team], counts_cards: bool, counted: range) -> "Variant":
        """With the players of the `counted` teams grouped by position, if the rules give them one."""
        if not rules.checked.draft.groups:
            return cls(rules.probed_program(probe), teams, counts_cards)
        program = rules.probed_program(replace(probe, groups=MOST_POSITIONS))
        teams = [_grouped(team, repeat(-1)) for team in teams]
        found = _positions(Machine(program), [teams[at] for at in counted])
        if len(names := list(dict.fromkeys(chain.from_iterable(found)))) > MOST_POSITIONS:
            return cls(program, teams, counts_cards)
        for at, own in zip(counted, found, strict=False):
            teams[at] = _grouped(teams[at], map(names.index, own), replacing=True)
        return cls(program, teams, counts_cards, names)

    @property
    def statistics(self) -> list[str]:
        """Those of the report, without the probe's readings."""
        return [name for name in self.program.report.statistics if name not in self.program.readings]

    @property
    def width(self) -> int:
        return self.program.report.row_width

    def cell(self, player: int, name: str) -> int:
        """Where on a sheet a player's number is. The stand-in follows the last player."""
        return TALLY_HEAD + player * self.width + _ROW_HEAD + self.program.report.statistics.index(name)


def _positions(machine: Machine, teams: Sequence[Team]) -> list[list[str]]:
    """A player's is the role, or else the group, that he would have in a draft."""
    try:
        scouted = [[machine.run(SCOUT, each) for each in machine.set_up(team, team, False)[0].roster] for team in teams]
    except TipoffError:
        # A card on which the drafter's formulas fail can still be played with.
        return []
    return [[role or group for group, role, *_ in own] for own in scouted]


def _grouped(team: Team, groups: Iterable[int], replacing: bool = False) -> Team:
    def card(own: Card, group: int) -> Card:
        return replace(own, values=(*(own.values[:-1] if replacing else own.values), group))

    return Team(team.card, tuple(map(card, team.players, groups)), card(team.stand_in, -1))


class Scoresheets(NamedTuple):
    """A batch of games. Each pair has the visitors first, or else the opponents of the team that is followed."""

    teams: list[tuple[int, int]]
    sheets: list[tuple[Sheet, Sheet]]
    figures: dict[str, Column]
    positions: dict[tuple[str, str], Column]
    """By position and figure: the total of all a team's players at that position."""
    deficits: Column
    """The furthest that each game's winner was behind."""


class Scorer:
    """With `follows_first_team`, the figures are that team's alone, and otherwise the average of both sides'."""

    def __init__(self, variant: Variant, seed: int, follows_first_team: bool) -> None:
        self._variant, self._follows = variant, follows_first_team
        self.player = BatchPlayer(variant.program, dict(enumerate(variant.teams)), seed, variant.counts_cards)
        self._summary = [
            (whose, name)
            for whose, name in variant.program.summary
            if isinstance(whose, str) or whose < len(variant.positions)
        ]

    def take_hits(self) -> Counter[tuple[Any, object]]:
        """By place and roll, and by deck and printed card."""
        hits = self.player.take_hits()
        if self._variant.counts_cards:
            for deck in self._variant.program.decks:
                for at, card in enumerate(deck.cards):
                    hits[deck.name, print_value(card, deck.layout)] += hits.pop((deck.name, at), 0)
        return hits

    def play(self, batch: Batch) -> Scoresheets:
        games, is_turned = self.player.numbers(batch), [self._follows and spec.away == 0 for spec in batch]

        def in_order(pairs: Iterable[tuple[Item, Item]]) -> list[tuple[Item, Item]]:
            return [pair[::-1] if turns else pair for pair, turns in zip(pairs, is_turned, strict=True)]

        def by_side(name: str) -> Sequence[Column]:
            away, home = summary["away", name], summary["home", name]
            return list(zip(*in_order(zip(away, home, strict=True)), strict=True)) if self._follows else (away, home)

        # The groups that no position uses come last, and are never read.
        summary = dict(zip(self._summary, zip(*(each.given_back for each in games), strict=True), strict=False))
        sheets: list[tuple[Sheet, Sheet]] = in_order((each.away, each.home) for each in games)
        sides = {name: by_side(name) for whose, name in summary if whose == "home"}
        leads, wins = sides.pop(LEAD), _columns(sheets, 1)
        of_game = {name: each for (whose, name), each in summary.items() if whose == "game"}
        figures = self._figures(sheets, sides) | of_game
        positions: dict[tuple[str, str], Column] = {
            (self._variant.positions[whose], name): each if self._follows else list(map(mul, each, repeat(0.5)))
            for (whose, name), each in summary.items()
            if isinstance(whose, int)
        }
        deficits = [
            one if second_won else other if first_won else 0.0
            for one, other, first_won, second_won in zip(*leads, *wins, strict=True)
        ]
        teams = in_order((int(spec.away), int(spec.home)) for spec in batch)
        return Scoresheets(teams, sheets, figures, positions, deficits)

    def _figures(self, sheets: list[tuple[Sheet, Sheet]], sides: dict[str, Sequence[Column]]) -> dict[str, Column]:
        report, wins = self._variant.program.report, _columns(sheets, 1)
        sides = {SCORE: _columns(sheets, 0), **sides}
        figures = {name: self._average(each) for name, each in sides.items()}
        for name in report.statistics[: report.totalled]:
            from_the_end = self._variant.cell(-1, name) - TALLY_HEAD
            figures[BY_STAND_IN.format(name)] = rest = self._average(_columns(sheets, from_the_end))
            figures[BY_PLAYERS.format(name)] = list(map(sub, figures[name], rest))
        figures["wins" if self._follows else "home_wins"] = wins[1]
        figures["ties"] = [0.0 if one or other else 1.0 for one, other in zip(*wins, strict=True)]
        figures["overtimes"] = _columns(sheets, 2)[1]
        for name, (one, other) in sides.items():
            own = {OPPONENTS: one} if self._follows else {AWAY: one, HOME: other}
            figures |= {key.format(name): each for key, each in (own | {EDGE: list(map(sub, other, one))}).items()}
        return figures

    def _average(self, sides: Sequence[Column]) -> Column:
        return sides[1] if self._follows else [(one + other) * 0.5 for one, other in zip(*sides, strict=True)]


def _columns(sheets: list[tuple[Sheet, Sheet]], at: int) -> Sequence[Column]:
    return [one[at] for one, _ in sheets], [other[at] for _, other in sheets]
