"""Checks modifiers: those on a value or a decision, and those on a card's rating or a part of one."""

from collections.abc import Callable
from itertools import pairwise

from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import formula, guard
from tipoff.checker.signatures import OWNER_TYPES, bare_scope, giving, in_order
from tipoff.errors import FileError, did_you_mean, nearest
from tipoff.ir.build import branch, is_there, local, narrowed
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Assign, Attribute, Expr, Note, Op, Part, Step, Var
from tipoff.model.nodes import Scalar
from tipoff.model.notation import loosely
from tipoff.model.reasons import Subject
from tipoff.model.types import Field, Maybe, Record, Type, present
from tipoff.ruleset.book import CARD_OF, Definition

_OWNER_OF = {card: owner for owner, card in CARD_OF.items()}


def check_modifier(checker: Checker, definition: Definition) -> Definition:
    """Only its target is checked here. Its formulas are checked with that, since they see its parameters."""
    name = definition.body.scalar("changes")
    if rating := _rating_named(checker, name):
        checker.used[rating[0]].add(name.place)
        return rating[0]
    if "." in name.text or not checker.book.called(name.text):
        raise _unknown_target(checker, name)
    return checker.require(name, "name", "value", "decision")


def modified(scope: Scope, definition: Definition, base: Expr, kind: Type) -> tuple[list[Step], Expr]:
    """The steps that apply the modifiers of a value or a decision, and the result after them."""
    checker = scope.checker
    attached = checker.attached("modifier", "changes", definition)
    modifiers = [each for each in attached if not _rating_named(checker, each.body.scalar("changes"))]
    if not modifiers:
        return [], base
    it = local(Var("it", kind), base.place)
    steps: list[Step] = [Assign(base.place, (it, base))]
    for modifier in _ordered(checker, modifiers):
        with checker.findings.collecting():
            steps.append(_applied(scope.with_vars(it.var).pure(), modifier, it))
    return steps, it


def _applied(scope: Scope, modifier: Definition, it: Expr, *then: Step) -> Step:
    body, place = modifier.body, modifier.place
    when, scope = guard(scope, modifier)
    changed = formula(scope, body["to"], it.type)
    subject = Subject(f"{modifier.name} changes {body.text('changes')}", place, it.type, kind="modifier")
    return branch(place, when, [Note(place, (it, changed), subject=subject), Assign(place, (it, changed)), *then])


def _ordered(checker: Checker, modifiers: list[Definition]) -> list[Definition]:
    ordered = in_order(checker, modifiers, "after")
    for earlier, later in pairwise(ordered):
        is_stated = earlier.name in [name.text for name in later.body.scalars("after")]
        if earlier.rank == later.rank and not is_stated and _overlap(earlier, later):
            mend = f"Add `after: {earlier.name}` here, or `after: {later.name}` there."
            message = f"`{later.name}` and `{earlier.name}` change the same value, in no stated order. {mend}"
            checker.findings.error(later.key, "modifier-order", message)
    return ordered


def _path(name: Scalar) -> tuple[list[str], list[str]]:
    """The cards that it could be on, and its words."""
    first, *rest = name.text.split(".")
    return ([first], rest) if first in _OWNER_OF and rest else (list(_OWNER_OF), [first, *rest])


def _overlap(one: Definition, other: Definition) -> bool:
    """Two parts of one rating do not."""
    paths = (_path(each.body.scalar("changes"))[1] for each in (one, other))
    return all(first == second for first, second in zip(*paths, strict=False))


def _rating_named(checker: Checker, name: Scalar) -> tuple[Definition, list[str]] | None:
    """The card's field and the parts within it, unless the name is a value's or a decision's from as near a layer."""
    book, (cards, (word, *parts)) = checker.book, _path(name)
    field = book.find(word, name.place, *(f"field of {card}" for card in cards))
    value = book.find(name.text, name.place, "name")
    if field is None or field.kind != "field":
        return None
    is_hidden = value and value.kind in ("value", "decision") and field.rank <= value.rank <= book.rank_of(name.place)
    return None if is_hidden else (field, parts)


def _unknown_target(checker: Checker, name: Scalar) -> FileError:
    fields = [each for each in checker.book.of_kind("field") if each.owner in _OWNER_OF]
    words = _path(name)[1]
    word = words[-1] if words[0] in OWNER_TYPES else words[0]
    known = [each.name for each in (*checker.book.of_kind("value", "decision"), *fields)]
    printed = (each.name for each in fields if loosely(each.body.text("printed")) == loosely(word))
    word = next(printed, word)
    meant, typed = nearest(word, known), name.text if words[0] in OWNER_TYPES else words[0]
    message = f"There is no value, decision or rating called `{name.text}`.{did_you_mean(word, known)}"
    return name.mistake("unknown-name", message, meant, typed).offering(known)


def open_ratings(checker: Checker) -> None:
    """Gives each rating that has modifiers a routine, which the rules then read in its place."""
    by_field: dict[Definition, dict[Definition, list[str]]] = {}
    for modifier in checker.book.of_kind("modifier"):
        with checker.findings.collecting():
            checker.skip_if_spoiled(modifier)
            if rating := _rating_named(checker, modifier.body.scalar("changes")):
                by_field.setdefault(rating[0], {})[modifier] = rating[1]
    for definition, modifiers in by_field.items():
        if field := checker.fields.get(definition):
            _open_rating(checker, field, _OWNER_OF[definition.owner], modifiers)


def _open_rating(checker: Checker, field: Field, whose: str, modifiers: dict[Definition, list[str]]) -> None:
    place, owner = next(iter(modifiers)).place, Var(whose, OWNER_TYPES[whose])
    scope = bare_scope(checker, "rating", Scalar(field.name, place), owner)
    checker.ratings[field], scope.routine.returns = scope.routine, field.type
    rating = local(Var("rating", field.type), place)

    def keep(new: Expr) -> Step:
        return Assign(place, (rating, new))

    def check_body() -> None:
        steps = [keep(Attribute(field.type, place, (local(owner, place),), field))]
        for modifier in _ordered(checker, list(modifiers)):
            with checker.findings.collecting():
                steps += _on_part(scope, modifier, rating, modifiers[modifier], keep)
        giving(scope, rating, *steps)

    checker.postpone(check_body)


def _on_part(
    scope: Scope, modifier: Definition, whole: Expr, parts: list[str], keep: Callable[[Expr], Step]
) -> list[Step]:
    """`keep` gives the step that puts a changed `whole` back. What a card leaves blank stays blank."""
    place = modifier.place
    held = local(Var("it", present(whole.type)), place)
    if parts:
        at, field = _part_named(modifier, held.type, parts[0])
        part = Part(field.type, place, (held,), at)
        inner = _on_part(
            scope, modifier, part, parts[1:], lambda new: keep(_with_part(scope.checker, held, field, new))
        )
    else:
        inner = [_applied(scope.with_vars(held.var), modifier, held, keep(held))]
    steps = [Assign(place, (held, narrowed(whole, held.type))), *inner]
    return [branch(place, is_there(whole), steps)] if isinstance(whole.type, Maybe) else steps


def _part_named(modifier: Definition, kind: Type, word: str) -> tuple[int, Field]:
    fields, name = kind.fields if isinstance(kind, Record) else [], modifier.body.scalar("changes")
    for at, field in enumerate(fields):
        if field.name == word:
            return at, field
    known, otherwise = [each.name for each in fields], "" if fields else "Name the whole rating."
    raise name.unknown("unknown-field", f"This rating has no part `{word}`.", known, otherwise, word)


def _with_part(checker: Checker, whole: Expr, changed: Field, new: Expr) -> Expr:
    """The parts that are worked out from the changed one are worked out again."""
    record, place = whole.type, whole.place
    assert isinstance(record, Record)
    parts = {
        field: new if field is changed else Part(field.type, place, (whole,), at)
        for at, field in enumerate(record.fields)
    }
    if changed.worked_out:
        return Op(record, place, tuple(parts.values()), Operator.RECORD)
    return checker.construct(record, (parts[field] for field in record.written_fields), place)


def warn_of_unread_ratings(checker: Checker) -> None:
    for field, routine in checker.ratings.items():
        if field not in checker.ratings_read and not checker.findings.has_errors:
            mend = "Other ratings may be worked out from it before play. Change one of those, or a value."
            checker.findings.warn(routine.place, "unused", f"No rule reads `{field.name}` during a game. {mend}")
