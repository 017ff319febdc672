"""What may be moved about in a fast program without changing the game."""

from functools import lru_cache

from tipoff.ir import tree
from tipoff.ir.operations import EQUALITY, Function, Operator
from tipoff.ir.tree import Expr, Var
from tipoff.model.types import Maybe, Record

_NEVER_FAIL = (
    Function.ABS,
    Function.COUNT,
    Function.FLOOR,
    Function.CEILING,
    Function.RANGE_WITH,
    Function.RANGE_WITHOUT,
)


def is_fixed(expr: Expr) -> bool:
    """Whether no routine that it is passed to could change it."""
    return isinstance(expr, tree.Const | tree.Local | tree.Given | tree.NamedPile)


def is_cheap(expr: Expr) -> bool:
    """Whether working it out again costs no more than keeping it."""
    return is_fixed(expr) or (isinstance(expr, tree.Stored) and not expr.args)


def is_harmless(expr: Expr) -> bool:
    """Whether it can be worked out early, even where the rules would not have reached it."""
    takes_none = isinstance(expr, tree.Op) and expr.op in EQUALITY
    return is_harmless_itself(expr) and all(
        is_harmless(arg) and (takes_none or not may_be_none(arg)) for arg in expr.args
    )


def is_harmless_itself(expr: Expr) -> bool:
    """Apart from its arguments, and given that none of them is none."""
    match expr:
        case tree.Op(op=Operator.DIVIDE | Operator.MOD):
            return isinstance(expr.args[1], tree.Const) and bool(expr.args[1].value)
        case tree.Op():
            return expr.op is not Operator.TEXT
        case tree.Helper():
            return expr.function in _NEVER_FAIL
        case tree.Lookup():
            return isinstance(expr.args[0], tree.Stored) and expr.args[0].state.by_label
    return is_fixed(expr) or isinstance(expr, tree.Stored | tree.Attribute | tree.BuiltIn | tree.Part | tree.Let)


def may_be_none(expr: Expr) -> bool:
    """Its own type is not enough, since a test for none narrows that."""
    match expr:
        case tree.Const():
            return expr.value is None
        case tree.Local():
            declared = expr.var.type
        case tree.Stored():
            declared = expr.state.type
        case tree.Attribute():
            declared = expr.field.type
        case tree.Part(args=(Expr(type=Record() as record),)):
            declared = record.fields[expr.index].type
        case tree.Lookup():
            return not isinstance(column := expr.args[0], tree.Stored) or _holds_none(column)
        case _:
            declared = expr.type
    return isinstance(declared, Maybe) or isinstance(expr.type, Maybe)


def _holds_none(column: tree.Stored) -> bool:
    return isinstance(getattr(column.state.type, "item", None), Maybe)


@lru_cache(maxsize=4096)
def cost(expr: Expr) -> int:
    """Roughly how many operations it takes. Passes ask this of each part in turn, so answers are kept."""
    own = 1 if is_harmless_itself(expr) else 30 if isinstance(expr, tree.Query) else 6
    return own + sum(map(cost, expr.args))


def uses(var: Var, expr: Expr) -> int:
    """How often it is read. Once inside a walk is as good as twice."""
    if isinstance(expr, tree.Local):
        return 1 if expr.var is var else 0
    if not expr.args:
        return 0
    counts = [uses(var, arg) for arg in expr.args]
    return counts[0] + 2 * sum(counts[1:]) if isinstance(expr, tree.Query) else sum(counts)


def is_branch(expr: Expr) -> bool:
    """Whether only its first argument is sure to be worked out."""
    return isinstance(expr, tree.Op) and expr.op in (Operator.AND, Operator.OR, Operator.CHOICE, Operator.OTHERWISE)
