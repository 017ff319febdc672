"""Compiles formulas so that they leave a trail, by wrapping them in the hooks of runtime/why/trail.py."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from tipoff.backends.python.expressions import Expressions
from tipoff.backends.python.trail_plan import TrailPlan, is_dealt, is_named
from tipoff.backends.python.unit import Unit, invoke, load
from tipoff.ir import tree
from tipoff.ir.operations import EQUALITY, OPPOSITES, Operator
from tipoff.ir.tree import Expr, Var
from tipoff.model.types import NUMBER, PLAYER, SIDE, Labels, Record, present

NO_GROUNDS = ast.Constant(())  # type: ignore[arg-type]


def hook(name: str, *args: ast.expr) -> ast.expr:
    return invoke(f"trail_{name}", *args)


def _sign(comparison: tree.Op) -> str:
    match comparison:
        case tree.Op(args=(tree.Op(op=Operator.MOD, args=(_, tree.Const(value=2))), tree.Const(value=0 | 1 as left))):
            if comparison.op in EQUALITY:
                return "odd" if bool(left) == (comparison.op is Operator.EQUAL) else "even"
    return str(comparison.op.value)


class TrailedExpressions(Expressions):
    def __init__(self, unit: Unit, plan: TrailPlan, rule: str, followed: set[Var]) -> None:
        """Each of the `followed` locals keeps its grounds in a second one."""
        super().__init__(unit)
        self._plan, self._rule, self.followed = plan, rule, followed
        self.path = "path_0"
        """The local that holds the forks which lead to the step being compiled."""
        self._is_plain = False

    @contextmanager
    def plain(self) -> Iterator[None]:
        before, self._is_plain = self._is_plain, True
        yield
        self._is_plain = before

    def _plainly(self, expr: Expr) -> ast.expr:
        with self.plain():
            return self.compile(expr)

    def grounds_name(self, var: Var) -> str:
        return f"G{self.name(var)}"

    def is_silent(self, expr: Expr) -> bool:
        """Whether it can leave nothing on the trail."""
        if is_dealt(expr):
            return False
        match expr:
            case tree.Reached(args=(tree.Const(),)):
                return False
            case tree.Call() if expr.routine in self._plan.plain:
                return not is_named(expr)
            case tree.Roll() | tree.Call() | tree.Lookup():
                return False
            case tree.Local():
                return expr.var not in self.followed
            case tree.Attribute():
                return expr.field.quiet
            case tree.Stored():
                return expr.state not in self._plan.states
            case tree.BuiltIn(args=(Expr(type=kind),)) if present(kind) in (PLAYER, SIDE):
                return True
            case tree.Op(args=(Expr(type=kind), _)) if expr.op in OPPOSITES and present(kind) in (PLAYER, SIDE):
                return True
            case tree.Op() if expr.op in OPPOSITES:
                # A name is of use only beside a roll.
                return all(self.is_silent(each) or self._is_only_named(each) for each in expr.args)
        return all(map(self.is_silent, expr.args))

    def _is_only_named(self, expr: Expr) -> bool:
        return isinstance(expr, tree.Call) and expr.routine in self._plan.plain

    def bare(self, expr: Expr) -> ast.expr:
        if self._is_plain or (self.is_silent(expr) and not tree.acts(expr)):
            with self.plain():
                return super().bare(expr)
        if isinstance(expr, tree.Query):
            with self.plain():
                node = super().bare(expr)
            numbers = (each for each in tree.expressions(expr) if isinstance(each, tree.Local) and each.type is NUMBER)
            for var in dict.fromkeys(each.var for each in numbers if each.var in self.followed):
                node = hook("recall", load(self.grounds_name(var)), node)
            return self.unit.at(node, expr.place)
        node = self._wrapped(expr, super().bare(expr))
        return self.unit.at(hook("dealt", hook("mark"), node) if is_dealt(expr) else node, expr.place)

    def _wrapped(self, expr: Expr, node: ast.expr) -> ast.expr:
        constant, mark = self.unit.constant, hook("mark")
        match expr:
            case tree.Local() if expr.var in self.followed:
                return hook("recall", load(self.grounds_name(expr.var)), node)
            case tree.Roll():
                return hook("thrown", constant(expr.dice), node)
            case tree.Call() if expr.routine.kind == "decision":
                return hook("chosen", hook("behind"), mark, node)
            case tree.Call() if is_named(expr):
                return hook("named", constant(expr.routine.name), node)
            case tree.Part(args=(whole,)) if isinstance(record := present(whole.type), Record):
                return hook("narrowed", constant(record), constant(expr.index), mark, node)
            case tree.Reached(args=(tree.Const(value=value),)):
                name = expr.subject.name.rpartition(": ")[2]
                if name == "otherwise" or value is False:
                    return node
                label = constant(value if value and isinstance(present(expr.type), Labels) else "")
                return hook("overruled", constant(name), constant(expr.subject.place), label, NO_GROUNDS, node)
            case tree.Op(args=(left, right)) if expr.op in OPPOSITES:
                return hook("compared", *map(constant, (self._rule, _sign(expr), left.type, right.type)), mark, node)
            case tree.Op(op=Operator.ALL_PARTS_EQUAL):
                return hook("alike", mark, node)
            case tree.Op(op=Operator.AND | Operator.OR):
                return hook("joined", constant(expr.op is Operator.OR), mark, node)
        return node

    def _node(self, expr: Expr) -> ast.expr:
        if self._is_plain:
            return super()._node(expr)
        constant, mark = self.unit.constant, hook("mark")
        match expr:
            case tree.Attribute(args=(owner,), field=field) if not field.quiet:
                return hook("rated", load("read_card"), self._plainly(owner), constant(field))
            case tree.Stored(args=owners) if expr.state in self._plan.states and not tree.acts(expr):
                with self.plain():
                    owner_node, node = [*self.all(owners), constant(None)][0], super()._node(expr)
                return hook("kept", constant(expr.state.name), owner_node, node)
            case tree.Lookup(args=(tree.Stored(), _)) | tree.Stored() | tree.Attribute():
                with self.plain():
                    return super()._node(expr)
            case tree.Lookup(args=(tree.Attribute(args=(owner,), field=field), key)) if not field.quiet:
                return hook(
                    "in_cell", load("read_cell"), self._plainly(owner), constant(field), mark, self.compile(key)
                )
            case tree.Lookup(args=(column, key)):
                marked = (mark, self.compile(column), mark, self.compile(key))
                return hook("looked_up", load("look_up"), constant(expr.subject), *marked)
            case tree.Call() if expr.routine in self._plan.plain:
                with self.plain():
                    return super()._node(expr)
            case tree.Call() if expr.routine in self._plan.routines:
                return invoke(self.unit.name(expr.routine), *self._arguments(expr))
            case tree.Op(op=Operator.CHOICE, args=(condition, *results)):
                return ast.IfExp(hook("sifted", mark, self.compile(condition)), *self.all(tuple(results)))
            case tree.Op(op=Operator.RECORD):
                return hook("assembled", *self._marked(expr.args))
            case tree.Op(op=Operator.AND | Operator.OR, args=(first, *rest)):
                between = hook("next_operand", constant(expr.op is Operator.AND))
                operands = [self.compile(first), *(node for each in rest for node in (between, self.compile(each)))]
                return ast.BoolOp(ast.And() if expr.op is Operator.AND else ast.Or(), operands)
        return super()._node(expr)

    def _comparison(self, expr: tree.Op, args: list[ast.expr]) -> ast.expr:
        is_wrapped = not self._is_plain and expr.op in OPPOSITES
        return super()._comparison(expr, [hook("operand", arg) for arg in args] if is_wrapped else args)

    def _marked(self, args: tuple[Expr, ...]) -> list[ast.expr]:
        return [node for arg in args for node in (hook("mark"), self.compile(arg))]

    def _arguments(self, call: tree.Call) -> list[ast.expr]:
        """After its own, a callee takes the path that led to it, and the grounds of each."""
        path = load(self.path) if call.routine.acts else NO_GROUNDS
        if all(isinstance(arg, tree.Local | tree.Const) for arg in call.args):
            return [*map(self._plainly, call.args), path, *map(self.grounds_of, call.args)]
        return [ast.Starred(hook("handed", path, *self._marked(call.args)), ast.Load())]

    def grounds_of(self, expr: Expr) -> ast.expr:
        """Those that a local keeps."""
        if isinstance(expr, tree.Local) and expr.var in self.followed:
            return load(self.grounds_name(expr.var))
        return NO_GROUNDS
