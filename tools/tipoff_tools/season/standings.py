"""The tables of wins and losses."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean, pstdev

from tipoff_tools.render.table import Cell, Name, Number, Table, fixed
from tipoff_tools.render.words import in_a_row
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.sums import Record, TeamSums


def a_season(ledger: Ledger, count: float) -> Number | None:
    """A count in one season, or its average over the repeats."""
    return fixed(count / ledger.repeats, int(ledger.repeats > 1))


def a_game(team: TeamSums, total: float) -> float | None:
    return total / team.record.games if team.record.games else None


def team_name(team: TeamSums) -> Name:
    return Name(team.full_name, team.id)


def standings(ledger: Ledger, conference: str = "", members: Collection[str] = ()) -> Table:
    """Of the whole league, or of one conference's members."""
    teams = [team for team in ledger.standings() if not conference or team.id in members]
    has_ties, is_single = any(team.record.ties for team in ledger.teams.values()), ledger.repeats == 1
    best = max((team.record.wins - team.record.losses for team in teams), default=0)

    def parts(record: Record) -> dict[str, int]:
        return {"W": record.wins, "L": record.losses} | ({"T": record.ties} if has_ties else {})

    def written(record: Record) -> str:
        return "-".join(str(round(part / ledger.repeats)) for part in parts(record).values())

    def row(team: TeamSums) -> dict[str, Cell]:
        record = team.record
        behind = (best - record.wins + record.losses) / 2 / ledger.repeats
        form = {"Last 10": written(Record.of(team.outcomes[-10:])), "Streak": _streak(team.outcomes)}
        return {
            "Team": team_name(team),
            **{letter: a_season(ledger, part) for letter, part in parts(record).items()},
            "Pct": Number(round(record.share, 3), f"{record.share:.3f}".lstrip("0")) if record.games else None,
            "GB": fixed(behind) if behind else Number(0, "-"),
            "For": fixed(a_game(team, team.score)),
            "Agst": fixed(a_game(team, team.allowed)),
            "Diff": fixed(a_game(team, team.score - team.allowed), signed=True),
            "Home": written(team.at_home),
            "Away": written(team.away),
            **(form if is_single else {}),
        }

    title = "Standings" if is_single else f"Standings, on average over {ledger.repeats:,} seasons"
    return Table.of(conference or title, list(map(row, teams)), note=tiebreak(ledger, teams))


def level_at_the_top(teams: Sequence[TeamSums]) -> list[TeamSums]:
    """`teams` are in the order of the standings."""
    played = [team for team in teams if team.record.games]
    return [team for team in played if team.record.share == played[0].record.share]


def _signed(amount: float) -> str:
    return f"{amount:+g}" if amount else "0"


def tiebreak(ledger: Ledger, teams: Sequence[TeamSums]) -> str:
    """Why the first of them is first, if another is level with it."""
    tied = level_at_the_top(teams)
    if len(tied) < 2:
        return ""
    first, second = tied[:2]
    level = [team for team in ledger.teams.values() if team.record.games and team.record.share == first.record.share]
    said = f"{in_a_row(team.full_name for team in tied)} are tied for the best record."
    among = "the games between them" if len(level) == len(tied) else "the games among all the teams with that record"
    if first.lead_over(level) != second.lead_over(level):
        leads = ", ".join(f"{team.id} {_signed(team.lead_over(level))}" for team in tied)
        return f"{said} {first.full_name} are first on {among} (wins less losses: {leads})."
    still = [team for team in tied if team.lead_over(level) == first.lead_over(level)]
    said += f" {among.capitalize()} do not part {in_a_row(team.id for team in still)}"
    if first.score - first.allowed == second.score - second.allowed:
        return f"{said}, and nor does the total margin, so {first.full_name} are first by name."
    margins = ", ".join(f"{team.id} {_signed(team.score - team.allowed)}" for team in still)
    return f"{said}, so {first.full_name} are first on total margin ({margins})."


def outcome_letter(outcome: float) -> str:
    return "W" if outcome > 0 else "L" if outcome < 0 else "T"


def _streak(outcomes: list[int]) -> str:
    if not outcomes:
        return ""
    run = list(takewhile(lambda each: each == outcomes[-1], reversed(outcomes)))
    return f"{outcome_letter(outcomes[-1])}{len(run)}"


@dataclass(frozen=True)
class Spread:
    """One team's wins in each repeat, fewest first, and the share of repeats in which no team won more."""

    team: TeamSums
    wins: list[int]
    first: float
    real: float | None

    def at(self, share: float) -> int:
        return self.wins[round(share * (len(self.wins) - 1))]


def real_wins(ledger: Ledger, team: TeamSums) -> float | None:
    """At the real team's rate, in as many games as one replayed season had."""
    real = ledger.real.get(team.id)
    return real.record.share * team.record.games / ledger.repeats if real and real.record else None


def spreads(ledger: Ledger) -> list[Spread]:
    """Teams that are level at the top share that season's first place."""
    teams = ledger.standings()
    shares = dict.fromkeys(ledger.teams, 0.0)
    for repeat in range(ledger.repeats):
        most = max(team.wins_by_repeat[repeat] for team in teams)
        level = [team.id for team in teams if team.wins_by_repeat[repeat] == most]
        for key in level:
            shares[key] += 1 / len(level) / ledger.repeats
    wins = {team.id: sorted(team.wins_by_repeat[each] for each in range(ledger.repeats)) for team in teams}
    return [Spread(team, wins[team.id], shares[team.id], real_wins(ledger, team)) for team in teams]


def spread_of_wins(ledger: Ledger) -> Table:
    rows: list[list[Cell]] = [
        [
            team_name(each.team),
            fixed(fmean(each.wins)),
            fixed(pstdev(each.wins)),
            *map(each.at, (0, 0.1, 0.5, 0.9, 1)),
            Number(round(100 * each.first, 1), f"{each.first:.0%}"),
            fixed(each.real, 0),
        ]
        for each in spreads(ledger)
    ]
    headings = ["Team", "Mean", "SD", "Least", "10%", "Median", "90%", "Most", "First", "Real"]
    note = "Eight seasons in ten lie between 10% and 90%. First is how often no team won more."
    return Table(f"Wins in {ledger.repeats:,} seasons", headings, rows, note=note, key="Mean").without_empty_columns()
