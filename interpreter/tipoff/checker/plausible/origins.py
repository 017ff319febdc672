"""Where each name in the checked rules gets its numbers from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tipoff.checker.checker import Checker
from tipoff.ir import tree
from tipoff.ir.flow import callees_first
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model.types import ColumnOf

Locals = Mapping[Var, tuple["Site", ...]]
"""For each name made inside a routine, what it may last have been given."""


@dataclass(frozen=True, eq=False)
class Site:
    """An expression where it stands."""

    expr: Expr
    names: Locals = field(default_factory=dict)
    guards: tuple["Site", ...] = ()
    """Conditions that hold whenever it is worked out."""

    def arg(self, at: int) -> "Site":
        expr, names, guards = self.expr, self.names, self.guards
        if isinstance(expr, tree.Query | tree.Let) and at > 0:
            names = {**names, expr.var: (self.arg(0),)}
        if isinstance(expr, tree.Op) and expr.op in (Operator.AND, Operator.CHOICE) and at == 1:
            guards = (*guards, self.arg(0))
        return Site(expr.args[at], names, guards)

    @property
    def args(self) -> list["Site"]:
        return [self.arg(at) for at in range(len(self.expr.args))]

    def parts(self) -> Iterator["Site"]:
        """Itself and all inside it."""
        waiting = [self]
        while waiting:
            yield (site := waiting.pop())
            waiting += site.args


class Origins:
    def __init__(self, checker: Checker) -> None:
        starts = [each.start for each in checker.states]
        # The table can set any state by hand, which says nothing of what the rules do.
        by_hand = {("at_the_table", each.name, each.place) for each in starts}
        self.entries = [each for each in checker.entries.values() if (each.kind, each.name, each.place) not in by_hand]
        self.routines = callees_first([*checker.all_of(Routine), *self.entries, *starts])
        self.steps: list[tuple[Step, list[Site]]] = []
        """Every step, with its arguments."""
        self.sites: list[Site] = []
        """Those arguments, and all inside them."""
        self._results: defaultdict[Routine, list[Site]] = defaultdict(list)
        self.changes: defaultdict[State, list[Site]] = defaultdict(list)
        self.arguments: defaultdict[Var, list[Site]] = defaultdict(list)
        self.uses: defaultdict[Routine, list[Site]] = defaultdict(list)
        """Where each calls a routine, or reads a chart of constants."""
        self._walked: set[Routine] = set()
        for routine in self.routines:
            self._walk(routine)

    def results_of(self, routine: Routine) -> list[Site]:
        """In a glance, a value may be checked only when its number is wanted."""
        self._walk(routine)
        return self._results[routine]

    def _walk(self, routine: Routine) -> None:
        if routine not in self._walked:
            self._walked.add(routine)
            self._block(routine, routine.body, {}, ())

    def _block(self, routine: Routine, block: Block, names: Locals, guards: tuple[Site, ...]) -> Locals:
        for step in block:
            if isinstance(step, tree.Loop | tree.For):
                # What a loop changes could be anything the next time round.
                changed = (each.var for each in tree.targets_in([step]) if isinstance(each, tree.Local))
                names = {**names, **dict.fromkeys(changed, ())}
            args = [Site(each, names, guards) for each in step.args]
            self._note(routine, step, args)
            if isinstance(step, tree.Assign | tree.For) and isinstance(target := step.args[0], tree.Local):
                names = {**names, target.var: (args[1],)}
            conditions = args if isinstance(step, tree.If) else []
            after = [
                self._block(routine, inner, names, (*guards, *conditions[at : at + 1]))
                for at, inner in enumerate(step.blocks)
            ]
            if isinstance(step, tree.If):
                names = _merged(after)
        return names

    def _note(self, routine: Routine, step: Step, args: list[Site]) -> None:
        self.steps.append((step, args))
        if isinstance(step, tree.Give | tree.Finally):
            self._results[routine].append(args[0])
        if isinstance(step, tree.Assign) and (state := state_in(step.args[0])):
            self.changes[state].append(args[1])
        for site in (part for each in args for part in each.parts()):
            self.sites.append(site)
            if isinstance(site.expr, tree.Call) or isinstance(site.expr.type, ColumnOf):
                self.uses[routine].append(site)
            if isinstance(site.expr, tree.Call):
                for param, given in zip(site.expr.routine.params, site.args, strict=True):
                    is_passed_on = isinstance(given.expr, tree.Local) and given.expr.var is param
                    if not is_passed_on or param in given.names:
                        self.arguments[param].append(given)


def _merged(branches: list[Locals]) -> Locals:
    """A name that some branch knows nothing of is unknown after them all."""
    names = {var for branch in branches for var in branch}
    return {
        var: tuple(dict.fromkeys(site for branch in branches for site in branch[var]))
        if all(branch.get(var) for branch in branches)
        else ()
        for var in names
    }


def state_in(expr: Expr) -> State | None:
    """The state that it reads, whole or at one label."""
    held = expr.args[0] if isinstance(expr, tree.Lookup) else expr
    return held.state if isinstance(held, tree.Stored) else None


def is_step_of(state: State, value: Expr) -> bool:
    """Whether it is the state with something added or taken away."""
    is_sum = isinstance(value, tree.Op) and value.op in (Operator.ADD, Operator.SUBTRACT)
    return is_sum and state_in(value.args[0]) is state
