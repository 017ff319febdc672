"""What changed in the rules, in plain sentences."""

from tipoff.model.notation import spaced
from tipoff_tools.render.words import percent
from tipoff_tools.rules.diff.changes import Change

_LONGEST_QUOTE = 50
_HOW = {"added": "is new", "removed": "is gone", "changed": "is different"}
_KINDS = {"dice": "roll", "labels": "set of labels", "card": "card of"}


def what_changed(change: Change) -> str:
    subject = f"The {_KINDS.get(change.kind, change.kind)} {_quoted(spaced(change.name))}"
    differing = [pair for pair in change.lines if pair.old != pair.new]
    if change.change == "changed" and change.kind == "value" and len(differing) == 1:
        texts = [(text or "").strip() for text in (differing[0].old, differing[0].new)]
        if all(text.startswith("is: ") and len(text) <= _LONGEST_QUOTE for text in texts):
            return f"{subject} goes from {' to '.join(text.removeprefix('is: ') for text in texts)}."
    moved = [each for each in change.chances if each[1] != each[2] and len(each[0]) <= _LONGEST_QUOTE]
    if moved:
        text, old, new = max(moved, key=lambda each: each[2] - each[1])
        return f"{subject} gives {_quoted(text)} {percent(new)} of the time, where it gave it {percent(old)}."
    return f"{subject} {_HOW[change.change]}."


def _quoted(text: str) -> str:
    return f"\N{LEFT DOUBLE QUOTATION MARK}{text}\N{RIGHT DOUBLE QUOTATION MARK}"
