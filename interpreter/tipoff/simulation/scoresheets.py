"""Plays batches under one version of the rules, and gives each figure as a column with a number for every game.

A game takes little longer than a few hundred steps of Python, so nothing here loops over a game's numbers one by one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum
from operator import sub
from typing import Any, NamedTuple

from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.ir.probing import LEAD
from tipoff.model.figures import AWAY, BY_PLAYERS, BY_STAND_IN, EDGE, HOME, OPPONENTS, SCORE
from tipoff.model.notation import print_value
from tipoff.model.teams import Team
from tipoff.simulation.batches import Batch, BatchPlayer

Column = Sequence[float]
Sheet = list[float]
"""One side's numbers for one game: its score, win and overtime, a row for each player, and the stand-in's row."""
_ROW_HEAD = 2


class Variant(NamedTuple):
    """One version of the rules, as a program with a probe, and its teams."""

    program: Program
    teams: Sequence[Team]
    counts_cards: bool = False
    positions: Sequence[Sequence[str]] = ()
    """For each team, that of each player, if they have any."""

    @property
    def statistics(self) -> list[str]:
        """Those of the report, without the probe's readings."""
        return [name for name in self.program.report.statistics if name not in self.program.readings]

    @property
    def personal(self) -> list[str]:
        """All that each player has a number of his own for."""
        readings = self.program.readings
        return [name for name in self.program.report.statistics if readings.get(name, "player") == "player"]

    @property
    def width(self) -> int:
        return self.program.report.row_width

    def cell(self, player: int, name: str) -> int:
        """Where on a sheet a player's number is. The stand-in follows the last player."""
        return TALLY_HEAD + player * self.width + _ROW_HEAD + self.program.report.statistics.index(name)


class Played(NamedTuple):
    teams: tuple[int, int]
    sheets: tuple[Sheet, Sheet]
    """Both have the visitors first, or else the opponents of the team that is followed."""


class Scorer:
    """With `follows_first_team`, the figures are that team's alone, and otherwise the average of both sides'."""

    def __init__(self, variant: Variant, seed: int, follows_first_team: bool) -> None:
        self._variant, self._follows = variant, follows_first_team
        self.player = BatchPlayer(variant.program, dict(enumerate(variant.teams)), seed, variant.counts_cards)
        self.counted = (1,) if follows_first_team else (0, 1)
        """Which of a game's two sheets count."""
        self._rows_at: list[dict[str, list[slice]]] = [{} for _ in variant.teams]
        for rows, positions in zip(self._rows_at, variant.positions, strict=False):
            for at, position in enumerate(positions):
                start = TALLY_HEAD + at * variant.width
                rows.setdefault(position, []).append(slice(start + _ROW_HEAD, start + variant.width))

    def play(self, batch: Batch) -> list[Played]:
        games = []
        for spec, numbers in zip(batch, self.player.numbers(batch), strict=True):
            teams, sheets = (int(spec.away), int(spec.home)), (numbers.away.tolist(), numbers.home.tolist())
            games.append(
                Played(teams[::-1], sheets[::-1]) if self._follows and spec.away == 0 else Played(teams, sheets)
            )
        return games

    def take_hits(self) -> Counter[tuple[Any, object]]:
        """By place and roll, and by deck and printed card."""
        hits = self.player.take_hits()
        for deck in self._variant.program.decks if self._variant.counts_cards else ():
            for at, card in enumerate(deck.cards):
                hits[deck.name, print_value(card, deck.layout)] += hits.pop((deck.name, at), 0)
        return hits

    def figures(self, games: list[Played]) -> dict[str, Column]:
        variant, program = self._variant, self._variant.program
        sheets = [[game.sheets[side] for game in games] for side in (0, 1)]
        scores, wins, overtimes = ([[each[at] for each in own] for own in sheets] for at in range(TALLY_HEAD))
        by_side, figures = {SCORE: scores}, dict[str, Column]()
        for at, name in enumerate(program.report.statistics):
            first, per = variant.cell(0, name), program.readings.get(name)
            if at < program.report.totalled or per == "player":
                by_side[name] = [[fsum(each[first :: variant.width]) for each in own] for own in sheets]
            elif per == "side" and name != LEAD:
                by_side[name] = [[each[first] for each in own] for own in sheets]
            elif per == "game":
                figures[name] = [each[first] for each in sheets[0]]
        figures = {name: self._average(sides) for name, sides in by_side.items()} | figures
        for name in program.report.statistics[: program.report.totalled]:
            last = variant.cell(-1, name) - TALLY_HEAD
            figures[BY_STAND_IN.format(name)] = rest = self._average([[each[last] for each in own] for own in sheets])
            figures[BY_PLAYERS.format(name)] = list(map(sub, figures[name], rest))
        figures["wins" if self._follows else "home_wins"] = wins[1]
        figures["ties"] = [0.0 if one or other else 1.0 for one, other in zip(*wins, strict=True)]
        figures["overtimes"] = overtimes[1]
        for name, (one, other) in by_side.items():
            own = {OPPONENTS: one} if self._follows else {AWAY: one, HOME: other}
            figures |= {key.format(name): each for key, each in (own | {EDGE: list(map(sub, other, one))}).items()}
        return figures

    def by_position(self, games: list[Played]) -> dict[tuple[str, str], Column]:
        """By position and figure: the total of all a team's players at that position."""
        variant, figures = self._variant, dict[tuple[str, str], Column]()
        names, personal = variant.program.report.statistics, set(variant.personal)
        nothing = [0.0] * len(names)

        def totals(game: Played, position: str) -> Iterable[float]:
            sides = ((game.sheets[side], self._rows_at[game.teams[side]]) for side in self.counted)
            rows = [sheet[row] for sheet, rows_at in sides for row in rows_at.get(position, ())]
            return map(fsum, zip(*rows, strict=True)) if len(rows) > 1 else rows[0] if rows else nothing

        for position in dict.fromkeys(each for own in variant.positions for each in own):
            columns = zip(*(totals(game, position) for game in games), strict=True)
            for name, column in zip(names, columns, strict=True):
                if name in personal:
                    figures[position, name] = column if self._follows else [each / 2 for each in column]
        return figures

    def deficits(self, games: list[Played]) -> list[float]:
        """The furthest that each game's winner was behind."""
        lead = self._variant.cell(0, LEAD)
        return [one[lead] if other[1] else other[lead] if one[1] else 0.0 for _, (one, other) in games]

    def _average(self, sides: Sequence[Column]) -> Column:
        return sides[1] if self._follows else [(one + other) / 2 for one, other in zip(*sides, strict=True)]
