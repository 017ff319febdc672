"""What a saved game is played with: its own copies of the rules, the cards, any situation and any lineups."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from tipoff.api.lineups import LineupOrder
from tipoff.api.pairing import Pairing
from tipoff.api.stored import CardsCopy, RulesCopy, stored_pairing
from tipoff.errors import TipoffError


@dataclass(frozen=True)
class Setup:
    rules: RulesCopy
    cards: CardsCopy
    neutral: bool
    situation: str | None
    """The text of its file."""
    lineups: list[LineupOrder]

    @classmethod
    def of(cls, pairing: Pairing) -> "Setup":
        selection = pairing.rules.selection
        cards = CardsCopy.of(pairing.paths, pairing.rules.shelf)
        situation = pairing.rules.source.text(pairing.situation) if pairing.situation else None
        return cls(RulesCopy.of(selection), cards, pairing.neutral, situation, pairing.orders)

    def pairing(self) -> Pairing:
        """As it was when the game began, whatever has become of those files."""
        pairing = stored_pairing(self.rules, self.cards, self.neutral, self.situation)
        pairing.give(self.lineups)
        return pairing

    def as_json(self) -> dict[str, Any]:
        parts = {
            "neutral": self.neutral,
            "situation": self.situation,
            "lineups": [order.as_json() for order in self.lineups],
            "rules": self.rules.as_json(),
            "cards": self.cards.as_json(),
        }
        return parts | {"checksum": _checksum(parts)}

    @classmethod
    def from_json(cls, stored: Any) -> "Setup":
        """`stored` has passed the schema."""
        if _checksum({key: part for key, part in stored.items() if key != "checksum"}) != stored["checksum"]:
            raise TipoffError("They are not as they were stored: the file has been damaged or edited.")
        rules, cards = RulesCopy.from_json(stored["rules"]), CardsCopy.from_json(stored["cards"])
        lineups = list(map(LineupOrder.from_json, stored["lineups"]))
        return cls(rules, cards, stored["neutral"], stored["situation"], lineups)


def _checksum(parts: dict[str, Any]) -> str:
    """A replay only tries the rules that the game has met so far, so it would miss damage to the others."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
