"""Finds definitions that nothing names."""

from pathlib import Path

from tipoff.checker.checker import Checker
from tipoff.errors import Finding

_HOW_TO_USE = {
    "value": "Use it in a formula",
    "chart": "Roll it in a play",
    "play": "Run it from a play or a reaction",
    "decision": "Ask it in a play",
    "event": "Announce it in a play",
    "state": "Use it in a rule",
    "dice": "Roll them in a play",
    "deck": "Draw from it in a play",
    "labels": "Use them in a rule",
    "notation": "Give a field this type",
    "layout": "Give a field or a deck this layout",
}


def unused(checkers: list[Checker], within: Path) -> list[Finding]:
    """Those defined within a file or folder that no version of the rules uses. `game` and `slot` use themselves."""
    used = {each.original.place for checker in checkers for each in checker.used}
    found = []
    for checker in checkers:
        excused = {"game", "slot", *(need.name for need in checker.book.of_kind("need"))}
        for each in (definition.original for definition in checker.book.of_kind(*_HOW_TO_USE)):
            # One that hides another's name has a warning of its own.
            namesakes = checker.book.called(each.name)
            is_hiding = any(other.space == each.space and other.rank < each.rank for other in namesakes)
            is_used = each.place in used or each.name in excused
            if Path(each.place.file).is_relative_to(within) and not is_used and not is_hiding:
                message = f"Nothing uses `{each.name}`. {_HOW_TO_USE[each.kind]}, or remove it."
                found.append(Finding(each.place, "unused", message, "warning", each.name))
    return found
