"""The public way to measure a rule and to solve for a number. Both give the JSON that their commands print."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Any, Literal

from tipoff.api.pairing import seed_or_new
from tipoff.api.versions import open_version
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.measuring import Run, comparisons, games_asked
from tipoff_tools.rules.solve.solution import Solution
from tipoff_tools.rules.solve.solving import solutions
from tipoff_tools.rules.solve.trials import USUAL_GAMES, Problem

__all__ = ["compare", "solve"]
_Watcher = Callable[[dict[str, Any]], object]


def compare(
    old: str,
    new: str,
    games: int | Literal["auto"] = "auto",
    *,
    cards: str | None = None,
    teams: Sequence[str] | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    watch: _Watcher | None = None,
) -> dict[str, Any]:
    """The JSON of `rules-diff OLD NEW --simulate GAMES`. `watch` is given each report on the way, and the last."""
    run = Run(games_asked(games), seed_or_new(seed), teams, jobs)
    return _last(comparisons(open_version(old, cards), open_version(new, cards), run), watch)


def solve(
    rules: str,
    vary: str,
    target: str,
    games: int = USUAL_GAMES,
    *,
    step: str | None = None,
    cards: str | None = None,
    teams: Sequence[str] | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    watch: _Watcher | None = None,
) -> dict[str, Any]:
    """The JSON of `tipoff solve RULES --vary VARY --target TARGET`. `watch` is given the trials as they are played."""
    problem = Problem(vary, target, seed_or_new(seed), step, games, teams, jobs)
    return _last(solutions(open_version(rules, cards), problem), watch)


def _last(reports: Generator[Comparison | Solution, None, None], watch: _Watcher | None) -> dict[str, Any]:
    with closing(reports):
        for report in reports:
            if watch:
                watch(report.as_json())
    return report.as_json()
