"""Gives a type error its mend. Each rewrite is checked before it is offered, so none is offered that does not work."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tipoff.checker.formula_context import Formula
from tipoff.checker.rewrites import Rewriter
from tipoff.errors import AlreadyReported, BadText, FileError, Place
from tipoff.ir.tree import Expr
from tipoff.language.syntax import Syntax, parse
from tipoff.model.nodes import Scalar
from tipoff.model.types import Type

Attempt = Callable[[Formula, Syntax], object]
"""Checks a formula as its place demands."""
_MENDABLE = {
    "wrong-type": "{problem} Write",
    "may-be-none": "{problem} Here, write",
    "unknown-field": "`{name}` is not kept there. Write",
    "unknown-name": "{problem} If it is only a word, write",
}
_MOST_OFFERED = 4
_NOWHERE = 0
"""The line that a rewrite is said to be on."""


@dataclass(frozen=True)
class Trial(Formula):
    """Checks as `rules` does, and keeps the type of each part."""

    rules: Callable[[Formula, Syntax, Type | None], Expr] = field(kw_only=True)
    types: dict[tuple[int, int], Type] = field(default_factory=dict)

    def check(self, syntax: Syntax, hint: Type | None = None) -> Expr:
        expr = self.rules(self, syntax, hint)
        self.types[syntax.offset, syntax.end] = expr.type
        return expr

    def mistake_in(self, syntax: Syntax, attempt: Attempt) -> Place | None:
        """It leaves no finding behind."""
        findings = self.scope.checker.findings
        before = len(findings.all)
        try:
            attempt(self, syntax)
        except FileError as error:
            return error.findings[0].place
        except AlreadyReported:
            return self.scalar.place
        finally:
            findings.all[before:] = [each for each in findings.all[before:] if each.severity == "error"]
        return None


def with_mend(error: FileError, trial: Trial, syntax: Syntax, attempt: Attempt) -> FileError:
    finding = error.findings[0]
    is_mended = finding.replacement is not None and finding.code != "unknown-field"
    if len(error.findings) > 1 or finding.code not in _MENDABLE or is_mended:
        return error
    trial.mistake_in(syntax, attempt)
    text = trial.scalar.text[trial.base : trial.base + syntax.end]
    for part, rewrites in Rewriter(text, trial.types).edits(_path(trial, syntax, finding.place)):
        if working := [each for each in rewrites if _works(trial, text, syntax, part, each, attempt)]:
            start, end = trial.base + part.offset, trial.base + part.end
            lead = _MENDABLE[finding.code].format(problem=finding.message, name=finding.subject)
            message = f"{lead} {' or '.join(f'`{each}`' for each in working[:_MOST_OFFERED])}."
            replacement = trial.scalar.typed(start, end, working[0]) if len(working) == 1 else None
            return FileError([replace(finding, place=trial.at(part), message=message, replacement=replacement)])
    return error


def _path(reader: Formula, syntax: Syntax, at: Place) -> list[Syntax]:
    """The parts that hold a place, from the largest down."""
    for part in (each for each in syntax.parts if each.end):
        if (span := reader.at(part)) <= at and at.stop <= span.stop:
            return [syntax, *_path(reader, part, at)]
    return [syntax]


def _works(trial: Trial, text: str, whole: Syntax, part: Syntax, rewrite: str, attempt: Attempt) -> bool:
    """It is enough that any mistake which is left lies further on."""
    start = text[whole.offset : part.offset] + rewrite
    changed = " ".join((start + text[part.end :]).split("\n"))
    line = Place(trial.scalar.place.file, _NOWHERE, 1, (_NOWHERE, len(changed) + 1))
    try:
        syntax = parse(changed, "formula")
    except BadText:
        return False
    left = replace(trial, scalar=Scalar(changed, line), base=0, types={}).mistake_in(syntax, attempt)
    for places in trial.scope.checker.used.values():
        places -= {each for each in places if each.line == _NOWHERE}
    rest = changed[len(start) : left.column - 1].split() if left else []
    return left is None or not {"and", "or", "+"}.isdisjoint(rest)
