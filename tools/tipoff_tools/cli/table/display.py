"""What the person sees: the scoreboard, the floor, the play-by-play with its dice, and each prompt."""

import re
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from rich.cells import cell_len

from tipoff.model.live import SEATS, PlayerRef, Question, SideView, View
from tipoff.model.notation import print_number, print_value, spaced
from tipoff.model.ranges import Range
from tipoff.model.reasons import Reason
from tipoff.model.results import Event
from tipoff.model.teams import Card
from tipoff.model.types import FLAG, NUMBER, ColumnOf, Record, present
from tipoff.model.why import Why
from tipoff_tools.game.answers import item_type, numbered, spoken
from tipoff_tools.game.session import Session
from tipoff_tools.render.text import aligned
from tipoff_tools.render.throws import throws
from tipoff_tools.render.why_text import deciding_lines, trace_line
from tipoff_tools.render.words import counted

Line = tuple[str, str]
"""Text, and its style. Nothing is said by style alone."""
Show = Callable[[Iterable[Line]], None]
_UNBROKEN = "\N{NO-BREAK SPACE}"
_MOST_CARDS_LISTED = 8
_MARGIN = " " * 17


def width() -> int:
    return max(40, min(120, shutil.get_terminal_size().columns)) - 1


def wrapped(text: str, style: str = "", first: str = "", rest: str | None = None) -> list[Line]:
    rest = " " * len(first) if rest is None else rest
    lines = textwrap.wrap(text, width(), initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return [(line.replace(_UNBROKEN, " "), style) for line in lines]


def unwrapped(text: str) -> list[Line]:
    """A command, a path or a table must not be broken across lines."""
    return [(line, "") for line in text.split("\n")]


def paired(title: str, pairs: Iterable[tuple[str, str]]) -> list[Line]:
    """Names, each with its text beside it."""
    pairs = list(pairs)
    wide = min(24, max((len(name) for name, _ in pairs), default=0))
    lines = []
    for name, text in pairs:
        lines += wrapped(text, "", f"  {name:{wide}}  ") or [(f"  {name}", "")]
    return [(title, "bold"), *lines] if lines else []


def _listed(items: Iterable[str], between: str = "   ") -> str:
    """A line breaks between the items, and not inside one that fits on a line."""
    return between.join(item.replace(" ", _UNBROKEN) if len(item) < width() - 20 else item for item in items)


def moment(view: View) -> str:
    scores = (f"{seen.side.id} {print_number(seen.score)}" for seen in view.sides)
    return f"{view.period_name} {view.clock}".strip() + f"  {', '.join(scores)}"


def scoreboard(session: Session) -> Iterator[Line]:
    view = session.view()
    heading = f"== {moment(view)}"
    left_over: list[str] = []
    for remark in view.status:
        if left_over or len(longer := f"{heading}  |  {remark}") > width() - 3:
            left_over.append(remark)
        else:
            heading = longer
    yield "", ""
    yield f"{heading} ".ljust(width(), "="), "bold cyan"
    yield from wrapped(_listed(left_over, "; "), "cyan")
    for seen in view.sides:
        yield from wrapped(_listed("; ".join(seen.status).split("; "), "; "), "cyan", f"{seen.side.id}: ")
        yield from pile_lines(seen)
    yield from side_by_side(
        *(_rows(view, seen, seen.side.id, seen.lineup, seen.lineup.values()) for seen in view.sides)
    )
    for side in session.game.sides:
        bench = session.orders.benches[side.seat]
        standing = [f"{name} {answer}" for name, answer in bench.standing.items() if session.may_show(side.seat, name)]
        waiting = [
            f"{call.name} {call.words}".strip() for call in bench.waiting if session.may_show(side.seat, call.name)
        ]
        for title, orders in (("standing orders", standing), ("calls waiting", waiting)):
            yield from wrapped(_listed(orders, "; "), "yellow", f"{side.id} {title}: ")


def pile_lines(seen: SideView, may_list: bool = False) -> Iterator[Line]:
    """A long pile is only counted, unless it was asked for."""
    for pile in seen.piles:
        is_listed = pile.cards and (may_list or pile.count <= _MOST_CARDS_LISTED)
        cards = _listed(pile.cards or (), "  |  ") if is_listed else counted(pile.count, "card")
        yield from wrapped(cards, "cyan", f"{seen.side.id} {spaced(pile.name)}: ")


def roster(view: View, seen: SideView, floor: Sequence[PlayerRef], legal: Sequence[PlayerRef]) -> Iterator[Line]:
    """Those on the floor, in their slots, and then the rest. Two columns keep a long bench on one screen."""
    bench = [player for player in seen.side.roster if player not in floor and player in legal]
    playing = _rows(view, seen, seen.side.id, seen.lineup, floor)
    resting = _rows(view, seen, "Bench", (seen.bench_labels[player] for player in bench), bench)
    if (below := (len(resting) - len(playing) - 1) // 2) > 1:
        playing, resting = playing + resting[: below + 1], resting[:1] + resting[below + 1 :]
    yield from side_by_side(playing, resting)


def _rows(
    view: View, seen: SideView, title: str, slots: Iterable[str], players: Iterable[PlayerRef]
) -> list[list[str]]:
    """Under their headings, or with no players, nothing."""
    pairs = [(slot, player) for slot, player in zip(slots, players, strict=False) if player in seen.cells]
    wide = max((len(slot) for slot, _ in pairs), default=0)
    rows = [[f"{slot:{wide}} {player.number:2}", player.name, *seen.cells[player]] for slot, player in pairs]
    return [["", title, *view.headings], *rows] if rows else []


def _without_blank_columns(rows: list[list[str]]) -> list[list[str]]:
    kept = [at for at in range(len(rows[0]) if rows else 0) if any(row[at] for row in rows if row[0])]
    return [[row[at] for at in kept] for row in rows]


def side_by_side(left: list[list[str]], right: list[list[str]]) -> list[Line]:
    """With whole names if they fit, then with shortened ones, and failing that one table above the other."""
    left, right = _without_blank_columns(left), _without_blank_columns(right)
    for shorten in (str, _with_initial, _without_first_name):
        first, second = (
            aligned([[slot, shorten(name) if slot else name, *cells] for slot, name, *cells in rows], left=2, gap=1)
            for rows in (left, right)
        )
        lines = aligned(list(zip_longest(first, second, fillvalue="")), left=2, gap=3) if first else second
        if all(cell_len(line) <= width() for line in lines):
            return _headed(lines)
    return _headed(aligned(left, left=2, gap=1)) + _headed(aligned(right, left=2, gap=1))


def _with_initial(name: str) -> str:
    return re.sub(r"^(\w)\S+ ", r"\1. ", name)


def _without_first_name(name: str) -> str:
    return re.sub(r"^\S+ (?=\S)", "", name)


def _headed(lines: list[str]) -> list[Line]:
    return [(line, "" if at else "bold") for at, line in enumerate(lines)]


def event_lines(event: Event, before: Event | None) -> list[Line]:
    """The score is shown where it changes."""
    has_scored = event.score != (before.score if before else (0, 0))
    score = "-".join(map(print_number, event.score)) if has_scored else ""
    when = f"{event.period_name} {event.clock:>5}"
    return wrapped(event.text, "bold" if has_scored else "", f"{when} {score:>{max(0, len(_MARGIN) - len(when) - 2)}} ")


def why_lines(why: Why) -> Iterator[Line]:
    yield from wrapped(why.sentence, "", "  ")
    for at, text in enumerate(deciding_lines(why)):
        yield from wrapped(text, "bold yellow" if why.cell and not at else "dim", "  ", " " * 5)


def reason_lines(reasons: Sequence[Reason], detail: str, start: int = 0) -> Iterator[Line]:
    """Those from `start` on."""
    if detail == "all":
        for reason in reasons[start:]:
            yield from wrapped(trace_line(reason), "dim", "    ", " " * 6)
    elif detail == "dice":
        for first, *rest in throws(reasons, start):
            yield from wrapped(_listed([first, *(f"> {part}" for part in rest)], " "), "dim", " " * 9, " " * 11)


def question_heading(question: Question) -> list[Line]:
    return [("", ""), *wrapped(f"{question.text}  ({question.decision})", "bold yellow", f"{question.side.id}: ")]


def question_lines(view: View, question: Question, now: Sequence[Any]) -> Iterator[Line]:
    kind, side = item_type(question), question.side
    yield from question_heading(question)
    choices = numbered(question)
    if question.is_private:
        yield from pile_lines(view.sides[SEATS.index(side.seat)])
    if question.picks_several and all(each in side.roster for each in question.choices):
        yield from roster(view, view.sides[SEATS.index(side.seat)], now, question.choices)
        yield from wrapped(f"{_change(now, question.automatic)}.", "", "Enter: ")
        yield from wrapped("Or type `keep`, changes such as `7 for 2, 8 for 4`, or everyone in slot order.", "dim")
    elif kind is not FLAG:
        items = [f"{number} {spoken(each, kind)}" for number, each in choices.items()]
        if kind is NUMBER:
            numbers = list(choices.values())
            is_plain = all(isinstance(each, int) and each >= 0 for each in numbers)
            items = [str(Range(numbers))] if is_plain else list(map(print_number, numbers))
        yield from wrapped(_listed([*items, "or pass"] if None in question.choices else items), "", "  ")


def _change(now: Sequence[PlayerRef], suggested: Sequence[PlayerRef]) -> str:
    if list(now) == list(suggested):
        return "as it stands"
    coming, going = [p.name for p in suggested if p not in now], [p.name for p in now if p not in suggested]
    if coming and len(coming) == len(going):
        return ", ".join(f"{one} for {other}" for one, other in zip(coming, going, strict=True))
    return ", ".join(player.name for player in suggested)


def card_lines(name: str, card: Card, layout: Record) -> Iterator[Line]:
    yield name, "bold"
    values = dict(zip(layout.fields, card.values, strict=True))
    fields = [field for field in layout.written_fields if field.is_on_paper and field.name not in ("name", "id")]
    wide = max((len(field.printed) for field in fields), default=0)
    for field in fields:
        value, kind, label = values[field], present(field.type), f"  {field.printed:{wide}}  "
        if isinstance(kind, ColumnOf) and value is not None:
            rows = (f"{_rolls(rolls, field.digits)}: {print_value(row, kind.item)}" for rolls, row in value.rows)
            yield from wrapped(_listed(rows, ";  "), "", label)
        elif value is not None and value is not False:
            yield from wrapped(print_value(value, field.type, field.digits), "", label)


def _rolls(rolls: object, digits: int) -> str:
    return rolls.printed(digits) if isinstance(rolls, Range) else str(rolls)
