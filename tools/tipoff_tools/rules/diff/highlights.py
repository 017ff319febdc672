"""Picks out of a measurement what is worth telling, and names it."""

from collections.abc import Iterable
from typing import NamedTuple

from tipoff.model.figures import AWAY, BY_PLAYERS, BY_STAND_IN, EDGE, HOME, OPPONENTS, SCORE
from tipoff_tools.rules.diff.effects import Effect
from tipoff_tools.rules.diff.figures import BLOWOUT, CLOSE, COMEBACK, SHAPE
from tipoff_tools.rules.diff.measurement import Measurement, StatLine

SHAPE_NAMES = {
    "spread": "Spread of margins",
    "close_games": f"Close games (by {CLOSE} or less)",
    "blowouts": f"Blowouts (by {BLOWOUT} or more)",
    "comebacks": f"Comebacks (from {COMEBACK} behind)",
    "overtimes": "Overtimes",
    "ties": "Ties",
}
_PART_WEIGHT = 0.25
"""A small part of a total, such as the team's own share, has little noise, so even a side effect is clear."""


class Moved(NamedTuple):
    """`label` is a figure's name, a position or a player."""

    label: str
    effect: Effect


class Highlights:
    """What only one version counts is no finding, since there is nothing to compare it with."""

    def __init__(self, measured: Measurement) -> None:
        self.measured, self.effects, self.subjects = measured, measured.effects, measured.subjects
        self.score = measured.score
        hidden = {*self.subjects.only_in, SCORE} - {self.score}
        self.statistics = [key for key in self.subjects.statistics if key not in hidden]
        self.shape = [key for key in SHAPE if key not in self.subjects.statistics and self._happens(key)]

    def _happens(self, key: str) -> bool:
        return key in self.effects and bool(self.effects[key].old or self.effects[key].new)

    def name(self, key: str) -> str:
        return self.subjects.names.get(key) or SHAPE_NAMES[key]

    def shown(self, key: str, effect: Effect) -> Effect:
        return effect.times(self.subjects.units.get(key, 1))

    def totals(self) -> dict[str, Moved]:
        """By key: each statistic, with any parts that moved, and then the state that is kept for the whole game."""
        totals = {}
        of_game = [key for key, per in self.subjects.states.items() if per == "game"]
        for key in (*self.statistics, *(each for each in of_game if each not in self.subjects.only_in)):
            for part in ("{}", BY_PLAYERS, BY_STAND_IN):
                if effect := self.effects.get(part.format(key)):
                    totals[part.format(key)] = Moved(part.format(self.name(key)), self.shown(key, effect))
        return totals

    def clearest_totals(self) -> list[Moved]:
        """Besides the score. What a rule touches moves most clearly."""
        ranked = {key: each for key, each in self.totals().items() if key != self.score}
        wholes = {*self.statistics, *self.subjects.states}

        def rank(key: str) -> tuple[bool, float]:
            return ranked[key].effect.is_noise, -ranked[key].effect.clearness * (1 if key in wholes else _PART_WEIGHT)

        return [ranked[key] for key in sorted(ranked, key=rank)]

    @property
    def sides(self) -> dict[str, str]:
        """By the pattern of its keys, what each of the two is called."""
        clubs = self.subjects.clubs
        if self.subjects.follows_first_team:
            return {"{}": clubs[0].name, OPPONENTS: "opponents"}
        if self.subjects.is_matchup and clubs[0].name != clubs[1].name:
            return {AWAY: clubs[0].name, HOME: clubs[1].name}
        return {AWAY: "visitors", HOME: "home teams"}

    @property
    def wins(self) -> Moved:
        """Those of the team that is followed, or else of the hosts."""
        first, second = self.sides.values()
        if self.subjects.follows_first_team:
            return Moved(first, self.effects["wins"])
        return Moved(second, self.effects["home_wins"])

    def by_side(self, key: str) -> list[Moved]:
        return [Moved(name, self.shown(key, self.effects[side.format(key)])) for side, name in self.sides.items()]

    def uneven(self) -> list[str]:
        """The statistics that moved more for one side than the other, or for one alone. The clearest is first."""

        def is_uneven(key: str) -> bool:
            is_for_one = self.effects[key].is_noise and beyond_luck(self.by_side(key))
            return bool(is_for_one) or not self.effects[EDGE.format(key)].is_noise

        return sorted(filter(is_uneven, self.statistics), key=self.clearness_by_side, reverse=True)

    def clearness_by_side(self, key: str) -> float:
        """A side's own change shows what a rule touched better than the gap does, which its after-effects widen too."""
        return max(self.effects[EDGE.format(key)].clearness, *(each.effect.clearness for each in self.by_side(key)))

    def by_position(self, key: str) -> list[Moved]:
        return [Moved(name, self.shown(key, own[key])) for name, own in self.measured.positions.items() if key in own]

    def by_player(self, key: str) -> list[Moved]:
        """From the largest gain to the largest loss."""
        lines = (each for each in self.measured.players if key in each.effects)
        moved = (Moved(self._player(each), self.shown(key, each.effects[key])) for each in lines)
        return sorted(moved, key=lambda each: -each.effect.change)

    def _player(self, line: StatLine) -> str:
        return line.player if self.subjects.follows_first_team else f"{line.player} ({line.club.id})"

    def moved_positions(self) -> list[str]:
        return self._clearest(self.measured.positions.values())

    def moved_players(self) -> list[str]:
        return self._clearest(each.effects for each in self.measured.players)

    def _clearest(self, groups: Iterable[dict[str, Effect]]) -> list[str]:
        """The figures that moved for any of them, the clearest first."""
        clearness: dict[str, float] = {}
        for key, effect in (each for own in groups for each in own.items()):
            if not effect.is_noise and key not in self.subjects.only_in:
                clearness[key] = max(clearness.get(key, 0), effect.clearness)
        return sorted(clearness, key=clearness.__getitem__, reverse=True)

    def by_team(self, key: str) -> list[Moved]:
        """Wins are over a season. From the largest gain to the largest loss."""
        games = self.subjects.season if key == "wins" else 1
        moved = (Moved(each.club.name, each.effects[key].times(games)) for each in self.measured.teams)
        return sorted(moved, key=lambda each: -each.effect.change)

    def counted(self, version: str) -> list[tuple[str, float, list[tuple[str, float]]]]:
        """What that version alone counts: its key, its average, and the players who have most of it."""

        def size(effect: Effect) -> float:
            return effect.new if version == "new" else effect.old

        def leaders(key: str) -> list[tuple[str, float]]:
            return sorted(((who, size(each)) for who, each in self.by_player(key)), key=lambda each: -abs(each[1]))

        keys = [key for key, own in self.subjects.only_in.items() if own == version and key in self.effects]
        return [(key, size(self.shown(key, self.effects[key])), leaders(key)) for key in keys]


def beyond_luck(moved: Iterable[Moved]) -> list[Moved]:
    return [each for each in moved if not each.effect.is_noise]


def gains_and_losses(moved: Iterable[Moved], most: int) -> tuple[list[Moved], list[Moved]]:
    """Of those that are beyond luck, the largest of each first."""
    real = sorted(beyond_luck(moved), key=lambda each: -abs(each.effect.change))
    gains, losses = ([each for each in real if sign * each.effect.change > 0][:most] for sign in (1, -1))
    return gains, losses


def sureness(effect: Effect) -> float:
    """The least that it moved, as a part of its size."""
    return 0 if effect.is_noise else min(abs(effect.low), abs(effect.high)) / max(abs(effect.old), abs(effect.new))


def places_for(change: float) -> int:
    """Enough decimals that a change can be seen."""
    size = abs(change)
    return 1 if size >= 0.15 or not size else 2 if size >= 0.015 else 3 if size >= 0.0015 else 4
