"""The passes that make a fast program, in their order. Each gives a tree that rolls the same dice in the same order."""

from collections.abc import Collection, Iterator, Mapping

from tipoff.errors import Place
from tipoff.ir.card_facts import CardFacts
from tipoff.ir.flatten import flatten
from tipoff.ir.flow import callees_first
from tipoff.ir.inline import inline
from tipoff.ir.memoize import memoize
from tipoff.ir.tree import Routine


def passes(entries: Mapping[str, Routine], watched: Collection[Place] = ()) -> Iterator[dict[str, Routine]]:
    """The entries after each pass. The definitions and cases at `watched` places count how often they come up."""
    fast = inline(entries, watched)
    yield fast
    ordered = callees_first(fast.values())
    fast["renew"] = memoize(ordered, fast["game"], fast["start state"])
    ordered.append(fast["renew"])
    yield fast
    facts = CardFacts()
    for routine in ordered:
        routine.body = facts.in_block(routine.body)
    fast |= facts.entries(entries["game"].place)
    yield fast
    for routine in ordered:
        routine.body = flatten(routine.body)
    yield fast
