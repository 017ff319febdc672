"""Lets locals that are never needed at once share a name, since a function pays for each local on every call."""

import itertools

from tipoff.ir import tree
from tipoff.ir.tree import Block, For, Local, Loop, Routine, Var


def shared_names(routine: Routine) -> dict[Var, str]:
    spans = {param: [0, 0] for param in routine.params}
    positions = itertools.count(1)

    def measure(block: Block) -> None:
        for step in block:
            start = next(positions)
            for part in tree.expressions(*step.args):
                if isinstance(part, Local):
                    spans.setdefault(part.var, [start, start])[1] = start
            for each in step.blocks:
                measure(each)
            if isinstance(step, For | Loop):
                end = next(positions)
                for span in spans.values():
                    span[1] = end if span[0] <= start <= span[1] else span[1]

    measure(routine.body)
    taken_until: list[int] = []
    names = {}
    for var, (first, last) in spans.items():
        free = next((at for at, until in enumerate(taken_until) if until < first), len(taken_until))
        taken_until[free : free + 1] = [last]
        names[var] = f"local_{free}"
    return names
