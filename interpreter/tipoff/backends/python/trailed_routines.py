"""Compiles a routine so that it leaves a trail. It plays exactly as it would without one.

`mark` is the length of the trail's log when the function began, and each step leaves it so. `path_0` holds the forks
that led to the call, and each block within has a local of its own for those that lead to it.
"""

import ast
from collections import Counter
from dataclasses import replace

from tipoff.backends.python.routines import RoutineCompiler, setting
from tipoff.backends.python.trail_plan import TrailPlan
from tipoff.backends.python.trailed_expressions import NO_GROUNDS, TrailedExpressions, hook
from tipoff.backends.python.unit import Unit, load
from tipoff.ir import tree
from tipoff.ir.build import literal, local
from tipoff.ir.tree import Block, Expr, Routine, Step
from tipoff.model.reasons import Subject
from tipoff.model.types import NOTHING, NUMBER, PLAYER, SIDE
from tipoff.runtime.why.evidence import Fork

_MARK, _BASE = load("mark"), load("base")


def _clear() -> ast.stmt:
    return ast.Delete([ast.Subscript(load("trail_log"), ast.Slice(_MARK), ast.Del())])


class TrailedCompiler(RoutineCompiler):
    exprs: TrailedExpressions

    def __init__(self, unit: Unit, routine: Routine, plan: TrailPlan) -> None:
        super().__init__(unit, routine)
        self._plan, self._depth = plan, 0
        self._modifier: Subject | None = None
        """One that has just been noted, and whose change is the next step."""
        self._assigned = Counter(each.var for each in tree.targets_in(routine.body) if isinstance(each, tree.Local))
        self.exprs = TrailedExpressions(unit, plan, routine.name, {*routine.params, *self._assigned})

    def compile(self) -> ast.FunctionDef:
        """A caller that keeps no trail leaves out the added parameters."""
        function, params = super().compile(), self.routine.params
        function.args.args += map(ast.arg, ["base", *map(self.exprs.grounds_name, params)])
        function.args.defaults += [ast.Constant(None), *(NO_GROUNDS for _ in params)]
        opening = [setting("mark", hook("mark")), setting("path_0", ast.BoolOp(ast.Or(), [_BASE, NO_GROUNDS]))]
        opening += [setting(self.exprs.grounds_name(var), NO_GROUNDS) for var in self._assigned if var not in params]
        function.body[1:1] = [self.unit.at(each, self.routine.place) for each in opening]
        return function

    def target(self, expr: Expr) -> ast.expr:
        with self.exprs.plain():
            return super().target(expr)

    def step(self, step: Step) -> list[ast.stmt]:
        exprs, path = self.exprs, load(self.exprs.path)
        match step:
            case tree.Assign(args=(tree.Local(var=var), _)):
                is_changed = self._assigned[var] > 1 and self._depth > 0
                grounds = hook("changed", _MARK, path, _BASE) if is_changed else hook("take", _MARK)
                return [*self._assignment(step), setting(exprs.grounds_name(var), grounds)]
            case tree.Assign(args=(tree.Stored(state=state) as kept, _)) if state in self._plan.states:
                with exprs.plain():
                    owner, value = [*exprs.all(kept.args), ast.Constant(None)][0], exprs.compile(kept)
                return [*super().step(step), ast.Expr(hook("keep", _MARK, ast.Constant(state.name), owner, value))]
            case tree.Assign(args=(tree.Stored(state=state), _)) if state in self._plan.score:
                return [*super().step(step), ast.Expr(hook("scored", _MARK))]
            case tree.Assign() | tree.Do():
                return [*super().step(step), _clear()]
            case tree.Give():
                return [ast.Return(hook("given", _MARK, path, _BASE, exprs.bare(step.args[0])))]
            case tree.If():
                return self._fork(step)
            case tree.Loop() | tree.For():
                return self._loop(step)
            case tree.Finally():
                return super().step(step)
        with exprs.plain():
            return [*self._telling(step), *super().step(step), *self._noted(step)]

    def _assignment(self, step: Step) -> list[ast.stmt]:
        modifier, self._modifier = self._modifier, None
        if modifier is None:
            return super().step(step)
        with self.exprs.plain():
            before, after = self.exprs.compile(step.args[0]), self.exprs.compile(step.args[0])
        which = map(self.unit.constant, (modifier.name.split()[0], modifier.place))
        noting = hook("modified", _MARK, *which, self.exprs.grounds_of(step.args[0]), load("before"), after)
        return [setting("before", before), *super().step(step), ast.Expr(noting)]

    def _telling(self, step: Step) -> list[ast.stmt]:
        """A line is about the first player or side that its routine is given, and about the numbers that it has."""
        if not isinstance(step, tree.Say) or not step.args:
            return []
        exprs, params = self.exprs, [local(each, step.place) for each in self.routine.params]
        named = [each for each in tree.expressions(*step.args) if isinstance(each, tree.Local)]
        named = params + [each for each in named if each.var in exprs.followed]
        actors = [each for each in named if each.var.type in (PLAYER, SIDE)][:1]
        actor = [exprs.compile(actors[0]), exprs.grounds_of(actors[0])] if actors else [ast.Constant(None), NO_GROUNDS]
        numbers = {each.var: exprs.grounds_of(each) for each in named if each.var.type is NUMBER}
        where = map(self.unit.constant, (self.routine.name, step.place))
        return [ast.Expr(hook("telling", *where, load(exprs.path), *actor, *numbers.values()))]

    def _noted(self, step: Step) -> list[ast.stmt]:
        if not isinstance(step, tree.Note) or step.subject.kind not in ("chart", "modifier"):
            return []
        exprs, subject, (went_in, came_out) = self.exprs, step.subject, step.args
        if subject.kind == "modifier":
            self._modifier = subject
            return []
        entered = self.unit.constant(subject), exprs.grounds_of(went_in), exprs.compile(went_in)
        if subject.type is NOTHING or not isinstance(came_out, tree.Local):
            return [setting(exprs.path, hook("on_board", *entered, load(exprs.path)))]
        grounds = hook("charted", *entered, exprs.compile(came_out), exprs.grounds_of(came_out))
        return [setting(exprs.grounds_name(came_out.var), grounds)]

    def _within(self, block: Block, path: ast.expr) -> list[ast.stmt]:
        outer, self._depth = self.exprs.path, self._depth + 1
        self.exprs.path = f"path_{self._depth}"
        body = [setting(self.exprs.path, path), *self.statements(block)]
        self.exprs.path, self._depth = outer, self._depth - 1
        return body

    def _fork(self, step: tree.If) -> list[ast.stmt]:
        exprs, path = self.exprs, load(self.exprs.path)
        finds_row = step.place == self.routine.place and self.routine.kind in ("chart", "board")
        is_plain = finds_row or all(exprs.is_silent(each) and not tree.acts(each) for each in step.args)
        fork = NO_GROUNDS if is_plain else self._fork_constant(step.args, step.blocks)

        def entered(has_held: bool) -> ast.expr:
            return path if is_plain else hook("entered", fork, ast.Constant(has_held), _MARK, path)

        if step.blocks[-1]:
            rest = self._within(step.blocks[-1], entered(False))
        elif all(map(self._may_leave, step.blocks[:-1])):
            # What follows is as good as an `else`.
            rest = [setting(exprs.path, entered(False))]
        else:
            rest = [_clear()]
        for condition, block in reversed(list(zip(step.args, step.blocks, strict=False))):
            if is_plain:
                with exprs.plain():
                    test = exprs.compile(condition)
            else:
                test = hook("tried", hook("mark"), exprs.compile(condition))
            rest = [self.unit.at(ast.If(test, self._within(block, entered(True)), rest), condition.place)]
        return rest

    def _fork_constant(self, conditions: tuple[Expr, ...], blocks: tuple[Block, ...]) -> ast.expr:
        places = tuple(each.place for each in conditions)
        may_score, always_scores = tuple(map(self._plan.may_score, blocks)), all(map(self._plan.must_score, blocks))
        return self.unit.constant(Fork(self.routine.name, places, may_score, always_scores))

    def _may_leave(self, block: Block) -> bool:
        calls = (each for each in tree.expressions_in(block) if isinstance(each, tree.Call))
        leaves = any(isinstance(step, tree.Give | tree.End) for step in tree.steps_in(block))
        return leaves or any(self.unit.escapes[each.routine] for each in calls)

    def _loop(self, step: Step) -> list[ast.stmt]:
        exprs, (block,), name = self.exprs, step.blocks, f"loop_{self._depth}"
        opening, path = setting(name, hook("looping", load(exprs.path))), load(name)
        is_tested = isinstance(step, tree.Loop) and not exprs.is_silent(step.args[0])
        with exprs.plain():
            heading = (literal(True, step.place),) if is_tested else step.args
            (loop,) = super().step(replace(step, args=heading, blocks=((),)))
        assert isinstance(loop, ast.For)
        if not is_tested:
            loop.body += self._within(block, path)
            return [opening, loop]
        test = hook("tried", hook("mark"), exprs.compile(step.args[0]))
        fork = self._fork_constant(step.args[:1], (block, ()))
        inside = self._within(block, hook("entered", fork, ast.Constant(True), _MARK, path))
        loop.body.append(ast.If(test, inside, [_clear(), ast.Break()]))
        return [opening, loop]
