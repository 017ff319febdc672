"""Works out the bounds of any number in the checked rules, from dice, limits, declared scales and formulas.

Where it cannot tell, a number could be anything, so that no warning rests on a guess.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial

from tipoff.checker.checker import Checker
from tipoff.checker.formulas import formula
from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.bounds import ANY, COUNT, EITHER, UNITS, Bounds, among, either, mapped
from tipoff.checker.plausible.origins import Origins, Site, is_step_of, state_in
from tipoff.checker.signatures import bare_scope
from tipoff.errors import Findings, Place
from tipoff.ir import tree
from tipoff.ir.operations import OPPOSITES, Function, Operator, Property, Walk
from tipoff.ir.tree import Expr, Routine, State, Var
from tipoff.model.nodes import Mapping, single
from tipoff.model.ranges import Column, Range
from tipoff.model.types import FLAG, NUMBER, RANGE, Field, Record, present
from tipoff.ruleset.book import Definition

MOST_DEPTH = 60
_ARITHMETIC = (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.MOD)
_ONE_OF_THE_ITEMS = (
    *(Function.MAX_OF, Function.MIN_OF, Function.ITEM_AT, Function.TAKE, Function.AT_RANDOM),
    *(Function.LIST_WITHOUT, Function.RANGE_WITHOUT, Function.BOUNDED),
)
_ROUNDING: dict[Function, Callable[[float], float]] = {
    Function.FLOOR: math.floor,
    Function.CEILING: math.ceil,
    Function.ROUND_WHOLE: lambda number: math.floor(number + 0.5),
}


class Inference:
    """`is_judged` says which files are in doubt. What those change is not held to a scale that was declared for it."""

    def __init__(self, checker: Checker, is_judged: Callable[[Place], bool]) -> None:
        self.checker, self.is_judged, self.origins = checker, is_judged, Origins(checker)
        self.mistakes = Findings()
        """Those in the formulas of scales."""
        self.definitions: dict[object, Definition] = {field: each for each, field in checker.fields.items()}
        wanted = checker.checked() if checker.is_glance else checker.book.definitions
        self.definitions |= {checker.meaning(each, object): each for each in wanted if each.kind in ("state", "value")}
        self._known: dict[object, Bounds] = {}
        self._depth = 0

    def _once(self, key: object, work: Callable[[], Bounds]) -> Bounds:
        """What depends on itself, or on too long a chain, could be anything."""
        if key not in self._known:
            if self._depth > MOST_DEPTH:
                return ANY
            self._known[key] = ANY
            self._depth += 1
            self._known[key] = work()
            self._depth -= 1
        return self._known[key]

    def of(self, site: Site) -> Bounds:
        found = self._once(site, partial(self._of, site))
        return EITHER if site.expr.type is FLAG and not found.is_fixed else found

    def _of(self, site: Site) -> Bounds:
        match expr := site.expr:
            case tree.Const():
                return _of_constant(expr.value)
            case tree.Local() if expr.var in site.names:
                return self._any_of(site.names[expr.var])
            case tree.Local():
                return self._once(expr.var, partial(self._of_parameter, expr.var))
            case tree.Stored():
                return self.of_state(expr.state)
            case tree.Attribute():
                return self.of_field(expr.field)
            case tree.Part(args=(whole,)) if isinstance(whole.type, Record):
                return self._of_part(whole, whole.type.fields[expr.index])
            case tree.Roll() if expr.dice.gives_number:
                return replace(among(expr.dice.rolls), unit=bounds.ROLL, dice=expr.dice)
            case tree.Call():
                return self.of_routine(expr.routine)
            case tree.Reached() | tree.Lookup() | tree.BuiltIn(what=Property.ASCENDING):
                return self.of(site.arg(0))
            case tree.BuiltIn(what=Property.LOWEST | Property.HIGHEST):
                return either([self.of(site.arg(0)), among([0])])
            case tree.Query() if expr.walk is not Walk.ANY:
                return self.of(site.arg(2 if expr.walk is Walk.COLLECT else 0))
            case tree.Op():
                return self._of_operation(site, expr.op)
            case tree.Helper():
                return self._of_function(site, expr.function)
        return ANY

    def _any_of(self, sites: Iterable[Site]) -> Bounds:
        return either(self.of(each) for each in sites if not tree.is_constant(each.expr, None))

    @cached_property
    def _open_parameters(self) -> set[Var]:
        """Those that may be given more than the rules now give them: by the table, or as their writer goes on."""
        own = (each for each in self.origins.routines if self.is_judged(each.place) and each.kind != "reaction")
        return {param for routine in (*self.origins.entries, *own) for param in routine.params}

    def _of_parameter(self, var: Var) -> Bounds:
        is_open = self.checker.is_glance or var in self._open_parameters
        return ANY if is_open else self._any_of(self.origins.arguments[var])

    def declared(self, holder: object) -> Bounds:
        """What the `scale:` of a field, a piece of state or a value says."""
        definition = self.definitions.get(holder)
        if definition is None and self.checker.is_glance:
            definition = next((each for each, meaning in self.checker.checked().items() if meaning is holder), None)
        if definition is None or "scale" not in definition.body:
            return ANY
        scale = _scale_in(definition)
        found = UNITS.get(scale.text("unit"), Bounds(unit=" ".join(scale.text("unit").split())))
        scope = bare_scope(self.checker, "scale", definition.key)
        with self.mistakes.collecting():
            if "lowest" in scale:
                found = replace(found, low=self.of(Site(formula(scope, scale["lowest"], NUMBER))).low)
            if "highest" in scale:
                found = replace(found, high=self.of(Site(formula(scope, scale["highest"], NUMBER))).high)
        return found

    def of_field(self, field: Field) -> Bounds:
        """As printed."""
        found = Bounds(*field.limits, unit=bounds.RATING) if field.limits else ANY
        if field.rolls is not None and present(field.type) in (NUMBER, RANGE):
            unit = bounds.RATING if field.dice else bounds.ROLL
            found = replace(among(field.rolls | field.spare_rolls), unit=unit, dice=field.dice).within(found)
        return self._once(field, lambda: found.within(self.declared(field)))

    def _of_part(self, whole: Expr, part: Field) -> Bounds:
        """A modifier may take a part past its limits, but sees it as printed."""
        is_modified = any(present(field.type) is whole.type for field in self.checker.ratings)
        is_printed = isinstance(whole, tree.Attribute) or (isinstance(whole, tree.Local) and whole.var.name == "it")
        found = self.of_field(part)
        return found if is_printed or not is_modified else Bounds(unit=found.unit, dice=found.dice)

    def of_state(self, state: State) -> Bounds:
        return self._once(state, partial(self._of_state, state))

    def _of_state(self, state: State) -> Bounds:
        """The rules that declare its ends are trusted to keep to them, and those in doubt are not."""
        changes, declared = self.origins.changes[state], self.declared(state)
        if state.limits and not declared.is_finite:
            declared = Bounds(*state.limits).within(declared)
        if declared.is_finite:
            found = self._after(state, declared, [each for each in changes if self.is_judged(each.expr.place)])
        elif changes and (self.is_judged(state.start.place) or not self.checker.is_glance):
            found = self._after(state, self.of_routine(state.start), changes).within(declared)
        else:
            found = declared
        return replace(found, unit=declared.unit or found.unit)

    def _after(self, state: State, start: Bounds, changes: list[Site]) -> Bounds:
        found = either([start, *(self.of(each) for each in changes if not is_step_of(state, each.expr))])
        for site in (each for each in changes if is_step_of(state, each.expr)):
            assert isinstance(site.expr, tree.Op)
            step = bounds.arithmetic(site.expr.op, among([0]), self.of(site.arg(1)))
            low, high = -math.inf if step.low < 0 else found.low, math.inf if step.high > 0 else found.high
            found = Bounds(low, high, unit=found.unit if found.unit == bounds.SECONDS else "")
        return found

    def results_of(self, routine: Routine) -> Bounds:
        return self._any_of(self.origins.results_of(routine))

    def of_routine(self, routine: Routine) -> Bounds:
        def work() -> Bounds:
            found, declared = self.results_of(routine), self.declared(routine)
            if any(self.is_judged(each.place) for each in tree.expressions_in(routine.body)):
                return replace(found, unit=declared.unit or found.unit)
            return found.within(declared)

        return self._once(routine, work)

    def _of_operation(self, site: Site, op: Operator) -> Bounds:
        args = site.args
        if op is Operator.CHOICE:
            test = self.of(args[0])
            return self._any_of([args[1 if test.low else 2]] if test.is_fixed else args[1:])
        if op in (Operator.OTHERWISE, Operator.PRESENT, Operator.LIST):
            return self._any_of(args)
        if op is Operator.DIVIDE and self._is_share(*site.expr.args):
            return UNITS[bounds.CHANCE]
        if op in _ARITHMETIC:
            return bounds.arithmetic(op, *map(self.of, args))
        if op in (Operator.NEGATE, Operator.NOT):
            return bounds.arithmetic(Operator.SUBTRACT, among([int(op is Operator.NOT)]), self.of(args[0]))
        if op in (Operator.AND, Operator.OR):
            return mapped(min if op is Operator.AND else max, *map(self.of, args))
        outcome = self.verdict(site)
        return ANY if outcome is None else among([int(outcome)])

    def verdict(self, site: Site) -> bool | None:
        """How a comparison of numbers always comes out, if it does."""
        expr = site.expr
        if not isinstance(expr, tree.Op) or expr.op not in OPPOSITES or present(expr.args[0].type) is not NUMBER:
            return None
        left, right = map(self.of, site.args)
        if expr.args[0].type is not NUMBER or (expr.args[1].type is not NUMBER and not _is_range(expr.args[1])):
            # Something may be none, or be missing from the list, so only a match can be ruled out.
            is_apart = bounds.verdict(Operator.EQUAL, left, right) is False
            both_may_be_none = expr.args[0].type is not NUMBER and expr.args[1].type is not NUMBER
            return expr.op in (Operator.UNEQUAL, Operator.NOT_IN) if is_apart and not both_may_be_none else None
        return bounds.verdict(expr.op, left, right)

    def _is_share(self, part: Expr, whole: Expr) -> bool:
        """Whether it divides a count by the one that it is declared to be part of, or by at least that."""
        state = state_in(part)
        definition = self.definitions.get(state)
        named = _scale_in(definition).text("part_of") if definition and "scale" in definition.body else ""
        is_floored = isinstance(whole, tree.Helper) and whole.function is Function.MAX
        return any(
            isinstance(each, tree.Stored)
            and each.state.name == named
            and list(map(tree.shape, each.args)) == list(map(tree.shape, part.args))
            for each in (whole.args if is_floored else (whole,))
        )

    def _of_function(self, site: Site, function: Function) -> Bounds:
        if function in (Function.CHANCE_OF, Function.SHARE_TRUE):
            return UNITS[bounds.CHANCE]
        if function in (Function.COUNT, Function.PLACE_IN):
            return self._count_of(site.expr.args[0])
        if function is Function.ONE_EACH:
            return self.of(site.arg(1))
        if function in (Function.RANGE_WITH, Function.LIST_WITH):
            return self._any_of(site.args)
        if function is Function.STRETCH:
            return Bounds(self.of(site.arg(0)).low, self.of(site.arg(1)).high)
        first = self.of(site.arg(0)) if site.expr.args else ANY
        if function in _ONE_OF_THE_ITEMS:
            return first
        if function is Function.AVERAGE:
            return Bounds(first.low, first.high, unit=first.unit)
        if function is Function.TOTAL:
            return COUNT if first.low >= 0 else ANY
        if function is Function.ABS:
            return bounds.magnitude(first)
        if rounded := _ROUNDING.get(function):
            whole = mapped(lambda number: rounded(number) if math.isfinite(number) else number, first)
            return replace(whole, unit=first.unit, dice=first.dice)
        if function is Function.CLAMP:
            return mapped(lambda number, low, high: min(max(number, low), high), *map(self.of, site.args))
        if function in (Function.MAX, Function.MIN):
            operands = list(map(self.of, site.args))
            return replace(mapped(max if function is Function.MAX else min, *operands), unit=either(operands).unit)
        return ANY

    def _count_of(self, things: Expr) -> Bounds:
        while isinstance(things, tree.Query):
            things = things.args[0]
        is_lineup = isinstance(things, tree.BuiltIn) and things.what is Property.LINEUP
        slots = self.checker.slots() if is_lineup else None
        return among(range(len(slots.printed) + 1)) if slots else COUNT


def _scale_in(definition: Definition) -> Mapping:
    scale = definition.body["scale"]
    return scale if isinstance(scale, Mapping) else single("unit", scale)


def _is_range(expr: Expr) -> bool:
    return isinstance(expr, tree.Const) and isinstance(expr.value, Range)


def _of_constant(value: object) -> Bounds:
    if isinstance(value, int | float):
        return among([int(value) if isinstance(value, bool) else value])
    items = [row for _, row in value.rows] if isinstance(value, Column) else value
    if isinstance(items, Range | list) and all(isinstance(each, int | float) for each in items):
        return among(set(items))
    return ANY
