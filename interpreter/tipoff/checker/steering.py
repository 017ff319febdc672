"""A `before:` reaction that steers its play: it calls the play off, or changes what the play is given.

Such a reaction gives a verdict: whether the play is off, what it gives if so, and then each of its parameters.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from tipoff.checker.checker import Scope
from tipoff.checker.formula_context import Formula
from tipoff.errors import Place, mistake
from tipoff.ir.build import branch, call, literal, local, narrowed
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Assign, Block, End, Expr, Give, Op, Part, Routine, Step, Var, is_constant
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Mapping, Node, Scalar, children
from tipoff.model.types import FLAG, NOTHING, Field, Record, in_words, maybe
from tipoff.ruleset.book import Book, Definition
from tipoff.ruleset.families import shared_names


def _written_steps(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    for child in children(node.without("say") if isinstance(node, Mapping) else node):
        yield from _written_steps(child)


def steers(book: Book, reaction: Definition, play: Routine) -> bool:
    params = [each.name for each in play.params]
    changes = [rf"{name}\s*[-+]?=(?!=)" for name in (*params, *shared_names(book, reaction, params))]
    cancels = [r"cancel$"] if _is_keyword(book, reaction.place) else []
    pattern = re.compile("|".join([r"give\b", *cancels, *changes]))
    return any(pattern.match(step) for step in _written_steps(reaction.body["do"]))


def _is_keyword(book: Book, place: Place) -> bool:
    """Rules that have a decision of that name keep it."""
    found = book.find("cancel", place, "name")
    return found is None or found.kind != "decision"


def is_cancel(reader: Formula, syntax: Syntax) -> bool:
    return (
        syntax.kind == "name" and syntax.text == "cancel" and _is_keyword(reader.scope.checker.book, reader.at(syntax))
    )


def refuse_long_cancel(scope: Scope, step: Scalar) -> None:
    """As in `cancel()` or `cancel the throw`."""
    if re.match(r"cancel( [A-Za-z]|\()", step.text) and not scope.checker.book.called("cancel"):
        raise step.mistake("syntax", "`cancel` stands alone. Write `cancel`.", "cancel")


def cancel(reader: Formula, syntax: Syntax) -> Step:
    """A step that gives nothing, which `as_verdicts` completes."""
    play, word = reader.scope.steering, reader.word(syntax)
    if play is None:
        raise mistake(word, "not-a-step", f"`cancel` calls off a play that is about to run. {_where_to_cancel(reader)}")
    if play.returns is not NOTHING:
        example = "`give true` or `give false`" if play.returns is FLAG else "`give` and that result"
        message = f"`{play.name}` must give {in_words(play.returns)}. To call it off, write {example}."
        raise mistake(word, "wrong-type", message)
    return Give(word.place)


def _where_to_cancel(reader: Formula) -> str:
    reaction = reader.scope.definition
    if reaction is None or reaction.kind != "reaction":
        return "It belongs in the steps of a reaction with `before:`. To leave a play, write `end` and its name."
    book, events = reader.scope.checker.book, reaction.body.texts("on")
    families = [each.name for each in book.of_kind("family") if each.name in events and "plays" in each.body]
    plays = " or ".join(f"`before: {name}`" for name in (families or plays_announcing(book, events))[:4])
    return f"By now it has happened. React {plays or 'with `before:`'} instead."


def plays_announcing(book: Book, events: list[str]) -> list[str]:
    announces = re.compile("|".join(rf"announce {re.escape(each)}\b" for each in events) or "(?!)")
    plays = (each for each in book.of_kind("play") if "do" in each.body)
    return [each.name for each in plays if any(map(announces.match, _written_steps(each.body["do"])))]


def own_copies(scope: Scope, params: list[Var]) -> tuple[Scope, Block]:
    """A scope in which the parameters may be changed, and the steps that open it."""
    place, copies = scope.routine.place, [Var(each.name, each.type, assignable=True) for each in params]
    steps = tuple(
        Assign(place, (local(copy, place), local(param, place))) for copy, param in zip(copies, params, strict=True)
    )
    return scope.with_vars(*copies), steps


def as_verdicts(scope: Scope, play: Routine, body: Block) -> Block:
    """The reaction's steps, giving a verdict wherever they leave it."""
    place, current = scope.routine.place, [scope.vars[each.name] for each in play.params]
    kinds = {"is off": FLAG, "result": maybe(FLAG if play.returns is NOTHING else play.returns)}
    kinds |= {f"given {each.name}": each.type for each in current}
    scope.routine.returns = record = Record("verdict", [Field(name, kind, place, name) for name, kind in kinds.items()])

    def verdict(at: Place, is_off: bool, result: Expr | None = None) -> Step:
        parts = (literal(is_off, at), result or literal(None, at), *(local(each, at) for each in current))
        return Give(at, (Op(record, at, parts, Operator.RECORD),))

    def completed(step: Step) -> Step:
        if isinstance(step, Give):
            return verdict(step.place, True, *step.args)
        return replace(step, blocks=tuple(tuple(map(completed, block)) for block in step.blocks))

    return *map(completed, body), verdict(place, False)


def is_called_off(step: Step) -> bool:
    """Whether this step of a reaction is its `cancel`, or gives a result in its play's place."""
    return isinstance(step, Give) and is_constant(step.args[0].args[0], True)


def obeying(host: Scope, reaction: Routine) -> Block:
    """The steps by which a play runs such a reaction, and does as it says."""
    play, place, record = host.routine, reaction.place, reaction.returns
    assert isinstance(record, Record) and play.catches
    verdict = local(Var("verdict", record), place)
    current = [local(host.vars[each.name], place) for each in play.params]
    is_off, result, *given = (Part(field.type, place, (verdict,), at) for at, field in enumerate(record.fields))
    leave = (
        End(place, ending=play.catches) if play.returns is NOTHING else Give(place, (narrowed(result, play.returns),))
    )
    changes = (Assign(place, pair) for pair in zip(current, given, strict=True))
    return Assign(place, (verdict, call(reaction, current, place))), branch(place, is_off, [leave]), *changes
