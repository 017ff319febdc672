"""Plays trials of a value's settings until one brings a figure to its target, and confirms it on fresh dice."""

import json
import math
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from tipoff.api.files import YAML_ENDINGS
from tipoff.api.simulation import Probe, Slate, TwinSums, Variant, playing_twins
from tipoff.api.varying import Variable, find_variable, with_house_rule
from tipoff.api.versions import Version
from tipoff.errors import Hint, TipoffError, did_you_mean
from tipoff.model.figures import Sums
from tipoff.model.notation import spaced
from tipoff_tools.rules.diff.effects import effect_of, errors_allowed
from tipoff_tools.rules.diff.figures import SHARES, all_figures, declared_states, places_of
from tipoff_tools.rules.diff.fixtures import choose_teams
from tipoff_tools.rules.diff.titles import figure_names
from tipoff_tools.rules.solve.search import CLEAR, Answer, Estimate, Play, Search, scanned
from tipoff_tools.rules.solve.settings import Setting, printed, read_number, settings_between, split_span
from tipoff_tools.rules.solve.solution import Outcome, Solution, Trial

USUAL_GAMES, FEWEST_GAMES, MOST_GAMES = 8_000, 240, 1_000_000
_ERRORS = errors_allowed(0.05)
_APART = 10**8
"""How far apart the games' numbers start, for trials that must not share their dice."""
_LONGEST_WAIT = 2_000
"""Games between two reports."""


@dataclass(frozen=True)
class Question:
    """`vary` is NAME=LOW..HIGH and `target` is FIGURE=NUMBER, as a person types them."""

    vary: str
    target: str
    seed: int
    step: str | None = None
    games: int = USUAL_GAMES
    """In a full trial."""
    matchup: Sequence[str] | None = None
    jobs: int | None = 1


def solutions(version: Version, question: Question) -> Generator[Solution, None, None]:
    """One after every few games, each with the trials so far. The last has an outcome and an answer.

    Closing the iterator stops the games and any workers.
    """
    name, low, high = split_span(question.vary)
    typed, target = _read_target(question.target)
    if not FEWEST_GAMES <= (games := question.games) <= MOST_GAMES:
        raise TipoffError(f"A trial takes from {FEWEST_GAMES} to {MOST_GAMES:,} games.")
    with ExitStack() as workers:
        trials = _Trials(version, question, (name, low, high), typed, workers)
        settings = trials.settings
        search, shared = Search(len(settings), target, games), scanned(len(settings))
        sums, so_far = dict[int, TwinSums](), None
        while isinstance(step := search.next_step({at: trials.estimate(sums[at]) for at in sums}), Play):
            # The first few share their dice, so that luck moves them all alike.
            for _ in trials.extend(sums, step, start=0 if step.at in shared else (step.at + 1) * _APART):
                if so_far is None:
                    figure = trials.figure
                    _check_target(figure, target, question.target)
                    so_far = Solution(name, figure, target, figure in SHARES, question.seed, (), 0, 0, trials.notes)
                played = sum(each.games for each in sums.values())
                rows = [trials.trial(at, sums[at]) for at in sorted(sums)]
                so_far = replace(so_far, trials=rows, games=played, games_expected=max(played, 3 * games) + games)
                yield so_far
        assert so_far
        fresh, searched = dict[int, TwinSums](), so_far.games
        for _ in trials.extend(fresh, Play(step.at, games), start=(len(settings) + 1) * _APART):
            yield (so_far := replace(so_far, games=searched + fresh[step.at].games, games_expected=searched + games))
    found = trials.estimate(fresh[step.at])
    outcome = _outcome(step, found, target)
    yield replace(
        so_far,
        outcome=outcome,
        answer=trials.trial(step.at, fresh[step.at]),
        as_good=_as_good(step, found, target, settings) if outcome == "reached" else None,
        house_rule=house_rule(trials.version, trials.variable, settings[step.at]),
    )


def check_is_spare(out: Path, version: Version) -> None:
    """The answer is one line, and must not take the place of the rules that it was found for."""
    path, selection = out.resolve(), version.rules.selection
    if path in (*selection.overlays, *version.files) or any(path in each.chapters for each in selection.lineage):
        raise TipoffError(f"`{out}` is part of these rules. Name a new file for the answer.")
    if out.suffix.lower() not in YAML_ENDINGS:
        raise TipoffError(f"A house rule's name ends in .yaml, as in {out.stem or 'answer'}.yaml.")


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
    return "nearest" if answer.kind == "within" else "out_of_reach"


def _as_good(answer: Answer, found: Estimate, target: float, settings: list[Setting]) -> tuple[Setting, Setting]:
    """Where a line through the fresh games' range would meet the target."""
    misses = (target - found.mean + way * _ERRORS * found.error for way in (-1, 1))
    low, high = sorted(answer.at + (each / answer.slope if answer.slope else 0) for each in misses)
    first, last = max(math.ceil(low), answer.between[0]), min(math.floor(high), answer.between[1])
    return settings[min(first, answer.at)], settings[max(last, answer.at)]


def house_rule(version: Version, variable: Variable, setting: Setting) -> str:
    """Its text. If another house rule declares the value, this one is named after that."""
    definition, selection = variable.definition, version.rules.selection
    is_state, home = definition.kind == "state", definition.original.place.file
    title = f"{spaced(definition.name).capitalize()} {'starts at' if is_state else 'is'} {printed(setting)}"
    options = [name for name in selection.options_on if str(selection.options[name]) == home]
    lines = ["format: 1", f"title: {json.dumps(title, ensure_ascii=False)}", f"for: {selection.folder.id}"]
    lines += [f"requires: [{name}]" for name in options]
    return "\n".join([*lines, "set:", f"  {'state.' if is_state else ''}{definition.name}: {printed(setting)}", ""])


class _Trials:
    """Plays any setting. One program serves them all, since compiling takes as long as thousands of games."""

    def __init__(
        self, version: Version, question: Question, span: tuple[str, str, str], figure: str, workers: ExitStack
    ) -> None:
        (self._paths,), fixtures = choose_teams([version], question.matchup)
        self.version = version = version.among(self._paths)
        self.notes, self.figure, self._question = version.rules.notes, figure, question
        self.variable = find_variable(version.rules, span[0])
        self.settings = settings_between(self.variable, *span[1:], question.step)
        self._slate = Slate(fixtures, question.seed, follows_first_team=bool(version.own_team))
        self._play: Callable[[range, int], Iterator[TwinSums]] = self._play_afresh
        self._afresh: dict[int, Variant] = {}
        if not self.variable.shapes_cards:
            probe = replace(self._probe(version), varied=self.variable.definition.place, settings=tuple(self.settings))
            variant = Variant(version.rules.probed_program(probe), version.read(self._paths))
            self._play = workers.enter_context(playing_twins([variant], self._slate, question.jobs, question.games))

    def _probe(self, version: Version) -> Probe:
        return Probe(states=places_of(declared_states([version], self.figure.split("."))[0]))

    def _play_afresh(self, numbers: range, at: int) -> Iterator[TwinSums]:
        if at not in self._afresh:
            text = house_rule(self.version, self.variable, self.settings[at])
            own = replace(self.version, rules=with_house_rule(self.version.rules, text))
            self._afresh[at] = Variant(own.rules.probed_program(self._probe(own)), own.read(self._paths))
        with playing_twins([self._afresh[at]], self._slate, self._question.jobs, len(numbers)) as play:
            yield from play(numbers, 0)

    def extend(self, sums: dict[int, TwinSums], step: Play, start: int) -> Iterator[None]:
        """Adds the games to that setting's sums, pausing now and then. `start` is the number of its first game."""
        start += sums[step.at].games if step.at in sums else 0
        numbers = range(start, start + step.games)
        for at in range(0, step.games, _LONGEST_WAIT):
            try:
                more = reduce(TwinSums.add, self._play(numbers[at : at + _LONGEST_WAIT], step.at))
            except TipoffError as error:
                setting = f"{self.variable.definition.name} at {printed(self.settings[step.at])}"
                raise TipoffError(f"With {setting}, the game cannot be played. Try other ends.\n{error}") from None
            sums[step.at] = sums[step.at].add(more) if step.at in sums else more
            self.figure = self._key_among(all_figures(more))
            yield

    def _key_among(self, figures: dict[str, Sums]) -> str:
        """A figure may be asked for by what a report calls it, too."""
        if self.figure in figures:
            return self.figure
        names, _ = figure_names([self.version], [{}], figures)
        known = {spaced(name).casefold(): key for key in figures for name in (names[key], key)}
        if key := known.get(spaced(self.figure).casefold()):
            return key
        plain = ", ".join(key for key in figures if key.isidentifier())
        meant = did_you_mean(self.figure, figures, f"Choose from {plain}.")
        raise TipoffError(f"There is no figure called `{self.figure}`.{meant}")

    def estimate(self, sums: TwinSums) -> Estimate:
        effect = effect_of(all_figures(sums)[self.figure], _ERRORS)
        return Estimate(sums.games, effect.new, effect.reach / _ERRORS)

    def trial(self, at: int, sums: TwinSums) -> Trial:
        games, mean, error = self.estimate(sums)
        return Trial(self.settings[at], games, mean, round(mean - _ERRORS * error, 8), round(mean + _ERRORS * error, 8))
