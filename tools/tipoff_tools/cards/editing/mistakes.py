"""Puts each of lint's findings at the card, the field and the row that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.files import TypedText
from tipoff.api.workspace import Mend, mends_for
from tipoff.errors import Finding, Place
from tipoff.model.nodes import Mapping, Node, Scalar
from tipoff.model.nodes import Sequence as Items
from tipoff_tools.cards.editing.drafts import CardKeys
from tipoff_tools.cards.editing.forms import Form
from tipoff_tools.cards.editing.rewriting import key_of
from tipoff_tools.files.yaml_editing import remove

_OF_WHOLE_TABLES = ("chart-gap", "missing-field")
"""These are put where a table begins, which is also where its first row does."""


@dataclass(frozen=True)
class Fix:
    """It changes the whole text from `before` to `after`."""

    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Mistake:
    message: str
    is_error: bool = True
    card: CardKeys | None = None
    """None for a mistake of the whole team."""
    field: str = ""
    row: str = ""
    """The label or the rolls of a table's row."""
    is_in_rolls: bool = False
    line: int = 0
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True)
class Card:
    keys: CardKeys
    form: Form
    node: Mapping
    """As it is written."""
    whole: Mapping
    """With whatever it borrows."""

    @property
    def title(self) -> str:
        name = self.whole.get("name")
        return name.text if isinstance(name, Scalar) else ""

    @property
    def is_blank(self) -> bool:
        return all(isinstance(node, Scalar) and not node.text for _, node in self.node)

    @property
    def lender(self) -> str:
        lender = self.node.get("card") if self.keys else None
        return lender.text if isinstance(lender, Scalar) else ""

    @property
    def gaps(self) -> list[str]:
        """The fields that are needed, and are yet to be typed."""
        needed = {name: key_of(entry.field, self.whole) for name, entry in self.form.entries.items() if entry.is_needed}
        nodes = {name: self.whole.get(key) for name, key in needed.items()}
        return [name for name, node in nodes.items() if node is None or (isinstance(node, Scalar) and not node.text)]


def placed(findings: Sequence[Finding], path: Path, text: str, cards: Sequence[Card]) -> Iterator[Mistake]:
    """A field that is yet to be typed is no mistake: its card lists it among its gaps."""
    for finding in findings:
        is_error = finding.severity == "error"
        if finding.place.file != str(path):
            if is_error:
                yield Mistake(f"In {finding.place.path}, line {finding.place.line}: {finding.worded()}")
            continue
        fixes = tuple(Fix(mend.title, text, _mended(text, mend)) for mend in mends_for(finding))
        line = finding.place.line
        keys = _keys_at(cards[0].node, finding.place) if cards else []
        names = [step if isinstance(step, int) else step.text for step in keys]
        card = max((each for each in cards if list(each.keys) == names[: len(each.keys)]), key=_depth, default=None)
        if card is None or names == ["players"] or finding.code in ("missing-rating", "short-roster"):
            yield Mistake(finding.worded(), is_error, line=line, fixes=fixes)
            continue
        key, *inner = [*keys[len(card.keys) :], None]
        written = {key_of(entry.field, card.node): name for name, entry in card.form.entries.items()}
        field = written.get(key.text, "") if isinstance(key, Scalar) else ""
        at_fault = finding.subject if finding.code == "missing-field" else field
        if at_fault in card.gaps:
            continue
        if finding.code == "unknown-field":
            fixes += (Fix("Remove that line", text, remove(text, names)),)
        row = inner[0] if inner and isinstance(inner[0], Scalar) and finding.code not in _OF_WHOLE_TABLES else None
        is_in_rolls = row is not None and (finding.place.line, finding.place.column) < row.place.stop
        message = finding.worded(lambda other: _row_called(cards[0].node, other))
        yield Mistake(message, is_error, card.keys, field, row.text if row else "", is_in_rolls, line, fixes)


def _depth(card: Card) -> int:
    return len(card.keys)


def _keys_at(node: Node, place: Place) -> list[Scalar | int]:
    """The way down to the innermost entry that begins at or before a place."""
    children: list[tuple[Scalar | int, Place, Node]] = []
    if isinstance(node, Mapping):
        children = [(key, key.place, value) for key, value in node]
    elif isinstance(node, Items):
        children = [(at, item.place, item) for at, item in enumerate(node.items)]
    before = [(step, child) for step, start, child in children if start <= place]
    return [before[-1][0], *_keys_at(before[-1][1], place)] if before else []


def _row_called(root: Mapping, place: Place) -> str:
    keys = [step.text for step in _keys_at(root, place) if isinstance(step, Scalar)]
    return f"at `{keys[-1]}`" if keys else f"on line {place.line}"


def _mended(text: str, mend: Mend) -> str:
    lines, typed = text.split("\n"), TypedText(text)

    def offset(line: int, column: int) -> int:
        return sum(len(each) + 1 for each in lines[: line - 1]) + typed.offset(line, column)

    return text[: offset(mend.place.line, mend.place.column)] + mend.text + text[offset(*mend.place.stop) :]
