"""Checks formulas: operators, choices, lists and text."""

from collections.abc import Callable
from dataclasses import replace

from tipoff.checker import calls, facts, names
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.conversions import as_list, convert, one_type, wrong_type
from tipoff.checker.formula_context import Formula
from tipoff.errors import Place, mistake
from tipoff.ir.operations import EQUALITY, Function, Operator, Walk
from tipoff.ir.tree import Const, Expr, Helper, Op, Query, Var, const, local, narrowed
from tipoff.language.located import reading
from tipoff.language.ranges import read_band
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_scalar, quoted
from tipoff.model.ranges import Range
from tipoff.model.types import (
    FLAG,
    NONE,
    NOTHING,
    NUMBER,
    RANGE,
    TEXT,
    Labels,
    ListOf,
    Type,
    common,
    in_words,
    maybe,
    present,
)

_ARITHMETIC = ("add", "subtract", "multiply", "divide", "mod")
_PICKING_ONE = (Walk.FIRST, Walk.BEST, Walk.WORST)
_CONSTANTS: dict[str, tuple[object, Type]] = {"true": (True, FLAG), "false": (False, FLAG), "none": (None, NONE)}


class _AnyFormula(Formula):
    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        expr = facts.narrowed(_CHECKS[syntax.kind](self, syntax, hint), self.scope)
        if syntax.kind in ("name", "field"):
            self.scope.checker.types[self.at(syntax.parts[1] if syntax.parts else syntax)] = expr.type
        return expr


def open_formula(scope: Scope, scalar: Scalar, base: int = 0) -> Formula:
    return _AnyFormula(scope, scalar, base)


def formula(scope: Scope, node: Node, wanted: Type | None = None, hint: Type | None = None) -> Expr:
    """Check a formula that stands as a YAML value. A YAML list is a list of formulas."""
    hint = wanted or hint
    if isinstance(node, Sequence):
        item_hint = inner.item if hint and isinstance(inner := present(hint), ListOf) else None
        expr = _list([formula(scope, item, hint=item_hint) for item in node.items], node.place)
    else:
        reader = open_formula(scope, as_scalar(node))
        expr = reader.check(reader.parse("formula"), hint)
    return convert(expr, wanted) if wanted else expr


def template(scope: Scope, node: Node) -> Expr:
    return open_formula(scope, as_scalar(node)).template(as_scalar(node).text)


def warn_of_fixed_cells(checker: Checker, columns: Mapping) -> None:
    """A column's cell is text, so a bare name there would be printed as a word in every row."""
    for _, cell in columns:
        if isinstance(cell, Scalar) and cell.text and "{" not in cell.text:
            message = f'Every row would show the words `{cell.text}`. For a figure, write `"{{{cell.text}}}"`.'
            checker.findings.warn(cell, "bad-value", message, quoted(f"{{{cell.text}}}"))


def _constant(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return const(*_CONSTANTS[syntax.kind], self.at(syntax))


def _number(self: Formula, syntax: Syntax, _hint: Type | None) -> Expr:
    minutes, _, rest = syntax.text.rpartition(":")
    return const(float(rest) if "." in rest else 60 * int(minutes or 0) + int(rest), NUMBER, self.at(syntax))


def _span(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    with reading(self.scalar, self.base):
        return const(Range(read_band(syntax.text.split("-"), syntax.offset, syntax.text)), RANGE, self.at(syntax))


def _text(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return replace(self, base=self.base + syntax.offset + 1).template(syntax.text[1:-1])


def _list(items: list[Expr], place: Place) -> Expr:
    items, item_type = one_type(items) if items else ([], NOTHING)
    return Op(ListOf(item_type), place, tuple(items), Operator.LIST)


def _group(self: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    """`(2-6, 12)` is a range, and `(home, away)` a list."""
    wanted, place = present(hint) if hint else None, self.at(syntax)
    items = [self.check(part, wanted.item if isinstance(wanted, ListOf) else None) for part in syntax.parts]
    kinds = {item.type for item in items}
    is_printed = all(isinstance(item, Const) and isinstance(item.value, int | Range) for item in items)
    looks_like_range = RANGE in kinds or (bool(items) and is_printed and not isinstance(wanted, ListOf))
    if not kinds <= {NUMBER, RANGE} or wanted == ListOf(RANGE) or not (wanted is RANGE or looks_like_range):
        return _list(items, place)
    joined: Expr = const(Range(), RANGE, place)
    for item in (convert(item, RANGE) for item in items):
        if isinstance(joined, Const) and isinstance(item, Const):
            assert isinstance(joined.value, Range) and isinstance(item.value, Range)
            joined = const(Range(joined.value | item.value), RANGE, place)
        else:
            joined = Helper(RANGE, place, (joined, item), Function.RANGE_WITH)
    return joined


def _arithmetic(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    operands = tuple(self.need(part, NUMBER) for part in syntax.parts)
    if syntax.kind == "negative" and isinstance(only := operands[0], Const):
        assert isinstance(only.value, int | float)
        return const(-only.value, NUMBER, self.at(syntax))
    return Op(
        NUMBER,
        self.at(syntax),
        operands,
        Operator.NEGATE if syntax.kind == "negative" else Operator[syntax.kind.upper()],
    )


def _logic(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    first = self.need(syntax.parts[0], FLAG)
    rest = [self.supposing(first, syntax.kind == "and").need(part, FLAG) for part in syntax.parts[1:]]
    return Op(FLAG, self.at(syntax), (first, *rest), Operator(syntax.kind))


def _compare(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    op = {"is": Operator.EQUAL, "is_not": Operator.UNEQUAL}.get(syntax.kind) or Operator(syntax.parts[1].text)
    left_syntax, right_syntax = syntax.parts[0], syntax.parts[-1]
    if op not in EQUALITY:
        return Op(FLAG, self.at(syntax), (self.need(left_syntax, NUMBER), self.need(right_syntax, NUMBER)), op)
    left = self.check(left_syntax)
    right = self.check(right_syntax, left.type)
    if common(left.type, right.type) is None or NOTHING in (left.type, right.type):
        mend = " To look in a range, write `in`." if right.type is RANGE else ""
        message = f"This compares {in_words(left.type)} with {in_words(right.type)}, which are never equal.{mend}"
        raise mistake(right.place, "wrong-type", message)
    return Op(FLAG, self.at(syntax), (left, right), op)


def _contains(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    item = self.check(syntax.parts[0])
    holder = self.check(syntax.parts[1], RANGE if present(item.type) is NUMBER else ListOf(present(item.type)))
    if holder.type is NUMBER:
        holder = convert(holder, RANGE)
    item_type = as_list(holder)[1]
    if item_type is not NOTHING and common(item.type, item_type) is None:
        raise wrong_type(item, in_words(item_type))
    return Op(FLAG, self.at(syntax), (item, holder), Operator[syntax.kind.upper()])


def _stretch(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return Helper(RANGE, self.at(syntax), tuple(self.need(part, NUMBER) for part in syntax.parts), Function.STRETCH)


def _join(self: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    whole = self.check(syntax.parts[0], hint)
    if whole.type in (RANGE, NUMBER):
        operands = (convert(whole, RANGE), self.need(syntax.parts[1], RANGE))
        return Helper(RANGE, self.at(syntax), operands, Function[f"range_{syntax.kind}".upper()])
    item_type = as_list(whole)[1]
    part = self.check(syntax.parts[1], ListOf(item_type))
    if not isinstance(part.type, ListOf):
        part = _list([part], part.place)
    joined = one_type([whole, part])[1]
    kind = joined if syntax.kind == "with" else whole.type
    return Helper(kind, self.at(syntax), (whole, part), Function[f"list_{syntax.kind}".upper()])


def _choice(self: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    condition = self.need(syntax.parts[1], FLAG)
    first = self.supposing(condition, True).check(syntax.parts[0], hint)
    second = self.supposing(condition, False).check(syntax.parts[2], hint or first.type)
    branches, kind = one_type([first, second])
    return Op(kind, self.at(syntax), (condition, *branches), Operator.CHOICE)


def _otherwise(self: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    first = self.check(syntax.parts[0], hint)
    if isinstance(first, Query) and first.walk in _PICKING_ONE:
        first = replace(first, type=maybe(first.type), may_be_empty=True)
    second = self.check(syntax.parts[1], hint or first.type)
    if first.type is NONE:
        return second
    found = local(Var("found", first.type), first.place)
    there = narrowed(found, present(first.type))
    (converted, second), kind = one_type([there, second])
    if converted is not there:
        # A number that stands in for a range, say. The walk converts it if it is there, and works it out only once.
        is_there = Op(FLAG, first.place, (found, const(None, NONE, first.place)), Operator.UNEQUAL)
        some = Query(
            ListOf(kind), first.place, (_list([first], first.place), is_there, converted), Walk.COLLECT, found.var
        )
        always = const(True, FLAG, first.place)
        first = Query(maybe(kind), first.place, (some, always), Walk.FIRST, Var("found", kind), may_be_empty=True)
    return Op(kind, self.at(syntax), (first, second), Operator.OTHERWISE)


def _query(self: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    is_collect = syntax.kind == "collect"
    var, items, condition, inner = self.walk(syntax.parts[1 if is_collect else 0])
    kind: Type = {"each": items.type, "ranked": items.type, "any": FLAG}.get(syntax.kind, var.type)
    if is_collect:
        keys = [inner.check(syntax.parts[0], hint.item if isinstance(hint, ListOf) else None)]
        kind = ListOf(keys[0].type)
    else:
        keys = [inner.check(key) for part in syntax.parts[1:] for key in part.parts]
        keys = [key if key.type in (FLAG, TEXT) else convert(key, NUMBER) for key in keys]
    return Query(kind, self.at(syntax), (items, condition, *keys), Walk[syntax.kind.upper()], var)


def _every(self: Formula, syntax: Syntax, _: Type | None) -> Expr:
    checker = self.scope.checker
    labels = checker.meaning(checker.require(self.word(syntax.parts[0]), "type", "labels"), Labels)
    return const(list(labels.printed), ListOf(labels), self.at(syntax))


_Check = Callable[[Formula, Syntax, Type | None], Expr]
_CHECKS: dict[str, _Check] = {
    **dict.fromkeys(_CONSTANTS, _constant),
    **dict.fromkeys([*_ARITHMETIC, "negative"], _arithmetic),
    **dict.fromkeys(["and", "or", "not"], _logic),
    **dict.fromkeys(["compare", "is", "is_not"], _compare),
    **dict.fromkeys(["in", "not_in"], _contains),
    **dict.fromkeys(["with", "without"], _join),
    **dict.fromkeys(["each", "first", "best", "worst", "ranked", "any", "collect"], _query),
    "number": _number,
    "span": _span,
    "text": _text,
    "group": _group,
    "to": _stretch,
    "choice": _choice,
    "otherwise": _otherwise,
    "every": _every,
    "name": names.check_name,
    "field": names.check_field,
    "index": calls.check_index,
    "call": calls.check_call,
    "roll": calls.check_roll,
    "draw": calls.check_draw,
}
