"""The copies of rules and cards that a saved game or a league carries."""

from dataclasses import replace

from tipoff.api.pairing import Pairing
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.stored_rules import RulesCopy
from tipoff.loader.texts import DamagedCopy
from tipoff.source.bundled import STORED

__all__ = ["CardsCopy", "DamagedCopy", "RulesCopy", "stored_pairing"]


def stored_pairing(rules: RulesCopy, cards: CardsCopy, neutral: bool, situation: str | None) -> Pairing:
    """The away team and the home team of `cards`, starting from the situation whose text is given."""
    if situation:
        rules = replace(rules, files=rules.files | {"situation.yaml": situation})
    start = STORED / "situation.yaml" if situation else None
    return Pairing(rules.open(cards, team=1), cards.paths, neutral, start, "live")
