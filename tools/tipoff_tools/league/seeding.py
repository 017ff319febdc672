"""Starts the playoffs, from the standings or from a bracket that a person gives."""

from collections.abc import Sequence
from dataclasses import dataclass

from tipoff.errors import Hint, TipoffError
from tipoff.model.names import split_names
from tipoff_tools.league import playoffs
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.rows import Entrant, Round
from tipoff_tools.render.words import counted, some


@dataclass(frozen=True)
class PlayoffFormat:
    """How the playoffs are to go. With no `series`, the standings decide."""

    teams: int | None
    best_of: Sequence[int]
    patterns: Sequence[str]
    neutral: bool
    series: Sequence[str]
    overall: bool
    early: bool


def _way_to_end(league: League) -> Hint:
    """A simulation leaves alone a game that is under way."""
    if all(game.number in league.in_progress for game in league.open_games):
        return league.hint("finish_game")
    has_mine = any(map(league.is_mine, league.open_games))
    return league.hint("simulate_mine_too") if has_mine else league.hint("simulate_rest")


def start_playoffs(league: League, wanted: PlayoffFormat) -> str:
    entrants, rounds, source = plan_playoffs(league, wanted)
    league.teams("playoff")
    league.put(*entrants, *rounds)
    lengths = ", then ".join(dict.fromkeys(str(len(each.venues)) for each in rounds))
    return league.note(f"Started the playoffs: {len(entrants)} teams {source}, best of {lengths}.")


def plan_playoffs(league: League, wanted: PlayoffFormat) -> tuple[list[Entrant], list[Round], str]:
    """The bracket that would be played, and in words, where its teams come from."""
    if league.series:
        raise TipoffError("The playoffs have begun.", league.hint("cancel_playoffs"))
    ranked = [team.id for team in ledger_of(league).standings()]
    if wanted.series:
        if wanted.teams or wanted.overall:
            raise TipoffError("A bracket of your own cannot also be seeded from the standings.", Hint("seed_one_way"))
        entrants = playoffs.as_given([[*map(league.find_team, split_names([pair]))] for pair in wanted.series], ranked)
        source = "in the bracket given"
    else:
        if (left := len(league.open_games)) and not wanted.early:
            raise TipoffError(f"The season has {counted(left, 'game')} left.", _way_to_end(league), Hint("seed_early"))
        entrants, source = _from_standings(league, ranked, wanted)
    last_day = max((game.day for game in league.schedule), default=0)
    last_number, places = max((game.number for game in league.schedule), default=0), playoffs.bracket_size(entrants)
    rounds = playoffs.plan_rounds(places, wanted.best_of, wanted.patterns, wanted.neutral, last_number, last_day)
    return entrants, rounds, source


def _from_standings(league: League, ranked: list[str], wanted: PlayoffFormat) -> tuple[list[Entrant], str]:
    """Unless told, as many as make a full bracket of at most two teams in three, or the nearest that come evenly."""
    rounds = (2 * len(ranked) // 3).bit_length() - 1
    size = wanted.teams or 1 << max(1, rounds)
    if size > len(ranked):
        raise TipoffError(f"The league has only {len(ranked)} teams.", Hint("count_qualifiers"))
    groups = [[key for key in ranked if key in members] for members in league.conferences.values()]
    if not groups or wanted.overall:
        return playoffs.seeded([ranked[:size]], ranked), "seeded from the standings"
    even = [each * len(groups) for each in range(1, min(map(len, groups)) + 1)]
    if wanted.teams and size not in even:
        message = f"{size} teams cannot come evenly from these {len(groups)} conferences. These can: {some(even)}."
        raise TipoffError(message, Hint("count_qualifiers"), Hint("seed_overall"))
    each = min(even, key=lambda count: abs(count - size)) // len(groups)
    qualifiers = [group[:each] for group in groups]
    if len(groups).bit_count() == 1:
        return playoffs.seeded(qualifiers, ranked), "seeded by conference"
    # Three conferences, or five, cannot each have a part of the bracket.
    together = [key for key in ranked if any(key in group for group in qualifiers)]
    return playoffs.seeded([together], ranked), f"({each} from each conference) seeded from the standings"
