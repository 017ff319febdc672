"""Turns a checked routine into a Python function.

`end` sets the global `ending` and returns. Each caller that may see one returns too, up to the play
that was named, which clears it. That is several times cheaper than an exception.
"""

import ast

from tipoff.backends.python.expressions import Expressions
from tipoff.backends.python.unit import Unit, invoke, load, parameters, store
from tipoff.ir import tree
from tipoff.ir.effort import walks_in
from tipoff.ir.tree import Block, Expr, Routine, Step
from tipoff.model.reasons import Subject


def setting(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([store(name)], value)


def _paying(effort: int) -> list[ast.stmt]:
    is_spent = ast.Compare(load("effort"), [ast.Lt()], [ast.Constant(0)])
    spend = ast.AugAssign(store("effort"), ast.Sub(), ast.Constant(effort))
    return [spend, ast.If(is_spent, [ast.Expr(invoke("out_of_effort"))], [])]


class RoutineCompiler:
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine = unit, routine
        self.exprs = Expressions(unit)

    def compile(self) -> ast.FunctionDef:
        unit, routine = self.unit, self.routine
        body = self.block(routine.body)
        if self.exprs.may_raise_ended:
            body = [ast.Try(body, [ast.ExceptHandler(load("Ended"), None, self.leave(True))], [], [])]
        if routine.followed_as:
            args = (ast.Constant(routine.followed_as), *(load(self.exprs.name(each)) for each in routine.params))  # type: ignore[arg-type]
            body = [ast.With([ast.withitem(invoke("on_call_stack", *args))], body)]
        targets = tree.targets_in(routine.body)
        changed = [unit.name(each.state) for each in targets if isinstance(each, tree.Stored) and not each.args]
        body.insert(0, ast.Global(["ending", "effort", *dict.fromkeys(changed)]))
        params = parameters(*map(self.exprs.name, routine.params))
        decorators: list[ast.expr] = [load("memoized")] if routine.memoized else []
        function = ast.FunctionDef(name=unit.name(routine), args=params, body=body, decorator_list=decorators)
        # Python 3.12 added this field, and needs it.
        vars(function).setdefault("type_params", [])
        return unit.at(function, routine.place)

    def block(self, block: Block) -> list[ast.stmt]:
        return self.statements(block) or [ast.Pass()]

    def statements(self, block: Block) -> list[ast.stmt]:
        effort = self.unit.charges.get(id(block))
        payment = [self.unit.at(statement, block[0].place) for statement in _paying(effort)] if effort else []
        return payment + [self.unit.at(statement, step.place) for step in block for statement in self.step(step)]

    def step(self, step: Step) -> list[ast.stmt]:
        exprs, args, mode = self.exprs, step.args, self.unit.mode
        match step:
            case tree.Assign(args=(tree.Stored(state=state), _)) if mode != "fast" and state in self.unit.period_state:
                return [ast.Expr(invoke("close_period")), *self.assign(*args)]
            case tree.Assign():
                return self.assign(*args)
            case tree.Do():
                return [ast.Expr(exprs.bare(args[0])), *self.check_ending(args[0])]
            case tree.Give():
                return [ast.Return(exprs.bare(args[0]))]
            case tree.If():
                return self.branches(args, step.blocks)
            case tree.Loop():
                stop = ast.If(ast.UnaryOp(ast.Not(), exprs.compile(args[0])), [ast.Break()], [])
                body = self.block(step.blocks[0])
                if not tree.is_constant(args[0], True):
                    body.insert(0, stop)
                return [ast.For(store("_"), load("budget"), body, [ast.Expr(invoke("out_of_steps"))])]
            case tree.For():
                items = exprs.walked(args[1], walks_in(step.blocks[0]))
                return [ast.For(self.target(args[0]), items, self.block(step.blocks[0]), [])]
            case tree.Break():
                return [ast.Break()]
            case tree.Forget():
                forget = ast.Attribute(load(self.unit.name(step.routine)), "cache_clear", ast.Load())
                return [ast.Expr(ast.Call(forget, [], []))]
            case tree.End() if step.ending is self.routine.catches:
                return [ast.Return(None)]
            case tree.End():
                return [setting("ending", ast.Constant(self.unit.ending_number(step.ending))), ast.Return(None)]
            case tree.Finally():
                return self.run_both(*args)
            case tree.Say() if args:
                saying = invoke("say", invoke("hush"), ast.Constant(step.topic), *exprs.all(args))
                return [ast.Expr(ast.YieldFrom(saying) if mode == "live" else saying)]
            case tree.Pause():
                return [ast.Expr(ast.YieldFrom(invoke("pause", ast.Constant(step.can_resume))))]
            case tree.Note() if self.unit.explains:
                return [ast.Expr(invoke("note", self.unit.constant(step.subject), *exprs.all(args)))]
        return []

    def branches(self, conditions: tuple[Expr, ...], blocks: tuple[Block, ...]) -> list[ast.stmt]:
        rest = self.statements(blocks[-1])
        for condition, block in reversed(list(zip(conditions, blocks, strict=False))):
            rest = [self.unit.at(ast.If(self.exprs.compile(condition), self.block(block), rest), condition.place)]
        return rest

    def target(self, expr: Expr) -> ast.expr:
        self.exprs.is_storing = True
        node = self.exprs.bare(expr)
        self.exprs.is_storing = False
        assert isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
        node.ctx = ast.Store()
        return node

    def assign(self, target: Expr, value: Expr) -> list[ast.stmt]:
        # State must not take the non-result of a play that was cut short.
        checks = self.check_ending(value)
        if isinstance(target, tree.Stored) and target.state in self.unit.bounded_state:
            checks.append(ast.Expr(invoke("bounded", load("_"))))
        if isinstance(target, tree.Stored) and self._is_traced(target):
            return [setting("_", self.exprs.bare(value)), *checks, *self._traced_change(target)]
        if checks:
            return [setting("_", self.exprs.bare(value)), *checks, ast.Assign([self.target(target)], load("_"))]
        return [ast.Assign([self.target(target)], self.exprs.bare(value))]

    def _is_traced(self, target: tree.Stored) -> bool:
        unit = self.unit
        is_own_step = target.place.file in unit.house_rules and self.routine.kind in ("reaction", "play", "board")
        return unit.explains and is_own_step and target.state in unit.open_state

    def _traced_change(self, target: tree.Stored) -> list[ast.stmt]:
        """To the value in `_`. Whose state it is may be left to chance, so that is worked out only once."""
        node, name = self.target(target), self.unit.name(target.state)
        owner: ast.expr = ast.Constant(None)
        before: ast.expr = load(name)
        if isinstance(node, ast.Attribute):
            owner, node.value = node.value, load("owner")
            before = ast.Attribute(load("owner"), name, ast.Load())
        subject = self.unit.constant(Subject(target.state.name, target.place, target.type, kind="state"))
        noting = invoke("note_change", subject, load("owner"), before, load("_"))
        return [setting("owner", owner), ast.Expr(noting), ast.Assign([node], load("_"))]

    def check_ending(self, expr: Expr) -> list[ast.stmt]:
        endings = self.unit.escapes[expr.routine] if isinstance(expr, tree.Call) else {}
        return [ast.If(load("ending"), self.leave(self.routine.catches in endings), [])] if endings else []

    def leave(self, may_be_mine: bool) -> list[ast.stmt]:
        if not (may_be_mine and self.routine.catches):
            return [ast.Return(None)]
        mine = ast.Constant(self.unit.ending_number(self.routine.catches))
        is_mine = ast.Compare(load("ending"), [ast.Eq()], [mine])
        return [ast.If(is_mine, [setting("ending", ast.Constant(0))], []), ast.Return(None)]

    def run_both(self, first: Expr, after: Expr) -> list[ast.stmt]:
        """If both end a play, the outer of the two plays ends."""
        outer = ast.Compare(load("pending"), [ast.Gt()], [load("ending")])
        return [
            setting("result", self.exprs.bare(first)),
            setting("pending", load("ending")),
            setting("ending", ast.Constant(0)),
            ast.Expr(self.exprs.bare(after)),
            ast.If(outer, [setting("ending", load("pending"))], []),
            ast.Return(load("result")),
        ]
