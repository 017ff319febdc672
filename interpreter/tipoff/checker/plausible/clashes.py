"""Finds a house rule's steps that go badly with the plays round them, as the rules' families describe those."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tipoff.checker.checker import Hook
from tipoff.checker.plausible.origins import Site
from tipoff.checker.plausible.review import Review, doubt, worded
from tipoff.checker.steering import is_called_off
from tipoff.errors import Finding, Place
from tipoff.ir import tree
from tipoff.ir.flow import calls_in, returns_early
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Block, Call, Routine, Step
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import hosts_of, members
from tipoff.ruleset.outline import outline

_SUMS = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY)


def clashes(review: Review) -> Iterator[Finding]:
    yield from _steps_too_late(review)
    yield from _sums_given(review)
    found: dict[tuple[Place, str], Finding] = {}
    for hook in sorted((each for each in review.hooks if each.trigger == "before"), key=lambda each: each.host.place):
        families = review.families_of(hook.host)
        for each in (
            *_second_results(review, hook.host, families, hook.steps.body),
            *_careless_cancels(review, hook, families),
            *_sums_kept(families, hook.steps.body),
        ):
            found.setdefault((each.place, each.code), each)
    yield from found.values()


def _second_results(review: Review, play: Definition, families: list[Definition], steps: Block) -> Iterator[Finding]:
    exclusive = (each for each in families if each.body.flag("exclusive"))
    rivals = {each.name for family in exclusive for each in members(review.checker.book, family, "play")}
    for step in _steps_before_the_play(steps):
        for call in (each for each in tree.expressions(*step.args) if isinstance(each, Call)):
            if rival := _rival_run(review, call.routine, rivals):
                problem = f"`{play.name}` still runs after this, so the game gets both that and `{rival}`."
                mend = f"To have this in its place, add the step `cancel` below it, and `{play.name}` is not counted."
                advice = (worded(each.body, "advice") for each in families if "advice" in each.body)
                yield doubt(call.place, "both-happen", " ".join([problem, mend, *advice]), subject=call.routine.name)


def _steps_before_the_play(block: Block) -> Iterator[Step]:
    """Those after which the reaction may let its play go ahead."""
    for step in reversed(block):
        if _stops(step):
            return
        yield step
        for inner in step.blocks:
            yield from _steps_before_the_play(inner)


def _rival_run(review: Review, routine: Routine, rivals: set[str]) -> str:
    """It looks inside the house rule's own plays and charts."""
    if routine.kind == "play" and routine.name in rivals:
        return routine.name
    inner = calls_in(routine) if review.is_house_rule(routine.place) and routine.acts else ()
    found = (_rival_run(review, each, rivals) for each in dict.fromkeys(call.routine for call in inner))
    return next(filter(None, found), "")


def _stops(step: Step) -> bool:
    if isinstance(step, tree.If):
        return all(any(map(_stops, block)) for block in step.blocks)
    return is_called_off(step) or _ending(step) is not None


def _ending(step: Step) -> tree.Ending | None:
    """The play that the step ends, by way of the last step of each play that it runs."""
    if isinstance(step, tree.End):
        return step.ending
    if not (isinstance(step, tree.Do | tree.Finally) and isinstance(call := step.args[0], Call) and call.routine.body):
        return None
    play = call.routine
    # That a reaction might call the play off is no reason to count on it.
    is_steered = any(each.routine.kind == "rest of a play" for each in calls_in(play))
    has_after = isinstance(play.body[-1], tree.Finally)
    return _ending(play.body[-1]) if is_steered or has_after or not returns_early(play) else None


def _steps_too_late(review: Review) -> Iterator[Finding]:
    routines = (each for each in review.numbers.origins.routines if review.is_house_rule(each.place))
    for routine in routines:
        for block in (routine.body, *(inner for step in tree.steps_in(routine.body) for inner in step.blocks)):
            written = [each for each in block if review.is_house_rule(each.place) and not isinstance(each, tree.Give)]
            for step, following in pairwise(written):
                if isinstance(step, tree.Do) and isinstance(call := step.args[0], Call) and (ending := _ending(step)):
                    problem = f"This is never reached: `{call.routine.name}` ends the {ending.name}."
                    yield doubt(following.place, "unreachable", f"{problem} Move it above line {step.place.line}.")
                    break


def _careless_cancels(review: Review, hook: Hook, families: list[Definition]) -> Iterator[Finding]:
    checker, reaction, play, routine = review.checker, hook.reaction, hook.host, hook.steps
    cancels = [each for each in _reachable(routine.body) if is_called_off(each)]
    others = [each.name for each in hosts_of(checker.book, reaction) if each is not play]
    for name, warning in (pair for family in families for pair in _warnings(family, "cancelling").items()):
        if cancels and name in (each.name for each in routine.params) and name not in _words_in(reaction):
            apart = f" That needs a reaction `before: {play.name}` alone, and another `before: [{', '.join(others)}]`."
            yield doubt(cancels[0].place, "lost-with-cancel", warning + (apart if others else ""), subject=name)


def _words_in(reaction: Definition) -> set[str]:
    lines = (line.text for line in outline(reaction, "about") if not line.text.lstrip(" -").startswith("say:"))
    return set(re.findall(r"\w+", " ".join(lines)))


def _reachable(block: Block) -> Iterator[Step]:
    for step in block:
        yield step
        for inner in step.blocks:
            yield from _reachable(inner)
        if _stops(step):
            return


def _sums_kept(families: list[Definition], steps: Block) -> Iterator[Finding]:
    """As in `points += 1`."""
    warnings = {name: text for family in families for name, text in _warnings(family, "adding_to").items()}
    for step in (each for each in tree.steps_in(steps) if isinstance(each, tree.Assign)):
        target, value = step.args
        if isinstance(target, tree.Local) and target.var.name in warnings and _is_sum(Site(value)):
            yield doubt(step.place, "changes-the-kind", warnings[target.var.name], subject=target.var.name)


def _sums_given(review: Review) -> Iterator[Finding]:
    book = review.checker.book
    warnings = {
        (play.name, name): text
        for family in book.of_kind("family")
        for name, text in _warnings(family, "adding_to").items()
        for play in members(book, family, "play")
    }
    for site in review.sites:
        if isinstance(call := site.expr, Call) and call.routine.kind == "play" and review.is_house_rule(call.place):
            for param, given in zip(call.routine.params, site.args, strict=True):
                if (warning := warnings.get((call.routine.name, param.name))) and _is_sum(given):
                    yield doubt(call.place, "changes-the-kind", warning, subject=param.name)


def _is_sum(site: Site) -> bool:
    """Whether it is a sum on a name that was given or made, or is a name for such a sum."""
    expr = site.expr
    if isinstance(expr, tree.Local):
        return any(isinstance(each.expr, tree.Op) and _is_sum(each) for each in site.names.get(expr.var, ()))
    if isinstance(expr, tree.Op) and expr.op is Operator.CHOICE:
        return any(map(_is_sum, site.args[1:]))
    return isinstance(expr, tree.Op) and expr.op in _SUMS and any(isinstance(each, tree.Local) for each in expr.args)


def _warnings(family: Definition, key: str) -> dict[str, str]:
    listed = family.body.mapping(key)
    return {name: worded(listed, name) for name in listed.names}
