"""Lowers a routine to a function. `end` sets the global `$ending` and returns, as it does in the Python back end."""

from tipoff.backends.python import budget
from tipoff.backends.wasm import walks
from tipoff.backends.wasm.code import HANDLE, TRAP, VOID, Code, converted, loaded, rep_of, storable, to_cell
from tipoff.backends.wasm.expressions import Expressions
from tipoff.backends.wasm.memo import LASTING, remembering
from tipoff.backends.wasm.unit import Unit
from tipoff.ir import tree
from tipoff.ir.effort import WALK, is_short, walks_in
from tipoff.ir.tree import Block, Expr, Routine, Step


def lower_routine(unit: Unit, routine: Routine) -> str:
    name, result = unit.name(routine), unit.rep(routine)
    if not (routine.memoized and result):
        return _Function(unit, routine).lower(name)
    takes = [(param.type, unit.rep(param)) for param in routine.params]
    epoch = epoch_of(unit, routine) if routine in unit.forgotten else LASTING
    keeping = remembering(unit, name, f"call {name}_afresh", epoch, takes, (routine.returns, result))
    return f"{keeping}\n{_Function(unit, routine).lower(f'{name}_afresh')}"


def epoch_of(unit: Unit, routine: Routine) -> str:
    return f"{unit.name(routine)}_epoch"


def _turn() -> int:
    """What one turn of a loop costs. With one budget for turns and effort, it runs out no later than Python's two."""
    return budget.MOST_EFFORT // budget.STEP_BUDGET + 1


def _paying(effort: str) -> str:
    return (
        f"global.get $fuel {effort} i64.sub local.tee $i64 global.set $fuel local.get $i64 i64.const 0 i64.lt_s {TRAP}"
    )


class _Function:
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine, self.exprs = unit, routine, Expressions(unit, routine)

    def lower(self, name: str) -> str:
        unit, routine = self.unit, self.routine
        body = self.block(routine.body)
        params = " ".join(f"(param $p{at} {unit.rep(param)})" for at, param in enumerate(routine.params))
        return f"""(func {name} {params} (result {unit.rep(routine)}) {self.exprs.locals.declared()}
            block $trap\n{body}\n{self.exprs.ending_here()} end unreachable)"""

    def block(self, block: Block) -> str:
        effort = self.unit.charges.get(id(block))
        return "\n".join([_paying(f"i64.const {effort}") if effort else "", *map(self.step, block)])

    def step(self, step: Step) -> str:
        exprs, args, unit = self.exprs, step.args, self.unit
        match step:
            case tree.Assign():
                return self.assign(*args)
            case tree.Do():
                return exprs.held_as(args[0], VOID).text
            case tree.Give():
                return f"{self.result(exprs.bare(args[0]))} return"
            case tree.If(args=(test,), blocks=(steps, ())) if all(map(walks.needs_no_branch, steps)):
                return walks.without_branching(exprs, test, steps)
            case tree.If():
                pairs = zip(args, step.blocks, strict=False)
                branches = (f"{exprs.lower(test).text} if {self.block(block)} else" for test, block in pairs)
                return f"{' '.join(branches)} {self.block(step.blocks[-1])} {'end ' * len(args)}"
            case tree.Loop():
                head = f"{_paying(f'i64.const {_turn()}')} {exprs.lower(args[0]).text} i32.eqz br_if $break"
                return f"block $break loop $again {head} {self.block(step.blocks[0])} br $again end end"
            case tree.For(args=(tree.Local() as item, items)):
                return self.walk(item, items, step.blocks[0])
            case tree.Break():
                return "br $break"
            case tree.Forget():
                epoch = epoch_of(unit, step.routine)
                return f"global.get {epoch} i64.const 1 i64.add global.set {epoch}"
            case tree.End() if step.ending is self.routine.catches:
                return exprs.ending_here()
            case tree.End():
                return f"i32.const {unit.endings.get(step.ending, 2**31 - 1)} global.set $ending {exprs.passing_on()}"
            case tree.Finally():
                return self.run_both(*args)
        raise AssertionError(step)

    def result(self, code: Code) -> str:
        return converted(storable(code), self.unit.rep(self.routine)).text

    def assign(self, target: Expr, value: Expr) -> str:
        """The value is worked out before the target is."""
        exprs, before = self.exprs, list[str]()
        if isinstance(target, tree.Local):
            return exprs.setting(target.var, exprs.lower(value))
        if isinstance(target, tree.Stored) and target.state in self.unit.period_state:
            before.append("call $close_period")
        held = exprs.locals.hold(storable(exprs.lower(value)), before)
        if isinstance(target, tree.Lookup):
            return f"{' '.join(before)} {exprs.cell_address(target)} {to_cell(held, target.type)} i64.store offset=16"
        assert isinstance(target, tree.Stored | tree.Attribute)
        address, offset, rep = exprs.place(target)
        return f"{' '.join(before)} {address} {converted(held, rep).text} {rep}.store offset={offset}"

    def walk(self, item: tree.Local, items: Expr, body: Block) -> str:
        exprs, depth = self.exprs, walks_in(body)
        at, end = (exprs.locals.new(HANDLE) for _ in range(2))
        count, each = f"local.get {at} i64.load32_u", WALK if depth == 0 and is_short(items) else _turn()
        payment = _paying(f"{count} i64.const {each} i64.mul")
        if depth <= 1:
            payment = f"{count} i64.const {WALK} i64.gt_u if {payment} end"
        start = f"{exprs.lower(items).text} local.tee {at} i32.load i32.const 3 i32.shl local.get {at} i32.add"
        take = exprs.setting(item.var, loaded(f"local.get {at}", 0, rep_of(item.var.type)))
        room = walks.making_room(exprs, body, f"local.get {at} i32.load")
        turn = self.block(walks.to_the_end(body, items))
        return f"""{start} local.set {end} {payment} {room}
            block $break local.get {at} local.get {end} i32.eq br_if $break
            loop $again local.get {at} i32.const 8 i32.add local.set {at} {take} {turn}
            local.get {at} local.get {end} i32.ne br_if $again end end"""

    def run_both(self, first: Expr, after: Expr) -> str:
        """If both end a play, the outer of the two plays ends. The first's result waits on the stack."""
        pending = self.exprs.locals.new(HANDLE)
        return f"""{self.result(self.exprs.bare(first))} global.get $ending local.set {pending}
            i32.const 0 global.set $ending {converted(self.exprs.bare(after), VOID).text}
            local.get {pending} global.get $ending i32.gt_u if local.get {pending} global.set $ending end return"""
