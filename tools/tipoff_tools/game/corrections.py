"""Reads a correction as a person types it."""

from collections.abc import Sequence
from typing import Any

from tipoff.errors import TipoffError
from tipoff.model.at_the_table import Correction
from tipoff.model.live import SideRef
from tipoff.model.tape import Corrected
from tipoff.model.types import NUMBER, PLAYER, SIDE, Labels, Type
from tipoff_tools.game.answers import one_of, read_number, read_player, side_called


def usage(name: str, correction: Correction) -> str:
    return " ".join([name, *(f"[{p.name.upper()}]" if p.default else p.name.upper() for p in correction.given)])


def read_correction(name: str, correction: Correction, words: list[str], sides: Sequence[SideRef]) -> Corrected:
    """A name may be several words, so each way of sharing them out is tried, the longest name last."""
    complaints = []

    def readings(at: int, rest: list[str]) -> list[Any] | None:
        if at == len(correction.given):
            return None if rest else []
        param = correction.given[at]
        for length in range(0 if param.default and not rest else 1, len(rest) + 1):
            if (later := readings(at + 1, rest[length:])) is not None:
                try:
                    return [_read(" ".join(rest[:length]) or str(param.default), param.type, sides), *later]
                except TipoffError as complaint:
                    complaints.append(f"{complaint} ")
        return None

    if len(words) > 12 or (arguments := readings(0, words)) is None:
        raise TipoffError(f"{''.join(complaints[-1:])}Write it like `{usage(name, correction)}`.")
    return Corrected.of(name, **{param.name: each for param, each in zip(correction.given, arguments, strict=True)})


def _read(text: str, kind: Type, sides: Sequence[SideRef]) -> Any:
    if kind is NUMBER:
        return read_number(text)
    if kind is PLAYER:
        return read_player(text, sides)
    if kind is SIDE:
        if side := side_called(text, sides):
            return side
        raise TipoffError(f"`{text}` is neither team. Say {sides[0].id} or {sides[1].id}.")
    if isinstance(kind, Labels):
        return list(kind.printed)[one_of(text, list(kind.printed.values()), "value")]
    return one_of(text, ["no", "yes"], "value") == 1
