"""What checked rules hold."""

from tipoff.backends.python.compiler import compile_for_cards, compile_program
from tipoff.checker.calls import Chart
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import open_formula
from tipoff.checker.paper import WORDED
from tipoff.checker.rules import check_kit, check_rules
from tipoff.checker.signatures import giving
from tipoff.checker.situations import check_situation, read_situation, refuse_slots
from tipoff.ir import tree
from tipoff.ir.flow import callees_first, escapes, in_play
from tipoff.ir.inline import whole
from tipoff.ir.tree import Attribute, Call, Const, Expr, Lookup, Note, Part, Reached, Routine
from tipoff.ruleset.book import CARD_OF, SECTIONS, SINGLES, Book, Definition
from tipoff.ruleset.overlays import bind

__all__ = [
    "CARD_OF",
    "SECTIONS",
    "SINGLES",
    "WORDED",
    "Attribute",
    "Book",
    "Call",
    "Chart",
    "Checker",
    "Const",
    "Definition",
    "Expr",
    "Lookup",
    "Note",
    "Part",
    "Reached",
    "Routine",
    "Scope",
    "bind",
    "callees_first",
    "check_kit",
    "check_rules",
    "check_situation",
    "compile_for_cards",
    "compile_program",
    "escapes",
    "giving",
    "in_play",
    "open_formula",
    "read_situation",
    "refuse_slots",
    "tree",
    "whole",
]
