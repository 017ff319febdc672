"""Which parts of a program leave a trail for the sentences that explain it. Coaching and wording leave none."""

from collections.abc import Iterator

from tipoff.ir import tree
from tipoff.ir.flow import callees_first, expressions_reached
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Block, Expr, Routine, State, Step
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, Record, present

_SUMS = (Operator.ADD, Operator.SUBTRACT)


def is_dealt(expr: Expr) -> bool:
    return isinstance(kind := present(expr.type), Record) and kind.is_dealt


def is_named(expr: Expr) -> bool:
    """Whether it is a number or a range that a sentence may call by its name."""
    is_value = isinstance(expr, tree.Call) and expr.routine.kind == "value"
    return is_value and not expr.args and expr.type in (NUMBER, RANGE)


class TrailPlan:
    def __init__(self, game: Routine, score: Routine) -> None:
        self.routines, waiting = {game}, [game]
        while waiting:
            calls = (each for each in _followed(waiting.pop().body) if isinstance(each, tree.Call))
            found = {each.routine for each in calls if each.routine.kind != "decision"} - self.routines
            self.routines |= found
            waiting += found
        self.states = _states_that_copy(self.routines)
        self.plain: set[Routine] = set()
        """Values such as whether the game is late, which owe nothing to a roll or a card, and so need no trail."""
        for routine in callees_first([game]):
            if routine in self.routines and self._is_plain(routine):
                self.plain.add(routine)
        self.routines -= self.plain
        self.score = {each.state for each in expressions_reached([score]) if isinstance(each, tree.Stored)}
        self._may_score: set[Routine] = set()
        self._must_score: set[Routine] = set()
        # A reaction that now and then turns one result into another does not make the two alike.
        for routine in (each for each in callees_first([game]) if each.acts and each.kind != "reaction"):
            if self.may_score(routine.body):
                self._may_score.add(routine)
            if self.must_score(routine.body):
                self._must_score.add(routine)

    def _is_plain(self, routine: Routine) -> bool:
        def leaves_evidence(expr: Expr) -> bool:
            match expr:
                case tree.Call():
                    return expr.routine not in self.plain or (is_named(expr) and routine.returns is not FLAG)
                case tree.Attribute():
                    return not expr.field.quiet
                case tree.Stored():
                    return expr.state in self.states
            return isinstance(expr, tree.Lookup | tree.Reached) or is_dealt(expr)

        return (
            routine.kind == "value"
            and not routine.acts
            and routine.returns in (FLAG, NUMBER, RANGE)
            and all(each.type in (PLAYER, SIDE) for each in routine.params)
            and not any(isinstance(step, tree.Note) for step in tree.steps_in(routine.body))
            and not any(map(leaves_evidence, tree.expressions_in(routine.body)))
        )

    def may_score(self, block: Block) -> bool:
        return any(self._scores(step, self._may_score) for step in tree.steps_in(block))

    def must_score(self, block: Block) -> bool:
        """Unless the play is cut short."""
        return any(
            all(map(self.must_score, step.blocks))
            if isinstance(step, tree.If)
            else self._scores(step, self._must_score)
            for step in block
        )

    def _scores(self, step: Step, scoring: set[Routine]) -> bool:
        match step:
            case tree.Assign(args=(tree.Stored(state=state), _)) if state in self.score:
                return True
        return any(isinstance(each, tree.Call) and each.routine in scoring for each in tree.expressions(*step.args))


def _followed(block: Block) -> Iterator[Expr]:
    waiting = [arg for step in tree.steps_in(block) if not isinstance(step, tree.Say) for arg in step.args]
    while waiting:
        yield (expr := waiting.pop())
        if not isinstance(expr, tree.Query):
            waiting += expr.args


def _states_that_copy(routines: set[Routine]) -> set[State]:
    """Those that keep a roll or a reading for later. A counter or a clock owes too little to any one roll."""
    copying: set[State] = set()
    counting: set[State] = set()
    for step in (step for routine in routines for step in tree.steps_in(routine.body)):
        match step:
            case tree.Assign(args=(tree.Stored(state=state), value)):
                is_read = any(isinstance(each, tree.Stored) and each.state is state for each in tree.expressions(value))
                if is_read or (isinstance(value, tree.Op) and value.op in _SUMS and not tree.acts(value)):
                    counting.add(state)
                elif not isinstance(value, tree.Const) and present(state.type) is not PLAYER:
                    copying.add(state)
    return {state for state in copying - counting if not state.by_label}
