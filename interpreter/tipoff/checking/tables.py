"""Checks the `table` definition."""

from tipoff.checking.checker import Checker
from tipoff.ruleset.book import Definition
from tipoff.table.seating import TableRules


def check_table(checker: Checker, definition: Definition) -> TableRules:
    return TableRules()
