"""Checked rules: every name resolved and every type known.

Expressions keep their operands in `args`, and steps their blocks in `blocks`, so that one walk fits all.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from tipoff.errors import Place
from tipoff.ir.operations import ACTING, Function, Operator, Property, Provided, Walk
from tipoff.model.dice import Dice
from tipoff.model.reasons import Subject
from tipoff.model.secrets import Secrecy
from tipoff.model.types import NOTHING, Field, Type


@dataclass(eq=False)
class Var:
    name: str
    type: Type
    assignable: bool = False


@dataclass(eq=False)
class Ending:
    """A play that `end` can name."""

    name: str


@dataclass(eq=False)
class Routine:
    """Anything that can be called: a play, a value, an event, a decision, a chart of formulas."""

    kind: str
    name: str
    place: Place
    params: list[Var] = field(default_factory=list)
    defaults: dict[Var, "Expr"] = field(default_factory=dict)
    returns: Type = NOTHING
    body: "Block" = ()
    acts: bool = False
    """Whether it may roll, ask or change anything."""
    catches: Ending | None = None
    memoized: bool = False
    """Whether its result depends on its arguments alone, and is worth keeping."""
    followed_as: tuple[str, ...] = ()
    """In a live program, the entries by which the table knows that it is under way."""
    before_play: bool = False
    """Whether it runs when there is no game yet, and so may read no state."""


@dataclass(eq=False)
class State:
    name: str
    per: str
    type: Type
    start: Routine
    by_label: bool = False
    limits: tuple[float, float] | None = None
    secrecy: Secrecy = "open"


@dataclass(frozen=True, eq=False)
class Expr:
    type: Type
    place: Place
    args: tuple["Expr", ...]


@dataclass(frozen=True, eq=False)
class Const(Expr):
    value: object


@dataclass(frozen=True, eq=False)
class Local(Expr):
    var: Var


@dataclass(frozen=True, eq=False)
class Given(Expr):
    what: Provided


@dataclass(frozen=True, eq=False)
class NamedPile(Expr):
    name: str


@dataclass(frozen=True, eq=False)
class Stored(Expr):
    """State. Its one argument, if any, is the side or player that has it."""

    state: State


@dataclass(frozen=True, eq=False)
class Attribute(Expr):
    """A field of the card of a player or a side."""

    field: Field


@dataclass(frozen=True, eq=False)
class BuiltIn(Expr):
    what: Property


@dataclass(frozen=True, eq=False)
class Part(Expr):
    """A field of a record."""

    index: int


@dataclass(frozen=True, eq=False)
class Op(Expr):
    op: Operator


@dataclass(frozen=True, eq=False)
class Helper(Expr):
    function: Function


@dataclass(frozen=True, eq=False)
class Hit(Expr):
    """Counts that the definition at `watched` came into play, and gives its argument, if it has one."""

    watched: Place
    is_roll: bool = False
    """Whether the argument is a chart's roll, each of which has a count of its own."""


@dataclass(frozen=True, eq=False)
class Call(Expr):
    routine: Routine


@dataclass(frozen=True, eq=False)
class Roll(Expr):
    dice: Dice


@dataclass(frozen=True, eq=False)
class Lookup(Expr):
    """A column, read at a roll."""

    subject: Subject


@dataclass(frozen=True, eq=False)
class Reached(Expr):
    """Its one argument, which is the result of a named case."""

    subject: Subject


@dataclass(frozen=True, eq=False)
class Query(Expr):
    """A walk over a list. Arguments: the list, the condition, then the keys or the formula to collect."""

    walk: Walk
    var: Var
    may_be_empty: bool = False


@dataclass(frozen=True, eq=False)
class Let(Expr):
    """Arguments: a value to hold in `var`, and the expression that uses it. Only the inliner makes these."""

    var: Var


@dataclass(frozen=True, eq=False)
class Ask(Expr):
    """Arguments: the side, the question, the legal answers and the automatic answer."""

    subject: Subject


@dataclass(frozen=True, eq=False)
class Step:
    place: Place
    args: tuple[Expr, ...] = ()
    blocks: tuple["Block", ...] = ()


Block = tuple[Step, ...]


class Assign(Step):
    """Arguments: the target and its new value."""


class Do(Step):
    pass


class If(Step):
    """One block for each condition, and a last one for when none holds."""


class Loop(Step):
    """Runs its block while its condition holds."""


class For(Step):
    """Arguments: the local and the list."""


class Break(Step):
    """Leaves the nearest loop. Only passes make these."""


class Give(Step):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class Say(Step):
    """Arguments: the wordings to choose among. `topic` names the event, board or play that speaks."""

    topic: str


class Finally(Step):
    """Arguments: a call whose result is given, and a call that follows it however it ends."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Forget(Step):
    """Drops the results of a routine that is `memoized`. Only fast programs have these."""

    routine: Routine


@dataclass(frozen=True, eq=False, kw_only=True)
class Pause(Step):
    """A possession is about to start. Only live programs have these."""

    can_resume: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class End(Step):
    ending: Ending


@dataclass(frozen=True, eq=False, kw_only=True)
class Note(Step):
    """That a row, modifier or case came into play. Arguments: what went in, and what came out."""

    subject: Subject


def expressions(*roots: Expr) -> Iterator[Expr]:
    """The expressions and all inside them, in the order written."""
    waiting = list(roots[::-1])
    while waiting:
        yield (expr := waiting.pop())
        if expr.args:
            waiting += expr.args[::-1]


def with_args(expr: Expr, args: Iterable[Expr]) -> Expr:
    """Most rewriting changes nothing, and then needs no copy. `replace` is several times slower."""
    if (args := tuple(args)) == expr.args:
        return expr
    copy = object.__new__(type(expr))
    vars(copy).update(vars(expr), args=args)
    return copy


def rewritten(block: Block, change: Callable[[Expr], Expr]) -> Block:
    """With the arguments of each step changed, at every depth."""
    return tuple(
        replace(step, args=tuple(map(change, step.args)), blocks=tuple(rewritten(each, change) for each in step.blocks))
        for step in block
    )


def with_steps_after(block: Block, after: Callable[[Step], Iterable[Step]]) -> Block:
    """With whatever `after` gives for a step put in behind it, at every depth."""
    steps: list[Step] = []
    for step in block:
        steps.append(replace(step, blocks=tuple(with_steps_after(inner, after) for inner in step.blocks)))
        steps += after(step)
    return tuple(steps)


def steps_in(block: Iterable[Step]) -> Iterator[Step]:
    for step in block:
        yield step
        for inner in step.blocks:
            yield from steps_in(inner)


def expressions_in(block: Iterable[Step]) -> Iterator[Expr]:
    return expressions(*[arg for step in steps_in(block) for arg in step.args])


def targets_in(block: Iterable[Step]) -> Iterator[Expr]:
    """Whatever is assigned to, at every depth."""
    return (step.args[0] for step in steps_in(block) if isinstance(step, Assign))


def is_constant(expr: Expr, value: object) -> bool:
    """`value` is true, false, none or unset."""
    return isinstance(expr, Const) and expr.value is value


def acts(expr: Expr) -> bool:
    """Whether working it out may roll, ask or change anything."""
    for each in expressions(expr):
        if isinstance(each, (Roll, Ask, Hit)):
            return True
        if (isinstance(each, Helper) and each.function in ACTING) or (isinstance(each, Call) and each.routine.acts):
            return True
    return False


def details(expr: Expr) -> tuple[object, ...]:
    """What it says, apart from its arguments."""
    return type(expr), *(value for key, value in vars(expr).items() if key not in ("type", "place", "args"))


def shape(expr: Expr) -> Hashable:
    """Equal for two expressions that say the same, wherever they were written."""
    if isinstance(expr, Const):
        return repr(expr.value) if isinstance(expr.value, str | int | float | frozenset) else id(expr.value)
    return details(expr), *map(shape, expr.args)


def always_leaves(block: Block) -> bool:
    return any(
        isinstance(step, Give | End) or (isinstance(step, If) and all(map(always_leaves, step.blocks)))
        for step in block
    )
