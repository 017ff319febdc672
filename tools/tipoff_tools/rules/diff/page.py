"""A comparison as a page: plain sentences first, then the figures, then the lines that differ."""

from tipoff_tools.render.pages import render
from tipoff_tools.rules.diff import sentences
from tipoff_tools.rules.diff.effects import SHARES
from tipoff_tools.rules.diff.reports import Comparison, marked

_VERDICTS = {
    "up": "\N{BLACK UP-POINTING TRIANGLE} up",
    "down": "\N{BLACK DOWN-POINTING TRIANGLE} down",
    "noise": "luck",
}


def as_html(comparison: Comparison) -> str:
    effects = comparison.shown_effects()
    cells = dict(zip(effects, comparison.effects().texts()[1:], strict=True))
    parts = {key: sentences.as_parts(effect, key in SHARES) for key, effect in effects.items()}
    reach = max([0.01, *(abs(each) for part in parts.values() for each in part)])
    rows = [
        (cells[key], _VERDICTS.get(cells[key][-1], "same"), [round(50 + 47 * each / reach, 1) for each in parts[key]])
        for key in sentences.largest_first(effects)
    ]
    return render("rules/diff/page.html", comparison=comparison, effects=rows, marked=marked, reach=f"{reach:.0%}")
