"""What may stand at a position: whatever would be accepted in place of a name that nothing has."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff.cards.reading import NOT_FIELDS
from tipoff.checker.checker import Checker
from tipoff.checker.names import GIVEN
from tipoff.errors import AlreadyReported, FileError, Findings, Place, TipoffError
from tipoff.model.types import FLAG, NONE, NOTHING, Basic, Labels, ListOf, Record
from tipoff.ruleset.book import SECTIONS, Book
from tipoff.source.files import Disk, Source
from tipoff.workspace.half_typed import PLACEHOLDER, ways_to_finish, without_bad_lines, word_at
from tipoff.workspace.kinds import Kind, kind_of
from tipoff.workspace.linter import Linter, RulesForCards
from tipoff.workspace.spots import Spot, on_card, schema_for, spot_at
from tipoff.workspace.symbols import about_of, function_called

_LISTS_OF_OPTIONS = ("requires", "excludes", "with", "options", "default_options")


@dataclass(frozen=True)
class Choice:
    name: str
    kind: str
    """As a symbol's, or `option`, or `word` for anything else."""
    about: str = ""
    text: str = ""
    """What to type: the name, with its colon if it is a key that lacks one."""
    is_inside: bool = False


@dataclass(frozen=True)
class Completion:
    place: Place
    """What a choice is typed over. Choices are not sifted by what is there already."""
    choices: tuple[Choice, ...] = ()
    """Keys and local names come first, and inside names last."""


@dataclass(frozen=True)
class _Attempt:
    """The file with its line finished in one way."""

    path: Path
    source: Source
    kind: Kind
    spot: Spot

    @property
    def is_key(self) -> bool:
        return self.spot.holder is not None and self.spot.scalar.text.endswith(PLACEHOLDER)


def complete(unsaved: Mapping[Path, str], lines: list[str], at: Place, cards: RulesForCards) -> Completion:
    written = lines[at.line - 1].ljust(at.column - 1)
    start, end = word_at(written, at.column)
    attempts = list(_attempts(unsaved, lines, Place(at.file, at.line, start + 1), written[:start], written[end:]))
    found, lead = _choices(attempts, cards)
    colon = "" if ":" in written[end:] else ": "
    choices = (replace(each, text=each.text or each.name + colon) for each in found)
    by_name = {each.name: each for each in choices if PLACEHOLDER not in each.name}
    return Completion(Place(at.file, at.line).within(written, max(start - lead, 0), end), tuple(by_name.values()))


def _choices(attempts: list[_Attempt], cards: RulesForCards) -> tuple[list[Choice], int]:
    """With them comes how much before the word is theirs too, as a printed name or an option has spaces or signs.

    The schemas and the layouts are asked first, since they answer at once.
    """
    keys: list[Choice] = []
    for attempt in attempts:
        found = []
        with suppress(TipoffError, AlreadyReported):
            found += _keys(attempt) if attempt.is_key else _listed(attempt)
            if attempt.kind == "team":
                found += _on_card(attempt, cards)
        if found and not _may_be_short(attempt):
            return found, attempt.spot.scalar.text.index(PLACEHOLDER)
        keys += found
    for attempt in attempts:
        if not (keys and attempt.is_key) and (asked := _ask_checker(attempt)):
            return [*keys, *asked[0]], asked[1]
    return keys, 0


def _attempts(unsaved: Mapping[Path, str], lines: list[str], at: Place, before: str, after: str) -> Iterator[_Attempt]:
    path = Path(at.file)
    for finished in ways_to_finish(before, after):
        tried = without_bad_lines([*lines[: at.line - 1], finished, *lines[at.line :]], at.file)
        source = Disk({**unsaved, path: "\n".join(tried)})
        with suppress(FileError):
            file = source.yaml(path, Findings())
            if (spot := spot_at(file, at)) and PLACEHOLDER in spot.scalar.text:
                yield _Attempt(path, source, kind_of(path, file, source), spot)


def _word(name: str, kind: str = "word", about: str = "") -> Choice:
    return Choice(name, kind, about, name)


def _keys(attempt: _Attempt) -> list[Choice]:
    """Those that are not there yet."""
    above, holder = attempt.spot.steps[:-1], attempt.spot.holder
    known = schema_for(attempt.kind, above).get("properties", ())
    return [
        Choice(key, "key", schema_for(attempt.kind, (*above, key)).get("description", ""))
        for key in known
        if holder and key not in holder
    ]


def _may_be_short(attempt: _Attempt) -> bool:
    """Whether a formula could stand in place of the first key, as a definition's short form."""
    is_first = attempt.spot.holder is not None and len(attempt.spot.holder.pairs) == 1
    return is_first and "string" in schema_for(attempt.kind, attempt.spot.steps[:-1]).get("type", ())


def _listed(attempt: _Attempt) -> list[Choice]:
    """The values that the schema lists, or the game's options."""
    if attempt.spot.holder:
        return []
    schema = schema_for(attempt.kind, attempt.spot.steps)
    if "enum" in schema or "const" in schema:
        return [_word(str(each)) for each in schema.get("enum") or [schema["const"]]]
    if schema.get("type") == "boolean":
        return [_word("true"), _word("false")]
    *above, key = [step for step in attempt.spot.steps if isinstance(step, str)]
    if key not in _LISTS_OF_OPTIONS or above[:1] not in ([], ["examples"]):
        return []
    options = Linter(attempt.source).game_of(attempt.path).options
    return [_word(name, "option", attempt.source.yaml(path).text("title")) for name, path in options.items()]


def _on_card(attempt: _Attempt, cards: RulesForCards) -> list[Choice]:
    steps, holder = attempt.spot.steps, attempt.spot.holder
    if steps[0] in NOT_FIELDS and len(steps) == 1:
        return []
    checker = Linter(attempt.source, cards).checker_for(attempt.path)
    kind = on_card(checker, steps[:-1] if holder else steps)[1]
    kind = kind.item if isinstance(kind, ListOf) else kind
    if holder and isinstance(kind, Record):
        given = [on_card(checker, (*steps[:-1], key))[0] for key in holder.names]
        return [Choice(each.printed, "field", each.about) for each in kind.written_fields if each not in given]
    if not holder and isinstance(kind, Labels):
        return [_word(each, "label") for each in kind.printed.values()]
    return [_word("yes"), _word("no")] if not holder and kind is FLAG else []


def _ask_checker(attempt: _Attempt) -> tuple[list[Choice], int] | None:
    linter, checker, steps = Linter(attempt.source), None, attempt.spot.steps
    try:
        checker = linter.checker_for(attempt.path, is_glance=True)
        findings = linter.lint_examples_in(attempt.path) if steps[0] == "examples" else checker.findings.all
    except FileError as error:
        findings = error.findings
    except TipoffError:
        return None
    if finding := next((each for each in findings if each.choices and PLACEHOLDER in each.subject), None):
        names, code, lead = list(finding.choices), finding.code, finding.subject.index(PLACEHOLDER)
    elif checker and (names := _from_book(attempt.spot, checker.book)):
        code, lead = "", 0
    else:
        return None
    choices = [_described(name, code, checker) for name in names]
    if attempt.is_key and steps[0] == "situation":
        choices = [each for each in choices if each.kind in ("state", "field", "local")]
    if attempt.is_key and (steps[0] in ("set", "situation", "rows") or attempt.spot.scalar.text == PLACEHOLDER):
        choices = [
            each if each.kind == "local" and code == "unknown-name" else replace(each, text="") for each in choices
        ]
    return sorted(choices, key=lambda each: (each.is_inside, each.kind != "local")), lead


def _from_book(spot: Spot, book: Book) -> list[str]:
    """Names for the places that the checker does not come to while the rest of the definition is missing."""
    match spot.steps:
        case ("replace", str(section), _) if section in SECTIONS and spot.holder:
            return [each.name for each in book.of_kind(SECTIONS[section])]
        case ("examples", _, "run" | "expect", *_) if spot.scalar.text.split()[-1] == PLACEHOLDER:
            return [*book.names("name", "play"), *GIVEN]
        case ("examples", *_):
            return []
        case (*_, "given", _) | (*_, "gives" | "type") if not spot.holder:
            return [*(str(each) for each in Basic if each not in (NONE, NOTHING)), *book.names("type")]
    return []


def _described(name: str, code: str, checker: Checker | None) -> Choice:
    """`code` is that of the finding which offered it."""
    if checker is None or code == "unknown-key":
        return _word(name)
    if code == "unknown-label":
        return _word(name, "label")
    is_field = code == "unknown-field" or "." in name
    named = [each for each in checker.book.called(name.rpartition(".")[2]) if each.kind != "need"]
    if is_field:
        named = [each for each in named if each.space.startswith("field") or "given" in each.body]
    elif code == "unknown-name":
        # A parameter may share its name with a field, or with a set of labels.
        named = [each for each in named if not each.space.startswith(("field", "type", "check"))]
    if definition := max(named[::-1], key=lambda each: each.space.startswith("field") == is_field, default=None):
        return Choice(name, definition.kind, about_of(definition), name, checker.book.is_inside(definition))
    if function := function_called(name):
        return _word(name, "function", " or ".join(function.lines))
    if is_field or code != "unknown-name":
        return _word(name, "field" if is_field else "word")
    return _word(name, "label" if any(name in each.printed for each in checker.all_of(Labels)) else "local")
