"""What a person may type at any prompt, besides its answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tipoff.api.live import Question
from tipoff.errors import did_you_mean
from tipoff_tools.cli.table import display
from tipoff_tools.cli.table.coaching import Coaching
from tipoff_tools.cli.table.display import Show, wrapped
from tipoff_tools.cli.table.help import ALIASES, LOOKING, ORDERING, PACING, help_lines
from tipoff_tools.game.answers import NotUnderstood, one_of, read_player, side_first
from tipoff_tools.game.corrections import for_the_tape, typed_arguments
from tipoff_tools.game.orders import DETAILS
from tipoff_tools.game.pacing import Run
from tipoff_tools.game.session import Need, Reply, Sitting
from tipoff_tools.game.table_tape import Corrected, Order, Stop, Taped
from tipoff_tools.render.game_text import describe_result

_MOST_NAMED = 4


@dataclass
class Undo(Exception):
    """Begin again, with a shorter tape."""

    tape: list[Taped]
    stops: list[Stop]
    what: str
    """Tells the person what has been taken back."""


class Leave(Exception):
    """The person has gone. The game was saved before he was asked anything."""


@dataclass(frozen=True)
class Commands:
    """The commands at one prompt. Those that only show something give no reply, and so the prompt comes again."""

    sitting: Sitting
    need: Need
    show: Show
    remarks: Sequence[str]
    keep: Callable[[str], str]
    """Saves a copy in the file named, if one is, and says where the game is kept."""

    @property
    def _names(self) -> list[str]:
        table = self.sitting.table
        return [*LOOKING, *PACING, *ORDERING, *ALIASES, *table.corrections, *table.calls, *table.decisions]

    @property
    def _coaching(self) -> Coaching:
        return Coaching(self.sitting, self.need, self.show)

    def knows(self, line: str) -> bool:
        return line.split()[0].casefold() in map(str.casefold, self._names)

    def mend(self, line: str) -> str:
        word = joined if (joined := line.replace(" ", "").casefold()) in self._names else line.split()[0]
        return did_you_mean(word, self._names, "`help` lists the commands.")

    def obey(self, line: str) -> Reply | None:
        """The rules' calls and corrections come before ours, so that no later release can take a name from them."""
        table, (word, _, words) = self.sitting.table, line.partition(" ")
        name = next(name for name in self._names if name.casefold() == word.casefold())
        is_correction = name in table.corrections and bool(words or name not in LOOKING)
        is_own = not is_correction and name not in table.calls
        name = ALIASES.get(name, name) if is_own else name
        if self.sitting.is_over and not (is_own and name in LOOKING):
            raise NotUnderstood("The game is over. `undo` goes back into it.")
        if is_own and name in LOOKING | PACING:
            reply: Reply | None = getattr(self, f"_{name}")(words)
            return reply
        if is_own and name in ORDERING:
            return self._coaching.obey(name, words)
        return self._correct(name, words) if is_correction else self._coaching.call(name, words)

    def _help(self, words: str) -> None:
        self.show(help_lines(words, self.sitting.table, bool(self.sitting.seats.coached)))

    def _score(self, words: str) -> None:
        if words:
            raise NotUnderstood("`score` only shows the score. `help corrections` says how to change it.")
        self.show(display.scoreboard(self.sitting))

    def _bench(self, words: str) -> None:
        sides, rest = side_first(words, self.sitting.sides, self.sitting.sides)
        if rest:
            raise NotUnderstood(f"`{words}` is neither team. Say {' or '.join(s.id for s in self.sitting.sides)}.")
        for side in sides:
            lines = list(display.roster(self.sitting, side, side.lineup, side.roster))
            self.show(lines or wrapped(f"{side.id} play as a team, and have no bench."))

    def _box(self, _: str) -> None:
        progress = self.sitting.progress()
        self.show((line, "") for line in describe_result(progress.game, progress.boxes).split("\n"))

    def _card(self, words: str) -> None:
        sitting = self.sitting
        if not words:
            raise NotUnderstood("Say whose: a player or a team.")
        if words.isdecimal() and len(sitting.seats.coached) == 1:
            words = f"{sitting.seats.coached[0]} {words}"
        player, program = read_player(words, sitting.sides), sitting.machine.program
        if player is player.team.stand_in:
            self.show(display.card_lines(player.team, program.team_card))
        else:
            self.show(display.card_lines(player, program.player_card))

    def _why(self, words: str) -> None:
        """Lines such as a substitution's have nothing behind them, and are not counted."""
        narrator = self.sitting.narrator
        rolled = [e for e in narrator.events if any(reason.kind != "decision" for reason in e.reasons)]
        for event in rolled[-_count(words) :]:
            self.show([*display.event_lines(event, event), *display.reason_lines(event.reasons, "all")])
        if narrator.reasons:
            self.show([("The play under way:", ""), *display.reason_lines(narrator.reasons, "all")])
        elif not rolled:
            self.show(wrapped("Nothing has been rolled yet."))

    def _log(self, words: str) -> None:
        events = self.sitting.narrator.events
        for at in range(len(events))[-_count(words or "20") :]:
            self.show(display.event_lines(events[at], events[at - 1] if at else None))

    def _notes(self, _: str) -> None:
        self.show((line, "") for line in self.remarks or ["There are no notes on this game."])

    def _undo(self, words: str) -> None:
        tape, stops = self.sitting.tape, self.sitting.stops
        if words[:1].isalpha():
            at, order = self._coaching.last_chance(words)
            earlier = [stop for stop in stops if stop.at < at]
            what = f"all since the last chance for `{order.name}`"
            raise Undo([*tape[:at], order], [*earlier, Stop(at, f"undo {words}")], what)
        if not stops:
            raise NotUnderstood("There is nothing to undo.")
        kept = max(0, len(stops) - _count(words))
        typed = [f"`{stop.typed}`" if stop.typed else "Enter" for stop in stops[kept:]]
        what = ", ".join(typed) if len(typed) <= _MOST_NAMED else f"{typed[0]} and the {len(typed) - 1} after it"
        raise Undo(tape[: stops[kept].at], stops[:kept], what)

    def _save(self, words: str) -> None:
        self.show((line, "") for line in self.keep(words).split("\n"))

    def _quit(self, _: str) -> None:
        raise Leave

    def _run(self, words: str) -> Run:
        names = [*self.sitting.table.stretches, "end"]
        name = names[one_of(words or "period", names, "choice")]
        return Run(None if name == "end" else name)

    def _pace(self, words: str) -> list[Order]:
        stretches = self.sitting.table.stretches
        name = list(stretches)[one_of(words, list(stretches), "choice")]
        self.show(wrapped(f"Each Enter now plays on {stretches[name].about}."))
        return [Order("pace", value=name)]

    def _detail(self, words: str) -> list[Order]:
        return [Order("detail", value=DETAILS[one_of(words, DETAILS, "level of detail")])]

    def _correct(self, name: str, words: str) -> Corrected:
        sitting, correction = self.sitting, self.sitting.table.corrections[name]
        arguments = typed_arguments(name, correction, words.split(), sitting.sides)
        may_ask = correction.entry in sitting.machine.program.asking
        if isinstance(self.need, Question) and self.need.picks_several and (may_ask or correction.leaves):
            raise NotUnderstood("That could change who may play. Settle this lineup first.")
        if correction.leaves and correction.leaves not in sitting.under_way.arguments:
            raise NotUnderstood("That cannot be corrected just now. Play on to the next prompt.")
        if correction.objection and (objection := sitting.look(correction.objection, *arguments)):
            raise NotUnderstood(objection)
        return for_the_tape(name, correction, arguments, sitting.sides)


def _count(words: str) -> int:
    if not re.fullmatch("([1-9][0-9]{0,5})?", words):
        raise NotUnderstood(f"`{words}` is not a count. Give 1 or more.")
    return int(words or 1)
