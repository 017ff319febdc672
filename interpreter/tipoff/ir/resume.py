"""Lets a game be taken up at any possession, from its state alone.

Plays never recurse, so each play on the way down to a possession can keep its locals, and the number of the call that
it is in, as state. While the game is `resuming`, each one skips to that call. The result is ordinary steps, so a back
end needs nothing more than a way to load state.
"""

from dataclasses import replace

from tipoff.ir import tree
from tipoff.ir.build import branch, call, const, literal, local, narrowed
from tipoff.ir.flow import callees_first, calls_in
from tipoff.ir.lift import Lifter, Steps, held
from tipoff.ir.operations import Function, Operator
from tipoff.ir.safety import is_fixed
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model.types import FLAG, NOTHING, NUMBER, UNSET, OrUnset, Type


def resumable(entries: dict[str, Routine], pauses_before: str) -> list[State]:
    """Changes the entries in place, adds "resume" to them, and gives the new state.

    The state from before the game can be taken up too. A possession that a correction or an `after` reaction begins
    still pauses, but cannot be.
    """
    start, paused, place = entries["start state"], entries[pauses_before], entries["game"].place
    states: list[State] = []

    def cell(name: str, kind: Type, first: object) -> tree.Stored:
        states.append(State(name, "game", kind, start))
        stored = tree.Stored(kind, place, (), states[-1])
        start.body += (tree.Assign(place, (stored, const(first, kind, place))),)
        return stored

    resuming, has_begun = cell("resuming", FLAG, False), cell("has begun", FLAG, False)
    arrived = (tree.Assign(place, (flag, literal(flag is has_begun, place))) for flag in (resuming, has_begun))
    versions = {paused: replace(paused, body=(*arrived, tree.Pause(paused.place, can_resume=True), *paused.body))}
    paused.body = (tree.Pause(paused.place, can_resume=False), *paused.body)
    for routine in callees_first([entries["game"]]):
        match routine.body:
            case (tree.Finally(args=(tree.Call() as first, after)) as both,):
                if first.routine in versions:
                    args = (replace(first, routine=versions[first.routine]), after)
                    versions[routine] = replace(routine, body=(replace(both, args=args),))
            case _ if any(each.routine in versions for each in calls_in(routine)):
                steps = _OwnSteps(versions).block(routine.body)
                frame = _Frame(versions, resuming, cell(f"{routine.name} call", NUMBER, 0))
                for var in _set_in(steps):
                    frame.cells[var] = cell(f"{routine.name} {var.name}", OrUnset(var.type), UNSET)
                versions[routine] = replace(routine, body=frame.block(steps, []))
    game = entries["game"] = versions.get(entries["game"], entries["game"])
    steps = (tree.Assign(place, (resuming, has_begun)), tree.Do(place, (call(game, (), place),)))
    entries["resume"] = Routine("play", "resume", place, body=steps, acts=True)
    return states


def _set_in(block: Block) -> list[Var]:
    return list(dict.fromkeys(each.var for each in tree.targets_in(block) if isinstance(each, tree.Local)))


class _OwnSteps(Lifter):
    """Gives each call on the way a step of its own, and counts out the `for` loops that hold one."""

    def __init__(self, versions: dict[Routine, Routine]) -> None:
        self._versions = versions

    def wants(self, expr: Expr) -> bool:
        return isinstance(expr, tree.Call) and expr.routine in self._versions

    def lift(self, expr: Expr, out: Steps) -> Expr:
        args = [arg if is_fixed(arg) else held(arg, out) for arg in self.in_turn(expr.args, out)]
        if expr.type is not NOTHING:
            return held(tree.with_args(expr, args), out)
        out.append(tree.Do(expr.place, (tree.with_args(expr, args),)))
        return literal(None, expr.place)

    def step(self, step: Step) -> Steps:
        *before, step = super().step(step)
        if not isinstance(step, tree.For) or not any(map(self.wants, tree.expressions_in(step.blocks[0]))):
            return [*before, step]
        place, item = step.place, step.args[0]
        items, done = held(step.args[1], before), held(literal(0, place), before)
        goes_on = tree.Op(FLAG, place, (done, tree.Helper(NUMBER, place, (items,), Function.COUNT)), Operator.LESS)
        count = tree.Assign(place, (done, tree.Op(NUMBER, place, (done, literal(1, place)), Operator.ADD)))
        take = tree.Assign(place, (item, tree.Helper(item.type, place, (items, done), Function.ITEM_AT)))
        return [*before, tree.Loop(place, (goes_on,), ((count, take, *step.blocks[0]),))]


class _Frame:
    """One play's calls on the way, which are numbered from 1 as they are written."""

    def __init__(self, versions: dict[Routine, Routine], resuming: tree.Stored, current_call: tree.Stored) -> None:
        self._versions, self._resuming, self._current_call = versions, resuming, current_call
        self.cells: dict[Var, tree.Stored] = {}
        self._calls = 0

    def block(self, block: Block, known: list[Var]) -> Block:
        """`known` are the locals that are set before it."""
        steps: Steps = []
        skipped: Steps = []
        for step in block:
            parts = tree.expressions_in([step])
            if any(isinstance(each, tree.Call) and each.routine in self._versions for each in parts):
                steps.append(branch(step.place, self._resuming, self._loading(skipped), skipped))
                inner, skipped = self._step(step, known), []
                is_entered = self._unless_resuming(literal(True, step.place))
                steps.append(branch(step.place, is_entered, inner, self._loading([step])))
            else:
                skipped.append(step)
            known = [*known, *(var for var in _surely_set(step) if var not in known)]
        return (*steps, *skipped)

    def _loading(self, skipped: Steps) -> Block:
        """In place of some steps, the locals that they set are given what they held at the call."""
        pairs = ((local(var, step.place), self.cells[var]) for step in skipped for var in _surely_set(step))
        return tuple(tree.Assign(own.place, (own, narrowed(kept, own.type))) for own, kept in pairs)

    def _unless_resuming(self, condition: Expr) -> Expr:
        """When resuming, it holds if the call under way is among those numbered so far."""
        place = condition.place
        is_among = tree.Op(FLAG, place, (self._current_call, literal(self._calls, place)), Operator.AT_MOST)
        return tree.Op(FLAG, place, (self._resuming, is_among, condition), Operator.CHOICE)

    def _step(self, step: Step, known: list[Var]) -> Block:
        if isinstance(step, tree.If | tree.Loop):
            conditions, blocks = list[Expr](), list[Block]()
            for at, block in enumerate(step.blocks):
                blocks.append(self.block(block, known))
                conditions += map(self._unless_resuming, step.args[at : at + 1])
            return (replace(step, args=tuple(conditions), blocks=tuple(blocks)),)
        *target, called = step.args
        assert isinstance(called, tree.Call)
        self._calls += 1
        place = step.place
        keep = [tree.Assign(place, (self.cells[var], local(var, place))) for var in known]
        keep.append(tree.Assign(place, (self._current_call, literal(self._calls, place))))
        onward = replace(step, args=(*target, replace(called, routine=self._versions[called.routine])))
        return branch(place, self._resuming, (), keep), onward


def _surely_set(step: Step) -> list[Var]:
    if isinstance(step, tree.If):
        first, *others = ([var for each in block for var in _surely_set(each)] for block in step.blocks)
        return [var for var in first if all(var in each for each in others)]
    return _set_in((step,)) if isinstance(step, tree.Assign) else []
