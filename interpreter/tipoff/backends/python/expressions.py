"""Turns checked expressions into Python syntax trees. No source text is ever made."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce

from tipoff.backends.python.unit import Unit, invoke, load, parameters, store
from tipoff.ir import tree
from tipoff.ir.build import local
from tipoff.ir.effort import WALK, is_short, walk_depth
from tipoff.ir.operations import Function, Operator, Walk
from tipoff.ir.tree import Expr, Var
from tipoff.model.dice import Dice
from tipoff.model.notation import holds_draft
from tipoff.model.ranges import Column
from tipoff.model.types import NUMBER, PLAYER, RANGE, SIDE, UNSET, ListOf, Record, present

_SURELY_SMALL = 10**9
"""Python compares with a number of this size much faster than with the true limit."""
_ARITHMETIC = {
    Operator.ADD: ast.Add,
    Operator.SUBTRACT: ast.Sub,
    Operator.MULTIPLY: ast.Mult,
    Operator.DIVIDE: ast.Div,
    Operator.MOD: ast.Mod,
}
_COMPARISONS = {
    Operator.EQUAL: ast.Eq,
    Operator.UNEQUAL: ast.NotEq,
    Operator.LESS: ast.Lt,
    Operator.AT_MOST: ast.LtE,
    Operator.GREATER: ast.Gt,
    Operator.AT_LEAST: ast.GtE,
    Operator.OUTRANKS: ast.Gt,
    Operator.IN: ast.In,
    Operator.NOT_IN: ast.NotIn,
}


def _is_small(factor: Expr) -> bool:
    """A fraction makes the product a float, which cannot grow without end."""
    return isinstance(factor, tree.Const) and (isinstance(factor.value, float) or factor.value in (-2, -1, 0, 1, 2))


class Expressions:
    """Compiles the expressions of one routine."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.may_raise_ended = self.is_storing = False
        self._can_assign = True
        self._held: dict[Var, str] = {}

    def name(self, var: Var) -> str:
        return self._held.get(var) or self.unit.name(var)

    def compile(self, expr: Expr) -> ast.expr:
        node = self.bare(expr)
        if isinstance(expr, tree.Call) and self.unit.escapes[expr.routine]:
            self.may_raise_ended = True
            node = self.unit.at(invoke("unless_ended", node), expr.place)
        return node

    def bare(self, expr: Expr) -> ast.expr:
        """Like `compile`, but the caller sees to it if the outermost call ends a play."""
        node = self.unit.at(self._node(expr), expr.place)
        return self.unit.at(ast.YieldFrom(node), expr.place) if self.unit.waits(expr) else node

    def all(self, exprs: tuple[Expr, ...]) -> list[ast.expr]:
        return [self.compile(expr) for expr in exprs]

    def _node(self, expr: Expr) -> ast.expr:
        unit, explains = self.unit, self.unit.explains
        match expr:
            case tree.Const():
                return unit.constant(expr.value)
            case tree.Local():
                return load(self.name(expr.var))
            case tree.Given():
                return load(expr.what.value)
            case tree.NamedPile():
                return load(f"pile_{expr.name}")
            case tree.Stored(state=state) if unit.mode == "live" and state.secrecy != "open" and not self.is_storing:
                holder = self.compile(expr.args[0]) if expr.args else ast.Constant(None)
                return invoke("read_secret", holder, ast.Constant(unit.name(state)))
            case tree.Stored():
                name = unit.name(expr.state)
                return ast.Attribute(self.compile(expr.args[0]), name, ast.Load()) if expr.args else load(name)
            case tree.Attribute(field=field) if explains and not field.quiet:
                return invoke("read_card", self.compile(expr.args[0]), unit.constant(field))
            case tree.Attribute():
                return ast.Attribute(self.compile(expr.args[0]), expr.field.attribute, ast.Load())
            case tree.BuiltIn():
                return ast.Attribute(self.compile(expr.args[0]), expr.what.name.lower(), ast.Load())
            case tree.Part(args=(Expr(type=Record(forms=[]) as layout),)) if explains and layout.is_dealt:
                part = unit.constant(layout.fields[expr.index])
                return invoke("read_part", self.compile(expr.args[0]), ast.Constant(expr.index), part)
            case tree.Part():
                return ast.Subscript(self.compile(expr.args[0]), ast.Constant(expr.index), ast.Load())
            case tree.Lookup(args=(tree.Attribute(field=field) as column, roll)) if explains and not field.quiet:
                return invoke("read_cell", self.compile(column.args[0]), unit.constant(field), self.compile(roll))
            case tree.Lookup() if explains and not isinstance(expr.args[0], tree.Stored):
                return invoke("look_up", unit.constant(expr.subject), *self.all(expr.args))
            case tree.Lookup():
                return ast.Subscript(self._cells(expr.args[0]), self.compile(expr.args[1]), ast.Load())
            case tree.Helper(function=Function.ITEM_AT, args=(items, tree.Const(value=int(number)))) if number >= 1:
                return ast.Subscript(self.compile(items), ast.Constant(number - 1), ast.Load())
            case tree.Helper(function=Function.TAKE, args=(items, tree.Const(value=int(number)))) if number >= 0:
                return ast.Subscript(self.compile(items), ast.Slice(None, ast.Constant(number)), ast.Load())
            case tree.Helper(function=Function.APPEND, args=(items, item)):
                return ast.Call(ast.Attribute(self.compile(items), "append", ast.Load()), [self.compile(item)], [])
            case tree.Helper(function=Function.SHUFFLE, args=(pile,)):
                return invoke("shuffle", invoke("searched", self.compile(pile)))
            case tree.Helper(function=Function.SHOW, args=(shown,)):
                return invoke("show", self.compile(shown), unit.constant(shown.type))
            case tree.Helper(function=Function.AT_RANDOM):
                return invoke("at_random", *self.all(expr.args), unit.constant(expr.place))
            case tree.Helper():
                return invoke(expr.function.name.lower(), *self.all(expr.args))
            case tree.Hit():
                return invoke("hit_row" if expr.is_roll else "hit", unit.constant(expr.watched), *self.all(expr.args))
            case tree.Call():
                return invoke(unit.name(expr.routine), *self.all(expr.args))
            case tree.Roll() if unit.mode == "fast":
                return self._roll(expr.dice)
            case tree.Roll():
                return invoke("roll", unit.constant(expr.dice), unit.constant(expr.place))
            case tree.Reached() if explains:
                return invoke("reached", unit.constant(expr.subject), self.compile(expr.args[0]))
            case tree.Reached():
                return self.compile(expr.args[0])
            case tree.Let():
                return self._let(expr)
            case tree.Ask():
                return invoke("ask", invoke("hush"), unit.constant(expr.subject), *self.all(expr.args))
            case tree.Query(args=(items, *rest)) if any(map(unit.waits, tree.expressions(items))):
                # A comprehension's list may need a lambda, and that cannot yield.
                held = local(Var("items", items.type), items.place)
                walk = tree.with_args(expr, (held, *rest))
                return self._let(tree.Let(expr.type, expr.place, (items, walk), held.var))
            case tree.Query():
                return self._query(expr)
            case tree.Op():
                return self._operation(expr)
        raise AssertionError(expr)

    def _cells(self, column: Expr) -> ast.expr:
        if isinstance(column, tree.Const) and isinstance(column.value, Column) and not holds_draft(column.value):
            return self.unit.constant(column.value.cells)
        return ast.Attribute(self.compile(column), "cells", ast.Load())

    def _roll(self, dice: Dice) -> ast.expr:
        """The same reading as `Dice.reading`, written out."""
        if not dice.parts:
            sides = len(dice.faces)
            self.unit.die_sizes.add(sides)
            rolled = invoke("next", load(f"die_{sides}"))
            if dice.faces == tuple(range(1, sides + 1)):
                return rolled
            return ast.Subscript(self.unit.constant((None, *dice.faces)), rolled, ast.Load())
        parts = [self._roll(part) for part in dice.parts]
        if dice.read == "apart":
            return ast.Tuple(parts, ast.Load())

        def extend(so_far: ast.expr, part: ast.expr) -> ast.expr:
            shifted = ast.BinOp(so_far, ast.Mult(), ast.Constant(10)) if dice.read == "digits" else so_far
            return ast.BinOp(shifted, ast.Add(), part)

        total = reduce(extend, parts)
        return ast.BoolOp(ast.Or(), [total, ast.Constant(dice.zero)]) if dice.read == "digits" and dice.zero else total

    def _operation(self, expr: tree.Op) -> ast.expr:
        if expr.op is Operator.OTHERWISE:
            return self._otherwise(*expr.args)
        if expr.op is Operator.ALL_PARTS_EQUAL:
            return self._all_parts_equal(expr.args[0])
        if expr.op is Operator.MULTIPLY and not any(map(_is_small, expr.args)):
            return self._bounded(self._unchecked(expr))
        is_passing = expr.op is Operator.DIVIDE or expr.op in _COMPARISONS
        args = list(map(self._unchecked, expr.args)) if is_passing else self.all(expr.args)
        if expr.op in _ARITHMETIC:
            return ast.BinOp(args[0], _ARITHMETIC[expr.op](), args[1])
        if expr.op in _COMPARISONS:
            return self._comparison(expr, args)
        match expr.op:
            case Operator.AND | Operator.OR:
                return ast.BoolOp(ast.And() if expr.op is Operator.AND else ast.Or(), args)
            case Operator.NOT | Operator.IS_EMPTY:
                return ast.UnaryOp(ast.Not(), args[0])
            case Operator.NEGATE:
                return ast.UnaryOp(ast.USub(), args[0])
            case Operator.PRESENT:
                return args[0]
            case Operator.CHOICE:
                return ast.IfExp(*args)
            case Operator.LIST:
                return ast.List(args, ast.Load())
            case Operator.RECORD:
                return ast.Tuple(args, ast.Load())
            case Operator.TEXT:
                return invoke("short", ast.JoinedStr([ast.FormattedValue(arg, -1, None) for arg in args]))
            case Operator.IN_SLOT:
                return ast.Subscript(ast.Attribute(args[0], "at", ast.Load()), args[1], ast.Load())
        raise AssertionError(expr.op)

    def _unchecked(self, expr: Expr) -> ast.expr:
        """For a number that is not kept, or is checked as a whole: the products in it need no check of their own."""
        if isinstance(expr, tree.Op) and expr.op in _ARITHMETIC:
            left, right = map(self._unchecked, expr.args)
            return self.unit.at(ast.BinOp(left, _ARITHMETIC[expr.op](), right), expr.place)
        return self.compile(expr)

    def _bounded(self, product: ast.expr) -> ast.expr:
        """A number that is squared over and over would soon fill the memory."""
        if not self._can_assign:
            return invoke("bounded", product)
        held = "product"
        within = [ast.NamedExpr(store(held), product), ast.Constant(_SURELY_SMALL)]
        is_within = ast.Compare(ast.Constant(-_SURELY_SMALL), [ast.Lt(), ast.Lt()], within)
        return ast.IfExp(is_within, load(held), invoke("bounded", load(held)))

    def _comparison(self, expr: tree.Op, args: list[ast.expr]) -> ast.expr:
        left, right = expr.args
        operator = _COMPARISONS[expr.op]
        if expr.op in (Operator.EQUAL, Operator.UNEQUAL):
            is_singleton = tree.is_constant(right, None) or tree.is_constant(right, UNSET)
            if is_singleton or (present(left.type) in (PLAYER, SIDE) and not isinstance(left, tree.Const)):
                operator = ast.Is if expr.op is Operator.EQUAL else ast.IsNot
        elif right.type is RANGE and self.unit.explains:
            is_within = invoke("within", *args)
            return is_within if expr.op is Operator.IN else ast.UnaryOp(ast.Not(), is_within)
        elif isinstance(right.type, ListOf) and left.type is NUMBER and not is_short(right):
            args[1] = invoke("searched", args[1])
        return ast.Compare(args[0], [operator()], [args[1]])

    def _otherwise(self, first: Expr, fallback: Expr) -> ast.expr:
        if not self._can_assign:
            return invoke("either", self.compile(first), ast.Lambda(parameters(), self.compile(fallback)))
        held = "found"
        is_there = ast.Compare(ast.NamedExpr(store(held), self.compile(first)), [ast.IsNot()], [ast.Constant(None)])
        return ast.IfExp(is_there, load(held), self.compile(fallback))

    def _let(self, expr: tree.Let) -> ast.expr:
        value, body = expr.args
        # Locals are shared by depth, since a function pays for each of its locals on every call.
        name = self._held[expr.var] = f"held_{len(self._held)}"
        # Always true: it is only a way to assign inside an expression.
        assigned = ast.Compare(ast.NamedExpr(store(name), self.compile(value)), [ast.Is()], [load(name)])
        node = ast.IfExp(assigned, self.compile(body), ast.Constant(None))
        del self._held[expr.var]
        return node

    def _all_parts_equal(self, record: Expr) -> ast.expr:
        assert isinstance(record.type, Record)
        count = len(record.type.fields)
        if not isinstance(record, tree.Local) or count < 2:
            return invoke("all_equal", self.compile(record))
        first, *rest = (ast.Subscript(self.compile(record), ast.Constant(at), ast.Load()) for at in range(count))
        return ast.Compare(first, [ast.Eq() for _ in rest], list(rest))

    def walked(self, items: Expr, walks_within: int) -> ast.expr:
        """A walk spends the step budget, unless it is short and holds few others."""
        if walks_within == 0 and is_short(items):
            return self.compile(items)
        if walks_within > 1 or not self._can_assign:
            return invoke("metered", self.compile(items))
        length = invoke("count", ast.NamedExpr(store("found"), self.compile(items)))
        is_few = ast.Compare(length, [ast.LtE()], [ast.Constant(WALK)])
        return ast.IfExp(is_few, load("found"), invoke("metered", load("found")))

    @contextmanager
    def _without_assignment(self) -> Iterator[None]:
        """Python forbids `:=` in the list that a comprehension walks."""
        before, self._can_assign = self._can_assign, False
        yield
        self._can_assign = before

    def _query(self, expr: tree.Query) -> ast.expr:
        name, (items, condition, *keys) = self.unit.name(expr.var), expr.args
        with self._without_assignment():
            source = self.walked(items, max(map(walk_depth, expr.args[1:])))
        is_unfiltered = tree.is_constant(condition, True)
        loops = [ast.comprehension(store(name), source, [] if is_unfiltered else [self.compile(condition)], 0)]
        fallback = self.unit.constant(None if expr.may_be_empty else UNSET)

        def checked(found: ast.expr) -> ast.expr:
            return found if expr.may_be_empty else invoke("chosen", found)

        match expr.walk:
            case Walk.COLLECT:
                return ast.ListComp(self.compile(keys[0]), loops)
            case Walk.EACH:
                return ast.ListComp(load(name), loops)
            case Walk.ANY:
                return invoke("any", ast.GeneratorExp(ast.Constant(True), loops))
            case Walk.FIRST:
                return checked(invoke("next", ast.GeneratorExp(load(name), loops), fallback))
        chosen = source if is_unfiltered else ast.ListComp(load(name), loops)
        rank = self.compile(keys[0]) if len(keys) == 1 else ast.Tuple(self.all(tuple(keys)), ast.Load())
        key = ast.Lambda(parameters(name), rank)
        if expr.walk is Walk.RANKED:
            return invoke("sorted", chosen, key=key, reverse=ast.Constant(True))
        return checked(invoke("max" if expr.walk is Walk.BEST else "min", chosen, key=key, default=fallback))
