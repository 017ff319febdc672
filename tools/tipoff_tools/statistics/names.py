"""Takes a site's marks off names."""

import re

from tipoff_tools.statistics.columns import squeezed, words_for

_AFTER_PLAYER = re.compile(r"\\.*|\s*(?:[*\u2020\u2021^]+|\(TW\))\s*(?=\\|$)")
_AROUND_TEAM = re.compile(
    r"^\(\d+\) ?|^#\d+ |^[a-z]{1,2} ?[-\u2013]{1,2} ?(?=[A-Z])|\s*(?:[*\u2020^]+|\(\d+\)| NCAA| [-\u2013] ?[a-z]{1,2})$"
)


def player_name(text: str) -> str:
    """Without `\\id`, or the asterisk of the Hall of Fame."""
    return " ".join(_AFTER_PLAYER.sub("", text).split())


def team_name(text: str) -> str:
    """Without the marks of a seed or a playoff place."""
    return " ".join(_AROUND_TEAM.sub("", _AROUND_TEAM.sub("", text)).split())


def is_summary(text: str) -> bool:
    return squeezed(text) in words_for("summaries")
