"""Checks `better by` and its kin, and a rating that is added to as if it were a plain number."""

import re

from tipoff.checker.checker import Checker
from tipoff.checker.conversions import not_checked_for_none
from tipoff.checker.formula_context import Formula
from tipoff.checker.ladders import ladder_of, ways_of
from tipoff.errors import FileError, Place, mistake
from tipoff.ir import stepping
from tipoff.ir.build import call, every_label, literal, local
from tipoff.ir.ladder import Ladder
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Assign, Const, Expr, Give, Helper, Op, Part, Routine, Step, Var
from tipoff.language.syntax import Syntax
from tipoff.model.types import FLAG, NUMBER, RANGE, Field, Labels, Maybe, Record

_LESS = ("worse", "lower", "shorter", "earlier")
_BY_MERIT = ("better", "worse")


def check_better(reader: Formula, syntax: Syntax, _: object) -> Expr:
    rating, way = reader.check(syntax.parts[0]), syntax.parts[1].text
    steps = reader.need(syntax.parts[2], NUMBER)
    _warn_of_too_many(reader.scope.checker, rating, steps)
    return _moved(reader.scope.checker, rating, way, steps, reader.at(syntax), reader.at(syntax.parts[1]))


def _warn_of_too_many(checker: Checker, rating: Expr, steps: Expr) -> None:
    place, amount = steps.place, steps.value if isinstance(steps, Const) else None
    if not isinstance(amount, int | float) or place.file not in checker.book.house_rules or place.is_stored:
        return
    sizes = [each.steps for each in moving_ladders(checker, rating)]
    if sizes and all(0 < each <= amount for each in sizes):
        problem = f"This rating has only {max(sizes):g} steps in all, so {amount:g} takes every card to the very end"
        checker.findings.warn(place, "wrong-scale", f"{problem}, as good or as bad as can be. Use a smaller number.")


def added_to_rating(reader: Formula, syntax: Syntax, rating: Expr) -> Expr | None:
    """`it + 1` and `it - 1` on a range or a whole line, where more can only mean better. None for any other sum."""
    checker, is_more = reader.scope.checker, syntax.kind == "add"
    ladder = ladder_of(checker, rating)
    if ladder is None or not (rating.type in (NUMBER, RANGE) or isinstance(rating.type, Record)):
        return None
    if rating.type is NUMBER:
        if ladder.has_gaps:
            _warn_of_gaps(reader, syntax, ladder)
        return None
    ways = {each.better for each in moving_ladders(checker, rating)}
    if ways & {"lower", "shorter"} or (rating.type is RANGE and not ladder.better):
        more, less = ("longer", "shorter") if rating.type is RANGE else ("worse", "better")
        if ladder.better or ladder.parts:
            problem = f"Less of `{ladder.name}` is better, so a sign could mean either."
        else:
            problem = f"`{ladder.name}` is a range, and not a number."
        meant = _reworded(reader, syntax, more if is_more else less)
        raise mistake(reader.at(syntax), "wrong-type", f"{problem} Write `{meant}`.", _typed(reader, syntax, meant))
    steps, place = reader.need(syntax.parts[1], NUMBER), reader.at(syntax)
    _warn_of_too_many(checker, rating, steps)
    return _moved(checker, rating, "better" if is_more else "worse", steps, place, place)


def moving_ladders(checker: Checker, rating: Expr) -> list[Ladder]:
    ladder = ladder_of(checker, rating) or Ladder("")
    if not isinstance(rating.type, Record):
        return [ladder]
    return [inner for part in _parts(rating, ladder).values() for inner in moving_ladders(checker, part)]


def _parts(whole: Expr, ladder: Ladder) -> dict[Field, Expr]:
    fields = enumerate(whole.type.fields if isinstance(whole.type, Record) else ())
    return {each: Part(each.type, whole.place, (whole,), at) for at, each in fields if each.name in ladder.parts}


def _warn_of_gaps(reader: Formula, syntax: Syntax, ladder: Ladder) -> None:
    """Whole tens keep to dice that are read as digits, and one rating less another is no rating."""
    amount = reader.need(syntax.parts[1], NUMBER)
    other = ladder_of(reader.scope.checker, amount)
    is_tens = isinstance(amount, Const) and isinstance(amount.value, int) and amount.value % 10 == 0
    if is_tens or (other and other.has_gaps) or ladder.dice is None:
        return
    ways = _BY_MERIT if ladder.better == "higher" else ways_of(NUMBER)
    meant = _reworded(reader, syntax, ways[0] if syntax.kind == "add" else ways[1])
    (_, last), (following, _), *_ = ladder.dice.rolls.bands()
    message = f"`{ladder.name}` is read against {ladder.dice.name}, where {following} comes next after {last}."
    message += f" A plain sum counts the numbers between, which no roll makes. To count rolls, write `{meant}`."
    reader.scope.checker.findings.warn(reader.at(syntax), "impossible-roll", message, _typed(reader, syntax, meant))


def _reworded(reader: Formula, syntax: Syntax, way: str) -> str:
    """The sum with words for its sign. They bind less tightly, so it needs brackets if the sum goes on."""
    text = reader.scalar.text[reader.base :]
    left, right = _sides(text, syntax)
    worded = f"{left} {way} by {right}"
    return f"({worded})" if re.match(r"\s*([-+]|to\b)", text[syntax.end :]) else worded


def _sides(text: str, syntax: Syntax) -> tuple[str, str]:
    """As written, with any brackets, which the syntax tree leaves out."""
    sign = text.index("+" if syntax.kind == "add" else "-", syntax.parts[0].end)
    return text[syntax.offset : sign].strip(), text[sign + 1 : syntax.end].strip()


def _typed(reader: Formula, syntax: Syntax, meant: str) -> str | None:
    return reader.scalar.typed(reader.base + syntax.offset, reader.base + syntax.end, meant)


def _moved(checker: Checker, rating: Expr, way: str, steps: Expr, place: Place, word: Place) -> Expr:
    kind, ladder = rating.type, ladder_of(checker, rating) or Ladder("")
    if isinstance(kind, Maybe):
        raise not_checked_for_none(rating)
    if way in _BY_MERIT and not ladder.better and not ladder.parts:
        raise _no_better(checker, rating, ladder, word)
    if isinstance(kind, Record) and ladder.parts:
        return _parts_moved(checker, rating, ladder, way, steps, place, word)
    if way not in (*_BY_MERIT, *ways_of(kind)):
        if not ways_of(kind):
            raise _no_better(checker, rating, ladder, word)
        meant = ways_of(kind)[way in _LESS]
        raise mistake(word, "wrong-type", f"This cannot be {way}. Write `{meant} by`.", meant)
    steps = _upwards(ladder, way, steps)
    if isinstance(kind, Labels):
        return Helper(kind, place, (every_label(kind, place), rating, steps), Function.SHIFT)
    rolls = ladder.dice.rolls if ladder.dice else None
    if kind is NUMBER:
        best = ladder.best if ladder.better == "nearer" and way in _BY_MERIT else None
        routine, args = stepping.number_stepper(place, rolls, ladder.limits, best), [rating, steps]
    elif rolls:
        taken, spare = stepping.union(ladder.neighbors, place), stepping.in_turn(ladder.takes_from, rolls, place)
        routine, args = stepping.range_stepper(place, rolls), [rating, steps, taken, spare]
    else:
        mend = "Give it `roll:` with its dice, or name the numbers, as in `it with 8` or `it without it.highest`."
        raise mistake(word, "wrong-type", f"Nothing says which dice this range is read against. {mend}")
    checker.ladders[routine] = ladder
    return call(routine, args, place)


def _upwards(ladder: Ladder, way: str, steps: Expr) -> Expr:
    """The steps towards higher, longer or later."""
    is_down = (way in _LESS) != (way in _BY_MERIT and ladder.better in _LESS)
    return stepping.negated(steps) if is_down else steps


def _parts_moved(
    checker: Checker, whole: Expr, ladder: Ladder, way: str, steps: Expr, place: Place, word: Place
) -> Expr:
    """In a routine, so that the rating and the steps are each worked out once."""
    held, count = local(Var("rating", whole.type), place), local(Var("steps", NUMBER), place)
    body: list[Step] = []
    so_far = held
    for field in _parts(held, ladder):
        part = _parts(so_far, ladder)[field]
        moved, after = local(Var("moved", field.type), place), local(Var("rating", whole.type), place)
        body.append(Assign(place, (moved, _moved(checker, part, way, count, place, word))))
        changed = {field: moved} | giving_way(checker, part, moved)
        body += _shrink_neighbors(checker, part, way, count, changed)
        body.append(Assign(place, (after, with_parts(checker, so_far, changed))))
        so_far = after
    body.append(Give(place, (so_far,)))
    routine = Routine("value", f"{way} by", place, [held.var, count.var], returns=whole.type, body=tuple(body))
    checker.ladders[routine] = ladder
    return call(routine, (whole, steps), place)


def giving_way(checker: Checker, part: Expr, moved: Expr) -> dict[Field, Expr]:
    """The other ranges of a column, without any rolls that this one has taken from them."""
    ladder = ladder_of(checker, part) or Ladder("")
    return {_field_of(each): stepping.without(each, moved) for each in ladder.takes_from}


def _shrink_neighbors(checker: Checker, part: Expr, way: str, steps: Expr, changed: dict[Field, Expr]) -> list[Step]:
    """Once a column's chief range has no roll left to lose, others lose theirs. They are put in `changed`."""
    ladder, place = ladder_of(checker, part), steps.place
    if ladder is None or ladder.dice is None:
        return []
    rolls, steps, body = ladder.dice.rolls, _upwards(ladder, way, steps), list[Step]()
    stepper = stepping.range_stepper(place, rolls)
    taken, spare = stepping.union((), place), stepping.in_turn((), rolls, place)
    for neighbor in ladder.shrinks_with:
        left, field = local(Var("left", NUMBER), place), _field_of(neighbor)
        body.append(Assign(place, (left, stepping.steps_left(steps, part, rolls))))
        kept = changed.get(field, neighbor)
        shorter = call(stepper, (neighbor, left, taken, spare), place)
        has_steps = Op(FLAG, place, (left, literal(0, place)), Operator.LESS)
        changed[field] = Op(RANGE, place, (has_steps, shorter, kept), Operator.CHOICE)
        steps, part = left, neighbor
    return body


def _field_of(part: Part) -> Field:
    record = part.args[0].type
    assert isinstance(record, Record)
    return record.fields[part.index]


def with_parts(checker: Checker, whole: Expr, changed: dict[Field, Expr]) -> Expr:
    """The parts that are worked out from the changed ones are worked out again."""
    record, place = whole.type, whole.place
    assert isinstance(record, Record)
    parts = {each: changed.get(each) or Part(each.type, place, (whole,), at) for at, each in enumerate(record.fields)}
    if any(each.worked_out for each in changed):
        return Op(record, place, tuple(parts.values()), Operator.RECORD)
    return checker.construct(record, (parts[each] for each in record.written_fields), place)


def _no_better(checker: Checker, rating: Expr, ladder: Ladder, word: Place) -> FileError:
    kind, named = rating.type, f"`{ladder.name}`" if ladder.name else "this"
    if ladder.instead:
        mend = ladder.instead
    elif isinstance(kind, Record):
        parts = [Part(each.type, word, (rating,), at) for at, each in enumerate(kind.fields)]
        ladders = (each for part in parts if (each := ladder_of(checker, part)) and (each.better or each.parts))
        names = " or ".join(f"`{ladder.name}.{each.name}`" for each in ladders)
        mend = f"Change one part of it: {names}." if names else "Say what one of its parts becomes."
    elif kind is RANGE and not ladder.dice:
        mend = "Name the numbers, as in `it with 8` or `it without it.highest`."
    elif ways := ways_of(kind):
        mend = f"Write `{ways[0]} by` or `{ways[1]} by`."
    else:
        mend = "Say what it becomes."
    return mistake(word, "wrong-type", f"The rules do not say what makes {named} better or worse. {mend}")
