"""Checks modifiers: those on a value or a decision, and those on a card's rating or a part of one."""

from collections.abc import Callable
from itertools import pairwise

from tipoff.checker.better import giving_way, with_parts
from tipoff.checker.checker import Checker, Scope, Target
from tipoff.checker.formulas import formula, guard
from tipoff.checker.ladders import keep_ladder, ladder_of_field
from tipoff.checker.signatures import OWNER_TYPES, bare_scope, giving, in_order
from tipoff.checker.targets import OWNER_OF, all_targets, changing, check_targets
from tipoff.errors import Place
from tipoff.ir.build import branch, is_there, local, narrowed
from tipoff.ir.tree import Assign, Attribute, Expr, Note, Part, Step, Var
from tipoff.model.nodes import Scalar
from tipoff.model.notation import printed_as
from tipoff.model.reasons import Subject
from tipoff.model.types import Field, Maybe, Record, Type, present
from tipoff.ruleset.book import Definition


def check_modifier(checker: Checker, definition: Definition) -> list[Definition]:
    """Only its targets are checked here. Its formulas are checked with each, since they see its parameters."""
    return check_targets(checker, definition)


def modified(scope: Scope, definition: Definition, base: Expr, kind: Type) -> tuple[list[Step], Expr]:
    """The steps that apply the modifiers of a value or a decision, and the result after them."""
    checker = scope.checker
    modifiers = changing(checker, definition)
    if not modifiers:
        return [], base
    it = local(Var("it", kind), base.place)
    steps: list[Step] = [Assign(base.place, (it, base))]
    if ladder := checker.ladders.get(scope.routine):
        checker.ladders[it.var] = ladder
    for target in _ordered(checker, modifiers):
        with checker.findings.collecting():
            steps.append(_applied(scope.with_vars(it.var).pure(), target, it))
    return steps, it


def _applied(scope: Scope, target: Target, it: Expr, *then: Step) -> Step:
    modifier = target.modifier
    body, place = modifier.body, modifier.place
    when, scope = guard(scope, modifier)
    changed = formula(scope, body["to"], it.type)
    subject = Subject(f"{modifier.name} changes {target.name.text}", place, it.type, kind="modifier")
    return branch(place, when, [Note(place, (it, changed), subject=subject), Assign(place, (it, changed)), *then])


def _ordered(checker: Checker, targets: list[Target]) -> list[Target]:
    """Those of one file apply as they are written. Between files of one layer, the order must be stated."""
    modifiers = in_order(checker, dict.fromkeys(each.modifier for each in targets), "after", _as_written)
    ordered = sorted(targets, key=lambda each: modifiers.index(each.modifier))
    for first, second in pairwise(ordered):
        earlier, later = first.modifier, second.modifier
        is_stated = earlier.name in later.body.texts("after")
        is_apart = earlier.original.place.file != later.original.place.file
        if earlier.rank == later.rank and is_apart and not is_stated and first.overlaps(second):
            mend = f"Add `after: {earlier.name}` here, or `after: {later.name}` there."
            message = f"`{later.name}` and `{earlier.name}` change the same value, in no stated order. {mend}"
            checker.findings.error(later.key, "modifier-order", message)
    return ordered


def _as_written(modifier: Definition) -> Place:
    return modifier.original.place


def open_ratings(checker: Checker) -> None:
    """Gives each rating that has modifiers a routine, which the rules then read in its place."""
    by_field: dict[Definition, list[Target]] = {}
    for target in all_targets(checker):
        if target.definition.kind == "field":
            by_field.setdefault(target.definition, []).append(target)
    for definition, targets in by_field.items():
        if field := checker.fields.get(definition):
            _open_rating(checker, field, OWNER_OF[definition.owner], targets)


def _open_rating(checker: Checker, field: Field, whose: str, targets: list[Target]) -> None:
    place, owner = targets[0].modifier.place, Var(whose, OWNER_TYPES[whose])
    scope = bare_scope(checker, "rating", Scalar(field.name, place), owner)
    checker.ratings[field], scope.routine.returns = scope.routine, field.type
    rating = local(Var("rating", field.type), place)
    with checker.findings.collecting():
        checker.ladders[rating.var] = checker.ladders[scope.routine] = ladder_of_field(checker, field)

    def keep(new: Expr) -> Step:
        return Assign(place, (rating, new))

    def check_body() -> None:
        steps = [keep(Attribute(field.type, place, (local(owner, place),), field))]
        for target in _ordered(checker, targets):
            with checker.findings.collecting():
                steps += _on_part(scope, target, rating, target.parts, keep)
        giving(scope, rating, *steps)

    checker.postpone(check_body)


def _on_part(
    scope: Scope, target: Target, whole: Expr, parts: tuple[str, ...], keep: Callable[[Expr], Step]
) -> list[Step]:
    """`keep` gives the step that puts a changed `whole` back. What a card leaves blank stays blank."""
    checker, place = scope.checker, target.modifier.place
    held = local(Var("it", present(whole.type)), place)
    keep_ladder(checker, held.var, whole)
    if parts:
        at, field = _part_named(target.name, held.type, parts[0])
        part = Part(field.type, place, (held,), at)

        def keep_part(new: Expr) -> Step:
            return keep(with_parts(checker, held, {field: new} | giving_way(checker, part, new)))

        inner = _on_part(scope, target, part, parts[1:], keep_part)
    else:
        inner = [_applied(scope.with_vars(held.var), target, held, keep(held))]
    steps = [Assign(place, (held, narrowed(whole, held.type))), *inner]
    return [branch(place, is_there(whole), steps)] if isinstance(whole.type, Maybe) else steps


def _part_named(name: Scalar, kind: Type, word: str) -> tuple[int, Field]:
    fields = kind.fields if isinstance(kind, Record) else []
    if isinstance(kind, Record) and (field := kind.named(word) or printed_as(kind, word)):
        return fields.index(field), field
    known, otherwise = [each.name for each in fields], "" if fields else "Name the whole rating."
    raise name.unknown("unknown-field", f"This rating has no part `{word}`.", known, otherwise, word)


def warn_of_unread_ratings(checker: Checker) -> None:
    for field, routine in checker.ratings.items():
        if field not in checker.ratings_read and not checker.findings.has_errors:
            mend = "Other ratings may be worked out from it before play. Change one of those, or a value."
            mend = ladder_of_field(checker, field).instead or mend
            checker.findings.warn(routine.place, "unused", f"No rule reads `{field.name}` during a game. {mend}")
