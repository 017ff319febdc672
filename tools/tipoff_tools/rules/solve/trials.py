"""Plays games at any setting of the value that is being solved for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import reduce

from tipoff.api.rules import notes_on_unapplied_rows
from tipoff.api.simulation import Probe, Slate, TwinSums, Variant, playing_twins
from tipoff.api.varying import find_variable, with_house_rule
from tipoff.api.versions import Version
from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.figures import Sums
from tipoff.model.notation import spaced
from tipoff_tools.rules.diff.effects import effect_of, errors_allowed
from tipoff_tools.rules.diff.figures import all_figures, declared_states, places_of
from tipoff_tools.rules.diff.fixtures import choose_teams
from tipoff_tools.rules.diff.titles import figure_names
from tipoff_tools.rules.solve.house_rule import house_rule
from tipoff_tools.rules.solve.search import Estimate, MoreGames
from tipoff_tools.rules.solve.settings import printed, settings_between
from tipoff_tools.rules.solve.solution import Trial

USUAL_GAMES = 8_000
ERRORS = errors_allowed(0.05)
_LONGEST_WAIT = 2_000
"""Games between two reports."""


@dataclass(frozen=True)
class Problem:
    """`vary` is NAME=LOW..HIGH and `target` is FIGURE=NUMBER, as a person types them."""

    vary: str
    target: str
    seed: int
    step: str | None = None
    games: int = USUAL_GAMES
    """In a full trial."""
    matchup: Sequence[str] | None = None
    jobs: int | None = 1


class Trials:
    """Plays any setting. One program serves them all, since compiling takes as long as thousands of games."""

    def __init__(
        self, version: Version, problem: Problem, span: tuple[str, str, str], figure: str, workers: ExitStack
    ) -> None:
        (self._paths,), fixtures = choose_teams([version], problem.matchup)
        self.version = version = version.among(self._paths)
        self.figure, self._problem = figure, problem
        self.variable = find_variable(version.rules, span[0])
        self.settings = settings_between(self.variable, *span[1:], problem.step)
        self._slate = Slate(fixtures, problem.seed, follows_first_team=bool(version.own_team))
        self._play: Callable[[range, int], Iterator[TwinSums]] = self._play_afresh
        self._afresh: dict[int, Variant] = {}
        self.notes = version.rules.notes
        if not self.variable.shapes_cards:
            probe = replace(self._probe(version), varied=self.variable.definition.place, settings=tuple(self.settings))
            variant = Variant(version.rules.probed_program(probe), version.read(self._paths))
            self._play = workers.enter_context(playing_twins([variant], self._slate, problem.jobs, problem.games))
            self._note(variant)

    def _note(self, variant: Variant) -> None:
        self.notes = [*self.version.rules.notes, *notes_on_unapplied_rows(variant.program)]

    def _probe(self, version: Version) -> Probe:
        return Probe(states=places_of(declared_states([version], self.figure.split("."))[0]))

    def _play_afresh(self, numbers: range, at: int) -> Iterator[TwinSums]:
        if at not in self._afresh:
            text = house_rule(self.version, self.variable, self.settings[at])
            own = replace(self.version, rules=with_house_rule(self.version.rules, text))
            self._afresh[at] = Variant(own.rules.probed_program(self._probe(own)), own.read(self._paths))
            self._note(self._afresh[at])
        with playing_twins([self._afresh[at]], self._slate, self._problem.jobs, len(numbers)) as play:
            yield from play(numbers, 0)

    def extend(self, sums: dict[int, TwinSums], step: MoreGames, start: int) -> Iterator[None]:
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
        effect = effect_of(all_figures(sums)[self.figure], ERRORS)
        return Estimate(sums.games, effect.new, effect.reach / ERRORS)

    def trial(self, at: int, sums: TwinSums) -> Trial:
        games, mean, error = self.estimate(sums)
        return Trial(self.settings[at], games, mean, round(mean - ERRORS * error, 8), round(mean + ERRORS * error, 8))
