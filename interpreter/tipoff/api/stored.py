"""The copies of rules and cards that a saved game or a league carries."""

from dataclasses import replace
from typing import Any

from tipoff.api.pairing import Pairing
from tipoff.errors import STORED
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.stored_rules import RulesCopy
from tipoff.loader.texts import DamagedCopy

__all__ = ["CardsCopy", "DamagedCopy", "RulesCopy", "pairing_from_json", "pairing_json"]


def pairing_json(pairing: Pairing) -> dict[str, Any]:
    """All that it is played with: copies of the rules and the cards, any situation and any lineups."""
    return {
        "neutral": pairing.neutral,
        "situation": pairing.rules.source.text(pairing.situation) if pairing.situation else None,
        "lineups": [order.as_json() for order in pairing.orders],
        "rules": RulesCopy.of(pairing.rules.selection).as_json(),
        "cards": CardsCopy.of(pairing.paths, pairing.rules.shelf).as_json(),
    }


def pairing_from_json(stored: Any) -> Pairing:
    """As it was when it was stored, whatever has become of those files. `stored` has passed the schema."""
    from tipoff.loader.lineups import LineupOrder

    rules, cards = RulesCopy.from_json(stored["rules"]), CardsCopy.from_json(stored["cards"])
    if stored["situation"]:
        rules = replace(rules, files=rules.files | {"situation.yaml": stored["situation"]})
    situation = STORED / "situation.yaml" if stored["situation"] else None
    pairing = Pairing(rules.open(cards, team=1), cards.paths, stored["neutral"], situation, "live")
    pairing.give(list(map(LineupOrder.from_json, stored["lineups"])))
    return pairing
