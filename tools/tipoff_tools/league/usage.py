"""Who has played more or less than he really had by this point of the season."""

from collections.abc import Iterator
from dataclasses import dataclass

from tipoff.model.arithmetic import total
from tipoff.model.report import Figure
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.moves.arrivals import real_stay
from tipoff_tools.league.moves.people import people
from tipoff_tools.league.moves.rosters import team_in, with_all_it_has_had
from tipoff_tools.league.moves.spells import Spell, career_of, spells_with
from tipoff_tools.league.rows import TABLES, LeagueGame
from tipoff_tools.league.stays import opening_carry, stay_of
from tipoff_tools.render.table import Cell, Name, Number, Table, fixed
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.sums import Sums

LEEWAY = 0.1
"""Within this part of his real usage, a player is neither over nor under."""


@dataclass(frozen=True)
class Usage:
    """`due` is how many games he would have played by now at his real rate. `use` and `real_use` are a game's."""

    name: str
    games: float
    due: float
    use: float | None
    real_use: float | None

    @property
    def share(self) -> float | None:
        """What he has had, as a part of what he really had by now."""
        rate = self.use / self.real_use if self.use is not None and self.real_use else 1
        return self.games * rate / self.due if self.due else None

    @property
    def verdict(self) -> str:
        """One game more or less proves nothing."""
        if self.share is None:
            return "over" if self.games > 1 else ""
        is_off = abs(self.share - 1) > max(LEEWAY, 1 / self.due)
        return "" if not is_off else "over" if self.share > 1 else "under"


def _measure(ledger: Ledger) -> Figure | None:
    return next((each for each in ledger.report.figures if each.carded), None)


def usage(league: League, team: str) -> list[Usage]:
    """In the season's games that have a box score. A traded player is due his games during his stay."""
    return league.view(("usage", team), lambda: _usage(league, team), *TABLES)


def _usage(league: League, team: str) -> list[Usage]:
    ledger, machine, cards = ledger_of(league), league.machine, with_all_it_has_had(league, team)
    own = [league.record_of(game) for game in league.schedule_of(team)]
    is_kept = [bool(each and (each.away if each.away.id == team else each.home).players) for each in own]
    measure, found = _measure(ledger), []
    for player in machine.set_up(cards, cards, False)[0].roster:
        rates = _rates(league, team, player.name, machine.run("real_share", player) * len(own))
        due = total(rate * total(is_kept[at] for at in games) for rate, games in rates)
        line = ledger.teams[team].players.get(player.name, Sums())
        use = ledger.figure(measure, line, len(own)) if measure else None
        real_use = machine.run(measure.carded, player) if measure and measure.carded else None
        found.append(Usage(player.name, line.games, due, use, real_use or None))
    return found


def _rates(league: League, team: str, name: str, carded: float) -> Iterator[tuple[float, list[int]]]:
    """For each of a player's spells, the part of its games that he is due, and their places in the team's season."""
    games, spells = league.schedule_of(team), [each for each in spells_with(league, team) if each.person.name == name]
    person = people(league).get((name, team))
    for spell in spells or ([Spell(person, team, "carded")] if person and not career_of(league, person).taken else []):
        stay = range(len(games))
        if spell.kind == "carded":
            stay = stay_of(league, team, opening_carry(league, team)["players"].get(name, {}))
        elif spell.kind == "real":
            stay = real_stay(league, spell)
        rate = spell.person.share if spell.kind == "new" else min(1, carded / max(1, len(stay)))
        yield rate, [at for at in stay if spell.holds(games[at].day)]


def usage_before(league: League, team: str, game: LeagueGame) -> list[Usage]:
    """Of those who are with the team for that game."""
    here = {card.name for card in team_in(league, team, game).players}
    return [each for each in usage(league, team) if each.name in here]


def usage_table(league: League, team: str, before: LeagueGame | None = None) -> Table:
    measure = _measure(ledger_of(league))
    heading, places = (measure.heading, measure.places) if measure else ("", 0)
    rows: list[list[Cell]] = [
        [
            Name(each.name, team, is_player=True),
            fixed(each.games, 0),
            fixed(each.due),
            fixed(each.use, places),
            fixed(each.real_use, places),
            None if each.share is None else Number(round(100 * each.share), f"{each.share:.0%}"),
            each.verdict,
        ]
        for each in (usage_before(league, team, before) if before else usage(league, team))
        if each.games or each.due
    ]
    table = Table(
        league.full_names[team],
        ["Player", "G", "Real G", heading, f"Real {heading}", "Usage", "Pace"],
        rows,
        key="Usage",
    )
    return table if measure else table.without([3, 4])
