"""Works out a figure of the rules' report, such as points a game, for one game or a season."""

import math
from collections.abc import Mapping, Sequence

from tipoff.api.simulation import Machine
from tipoff.errors import FileError
from tipoff_tools.game.unsplit import split, sums_among


def figure_value(
    machine: Machine, entry: str, reads: Sequence[str], sums: Mapping[str, float], games: float, team_games: float
) -> float | None:
    """None where it reads something that was not kept, or divides by zero."""
    try:
        read = [sums[name] for name in reads]
    except KeyError:
        if not sums_among(machine.program.report, [sums]) or not split(machine, sums, 0).keys() >= set(reads):
            return None
        one, other = (
            figure_value(machine, entry, reads, split(machine, sums, part), games, team_games) for part in (0, 1)
        )
        return one if one == other else None
    try:
        value: float = machine.run(entry, games, team_games, *read)
    except FileError as error:
        if isinstance(error.__context__, ZeroDivisionError):
            return None
        raise
    return value if math.isfinite(value) else None
