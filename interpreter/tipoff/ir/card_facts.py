"""Finds what a fast program works out from one card alone, so that it is worked out once, when the team is seated."""

from collections.abc import Hashable
from dataclasses import replace

from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.build import local
from tipoff.ir.operations import Property
from tipoff.ir.safety import is_harmless, may_be_none
from tipoff.ir.tree import Block, Expr, Routine, Var
from tipoff.model.types import PLAYER, SIDE, Field, Type, maybe, present


class CardFacts:
    def __init__(self) -> None:
        self._holders: dict[Type, Var] = {kind: Var("holder", kind) for kind in (PLAYER, SIDE)}
        self._facts: dict[Hashable, tuple[Type, Field, Expr]] = {}
        """By the shape of its formula: whose fact it is, the field that holds it, and the formula."""

    def in_block(self, block: Block) -> Block:
        return tree.rewritten(block, self._in_expr)

    def entries(self, place: Place) -> dict[str, Routine]:
        return {"player facts": self._routine(PLAYER, place), "side facts": self._routine(SIDE, place)}

    def _routine(self, kind: Type, place: Place) -> Routine:
        holder = local(self._holders[kind], place)
        steps = []
        for whose, field, formula in self._facts.values():
            if whose is kind:
                steps.append(tree.Assign(place, (tree.Attribute(field.type, place, (holder,), field), formula)))
        return Routine("facts", "facts", place, [holder.var], body=tuple(steps))

    def _in_expr(self, expr: Expr) -> Expr:
        owners: list[Expr] = []
        if not _is_card_field(expr) and _reads_only_cards(expr, owners) and len(set(map(tree.shape, owners))) == 1:
            kind = present(owners[0].type)
            formula = _read_from(expr, local(self._holders[kind], expr.place))
            if is_harmless(formula) and (len(owners) == 1 or is_harmless(owners[0])):
                name = f"fact_{len(self._facts)}"
                new = Field(name, maybe(expr.type) if may_be_none(formula) else expr.type, expr.place, name, name)
                _, field, _ = self._facts.setdefault(tree.shape(formula), (kind, new, formula))
                return tree.Attribute(expr.type, expr.place, (self._in_expr(owners[0]),), field)
        return tree.with_args(expr, map(self._in_expr, expr.args))


def _is_card_field(expr: Expr) -> bool:
    is_attribute = isinstance(expr, tree.Attribute) or (isinstance(expr, tree.BuiltIn) and expr.what is Property.ROSTER)
    return is_attribute and present(expr.args[0].type) in (PLAYER, SIDE)


def _reads_only_cards(expr: Expr, owners: list[Expr]) -> bool:
    """Whose cards they are is left in `owners`."""
    if _is_card_field(expr):
        owners.append(expr.args[0])
        return True
    is_plain = isinstance(expr, tree.Const | tree.Op | tree.Part | tree.BuiltIn | tree.Helper | tree.Lookup)
    return is_plain and all(_reads_only_cards(arg, owners) for arg in expr.args) and not _holds_people(expr)


def _holds_people(expr: Expr) -> bool:
    """A player who is merely named by a card has state, which is no fact."""
    return present(expr.type) in (PLAYER, SIDE)


def _read_from(expr: Expr, holder: Expr) -> Expr:
    args = (holder,) if _is_card_field(expr) else tuple(_read_from(arg, holder) for arg in expr.args)
    return replace(expr, args=args)
