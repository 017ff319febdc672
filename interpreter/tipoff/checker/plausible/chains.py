"""Finds tests that are joined wrongly: they shut each other out, lack brackets, or each throw the dice anew."""

from collections.abc import Hashable, Iterable, Iterator

from tipoff.checker.plausible.bounds import Bounds
from tipoff.checker.plausible.comparisons import is_comparison
from tipoff.checker.plausible.origins import Site
from tipoff.checker.plausible.review import Review, agreed, doubt, foregone
from tipoff.errors import Finding
from tipoff.ir import tree
from tipoff.ir.flow import expressions_reached
from tipoff.ir.operations import RESULTS, Operator
from tipoff.ir.tree import Const, Expr, Op
from tipoff.model.ranges import Range
from tipoff.model.types import NUMBER


def doubtful_chains(review: Review) -> Iterator[Finding]:
    chains = list(_chains(review))
    yield from agreed((each.expr.place, _judged_together(review, each)) for each in chains)
    yield from filter(None, (_lacking_brackets(review, each) for each in chains))
    for tests in ([link.expr for link in _links(each)] for each in chains):
        yield from _thrown_again(review, tests)
    for step, _ in review.steps():
        yield from _thrown_again(review, step.args if isinstance(step, tree.If) else ())


def _chains(review: Review) -> Iterator[Site]:
    """Each whole run of `and`, or of `or`."""
    joins = [each for each in review.sites if _joint(each.expr)]
    inner = {arg for each in joins for arg in each.expr.args if _joint(arg) is _joint(each.expr)}
    return (each for each in joins if each.expr not in inner)


def _joint(expr: Expr) -> Operator | None:
    return expr.op if isinstance(expr, Op) and expr.op in (Operator.AND, Operator.OR) else None


def _links(site: Site) -> list[Site]:
    return [link for arg in site.args for link in (_links(arg) if _joint(arg.expr) is _joint(site.expr) else [arg])]


def _judged_together(review: Review, site: Site) -> Finding | None:
    """Tests of one thing that leave nothing between them, as `period == 1 and period == 2` do."""
    is_and = _joint(site.expr) is Operator.AND
    groups: dict[Hashable, list[tuple[Site, Operator, object]]] = {}
    for link in _links(site):
        expr = link.expr
        if not isinstance(expr, Op) or not is_comparison(expr) or not isinstance(limit := expr.args[1], Const):
            continue
        if not tree.acts(expr) and review.numbers.verdict(link) is None:
            groups.setdefault((tree.shape(expr.args[0]), expr.args[0].type), []).append((link, expr.op, limit.value))
    for tests in (each for each in groups.values() if len(each) > 1):
        first = tests[0][0]
        tried = _worth_trying(review.numbers.of(first.arg(0)), [limit for _, _, limit in tests], first.expr)
        if not any(all(RESULTS[op](each, limit) == is_and for _, op, limit in tests) for each in tried):
            named = review.quoted(first.expr.args[0].place, "one thing")
            why = "cannot pass all these tests at once" if is_and else "always passes one of these tests"
            return foregone(site.expr.place, not is_and, f"{named} {why}. Check each sign, and `and` against `or`.")
    return None


def _worth_trying(known: Bounds, limits: list[object], test: Expr) -> list[object]:
    """Each thing that the tests name, and something else on every side of it."""
    named = [item for each in limits for item in (each if isinstance(each, Range | list) else [each])]
    if test.args[0].type is not NUMBER:
        return [*named, object()]
    near = (each + nudge for each in named if isinstance(each, int | float) for nudge in (-1e-6, 0, 1e-6))
    return [*(known.only or near)]


def _lacking_brackets(review: Review, site: Site) -> Finding | None:
    """In `A and B or C`, where B and C are about one thing and A about another, the writer meant `A and (B or C)`."""
    whole, (left, right) = site.expr.place, site.expr.args
    text = review.written(whole)
    if _joint(site.expr) is not Operator.OR or not review.is_house_rule(whole) or len(_links(site)) > 2:
        return None
    if (_joint(left) is None) == (_joint(right) is None):
        return None
    is_leading = _joint(left) is not None
    joined, lone = (site.arg(0), right) if is_leading else (site.arg(1), left)
    tests = [each.expr for each in _links(joined)]
    near = tests.pop() if is_leading else tests.pop(0)
    if not is_comparison(near) or _topic(near) != _topic(lone) or _topic(near) in map(_topic, tests):
        return None
    span = near.place.to(whole) if is_leading else whole.to(near.place)
    pair = review.written(span)
    if not text or not _is_balanced(pair):
        return None
    problem = "`and` binds more tightly than `or`, so one side of this `or` is enough by itself, whatever else holds."
    mend = f"Write `({pair})`, or if that is meant, put brackets round the `and`."
    return doubt(span, "needs-brackets", f"{problem} {mend}", f"({pair})")


def _is_balanced(text: str) -> bool:
    never_closes_early = all(text[:at].count("(") >= text[:at].count(")") for at in range(len(text)))
    return never_closes_early and text.count("(") == text.count(")")


def _topic(test: Expr) -> set[Hashable]:
    """The state, ratings and properties that it reads, by way of any values."""
    parts = list(tree.expressions(test))
    parts += expressions_reached(each.routine for each in parts.copy() if isinstance(each, tree.Call))
    return {tree.details(each) for each in parts if isinstance(each, tree.Stored | tree.Attribute | tree.BuiltIn)}


def _thrown_again(review: Review, tests: Iterable[Expr]) -> Iterator[Finding]:
    """Two tests that are alike, as for a six and then another six, do mean two throws."""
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
