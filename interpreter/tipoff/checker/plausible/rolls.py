"""Finds dice that are thrown again where one roll was meant to be read several ways."""

from collections.abc import Iterable, Iterator

from tipoff.checker.plausible.comparisons import chains, is_comparison, links
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding
from tipoff.ir import tree
from tipoff.ir.tree import Expr


def thrown_again(review: Review) -> Iterator[Finding]:
    """Two tests that are alike, as for a six and then another six, do mean two throws."""
    runs = [[link.expr for link in links(each)] for each in chains(review)]
    runs += [list(step.args) for step, _ in review.steps() if isinstance(step, tree.If)]
    for tests in runs:
        yield from _in_run(review, tests)


def _in_run(review: Review, tests: Iterable[Expr]) -> Iterator[Finding]:
    first: dict[object, Expr] = {}
    for test in tests:
        if not is_comparison(test) or not isinstance(test.args[1], tree.Const) or not review.is_house_rule(test.place):
            continue
        thrown = test.args[0]
        roll = next((each for each in (thrown, *thrown.args) if isinstance(each, tree.Roll)), None)
        earlier = first.setdefault(tree.shape(thrown), test)
        if roll and isinstance(thrown, tree.Roll | tree.Lookup | tree.Call) and tree.shape(earlier) != tree.shape(test):
            words = review.written(roll.place) or f"roll {roll.dice.name}"
            problem = f"This throws the dice again: it does not read the roll on line {earlier.place.line}."
            mend = f"To throw once, put the step `let result = {words}` first, and test `result` each time."
            yield doubt(roll.place, "thrown-again", f"{problem} {mend}")
            return
