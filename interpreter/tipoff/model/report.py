"""The `report` and the recipes, checked: what the tools ask of a rule set."""

from dataclasses import dataclass
from functools import cached_property

from tipoff.model.entering import Entering
from tipoff.model.nodes import Scalar
from tipoff.model.types import Type


@dataclass(frozen=True)
class Figure:
    """A column of a season's tables. `entry` and `qualifies` name compiled functions.

    Each takes a line's games, its team's games, and then the sums of the statistics that it reads.
    """

    heading: str
    title: str
    entry: str
    reads: tuple[str, ...]
    qualifies: str | None
    qualifies_reads: tuple[str, ...]
    places: int
    has_highs: bool
    players_only: bool
    """Whether a team's figure leaves out what was charged to the team itself."""
    carded: str | None
    """The entry that gives, from a player's card, what it really was."""


@dataclass(frozen=True)
class Carried:
    """State that outlasts a game. `read` and `write` name compiled functions."""

    name: str
    per: str
    read: str
    write: str
    is_flag: bool


@dataclass(frozen=True)
class Report:
    statistics: list[str]
    totalled: int
    """How many of the statistics, from the first, are added up for the side."""
    headings: list[str]
    statistic_under: dict[str, str]
    """For each heading whose column shows one statistic as it is, that statistic."""
    figures: list[Figure]
    carries: list[Carried]
    calendar: dict[str, Carried]
    """By its key under `calendar`, the state in which a season tells the rules how far it has come."""
    entering: Entering
    has_same_player: bool
    """Whether the rules say more of who a player is than his name does."""

    @cached_property
    def row_width(self) -> int:
        """Of a player's row in a tally: his games, his starts and then the statistics."""
        return 2 + len(self.statistics)

    @property
    def leading(self) -> list[Figure]:
        """The figures that a player is known by, the chief one first: those with highs, or else with leaders."""
        with_highs = [each for each in self.figures if each.has_highs]
        return with_highs or [each for each in self.figures if each.qualifies] or self.figures

    @property
    def key_heading(self) -> str:
        """That of the box score's column which shows the chief figure, if one does."""
        if not self.leading:
            return ""
        figure = self.leading[0]
        same = (heading for heading, name in self.statistic_under.items() if (name,) == figure.reads)
        return figure.heading if figure.heading in self.headings else next(same, "")


@dataclass(frozen=True)
class Recipe:
    """`choose`, `start`, `make` and `tune` name compiled functions."""

    makes: str
    given: dict[str, Type]
    replayed: dict[str, Type]
    dials: list[str]
    carries: int
    options: list[Scalar]
    choose: str
    start: str
    make: str
    tune: str
