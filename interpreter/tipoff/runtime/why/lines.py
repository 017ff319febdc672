"""Gives each line of a game its sentence."""

from collections.abc import Iterable

from tipoff.model.secrets import Owners
from tipoff.model.why import Why
from tipoff.runtime.piles import Pile
from tipoff.runtime.why.deciding import Verdict, decide
from tipoff.runtime.why.evidence import Dealt, Read
from tipoff.runtime.why.sentences import explain
from tipoff.runtime.why.trail import Trail


def why_said(trail: Trail, has_scored: bool, possessive: str, piles: Iterable[Pile], calling: Owners) -> Why | None:
    """For the line that is being said. It is None if no roll or card lies behind it."""
    line, trail.line, since = trail.line, None, trail.entry_at_last_line
    verdict = line and decide(line, has_scored, trail.lines, since, trail.last_throws)
    trail.lines, trail.entry_at_last_line = trail.lines + 1, trail.entry
    if line is None or verdict is None:
        return None
    return explain(verdict, line.actor, possessive, verdict.owners | calling | _holders(verdict, piles))


def _holders(verdict: Verdict, piles: Iterable[Pile]) -> Owners:
    """The seats that have one of its cards in a hidden hand."""
    reads = (each for test in verdict.tests for each in (*test.lefts, *test.rights) if isinstance(each, Read))
    cards = [read.holder for read in reads if isinstance(read.holder, Dealt)]
    hands = (pile for pile in piles if pile.name in pile.deck.hidden)
    held = (pile for pile in hands if any(each.deck is pile.deck and each.card in pile for each in cards))
    return frozenset(pile.deck.seats[pile.name] for pile in held)
