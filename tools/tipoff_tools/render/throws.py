"""A throw or a card on one line, with what was looked up for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from tipoff.model.reasons import Reason, Summary, summary_of

_MOST_LOOK_UPS = 4
_A_SEARCH = 3
"""A rating that is read on this many cards was searched for, and says little of the result."""


def throws(reasons: Sequence[Reason], start: int) -> Iterator[list[str]]:
    """The reasons before `start` have been shown, so a throw among them only gets what has been read since."""
    groups: list[tuple[Reason | None, list[Summary]]] = []
    for at, reason in enumerate(reasons):
        if reason.kind in ("dice", "draw"):
            groups.append((reason if at >= start else None, []))
        elif groups and at >= start and (summary := summary_of(reason)):
            groups[-1][1].append(summary)
    for chance, read in groups:
        if chance is None or (thrown := summary_of(chance)) is None:
            if found := _telling(read):
                yield found
            continue
        _, label, value = thrown
        if chance.kind == "dice" and any(map(str.isdigit, label)):
            # It says what number the throw needs, which is all that the ratings were read for.
            yield [value, label, *_telling([each for each in read if each.label.endswith(":")])]
        elif chance.kind == "dice":
            yield [value, *(_telling(read) or filter(None, [label]))]
        else:
            yield [value, *filter(None, [label]), *_telling(read)]


def _telling(read: list[Summary]) -> list[str]:
    """What was read last is nearest to the result. A card's owner is named once."""
    times, texts = Counter(summary.label for summary in read if summary.owner), []
    kept = [summary for summary in read if times[summary.label] < _A_SEARCH][-_MOST_LOOK_UPS:]
    for owner, summaries in groupby(kept, lambda summary: summary.owner):
        cells = [f"{summary.label} {summary.value}".strip().replace("_", " ") for summary in summaries]
        texts += [f"{owner} {'; '.join(cells)}"] if owner else cells
    return texts
