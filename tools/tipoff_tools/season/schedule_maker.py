"""Makes a balanced schedule for any number of teams."""

import datetime
import re
from collections.abc import Iterator, Sequence

from tipoff.api.simulation import Lottery
from tipoff.errors import TipoffError
from tipoff.model.schedule import Fixture


def usual_opening(title: str) -> datetime.date:
    """A season called 2022-23 opens in the autumn, and one called 2024 in the spring."""
    if named := re.search(r"\b((?:19|20)\d\d)([-/]\d\d)?", title):
        return datetime.date(int(named[1]), *((10, 20) if named[2] else (5, 15)))
    return datetime.date(2001, 1, 1)


def balanced_schedule(ids: Sequence[str], games: int, seed: int, opening: datetime.date) -> list[Fixture]:
    """Each team plays `games`, though if that and the number of teams are both odd, one team plays one fewer.

    No team meets one opponent twice more than another, has two more games at home than away, or plays twice in a day.
    """
    if len(ids) < 2:
        raise TipoffError("A season needs at least two teams.")
    lottery = Lottery(seed)
    circle = lottery.shuffled(sorted(ids))
    busy = dict.fromkeys(ids, 0)
    rounds: dict[int, list[tuple[str, str]]] = {}
    for lap, done in enumerate(range(0, games, len(ids) - 1)):
        for one, other in lottery.shuffled(_meetings(len(ids), min(games - done, len(ids) - 1))):
            away, home = (circle[other], circle[one]) if lap % 2 else (circle[one], circle[other])
            # Each team's rounds are the bits of a number; this is the lowest that neither has.
            first_free = ~(taken := busy[away] | busy[home]) & (taken + 1)
            busy[away] |= first_free
            busy[home] |= first_free
            rounds.setdefault(first_free.bit_length() - 1, []).append((away, home))
    try:
        return [
            Fixture(away, home, opening + datetime.timedelta(2 * number + 2 * at // len(pairs)))
            for number, pairs in sorted(rounds.items())
            for at, (away, home) in enumerate(pairs)
        ]
    except OverflowError:
        raise TipoffError(f"A season that opens on {opening} would run past the calendar's end. Open sooner.") from None


def _meetings(teams: int, games: int) -> Iterator[tuple[int, int]]:
    """With the teams in a circle, each step round it gives every team one game away and one at home."""
    steps = list(range(1, (teams + 1) // 2))
    if games % 2 and teams % 2:
        yield from ((at, at + 1) for at in range(0, teams - 1, 2))
        steps.remove(1)
    elif games % 2:
        yield from ((at, at + teams // 2) for at in range(teams // 2))
    yield from ((at, (at + step) % teams) for step in steps[: games // 2] for at in range(teams))
