"""Holds a typed tree to what a back end may assume: every node has its true type, and every local is set before use."""

from tipoff.ir import tree as t
from tipoff.ir.flow import callees_first
from tipoff.ir.operations import Function, Operator, Property, Provided, Walk
from tipoff.model.notation import Draft
from tipoff.model.ranges import Column, Range
from tipoff.model.types import (
    FLAG,
    NONE,
    NOTHING,
    NUMBER,
    PLAYER,
    RANGE,
    SIDE,
    TEXT,
    UNSET,
    ColumnOf,
    Labels,
    ListOf,
    Maybe,
    OrUnset,
    PileOf,
    Record,
    TupleOf,
    common,
    fits,
    maybe,
    present,
)

NUMBERS, NEVER = ListOf(NUMBER), object()
PLAIN = {
    "ADD SUBTRACT MULTIPLY DIVIDE MOD ROUND_TO POWER": ([NUMBER, NUMBER], NUMBER),
    "NEGATE ABS FLOOR CEILING ROUND_WHOLE BOUNDED": ([NUMBER], NUMBER),
    "LESS AT_MOST GREATER AT_LEAST": ([NUMBER, NUMBER], FLAG),
    "AND OR": ([FLAG, FLAG], FLAG),
    "NOT": ([FLAG], FLAG),
    "CLAMP": ([NUMBER] * 3, NUMBER),
    "TOTAL AVERAGE MAX_OF MIN_OF": ([NUMBERS], NUMBER),
    "SHARE_TRUE": ([ListOf(FLAG)], NUMBER),
    "STRETCH": ([NUMBER, NUMBER], RANGE),
    "RANGE_WITH RANGE_WITHOUT": ([RANGE, RANGE], RANGE),
    "CHANCE_OF": ([RANGE, NUMBERS], NUMBER),
    "FIT": ([NUMBER, NUMBERS, RANGE, NUMBER], RANGE),
    "FIT_RUN": ([NUMBER, NUMBERS, RANGE], RANGE),
    "SPLIT": ([RANGE, NUMBERS], ListOf(RANGE)),
    "PADDED": ([NUMBER, NUMBER], TEXT),
    "JOINED": ([ListOf(TEXT), TEXT], TEXT),
    "PLAYER_NAMED": ([SIDE, SIDE, TEXT], PLAYER),
    "SET_LINEUP": ([SIDE, ListOf(PLAYER)], NOTHING),
    "FAIL": ([TEXT], NEVER),
    "NO_CHOICE": ([], NEVER),
}
SIGNATURES = {name: signature for names, signature in PLAIN.items() for name in names.split()}
PROPERTIES = {
    PLAYER: {"NAME": TEXT, "TEAM": SIDE, "PLAYING": FLAG},
    SIDE: {"NAME": TEXT, "OPPONENT": SIDE, "STAND_IN": PLAYER}
    | dict.fromkeys(["ROSTER", "LINEUP", "EVERYONE"], ListOf(PLAYER)),
    RANGE: {"LOWEST": NUMBER, "HIGHEST": NUMBER, "ASCENDING": NUMBERS},
}
READS = t.Local | t.Stored | t.Attribute | t.Part | t.Lookup | t.Call


def verify(entries, allows_drafts=False):
    for routine in callees_first(entries.values()):
        Verifier(routine, allows_drafts).block(routine.body, set(routine.params))


def there(kind):
    return kind.inner if isinstance(kind, OrUnset) else present(kind)


def is_ordered(kind):
    return all(map(is_ordered, kind.items)) if isinstance(kind, TupleOf) else kind in (NUMBER, FLAG, TEXT)


def holds(kind, value, allows_drafts):
    def within(kind, value):
        return holds(kind, value, allows_drafts)

    match kind:
        case OrUnset():
            return value is UNSET or within(kind.inner, value)
        case Maybe():
            return value is None or within(kind.inner, value)
        case Labels():
            return value in kind.printed
        case ListOf():
            return type(value) is list and all(within(kind.item, item) for item in value)
        case ColumnOf():
            return isinstance(value, Column) and all(within(kind.item, row) for _, row in value.rows)
        case Record() if isinstance(value, Draft):
            return allows_drafts and value.record is kind
        case Record():
            return type(value) is tuple and all(within(f.type, v) for f, v in zip(kind.fields, value, strict=True))
    return type(value) in {NUMBER: (int, float), FLAG: (bool,), TEXT: (str,), RANGE: (Range,), NONE: (type(None),)}.get(
        kind, ()
    )


class Verifier:
    def __init__(self, routine, allows_drafts):
        self.routine, self.allows_drafts, self.loops = routine, allows_drafts, 0

    def need(self, is_right, node, what):
        assert is_right, f"{node.place}: in {self.routine.name}, {type(node).__name__} {what}"

    def take(self, node, kinds, args=None):
        args = node.args if args is None else args
        self.need(len(args) == len(kinds), node, f"has {len(args)} arguments, for {len(kinds)}")
        for arg, kind in zip(args, kinds, strict=True):
            self.need(fits(arg.type, kind), node, f"is given {arg.type}, and takes {kind}")

    def block(self, block, known):
        """Gives the locals that are surely set after it."""
        for step in block:
            known = self.step(step, known)
        return known

    def step(self, step, known):
        new = set()
        if isinstance(step, t.Assign | t.For) and isinstance(step.args[0], t.Local):
            new = {step.args[0].var}
        for arg in step.args[len(new) :]:
            self.expr(arg, known)
        match step:
            case t.Assign(args=(target, value)):
                self.need(isinstance(target, t.Local | t.Stored | t.Lookup | t.Attribute), step, "has no target")
                self.take(step, [self.declared(target)], [value])
                return known | new
            case t.If():
                self.take(step, [FLAG] * (len(step.blocks) - 1))
                return set.intersection(*(self.block(each, known) for each in step.blocks))
            case t.Loop() | t.For():
                self.take(step, [step.args[0].var.type, ListOf(step.args[0].var.type)] if new else [FLAG])
                self.loops += 1
                self.block(step.blocks[0], known | new)
                self.loops -= 1
            case t.Break():
                self.need(self.loops, step, "is in no loop")
            case t.Give():
                self.take(step, [self.routine.returns])
            case t.Say():
                self.take(step, [TEXT] * len(step.args))
            case t.Finally():
                self.need([type(arg) for arg in step.args] == [t.Call] * 2, step, "needs two calls")
            case _:
                self.need(type(step).__name__ in ("Do", "End", "Note", "Forget", "Pause"), step, "is unknown")
        return known

    def expr(self, expr, known):
        for at, arg in enumerate(expr.args):
            self.expr(arg, known | {expr.var} if at and isinstance(expr, t.Query | t.Let) else known)
        self.need(not isinstance(expr, t.Local) or expr.var in known, expr, "is read before it is set")
        true = self.declared(expr)
        is_narrowed = isinstance(expr, READS) and fits(there(true), expr.type)
        self.need(true is NEVER or fits(true, expr.type) or is_narrowed, expr, f"says {expr.type}, and is {true}")

    def declared(self, expr):
        """The type that follows from what the node is, and from the types of its arguments."""
        kinds = [arg.type for arg in expr.args]
        match expr:
            case t.Const():
                self.need(holds(expr.type, expr.value, self.allows_drafts), expr, f"{expr.value!r} is no {expr.type}")
                return expr.type
            case t.Local():
                return expr.var.type
            case t.Given():
                return FLAG if Provided(expr.what) is Provided.NEUTRAL else SIDE
            case t.NamedPile():
                return PileOf(expr.type.card)
            case t.Stored():
                self.take(expr, {"game": [], "side": [SIDE], "player": [PLAYER]}[expr.state.per])
                return expr.state.type
            case t.Attribute():
                self.need(kinds in ([PLAYER], [SIDE]), expr, f"is of {kinds[0]}")
                return expr.field.type
            case t.BuiltIn(what=Property.SLOT):
                self.need(kinds == [PLAYER] and isinstance(expr.type, Labels), expr, "is no player's slot")
                return expr.type
            case t.BuiltIn():
                self.need(expr.what.name in PROPERTIES.get(kinds[0], ()), expr, f"{expr.what} is of {kinds[0]}")
                return PROPERTIES[kinds[0]][expr.what.name]
            case t.Part():
                self.need(isinstance(kinds[0], Record), expr, f"is of {kinds[0]}")
                return kinds[0].fields[expr.index].type
            case t.Lookup():
                self.need(isinstance(kinds[0], ColumnOf), expr, f"is in {kinds[0]}")
                self.take(expr, [kinds[0], kinds[0].key])
                return kinds[0].item
            case t.Call():
                self.take(expr, [param.type for param in expr.routine.params])
                return expr.routine.returns
            case t.Roll():
                self.need(expr.dice.gives_number == (expr.type is NUMBER), expr, f"is not {expr.type}")
                return expr.type
            case t.Reached() | t.Hit():
                return kinds[0] if kinds else NOTHING
            case t.Let():
                self.take(expr, [expr.var.type, expr.type])
                return expr.type
            case t.Ask():
                self.take(expr, [SIDE, TEXT, ListOf(kinds[2].item), expr.type])
                return expr.type
            case t.Query():
                return self.walk(expr, kinds)
        operation = Operator(expr.op) if isinstance(expr, t.Op) else Function(expr.function)
        takes, gives = SIGNATURES.get(operation.name) or self.generic(expr, operation.name, kinds)
        self.take(expr, takes)
        return gives

    def walk(self, expr, kinds):
        item = expr.var.type
        self.take(expr, [ListOf(item), FLAG, *kinds[2:]])
        self.need(expr.walk is Walk.COLLECT or all(map(is_ordered, kinds[2:])), expr, "has a key with no order")
        if expr.walk in (Walk.FIRST, Walk.BEST, Walk.WORST):
            return maybe(item) if expr.may_be_empty else item
        return FLAG if expr.walk is Walk.ANY else ListOf(kinds[2] if expr.walk is Walk.COLLECT else item)

    def generic(self, expr, name, kinds):
        """What an operation of several types takes here, and what it then gives."""
        own, first = expr.type, kinds[0] if kinds else None
        item = getattr(first, "item", None)
        match name:
            case "EQUAL" | "UNEQUAL":
                are_alike = any(isinstance(each, OrUnset) for each in kinds) or common(*kinds) or NONE in kinds
                self.need(are_alike or common(*map(maybe, kinds)), expr, f"compares {kinds}")
                return kinds, FLAG
            case "OUTRANKS":
                self.need(is_ordered(first), expr, f"orders {first}")
                return [first, first], FLAG
            case "IN" | "NOT_IN":
                self.need(kinds[1] is RANGE or isinstance(kinds[1], ListOf), expr, f"looks in {kinds[1]}")
                return kinds, FLAG
            case "COUNT" | "IS_EMPTY":
                self.need(first is RANGE or isinstance(first, ListOf | PileOf), expr, f"counts {first}")
                return [first], NUMBER if name == "COUNT" else FLAG
            case "RECORD":
                return own.items if isinstance(own, TupleOf) else [each.type for each in own.fields], own
            case "IN_SLOT" | "SET_SLOT":
                self.need(isinstance(kinds[1], Labels), expr, "has no slot")
                return ([SIDE, kinds[1]], PLAYER) if name == "IN_SLOT" else ([SIDE, kinds[1], PLAYER], NOTHING)
        signatures = {
            "CHOICE": lambda: ([FLAG, own, own], own),
            "OTHERWISE": lambda: ([maybe(own), own], own),
            "PRESENT": lambda: ([OrUnset(maybe(own))], own),
            "LIST": lambda: ([own.item] * len(kinds), own),
            "TEXT": lambda: ([TEXT] * len(kinds), TEXT),
            "ALL_PARTS_EQUAL": lambda: ([first if isinstance(first, Record) else NEVER], FLAG),
            "MAX": lambda: ([NUMBER] * len(kinds), NUMBER),
            "MIN": lambda: ([NUMBER] * len(kinds), NUMBER),
            "TAKE": lambda: ([ListOf(item), NUMBER], first),
            "ITEM_AT": lambda: ([ListOf(item), NUMBER], item),
            "PLACE_IN": lambda: ([ListOf(item), common(item, kinds[1])], NUMBER),
            "ALL_EQUAL": lambda: ([ListOf(item)], FLAG),
            "LIST_WITH": lambda: ([own, own], own),
            "LIST_WITHOUT": lambda: ([own, ListOf(kinds[1].item)], own),
            "APPEND": lambda: ([first, item], NOTHING),
            "RANKED_BY": lambda: ([own, kinds[1] if is_ordered(kinds[1].item) else NEVER], own),
            "AT_RANDOM": lambda: ([ListOf(item)], item),
            "ALL_ROLLS": lambda: ([ColumnOf(item)], RANGE),
            "ROLLS_OF": lambda: ([ColumnOf(item), item], RANGE),
            "BAND": lambda: ([ColumnOf(item), NUMBER], RANGE),
            "MAKE_COLUMN": lambda: ([ListOf(RANGE), ListOf(own.item)], ColumnOf(own.item)),
            "COLUMN_FROM": lambda: ([RANGE, own.item] * (len(kinds) // 2), ColumnOf(own.item)),
            "REASSIGNED": lambda: ([ColumnOf(item), RANGE, item], first),
            "ONE_EACH": lambda: ([ListOf(own.key), own.item], own),
            "SHOW": lambda: ([first], TEXT),
            "SHIFT": lambda: ([ListOf(own), own, NUMBER], own),
            "TOP": lambda: ([first], maybe(first.card)),
            "DRAW": lambda: ([first], first.card),
            "DEAL": lambda: ([first, first], first.card),
            "CARDS_IN": lambda: ([first], ListOf(first.card)),
            "PUT": lambda: ([kinds[1].card, kinds[1], kinds[1]], NOTHING),
            "MOVE": lambda: ([NUMBER, PileOf(kinds[1].card), kinds[1]], NOTHING),
            "SHUFFLE": lambda: ([PileOf(first.card)], NOTHING),
            "NO_ROW": lambda: ([first], NEVER),
        }
        return signatures[name]()
