"""The commands that every game has, and the help on them and on those that the rules add."""

from collections.abc import Iterable, Iterator

from tipoff.model.at_the_table import TableRules
from tipoff_tools.cli.table.display import Line, paired, wrapped
from tipoff_tools.game.answers import one_of
from tipoff_tools.game.corrections import usage

LOOKING = {
    "score": ("", "The scoreboard, and who is on the floor."),
    "bench": ("[TEAM]", "A team's whole roster."),
    "box": ("", "The line score and the box score."),
    "card": ("NAME", "A player's card, or a team's."),
    "why": ("[N]", "All that lay behind the last result, or the last N."),
    "log": ("[N]", "The last lines of play-by-play."),
    "notes": ("", "What was said of this game at its start."),
    "undo": ("[N|DECISION]", "Take back what you last typed; or go back to a decision."),
    "save": ("[FILE]", "Say where the game is saved, or put a copy in FILE."),
    "quit": ("", "Leave. The game is saved at every step."),
    "help": ("[TOPIC]", "More on pace, orders or corrections."),
}
"""For each command, what follows it and what it does. These also work when the game is over."""
PACING = {
    "run": ("[STRETCH]", "Play on without prompts, to the next period unless you say."),
    "pace": ("STRETCH", "Set how far each Enter plays on."),
    "detail": ("plays|dice|all", "Set how much is shown with each line."),
}
ORDERING = {
    "orders": ("", "The decisions, and how each is handled."),
    "auto": ("[DECISION|all]", "Leave it to the automatic coach; or a throw to Tipoff."),
    "ask": ("[DECISION|all]", "Be asked every time."),
    "advised": ("[DECISION]", "Be asked only when the automatic coach would act."),
    "standing": ("[DECISION]", "Be asked when the advice changes. An answer against it holds."),
    "always": ("DECISION ANSWER", "Give that answer whenever it is legal."),
    "usual": ("[DECISION|all]", "Handle it as the game began."),
    "cancel": ("", "Drop the calls that are waiting for their chance."),
}
ALIASES = {"?": "help", "q": "quit", "exit": "quit"}


def help_lines(topic: str, table: TableRules, is_coach: bool) -> Iterator[Line]:
    """Each topic fits on one screen."""
    topics = {"pace": _pace(table), "orders": _orders(table), "corrections": _corrections(table)}
    if not topic:
        return _overview(table, is_coach)
    belongs = {
        **dict.fromkeys(LOOKING, ""),
        **dict.fromkeys(PACING, "pace"),
        **dict.fromkeys([*ORDERING, *table.calls, "coaching"], "orders"),
        **dict.fromkeys([*table.corrections, "corrections"], "corrections"),
    }
    return topics.get(
        belongs[list(belongs)[one_of(topic, list(belongs), "topic", "in the help")]], _overview(table, is_coach)
    )


def _commands(commands: dict[str, tuple[str, str]]) -> Iterable[tuple[str, str]]:
    return ((f"{name} {shape}", about) for name, (shape, about) in commands.items())


def _overview(table: TableRules, is_coach: bool) -> Iterator[Line]:
    yield from wrapped("Enter takes what is suggested, has Tipoff roll or deal, or plays on.")
    yield from paired("Commands", _commands(LOOKING))
    stretches = "|".join([*table.stretches, "end"])
    more = [("help pace", f"Play on without prompts: run {stretches}.")]
    if is_coach:
        more.append(("help orders", f"Coach: {', '.join([*table.calls, *ORDERING])}."))
    if table.corrections:
        more.append(("help corrections", f"Put the game right: {', '.join(table.corrections)}."))
    yield from paired("More", more)


def _pace(table: TableRules) -> Iterator[Line]:
    yield from paired("Commands", _commands(PACING))
    stretches = [(name, stretch.about) for name, stretch in table.stretches.items()]
    yield from paired("Stretches", [*stretches, ("end", "to the end of the game, with `run`")])


def _orders(table: TableRules) -> Iterator[Line]:
    calls = [(name, call.about) for name, call in table.calls.items()]
    yield from paired("Calls", [*calls, ("DECISION [ANSWER]", "Take any decision yourself, at its next chance.")])
    yield from paired("Orders", _commands(ORDERING))
    yield from wrapped("At a question, DECISION can be left out. If you coach both teams, one may go first.")


def _corrections(table: TableRules) -> Iterator[Line]:
    yield from paired("Corrections", ((usage(name, each), each.about) for name, each in table.corrections.items()))
