"""Finds what a fast program works out from one card alone, so that it is worked out once, when the team is seated."""

from collections.abc import Hashable
from dataclasses import replace

from tipoff.errors import Place
from tipoff.ir.safety import is_harmless
from tipoff.ir.tree import (
    Assign,
    Attribute,
    Block,
    Const,
    Expr,
    Helper,
    Lookup,
    Op,
    Part,
    Routine,
    Var,
    local,
    rewritten,
    shape,
    with_args,
)
from tipoff.model.types import PLAYER, SIDE, Type, present


class CardFacts:
    def __init__(self) -> None:
        self._holders: dict[Type, Var] = {kind: Var("holder", kind) for kind in (PLAYER, SIDE)}
        self._names: dict[Hashable, str] = {}
        self._formulas: dict[str, tuple[Type, Expr]] = {}

    def in_block(self, block: Block) -> Block:
        return rewritten(block, self._in_expr)

    def attributes(self, kind: Type) -> list[str]:
        return [name for name, (holder, _) in self._formulas.items() if holder is kind]

    def routine(self, kind: Type, place: Place) -> Routine:
        """Works out all the facts of one player or side."""
        holder = local(self._holders[kind], place)
        formulas = ((name, self._formulas[name][1]) for name in self.attributes(kind))
        steps = (Assign(place, (Attribute(each.type, place, (holder,), name), each)) for name, each in formulas)
        return Routine("facts", "facts", place, [holder.var], body=tuple(steps))

    def _in_expr(self, expr: Expr) -> Expr:
        owners: list[Expr] = []
        if not _is_card_field(expr) and _reads_only_cards(expr, owners) and len(set(map(shape, owners))) == 1:
            kind = present(owners[0].type)
            formula = _read_from(expr, local(self._holders[kind], expr.place))
            if is_harmless(formula) and (len(owners) == 1 or is_harmless(owners[0])):
                name = self._names.setdefault(shape(formula), f"fact_{len(self._names)}")
                self._formulas.setdefault(name, (kind, formula))
                return Attribute(expr.type, expr.place, (self._in_expr(owners[0]),), name)
        return with_args(expr, map(self._in_expr, expr.args))


def _is_card_field(expr: Expr) -> bool:
    is_attribute = isinstance(expr, Attribute) and (expr.field is not None or expr.name == "roster")
    return is_attribute and present(expr.args[0].type) in (PLAYER, SIDE)


def _reads_only_cards(expr: Expr, owners: list[Expr]) -> bool:
    """Whose cards they are is left in `owners`."""
    if _is_card_field(expr):
        owners.append(expr.args[0])
        return True
    is_plain = isinstance(expr, Const | Op | Part | Attribute | Helper | Lookup)
    return is_plain and all(_reads_only_cards(arg, owners) for arg in expr.args) and not _holds_people(expr)


def _holds_people(expr: Expr) -> bool:
    """A player who is merely named by a card has state, which is no fact."""
    return present(expr.type) in (PLAYER, SIDE)


def _read_from(expr: Expr, holder: Expr) -> Expr:
    args = (holder,) if _is_card_field(expr) else tuple(_read_from(arg, holder) for arg in expr.args)
    return replace(expr, args=args)
