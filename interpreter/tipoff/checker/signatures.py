"""The parts that many kinds of definition share: `given`, `gives`, `where` and the order of a layer."""

from collections.abc import Callable, Iterable

from tipoff.checker.checker import Checker, Scope, unreserved
from tipoff.checker.declarations import read_type
from tipoff.checker.formulas import formula, open_formula
from tipoff.checker.ladders import keep_ladder
from tipoff.errors import Place, mistake
from tipoff.ir.build import local
from tipoff.ir.tree import Assign, Expr, Give, Routine, State, Step, Stored, Var
from tipoff.model.nodes import Mapping, Node, Scalar, as_scalar
from tipoff.model.types import PLAYER, SIDE, Type
from tipoff.ruleset.book import Definition

OWNER_TYPES: dict[str, Type] = {"side": SIDE, "player": PLAYER}


def open_routine(checker: Checker, definition: Definition, acts: bool = False) -> Scope:
    """A routine with its parameters and its declared result, and the scope for its body."""
    routine = Routine(definition.kind, definition.name, definition.place, acts=acts)
    add_params(checker, routine, definition.body.mapping("given"))
    if "gives" in definition.body:
        routine.returns = read_type(checker, definition.body.scalar("gives"))
    return Scope(checker, routine, definition, may_act=acts).with_vars(*routine.params)


def add_params(checker: Checker, routine: Routine, given: Mapping) -> None:
    for name, node in given:
        scalar = as_scalar(node)
        kind, has_default, default = scalar.text.partition("=")
        routine.params.append(param := Var(unreserved(name), read_type(checker, scalar, kind)))
        if has_default:
            reader = open_formula(Scope(checker, routine), scalar, len(kind) + 1)
            routine.defaults[param] = reader.need(reader.parse("formula", default), param.type)


def bare_scope(checker: Checker, kind: str, name: Scalar, *params: Var, before_play: bool = False) -> Scope:
    """The scope of a routine that no definition spells out."""
    routine = Routine(kind, name.text, name.place, list(params), before_play=before_play)
    return Scope(checker, routine).with_vars(*params)


def giving(scope: Scope, result: Expr, *before: Step) -> Routine:
    scope.routine.returns, scope.routine.body = result.type, (*before, Give(result.place, (result,)))
    return scope.routine


def setter(kind: str, state: State, value: Var, place: Place) -> Routine:
    """It takes whoever has the state, unless that is the game, and then the new value."""
    owner = owner_of(state.per)
    stored = Stored(state.type, place, tuple(local(each, place) for each in owner), state)
    change = Assign(place, (stored, local(value, place)))
    return Routine(kind, state.name, place, [*owner, value], body=(change,), acts=True)


def owner_of(per: str) -> list[Var]:
    """The parameter for whoever has a piece of state. The game's own has none."""
    return [Var(per, OWNER_TYPES[per])] if per in OWNER_TYPES else []


def name_result(scope: Scope, name: Scalar, node: Node, wanted: Type | None = None) -> tuple[Scope, Step]:
    value = formula(scope, node, wanted)
    var = Var(unreserved(name), wanted or value.type)
    keep_ladder(scope.checker, var, value)
    return scope.with_vars(var), Assign(name.place, (local(var, name.place), value))


def check_working(scope: Scope, body: Mapping) -> tuple[Scope, list[Step]]:
    steps = []
    for name, node in body.mapping("where"):
        scope, step = name_result(scope, name, node)
        steps.append(step)
    return scope, steps


def in_order(
    checker: Checker, definitions: Iterable[Definition], follows: str, by: Callable[[Definition], str | Place]
) -> list[Definition]:
    """By layer and then as `by` sorts them, but each after those that it names under `follows`."""
    waiting = sorted(definitions, key=lambda each: (each.rank, by(each)))
    for definition in waiting:
        for name in definition.body.scalars(follows):
            if name.text not in checker.book.names(definition.space):
                known = (each.name for each in waiting if each is not definition)
                raise name.unknown("unknown-name", f"There is no {definition.kind} `{name.text}`.", known)
    ordered = []
    while waiting:
        names = {each.name for each in waiting}
        free = (each for each in waiting if not any(name.text in names for name in each.body.scalars(follows)))
        if (ready := next(free, None)) is None:
            message = f"These wait for one another: {', '.join(sorted(names))}. Remove one `{follows}:`."
            raise mistake(waiting[0].place, "cycle", message)
        ordered.append(ready)
        waiting.remove(ready)
    return ordered
