"""What the checks of plausibility share: the files in doubt, their words, and the numbers in them."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path

from tipoff.checker.checker import Checker, Hook
from tipoff.checker.plausible.inference import Inference
from tipoff.checker.plausible.origins import Site
from tipoff.errors import Finding, Place
from tipoff.ir.tree import Step
from tipoff.model.nodes import Mapping
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import members
from tipoff.source.files import Source

_LONGEST_QUOTE = 50


class Review:
    def __init__(self, checker: Checker, source: Source, files: Collection[str]) -> None:
        self.checker, self._source, self.files = checker, source, files
        self._texts: dict[str, str] = {}

    def is_judged(self, place: Place) -> bool:
        return place.file in self.files

    def is_house_rule(self, place: Place) -> bool:
        """Only a house rule is short enough for its words to say what all of it is about."""
        return self.is_judged(place) and place.file in self.checker.book.house_rules

    def own(self, *kinds: str) -> list[Definition]:
        """Those that the files in doubt brought in."""
        return [each for each in self.checker.book.of_kind(*kinds) if self.is_judged(each.original.place)]

    def in_house_rules(self, *kinds: str) -> list[Definition]:
        return [each for each in self.own(*kinds) if self.is_house_rule(each.place)]

    @cached_property
    def hooks(self) -> list[Hook]:
        return [each for each in self.checker.hooks if self.is_judged(each.reaction.place)]

    def families_of(self, host: Definition) -> list[Definition]:
        book = self.checker.book
        return [each for each in book.of_kind("family") if host in members(book, each, host.kind)]

    def title_says(self, place: Place, phrases: Iterable[str]) -> bool:
        return holds_phrase(self.checker.book.titles[place.file], phrases)

    @cached_property
    def numbers(self) -> Inference:
        """Only rules without errors have a whole tree to work from."""
        return Inference(self.checker, self.is_judged)

    def steps(self) -> Iterator[tuple[Step, list[Site]]]:
        return ((step, args) for step, args in self.numbers.origins.steps if self.is_judged(step.place))

    @cached_property
    def sites(self) -> list[Site]:
        """Every expression in doubt, but for those that some setting keeps from being worked out."""
        own = [each for each in self.numbers.origins.sites if self.is_judged(each.expr.place)]
        return [each for each in own if all(self.numbers.of(guard).high for guard in each.guards)]

    def text(self, file: str) -> str:
        if file not in self._texts:
            self._texts[file] = self._source.text(Path(file))
        return self._texts[file]

    def written(self, place: Place) -> str:
        """The text of a span that lies on one line."""
        line, column = place.stop
        lines = self.text(place.file).split("\n")
        return lines[line - 1][place.column - 1 : column - 1] if line == place.line and line <= len(lines) else ""

    def quoted(self, place: Place, otherwise: str = "this") -> str:
        text = self.written(place) if self.is_judged(place) else ""
        is_whole = 0 < len(text) <= _LONGEST_QUOTE and text.count("(") == text.count(")")
        return f"`{text}`" if is_whole else otherwise

    def search(self, place: Place, pattern: str) -> str:
        """The words that match in that file's title, comments, names and all."""
        found = re.search(pattern, " ".join(self.text(place.file).split()), re.IGNORECASE)
        return found[0] if found else ""

    def says(self, place: Place, phrases: Iterable[str]) -> bool:
        return holds_phrase(self.text(place.file), phrases)


def holds_phrase(text: str, phrases: Iterable[str]) -> bool:
    """As whole words, or their plurals. `N` stands for any number."""
    text = " ".join(text.split())
    for phrase in phrases:
        words = re.sub(r"\bN\b", lambda _: r"\d+", re.escape(phrase))
        start = r"(?<![a-z])" if phrase[:1].isalpha() else ""
        end = r"s?(?![a-z])" if phrase[-1:].isalpha() else ""
        if phrase[-1:].isdigit():
            end = r"(?![0-9])"
        if re.search(start + words + end, text, re.IGNORECASE):
            return True
    return False


def worded(body: Mapping, key: str) -> str:
    """A sentence that the rules give, on one line."""
    return " ".join(body.text(key).split())


def doubt(place: Place, code: str, message: str, replacement: str | None = None, subject: str = "") -> Finding:
    return Finding(place, code, message[0].upper() + message[1:], "warning", subject, replacement)


def foregone(place: Place, outcome: bool, why: str, replacement: str | None = None) -> Finding:
    if outcome:
        return doubt(place, "always-true", f"This is always true: {why}", replacement)
    return doubt(place, "never-true", f"This is never true: {why}", replacement)


def agreed(verdicts: Iterable[tuple[Place, Finding | None]]) -> list[Finding]:
    """A reaction or a modifier is checked once for each thing that it names, and is in doubt only if it always is."""
    by_span: dict[object, list[Finding | None]] = {}
    for place, finding in verdicts:
        by_span.setdefault((place, place.stop), []).append(finding)
    return [first for first, *rest in by_span.values() if first and all(rest)]
