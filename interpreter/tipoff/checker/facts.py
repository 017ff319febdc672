"""Tracks which things that may be none have been checked, as in `passer is not none and ...`."""

from collections.abc import Hashable
from dataclasses import replace

from tipoff.checker.checker import Fact, Scope
from tipoff.ir import tree
from tipoff.ir.build import narrowed
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Call, Const, Expr, Helper, Local, Lookup, Op, Stored, Var
from tipoff.model.types import Maybe

NO_FACTS: frozenset[Fact] = frozenset()


def subject_of(expr: Expr) -> Hashable:
    """Equal for two expressions that read the same thing."""
    match expr:
        case Op(op=Operator.PRESENT):
            return subject_of(expr.args[0])
        case Const():
            return Const, expr.value if isinstance(expr.value, str | int | float | frozenset) else id(expr.value)
    own = expr.subject.name if isinstance(expr, Lookup) else tree.details(expr)
    return own, *map(subject_of, expr.args)


def is_present(expr: Expr) -> frozenset[Fact]:
    if tree.acts(expr):
        return NO_FACTS
    parts = list(tree.expressions(expr))
    variables = frozenset(part.var for part in parts if isinstance(part, Local))
    # No modifier makes a rating none.
    changing = (part for part in parts if not (isinstance(part, Call) and part.routine.kind == "rating"))
    reads_state = any(isinstance(part, Stored | Call | Helper | Op) for part in changing)
    return frozenset([Fact(subject_of(expr), variables, reads_state)])


def as_known(expr: Expr, scope: Scope) -> Expr:
    if not isinstance(expr.type, Maybe) or not scope.facts:
        return expr
    subject = subject_of(expr)
    known = [fact for fact in scope.facts if fact.subject == subject]
    if any(not fact.has_lapsed for fact in known):
        return narrowed(expr, expr.type.inner)
    return replace(expr, type=Maybe(expr.type.inner, was_checked=True)) if known else expr


def when(condition: Expr, holds: bool) -> frozenset[Fact]:
    """What is known once a condition has turned out true, or false."""
    if not isinstance(condition, Op):
        return NO_FACTS
    if condition.op is Operator.NOT:
        return when(condition.args[0], not holds)
    if condition.op == (Operator.AND if holds else Operator.OR):
        found = when(condition.args[0], holds) | when(condition.args[1], holds)
        return _lapsed(found) if found and tree.acts(condition) else found
    if condition.op in (Operator.EQUAL, Operator.UNEQUAL) and isinstance(other := condition.args[1], Const):
        is_equal = holds == (condition.op is Operator.EQUAL)
        if is_equal != (other.value is None):
            return is_present(condition.args[0])
    return NO_FACTS


def after_change(scope: Scope, var: Var | None = None) -> Scope:
    """Forget what a change to a local, or else to any state, may have made untrue."""
    kept = frozenset(fact for fact in scope.facts if var not in fact.locals) if var else _lapsed(scope.facts)
    return replace(scope, facts=kept)


def in_common(outcomes: list[frozenset[Fact]]) -> frozenset[Fact]:
    """What is known after a choice, whichever way it went."""
    if not outcomes:
        return NO_FACTS
    return frozenset.intersection(*outcomes) | frozenset.intersection(*map(_lapsed, outcomes))


def _lapsed(facts: frozenset[Fact]) -> frozenset[Fact]:
    return frozenset(replace(fact, has_lapsed=True) if fact.reads_state else fact for fact in facts)
