"""Checks the `draft` definition."""

from tipoff.checking.checker import Checker
from tipoff.ruleset.book import Definition
from tipoff.table.draft import DraftRules


def check_draft(checker: Checker, definition: Definition) -> DraftRules:
    return DraftRules()
