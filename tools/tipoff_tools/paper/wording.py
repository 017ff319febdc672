"""Says a chart's formulas, steps and lines of text in words, for someone who has only the paper."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tipoff.api.definitions import WORDED, Definition, Inspector
from tipoff.api.language import Syntax, split_template
from tipoff.errors import Place
from tipoff.model import nodes
from tipoff.model.notation import spaced
from tipoff.model.templates import Hole, Piece, holes

_WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_PHRASES: dict[str, str] = _WORDS["phrases"]
_SIGNS: dict[str, str] = _WORDS["signs"]
_SAME_AS_ITS_HOLDER = ("id", "name", "stand_in")
_DOUBLED_ARTICLE = re.compile(r"\b([Tt]he) the\b")
_SUMS = ("add", "subtract", "or", "choice")


def in_sentence_case(text: str) -> str:
    """Every sentence gets its capital, since a hole that is filled with words may start any."""
    return re.sub(r"(?:^|(?<=\w\w[.!?] ))\w", lambda letter: letter[0].upper(), text)


def in_prose(about: str) -> str:
    """An `about` may quote names as the YAML spells them."""
    return re.sub(r"`([^`]*)`", lambda found: spaced(found[1]), " ".join(about.split()))


def title_of(definition: Definition) -> str:
    return definition.body.text("paper") or in_sentence_case(spaced(definition.name))


def parameters_in_words(definition: Definition) -> dict[str, str]:
    return {name: f"the {spaced(name)}" for name in definition.body.mapping("given").names}


def _is_one_line(heading: str) -> bool:
    return heading in ("say", "reveal", "depending on") or heading.startswith("tell ")


@dataclass(frozen=True)
class Wording:
    """`named` gathers the definitions that were said by their bare names, and so may need explaining."""

    inspector: Inspector
    named: dict[Definition, None] = field(default_factory=dict)
    place: Place = field(default_factory=lambda: Place(""))
    given: Mapping[str, str | None] = field(default_factory=dict)
    """The parameters in sight, in words. One that was left out is None."""
    within: tuple[Definition, ...] = ()

    def formula(self, node: nodes.Scalar) -> str:
        return replace(self, place=node.place)._words(self.inspector.parse(node.text, "formula"))

    def text(self, node: nodes.Scalar) -> str:
        return replace(self, place=node.place)._pieces(split_template(" ".join(node.text.split())))

    def steps(self, node: nodes.Node) -> str:
        return "; ".join(filter(None, (words for step in nodes.as_items(node) for words in self._step(step))))

    def lines(self, node: nodes.Node, depth: int = 0) -> Iterator[tuple[int, str]]:
        """The steps one to a line, each with how far it is indented."""
        for step in nodes.as_items(node):
            if not isinstance(step, nodes.Mapping):
                yield depth, self.steps(step)
                continue
            for heading, inner in step:
                if heading.text == "cases":
                    for name, case in nodes.as_mapping(inner):
                        yield from self._under(*self._case(name.text, case), depth + ("depending on" in step))
                elif not _is_one_line(heading.text):
                    here = replace(self, place=heading.place)
                    yield from self._under(here._words(self.inspector.parse(heading.text, "heading")), inner, depth)
                else:
                    words = self.steps(nodes.single(heading.text, inner))
                    yield depth, f"{words}:" if heading.text == "depending on" else f"say: {in_sentence_case(words)}"

    def _under(self, heading: str, block: nodes.Node, depth: int) -> list[tuple[int, str]]:
        lines = list(self.lines(block, depth + 1))
        return [(depth, f"{heading}: {lines[0][1]}")] if len(lines) == 1 else [(depth, f"{heading}:"), *lines]

    def _step(self, step: nodes.Node) -> Iterator[str]:
        here = replace(self, place=step.place)
        if isinstance(step, nodes.Scalar):
            yield here._words(self.inspector.parse(step.text, "step"))
            return
        for heading, inner in nodes.as_mapping(step):
            if heading.text in ("say", "reveal") or heading.text.startswith("tell "):
                yield self.text(nodes.as_scalar(nodes.as_items(inner)[0]))
            elif heading.text == "depending on":
                yield f"depending on {self.formula(nodes.as_scalar(inner))}"
            elif heading.text == "cases":
                cases = (self._case(name.text, case) for name, case in nodes.as_mapping(inner))
                yield from (f"{when}: {self._block(steps)}" for when, steps in cases)
            else:
                yield f"{here._words(self.inspector.parse(heading.text, 'heading'))}: {self._block(inner)}"

    def _case(self, name: str, case: nodes.Node) -> tuple[str, nodes.Node]:
        """When it runs, and its steps."""
        if not isinstance(case, nodes.Mapping) or "do" not in case:
            return spaced(name), case
        return f"if {self.formula(case.scalar('if'))}" if "if" in case else spaced(name), case["do"]

    def _block(self, node: nodes.Node) -> str:
        return f"({self.steps(node)})" if len(nodes.as_items(node)) > 1 else self.steps(node)

    def _pieces(self, pieces: tuple[Piece, ...]) -> str:
        said = []
        for piece in pieces:
            if isinstance(piece, str):
                said.append(piece)
            elif isinstance(piece, Hole):
                said.append(self._words(self.inspector.parse(piece.text, "formula")))
            elif all(self.given.get(hole.text.strip(), "") is not None for hole, _ in holes(piece.pieces)):
                said.append(self._pieces(piece.pieces))
        return _DOUBLED_ARTICLE.sub(r"\1", "".join(said))

    def _words(self, syntax: Syntax) -> str:
        kind, parts = syntax.kind, [part for part in syntax.parts if not part.is_absent]
        if kind == "text":
            return self._pieces(split_template(syntax.text[1:-1]))
        if kind == "name":
            return self._name(syntax.text, ())
        if kind in ("call", "roll", "announce"):
            words = self._name(parts[0].text, parts[1].parts if parts[1:] else ())
            return f"a roll on {words}" if kind == "roll" else words
        if syntax.text and not parts:
            return _SIGNS.get(syntax.text, syntax.text)
        if kind == "cards":
            verb, _, *rest = syntax.parts
            pairs = zip(("", "from ", "to "), rest, strict=True)
            return " ".join([verb.text, *(word + self._words(part) for word, part in pairs if not part.is_absent)])
        if kind == "field":
            holder, member = self._words(parts[0]), parts[1].text
            return holder if member in _SAME_AS_ITS_HOLDER else f"{holder} {spaced(member)}"
        is_tight = kind in ("multiply", "divide", "subtract", "negative", "and", "not")
        said = [f"({self._words(part)})" if is_tight and part.kind in _SUMS else self._words(part) for part in parts]
        if kind in ("group", "keys", "preferences"):
            return ", ".join(said) or "none"
        if kind == "walk" and said[2:]:
            return f"{said[0]} of {said[1]} where {said[2]}"
        if kind == "choice" and said[1] in (_PHRASES["true"], _PHRASES["false"]):
            return said[0] if said[1] == _PHRASES["true"] else said[2]
        if kind in _PHRASES:
            return _PHRASES[kind].format(*said)
        return f" {kind} ".join(said) if len(said) > 1 else " ".join([kind, *said])

    def _name(self, name: str, arguments: tuple[Syntax, ...]) -> str:
        if name in self.given:
            return self.given[name] or "none"
        found = self.inspector.book.find(name, self.place, "name", "play")
        if found and found.kind in WORDED and found not in self.within:
            inside = replace(self, given=self._bound(found, arguments), within=(*self.within, found))
            if "paper" in found.body:
                return inside.text(found.body.scalar("paper"))
            if (
                found.kind == "value"
                and re.fullmatch(r"[-+]?[0-9.]+", found.body.text("is"))
                and not self.inspector.is_modified(found)
            ):
                return found.body.text("is")
            self.named[found] = None
        words = title_of(found) if found and found.kind == "chart" else spaced(name if found else self._label(name))
        return f"{words} ({', '.join(self._arguments(found, arguments))})" if arguments else words

    def _arguments(self, called: Definition | None, arguments: tuple[Syntax, ...]) -> Iterator[str]:
        """A bare number, yes or no means nothing without the name of its parameter."""
        names = called.body.mapping("given").names if called else []
        for at, argument in enumerate(arguments):
            is_bare = argument.kind in ("number", "negative", "true", "false") and at < len(names)
            yield f"{spaced(names[at])} {self._words(argument)}" if is_bare else self._words(argument)

    def _bound(self, called: Definition, arguments: tuple[Syntax, ...]) -> dict[str, str | None]:
        parameters = called.body.mapping("given")
        by_name = {each.parts[0].text: each.parts[1] for each in arguments if each.kind == "named"}
        unnamed = [each for each in arguments if each.kind != "named"]
        by_name |= zip((name for name in parameters.names if name not in by_name), unnamed, strict=False)
        bound: dict[str, str | None] = {}
        for name in parameters.names:
            default = parameters.text(name).partition("=")[2].strip()
            if name in by_name:
                bound[name] = self._words(by_name[name])
            else:
                is_optional = f"{{{name}}}" in "".join(re.findall("<.*?>", called.body.text("paper")))
                bound[name] = (
                    None if is_optional or not default else self._words(self.inspector.parse(default, "formula"))
                )
        return bound

    def _label(self, name: str) -> str:
        printed = {each.printed[name] for each in self.inspector.labels if name in each.printed}
        return printed.pop() if len(printed) == 1 else name
