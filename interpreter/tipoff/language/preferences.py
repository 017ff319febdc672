"""Finds the words of a list of preferences, which are ordinary names anywhere else."""

from collections.abc import Iterable, Iterator
from typing import Any

_ENDS_A_VALUE = ("NAME", "NUMBER", "SPAN", "TEXT", "RPAR", "RSQB", "TRUE", "FALSE", "NONE")


class PreferenceWords:
    """Lark's `postlex`. A name never follows a value, so `preferring` there cannot be anyone's own name."""

    always_accept = ()

    def process(self, stream: Iterable[Any]) -> Iterator[Any]:
        tokens, previous, is_open = list(stream), "", False
        for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
            starts_one = is_open and previous in ("_PREFERRING", "THEN")
            if token == "preferring" and previous in _ENDS_A_VALUE:
                token.type, is_open = "_PREFERRING", True
            elif starts_one and token in ("highest", "lowest") and following != ".":
                token.type = f"_{token.upper()}"
            elif starts_one and token == "those" and following in ("who", "where"):
                token.type = "_THOSE"
            elif previous == "_THOSE":
                token.type = "_WHO"
            elif is_open and token == "closest" and previous in _ENDS_A_VALUE:
                token.type = "_CLOSEST"
            previous = token.type
            yield token
