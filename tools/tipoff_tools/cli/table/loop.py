"""A game at the terminal: it shows what has happened, saves, and asks, over and over."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Protocol, runtime_checkable

from tipoff.api.live import Pile, Question
from tipoff.errors import FileError, TipoffError
from tipoff.model.dice import Dice
from tipoff.model.notation import spaced
from tipoff.model.results import Game
from tipoff.model.types import FLAG
from tipoff_tools.cli.hints import worded
from tipoff_tools.cli.table import display
from tipoff_tools.cli.table.commands import Commands, Leave, Undo
from tipoff_tools.cli.table.display import Line, wrapped
from tipoff_tools.cli.terminal import show_styled
from tipoff_tools.game import answers
from tipoff_tools.game.answers import NotUnderstood, spoken
from tipoff_tools.game.contest import Contest
from tipoff_tools.game.progress import Progress, Seats
from tipoff_tools.game.session import Given, Need, Reply, Sitting

_RECAP = 6
"""How many lines of play-by-play are shown again after a resume or an undo."""


class Store(Protocol):
    """Wherever a game in hand is kept."""

    @property
    def whereabouts(self) -> str:
        """Tells the person where, and how to go on."""

    def load(self) -> Progress | None: ...

    def save(self, progress: Progress) -> None: ...


@runtime_checkable
class Copying(Protocol):
    def save_copy(self, name: str) -> str: ...


def play_at_table(
    contest: Contest, store: Store, seats: Seats, remarks: Sequence[str] = (), explain: bool = False
) -> Game | None:
    """Plays the store's game, or a new one. Gives None if the person leaves before its end."""
    stored = store.load()
    terminal = _Terminal(store, remarks)
    tape, stops = (stored.tape, stored.stops) if stored else ([], [])
    if seats.are_taken:
        terminal.greet(contest, seats)
    while True:
        sitting = Sitting(contest, seats, terminal, "all" if explain else "dice")
        terminal.begin(is_replay=bool(tape))
        try:
            game = sitting.play(tape, stops, stored)
            if seats.are_taken:
                with suppress(Leave):
                    terminal.reply(sitting, None)
            else:
                store.save(sitting.progress())
            return game
        except Undo as undo:
            tape, stops, stored = undo.tape, undo.stops, None
            show_styled([("", ""), *wrapped(f"Taken back: {undo.what}.", "bold")])
        except (Leave, KeyboardInterrupt):
            show_styled(_as_is(worded(store.whereabouts)))
            return None
        except FileError:
            show_styled(_as_is(f"A rule has failed. {worded(store.whereabouts)}") if seats.are_taken else [])
            raise


class _Terminal:
    def __init__(self, store: Store, remarks: Sequence[str]) -> None:
        self._store, self._remarks = store, remarks

    def greet(self, contest: Contest, seats: Seats) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin and sys.stdin.isatty():
            with suppress(ImportError):
                # To import it is to give `input` its arrow keys.
                import_module("readline")
        coached = " and ".join(getattr(contest, side).id for side in seats.coached)
        parts = {f"coach {coached}": coached, "roll the dice": seats.own_dice, "turn the cards": seats.own_cards}
        *first, last = (part for part, is_his in parts.items() if is_his)
        duties = f"{', '.join(first)} and {last}" if first else last
        show_styled(wrapped(f"{contest.away.name} at {contest.home.name} (seed {contest.seed})", "bold"))
        show_styled((line, "") for line in self._remarks)
        show_styled(wrapped(f"You {duties}. `help` lists the commands."))
        show_styled([*_as_is(worded(self._store.whereabouts)), ("", "")])

    def begin(self, is_replay: bool) -> None:
        self._is_replay, self._events_shown, self._reasons_shown = is_replay, 0, 0
        self._asked: Need = None
        self._board: list[Line] = []

    def _catch_up(self, sitting: Sitting) -> None:
        """A result is shown after its dice, as it happened."""
        events, detail = sitting.narrator.events, sitting.orders.detail
        lines: list[Line] = []
        if self._is_replay:
            self._events_shown = max(0, len(events) - _RECAP)
        for at in range(self._events_shown, len(events)):
            if events[at].reasons and not self._is_replay:
                lines += display.reason_lines(events[at].reasons, detail, self._reasons_shown)
                self._reasons_shown = 0
            lines += display.event_lines(events[at], events[at - 1] if at else None)
        under_way = sitting.narrator.reasons
        lines += display.reason_lines(under_way, detail, self._reasons_shown)
        self._events_shown, self._reasons_shown = len(events), len(under_way)
        show_styled(lines)

    def glance(self, sitting: Sitting) -> None:
        """The board is not shown twice running, as it would be after each order."""
        self._catch_up(sitting)
        if (board := list(display.scoreboard(sitting))) != self._board:
            show_styled(board)
        self._board, self._is_replay = board, False

    def reply(self, sitting: Sitting, need: Need) -> tuple[str, Reply]:
        self._store.save(sitting.progress())
        if (need is None and not sitting.is_over) or self._is_replay:
            self.glance(sitting)
        self._catch_up(sitting)
        if sitting.awaits_correction:
            show_styled(wrapped("That entry is yours to apply. `help corrections` says how.", "bold yellow"))
        if isinstance(need, Pile):
            show_styled(wrapped(" ".join(sitting.chores.hand_over()), "yellow"))
        if isinstance(need, Question) and need is not self._asked:
            show_styled(display.question_lines(sitting, need, sitting.bench(need.side).lineup_now(need)))
            _explain_failed_call(sitting, need)
        self._asked = need
        commands = Commands(sitting, need, show_styled, self._remarks, self._keep)
        while line := _read_line(_prompt(sitting, need)):
            is_command = commands.knows(line) and not _spells_an_answer(line, need)
            try:
                if (reply := commands.obey(line) if is_command else Given(_read(line, sitting, need))) is not None:
                    return line, reply
                if isinstance(need, Question):
                    # What was shown may have pushed the question off the screen. A roster would do the same to it.
                    is_long = need.picks_several
                    show_styled(
                        display.question_heading(need) if is_long else display.question_lines(sitting, need, ())
                    )
            except NotUnderstood as complaint:
                could_be_command = not is_command and line[0].isalpha() and "Did you mean" not in str(complaint)
                show_styled(wrapped(f"{complaint}{commands.mend(line) if could_be_command else ''}", "red"))
        return "", Given()

    def _keep(self, name: str) -> str:
        if not name:
            return worded(self._store.whereabouts)
        if not isinstance(self._store, Copying):
            raise NotUnderstood(f"This game cannot be copied by itself. {worded(self._store.whereabouts)}")
        try:
            return self._store.save_copy(name)
        except TipoffError as error:
            raise NotUnderstood(str(error)) from None


def _as_is(text: str) -> list[Line]:
    """A command or a path must not be broken across lines."""
    return [(line, "") for line in text.split("\n")]


def _spells_an_answer(line: str, need: Need) -> bool:
    """A choice or a die's face may be called `run` or `out`, like a command."""
    if isinstance(need, Dice):
        return answers.is_a_face(line.split()[0], need)
    return isinstance(need, Question) and answers.is_a_choice(line, need)


def _explain_failed_call(sitting: Sitting, question: Question) -> None:
    """An answer that was given ahead of time, and cannot be used now that the time has come."""
    bench = sitting.bench(question.side)
    if words := ", ".join(call.words for call in bench.called_for(question) if call.words):
        show_styled(wrapped(f"You called for `{words}`, which cannot be done now.", "red"))


def _read(line: str, sitting: Sitting, need: Need) -> object:
    if isinstance(need, Question):
        return answers.read_answer(line, need, sitting.bench(need.side).lineup_now(need))
    if isinstance(need, Dice):
        return answers.read_throw(line, need)
    if isinstance(need, Pile):
        return answers.read_card(line, need)
    raise NotUnderstood(f"`{line}` is not a command.")


def _prompt(sitting: Sitting, need: Need) -> str:
    if isinstance(need, Question):
        suggested = "as above" if need.picks_several else spoken(need.automatic, need.decision.type)
        either = "yes or no? " * (need.decision.type is FLAG)
        return f"{display.moment(sitting)}  {either}[Enter: {suggested}] > "
    if isinstance(need, Dice):
        purpose = sitting.rolling_for
        return f"{purpose[:1].upper()}{purpose[1:]} [{_dice_named(need)}] > "
    if isinstance(need, Pile):
        return f"Card from {spaced(need.name)} > "
    return "The game is over. [Enter: finish; or `undo`] > " if sitting.is_over else "[Enter: play on] > "


def _dice_named(dice: Dice) -> str:
    """A throw that is one number may be typed as that, but its dice are named if they can be told apart."""
    names = [spaced(die.name) for die in dice.singles]
    if not dice.parts:
        return f"{names[0]}: {answers.faces_of(dice)}"
    return spaced(dice.name) if len(set(names)) == 1 and dice.read != "apart" else ", ".join(names)


def _read_line(prompt: str) -> str:
    prompt = "".join(filter(str.isprintable, prompt))
    try:
        line = " ".join(input(prompt).split())
    except (EOFError, KeyboardInterrupt):
        print()
        raise Leave from None
    if not sys.stdin.isatty():
        show_styled([(line, "")])
    return line
