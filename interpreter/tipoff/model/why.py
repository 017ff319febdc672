"""The sentence that says why a line came about, and the same facts as data."""

from dataclasses import asdict, dataclass, field
from typing import Any

from tipoff.model.dice import Face
from tipoff.model.secrets import OPEN, Owners

_ADDRESS = ("team", "player", "deck", "card", "chart", "field", "row", "part")


@dataclass(frozen=True)
class Cell:
    """A place on a team's or a player's card, on a deck's card, or in a chart. What does not apply is empty."""

    title: str
    """Whose card it is, or which chart."""
    label: str
    """What the card prints over it."""
    value: str
    file: str
    line: int
    team: str = ""
    player: str = ""
    deck: str = ""
    card: str = ""
    chart: str = ""
    field: str = ""
    row: str = ""
    """The rolls of the row, in a column or a chart."""
    part: str = ""
    """The part of the field or the row, as in `Steal.steals`."""
    key: Any = None
    """The number or the label at which the column or the chart was entered."""
    nearby: tuple[tuple[str, str], ...] = ()
    """The rows round it, itself among them, each as its rolls and its result."""

    @property
    def text(self) -> str:
        where = ", ".join(filter(None, [self.title, self.label, self.row and f"row {self.row}"]))
        return f"{where}: {self.value}" if self.value else where

    def as_json(self) -> dict[str, Any]:
        address = {name: value for name in _ADDRESS if (value := getattr(self, name))}
        words = {"title": self.title, "label": self.label, "value": self.value}
        return {**words, **address, "key": self.key, "file": self.file, "line": self.line}

    @classmethod
    def from_json(cls, cell: dict[str, Any]) -> "Cell":
        """Without the rows round it."""
        words = {name: str(cell.get(name, "")) for name in ("title", "label", "value", "file", *_ADDRESS)}
        return cls(line=int(cell["line"]), key=cell["key"], nearby=(), **words)


@dataclass(frozen=True)
class Roll:
    """A throw of the dice, with each die's name and face."""

    dice: str
    faces: tuple[tuple[str, Face], ...]

    def as_json(self) -> dict[str, Any]:
        return {"dice": self.dice, "faces": [{"die": die, "face": face} for die, face in self.faces]}

    @classmethod
    def from_json(cls, roll: dict[str, Any]) -> "Roll":
        return cls(str(roll["dice"]), tuple((str(each["die"]), each["face"]) for each in roll["faces"]))


@dataclass(frozen=True)
class Rule:
    """A play, a case or a modifier, by the name that a house rule would use."""

    name: str
    file: str
    line: int

    @classmethod
    def from_json(cls, rule: dict[str, Any]) -> "Rule":
        return cls(str(rule["name"]), str(rule["file"]), int(rule["line"]))


@dataclass(frozen=True)
class Check:
    """One roll, card or rating, and what it was held against."""

    dice: str
    """The dice that were read, or empty for a card."""
    roll: Any
    """What they showed, or the number that was read on the card. None if the card was read for its words."""
    counted: Any
    """The same, once the rules had changed it."""
    found: str
    """inside, outside, at most, over, at least, under, equal, unequal, odd, even, alike, unlike, reads or shows."""
    against: str
    """The range or the number, as it stood at that moment. With `reads`, what was read."""
    cell: Cell | None

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "cell": self.cell and self.cell.as_json()}


@dataclass(frozen=True)
class Why:
    sentence: str
    rolls: tuple[Roll, ...]
    """The throws that the sentence speaks of, whole and in order."""
    checks: tuple[Check, ...]
    cell: Cell | None
    """The one that decided the line."""
    rule: Rule
    """Where the rules made that test."""
    changed_by: tuple[Rule, ...]
    """The cases and modifiers that put something of their own in place of the usual."""
    _owners: Owners = field(default=OPEN, repr=False)

    def as_json(self) -> dict[str, Any]:
        return {
            "sentence": self.sentence,
            "rolls": [roll.as_json() for roll in self.rolls],
            "checks": [check.as_json() for check in self.checks],
            "cell": self.cell and self.cell.as_json(),
            "rule": asdict(self.rule),
            "changed_by": [asdict(rule) for rule in self.changed_by],
        }

    @classmethod
    def from_json(cls, why: dict[str, Any]) -> "Why":
        """Without its checks, which are never stored."""
        rolls, cell = tuple(map(Roll.from_json, why["rolls"])), why["cell"] and Cell.from_json(why["cell"])
        rule, *changed_by = map(Rule.from_json, [why["rule"], *why["changed_by"]])
        return cls(str(why["sentence"]), rolls, (), cell or None, rule, tuple(changed_by))


def known_to(why: Why) -> Owners:
    """It is no attribute, because a Why is public."""
    return why._owners
