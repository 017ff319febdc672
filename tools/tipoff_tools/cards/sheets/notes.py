"""Tells someone who is typing a card what belongs in a field."""

from tipoff.api.language import how_to_write
from tipoff.model.notation import holds_draft, print_number, print_value
from tipoff.model.types import FLAG, NUMBER, RANGE, UNSET, Field, Labels, ListOf, Record, Type, present
from tipoff_tools.cards.sheets.columns import is_needed, is_one_line


def help_for(field: Field) -> list[str]:
    """Sentences, from the layout alone."""
    sentences = (field.about, _what(present(field.type), field), _if_left_out(field))
    return [" ".join(each.split()) for each in sentences if each]


def _what(kind: Type, field: Field) -> str:
    within = f" from {' to '.join(map(print_number, field.limits))}" if field.limits else ""
    if field.rolls:
        within = f" among {field.rolls.printed(field.digits)}"
    if kind is NUMBER:
        return f"A number{within}."
    if kind is RANGE:
        return f"Rolls{within}, written like `2-6, 12`, or `none`."
    if kind is FLAG:
        return "`yes` or `no`."
    if isinstance(kind, Labels):
        return f"One of {', '.join(kind.printed.values())}."
    if isinstance(kind, Record):
        return how_to_write(kind) if kind.forms else kind.about
    if isinstance(kind, ListOf):
        return f"{_what(present(kind.item), field)} Put commas between several." if is_one_line(kind) else ""
    return f"Its rows must cover {field.rolls.printed(field.digits)}." if field.rolls else ""


def usual_text(field: Field) -> str:
    """Its default as printed, unless that is nothing or has parts that are yet to be worked out."""
    if field.default in (UNSET, None) or holds_draft(field.default) or not is_one_line(field.type):
        return ""
    return print_value(field.default, field.type, field.digits)


def _if_left_out(field: Field) -> str:
    if is_needed(field):
        return ""
    if field.has_formula:
        return "Optional: it is worked out if left out."
    return f"Optional: it is `{usual_text(field)}` if left out." if usual_text(field) else "Optional."
