"""What the person sees: the scoreboard, the floor, the play-by-play with its dice, and each prompt."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tipoff.language.notation import print_number, print_value
from tipoff.language.ranges import Range
from tipoff.language.types import FLAG, NUMBER, ColumnOf, Record, present
from tipoff.table.notes import Reason
from tipoff.table.results import Event
from tipoff.table.sides import Player, Side
from tipoff.table.tape import Question
from tipoff_tools.columns import aligned
from tipoff_tools.table.answers import item_type, numbered, spoken, spoken_name
from tipoff_tools.table.sitting import Sitting

Line = tuple[str, str]
"""Text, and its style. Nothing is said by style alone."""
_UNBROKEN = "\N{NO-BREAK SPACE}"
_MARGIN = " " * 17
_MOST_LOOK_UPS = 4


def width() -> int:
    return max(40, min(120, shutil.get_terminal_size().columns)) - 1


def wrapped(
    text: str, style: str = "", first: str = "", rest: str | None = None, most: int | None = None
) -> list[Line]:
    rest = " " * len(first) if rest is None else rest
    lines = textwrap.wrap(
        text,
        width(),
        initial_indent=first,
        subsequent_indent=rest,
        max_lines=most,
        placeholder=" ...",
        break_on_hyphens=False,
    )
    return [(line.replace(_UNBROKEN, " "), style) for line in lines]


def _listed(items: Iterable[str], between: str = "   ") -> str:
    """A line breaks between the items, and not inside one."""
    return between.join(item.replace(" ", _UNBROKEN) for item in items)


def moment(sitting: Sitting) -> str:
    period = sitting.look("period_name", sitting.look("period"))
    scores = (f"{side.id} {print_number(sitting.look('score', side))}" for side in sitting.sides)
    return f"{period} {sitting.look('clock')}".strip() + f"  {', '.join(scores)}"


def scoreboard(sitting: Sitting) -> Iterator[Line]:
    table = sitting.table
    heading = "  |  ".join(filter(None, [moment(sitting), *map(sitting.look, table.status)]))
    yield "", ""
    yield from wrapped(f"{heading} ".ljust(width() - 3, "="), "bold cyan", "== ")
    for side in sitting.sides:
        remarks = "; ".join(filter(None, (sitting.look(entry, side) for entry in table.side_status)))
        yield from wrapped(_listed(remarks.split("; "), "; "), "cyan", f"{side.id}: ")
    yield from _side_by_side(*(_players(sitting, side, side.lineup) for side in sitting.sides))
    for name, bench in sitting.orders.benches.items():
        if bench.waiting:
            calls = ", ".join(f"{call.name} {call.words}".strip() for call in bench.waiting)
            yield from wrapped(f"{sitting.sides[name == 'home'].id} wait for the chance: {calls}.", "yellow")


def roster(sitting: Sitting, side: Side, floor: Sequence[Player], legal: Sequence[Player]) -> Iterator[Line]:
    """Those on the floor, in their slots, and beside them the rest."""
    bench = [player for player in side.roster if player not in floor and player in legal]
    yield from _side_by_side(_players(sitting, side, floor), _players(sitting, side, bench, "Bench"))


def _players(sitting: Sitting, side: Side, players: Sequence[Player], title: str = "") -> list[list[str]]:
    columns, slots = sitting.table.columns, [""] * len(players) if title else list(side.at)
    wide = max(map(len, slots), default=0)
    rows = [
        [
            f"{slot:{wide}} {side.roster.index(player) + 1:2}",
            player.name,
            *(sitting.look(c, player) for c in columns.values()),
        ]
        for slot, player in zip(slots, players, strict=False)
        if player in side.roster
    ]
    kept = [column for column in zip(["", title or side.id, *columns], *rows, strict=True) if any(column[1:])]
    return [list(row) for row in zip(*kept, strict=True)]


def _side_by_side(left: list[list[str]], right: list[list[str]]) -> Iterator[Line]:
    """With whole names if they fit, then with shortened ones, and failing that one table above the other."""
    for pattern, short in (("^", ""), (r"^(\w)\S+ ", r"\1. "), (r"^\S+ (?=\S)", "")):
        first, second = (
            aligned([*rows[:1], *([a, re.sub(pattern, short, name), *b] for a, name, *b in rows[1:])], left=2, gap=1)
            for rows in (left, right)
        )
        edge = max(map(len, first), default=0) + 3 * bool(first)
        if edge + max(map(len, second), default=0) <= width():
            for at in range(max(len(first), len(second))):
                line = "".join(first[at : at + 1]).ljust(edge) + "".join(second[at : at + 1])
                yield line.rstrip(), "" if at else "bold"
            return
    for rows in (left, right):
        yield from ((line, "" if at else "bold") for at, line in enumerate(aligned(rows, left=2, gap=1)))


def event_lines(sitting: Sitting, event: Event, before: Event | None) -> list[Line]:
    """The score is shown where it changes."""
    has_scored = before is not None and event.score != before.score
    score = "-".join(map(print_number, event.score)) if has_scored else ""
    when = f"{sitting.look('period_name', event.period)} {event.clock:>5}"
    return wrapped(event.text, "bold" * has_scored, f"{when} {score:>{max(0, len(_MARGIN) - len(when) - 2)}} ")


def reason_lines(reasons: Sequence[Reason], detail: str, start: int = 0) -> Iterator[Line]:
    """Those from `start` on. In brief, a line holds one throw or card, and the first few things looked up with it."""
    if detail == "all":
        for reason in reasons[start:]:
            yield from wrapped(f"{reason.kind}: {reason.text}  [{reason.file}:{reason.line}]", "dim", "    ", " " * 6)
        return
    groups: list[list[Reason]] = []
    for at, reason in enumerate(reasons if detail == "dice" else ()):
        is_chance = reason.kind in ("dice", "draw")
        if is_chance:
            groups.append([])
        if groups and at >= start and reason.kind != "decision":
            groups[-1].append(reason)
    for group in filter(None, groups):
        # What was read last is nearest to the result.
        texts = [reason.text for reason in (group[0], *group[1:][-_MOST_LOOK_UPS:])]
        yield from wrapped(" > ".join(texts), "dim", _MARGIN + "  ", _MARGIN + "    ", most=3)


def question_lines(sitting: Sitting, question: Question, now: Sequence[Any]) -> Iterator[Line]:
    kind, side = item_type(question), question.side
    yield "", ""
    yield from wrapped(f"{question.text}  ({question.decision.name})", "bold yellow", f"{side.id}: ")
    choices = numbered(question)
    if question.picks_several and all(each in side.roster for each in question.choices):
        yield from roster(sitting, side, now, question.choices)
        yield from wrapped(f"Enter: {_change(now, question.automatic)}.")
        yield from wrapped("Or type `keep`, changes such as `7 for 2, 8 for 4`, or everyone in slot order.", "dim")
    elif kind is not FLAG:
        items = [f"{number} {spoken(each, kind)}" for number, each in choices.items()]
        if kind is NUMBER:
            numbers = list(choices.values())
            is_plain = all(isinstance(each, int) and each >= 0 for each in numbers)
            items = [str(Range(numbers))] if is_plain else list(map(print_number, numbers))
        yield from wrapped(_listed([*items, *["or pass"] * (None in question.choices)]), "", "  ")


def _change(now: Sequence[Player], suggested: Sequence[Player]) -> str:
    if list(now) == list(suggested):
        return "as it stands"
    coming, going = [p.name for p in suggested if p not in now], [p.name for p in now if p not in suggested]
    if coming and len(coming) == len(going):
        return ", ".join(f"{one} for {other}" for one, other in zip(coming, going, strict=True))
    return ", ".join(player.name for player in suggested)


def card_lines(holder: Player | Side, layout: Record) -> Iterator[Line]:
    yield holder.name, "bold"
    fields = [field for field in layout.written_fields if field.name not in ("name", "id")]
    wide = max((len(field.printed) for field in fields), default=0)
    for field in fields:
        value, kind, label = getattr(holder, field.attribute), present(field.type), f"  {field.printed:{wide}}  "
        if isinstance(kind, ColumnOf) and value is not None:
            rows = (f"{rolls}: {print_value(row, kind.item)}" for rolls, row in value.rows)
            yield from wrapped(_listed(rows, ";  "), "", label)
        elif value is not None and value is not False:
            yield from wrapped(print_value(value, field.type, field.digits), "", label)


def roll_purpose(sitting: Sitting) -> str:
    """The name of the rule that rolls."""
    place = sitting.narrator.rolling_at
    return spoken_name(next((name for at, name in sitting.machine.program.places if at == place), ""))
