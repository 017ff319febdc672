"""Keeps track of whose secrets lie behind what is being worked out, and takes from a story what a seat may not see."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from tipoff.model.reasons import Reason, owners_of
from tipoff.model.results import Event, told_to
from tipoff.model.secrets import OPEN, Owners


@dataclass
class Curtain:
    read: Owners = OPEN
    """Whose secrets have been read since the last throw, card or line."""
    calling: Owners = OPEN
    """Who has made a call in this possession, and waits for the other side's."""
    unanswered: Owners = OPEN
    """Whose call is kept in state, and waits for the other side's."""
    listener: Owners = OPEN
    """Whom the next line is for."""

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
    heard = ((event, reasons_seen(event.reasons, seats)) for event in events if told_to(event).issubset(seats))
    return tuple(event if len(seen) == len(event.reasons) else replace(event, reasons=seen) for event, seen in heard)
