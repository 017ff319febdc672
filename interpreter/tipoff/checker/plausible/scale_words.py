"""Says what scale a definition's number is on."""

from tipoff.checker.plausible.bounds import Bounds
from tipoff.checker.plausible.inference import Inference
from tipoff.ir.tree import Routine, State
from tipoff.model.types import NUMBER, RANGE, ColumnOf, Field, Record, Type, present
from tipoff.ruleset.book import Definition


def scale_in_words(numbers: Inference, definition: Definition) -> str:
    checker = numbers.checker
    holder = checker.fields.get(definition) if definition.kind == "field" else checker.meaning(definition, object)
    match holder:
        case Field():
            return _of_field(numbers, holder)
        case State():
            kind = holder.type.item if isinstance(holder.type, ColumnOf) else holder.type
            return _worded(numbers.of_state(holder), kind)
        case Routine():
            # A constant's own number is on the page already.
            found = numbers.of_routine(holder)
            return _worded(numbers.declared(holder) if found.is_fixed else found, holder.returns)
    return ""


def _of_field(numbers: Inference, field: Field) -> str:
    kind = present(field.type)
    if isinstance(kind, ColumnOf) and field.dice:
        return f"a result for each roll of {field.dice.name}"
    if isinstance(kind, Record):
        parts = ((each.name, _of_field(numbers, each)) for each in kind.fields)
        return "; ".join(f"{name} is {words}" for name, words in parts if words)
    return _worded(numbers.of_field(field), kind)


def _worded(found: Bounds, kind: Type) -> str:
    if present(kind) is RANGE and found.dice:
        return f"some of the rolls of {found.dice.name} ({found.dice.rolls})"
    return found.in_words() if present(kind) is NUMBER else ""
