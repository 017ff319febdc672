"""Checks the reading of a two-way chart, by a row and a column."""

from collections.abc import Sequence

from tipoff.checker.conversions import convert, is_home
from tipoff.checker.formula_context import Formula
from tipoff.checker.grid_axes import label_for
from tipoff.errors import FileError, mistake
from tipoff.ir.build import const
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Const, Expr, Lookup, Op
from tipoff.language.syntax import Syntax
from tipoff.model.ranges import Column
from tipoff.model.reasons import Subject
from tipoff.model.types import FLAG, SIDE, TEXT, ColumnOf, Labels, Type


def row_and_column(reader: Formula, keys: Sequence[Syntax], down: Type, across: Type) -> tuple[Expr, Expr]:
    """The row comes first, but where only the other order makes sense."""
    try:
        return heading_at(reader, keys[0], down), heading_at(reader, keys[1], across)
    except FileError as error:
        try:
            return heading_at(reader, keys[1], down), heading_at(reader, keys[0], across)
        except FileError:
            raise error from None


def heading_at(reader: Formula, syntax: Syntax, axis: Type) -> Expr:
    """Headings that are words may be picked by anything that reads the same: text, a side, or another set's label."""
    if not isinstance(axis, Labels):
        return reader.need(syntax, axis)
    place, scope = reader.at(syntax), reader.scope
    is_free = syntax.kind == "name" and syntax.text not in scope.vars and not scope.checker.book.called(syntax.text)
    if is_free and (label := label_for(syntax.text, axis)):
        return const(label, axis, place)
    found = reader.check(syntax, None if syntax.kind == "text" else axis)

    def heading(word: str) -> str:
        if (label := label_for(word, axis)) is None:
            known = ", ".join(axis.printed.values())
            raise mistake(place, "chart-gap", f"This may be `{word}`, and the chart has only {known}. Add it there.")
        return label

    if found.type is TEXT and isinstance(found, Const):
        return const(heading(str(found.value)), axis, place)
    if found.type in (FLAG, SIDE):
        test, words = (found, ("yes", "no")) if found.type is FLAG else (is_home(found, place), ("home", "away"))
        return Op(axis, place, (test, *(const(heading(word), axis, place) for word in words)), Operator.CHOICE)
    if isinstance(own := found.type, Labels) and own is not axis:
        alike = Column(([name], label_for(name, axis) or heading(text)) for name, text in own.printed.items())
        table = const(alike, ColumnOf(axis, own), place)
        return Lookup(axis, place, (table, found), Subject(axis.name, place, axis, quiet=True))
    return convert(found, axis)
