"""What a solve has found, as plain data, and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from tipoff.errors import Hint
from tipoff.model.ranges import Range
from tipoff_tools.render.table import Passage, Report, Table
from tipoff_tools.rules.diff.highlights import places_for
from tipoff_tools.rules.solve.settings import Setting, printed

Outcome = Literal["searching", "reached", "nearest", "unreachable", "no_effect"]


@dataclass(frozen=True)
class Trial:
    """`low` and `high` hold the figure's true value 19 times in 20."""

    value: Setting
    games: int
    reached: float
    low: float
    high: float

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "value": _as_json(self.value)}


@dataclass(frozen=True)
class Solution:
    name: str
    figure: str
    target: float
    is_share: bool
    seed: int
    trials: Sequence[Trial]
    """In the order of their settings."""
    games: int
    """All that have been played so far."""
    games_expected: int
    notes: Sequence[str] = ()
    outcome: Outcome = "searching"
    answer: Trial | None = None
    """It is played on dice that no other trial has used, and so was not picked for its luck."""
    as_good: tuple[Setting, Setting] | None = None
    """The first and the last setting that may be the one on target."""
    has_tried_all: bool = False
    house_rule: str = ""
    """The text of one that makes the answer's setting."""

    @property
    def is_solved(self) -> bool:
        return self.outcome in ("reached", "nearest")

    @property
    def _is_level(self) -> bool:
        """Only the longest trials are compared, since they are the ones that share their dice."""
        most = max(each.games for each in self.trials)
        return len({each.reached for each in self.trials if each.games == most}) == 1

    def as_json(self) -> dict[str, Any]:
        answer = self.answer.as_json() if self.answer else {}
        return {
            "name": self.name,
            "figure": self.figure,
            "target": self.target,
            "outcome": self.outcome,
            **{key: answer.get(key) for key in ("value", "reached", "low", "high", "games")},
            "as_good": self.as_good and list(map(_as_json, self.as_good)),
            "summary": self.summary(),
            "seed": self.seed,
            "trials": [each.as_json() for each in self.trials],
        }

    def _shown(self, number: float) -> str:
        """To as many places as the games can tell."""
        trial = self.answer or self.trials[0]
        places = places_for((trial.high - trial.low) * (100 if self.is_share else 1))
        return f"{number:z.{places}{'%' if self.is_share else 'f'}}"

    def summary(self) -> list[str]:
        if not (answer := self.answer):
            return []
        name, figure, value = self.name, self.figure, printed(answer.value)
        target = f"{100 * self.target:g}%" if self.is_share else f"{self.target:g}"
        span = f"from {printed(self.trials[0].value)} to {printed(self.trials[-1].value)}"
        doubt = f", give or take {self._shown((answer.high - answer.low) / 2)}" if answer.high > answer.low else ""
        gives = f"{self._shown(answer.reached)}{doubt}"
        if self.outcome == "no_effect":
            opening = "In these games" if self._is_level else "As far as these games can tell"
            return [f"{opening}, {figure} does not depend on {name}, {span}.", f"It stays at {gives}."]
        if self.outcome == "unreachable":
            tried = "no setting" if self.has_tried_all else f"none of {len(self.trials)} settings"
            return [
                f"A target of {target} is out of reach: {tried} of {name} {span} brings {figure} there.",
                f"The nearest is {value}, which gives {gives}.",
            ]
        said = [f"Set {name} to {value}. That brings {figure} to {gives}, for a target of {target}."]
        if self.outcome == "nearest":
            said.append(f"No setting was found that gives {target} itself, and this one comes nearest.")
        elif self.as_good and self.as_good[0] != self.as_good[1]:
            said.append(f"Any setting from {' to '.join(map(printed, self.as_good))} may do as well.")
        return said

    def trials_table(self) -> Table:
        def row(trial: Trial) -> list[str]:
            bounds = f"{self._shown(trial.low)} to {self._shown(trial.high)}"
            return [printed(trial.value), self._shown(trial.reached), bounds, f"{trial.games:,}"]

        return Table("Trials", [self.name, self.figure, "range", "games"], list(map(row, self.trials)), 0)

    def report(self) -> Report:
        assert self.answer
        note = (
            f"The answer's figure is from {self.answer.games:,} more games, on dice that no trial had used. "
            f"A range holds the true figure 19 times in 20. The seed was {self.seed}."
        )
        report: Report = [Passage("", self.summary()), replace(self.trials_table(), note=note)]
        if self.outcome == "no_effect" and not self._is_level:
            report.append(Hint("solve_longer"))
        return report


def _as_json(setting: Setting) -> float | str:
    return str(setting) if isinstance(setting, Range) else setting
