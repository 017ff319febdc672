"""Checks the words that a definition gives for paper."""

from tipoff.checker.checker import Checker
from tipoff.checker.formulas import template
from tipoff.checker.signatures import open_routine

WORDED = ("play", "value", "decision", "state")


def check_paper(checker: Checker) -> None:
    for definition in checker.book.of_kind(*WORDED):
        with checker.findings.collecting():
            checker.meaning(definition, object)
            if "paper" in definition.body:
                template(open_routine(checker, definition), definition.body["paper"])
