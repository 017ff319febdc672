"""What a person may type at any prompt, besides its answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.live import SEATS
from tipoff_tools.cli.hints import worded
from tipoff_tools.cli.table import display
from tipoff_tools.cli.table.coaching import Coaching
from tipoff_tools.cli.table.display import Show, unwrapped, wrapped
from tipoff_tools.cli.table.help import ALIASES, LOOKING, ORDERING, PACING, help_lines
from tipoff_tools.cli.table.screen import Leave, SharedScreen
from tipoff_tools.game.answers import one_of, read_player, side_first
from tipoff_tools.game.chances import advice_now, advice_table, chances_now
from tipoff_tools.game.corrections import read_correction
from tipoff_tools.game.orders import DETAILS
from tipoff_tools.game.pacing import Run
from tipoff_tools.game.session import Reply, Session
from tipoff_tools.game.table_tape import Order
from tipoff_tools.render.game_text import describe_result
from tipoff_tools.render.text import aligned
from tipoff_tools.render.words import counted

_MOST_NAMED = 4


@dataclass(frozen=True)
class TakenBack:
    """The game has been rewound. `what` tells the person how far."""

    what: str


@dataclass(frozen=True)
class Commands:
    """Each command of looking or pacing in `help.toml` is a method here, as `_box` is for `box`.

    Those that only show something give no reply, and so the prompt comes again.
    """

    session: Session
    show: Show
    remarks: Sequence[str]
    keep: Callable[[str], str]
    """Saves a copy in the file named, if one is, and says where the game is kept."""
    screen: SharedScreen

    @property
    def _names(self) -> list[str]:
        table = self.session.table
        return [*LOOKING, *PACING, *ORDERING, *ALIASES, *table.corrections, *table.calls, *table.decisions]

    @property
    def _coaching(self) -> Coaching:
        return Coaching(self.session, self.show)

    def knows(self, line: str) -> bool:
        return line.split()[0].casefold() in map(str.casefold, self._names)

    def mend(self, line: str) -> str:
        joined = line.replace(" ", "").casefold()
        word = joined if joined in self._names else line.split()[0]
        return did_you_mean(word, self._names, "`help` lists the commands.")

    def obey(self, line: str) -> Reply | TakenBack | None:
        """The rules' calls and corrections come before ours, so that no later release can take a name from them."""
        table, (word, _, words) = self.session.table, line.partition(" ")
        name = next(name for name in self._names if name.casefold() == word.casefold())
        is_correction = name in table.corrections and bool(words or name not in LOOKING)
        is_own = not is_correction and name not in table.calls
        name = ALIASES.get(name, name) if is_own else name
        if self.session.game.is_over and not (is_own and name in LOOKING):
            raise TipoffError("The game is over. `undo` goes back into it.")
        if is_own and name in LOOKING | PACING:
            reply: Reply | TakenBack | None = getattr(self, f"_{name}")(words)
            return reply
        if is_own and name in ORDERING:
            return self._coaching.obey(name, words)
        if is_correction:
            return read_correction(name, table.corrections[name], words.split(), self.session.game.sides)
        return self._coaching.call(name, words)

    def _help(self, words: str) -> None:
        self.show(help_lines(words, self.session.table, bool(self.session.seats.coached)))

    def _score(self, words: str) -> None:
        if words:
            raise TipoffError("`score` only shows the score. `help corrections` says how to change it.")
        self.show(display.scoreboard(self.session))

    def _bench(self, words: str) -> None:
        both, view = self.session.game.sides, self.session.view()
        sides, rest = side_first(words, both, both)
        if rest:
            raise TipoffError(f"`{words}` is neither team. Say {' or '.join(side.id for side in both)}.")
        for seen in (each for each in view.sides if each.side in sides):
            lines = list(display.roster(view, seen, list(seen.lineup.values()), seen.side.roster))
            self.show(lines or wrapped(f"{seen.side.id} play as a team, and have no bench."))

    def _box(self, _: str) -> None:
        progress = self.session.progress()
        self.show(unwrapped(describe_result(progress.game, progress.boxes)))

    def _card(self, words: str) -> None:
        session = self.session
        if not words:
            raise TipoffError("Say whose: a player or a team.")
        if words.isdecimal() and len(session.seats.coached) == 1:
            words = f"{session.seats.coached[0]} {words}"
        player, program = read_player(words, session.game.sides), session.start.program
        team = session.start.teams[SEATS.index(player.seat)]
        if player.number is None:
            self.show(display.card_lines(team.name, team.card, program.team_card))
        else:
            self.show(display.card_lines(player.name, team.players[player.number - 1], program.player_card))

    def _hand(self, words: str) -> None:
        session = self.session
        if not any(seen.piles for seen in session.view().sides):
            raise TipoffError("Nobody holds any cards in this game.")
        if len(session.seats.coached) < 2 or session.game.is_over:
            self.show(line for seen in session.view().sides for line in display.pile_lines(seen, may_list=True))
            return
        (side,), _ = self._coaching.coached(words, only_one=True)
        seen = session.game.view(side.seat).sides[SEATS.index(side.seat)]
        self.screen.glimpse(side, display.pile_lines(seen, may_list=True))

    def _why(self, words: str) -> None:
        """Lines such as a substitution's have no roll behind them. Only `why all` counts those that have a trace."""
        game, is_unfolded = self.session.view(), "all" in words.lower().split()
        count = _count(" ".join(word for word in words.split() if word.lower() != "all"))
        traced = [e for e in game.events if e.why or any(reason.kind != "decision" for reason in e.reasons)]
        rolled = traced if is_unfolded else [event for event in traced if event.why] or traced
        for event in rolled[-count:]:
            self.show([*display.event_lines(event, event), *(display.why_lines(event.why) if event.why else ())])
            if is_unfolded or not event.why:
                self.show(display.reason_lines(event.reasons, "all"))
        if rolled and rolled[-1].why and not is_unfolded:
            self.show(wrapped("`why all` shows every die, card and chart on the way.", "dim"))
        if game.reasons:
            self.show([("The play under way:", ""), *display.reason_lines(game.reasons, "all")])
        elif not rolled:
            self.show(wrapped("Nothing has been rolled yet."))

    def _chances(self, _: str) -> None:
        self.show(wrapped(chances_now(self.session, self.screen.seats)))

    def _advice(self, words: str) -> None:
        table = advice_table(advice_now(self.session, self.screen.seats, words))
        self.show([*unwrapped("\n".join(aligned(table.texts()))), *wrapped(table.note)])

    def _log(self, words: str) -> None:
        events = self.session.view().events
        for at in range(len(events))[-_count(words or "20") :]:
            self.show(display.event_lines(events[at], events[at - 1] if at else None))

    def _notes(self, _: str) -> None:
        self.show((worded(line), "") for line in self.remarks or ["There are no notes on this game."])

    def _undo(self, words: str) -> TakenBack:
        if words[:1].isalpha():
            sides, rest = self._coaching.coached(words)
            name = rest if rest in self.session.table.calls else self._coaching.decision(rest)
            self.session.undo_to_chance(name, [side.seat for side in sides], f"undo {words}")
            return TakenBack(f"all since the last chance for `{name}`")
        typed = [f"`{stop.typed}`" if stop.typed else "Enter" for stop in self.session.undo(_count(words))]
        if self.screen.is_needed:
            return TakenBack(f"the last {counted(len(typed), 'thing')} typed")
        if len(typed) > _MOST_NAMED:
            return TakenBack(f"{typed[0]} and the {len(typed) - 1} after it")
        return TakenBack(", ".join(typed))

    def _save(self, words: str) -> None:
        self.show(unwrapped(self.keep(words)))

    def _quit(self, _: str) -> None:
        raise Leave

    def _run(self, words: str) -> Run:
        names = [*self.session.table.stretches, "end"]
        name = names[one_of(words or "period", names, "choice")]
        return Run(None if name == "end" else name)

    def _pace(self, words: str) -> list[Order]:
        stretches = self.session.table.stretches
        name = list(stretches)[one_of(words, list(stretches), "choice")]
        self.show(wrapped(f"Each Enter now plays on {stretches[name].about}."))
        return [Order("pace", value=name)]

    def _detail(self, words: str) -> list[Order]:
        return [Order("detail", value=DETAILS[one_of(words, DETAILS, "level of detail")])]


def _count(words: str) -> int:
    if not re.fullmatch("([1-9][0-9]{0,5})?", words):
        raise TipoffError(f"`{words}` is not a count. Give 1 or more.")
    return int(words or 1)
