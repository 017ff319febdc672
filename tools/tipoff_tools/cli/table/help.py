"""The commands that every game has, and the help on them and on those that the rules add."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from tipoff.model.at_the_table import TableRules
from tipoff_tools.cli.table.display import Line, paired, wrapped
from tipoff_tools.game.answers import one_of
from tipoff_tools.game.corrections import usage

_COMMANDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LOOKING, PACING, ORDERING = _COMMANDS["looking"], _COMMANDS["pacing"], _COMMANDS["ordering"]
ALIASES = {"?": "help", "q": "quit", "exit": "quit"}


def help_lines(topic: str, table: TableRules, is_coach: bool) -> Iterator[Line]:
    """Each topic fits on one screen."""
    topics = {
        **dict.fromkeys(LOOKING, _overview(table, is_coach)),
        **dict.fromkeys(PACING, _pace(table)),
        **dict.fromkeys([*ORDERING, *table.calls, "coaching"], _orders(table)),
        **dict.fromkeys([*table.corrections, "corrections"], _corrections(table)),
    }
    if not topic:
        return _overview(table, is_coach)
    return list(topics.values())[one_of(topic, list(topics), "topic", "in the help")]


def _commands(commands: dict[str, list[str]]) -> Iterable[tuple[str, str]]:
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
