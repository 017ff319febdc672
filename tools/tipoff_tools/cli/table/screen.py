"""The keyboard, and a screen that two coaches with secrets share."""

import sys
from collections.abc import Iterable

from tipoff.model.live import SEATS, SideRef, View
from tipoff.model.results import told_to
from tipoff_tools.cli.table.display import Line, event_lines, moment, wrapped
from tipoff_tools.cli.terminal import private_screen, show_styled
from tipoff_tools.game.session import Session

_RECAP = 4


class Leave(Exception):
    """The person has gone. The game was saved before he was asked anything."""


def read_line(prompt: str) -> str:
    prompt = "".join(filter(str.isprintable, prompt))
    try:
        line = " ".join(input(prompt).split())
    except (EOFError, KeyboardInterrupt):
        print()
        raise Leave from None
    if not sys.stdin.isatty():
        show_styled([(line, "")])
    return line


class SharedScreen:
    """One coach's secrets go on a screen of their own, which is put away before the other looks again."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._seat: str | None = None
        """Whose secrets are on show."""
        self._told = dict.fromkeys(SEATS, len(session.game.events))

    @property
    def is_needed(self) -> bool:
        return self._session.is_screen_shared

    @property
    def seats(self) -> tuple[str, ...]:
        """Those whose secrets may be shown just now."""
        return (self._seat,) if self._seat else self._session.onlookers

    def view(self) -> View:
        return self._session.game.view(*self.seats)

    def hand_over(self) -> bool:
        """Shows each coach the lines that were for him; and gives the screen to one, if he is to type a secret."""
        if not self.is_needed or self._session.game.is_over:
            return False
        seat, sides = self._session.asked_in_secret, self._session.game.sides
        for side in sides:
            if side.seat != seat and (lines := self._news(side.seat)):
                self.glimpse(side, lines)
        if seat:
            self._uncover(sides[SEATS.index(seat)])
            show_styled(self._news(seat))
        return seat is not None

    def _news(self, seat: str) -> list[Line]:
        events = self._session.game.events
        new, self._told[seat] = events[self._told[seat] :], len(events)
        return [line for event in new if seat in told_to(event) for line in event_lines(event, event)]

    def glimpse(self, side: SideRef, lines: Iterable[Line]) -> None:
        if self._seat == side.seat:
            show_styled(lines)
            return
        if self._seat:
            show_styled(wrapped("That is the other coach's secret.", "red"))
            return
        self._uncover(side)
        show_styled(lines)
        read_line("[Enter: hide this] > ")
        self.cover()

    def _uncover(self, side: SideRef) -> None:
        read_line(f"For {side.id} only. [Enter: the other coach is looking away] > ")
        self._seat = side.seat
        private_screen(True)
        view = self._session.view()
        show_styled(wrapped(f"For {side.id} only  |  {moment(view)}", "bold cyan"))
        show_styled(line for event in view.events[-_RECAP:] for line in event_lines(event, event))

    def cover(self) -> None:
        if self._seat:
            self._seat = None
            private_screen(False)
