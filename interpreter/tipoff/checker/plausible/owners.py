"""Finds a house rule that is meant for one team or player at a time, and treats them all as one."""

import re
from collections.abc import Iterator

from tipoff.checker.plausible.review import Review, doubt
from tipoff.checker.targets import all_targets
from tipoff.errors import Finding
from tipoff.ir.tree import State
from tipoff.model.types import FLAG, NUMBER
from tipoff.ruleset.families import meant_by

_EACH = {"side": ("team", "side", "coach"), "player": ("player",)}


def owners_mixed_up(review: Review) -> Iterator[Finding]:
    yield from _shared_state(review)
    yield from _both_teams_changed(review)


def _shared_state(review: Review) -> Iterator[Finding]:
    """One count or flag is all the state of a rule that gives something to each team."""
    book = review.checker.book
    states = review.in_house_rules("state")
    for definition in states:
        place, state = definition.place, review.checker.meaning(definition, State)
        is_alone = sum(each.place.file == place.file for each in states) == 1
        if not is_alone or state.per != "game" or state.type not in (FLAG, NUMBER):
            continue
        # What starts afresh more often than the title says, as with each turn, belongs to whoever has that turn.
        events = (event for name in definition.body.scalars("resets") for event in meant_by(book, name, "event"))
        if not all(review.title_says(place, event.body.texts("begins")[:1]) for event in events):
            continue
        for per, words in _EACH.items():
            said = (f"{each} {word}" for word in words for each in ("each", "per"))
            if phrase := next((each for each in said if review.title_says(place, [each])), ""):
                problem = f"The title says `{phrase}`, but there is one `{state.name}` for all of them."
                mend = f"Give it `per: {per}`, and say whose it is, with a dot, wherever it is used."
                yield doubt(place, "shared", f"{problem} {mend}", subject=state.name)


def _both_teams_changed(review: Review) -> Iterator[Finding]:
    """The condition of a rating's modifier names a team, and never asks whose card it is."""
    modifiers = {each.modifier: each.definition for each in all_targets(review.checker)}
    for modifier, target in modifiers.items():
        when = modifier.body.text("when")
        names = set(re.findall(r"\w+", f"{when} {modifier.body.text('to')}"))
        seats = {"home", "away"} & set(re.findall(r"\w+", when))
        if target.kind != "field" or not review.is_house_rule(modifier.place) or len(seats) != 1:
            continue
        compares_seat = re.search(r"(?:is|==|!=|not) (?:home|away)|(?:home|away) (?:is|==)", when)
        if names & {"player", "team", "side"} or compares_seat:
            continue
        if not review.title_says(modifier.place, ["both", "everyone", "everybody"]):
            whose = "player.team" if target.owner == "player_card" else "team"
            problem = "While this holds, the rating changes on the cards of both teams."
            mend = f"For one team, add `and {whose} is home` or `and {whose} is away`. Or say `both` in the title."
            yield doubt(modifier.body["when"].place, "shared", f"{problem} {mend}")
