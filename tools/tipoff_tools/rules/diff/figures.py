"""The figures of a run of games, and the state in the rules that is measured beside them."""

from collections.abc import Callable, Iterable, Sequence

from tipoff.api.definitions import Definition
from tipoff.api.simulation import TwinSums
from tipoff.api.versions import Version
from tipoff.errors import Place
from tipoff.model.figures import SCORE, Sums
from tipoff_tools.rules.diff.effects import paired, towards_spread

CLOSE, BLOWOUT, COMEBACK = 3, 20, 10
SHAPE = ("spread", "close_games", "blowouts", "comebacks", "overtimes", "ties")
WINS = ("home_wins", "wins")
SHARES = (*SHAPE[1:], *WINS)
"""These are shares of games."""


def all_figures(sums: TwinSums) -> dict[str, Sums]:
    """A statistic that has the name of one of the games' shapes keeps it."""

    def share(counts: dict[tuple[float, float], int], holds: Callable[[float], bool]) -> Sums:
        return paired(counts, holds, holds)

    spreads = (towards_spread([(pair[at], times) for pair, times in sums.margins.items()]) for at in (0, 1))
    shape = {
        "spread": paired(sums.margins, *spreads),
        "close_games": share(sums.margins, lambda margin: abs(margin) <= CLOSE),
        "blowouts": share(sums.margins, lambda margin: abs(margin) >= BLOWOUT),
        "comebacks": share(sums.deficits, lambda deficit: deficit >= COMEBACK),
    }
    figures = sums.figures.by_key()
    return figures | {name: each for name, each in shape.items() if name not in figures}


def declared_states(versions: Sequence[Version], also: Iterable[str] = ()) -> list[dict[str, Definition]]:
    """For each version, by the name of its figure: the state that house rules declare, and any that is named here.

    Statistics that have a team's total are left out, since they are measured anyway.
    """
    books, named = [each.inspector.book for each in versions], set(also)
    reports = [each.rules.checked.report for each in versions]
    statistics = {name for each in reports for name in each.statistics}
    totalled = {name for each in reports for name in each.statistics[: each.totalled]}
    wanted = [
        (state.body.text("per") or "game", state.name)
        for book in books
        for state in book.of_kind("state")
        if state.name in named or state.original.place.file in book.house_rules
    ]
    keys, taken = dict[tuple[str, str], str](), {SCORE, *SHAPE, *WINS, *statistics}
    for per, name in dict.fromkeys(wanted):
        if per != "player" or name not in statistics:
            keys[per, name] = f"{per}.{name}" if name in taken else name
            taken.add(name)
        elif name not in totalled:
            keys[per, name] = name
    return [
        {key: each for each in book.of_kind("state") if (key := keys.get((each.body.text("per") or "game", each.name)))}
        for book in books
    ]


def places_of(states: dict[str, Definition]) -> tuple[tuple[str, Place], ...]:
    return tuple((key, each.place) for key, each in states.items())
