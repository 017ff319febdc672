"""Takes a site's marks off names, and compares names that were spelled by different hands."""

import re
import unicodedata

from tipoff_tools.statistics.columns import squeezed, words_for

_AFTER_PLAYER = re.compile(r"\\.*|\s*(?:[*\u2020\u2021^]+|\(TW\))\s*(?=\\|$)")
_AROUND_TEAM = re.compile(
    r"^\(\d+\) ?|^#\d+ |^[a-z]{1,2} ?[-\u2013]{1,2} ?(?=[A-Z])|\s*(?:[*\u2020^]+|\(\d+\)| NCAA| [-\u2013] ?[a-z]{1,2})$"
)
_UNACCENTED = str.maketrans({"\u0111": "d", "\u0142": "l", "\u00f8": "o", "\u0131": "i", "\u00f0": "d", "\u0435": "e"})


def player_name(text: str) -> str:
    """Without `\\id`, or the asterisk of the Hall of Fame."""
    return " ".join(_AFTER_PLAYER.sub("", text).split())


def team_name(text: str) -> str:
    """Without the marks of a seed or a playoff place."""
    return " ".join(_AROUND_TEAM.sub("", _AROUND_TEAM.sub("", text)).split())


def is_summary(text: str) -> bool:
    return squeezed(text) in words_for("summaries")


def plain_words(name: str) -> tuple[str, ...]:
    """In lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_UNACCENTED)
    return tuple(re.findall(r"[\w&]+", re.sub(r"[\u0300-\u036f.'\u2019]", "", letters)))
