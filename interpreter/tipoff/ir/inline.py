"""Makes a fast program: drops what only a watched game needs, and writes small routines out in place.

The dice are rolled in the same order as before, so the game is the same.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.build import const, local, narrowed
from tipoff.ir.flow import callees_first, calls_in, depends_on_game, escapes, in_play, returns_early
from tipoff.ir.fold import fold
from tipoff.ir.memoize import takes_keys
from tipoff.ir.operations import Function, Operator
from tipoff.ir.safety import cost, is_branch, is_cheap, is_fixed, uses
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model.types import FLAG, NOTHING, TEXT, Type

MOST_STEPS_IN_FORMULA = 10
MOST_FORMULA = 150
MOST_STEPS = 100
MOST_STEPS_IF_ONLY_CALL = 3000
"""The largest routines that are written out in place, counted in nodes."""
MOST_LOOPS = 4
"""How deeply the loops of such a routine may nest."""
MOST_REPEATED = 20
"""The dearest formula that is written into each branch that needs it."""
Names = dict[Var, Expr]


def inline(entries: Mapping[str, Routine], watched: Collection[Place]) -> dict[str, Routine]:
    ordered = callees_first(entries.values())
    # A checkpoint may hold flags that a person at the table has changed.
    settled = {} if "resume" in entries else _flags_never_changed(ordered)
    inliner = _Inliner(ordered, watched, _not_counted(entries["game"], ordered, watched), settled)
    for routine in ordered:
        inliner.rewrite(routine)
    return {title: inliner.faster[routine] for title, routine in entries.items()}


def _not_counted(game: Routine, ordered: list[Routine], watched: Collection[Place]) -> set[tree.Lookup]:
    """Where the coach looks ahead at a watched chart. Those look-ups count only if the game itself makes none."""
    if not watched:
        return set()
    played = {each for each in in_play(game) if isinstance(each, tree.Lookup)}
    charts = {each.subject for each in played}
    parts = (each for routine in ordered for each in tree.expressions_in(routine.body))
    return {each for each in parts if isinstance(each, tree.Lookup) and each.subject in charts} - played


def whole_definition_at(place: Place) -> Place:
    """How to watch a play or a value itself, which may share its place with a case that a house rule added."""
    return replace(place, column=0)


def condition_at(place: Place) -> Place:
    """How to watch the condition of a modifier, a reaction or a case, which is tried more often than it holds."""
    return replace(place, column=-place.column)


def _flags_never_changed(ordered: list[Routine]) -> dict[State, object]:
    """Such as those that only a person at the table, or a starting situation, would change. Each keeps its start."""
    values: dict[State, set[object]] = {}
    for step in tree.steps_in(step for routine in ordered for step in routine.body):
        if isinstance(step, tree.Assign) and isinstance(target := step.args[0], tree.Stored) and target.type is FLAG:
            given = step.args[1]
            if isinstance(given, tree.Call) and given.routine.kind == "start":
                given = given.routine.body[0].args[0]
            values.setdefault(target.state, set()).add(given.value if isinstance(given, tree.Const) else None)
    return {state: value for state, (value, *others) in values.items() if not others and value is not None}


class _Inliner:
    def __init__(
        self,
        ordered: list[Routine],
        watched: Collection[Place],
        not_counted: set[tree.Lookup],
        settled: Mapping[State, object],
    ) -> None:
        self._watched, self._not_counted, self._settled = watched, not_counted, settled
        self.faster: dict[Routine, Routine] = {}
        self._escapes = escapes(ordered)
        self._calls = Counter(each.routine for routine in ordered for each in calls_in(routine))
        self._formulas: dict[Routine, Expr] = {}
        self._constant: set[Routine] = set()
        self._blocks: set[Routine] = set()
        self._used: dict[Routine, Counter[Var]] = {}

    def rewrite(self, routine: Routine) -> None:
        new = self.faster[routine] = replace(routine, body=self.block(routine.body, {}))
        if whole_definition_at(routine.place) in self._watched and _is_whole_definition(routine):
            new.body = (_counting(routine.place, whole_definition_at(routine.place)), *new.body)
        is_short = len(new.body) <= MOST_STEPS_IN_FORMULA
        formula = self.as_formula(new.body, {}, new.returns) if is_short and not self._escapes[routine] else None
        if formula:
            new.body = (tree.Give(routine.place, (formula,)),)
        parts = list(tree.expressions_in(new.body))
        self._used[new] = Counter(part.var for part in parts if isinstance(part, tree.Local))
        walks = any(isinstance(part, tree.Query) for part in parts)
        if not routine.acts and all(map(self._never_changes, parts)):
            self._constant.add(new)
            is_slow = walks or sum(isinstance(part, tree.Helper | tree.Call) for part in parts) > 1
            new.memoized = is_slow and takes_keys(new)
        # A call costs little beside a walk, and Python limits how deeply loops may nest.
        if new.memoized or walks:
            return
        is_ended_from_below = any(routine.catches in self._escapes[each.routine] for each in calls_in(routine))
        if is_ended_from_below:
            return
        most = MOST_STEPS_IF_ONLY_CALL if self._calls[routine] == 1 else MOST_STEPS
        if formula and len(parts) <= MOST_FORMULA:
            self._formulas[new] = formula
        elif len(parts) <= most and not returns_early(new) and _loop_depth(new.body) <= MOST_LOOPS:
            self._blocks.add(new)

    def _never_changes(self, part: Expr) -> bool:
        return part.routine in self._constant if isinstance(part, tree.Call) else not depends_on_game(part)

    def expr(self, expr: Expr, names: Names) -> Expr:
        """What takes the place of something that was known to be there is known to be there too."""
        return expr if isinstance(expr, tree.Const) else narrowed(self._expr(expr, names), expr.type)

    def _expr(self, expr: Expr, names: Names) -> Expr:
        if isinstance(expr, tree.Local):
            return names.get(expr.var, expr)
        if isinstance(expr, tree.Stored) and expr.state in self._settled and not tree.acts(expr):
            return const(self._settled[expr.state], expr.type, expr.place)
        if isinstance(expr, tree.Ask):
            answer, place = self.expr(expr.args[3], names), whole_definition_at(expr.subject.place)
            return tree.Hit(answer.type, expr.place, (answer,), place) if place in self._watched else answer
        if isinstance(expr, tree.Reached):
            result, place = self.expr(expr.args[0], names), expr.subject.place
            return tree.Hit(result.type, expr.place, (result,), place) if place in self._watched else result
        if isinstance(expr, tree.Lookup) and expr in self._not_counted:
            expr = replace(expr, subject=replace(expr.subject, row_places={}))
        if isinstance(expr, tree.Lookup) and expr.subject.place in self._watched and expr.subject.row_places:
            column, roll = (self.expr(arg, names) for arg in expr.args)
            counted = tree.Hit(roll.type, expr.place, (roll,), expr.subject.place, is_roll=True)
            return tree.Lookup(expr.type, expr.place, (column, counted), replace(expr.subject, row_places={}))
        if not expr.args and not isinstance(expr, tree.Call):
            return expr
        if isinstance(expr, tree.Let):
            return self.bind(expr.var, self.expr(expr.args[0], names), expr.args[1], names)
        args = [self.expr(arg, names) for arg in expr.args]
        if isinstance(expr, tree.Op) and expr.op is Operator.CHOICE:
            args[0] = self._tried(args[0], expr.args[1])
        expr = tree.with_args(expr, args)
        if not isinstance(expr, tree.Call):
            return fold(expr)
        routine = self.faster.get(expr.routine, expr.routine)
        if routine not in self._formulas:
            return replace(expr, routine=routine, args=tuple(self._without_idle_words(routine, expr.args)))
        formula = self._formulas[routine]
        for param, arg in reversed(list(zip(routine.params, expr.args, strict=True))):
            formula = tree.Let(formula.type, expr.place, (arg, formula), param)
        return self.expr(formula, {})

    def _without_idle_words(self, routine: Routine, args: tuple[Expr, ...]) -> Iterator[Expr]:
        """Text that was only for the play-by-play would cost more to make than the rest of the play."""
        for param, arg in zip(routine.params, args, strict=True):
            is_idle = arg.type is TEXT and routine in self._used and not self._used[routine][param]
            yield const("", TEXT, arg.place) if is_idle and not tree.acts(arg) else arg

    def bind(self, var: Var, value: Expr, body: Expr, names: Names) -> Expr:
        """The body, with the value written in where that changes nothing, and otherwise held in a new local."""
        count, value_acts = uses(var, body), tree.acts(value)
        can_move = not value_acts and (not count or not tree.acts(body))
        if is_fixed(value) or (can_move and (count <= 1 or is_cheap(value))):
            return self.expr(body, {**names, var: value})
        held = Var(var.name, var.type)
        body = self.expr(body, {**names, var: local(held, value.place)})
        return _held_late(held, value, body) if can_move else tree.Let(body.type, value.place, (value, body), held)

    def as_formula(self, block: Block, names: Names, kind: Type) -> Expr | None:
        """Steps that only name results and give one, as a single expression."""
        if not block:
            return None
        step, rest = block[0], block[1:]
        match step:
            case tree.Give(args=(given,)):
                return self.expr(given, names)
            case tree.Do(args=(tree.Helper(function=Function.NO_ROW) as failure,)):
                return self.expr(replace(failure, type=kind), names)
        if isinstance(step, tree.If) and all(map(tree.always_leaves, step.blocks[:-1])):
            chosen = self.as_formula(step.blocks[-1] + rest, names, kind)
            for condition, inner in reversed(list(zip(step.args, step.blocks, strict=False))):
                if chosen is None or (result := self.as_formula(inner, names, kind)) is None:
                    return None
                chosen = fold(tree.Op(kind, step.place, (self.expr(condition, names), result, chosen), Operator.CHOICE))
            return chosen
        target, value = _local_change(step, names)
        if target is None or value is None:
            return None
        held = Var(target.name, target.type)
        after = self.as_formula(rest, {**names, target: local(held, step.place)}, kind)
        return self.bind(held, self.expr(value, names), after, {}) if after else None

    def _tried(self, condition: Expr, guarded: Expr | Step | None) -> Expr:
        if not isinstance(guarded, tree.Reached | tree.Note):
            return condition
        place = condition_at(guarded.subject.place)
        return tree.Hit(FLAG, condition.place, (condition,), place) if place in self._watched else condition

    def block(self, block: Block, names: Names) -> Block:
        steps: list[Step] = []
        for step in block:
            steps += self.step(step, names)
            if steps and tree.always_leaves((steps[-1],)):
                break
        return tuple(steps)

    def step(self, step: Step, names: Names) -> Block:
        if isinstance(step, tree.Note) and step.subject.place in self._watched:
            if step.subject.kind != "chart":
                return (_counting(step.place, step.subject.place),)
            roll = self.expr(step.args[0], names)
            return (tree.Do(step.place, (tree.Hit(roll.type, step.place, (roll,), step.subject.place, is_roll=True),)),)
        if isinstance(step, tree.Say | tree.Note | tree.Pause):
            return ()
        if isinstance(step, tree.Finally):
            calls = [each for each in step.args if isinstance(each, tree.Call)]
            return (replace(step, args=tuple(replace(each, routine=self.faster[each.routine]) for each in calls)),)
        args = tuple(self.expr(arg, names) for arg in step.args)
        if isinstance(step, tree.Assign) and isinstance(args[0], tree.Const):
            return ()
        if isinstance(step, tree.If):
            firsts = (next(iter(inner), None) for inner in step.blocks)
            return self.branches(step, tuple(map(self._tried, args, firsts)), names)
        if isinstance(step, tree.Loop) and tree.is_constant(args[0], False):
            return ()
        if isinstance(step, tree.Assign):
            return () if _is_same_state(*args) else (replace(step, args=args),)
        if isinstance(step, tree.Do) and isinstance(args[0], tree.Call) and args[0].routine in self._blocks:
            return self.written_out(args[0])
        return (replace(step, args=args, blocks=tuple(self.block(inner, names) for inner in step.blocks)),)

    def branches(self, step: tree.If, conditions: tuple[Expr, ...], names: Names) -> Block:
        live: list[tuple[Expr, Block]] = []
        last = step.blocks[-1]
        for condition, inner in zip(conditions, step.blocks, strict=False):
            if not isinstance(condition, tree.Const):
                live.append((condition, self.block(inner, names)))
            elif condition.value is True:
                last = inner
                break
        last = self.block(last, names)
        while live and not last and not live[-1][1] and not tree.acts(live[-1][0]):
            live.pop()
        if not live:
            return last
        return (tree.If(step.place, tuple(test for test, _ in live), (*(inner for _, inner in live), last)),)

    def written_out(self, call: tree.Call) -> Block:
        routine, names, steps = call.routine, {}, []
        for param, arg in zip(routine.params, call.args, strict=True):
            if is_fixed(arg):
                names[param] = arg
            elif self._used[routine][param] or tree.acts(arg):
                names[param] = local(Var(param.name, param.type), call.place)
                steps.append(tree.Assign(call.place, (names[param], arg)))
        # Each copy has locals of its own, so that none has to be kept from one copy to the next.
        for step in tree.steps_in(routine.body):
            if isinstance(step, tree.Assign | tree.For) and isinstance(target := step.args[0], tree.Local):
                names.setdefault(target.var, local(replace(target.var), target.place))
        return (*steps, *self.block(routine.body, names))


def _counting(place: Place, watched: Place) -> Step:
    return tree.Do(place, (tree.Hit(NOTHING, place, (), watched),))


def _loop_depth(block: Block) -> int:
    depths = [0]
    for step in block:
        inner = max(map(_loop_depth, step.blocks), default=0)
        depths.append(inner + 1 if isinstance(step, tree.For | tree.Loop) else inner)
    return max(depths)


def _held_late(var: Var, value: Expr, body: Expr) -> Expr:
    """The value is worked out only in the branches that use it."""
    using = [bool(uses(var, arg)) for arg in body.args]
    if (is_branch(body) or isinstance(body, tree.Let)) and not using[0]:
        args = (_held_late(var, value, arg) if used else arg for arg, used in zip(body.args, using, strict=True))
        if sum(using) == 1 or cost(value) <= MOST_REPEATED:
            return replace(body, args=tuple(args))
    return tree.Let(body.type, value.place, (value, body), var)


def _is_whole_definition(routine: Routine) -> bool:
    """Not one of the wrappers that share a play's place, nor a chart or decision, which count rolls and questions."""
    is_wrapper = routine.name.startswith("after ") or any(isinstance(step, tree.Finally) for step in routine.body)
    return routine.kind in ("value", "play", "event", "reaction") and not is_wrapper


def _local_change(step: Step, names: Names) -> tuple[Var | None, Expr | None]:
    """The local and its new value, for `x = a` and for `if c: x = a`."""
    if isinstance(step, tree.Assign) and isinstance(target := step.args[0], tree.Local):
        return target.var, step.args[1]
    if isinstance(step, tree.If) and [len(block) for block in step.blocks] == [1, 0]:
        (change,), _ = step.blocks
        if isinstance(change, tree.Assign) and isinstance(target := change.args[0], tree.Local) and target.var in names:
            return target.var, tree.Op(target.type, step.place, (step.args[0], change.args[1], target), Operator.CHOICE)
    return None, None


def _is_same_state(first: Expr, second: Expr) -> bool:
    is_plain = isinstance(first, tree.Stored | tree.Local) and not tree.acts(first)
    return is_plain and tree.shape(first) == tree.shape(second)
