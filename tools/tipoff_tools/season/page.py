"""A replayed season as one self-contained web page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple

from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Cell, Name, Section, Table
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.season import plots
from tipoff_tools.season.accuracy import comparisons, miss_table
from tipoff_tools.season.figures import glossary, leaders
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.replay import ReplayedSeason
from tipoff_tools.season.sections import why_empty
from tipoff_tools.season.standings import level_at_the_top, spreads, team_name
from tipoff_tools.season.sums import Record

CONTENTS = {
    "standings": "Standings",
    "spread": "Spread of wins",
    "leaders": "Leaders",
    "highs": "Best games",
    "actual": "Beside the real season",
    "teams": "Teams",
    "opponents": "Opponents",
    "players": "Players",
}
MOST_TIED = 3

Headline = tuple[str, list[str | Name]]
"""A large figure, and the words under it."""


def season_page(season: ReplayedSeason, sections: Mapping[str, Section], downloads: Mapping[str, str]) -> str:
    """`downloads` gives the address of each file that lies beside it."""
    anchors = _Anchors(sections)
    return render(
        "season/page.html",
        title=season.title,
        summary=season.summary,
        credit=season.credit,
        notes=season.notes,
        link=anchors,
        marks=anchors.marks,
        downloads=downloads,
        **overview(season.ledger, sections),
    )


class _Anchors:
    """A player's name leads to his row. A team's leads to its players, or else to its own row."""

    def __init__(self, sections: Mapping[str, Section]) -> None:
        self._ids: dict[tuple[str, str], str] = {}
        if "players" in sections:
            for table in sections["players"].tables:
                for name in (row[0] for row in table.rows if isinstance(row[0], Name)):
                    self._ids.setdefault((name.team, ""), f"team-{len(self._ids)}")
                    self._ids[name.team, name.text] = f"player-{len(self._ids)}"
        self._with_players = {team for team, _ in self._ids}
        if "teams" in sections:
            for table in sections["teams"].tables:
                for name in (row[0] for row in table.rows if isinstance(row[0], Name)):
                    self._ids.setdefault((name.team, ""), f"team-{len(self._ids)}")

    def _id(self, cell: Cell) -> str | None:
        return self._ids.get((cell.team, cell.text if cell.is_player else "")) if isinstance(cell, Name) else None

    def __call__(self, cell: Cell) -> str:
        return f"#{found}" if (found := self._id(cell)) else ""

    def of_roster(self, table: Table) -> str:
        first = table.rows[0][0]
        return self._ids[first.team, ""] if isinstance(first, Name) else ""

    def marks(self, table: Table) -> list[dict[str, str | None]]:
        """The id of each row of a table of players, or of the table of teams."""

        def is_reached(cell: Cell) -> bool:
            return isinstance(cell, Name) and (cell.is_player or cell.team not in self._with_players)

        return [{"id": self._id(row[0]) if is_reached(row[0]) else None} for row in table.rows]


def overview(ledger: Ledger, sections: Mapping[str, Section]) -> dict[str, object]:
    """What page.html shows of a ledger."""
    ranges = spreads(ledger)
    wins = [count for each in ranges for count in (each.at(0), each.at(1), each.real) if count is not None]
    shares = [team.record.share for team in ledger.teams.values() if team.record.games]
    return {
        "headlines": list(_headlines(ledger)) if ledger.games else [],
        "contents": CONTENTS.items(),
        "sections": sections,
        "lacks": {name: why_empty(ledger, name) for name in ("leaders", "highs") if name not in sections},
        "has_level_teams": len(set(shares)) < len(shares),
        "has_real_statistics": ledger.has_real_statistics,
        "glossary": glossary(ledger),
        "team_name": team_name,
        "forms": plots.form_lines(ledger.standings()),
        "spreads": ranges,
        "wins": plots.Scale.spanning(wins, least_step=1),
        "plots": [(plots.scatter(each), miss_table(each).without([1])) for each in comparisons(ledger)],
    }


def _named(names: Sequence[Name], alone: str, together: str) -> list[str | Name]:
    if len(names) > MOST_TIED:
        return [f"{len(names)} are {together}"]
    parts: list[str | Name] = [part for name in names for part in (name, ", ")]
    if len(names) > 1:
        parts[-3] = " and "
    return [*parts, together if len(names) > 1 else alone]


def _headlines(ledger: Ledger) -> Iterator[Headline]:
    teams = [team for team in ledger.standings() if team.record.games]
    record = Record(*(round(count / ledger.repeats) for count in astuple(teams[0].record)))
    best = f"the best {'record' if ledger.repeats == 1 else 'on average'}"
    yield str(record), _named(list(map(team_name, level_at_the_top(teams))), best, f"tied for {best}")
    for figure, ranked in list(leaders(ledger, len(ledger.people())).items())[:1]:
        most, first = ranked[0].value, f"first in {in_a_sentence(figure.title)}"
        names = [Name(person.name, person.teams[0], is_player=True) for person, value in ranked if value == most]
        yield f"{most:.{figure.places}f}", _named(names, first, f"tied for {first}")
    yield f"{sum(team.score for team in teams) / (2 * ledger.games):.1f}", ["a team's average score"]
    if ledger.hosted:
        yield f"{ledger.home_wins / ledger.hosted:.1%}", ["of games won at home"]
    if compared := comparisons(ledger):
        what = compared[0].title.partition(": ")[2]
        yield f"{compared[0].mean_miss:.1f}", [f"the average miss in {what}, against the real season"]
