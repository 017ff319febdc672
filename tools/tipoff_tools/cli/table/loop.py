"""A game at the terminal: it shows what has happened, saves, and asks, over and over."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module

from tipoff.api.live import GameStart, Untold
from tipoff.errors import FileError, TipoffError
from tipoff.model.live import SEATS, Draw, Question, Throw
from tipoff.model.reasons import Reason
from tipoff.model.tape import Corrected
from tipoff.model.types import FLAG
from tipoff_tools.cli.hints import worded
from tipoff_tools.cli.table import display
from tipoff_tools.cli.table.commands import Commands, TakenBack
from tipoff_tools.cli.table.display import Line, unwrapped, wrapped
from tipoff_tools.cli.table.screen import Leave, SharedScreen, read_line
from tipoff_tools.cli.terminal import show_styled
from tipoff_tools.game import answers
from tipoff_tools.game.answers import spoken
from tipoff_tools.game.chances import chances_now
from tipoff_tools.game.progress import Seats, Store
from tipoff_tools.game.saved_games import SavedGame
from tipoff_tools.game.session import Given, Session
from tipoff_tools.game.table_words import card_wanted, chores_due, dice_named
from tipoff_tools.render.words import capitalized, in_a_row

_RECAP = 6
"""How many lines of play-by-play are shown again after a resume or an undo."""


def play_at_table(
    start: GameStart, store: Store, seats: Seats, remarks: Sequence[str], explain: bool, chances: bool = False
) -> Session | None:
    """Plays the store's game, or a new one. Gives None if the person leaves before its end."""
    whereabouts = worded(store.whereabouts)
    if seats.are_taken:
        _greet(start, seats, remarks, whereabouts)
    try:
        session = Session(start, seats, store.load(), "all" if explain else "dice")
        if seats.are_taken:
            _Terminal(session, store, remarks, chances).play()
        else:
            session.play_on()
            store.save(session.progress())
    except (Leave, KeyboardInterrupt):
        show_styled(unwrapped(whereabouts))
        return None
    except FileError:
        if seats.are_taken:
            show_styled(unwrapped(f"A rule has failed. {whereabouts}"))
        raise
    return session


def _greet(start: GameStart, seats: Seats, remarks: Sequence[str], whereabouts: str) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            # To import it is to give `input` its arrow keys.
            import_module("readline")
    away, home = start.teams
    coached = " and ".join(start.teams[SEATS.index(seat)].id for seat in seats.coached)
    parts = {f"coach {coached}": coached, "roll the dice": seats.own_dice, "turn the cards": seats.own_cards}
    duties = in_a_row(part for part, is_his in parts.items() if is_his)
    show_styled(wrapped(f"{away.name} at {home.name} (seed {start.seed})", "bold"))
    show_styled((worded(line), "") for line in remarks)
    show_styled(wrapped(f"You {duties}. `help` lists the commands."))
    show_styled([*unwrapped(whereabouts), ("", "")])


class _Terminal:
    def __init__(self, session: Session, store: Store, remarks: Sequence[str], shows_chances: bool) -> None:
        self._session, self._store, self._shows_chances = session, store, shows_chances
        self._screen = SharedScreen(session)
        self._commands = Commands(session, show_styled, remarks, self._keep, self._screen)
        self._begin()

    def _begin(self) -> None:
        self._is_replay, self._events_shown = bool(self._session.tape), 0
        self._reasons_shown: Sequence[Reason] = ()
        self._asked: tuple[Question, int] | None = None
        self._board: list[Line] = []

    def play(self) -> None:
        while True:
            stop = self._session.play_on()
            # Nothing is shown until it is saved.
            self._store.save(self._session.progress())
            if stop == "glance":
                self._glance()
                continue
            try:
                self._show_prompt()
                if not self._hear():
                    return
            except Leave:
                if not self._session.game.is_over:
                    raise
                return
            finally:
                self._screen.cover()

    def _catch_up(self) -> None:
        """A result is shown after its dice, as it happened."""
        session, detail = self._session, self._session.orders.detail
        view = session.game.view(*session.watching)
        events, lines = view.events, list[Line]()
        if self._is_replay:
            self._events_shown = max(0, len(events) - _RECAP)
        for at in range(self._events_shown, len(events)):
            if events[at].reasons and not self._is_replay:
                lines += self._new_reasons(events[at].reasons, detail)
                self._reasons_shown = ()
            lines += display.event_lines(events[at], events[at - 1] if at else None)
            if detail == "all" and not self._is_replay and (why := events[at].why):
                lines += display.why_lines(why)
        lines += self._new_reasons(view.reasons, detail)
        self._events_shown, self._reasons_shown = len(events), view.reasons
        show_styled(lines)

    def _new_reasons(self, reasons: Sequence[Reason], detail: str) -> Iterator[Line]:
        """Some of those that were shown may have been hidden since, by a secret call."""
        shown = set(map(id, self._reasons_shown))
        return display.reason_lines(reasons, detail, sum(id(reason) in shown for reason in reasons))

    def _glance(self) -> None:
        """The board is not shown twice running, as it would be after each order."""
        self._catch_up()
        if (board := list(display.scoreboard(self._session))) != self._board:
            show_styled(board)
            if self._shows_chances:
                # After a correction in the middle of a play, there is no figure until the next.
                with suppress(Untold):
                    show_styled(wrapped(chances_now(self._session, self._screen.seats), "cyan"))
        self._board, self._is_replay = board, False

    def _show_prompt(self) -> None:
        session, need = self._session, self._session.asked
        if (need is None and not session.game.is_over) or self._is_replay:
            self._glance()
        self._catch_up()
        if self._screen.hand_over():
            self._asked = None
        if session.awaits_correction:
            show_styled(wrapped("That entry is yours to apply. `help corrections` says how.", "bold yellow"))
        if isinstance(need, Draw):
            show_styled(wrapped(chores_due(session), "yellow"))
        # A correction leaves the question as it was, so it is not shown again.
        tape = session.game.tape
        taken = next((at + 1 for at in reversed(range(len(tape))) if not isinstance(tape[at], Corrected)), 0)
        if isinstance(need, Question) and (need, taken) != self._asked:
            bench = session.orders.benches[need.side.seat]
            show_styled(display.question_lines(self._screen.view(), need, bench.lineup_now(need)))
            if words := ", ".join(call.words for call in bench.called_for(need) if call.words):
                show_styled(wrapped(f"You called for `{words}`, which cannot be done now.", "red"))
        self._asked = (need, taken) if isinstance(need, Question) else None

    def _hear(self) -> bool:
        """Read lines until one moves the game. False once the person has finished with a game that is over."""
        session, need, commands = self._session, self._session.asked, self._commands
        while line := read_line(_prompt(session)):
            is_command = commands.knows(line) and not answers.spells_an_answer(line, need)
            try:
                reply = commands.obey(line) if is_command else Given(_read(line, session))
                if isinstance(reply, TakenBack):
                    show_styled([("", ""), *wrapped(f"Taken back: {reply.what}.", "bold")])
                    self._begin()
                    return True
                if reply is not None:
                    session.reply(line, reply)
                    return True
            except FileError:
                raise
            except TipoffError as complaint:
                could_be_command = not is_command and line[0].isalpha() and not answers.is_near_an_answer(line, need)
                mend = commands.mend(line) if could_be_command else ""
                show_styled(wrapped(worded(complaint.message) + mend, "red"))
                continue
            # What was shown may have pushed the question off the screen. A roster would do the same to it.
            if isinstance(need, Question) and need.picks_several:
                show_styled(display.question_heading(need))
            elif isinstance(need, Question):
                show_styled(display.question_lines(self._screen.view(), need, ()))
        if session.game.is_over:
            return False
        session.reply("", Given())
        return True

    def _keep(self, name: str) -> str:
        if not name:
            return worded(self._store.whereabouts)
        if not isinstance(self._store, SavedGame):
            raise TipoffError(f"This game cannot be copied by itself. {worded(self._store.whereabouts)}")
        return self._store.save_copy(name)


def _read(line: str, session: Session) -> object:
    match need := session.asked:
        case Question():
            return answers.read_answer(line, need, session.lineup_now(need))
        case Throw():
            return answers.read_throw(line, need.dice)
        case Draw():
            return answers.read_card(line, need)
    raise TipoffError(f"`{line}` is not a command.")


def _prompt(session: Session) -> str:
    match need := session.asked:
        case Question():
            suggested = "as above" if need.picks_several else spoken(need.automatic, need.type)
            either = "yes or no? " if need.type is FLAG else ""
            return f"{display.moment(session.view())}  {either}[Enter: {suggested}] > "
        case Throw(dice, purpose):
            return f"{capitalized(purpose)} [{dice_named(dice)}] > "
        case Draw():
            return f"{card_wanted(session, need)} > "
    return "The game is over. [Enter: finish; or `undo`] > " if session.game.is_over else "[Enter: play on] > "
