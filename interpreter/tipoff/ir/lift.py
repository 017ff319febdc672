"""Lifts parts of expressions out into steps of their own, keeping the order in which everything happens."""

from abc import ABC, abstractmethod
from dataclasses import replace

from tipoff.ir import tree
from tipoff.ir.build import branch, equals, literal, local, narrowed
from tipoff.ir.operations import Operator
from tipoff.ir.safety import is_branch, is_fixed
from tipoff.ir.tree import Assign, Block, Break, Expr, Finally, If, Let, Local, Loop, Op, Step, Var
from tipoff.model.types import Type, present

Steps = list[Step]


class Lifter(ABC):
    @abstractmethod
    def wants(self, expr: Expr) -> bool:
        """Whether this node must become steps."""

    @abstractmethod
    def lift(self, expr: Expr, out: Steps) -> Expr:
        """Put the steps for a wanted node in `out`, and give what then stands for it."""

    def block(self, block: Block) -> Block:
        steps: Steps = []
        for step in block:
            steps += self.step(step)
        return tuple(steps)

    def step(self, step: Step) -> Steps:
        out: Steps = []
        if isinstance(step, If):
            return self._branches(step, step.args, step.blocks)
        if isinstance(step, Loop) and self._holds_wanted(step.args[0]):
            out.append(branch(step.place, self.value(step.args[0], out), (), [Break(step.place)]))
            return [Loop(step.place, (literal(True, step.place),), ((*out, *self.block(step.blocks[0])),))]
        if isinstance(step, Loop | Finally):
            args = step.args
        elif isinstance(step, Assign):
            # An assignment's value is worked out before its target.
            args = self.in_turn(step.args[::-1], out)[::-1]
        else:
            args = self.in_turn(step.args, out)
        return [*out, replace(step, args=args, blocks=tuple(map(self.block, step.blocks)))]

    def _branches(self, step: If, conditions: tuple[Expr, ...], blocks: tuple[Block, ...]) -> Steps:
        out: Steps = []
        first = self.value(conditions[0], out)
        # A later condition that needs steps of its own begins a new `if`, inside the `else`.
        later = enumerate(conditions[1:], 1)
        plain = next((at for at, each in later if isinstance(each, Let) or self._holds_wanted(each)), len(conditions))
        if plain < len(conditions):
            last = tuple(self._branches(step, conditions[plain:], blocks[plain:]))
        else:
            last = self.block(blocks[-1])
        return [*out, If(step.place, (first, *conditions[1:plain]), (*map(self.block, blocks[:plain]), last))]

    def _holds_wanted(self, expr: Expr) -> bool:
        return any(map(self.wants, tree.expressions(expr)))

    def value(self, expr: Expr, out: Steps) -> Expr:
        """An expression with no wanted node in it, which gives the same once the steps put in `out` have run."""
        if isinstance(expr, Let):
            out.append(Assign(expr.args[0].place, (local(expr.var, expr.place), self.value(expr.args[0], out))))
            return self.value(expr.args[1], out)
        if self.wants(expr):
            return narrowed(self.lift(expr, out), expr.type)
        if not (isinstance(expr, Op) and is_branch(expr)):
            return tree.with_args(expr, self.in_turn(expr.args, out))
        first = self.value(expr.args[0], out)
        if not any(map(self._holds_wanted, expr.args[1:])):
            return tree.with_args(expr, (first, *expr.args[1:]))
        result = local(Var("chosen", expr.type), expr.place)
        if expr.op is Operator.CHOICE:
            test, outcomes = first, expr.args[1:]
        elif expr.op is Operator.OTHERWISE:
            first = held(first, out)
            test, outcomes = equals(first, None), (expr.args[1], narrowed(first, present(first.type)))
        else:
            decided = literal(expr.op is Operator.OR, expr.place)
            test, outcomes = first, (decided, expr.args[1]) if expr.op is Operator.OR else (expr.args[1], decided)
        out.append(branch(expr.place, test, *(self._giving(result, each) for each in outcomes)))
        return result

    def in_turn(self, operands: tuple[Expr, ...], out: Steps) -> tuple[Expr, ...]:
        """Those before one that needs steps are worked out first, wherever the order could matter."""
        done: list[Expr] = []
        for operand in operands:
            steps: Steps = []
            value = self.value(operand, steps)
            if steps and (tree.acts(operand) or any(map(tree.acts, done))):
                done = [each if is_fixed(each) else held(each, out) for each in done]
            out += steps
            done.append(value)
        return tuple(done)

    def _giving(self, target: Expr, value: Expr) -> Block:
        steps: Steps = []
        steps.append(Assign(value.place, (target, self.value(value, steps))))
        return tuple(steps)


def held(value: Expr, out: Steps, kind: Type | None = None) -> Local:
    """A new local, which starts with the value. `kind` is for one that will hold other things too."""
    out.append(Assign(value.place, (new := local(Var("held", kind or value.type), value.place), value)))
    return new
