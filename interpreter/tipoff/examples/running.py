"""Checks and runs examples."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode
from tipoff.cards.sets import read_team_file
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import formula, open_formula
from tipoff.checker.signatures import bare_scope, giving
from tipoff.checker.situations import check_situation
from tipoff.checker.steps import check_steps, expectation
from tipoff.errors import FileError, Finding, Findings, Place, mistake
from tipoff.examples.finding import TEAMS, Example
from tipoff.examples.script import DiceRanOut, Script
from tipoff.ir.tree import Routine
from tipoff.loader.rules import Rules, shelf_of
from tipoff.model.live import SEATS
from tipoff.model.nodes import Mapping, Scalar, Sequence
from tipoff.model.results import Event
from tipoff.model.teams import Card
from tipoff.ruleset.layers import Layer, Selection

_CHECKS = ("expect", "says", "never_says", "never_asks")


@dataclass(frozen=True)
class Outcome:
    example: Example
    problems: list[Finding]
    events: list[Event] = field(default_factory=list)
    touched: set[Place] = field(default_factory=set)

    @property
    def passed(self) -> bool:
        return not self.problems


@dataclass
class _Prepared:
    """An example's parts, by the names of their compiled entries."""

    example: Example
    teams: dict[str, Mapping]
    given: str = ""
    stages: list[str] = field(default_factory=list)
    expectations: list[str] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=dict)


class Suite:
    """Examples that share their rules, compiled together."""

    def __init__(self, rules: Rules, examples: list[Example], mode: Mode = "narrated") -> None:
        entries: dict[str, Routine] = {}
        self._rules, self._prepared = rules, [_try_to_prepare(example, rules, entries) for example in examples]
        self.machine = Machine(rules.program(mode, entries)) if entries else None

    def outcomes(self) -> Iterator[Outcome]:
        """Each example is run only when its outcome is asked for."""
        cards: dict[Mapping, Card] = {}
        for parts in self._prepared:
            if isinstance(parts, Outcome):
                yield parts
            elif self.machine:
                yield _run(parts, self._rules, self.machine, cards)


def run_examples(examples: Iterable[Example], mode: Mode) -> list[Outcome]:
    """Mistakes in the rules themselves are raised, and those in an example make it fail."""
    examples = list(examples)
    suites = (Suite(rules, group, mode) for rules, group in grouped(examples, Rules))
    outcomes = {id(outcome.example): outcome for suite in suites for outcome in suite.outcomes()}
    return [outcomes[id(example)] for example in examples]


def check_examples(examples: Iterable[Example], load: Callable[[Selection], Rules]) -> list[Finding]:
    """The mistakes that can be found without running them."""
    tried = (_try_to_prepare(example, rules, {}) for rules, group in grouped(examples, load) for example in group)
    return [problem for each in tried if isinstance(each, Outcome) for problem in each.problems]


def grouped(examples: Iterable[Example], load: Callable[[Selection], Rules]) -> Iterator[tuple[Rules, list[Example]]]:
    """Each set of rules that is needed, with the examples that run under it."""
    groups: dict[tuple[object, ...], list[Example]] = {}
    for example in examples:
        groups.setdefault((example.selection.overlays, example.body.get("rules")), []).append(example)
    for group in groups.values():
        selection, body = group[0].selection, group[0].body
        yield Rules(selection, Layer((body.mapping("rules"),))) if "rules" in body else load(selection), group


def _try_to_prepare(example: Example, rules: Rules, entries: dict[str, Routine]) -> _Prepared | Outcome:
    try:
        checker = rules.checked.checker
    except FileError as error:
        if "rules" not in example.body:
            raise
        return Outcome(example, error.findings)
    checker.findings = own = Findings()
    with own.collecting():
        parts = _prepare(example, checker, entries)
    checker.findings = rules.findings
    return Outcome(example, own.all) if own.all else parts


def _prepare(example: Example, checker: Checker, entries: dict[str, Routine]) -> _Prepared:
    def entry(routine: Routine) -> str:
        entries[name := f"example {len(entries)}"] = routine
        return name

    def new_scope() -> Scope:
        return Scope(checker, Routine("example", example.name, example.key.place, acts=True), may_act=True)

    body = example.body
    if not any(key in body for key in _CHECKS) and "expect " not in repr(body.get("run")):
        raise mistake(example.key.place, "missing-key", "This example checks nothing. Give it `expect:` or `says:`.")
    named = body.mapping("teams")
    teams = {side: _team(example.selection, side, named.get(side), example.key) for side in SEATS}
    parts = _Prepared(example, teams)
    parts.given = entry(check_situation(checker, body.mapping("given"), teams))
    for stage in _stages(body):
        scope = new_scope()
        scope.routine.body = check_steps(scope, stage)
        parts.stages.append(entry(scope.routine))
    for condition in body.scalars("expect"):
        reader = open_formula(new_scope(), condition)
        reader.scope.routine.body = (expectation(reader, reader.parse("formula")),)
        parts.expectations.append(entry(reader.scope.routine))
    for name in (*(key for key, _ in body.mapping("answers")), *body.scalars("never_asks")):
        decision = checker.meaning(checker.require(name, "name", "decision"), Routine)
        for answer in body.mapping("answers").scalars(name.text):
            scope = bare_scope(checker, "example", example.key)
            answering = giving(scope, formula(scope, answer, decision.returns))
            parts.answers.setdefault(name.text, []).append(entry(answering))
    return parts


def _stages(body: Mapping) -> list[Sequence]:
    """Each step of `run` starts afresh, even if the last one ended a play. A `let` joins all that follow."""
    stages: list[Sequence] = []
    is_joining = False
    for item in body.listed("run"):
        is_else = isinstance(item, Mapping) and any(name.startswith("else") for name in item.names[:1])
        if stages and (is_joining or is_else):
            stages[-1] = Sequence((*stages[-1].items, item), item.place)
        else:
            stages.append(Sequence((item,), item.place))
        is_joining |= isinstance(item, Scalar) and item.text.startswith("let ")
    return stages


def _team(selection: Selection, side: str, name: object, example: Scalar) -> Mapping:
    """A game with no sample team of its own borrows the first two of its cards."""
    wanted = name if isinstance(name, Scalar) else Scalar("sample", example.place)
    files = {path.stem: path for each in selection.folder.lineage for path in each.source.yaml_files(each.path / TEAMS)}
    if name is None and "sample" not in files and (usual := shelf_of(selection.folder).team_files(None)[:2]):
        files["sample"] = usual[0 if side == "away" else -1]
    if wanted.text not in files:
        message = f"There is no team {TEAMS.as_posix()}/{wanted.text}.yaml."
        raise wanted.unknown("unknown-name", message, files, "Put a team file there.")
    return read_team_file(files[wanted.text], selection.source)


def _run(parts: _Prepared, rules: Rules, machine: Machine, cards: dict[Mapping, Card]) -> Outcome:
    body, problems = parts.example.body, Findings()
    answers = {name: list(map(machine.function, entries)) for name, entries in parts.answers.items()}
    standing = {key.text for key, node in body.mapping("answers") if isinstance(node, Scalar)}
    script = Script(body.scalars("dice"), answers, standing)
    events: list[Event] = []
    touched: set[Place] = set()
    with problems.collecting():
        away, home = (rules.team(parts.teams[side], machine, cards) for side in SEATS)
        machine.set_up(away, home, body.flag("neutral"))
        machine.run(parts.given)
        narrator = machine.use_source(script)
        events, touched = narrator.events, narrator.touched
        try:
            for stage in parts.stages:
                machine.run(stage)
        except DiceRanOut:
            if stage != parts.stages[-1]:
                problems.error(body["dice"].place, "example", "The dice ran out before the last step of `run`.")
        for entry in parts.expectations:
            with problems.collecting():
                machine.run(entry)
        _check_script_was_followed(body, script, events, problems)
    return Outcome(parts.example, problems.all, events, touched)


def _check_script_was_followed(body: Mapping, script: Script, events: list[Event], problems: Findings) -> None:
    if script.unused:
        problems.error(body["dice"].place, "example", f"These dice were never rolled: {', '.join(script.unused)}.")
    for name, _ in body.mapping("answers"):
        if name.text not in script.asked or (name.text not in script.standing and script.answers[name.text]):
            problems.error(name, "example", f"`{name.text}` was not asked as often as it is answered.")
    for name in body.scalars("never_asks"):
        if name.text in script.asked:
            problems.error(name, "example", f"`{name.text}` was asked.")
    rest = "\n".join(event.text for event in events)
    for words in body.scalars("never_says"):
        if words.text in rest:
            problems.error(words, "example", f"The play-by-play says `{words.text}`.")
    for words in body.scalars("says"):
        if words.text not in rest:
            problems.error(words, "example", f"The play-by-play does not go on to say `{words.text}`.")
        else:
            rest = rest.partition(words.text)[2]
