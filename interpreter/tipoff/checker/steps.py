"""Checks lists of steps."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from tipoff.checker import calls, card_steps, facts, steering
from tipoff.checker.cases import case_parts, case_subject, check_otherwise_is_last, check_reachable
from tipoff.checker.checker import Scope
from tipoff.checker.conversions import as_list, shown
from tipoff.checker.formula_context import Formula
from tipoff.checker.formulas import formula, open_formula, template
from tipoff.checker.ladders import keep_ladder
from tipoff.checker.plain_words import words_wanted
from tipoff.checker.rows import row_conditions
from tipoff.errors import mistake
from tipoff.ir import tree
from tipoff.ir.build import branch, choose, literal, local, mention, perform
from tipoff.ir.operations import Function, Operator, Property
from tipoff.ir.tree import Block, Expr, Routine, Step, Var
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_items, as_mapping, children
from tipoff.model.reasons import Subject
from tipoff.model.types import FLAG, NONE, NOTHING, NUMBER, PLAYER, RANGE, SIDE, TEXT, Maybe, in_words

Branch = tuple[Callable[[Scope], Expr] | None, Node]
"""How to check a branch's condition, or None for the last resort; and its steps."""
_HEADINGS = ("if", "else", "while", "repeat", "for", "cases", "depending", "say", "reveal", "tell")


def check_steps(scope: Scope, node: Node) -> Block:
    return _Steps(scope).block(node)


class _Steps:
    """One block. Its scope grows with each `let`, and learns from each condition."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def block(self, node: Node) -> Block:
        steps: list[Step] = []
        for entries in _grouped(as_items(node)):
            with self.scope.checker.findings.collecting():
                steps += self.lone(entries) if isinstance(entries, Scalar) else self.headed(entries)
                continue
            # A failed `let` leaves its name undefined, so what follows would only echo the mistake.
            if isinstance(entries, Scalar) and entries.text.startswith("let "):
                break
        last = next((at for at, step in enumerate(steps) if tree.always_leaves((step,))), len(steps))
        if unreached := steps[last + 1 :]:
            message = f"This is never reached: the step on line {steps[last].place.line} always leaves. Move it up."
            self.scope.checker.findings.warn(unreached[0].place, "unreachable", message)
        return tuple(steps)

    def lone(self, scalar: Scalar) -> list[Step]:
        reader = open_formula(self.scope, scalar)
        if scalar.text.split(" ")[0] in ("if", "for", "while", "repeat"):
            raise mistake(scalar, "syntax", f"`{scalar.text}` needs a colon, and then the steps to take.")
        steering.refuse_long_cancel(self.scope, scalar)
        if showing := re.fullmatch(r"(?:reveal|show) +(\w[\w.]*(?:(?:,| and) +\w[\w.]*)*)", scalar.text):
            line = " and ".join(f"{{{name}}}" for name in re.split(r"(?:,| and) +", showing[1]))
            message = f'A secret is shown by a line that names it. Write `reveal: "{line}."`.'
            raise mistake(scalar, "syntax", message, f'reveal: "{line}."')
        syntax = reader.parse("step")
        if syntax.kind == "nothing":
            return []
        if syntax.kind in ("cards", "move", "shuffle"):
            return self.cards(reader, syntax)
        step = _LONE[syntax.kind](self, reader, syntax)
        if any(map(tree.acts, step.args)):
            self.scope = facts.after_change(self.scope)
        if isinstance(step, tree.Assign):
            target, value = step.args
            self.scope = facts.after_change(self.scope, target.var if isinstance(target, tree.Local) else None)
            if value.type is not NONE and not isinstance(value.type, Maybe):
                self.scope = self.scope.knowing(facts.is_present(target))
        return [step]

    def let(self, reader: Formula, syntax: Syntax) -> Step:
        return self.name_result(reader, syntax, syntax.parts[0], reader.check(syntax.parts[1]))

    def name_result(self, reader: Formula, syntax: Syntax, word: Syntax, value: Expr) -> Step:
        name = word.text
        if name in self.scope.vars:
            message = f"`{name}` is already in use here. Choose another name, or leave out `let` to change it."
            raise mistake(reader.word(word), "duplicate-name", message)
        if value.type in (NONE, NOTHING):
            raise mistake(value.place, "wrong-type", f"This is {in_words(value.type)}, so there is nothing to name.")
        var = Var(name, value.type, assignable=True)
        keep_ladder(self.scope.checker, var, value)
        self.scope = self.scope.with_vars(var)
        return tree.Assign(reader.at(syntax), (local(var, reader.at(syntax)), value))

    def assign(self, reader: Formula, syntax: Syntax) -> Step:
        place = reader.at(syntax)
        target = reader.check(syntax.parts[0])
        if isinstance(target, tree.Helper) and target.function is Function.CARDS_IN:
            raise card_steps.assigned_cards(reader, *syntax.parts)
        if syntax.kind != "assign":
            operands = (reader.need(syntax.parts[0], NUMBER), reader.need(syntax.parts[1], NUMBER))
            op = Operator.ADD if syntax.kind == "increase" else Operator.SUBTRACT
            return assignment(declared(target), tree.Op(NUMBER, place, operands, op))
        target = declared(target)
        return assignment(target, reader.need(syntax.parts[1], target.type))

    def give(self, reader: Formula, syntax: Syntax) -> Step:
        routine = self.scope.routine
        if routine.returns is NOTHING:
            mend = "Say what it gives with `gives:`, or leave it with `end`."
            mend = "To call off its play, write `cancel`." if self.scope.steering else mend
            raise mistake(reader.at(syntax), "wrong-type", f"`{routine.name}` gives nothing. {mend}")
        return tree.Give(reader.at(syntax), (reader.need(syntax.parts[0], routine.returns),))

    def end(self, reader: Formula, syntax: Syntax) -> Step:
        checker = self.scope.checker
        definition = checker.require(reader.word(syntax.parts[0]), "play", "play")
        play = checker.meaning(definition, Routine)
        if play.returns is not NOTHING:
            message = f"`{play.name}` must give {in_words(play.returns)}. Leave it with `give`."
            raise mistake(reader.at(syntax), "wrong-type", message)
        return tree.End(reader.at(syntax), ending=checker.ending(definition))

    def announce(self, reader: Formula, syntax: Syntax) -> Step:
        name, checker = syntax.parts[0], self.scope.checker
        event = checker.meaning(checker.require(reader.word(name), "event", "event"), Routine)
        return tree.Do(reader.at(syntax), (calls.call_routine(reader, name, event, syntax.parts[1].parts),))

    def cards(self, reader: Formula, syntax: Syntax) -> list[Step]:
        steps, card = card_steps.check_card_step(reader, syntax)
        self.scope = facts.after_change(self.scope)
        return [*steps, self.name_result(reader, syntax, syntax.parts[1], card)] if card else steps

    def expect(self, reader: Formula, syntax: Syntax) -> Step:
        if self.scope.routine.kind != "example":
            raise mistake(reader.at(syntax), "not-a-step", "`expect` belongs in an example. Remove it.")
        return expectation(reader, syntax.parts[0])

    def do(self, reader: Formula, syntax: Syntax) -> Step:
        if steering.is_cancel(reader, syntax.parts[0]):
            return steering.cancel(reader, syntax.parts[0])
        expr = reader.check(syntax.parts[0])
        if syntax.parts[0].kind == "roll" and words_wanted(expr.type):
            meant = f"let result = {reader.scalar.text}"
            message = f"This rolls a word and does nothing with it. Write `{meant}`, and then say or test `result`."
            raise reader.scalar.mistake("not-a-step", message, meant)
        if not tree.acts(expr):
            mend = "To change something, write one `=`." if "==" in reader.scalar.text else "Use it, or remove it."
            raise mistake(expr.place, "not-a-step", f"This works something out and does nothing with it. {mend}")
        return tree.Do(expr.place, (expr,))

    def headed(self, entries: list[tuple[Scalar, Node]]) -> list[Step]:
        key, node = entries[0]
        if key.text in ("say", "reveal") or key.text.startswith("tell "):
            return self.line(key, node)
        if key.text == "cases":
            return self.cases(key, as_mapping(node))
        if key.text == "depending on":
            return self.depending(key, Mapping(tuple(entries), key.place))
        if (word := key.text.split(" ")[0]) not in _HEADINGS:
            mend = "If the colon is part of the step, use quotes."
            raise key.unknown("syntax", f"A step cannot start with `{key.text}:`.", _HEADINGS, mend, word)
        if key.text == "if":
            raise mistake(key.place, "syntax", "Put the condition before the colon: `if margin > 10: ...`.")
        heading = open_formula(self.scope, key).parse("heading")
        if heading.kind == "if":
            return self.branches(key, [(_condition(key), node) for key, node in entries])
        if heading.kind in ("else", "else_if"):
            raise mistake(key.place, "syntax", "This `else` has no `if` just above it. Line it up with one.")
        return [self.loop(key, heading, node)]

    def line(self, key: Scalar, node: Node) -> list[Step]:
        checker, place = self.scope.checker, key.place
        wordings = tuple(template(self.scope, line) for line in as_items(node))
        say = tree.Say(place, wordings, topic=self.scope.routine.name)
        if key.text == "reveal":
            checker.revealing.add(place)
        if not key.text.startswith("tell "):
            return [say]
        reader = open_formula(self.scope.pure(), key, len("tell "))
        side = checker.listeners[place] = reader.need(reader.parse("formula", key.text.removeprefix("tell ")), SIDE)
        return [tree.Note(place, (side, literal(None, place)), subject=Subject("tell", place, NONE, kind="tell")), say]

    def branches(self, key: Scalar, branches: list[Branch], cases: Mapping | None = None) -> list[Step]:
        conditions, blocks, outcomes = [], [], []
        if not branches or branches[-1][0] is not None:
            branches = [*branches, (None, Sequence((), key.place))]
        for check, node in branches:
            inner = _Steps(self.scope)
            if check:
                conditions.append(condition := check(self.scope))
                self.scope = facts.after_change(self.scope) if tree.acts(condition) else self.scope
                inner = _Steps(self.scope.knowing(facts.when(condition, True)))
                self.scope = self.scope.knowing(facts.when(condition, False))
            blocks.append(inner.block(node))
            if not tree.always_leaves(blocks[-1]):
                outcomes.append(inner.scope.facts)
        self.scope = replace(self.scope, facts=facts.in_common(outcomes))
        for at, (name, _) in enumerate(cases or ()):
            blocks[at] = (mention(case_subject(self.scope, name)), *blocks[at])
        check_reachable(conditions, self.scope.checker.findings)
        return list(choose(key.place, conditions, blocks))

    def cases(self, key: Scalar, cases: Mapping) -> list[Step]:
        def arm(condition: Node | None, steps: Node) -> Branch:
            return (lambda scope: formula(scope, condition, FLAG)) if condition else None, steps

        check_otherwise_is_last(cases)
        return self.branches(key, [arm(*case_parts(name, case, "do")) for name, case in cases], cases)

    def depending(self, key: Scalar, entries: Mapping) -> list[Step]:
        def arm(condition: Expr | None, steps: Node) -> Branch:
            return (lambda _: condition) if condition else None, steps

        subject, cases = formula(self.scope, entries["depending on"]), as_mapping(entries["cases"])
        check_otherwise_is_last(cases)
        self.scope = facts.after_change(self.scope) if tree.acts(subject) else self.scope
        held = local(Var("subject", subject.type), subject.place)
        conditions = row_conditions(held, cases, key.place)
        branches = [arm(condition, steps) for condition, (_, steps) in zip(conditions, cases, strict=True)]
        return [tree.Assign(key.place, (held, subject)), *self.branches(key, branches, cases)]

    def loop(self, key: Scalar, heading: Syntax, node: Node) -> Step:
        # The second time round, anything that the block changes may be none again.
        self.scope = facts.after_change(self.scope)
        for name in _assigned_names(node):
            self.scope = facts.after_change(self.scope, self.scope.vars.get(name))
        reader, place = open_formula(self.scope, key), key.place
        if heading.kind in ("while", "repeat"):
            condition = reader.need(heading.parts[0], FLAG) if heading.parts else literal(True, place)
            return tree.Loop(place, (condition,), (check_steps(reader.supposing(condition, True).scope, node),))
        if heading.kind == "times":
            ends = (literal(1, place), reader.need(heading.parts[0], NUMBER))
            turns, _ = as_list(tree.Helper(RANGE, place, ends, Function.STRETCH))
            return tree.For(place, (local(Var("turn", NUMBER), place), turns), (check_steps(self.scope, node),))
        var, items, condition, inside = reader.walk(heading.parts[0])
        body = check_steps(replace(inside.scope, may_act=True), node)
        return tree.For(place, (local(var, place), items), ((branch(place, condition, body),),))


def declared(target: Expr) -> Expr:
    """A target with the type that it was declared with, whatever is known of it just now."""
    if isinstance(target, tree.Local):
        return replace(target, type=target.var.type)
    if isinstance(target, tree.Stored):
        return replace(target, type=target.state.type)
    return replace(target, type=target.subject.type) if isinstance(target, tree.Lookup) else target


def assignment(target: Expr, value: Expr) -> Step:
    place = target.place
    if any(map(tree.acts, target.args)):
        raise mistake(place, "not-a-step", "Roll or decide first, with `let`, and then make the change.")
    if isinstance(target, tree.BuiltIn) and target.what is Property.LINEUP:
        return perform(place, Function.SET_LINEUP, *target.args, value)
    if isinstance(target, tree.Op) and target.op is Operator.IN_SLOT and target.type is PLAYER:
        return perform(place, Function.SET_SLOT, *target.args, value)
    # State that is kept by label changes one label at a time.
    held = target.args[0] if isinstance(target, tree.Lookup) else target
    if isinstance(held, tree.Stored) and held.state.by_label == isinstance(target, tree.Lookup):
        return tree.Assign(place, (target, value))
    if isinstance(target, tree.Local) and target.var.assignable:
        return tree.Assign(place, (target, value))
    mend = "Only state and names made with `let` can change. To alter a value or a rating, use a modifier."
    if isinstance(target, tree.Local):
        mend = "Only state, names made with `let`, and what a `before:` reaction is given can change."
    raise mistake(place, "cannot-change", f"This cannot be changed. {mend}")


def expectation(reader: Formula, syntax: Syntax) -> Step:
    reader = reader.within(reader.scope.pure())
    condition, place = reader.need(syntax, FLAG), reader.at(syntax)
    complaint: list[Expr] = [literal(f"Expected {reader.scalar.text[syntax.offset :]}", place)]
    if syntax.kind in ("compare", "is", "is_not", "in", "not_in"):
        complaint += [literal(", but the left side is ", place), shown(condition.args[0])]
    failure = perform(place, Function.FAIL, tree.Op(TEXT, place, tuple(complaint), Operator.TEXT))
    return branch(place, condition, (), [failure])


def _condition(key: Scalar) -> Callable[[Scope], Expr] | None:
    def check(scope: Scope) -> Expr:
        reader = open_formula(scope, key)
        return reader.need(reader.parse("heading").parts[0], FLAG)

    return None if key.text == "else" else check


def _grouped(items: tuple[Node, ...]) -> list[Scalar | list[tuple[Scalar, Node]]]:
    """Lone steps, and headings with what belongs to them: an `if` has its `else`."""
    groups: list[Scalar | list[tuple[Scalar, Node]]] = []
    for item in items:
        if isinstance(item, Sequence):
            raise mistake(item.place, "wrong-shape", "This is a list inside a list. Remove the extra dash.")
        if isinstance(item, Scalar):
            groups.append(item)
            continue
        for key, node in item:
            last = groups[-1] if groups and isinstance(groups[-1], list) else None
            above = last[-1][0].text if last else ""
            follows_if = re.match(r"else($| if\b)", key.text) and re.match(r"(else )?if\b", above)
            if last and (follows_if or (key.text, above) == ("cases", "depending on")):
                last.append((key, node))
            else:
                groups.append([(key, node)])
    return groups


def _assigned_names(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from re.findall(r"^(\w+) *=(?!=)", node.text)
    for child in children(node):
        yield from _assigned_names(child)


_LONE: dict[str, Callable[[_Steps, Formula, Syntax], Step]] = {
    **dict.fromkeys(["assign", "increase", "decrease"], _Steps.assign),
    "let": _Steps.let,
    "give": _Steps.give,
    "end": _Steps.end,
    "announce": _Steps.announce,
    "expect": _Steps.expect,
    "do": _Steps.do,
}
