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
    """The same, in any possession."""
    listener: Owners = OPEN
    """Whom the next line is for."""

    def owners(self, kind: str) -> Owners:
        """Of a reason. Dice are thrown, and cards are turned, where both sides can see."""
        return OPEN if kind in ("dice", "draw") else self.read | self.calling

    def call(self, seat: str) -> None:
        """The second of two calls shows both."""
        self.calling = self.unanswered = OPEN if self.unanswered - {seat} else frozenset([seat])


def reasons_seen(reasons: Iterable[Reason], seats: Collection[str]) -> tuple[Reason, ...]:
    return tuple(reason for reason in reasons if owners_of(reason).issubset(seats))


def events_seen(events: Iterable[Event], seats: Collection[str]) -> tuple[Event, ...]:
    heard = ((event, reasons_seen(event.reasons, seats)) for event in events if told_to(event).issubset(seats))
    return tuple(event if len(seen) == len(event.reasons) else replace(event, reasons=seen) for event, seen in heard)
