"""Works out what differs in meaning between the rules of two versions."""

import difflib
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from tipoff.api.charts import Rows
from tipoff.api.definitions import Definition, Line, condition_at, outline, watched_at
from tipoff.api.versions import Version
from tipoff.errors import Place
from tipoff.model.notation import print_value

CONTEXT = 2


@dataclass(frozen=True)
class Pair:
    """Old beside new. Either may be missing, and they are the same on a line shown only for context."""

    old: str | None
    new: str | None


@dataclass
class Change:
    kind: str
    name: str
    change: str
    """`added`, `removed` or `changed`."""
    old: Definition | None = None
    new: Definition | None = None
    lines: list[Pair] = field(default_factory=list)
    chances: list[tuple[str, Fraction, Fraction]] = field(default_factory=list)
    """For a chart, each result with its chance before and after."""
    watched: list[Place] = field(default_factory=list)
    """What to count in order to know how often it comes into play: in the new rules, unless it was removed."""
    conditions: list[Place] = field(default_factory=list)
    """What to count in order to know how often it could have, if it has a condition."""
    rolls: list[object] | None = None
    """The rolls of a chart that changed hands, or the printed cards that a deck gained."""
    per_game: float | None = None
    """How often it came into play, once that has been measured, if it can be counted."""
    tries_per_game: float | None = None
    """How often its condition was tried."""


def rule_changes(old: Version, new: Version) -> list[Change]:
    before, after = _by_identity(old), _by_identity(new)
    changes = []
    for key in dict.fromkeys([*after, *before]):
        first, second = before.get(key), after.get(key)
        # Most are the very same lines of one file. What a chart or a deck means also hangs on its dice or its layout.
        if first and second and first.body == second.body and first.kind not in ("chart", "deck"):
            continue
        either = second or first
        assert either is not None
        how = "changed" if first and second else "added" if second else "removed"
        change = Change(either.kind, either.full_name, how, first, second)
        _compare(change, old, new)
        if how != "changed" or any(pair.old != pair.new for pair in change.lines):
            changes.append(change)
    return sorted(changes, key=lambda change: (change.kind, change.name))


def _by_identity(version: Version) -> dict[Hashable, Definition]:
    """A name that a higher layer has hidden is told from the lower one by its turn."""
    seen: Counter[Hashable] = Counter()
    found: dict[Hashable, Definition] = {}
    for definition in version.inspector.book.definitions:
        key = (definition.kind, definition.space, definition.name)
        found[key, seen[key]] = definition
        seen[key] += 1
    return found


def _compare(change: Change, old: Version, new: Version) -> None:
    left_out = {"chart": ("rows",), "deck": ("cards", "size")}.get(change.kind, ())
    before, after = (
        [line for line in outline(each, *left_out, is_sorted=True) if line.meaning is not None] if each else []
        for each in (change.old, change.new)
    )
    change.lines, differing = _paired(before, after)
    if (subject := change.new or change.old) and (whole := watched_at(subject)):
        cases = {line.case for line in differing}
        is_only_cases = change.change == "changed" and cases and None not in cases
        change.watched = [case for case in cases if case] if is_only_cases else [whole]
        if is_only_cases and len(cases) == 1:
            change.conditions = list(map(condition_at, change.watched))
        elif subject.kind in ("modifier", "reaction") and "when" in subject.body and not is_only_cases:
            change.conditions = [condition_at(subject.place)]
    sides = ((old, change.old), (new, change.new))
    if change.kind == "chart":
        first, second = (version.inspector.rows(each) if each else Rows() for version, each in sides)
        _compare_rows(change, first, second)
    elif change.kind == "deck":
        had, has = (_cards_in(version, change.name) if each else Counter() for version, each in sides)
        change.lines += [Pair(_copies(card, count), None) for card, count in (had - has).items()]
        change.lines += [Pair(None, _copies(card, count)) for card, count in (has - had).items()]
        change.rolls = list(has - had) or None


def _paired(before: list[Line], after: list[Line]) -> tuple[list[Pair], list[Line]]:
    """The lines that differ with a little context, and the new lines among them."""
    matcher = difflib.SequenceMatcher(None, [each.meaning for each in before], [each.meaning for each in after], False)
    pairs, differing = [], []
    for number, group in enumerate(matcher.get_grouped_opcodes(CONTEXT)):
        pairs += [Pair("...", "...")] if number else []
        for how, old_start, old_end, new_start, new_end in group:
            olds, news = before[old_start:old_end], after[new_start:new_end]
            if how == "equal":
                pairs += [Pair(line.text, line.text) for line in news]
                continue
            differing += news or [Line("", olds[0].place, None)]
            texts = ([line.text for line in lines] for lines in (olds, news))
            pairs += [Pair(old, new) for old, new in zip_longest(*texts)]
    return pairs, differing


def _compare_rows(change: Change, old: Rows, new: Rows) -> None:
    moved: dict[tuple[Hashable, ...], list[object]] = {}
    for roll in dict.fromkeys([*new.results, *old.results]):
        was, now = (rows.results[roll].meaning if roll in rows.results else None for rows in (old, new))
        if was != now:
            moved.setdefault((was, now), []).append(roll)
    same_dice = not any(pair.old != pair.new for pair in change.lines)
    for now in dict.fromkeys(now for _, now in moved):
        # One new row may take over from several old ones, and is then shown once, after them.
        runs = [rolls for (_, becomes), rolls in moved.items() if becomes == now]
        change.lines += [Pair(line, None) for rolls in runs[:-1] if (line := _row(old, rolls))]
        change.lines.append(Pair(_row(old, runs[-1]), _row(new, [roll for rolls in runs for roll in rolls])))
    change.rolls = [roll for rolls in moved.values() for roll in rolls] if same_dice else None
    if not (old.columns or new.columns):
        _compare_chances(change, old, new, "")
    for heading, column in new.columns.items():
        if heading in old.columns and old.columns[heading].results != column.results:
            _compare_chances(change, old.columns[heading], column, f"column {heading}: ")


def _compare_chances(change: Change, old: Rows, new: Rows, opening: str) -> None:
    if old.chances and new.chances:
        before, after = old.by_result(), new.by_result()
        for key, (text, _) in {**before, **after}.items():
            had, has = (found[key][1] if key in found else [] for found in (before, after))
            change.chances.append((opening + text, old.chance(had), new.chance(has)))


def _row(rows: Rows, rolls: list[object]) -> str | None:
    return f"{rows.printed(rolls)}: {rows.results[rolls[0]].text}" if rolls[0] in rows.results else None


def _cards_in(version: Version, name: str) -> Counter[object]:
    deck = next(each for each in version.machine.program.decks if each.name == name)
    return Counter(print_value(card, deck.layout) for card in deck.cards)


def _copies(card: object, count: int) -> str:
    return f"{count} of: {card}" if count > 1 else str(card)
