"""Plays two versions over the same matchups and seeds, and reports what moves, more sharply as the games go by."""

import re
from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Literal

from tipoff.api.rules import notes_on_unapplied_rows
from tipoff.api.simulation import Machine, Probe, Slate, TwinSums, Variant, playing_twins, usual_length
from tipoff.api.versions import Version
from tipoff.errors import TipoffError
from tipoff.model.figures import SCORE
from tipoff_tools.rules.diff.card_changes import card_changes
from tipoff_tools.rules.diff.changes import Change, rule_changes
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.effects import RISKS, effect_of, errors_allowed, share_of_risk
from tipoff_tools.rules.diff.figures import declared_states, places_of
from tipoff_tools.rules.diff.fixtures import choose_teams
from tipoff_tools.rules.diff.measurement import Club, Subjects, measurement_of
from tipoff_tools.rules.diff.titles import comparison_title, figure_names

FEWEST_GAMES = 30
AUTO_REACH, AUTO_FEWEST, AUTO_MOST = 0.2, 5_000, 200_000
"""Left to itself, a run ends when the change in the score is known to within so much. It stays between two lengths."""
_LONGEST_WAIT = 2_000
"""Games between two reports."""


@dataclass(frozen=True)
class Run:
    games: int | Literal["auto"]
    seed: int
    matchup: Sequence[str] | None = None
    jobs: int | None = 1


def games_asked(typed: int | str) -> int | Literal["auto"]:
    if (word := str(typed).strip().lower()) == "auto":
        return "auto"
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}", word) or int(word.replace(",", "")) < FEWEST_GAMES:
        raise TipoffError(f"`{typed}` is not a number of games to simulate. Give {FEWEST_GAMES} or more, or `auto`.")
    return int(word.replace(",", ""))


def comparisons(old: Version, new: Version, run: Run | None) -> Generator[Comparison, None, None]:
    """The first has only what differs. With a run, each later one has more games, and the last is the answer.

    Closing the iterator stops the games and any workers. The last report is the same however the others are used.
    """
    changes = rule_changes(old, new) + card_changes(old, new)
    title = comparison_title(old, new, changes)
    yield (unmeasured := Comparison(old.name, new.name, changes, None, title, new.rules.folder.title))
    if run is None:
        return
    variants, slate, subjects = _set_up((old, new), changes, run)
    most = AUTO_MOST if run.games == "auto" else run.games
    with playing_twins(variants, slate, run.jobs, most) as play:
        looks = reported = 0
        for total in accumulate(play(range(most), 0), TwinSums.add):
            expected = _games_needed(total) if run.games == "auto" else most
            is_final = total.games >= expected
            if is_final or total.games >= min(1.5 * reported, reported + _LONGEST_WAIT):
                looks, reported = looks + 1, total.games
                risk = share_of_risk(None if is_final else looks)
                measured = measurement_of(total, subjects, risk, max(expected, total.games), is_final)
                yield replace(unmeasured, changes=[_counted(each, total) for each in changes], measured=measured)
            if is_final:
                return


def _games_needed(total: TwinSums) -> int:
    """This goes by the width of the range alone. To stop on what it holds would favour whatever luck had given."""
    reach = effect_of(total.figures.by_key()[SCORE], errors_allowed(RISKS["score"])).reach
    needed = total.games if reach <= AUTO_REACH else int(total.games * (reach / AUTO_REACH) ** 2) + 1
    return min(max(needed, AUTO_FEWEST), AUTO_MOST)


def _set_up(versions: Sequence[Version], changes: list[Change], run: Run) -> tuple[list[Variant], Slate, Subjects]:
    paths, fixtures = choose_teams(versions, run.matchup)
    old, new = versions = [each.among(own) for each, own in zip(versions, paths, strict=True)]
    # Two games that are strangers to each other differ in all their state, and none of it is a rule's.
    are_kin = old.rules.folder.id in new.rules.folder.ids or new.rules.folder.id in old.rules.folder.ids
    states = declared_states(versions, (each.name for each in changes if each.kind == "state" and are_kin))
    old_teams = old.read(paths[0])
    new_teams = old_teams if paths[0] == paths[1] and new.reads_cards_as(old) else new.read(paths[1])
    variants = []
    for version, teams, own_states, is_new in zip(versions, (old_teams, new_teams), states, (False, True), strict=True):
        own = [each for each in changes if (each.new is not None) == is_new]
        watched = sorted({place for each in own for place in each.watched + each.conditions})
        probe = Probe(tuple(watched), places_of(own_states))
        counts_cards = any(each.kind == "deck" and each.rolls for each in own)
        variants.append(Variant.of(version.rules, probe, teams, counts_cards, range(1 if new.own_team else len(teams))))
    if not all(each.positions for each in variants):
        variants = [each._replace(positions=()) for each in variants]
    slate = Slate(fixtures, run.seed, follows_first_team=bool(new.own_team))
    readings = {key: per for each in variants for key, per in each.program.readings.items()}
    counted = [dict.fromkeys([*each.statistics, *each.program.readings]) for each in variants]
    totalled = (name for each in variants[::-1] for name in each.statistics[: each.program.report.totalled])
    names, units = figure_names(versions, states, [SCORE, *counted[0], *counted[1]])
    unapplied = (note for each in variants for note in notes_on_unapplied_rows(each.program))
    subjects = Subjects(
        seed=run.seed,
        clubs=[Club(team.id, team.name) for team in variants[1].teams],
        is_matchup=len(fixtures) == 1,
        follows_first_team=slate.follows_first_team,
        has_players=all(any(team.players for team in each.teams) for each in variants),
        season=usual_length(Machine(variants[1].program), variants[1].teams),
        statistics=list(dict.fromkeys([SCORE, *totalled, *(key for key, per in readings.items() if per != "game")])),
        states=readings,
        only_in={
            key: word for word, at in (("old", 0), ("new", 1)) for key in counted[at] if key not in counted[1 - at]
        },
        positions=_in_order([*variants[0].positions, *variants[1].positions], new),
        names=names,
        units=units,
        notes=[*(new.rules.notes or old.rules.notes), *dict.fromkeys(unapplied)],
    )
    return variants, slate, subjects


def _in_order(positions: list[str], version: Version) -> list[str]:
    """As a set of labels lists them, if one holds them all."""
    found = set(positions)
    orders = (list(each.printed.values()) for each in version.inspector.labels)
    return sorted(found, key=next((each for each in orders if found <= set(each)), sorted(found)).index)


def _counted(change: Change, total: TwinSums) -> Change:
    """With how often it came into play."""
    hits = total.hits[1 if change.new else 0]
    times, tries = _times(change, hits), sum(n for (place, _), n in hits.items() if place in change.conditions)
    # An `otherwise` comes into play with no condition to try.
    has_tries = change.conditions and (tries or not times)
    per_game = None if times is None else times / total.games
    return replace(change, per_game=per_game, tries_per_game=tries / total.games if has_tries else None)


def _times(change: Change, hits: Counter[tuple[Any, object]]) -> int | None:
    if change.kind == "deck" and change.rolls:
        return sum(hits[change.name, card] for card in change.rolls)
    if not change.watched:
        return None
    watched = ((roll, times) for (place, roll), times in hits.items() if place in change.watched)
    return sum(times for roll, times in watched if change.rolls is None or roll in change.rolls)
