"""A compiled rule set: everything needed to play, in a form that can be stored or sent to a worker."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tipoff.backends.wasm.layout import NativeCode
from tipoff.errors import Place
from tipoff.model.at_the_table import TableRules
from tipoff.model.decks import Deck
from tipoff.model.draft import DraftRules
from tipoff.model.report import Recipe, Report
from tipoff.model.secrets import Secrecy, Secrets
from tipoff.model.types import Record

Mode = Literal["fast", "narrated", "explained", "live"]


@dataclass(eq=False)
class Program:
    mode: Mode
    code: bytes
    places: list[tuple[Place, str]]
    """For each line number of the code, the place in the rules and the definition's name."""
    constants: dict[str, Any]
    entries: dict[str, str]
    asking: frozenset[str]
    """The entries that may come to a decision."""
    player_card: Record
    team_card: Record
    game_state: list[str]
    player_state: list[str]
    side_state: list[str]
    facts: list[str]
    """The attributes that a fast program works out once from each card."""
    slots: list[str]
    die_sizes: list[int]
    decks: list[Deck]
    report: Report
    table: TableRules
    draft: DraftRules
    recipes: list[Recipe]
    secrets: Secrets
    secrecy: dict[str, Secrecy]
    """Who may see each piece of state that is not open, by its name in the lists above."""
    is_from_first_release: bool
    """Whether the rules are a copy that release 1.0.0 stored in a saved game or a league."""
    carried: dict[str, str]
    """By the entry that reads it, each piece of state that outlasts a game."""
    readings: dict[str, str] = field(default_factory=dict)
    summary: list[tuple[str | int, str]] = field(default_factory=list)
    """These two are a probe's, as ir/probing.py gives them. The summary's numbers follow the two sides' tallies."""
    setting: str = ""
    """The state that says which of a probe's settings is in force. It is put in from outside."""
    steered: list[str] = field(default_factory=list)
    """The decisions that can be given their first answers. Each has two pieces of state, which come last."""
    native: NativeCode | str = "Only a fast program has a native form."
    """The same program as WebAssembly, or why there is none."""

    @cached_property
    def rule_at(self) -> dict[Place, str]:
        return dict(self.places)


SITUATION = "situation"
"""The entry that sets up a starting situation, in programs that have one."""
