"""Finds a house rule that names a player or a team in a way that would fail, or would never match a card."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from tipoff.cards.sets import Shelf
from tipoff.checker.plausible.wording import formulas_in
from tipoff.errors import Finding
from tipoff.model.names import matching_names
from tipoff.model.nodes import Mapping, Scalar

_NAME = r"""(?P<quote>['"])(?P<name>.+?)(?P=quote)"""
_SIGN = r"(?P<sign>is not|is|==|!=)"
_LOOKED_UP = re.compile(rf"(?:(?P<who>[\w.]+) {_SIGN} )?\bplayer\({_NAME}\)")
_COMPARED = re.compile(rf"\.(?P<key>name|id) {_SIGN} (?P<text>{_NAME})")
_CLOSE = 0.88
"""Steph Curry is that like Stephen Curry. Dell Curry, whose cards may be kept elsewhere, is not."""


def doubtful_names(house_rule: Mapping, shelf: Shelf) -> Iterator[Finding]:
    formulas = list(formulas_in(house_rule.without("examples", "title")))
    for formula in formulas:
        yield from (_absent_player(formula, found, shelf) for found in _LOOKED_UP.finditer(formula.text))
        yield from filter(None, (_near_miss(formula, found, shelf) for found in _COMPARED.finditer(formula.text)))


def _names_in(shelf: Shelf, folder: Path, key: str) -> list[str]:
    teams = shelf.teams(folder)
    if key == "id":
        return [team.id for team in teams]
    return sorted({name for team in teams for name in (team.name, *shelf.players_in(team.path))})


def _meant(name: str, key: str, shelf: Shelf) -> list[str]:
    """The name itself, if any card has it. Otherwise those like it, from the usual set if that has any."""
    usual_first = sorted(shelf.sets.items(), key=lambda each: each[0] != shelf.default)
    sets = [_names_in(shelf, folder, key) for _, folder in usual_first]
    if any(name in known for known in sets):
        return [name]
    for known in sets:
        if like := [known[at] for at in matching_names(name, known)] or get_close_matches(name, known, cutoff=_CLOSE):
            return like
    return []


def _in_quotes(name: str) -> str:
    return f'"{name}"' if "'" in name else f"'{name}'"


def _absent_player(formula: Scalar, found: re.Match[str], shelf: Shelf) -> Finding:
    meant, sign = _meant(found["name"], "name", shelf), "!=" if found["sign"] in ("is not", "!=") else "=="
    test = f"{found['who'] or 'player'}.name {sign} {_in_quotes(meant[0] if meant else found['name'])}"
    mend = f"Write `{test}`." if found["who"] else f"Test each player's whole name instead, as in `{test}`."
    is_sure = bool(found["who"]) and len(meant) < 2
    return _warning(formula, found.span(), f"This stops any game that he is not in. {mend}", test, is_sure)


def _near_miss(formula: Scalar, found: re.Match[str], shelf: Shelf) -> Finding | None:
    meant = _meant(found["name"], found["key"], shelf)
    if meant in ([], [found["name"]]):
        return None
    choices = " or ".join(f"`{_in_quotes(each)}`" for each in meant[:3])
    message = f"This must be the whole {found['key']}, just as the card has it. Write {choices}."
    return _warning(formula, found.span("text"), message, _in_quotes(meant[0]), len(meant) == 1)


def _warning(formula: Scalar, span: tuple[int, int], message: str, mend: str, is_sure: bool) -> Finding:
    replacement = formula.typed(*span, mend if is_sure else None)
    return Finding(formula.place_at(*span), "mistaken-name", message, "warning", "", replacement)
