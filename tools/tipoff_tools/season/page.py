"""A replayed season as one self-contained web page."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple

from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Name, Section
from tipoff_tools.season import plots
from tipoff_tools.season.accuracy import comparisons, miss_table
from tipoff_tools.season.figures import leaders
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.replay import ReplayedSeason
from tipoff_tools.season.standings import spreads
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


def season_page(season: ReplayedSeason, sections: Mapping[str, Section]) -> str:
    rosters = sections["players"].tables if "players" in sections else ()
    firsts = (table.rows[0][0] for table in rosters)
    anchors = {first.team: f"#team-{at}" for at, first in enumerate(firsts, 1) if isinstance(first, Name)}
    return render(
        "season/page.html",
        title=season.title,
        summary=season.summary,
        credit=season.credit,
        notes=season.notes,
        link=lambda cell: anchors.get(cell.team, "") if isinstance(cell, Name) else "",
        **overview(season.ledger, sections),
    )


def overview(ledger: Ledger, sections: Mapping[str, Section]) -> dict[str, object]:
    """What page.html shows of a ledger."""
    ranges = spreads(ledger)
    wins = [count for each in ranges for count in (each.at(0), each.at(1), each.real) if count is not None]
    return {
        "headlines": list(_headlines(ledger)) if ledger.games else [],
        "contents": CONTENTS.items(),
        "sections": sections,
        "has_real_statistics": ledger.has_real_statistics,
        "forms": plots.form_lines(ledger.standings()),
        "spreads": ranges,
        "wins": plots.Scale.spanning(wins, least_step=1),
        "plots": [(plots.scatter(each), miss_table(each).without([1])) for each in comparisons(ledger)],
    }


def _headlines(ledger: Ledger) -> Iterator[tuple[str, str]]:
    teams = ledger.standings()
    best = Record(*(round(count / ledger.repeats) for count in astuple(teams[0].record)))
    yield str(best), f"{teams[0].name}, the best {'record' if ledger.repeats == 1 else 'on average'}"
    for figure, ((person, value),) in list(leaders(ledger, 1).items())[:1]:
        yield f"{value:.{figure.places}f}", f"{person.name}, first in {figure.title.lower()}"
    yield f"{sum(team.score for team in teams) / (2 * ledger.games):.1f}", "a team's average score"
    if ledger.hosted:
        yield f"{ledger.home_wins / ledger.hosted:.1%}", "of games won at home"
    for each in comparisons(ledger)[:1]:
        yield f"{each.mean_miss:.1f}", f"the average miss in {each.title.partition(': ')[2]}, against the real season"
