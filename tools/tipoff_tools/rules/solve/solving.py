"""Plays trials of a value's settings until one brings a figure to its target, and confirms it on fresh dice."""

import math
from collections.abc import Generator
from contextlib import ExitStack
from dataclasses import replace

from tipoff.api.simulation import TwinSums
from tipoff.api.versions import Version
from tipoff.errors import Hint, TipoffError
from tipoff_tools.rules.diff.figures import SHARES
from tipoff_tools.rules.solve.house_rule import house_rule
from tipoff_tools.rules.solve.search import CLEAR, Answer, Estimate, MoreGames, Search, scanned
from tipoff_tools.rules.solve.settings import Setting, read_number, split_span
from tipoff_tools.rules.solve.solution import Outcome, Solution
from tipoff_tools.rules.solve.trials import ERRORS, Problem, Trials

FEWEST_GAMES, MOST_GAMES = 240, 1_000_000
_APART = 10**8
"""How far apart the games' numbers start, for trials that must not share their dice."""


def solutions(version: Version, problem: Problem) -> Generator[Solution, None, None]:
    """One after every few games, each with the trials so far. The last has an outcome and an answer.

    Closing the iterator stops the games and any workers.
    """
    name, low, high = split_span(problem.vary)
    typed_figure, target = _read_target(problem.target)
    if not FEWEST_GAMES <= (games := problem.games) <= MOST_GAMES:
        raise TipoffError(f"A trial takes from {FEWEST_GAMES} to {MOST_GAMES:,} games.")
    with ExitStack() as workers:
        trials = Trials(version, problem, (name, low, high), typed_figure, workers)
        settings = trials.settings
        search, shared = Search(len(settings), target, games), scanned(len(settings))
        sums, so_far = dict[int, TwinSums](), None
        while isinstance(step := search.next_step({at: trials.estimate(sums[at]) for at in sums}), MoreGames):
            # The first few share their dice, so that luck moves them all alike.
            for _ in trials.extend(sums, step, start=0 if step.at in shared else (step.at + 1) * _APART):
                if so_far is None:
                    figure = trials.figure
                    _check_target(figure, target, problem.target)
                    so_far = Solution(name, figure, target, figure in SHARES, problem.seed, (), 0, 0, trials.notes)
                played = sum(each.games for each in sums.values())
                rows = [trials.trial(at, sums[at]) for at in sorted(sums)]
                so_far = replace(so_far, trials=rows, games=played, games_expected=max(played, 3 * games) + games)
                yield so_far
        assert so_far
        fresh, searched = dict[int, TwinSums](), so_far.games
        for _ in trials.extend(fresh, MoreGames(step.at, games), start=(len(settings) + 1) * _APART):
            yield (so_far := replace(so_far, games=searched + fresh[step.at].games, games_expected=searched + games))
    found = trials.estimate(fresh[step.at])
    outcome = _outcome(step, found, target)
    yield replace(
        so_far,
        outcome=outcome,
        has_tried_all=len(sums) == len(settings),
        answer=trials.trial(step.at, fresh[step.at]),
        as_good=_as_good(step, found, target, settings) if outcome == "reached" else None,
        house_rule=house_rule(trials.version, trials.variable, settings[step.at]),
    )


def _read_target(typed: str) -> tuple[str, float]:
    figure, _, number = (each.strip() for each in typed.partition("="))
    if not (figure and number):
        raise TipoffError(f"`{typed}` does not give a figure and a number.", Hint("name_target"))
    return figure, float(read_number(number.removesuffix("%")) / (100 if number.endswith("%") else 1))


def _check_target(figure: str, target: float, typed: str) -> None:
    if figure in SHARES and not 0 <= target <= 1:
        raise TipoffError(f"`{figure}` is a share of games, from 0 to 1. Write `{typed}` as in {figure}=15%.")


def _outcome(answer: Answer, found: Estimate, target: float) -> Outcome:
    if answer.kind == "flat":
        return "no_effect"
    if abs(found.mean - target) <= CLEAR * found.error + 1e-9:
        return "reached"
    return "nearest" if answer.kind == "within" else "unreachable"


def _as_good(answer: Answer, found: Estimate, target: float, settings: list[Setting]) -> tuple[Setting, Setting]:
    """Where a line through the fresh games' range would meet the target."""
    misses = (target - found.mean + way * ERRORS * found.error for way in (-1, 1))
    low, high = sorted(answer.at + (each / answer.slope if answer.slope else 0) for each in misses)
    first, last = max(math.ceil(low), answer.between[0]), min(math.floor(high), answer.between[1])
    return settings[min(first, answer.at)], settings[max(last, answer.at)]
