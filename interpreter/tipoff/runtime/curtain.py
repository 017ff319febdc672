"""Keeps track of whose secrets lie behind what is being worked out, and takes from a story what a seat may not see."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from tipoff.model.reasons import Reason, owners_of
from tipoff.model.results import Event, told_to
from tipoff.model.secrets import OPEN, Owners
from tipoff.model.why import known_to


@dataclass
class Curtain:
    read: Owners = OPEN
    """Whose secrets have been read since the last throw, card or line."""
    behind: Owners = OPEN
    """The same since the last line, but for what a coach looked at. The next line's sentence stands on them."""
    calling: Owners = OPEN
    """Who has made a call in this possession, and waits for the other side's."""
    unanswered: Owners = OPEN
    """Whose call is kept in state, and waits for the other side's."""
    listener: Owners = OPEN
    """Whom the next line is for."""

    def look_behind(self, owners: Owners) -> None:
        self.read |= owners
        self.behind |= owners

    def owners(self, kind: str) -> Owners:
        """Of a reason. Dice are thrown, and cards are turned, where both sides can see."""
        return OPEN if kind in ("dice", "draw") else self.read | self.calling

    def call(self, seat: str, is_optional: bool, is_kept: bool) -> None:
        """The second of two calls shows both. Whether an optional one was asked may itself be a secret."""
        own = frozenset([seat])
        is_second = bool((self.unanswered if is_optional else self.calling) - own)
        if not is_optional:
            self.calling = OPEN if is_second else own
        if is_second:
            self.unanswered = OPEN
        elif is_kept:
            self.unanswered |= own


def reasons_seen(reasons: Iterable[Reason], seats: Collection[str]) -> tuple[Reason, ...]:
    return tuple(reason for reason in reasons if owners_of(reason).issubset(seats))


def events_seen(events: Iterable[Event], seats: Collection[str]) -> tuple[Event, ...]:
    return tuple(_as_seen(event, seats) for event in events if told_to(event).issubset(seats))


def _as_seen(event: Event, seats: Collection[str]) -> Event:
    reasons = reasons_seen(event.reasons, seats)
    why = event.why if event.why and known_to(event.why).issubset(seats) else None
    if len(reasons) == len(event.reasons) and why is event.why:
        return event
    return replace(event, reasons=reasons, why=why)
