"""What a person may type at any prompt, besides its answer."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tipoff.errors import Place, did_you_mean
from tipoff.language.types import FLAG, PLAYER, SIDE, Labels, ListOf, Maybe, present
from tipoff.table.dice import Dice
from tipoff.table.notes import Subject
from tipoff.table.sides import Side
from tipoff.table.tape import Entry, Question
from tipoff_tools.scoresheet import describe_result
from tipoff_tools.table import display
from tipoff_tools.table.answers import NotUnderstood, one_of, read_answer, read_player, side_called, spoken
from tipoff_tools.table.corrections import entry_for, typed_arguments, usage
from tipoff_tools.table.display import Line, wrapped
from tipoff_tools.table.orders import DETAILS, HANDLINGS, call_named
from tipoff_tools.table.sitting import Need, Reply, Run, Sitting


class Undo(Exception):
    """Go back to an earlier prompt: `steps` of the person's own."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Leave(Exception):
    """The person has gone. The game was saved before he was asked anything."""


@dataclass(frozen=True)
class Commands:
    """The commands at one prompt. Those that only show something give no reply, and so the prompt comes again."""

    sitting: Sitting
    need: Need
    show: Callable[[Iterable[Line]], None]
    remarks: Sequence[str]
    keep: Callable[[str], str]
    """Saves a copy in the file named, if one is, and says where the game is kept."""

    @property
    def names(self) -> list[str]:
        table = self.sitting.table
        return [*_HELP, *_ALIASES, *table.corrections, *table.calls, *table.decisions]

    def knows(self, line: str) -> bool:
        return line.split()[0].casefold() in map(str.casefold, self.names)

    def mend(self, line: str) -> str:
        return did_you_mean(line.split()[0], self.names, "`help` lists the commands.")

    def obey(self, line: str) -> Reply | None:
        word, *rest = line.split(maxsplit=1)
        name = next(name for name in self.names if name.casefold() == word.casefold())
        name, words = _ALIASES.get(name, name), "".join(rest)
        if self.sitting.is_over and name not in _LOOKS:
            raise NotUnderstood("The game is over. `undo` goes back into it.")
        if name in _HELP:
            reply: Reply | None = getattr(self, f"_{name}")(words)
            return reply
        return self._correct(name, words) if name in self.sitting.table.corrections else self._call(name, words)

    def _say(self, text: str) -> None:
        self.show(wrapped(text))

    def _pairs(self, title: str, pairs: Iterable[tuple[str, str]]) -> None:
        if lines := [line for name, text in pairs for line in wrapped(text or "-", "", f"  {name:21} ")]:
            self.show([(title, "bold"), *lines])

    def _help(self, _: str) -> None:
        table, is_coach = self.sitting.table, bool(self.sitting.seats.coached)
        self._say("Enter takes what is suggested, has Tipoff roll or deal, or plays on.")
        self._pairs("Commands", ((f"{name} {shape}", about) for name, (shape, about) in _HELP.items()))
        self._pairs("Stretches", ((name, stretch.about) for name, stretch in table.stretches.items()))
        calls = [(name, call.about) for name, call in table.calls.items()]
        calls.append(("DECISION [ANSWER]", "Take any decision yourself, at its next chance. `orders` lists them."))
        self._pairs("Calls", calls if is_coach else ())
        self._pairs("Corrections", ((usage(name, each), each.about) for name, each in table.corrections.items()))

    def _score(self, words: str) -> None:
        if words:
            raise NotUnderstood("`score` only shows the score. `help` lists the corrections.")
        self.show(display.scoreboard(self.sitting))

    def _bench(self, words: str) -> None:
        for side in self._sides(words, self.sitting.sides)[0]:
            self.show(display.roster(self.sitting, side, side.lineup, side.roster))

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
            self.show([*display.event_lines(self.sitting, event, None), *display.reason_lines(event.reasons, "all")])
        if narrator.reasons:
            self.show([("The play under way:", ""), *display.reason_lines(narrator.reasons, "all")])
        elif not rolled:
            self._say("Nothing has been rolled yet.")

    def _log(self, words: str) -> None:
        events = self.sitting.narrator.events
        for at in range(len(events))[-_count(words or "20") :]:
            self.show(display.event_lines(self.sitting, events[at], events[at - 1] if at else None))

    def _notes(self, _: str) -> None:
        self.show((line, "") for line in self.remarks or ["There are no notes on this game."])

    def _undo(self, words: str) -> None:
        if not self.sitting.stops:
            raise NotUnderstood("There is nothing to undo.")
        raise Undo(min(_count(words), len(self.sitting.stops)))

    def _save(self, words: str) -> None:
        self.show([(self.keep(words), "")])

    def _quit(self, _: str) -> None:
        raise Leave

    def _run(self, words: str) -> Run:
        names = [*self.sitting.table.stretches, "end"]
        name = names[one_of(words or "period", names, f"of {', '.join(names)}")]
        return Run(None if name == "end" else name)

    def _pace(self, words: str) -> list[Entry]:
        stretches = self.sitting.table.stretches
        name = list(stretches)[one_of(words, list(stretches), f"of {', '.join(stretches)}")]
        self._say(f"Each Enter now plays on {stretches[name].about}.")
        return [Entry("order", "pace", (name,))]

    def _detail(self, words: str) -> list[Entry]:
        return [Entry("order", "detail", (DETAILS[one_of(words, DETAILS, f"of {', '.join(DETAILS)}")],))]

    def _orders(self, words: str) -> None:
        sitting, decisions = self.sitting, self.sitting.table.decisions
        for side in self._coached(words)[0]:
            bench = sitting.orders.benches[sitting.name_of(side)]
            self._pairs(f"{side.id}: always", bench.always.items())
            for handling, about in HANDLINGS.items():
                pairs = []
                for name in (name for name in decisions if name not in bench.always):
                    text = re.sub(r"\{.*?\}", "...", decisions[name].question)
                    if handling == "standing" and name in bench.last:
                        text += f" Now: {spoken(bench.last[name][1], decisions[name].type)}."
                    mark = "*" if decisions[name].ask_when and name not in bench.handlings else ""
                    pairs += [(name + mark, text)] if bench.handling(name) == handling else []
                self._pairs(f"{side.id}: {about} ({handling})", pairs)
        if any(decision.ask_when for decision in decisions.values()):
            self._say("* is asked all the same at moments that the rules pick out.")

    def _ask(self, words: str) -> list[Entry]:
        return self._handle("ask", words)

    def _auto(self, words: str) -> list[Entry]:
        return self._handle("auto", words)

    def _standing(self, words: str) -> list[Entry]:
        return self._handle("standing", words)

    def _advised(self, words: str) -> list[Entry]:
        return self._handle("advised", words)

    def _usual(self, words: str) -> list[Entry]:
        return self._handle("usual", words)

    def _handle(self, handling: str, words: str) -> list[Entry]:
        table = self.sitting.table
        dice = words or (self.need.name if isinstance(self.need, Dice) else "")
        if self.sitting.seats.own_dice and handling in ("ask", "auto") and dice in table.dice:
            self._say(f"{'Tipoff rolls' if handling == 'auto' else 'You roll'} {dice} from now on.")
            return [Entry("order", "dice", (dice, handling))]
        sides, words = self._coached(words)
        names = list(table.decisions) if words == "all" else [self._decision(words)]
        self._say(f"{words if words == 'all' else names[0]}: {HANDLINGS.get(handling, 'as the rules have it')}.")
        return [self._order("handle", side, name, handling) for side in sides for name in names] or self._none()

    def _none(self) -> list[Entry]:
        raise NotUnderstood("These rules have no decisions.")

    def _always(self, words: str) -> list[Entry]:
        (side,), words = self._coached(words, only_one=True)
        first, _, rest = words.partition(" ")
        is_named = bool(rest) and (first in self.sitting.table.decisions or not isinstance(self.need, Question))
        if not words or not (is_named or isinstance(self.need, Question)):
            raise NotUnderstood("Write it like `always DECISION ANSWER`. `orders` lists the decisions.")
        name = self._decision(first if is_named else "")
        answer = self._answer_ahead(side, name, rest if is_named else words)
        self._say(f"{name}: always {answer}, when that can be. `usual {name}` ends it.")
        return [self._order("always", side, name, answer)]

    def _call(self, name: str, words: str) -> list[Entry]:
        (side,), words = self._coached(words, only_one=True)
        call = call_named(name, self.sitting.table)
        assert call is not None
        answer = words and self._answer_ahead(side, call.decisions[-1][0], words)
        self._say(f"{side.id}: {f'{name} {answer}'.strip()}, at the next chance.")
        if isinstance(self.need, Question) and self.need.side is side and self.need.decision.name in call.decisions[-1]:
            # Its earlier steps are behind us, so the question in hand is the chance.
            name = name if len(call.decisions) == 1 else self.need.decision.name
        return [self._order("call", side, name, answer)]

    def _order(self, verb: str, side: Side, name: str, words: str) -> Entry:
        return Entry("order", verb, (self.sitting.name_of(side), name, words))

    def _answer_ahead(self, side: Side, name: str, words: str) -> str:
        """Refuses what could never answer a decision. A number from a list on show becomes what it stands for."""
        need, kind = self.need, self.sitting.table.decisions[name].type
        if not (isinstance(need, Question) and need.side is side and need.decision.name == name):
            item = present(kind.item if isinstance(kind, ListOf) else kind)
            players = side.roster if isinstance(kind, ListOf) else side.roster + side.opponent.roster
            known: dict[object, Sequence[Any]] = {FLAG: [True, False], PLAYER: players, SIDE: self.sitting.sides}
            choices = list(item.printed) if isinstance(item, Labels) else known.get(item)
            if choices is None:
                return words
            choices = [*choices, *[None] * isinstance(kind, Maybe)]
            need = Question(Subject(name, Place(""), kind), side, "", choices, side.lineup, isinstance(kind, ListOf))
        answer = read_answer(words, need, self._lineup_to_be(side, need))
        return words if need.picks_several else spoken(answer, kind)

    def _lineup_to_be(self, side: Side, question: Question) -> list[Any]:
        return self.sitting.orders.benches[self.sitting.name_of(side)].lineup_now(question)

    def _decision(self, words: str) -> str:
        if not words and isinstance(self.need, Question):
            return self.need.decision.name
        if not words:
            raise NotUnderstood("Say which decision. `orders` lists them.")
        names = list(self.sitting.table.decisions)
        return names[one_of(words, names, "of the decisions that `orders` lists")]

    def _sides(self, words: str, usual: Sequence[Side]) -> tuple[Sequence[Side], str]:
        """The side that the first word names, or else the usual ones; and the other words."""
        first, _, rest = words.partition(" ")
        side = side_called(first, self.sitting.sides)
        return ([side], rest.strip()) if side else (usual, words)

    def _coached(self, words: str, only_one: bool = False) -> tuple[Sequence[Side], str]:
        sitting = self.sitting
        coached = [side for side in sitting.sides if sitting.name_of(side) in sitting.seats.coached]
        is_asked = isinstance(self.need, Question) and only_one
        sides, words = self._sides(words, [self.need.side] if is_asked and isinstance(self.need, Question) else coached)
        if not sides or sides[0] not in coached:
            raise NotUnderstood("The automatic coach has that team. Leave, and resume with `--coach`, to take it over.")
        if only_one and len(sides) > 1:
            raise NotUnderstood(f"You coach both, so put the team first: {sides[0].id} or {sides[1].id}.")
        return sides, words

    def _correct(self, name: str, words: str) -> list[Entry]:
        sitting, correction = self.sitting, self.sitting.table.corrections[name]
        arguments = typed_arguments(name, correction, words.split(), sitting.sides)
        if isinstance(self.need, Question) and self.need.picks_several:
            raise NotUnderstood("Settle this lineup first.")
        if correction.leaves and correction.leaves not in sitting.under_way:
            raise NotUnderstood("That cannot be corrected just now. Play on to the next prompt.")
        if objection := sitting.look(correction.objection, *arguments):
            raise NotUnderstood(objection)
        return [entry_for(name, correction, arguments, sitting.sides)]


def _count(words: str) -> int:
    if not re.fullmatch("([1-9][0-9]{0,5})?", words):
        raise NotUnderstood(f"`{words}` is not a count. Give 1 or more.")
    return int(words or 1)


_HELP = {
    "help": ("", "This list."),
    "score": ("", "The scoreboard, and who is on the floor."),
    "bench": ("[TEAM]", "A team's whole roster."),
    "box": ("", "The line score and the box score."),
    "card": ("NAME", "A player's card, or a team's."),
    "why": ("[N]", "All that lay behind the last result, or the last N."),
    "log": ("[N]", "The last lines of play-by-play."),
    "notes": ("", "What was said of this game at its start."),
    "undo": ("[N]", "Take back the last thing that you typed, or the last N."),
    "save": ("[FILE]", "Say where the game is saved, or put a copy in FILE."),
    "quit": ("", "Leave. The game is saved at every step."),
    "run": ("[STRETCH]", "Play on without prompts. `run end` finishes the game."),
    "pace": ("STRETCH", "How far each Enter plays on."),
    "detail": ("plays|dice|all", "How much is shown with each line."),
    "orders": ("", "The decisions, and how each is handled."),
    "ask": ("[DECISION|all]", "Be asked every time."),
    "standing": ("[DECISION]", "Keep your answer until the advice changes."),
    "advised": ("[DECISION]", "Be asked only when the automatic coach would act."),
    "auto": ("[DECISION|all]", "Leave it to the automatic coach; or a throw to Tipoff."),
    "always": ("DECISION ANSWER", "Give that answer every time."),
    "usual": ("[DECISION|all]", "Handle it as the game began."),
}
"""For each command, what follows it and what it does. `Commands` has a method for each."""
_ALIASES = {"?": "help", "q": "quit", "exit": "quit"}
_LOOKS = ("help", "score", "bench", "box", "card", "why", "log", "notes", "undo", "save", "quit")
