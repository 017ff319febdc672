"""Finds state that is put back for too many, or too soon."""

from collections.abc import Iterator

from tipoff.checker.checker import Hook
from tipoff.checker.plausible.hook_state import changed_by, given_by, read_by
from tipoff.checker.plausible.review import Review, agreed, doubt, worded
from tipoff.errors import Finding
from tipoff.ir import tree
from tipoff.ir.tree import Routine, State
from tipoff.model.nodes import Scalar
from tipoff.model.types import PLAYER, SIDE
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import meant_by, members

_EVERYONE = ["everyone", "everybody", "anyone", "anybody", "both", "either", "all players", "all streaks"]


def doubtful_resets(review: Review) -> Iterator[Finding]:
    for definition in review.in_house_rules("state"):
        state = review.checker.meaning(definition, State)
        for name in definition.body.scalars("resets"):
            yield from _for_everyone(review, definition, state, name)
            yield from _before_it_is_read(review, state, name)
    yield from agreed((hook.reaction.place, _read_too_late(review, hook)) for hook in review.hooks)


def _for_everyone(review: Review, definition: Definition, state: State, name: Scalar) -> Iterator[Finding]:
    """An event that tells of one player resets every player's state."""
    book = review.checker.book
    events = [review.checker.meaning(each, Routine) for each in meant_by(book, name, "event")]
    if state.per == "game" or not events or review.title_says(name.place, _EVERYONE):
        return
    kinds = (PLAYER,) if state.per == "player" else (SIDE, PLAYER)
    if who := next((param for kind in kinds for param in events[0].params if param.type is kind), None):
        owner = f"{who.name}.team" if state.per == "side" and who.type is PLAYER else who.name
        whom = "every player" if state.per == "player" else "both teams"
        reaction = f"{{on: {name.text}, do: {owner}.{state.name} = {definition.body.text('start', '0')}}}"
        problem = f"This puts `{state.name}` back for {whom}, whoever the event is about."
        mend = f"For `{owner}` alone, take it out of `resets`, and add the reaction `reset_{state.name}: {reaction}`."
        yield doubt(
            name.place, "reset-too-soon", f"{problem} {mend} Or say `everyone` in the title.", subject=state.name
        )


def _before_it_is_read(review: Review, state: State, name: Scalar) -> Iterator[Finding]:
    """All that set it come just before its reset, and something that comes later reads it."""
    book, start = review.checker.book, tree.shape(state.start.body[-1].args[0])
    setting = [hook for hook in review.hooks for each in given_by(hook, state) if tree.shape(each) != start]
    reading = [hook for hook in review.hooks if state in read_by(hook)]
    for family in (each for each in book.of_kind("family") if name.text in each.body.mapping("followed_by")):
        hosts = {each for kind in ("play", "event") for each in members(book, family, kind)}
        if setting and hosts >= {each.host for each in setting} and hosts.isdisjoint(each.host for each in reading):
            problem = f"`{name.text}` comes just after `{setting[0].host.name}`, and wipes `{state.name}` out."
            mend = worded(family.body.mapping("followed_by"), name.text)
            yield doubt(name.place, "reset-too-soon", f"{problem} {mend}", subject=state.name)


def _read_too_late(review: Review, hook: Hook) -> Finding | None:
    """An event resets its state before its reactions run."""
    beside = [each for each in review.checker.hooks if each.host is hook.host and each is not hook]
    changed = {state for each in beside for state in changed_by(each)}
    for state, read in read_by(hook).items():
        is_reset = hook.host in review.checker.states.get(state, ()) and isinstance(read, tree.Stored)
        if is_reset and state not in changed and not given_by(hook, state):
            problem = f"`{hook.host.name}` has just put `{state.name}` back to its start, so this never sees more."
            mend = "React to something earlier; or take off its `resets`, and put it back in this reaction's last step."
            return doubt(read.place, "reset-too-soon", f"{problem} {mend}", subject=state.name)
    return None
