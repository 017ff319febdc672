"""Finds the number that brings a figure to a target, and puts it in the rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tipoff.errors import TipoffError
from tipoff.model.figures import SCORE
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.workshop import work
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.effect import Effect
from tipoff_tools.app.workshop.form import Picker, step_heading
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.rules.diff.figures import SHARES
from tipoff_tools.rules.solve.settings import printed
from tipoff_tools.rules.solve.solution import Solution
from tipoff_tools.rules.solve.trials import Problem
from tipoff_tools.rules.writing import unknowns
from tipoff_tools.rules.writing.unknowns import InALine, Unknown


class SolveForm:
    def __init__(self, bench: Bench, effect: Effect, rulebook: Rulebook, done: Callable[[], object]) -> None:
        self._bench = bench
        self._effect = effect
        self._inspector = rulebook.inspector
        self._done = done
        self._is_solving = False
        self._figures = unknowns.figures_of(rulebook.rules)
        self._shown: tuple[Unknown, Solution] | None = None
        found = unknowns.unknowns_in(bench.text, rulebook.inspector)
        labels = (each.words if isinstance(each, InALine) else f"{each.words} (now {each.now})" for each in found)
        if not found:
            widgets.empty("There is no number to solve for", "Put one in your rule, and come back.")
            return
        with widgets.box("form"):
            step_heading("Try")
            self._unknown = Picker[Unknown]("This number", self._suggest_ends, is_long=True)
            self._unknown.offer(dict(zip(labels, found, strict=True)))
            with widgets.box("pair"):
                self._low = widgets.field("From")
                self._high = widgets.field("To")
            step_heading("Until")
            with widgets.box("pair"):
                self._figure = Picker[str]("This figure", self._follow, is_long=True)
                self._figure.offer({name: key for key, name in self._figures.items()})
                self._target = widgets.field("Comes to").on("keydown.enter", self._solve)
            self._remark = widgets.text("", "remark")
        with widgets.box("actions"):
            widgets.button("Solve", self._solve, primary=True, key="Enter")
            widgets.button("Cancel", done)
        self._status = widgets.box()
        self._found = widgets.box().props("aria-live=polite")
        self._suggest_ends()
        self._follow()

    def _suggest_ends(self) -> None:
        """From half to twice what it is now."""
        now = self._unknown.picked.now if self._unknown.picked else ""
        self._low.value = str(int(now) // 2) if now.isdecimal() else ""
        self._high.value = str(max(2 * int(now), 4)) if now.isdecimal() else ""

    def _follow(self) -> None:
        figure = self._figure.picked
        comparison = self._effect.comparison
        effect = comparison.measured.effects.get(figure or "") if comparison and comparison.measured else None
        said = []
        if figure in SHARES:
            said.append("It is a share of games, as in 15%.")
        elif figure != "spread":
            said.append("It is for a team, a game.")
        if effect:
            now = f"{effect.new:.1%}" if figure in SHARES else f"{effect.new:.1f}"
            said.append(f"With your rule it is now {now}.")
        self._remark.set_text(" ".join(said))

    async def _solve(self) -> None:
        if self._is_solving:
            return
        self._is_solving = True
        self._found.clear()
        try:
            with problems.shown_in(self._status), self._status:
                await self._search()
        finally:
            self._is_solving = False

    async def _search(self) -> None:
        await self._bench.playable_name()
        unknown = self._unknown.picked
        figure = self._figure.picked or SCORE
        draft = self._bench.draft
        low, high, target = (each.value.strip() for each in (self._low, self._high, self._target))
        if not (unknown and low and high and target):
            raise TipoffError("Type the two ends between which to try, and the figure that you want.")
        if figure in SHARES and not target.endswith("%") and not target.startswith(("0.", ".")):
            target += "%"
        text, name = unknowns.named(self._bench.text, self._inspector, unknown)
        problem = Problem(f"{name}={low}..{high}", f"{figure}={target}", work.SEED)
        self._shown = None
        version = (draft.rules_name, self._effect.cards)
        show = partial(self._show, unknown, figure)
        show(await jobs.in_worker("Starting", work.solve, version, {draft.path: text}, problem, on_partial=show))

    def _show(self, unknown: Unknown, figure: str, solution: Solution) -> None:
        # The answer comes twice, and to draw it again would take its button from under a click.
        if self._found.is_deleted or (unknown, solution) == self._shown:
            return
        self._shown = unknown, solution
        name = "the number" if isinstance(unknown, InALine) else in_a_sentence(unknown.words)
        solution = replace(solution, name=name, figure=in_a_sentence(self._figures[figure]))
        self._found.clear()
        with self._found:
            for sentence in solution.summary():
                widgets.text(sentence, "sentence")
            if solution.answer and solution.is_solved:
                answer = solution.answer.value
                with widgets.box("actions"):
                    write = partial(unknowns.answered, inspector=self._inspector, unknown=unknown, answer=answer)
                    widgets.button(f"Put {printed(answer)} in my rule", partial(self._use, write)).classes("strong")
            widgets.table(solution.trials_table()).classes("wraps")

    async def _use(self, write: Callable[[str], str]) -> None:
        with problems.shown_in(self._status):
            if found := await self._bench.change(write, despite_warnings=True):
                raise TipoffError(found[0].message)
            self._done()
