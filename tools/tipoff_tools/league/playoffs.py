"""A bracket, and the series that follow from it and from the games played.

Nothing about a series is stored, so a game that is taken back leaves no trace in later rounds.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tipoff.errors import Hint, TipoffError
from tipoff_tools.league.rows import Entrant, LeagueGame, Round
from tipoff_tools.render.words import counted

HOME, AWAY, NEUTRAL = "H", "A", "N"
"""Where the higher seed plays one game of a series."""
LONGEST_SERIES = 99


@dataclass(frozen=True)
class Series:
    """`sides` has the higher seed first, once both are known. `games` are those played and those sure to be."""

    round: Round
    title: str
    sides: tuple[Entrant | None, Entrant | None]
    numbers: range
    """Set aside for its games, so that their dice do not depend on the order in which series are played."""
    games: tuple[LeagueGame, ...] = ()
    wins: tuple[int, int] = (0, 0)
    winner: Entrant | None = None
    is_bye: bool = False


def series_lengths(text: str) -> list[int]:
    if not re.fullmatch(r" *[0-9]{1,3}( *, *[0-9]{1,3})* *", text):
        raise TipoffError(f"`{text}` is not a length of series. Write it like 7, or for each round like 3,5,7.")
    return [int(part) for part in text.split(",")]


def venues(best_of: int, patterns: Sequence[str] = (), neutral: bool = False) -> str:
    """A pattern such as 2-3-2 counts games at the higher seed's ground and the other's, by turns."""
    if best_of % 2 == 0 or not 0 < best_of <= LONGEST_SERIES:
        raise TipoffError(f"A series cannot be the best of {best_of}. Give an odd number, from 1 to {LONGEST_SERIES}.")
    if neutral:
        return NEUTRAL * best_of
    usual = [2, 2, *[1] * (best_of - 4)] if best_of > 3 else [1] * best_of
    runs = next((runs for runs in map(_runs, patterns) if sum(runs) == best_of), usual)
    return "".join((HOME, AWAY)[at % 2] * length for at, length in enumerate(runs))


def _runs(pattern: str) -> list[int]:
    if not all(part.isdecimal() and len(part) < 3 for part in pattern.split("-")):
        raise TipoffError(f"`{pattern}` is not a pattern of home and away games. Write it like 2-3-2.")
    return [int(part) for part in pattern.split("-")]


def plan_rounds(
    places: int, best_of: Sequence[int], patterns: Sequence[str], neutral: bool, last_number: int, last_day: int
) -> list[Round]:
    """They follow the season's last game and day. The last length given holds for all the rounds after it."""
    first_number, first_day = last_number + 1, last_day + 1
    count = places.bit_length() - 1
    if len(best_of) > count:
        message = f"There are {len(best_of)} lengths of series, and this bracket has {counted(count, 'round')}."
        raise TipoffError(message, Hint("count_series_games"))
    for pattern in patterns:
        if sum(_runs(pattern)) not in best_of:
            raise TipoffError(f"The pattern {pattern} is for {sum(_runs(pattern))} games, and no series is that long.")
    rounds = []
    for number in range(1, count + 1):
        length = best_of[min(number, len(best_of)) - 1]
        rounds.append(Round(number, venues(length, patterns, neutral), first_number, first_day))
        first_number, first_day = first_number + length * (places >> number), first_day + length
    return rounds


def seeded(groups: Sequence[Sequence[str]], ranked: Sequence[str]) -> list[Entrant]:
    """Each group of qualifiers, best first, gets its own part of the bracket. Any byes go to the best."""
    seeds = [1]
    while len(seeds) < len(groups[0]):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return [
        Entrant(part * len(seeds) + at, group[seed - 1], seed, ranked.index(group[seed - 1]) + 1)
        for part, group in enumerate(groups)
        for at, seed in enumerate(seeds)
        if seed <= len(group)
    ]


def as_given(pairs: Sequence[Sequence[str]], ranked: Sequence[str]) -> list[Entrant]:
    """First-round series from the top of the bracket down. A team by itself has a bye."""
    named = [team for pair in pairs for team in pair]
    if any(len(pair) not in (1, 2) for pair in pairs) or len(named) < 2:
        raise TipoffError("A series has two teams. One team alone has a bye.", Hint("name_series"))
    if twice := [team for team in named if named.count(team) > 1]:
        raise TipoffError(f"{twice[0]} is in the bracket twice. Name each team once.")
    if len(pairs).bit_count() != 1:
        mend = "Give 1, 2, 4, 8 or 16, and so on; name a team by itself to give it a bye."
        raise TipoffError(f"{len(pairs)} series do not come down to one final. {mend}")
    return [
        Entrant(2 * at + side, team, None, ranked.index(team) + 1)
        for at, pair in enumerate(pairs)
        for side, team in enumerate(pair)
    ]


def bracket_size(entrants: Sequence[Entrant]) -> int:
    return 1 << max(each.place for each in entrants).bit_length()


def round_title(number: int, rounds: int) -> str:
    return {rounds: "Final", rounds - 1: "Semifinal"}.get(number, f"Round {number}")


def first_round(ranked: Sequence[str]) -> list[list[str]]:
    """Its series from the top down, if the teams are seeded in this order."""
    entrants = seeded([ranked], ranked)
    return [[each.team for each in entrants if each.place // 2 == at] for at in range(bracket_size(entrants) // 2)]


def play_out(rounds: Sequence[Round], entrants: Sequence[Entrant], winners: Mapping[int, str]) -> list[Series]:
    """Every series, round by round. `winners` holds the winner of each game that has been played, by number."""
    by_place = {each.place: each for each in entrants}
    alive = [by_place.get(place) for place in range(1 << len(rounds))]
    found: list[Series] = []
    for round_ in rounds:
        title = round_title(round_.number, len(rounds))
        pairs = zip(alive[::2], alive[1::2], strict=True)
        this_round = [_series(round_, title, at, *pair, winners) for at, pair in enumerate(pairs)]
        found += this_round
        alive = [series.winner for series in this_round]
    return found


def _series(
    round_: Round, title: str, at: int, high: Entrant | None, low: Entrant | None, winners: Mapping[int, str]
) -> Series:
    length = len(round_.venues)
    numbers = range(round_.first_game + at * length, round_.first_game + (at + 1) * length)
    if high is None or low is None:
        is_bye = round_.number == 1
        return Series(round_, title, (high, low), numbers, winner=high if is_bye else None, is_bye=is_bye)
    if round_.number > 1 and low.rank < high.rank:
        high, low = low, high
    wins = [sum(winners.get(number) == side.team for number in numbers) for side in (high, low)]
    still_needed = length // 2 + 1 - max(wins)
    games = []
    for index, venue in enumerate(round_.venues[: sum(wins) + still_needed]):
        away, home = (high, low) if venue == AWAY else (low, high)
        games.append(LeagueGame(numbers[index], round_.first_day + index, None, away.team, home.team, venue == NEUTRAL))
    winner = None if still_needed > 0 else high if wins[0] > wins[1] else low
    return Series(round_, title, (high, low), numbers, tuple(games), (wins[0], wins[1]), winner)


def resting_on(number: int, all_series: Sequence[Series]) -> list[int]:
    """The numbers set aside for the rest of a game's series, and for every series that its winner goes on to."""
    rounds: dict[int, list[Series]] = {}
    for series in all_series:
        rounds.setdefault(series.round.number, []).append(series)
    own = next(series for series in all_series if number in series.numbers)
    at = rounds[own.round.number].index(own)
    path = (each[at >> (round_ - own.round.number)] for round_, each in rounds.items() if round_ >= own.round.number)
    return [later for series in path for later in series.numbers if later > number]
