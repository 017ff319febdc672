"""Checks formulas: operators, choices, lists and text."""

from collections.abc import Callable
from dataclasses import replace

from tipoff.checker import better, calls, facts, names, piles
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.conversions import as_list, convert, described, listed, one_type, wrong_type
from tipoff.checker.declarations import labels_at
from tipoff.checker.formula_context import Formula
from tipoff.checker.mends import Trial, with_mend
from tipoff.checker.plain_words import word_among, words_wanted
from tipoff.checker.preferences import preference_key
from tipoff.errors import FileError, Place, mistake
from tipoff.ir.build import const, every_label, is_there, literal, local, narrowed
from tipoff.ir.operations import EQUALITY, Function, Operator, Walk
from tipoff.ir.tree import Const, Expr, Helper, Op, Query, Var
from tipoff.language.located import reading
from tipoff.language.ranges import read_band
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_scalar, quoted
from tipoff.model.ranges import Range
from tipoff.model.types import FLAG, NONE, NOTHING, NUMBER, RANGE, TEXT, ListOf, Type, common, maybe, present
from tipoff.ruleset.book import Definition

_ARITHMETIC = ("add", "subtract", "multiply", "divide", "mod")
_PICKING_ONE = (Walk.FIRST, Walk.BEST, Walk.WORST)
_CONSTANTS = {"true": True, "false": False, "none": None}


def _check_any(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    return facts.as_known(_CHECKS[syntax.kind](reader, syntax, hint), reader.scope)


class _AnyFormula(Formula):
    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        expr = _check_any(self, syntax, hint)
        if syntax.kind in ("name", "field"):
            self.scope.checker.types[self.at(syntax.parts[1] if syntax.parts else syntax)] = expr.type
        return expr


class _WholeFormula(Formula):
    """Looks for a mend when one kind of thing stands for another. That takes the whole formula, and not a part."""

    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        return self._mending(syntax, lambda reader, whole: reader.check(whole, hint))

    def need(self, syntax: Syntax, wanted: Type) -> Expr:
        return self._mending(syntax, lambda reader, whole: reader.need(whole, wanted))

    def walk(self, syntax: Syntax) -> tuple[Var, Expr, Expr, Formula]:
        try:
            return super().walk(syntax)
        except FileError:
            self._mending(syntax.parts[1], lambda reader, whole: as_list(reader.check(whole))[0])
            raise

    def _mending(self, syntax: Syntax, attempt: Callable[[Formula, Syntax], Expr]) -> Expr:
        try:
            return attempt(_AnyFormula(self.scope, self.scalar, self.base), syntax)
        except FileError as error:
            trial = Trial(self.scope, self.scalar, self.base, rules=_check_any)
            raise with_mend(error, trial, syntax, attempt) from None


def open_formula(scope: Scope, scalar: Scalar, base: int = 0) -> Formula:
    return _WholeFormula(scope, scalar, base)


def formula(scope: Scope, node: Node, wanted: Type | None = None, hint: Type | None = None) -> Expr:
    """Check a formula that stands as a YAML value. A YAML list is a list of formulas."""
    hint = wanted or hint
    if not isinstance(node, Sequence):
        reader = open_formula(scope, as_scalar(node))
        syntax = reader.parse("formula")
        return reader.need(syntax, wanted) if wanted else reader.check(syntax, hint)
    item_hint = inner.item if hint and isinstance(inner := present(hint), ListOf) else None
    expr = _list([formula(scope, item, hint=item_hint) for item in node.items], node.place)
    return convert(expr, wanted) if wanted else expr


def guard(scope: Scope, definition: Definition) -> tuple[Expr, Scope]:
    """A definition's `when`, which holds if it is left out, and the scope in which it is known to hold."""
    body = definition.body
    when = formula(scope, body["when"], FLAG) if "when" in body else literal(True, definition.place)
    return when, scope.knowing(facts.when(when, True))


def template(scope: Scope, node: Node) -> Expr:
    return open_formula(scope, as_scalar(node)).template(as_scalar(node).text)


def warn_of_fixed_cells(checker: Checker, columns: Mapping) -> None:
    """A column's cell is text, so a bare name there would be printed as a word in every row."""
    for _, cell in columns:
        if isinstance(cell, Scalar) and cell.text and "{" not in cell.text:
            message = f'Every row would show the words `{cell.text}`. For a figure, write `"{{{cell.text}}}"`.'
            checker.findings.warn(cell, "bad-value", message, quoted(f"{{{cell.text}}}"))


def _constant(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return literal(_CONSTANTS[syntax.kind], reader.at(syntax))


def _number(reader: Formula, syntax: Syntax, _hint: Type | None) -> Expr:
    minutes, _, rest = syntax.text.rpartition(":")
    return const(float(rest) if "." in rest else 60 * int(minutes or 0) + int(rest), NUMBER, reader.at(syntax))


def _span(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    first, last = syntax.text.split("-")
    if hint is NUMBER and int(first) > int(last) > 0:
        message = f"Without spaces, `{syntax.text}` is a range of rolls. To subtract, write `{first} - {last}`."
        raise mistake(reader.word(syntax), "wrong-type", message, f"{first} - {last}")
    with reading(reader.scalar, reader.base):
        return const(Range(read_band(syntax.text.split("-"), syntax.offset, syntax.text)), RANGE, reader.at(syntax))


def _text(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    if (words := words_wanted(hint)) and "{" not in syntax.text:
        inside = Syntax("name", (), syntax.text[1:-1], syntax.offset + 1, syntax.end - 1)
        if found := word_among(words, inside.text, reader.at(syntax)):
            return found
        raise names.unknown_word(reader.word(inside), words)
    return replace(reader, base=reader.base + syntax.offset + 1).template(syntax.text[1:-1])


def _list(items: list[Expr], place: Place) -> Expr:
    items, item_type = one_type(items) if items else ([], NOTHING)
    return Op(ListOf(item_type), place, tuple(items), Operator.LIST)


def _group(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    """`(2-6, 12)` is a range, and `(home, away)` a list."""
    wanted, place = present(hint) if hint else None, reader.at(syntax)
    items = [reader.check(part, wanted.item if isinstance(wanted, ListOf) else None) for part in syntax.parts]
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


def _arithmetic(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    first = reader.check(syntax.parts[0], NUMBER)
    if syntax.kind in ("add", "subtract") and (moved := better.added_to_rating(reader, syntax, first)):
        return moved
    operands = (convert(first, NUMBER), *(reader.need(part, NUMBER) for part in syntax.parts[1:]))
    if syntax.kind == "negative" and isinstance(only := operands[0], Const):
        assert isinstance(only.value, int | float)
        return const(-only.value, NUMBER, reader.at(syntax))
    op = Operator.NEGATE if syntax.kind == "negative" else Operator[syntax.kind.upper()]
    return Op(NUMBER, reader.at(syntax), operands, op)


def _logic(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    first = reader.need(syntax.parts[0], FLAG)
    rest = [reader.supposing(first, syntax.kind == "and").need(part, FLAG) for part in syntax.parts[1:]]
    return Op(FLAG, reader.at(syntax), (first, *rest), Operator(syntax.kind))


def _compare(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    op = {"is": Operator.EQUAL, "is_not": Operator.UNEQUAL}.get(syntax.kind) or Operator(syntax.parts[1].text)
    left_syntax, right_syntax = syntax.parts[0], syntax.parts[-1]
    if op not in EQUALITY:
        return Op(FLAG, reader.at(syntax), (reader.need(left_syntax, NUMBER), reader.need(right_syntax, NUMBER)), op)
    left = reader.check(left_syntax)
    right = _phrase(reader, right_syntax, left.type) or reader.check(right_syntax, left.type)
    if common(left.type, right.type) is None or NOTHING in (left.type, right.type):
        message = f"This compares {described(left.type)} with {described(right.type)}, which are never equal."
        raise mistake(right.place, "wrong-type", message)
    return Op(FLAG, reader.at(syntax), (left, right), op)


def _phrase(reader: Formula, syntax: Syntax, kind: Type) -> Expr | None:
    """A chart's result that happens to read as a formula, such as `day to day`."""
    words, written = words_wanted(kind), reader.scalar.text[reader.base + syntax.offset : reader.base + syntax.end]
    return word_among(words, written, reader.at(syntax)) if words and syntax.parts and " " in written else None


def _contains(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    item = reader.check(syntax.parts[0])
    holder = reader.check(syntax.parts[1], RANGE if present(item.type) is NUMBER else ListOf(present(item.type)))
    if holder.type is NUMBER:
        holder = convert(holder, RANGE)
    holder = listed(holder)
    item_type = as_list(holder)[1]
    if item_type is not NOTHING and common(item.type, item_type) is None:
        # A label that two sets share is taken from that of the list.
        item = reader.check(syntax.parts[0], item_type)
        if common(item.type, item_type) is None:
            raise wrong_type(item, described(item_type))
    return Op(FLAG, reader.at(syntax), (item, holder), Operator[syntax.kind.upper()])


def _stretch(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return Helper(RANGE, reader.at(syntax), tuple(reader.need(part, NUMBER) for part in syntax.parts), Function.STRETCH)


def _join(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    whole = reader.check(syntax.parts[0], hint)
    if whole.type in (RANGE, NUMBER):
        operands = (convert(whole, RANGE), reader.need(syntax.parts[1], RANGE))
        return Helper(RANGE, reader.at(syntax), operands, Function[f"range_{syntax.kind}".upper()])
    whole, item_type = as_list(whole)
    part = listed(reader.check(syntax.parts[1], ListOf(item_type)))
    if not isinstance(part.type, ListOf):
        part = _list([part], part.place)
    joined = one_type([whole, part])[1]
    if syntax.kind == "without" and _takes_single_cards(reader, syntax, item_type):
        return piles.without_cards(whole, part, reader.at(syntax))
    kind = joined if syntax.kind == "with" else whole.type
    return Helper(kind, reader.at(syntax), (whole, part), Function[f"list_{syntax.kind}".upper()])


def _takes_single_cards(reader: Formula, syntax: Syntax, item_type: Type) -> bool:
    """A card that is spelt out, as in `ploy('Screen')`, stands for all like it. So does any card in stored rules."""
    part = syntax.parts[1]
    is_spelt_out = part.kind == "call" and part.parts[0].text == str(item_type)
    return piles.is_card(reader.scope.checker, item_type) and not is_spelt_out and not reader.at(syntax).is_stored


def _choice(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    condition = reader.need(syntax.parts[1], FLAG)
    first = reader.supposing(condition, True).check(syntax.parts[0], hint)
    second = reader.supposing(condition, False).check(syntax.parts[2], hint or first.type)
    branches, kind = one_type([first, second])
    return Op(kind, reader.at(syntax), (condition, *branches), Operator.CHOICE)


def _otherwise(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    first = reader.check(syntax.parts[0], hint)
    if isinstance(first, Query) and first.walk in _PICKING_ONE:
        first = replace(first, type=maybe(first.type), may_be_empty=True)
    second = reader.check(syntax.parts[1], words_wanted(first.type) or hint or first.type)
    if first.type is NONE:
        return second
    found = local(Var("found", first.type), first.place)
    there = narrowed(found, present(first.type))
    (converted, second), kind = one_type([there, second])
    if converted is not there:
        # A number that stands in for a range, say. The walk converts it if it is there, and works it out only once.
        place = first.place
        some = Query(ListOf(kind), place, (_list([first], place), is_there(found), converted), Walk.COLLECT, found.var)
        always = literal(True, place)
        first = Query(maybe(kind), place, (some, always), Walk.FIRST, Var("found", kind), may_be_empty=True)
    return Op(kind, reader.at(syntax), (first, second), Operator.OTHERWISE)


def _query(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    is_collect = syntax.kind == "collect"
    var, items, condition, inner = reader.walk(syntax.parts[1 if is_collect else 0])
    kind: Type = {"each": items.type, "ranked": items.type, "any": FLAG}.get(syntax.kind, var.type)
    if is_collect:
        keys = [inner.check(syntax.parts[0], hint.item if isinstance(hint, ListOf) else None)]
        kind = ListOf(keys[0].type)
    elif syntax.parts[-1].kind == "preferences":
        keys = [preference_key(inner, part) for part in syntax.parts[-1].parts]
    else:
        keys = [inner.check(key) for part in syntax.parts[1:] for key in part.parts]
        keys = [key if key.type in (FLAG, TEXT) else convert(key, NUMBER) for key in keys]
    return Query(kind, reader.at(syntax), (items, condition, *keys), Walk[syntax.kind.upper()], var)


def _every(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    return every_label(labels_at(reader.scope.checker, reader.word(syntax.parts[0])), reader.at(syntax))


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
    "better": better.check_better,
    "choice": _choice,
    "otherwise": _otherwise,
    "every": _every,
    "name": names.check_name,
    "field": names.check_field,
    "index": calls.check_index,
    "call": calls.check_call,
    "roll": calls.check_roll,
    "draw": piles.check_draw,
}
