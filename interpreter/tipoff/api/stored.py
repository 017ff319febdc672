"""The copies of rules and cards that a saved game or a league carries."""

from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.stored_rules import RulesCopy
from tipoff.loader.texts import DamagedCopy, unpack

__all__ = ["CardsCopy", "DamagedCopy", "RulesCopy", "unpack"]
