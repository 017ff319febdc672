"""Turns a file's bytes into text, whichever way an editor saved it."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tipoff.source.cache import cached, digest

_UNSEEN = {**dict.fromkeys("\u00a0\u2007\u2009\u202f", " "), **dict.fromkeys("\u00ad\u200b\ufeff\x1a", "")}
"""Characters that come with pasted text, and look like a space or like nothing."""


class Decoded(NamedTuple):
    text: str
    lost_characters: bool


def decode(content: bytes) -> Decoded:
    """Reads what a byte-order mark names, or else UTF-8, or else Windows-1252."""
    import logging

    from bs4 import UnicodeDammit

    # It logs what it returns anyway, and takes an empty file for one whose characters were lost.
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    found = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    return Decoded(found.unicode_markup or "", found.contains_replacement_characters and bool(found.unicode_markup))


def tidied(text: str) -> str:
    for unseen, meant in {"\r\n": "\n", "\r": "\n", **_UNSEEN}.items():
        text = text.replace(unseen, meant)
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=512)
def plain_text(content: bytes) -> str | None:
    """None if it is not text. It is cached, since importing the decoder would slow the start of every game."""

    def make() -> str | None:
        text, lost_characters = decode(content)
        return None if lost_characters or "\0" in text else tidied(text)

    return cached(digest("text", content), make)
