"""What a coach wants to know before a game: who is hurt, and who is over or under his real usage."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tipoff.model.arithmetic import total
from tipoff.model.notation import print_number
from tipoff.model.report import Figure
from tipoff_tools.league.carryover import Effect, held_over, opening_carry
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.rows import TABLES, LeagueGame
from tipoff_tools.render.table import Cell, Name, Number, Table, fixed
from tipoff_tools.render.text import wrapped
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
    ledger, machine, cards = ledger_of(league), league.machine, league.teams()[team]
    own = [league.record_of(game) for game in league.schedule_of(team)]
    is_kept = [bool(each and (each.away if each.away.id == team else each.home).players) for each in own]
    stays, calendar, measure = opening_carry(league, team)["players"], ledger.report.calendar, _measure(ledger)
    found = []
    for player in machine.set_up(cards, cards, False)[0].roster:
        before, after = (
            int(stays.get(player.name, {}).get(calendar[key].name, 0)) if key in calendar else 0
            for key in ("before_joining", "after_leaving")
        )
        stay = is_kept[before : len(own) - after]
        due = min(1, machine.run("real_share", player) * len(own) / len(stay)) * total(stay) if stay else 0
        line = ledger.teams[team].players.get(player.name, Sums())
        use = ledger.figure(measure, line, len(own)) if measure else None
        real_use = machine.run(measure.carded, player) if measure and measure.carded else None
        found.append(Usage(player.name, line.games, due, use, real_use or None))
    return found


def usage_table(league: League, team: str) -> Table:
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
        for each in usage(league, team)
        if each.games or each.due
    ]
    table = Table(
        league.full_names[team],
        ["Player", "G", "Real G", heading, f"Real {heading}", "Usage", "Pace"],
        rows,
        key="Usage",
    )
    return table if measure else table.without([3, 4])


def carried_by(league: League, teams: Iterable[str]) -> Iterator[Effect]:
    """What each takes into its next game."""
    for team in teams:
        coming = (game for game in league.games_of(team) if game.number not in league.results)
        yield from held_over(league, team, next(coming, None))


def _in_words(effect: Effect) -> tuple[str, str]:
    amount = "yes" if effect.change is True else print_number(effect.change)
    return effect.state.replace("_", " "), amount


def injury_table(effects: Iterable[Effect]) -> Table:
    rows: list[list[Cell]] = [
        [
            Name(each.player, each.team, is_player=True) if each.player else None,
            Name(each.team, each.team),
            *_in_words(each),
        ]
        for each in effects
    ]
    return Table("Carried into the next game", ["Player", "Team", "What", "Count"], rows, words=3, key="Count")


def remarks_before(league: League, game: LeagueGame) -> list[str]:
    said = [f"{league.settings.title}, {league.occasion(game)}."]
    for team in game.teams:
        said += ["{}: {} {}.".format(each.player or team, *_in_words(each)) for each in held_over(league, team, game)]
        players = usage(league, team) if league.stage_of(game) == "season" and team in league.mine else []
        for verdict in ("over", "under"):
            if named := [each for each in players if each.verdict == verdict]:
                shares = (each.name + (f" {each.share:.0%}" if each.share is not None else "") for each in named)
                said.append(f"{verdict.capitalize()} real usage: {', '.join(shares)}.")
    return wrapped(*said).splitlines()
