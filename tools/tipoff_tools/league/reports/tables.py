"""The tables that a league has besides a season's."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tipoff.model.notation import print_number
from tipoff.model.results import SideResult
from tipoff_tools.league.history import history
from tipoff_tools.league.league import League
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.rows import ENTERED, PLAYED, SIMULATED, Entrant, LeagueGame
from tipoff_tools.render.table import Cell, Name, Number, Score, Section, Table, number, shown
from tipoff_tools.season.standings import outcome_letter
from tipoff_tools.season.sums import Record

_HOW = {SIMULATED: "Simulated as", PLAYED: "Played at the table as", ENTERED: "Played on paper as"}


def game_number(game: LeagueGame, text: str = "") -> Number:
    return Number(game.number, text or str(game.number), game.number)


def state_of(league: League, game: LeagueGame) -> str:
    result = league.results.get(game.number)
    return result.how if result else "under way" if game.number in league.in_progress else ""


def preview(league: League, game: LeagueGame) -> Score:
    """What leads to the page of a game that has no result."""
    return Score("Under way" if game.number in league.in_progress else "Preview", 0, game.number)


def caption(league: League, game: LeagueGame) -> str:
    said = f"{_HOW.get(state_of(league, game), 'This is')} {league.occasion(game)}."
    real = f"The real score was {game.away} {game.real_away}, {game.home} {game.real_home}."
    return f"{said} {real}" if game.fixture.score else said


def round_titles(league: League) -> dict[int, str]:
    return {number: series.title for series in league.series for number in series.numbers}


def games_table(league: League, title: str, games: Iterable[LeagueGame]) -> Table:
    rounds = round_titles(league)

    def row(game: LeagueGame) -> dict[str, Cell]:
        record = league.record_of(game)
        return {
            "No.": game_number(game),
            "Date": game.played_on,
            "Round": rounds.get(game.number),
            "Away": Name(game.away, game.away),
            "Home": Name(game.home, game.home),
            "Away score": number(record.away.score) if record else None,
            "Home score": number(record.home.score) if record else None,
            "OT": "OT" if record and record.overtime else "",
            "Won by": record.awarded_to if record else None,
            "How": state_of(league, game),
            "Real away": game.real_away,
            "Real home": game.real_home,
            "Neutral": "yes" if game.neutral else "",
        }

    return Table.of(title, list(map(row, games)), words=5).without_empty_columns()


def team_games_table(league: League, team: str, has_previews: bool = False) -> Table:
    """From that team's side. Its record starts again in the playoffs."""
    rows: list[list[Cell]] = []
    rounds, records = round_titles(league), {"season": Record(), "playoff": Record()}
    for game in league.games_of(team):
        is_home, record, so_far = game.home == team, league.record_of(game), records[league.stage_of(game)]
        other = game.away if is_home else game.home
        row: list[Cell] = [game_number(game), game.played_on or rounds.get(game.number)]
        row.append(Name(f"{'v' if is_home or game.neutral else 'at'} {league.full_names[other]}", other))
        if record:
            own, theirs = (record.home, record.away) if is_home else (record.away, record.home)
            so_far.add(own.outcome_against(theirs))
            row += [outcome(game, own, theirs, " OT" if record.overtime else ""), str(so_far)]
        else:
            row += [preview(league, game) if has_previews else state_of(league, game), None]
        rows.append([*row, _real_outcome(real, is_home) if (real := game.fixture.score) else None])
    headings = ["No.", "When", "Opponent", "Result", "Record", "Real"]
    return Table(f"Games of {league.full_names[team]}", headings, rows, words=4, key="Result").without_empty_columns()


def team_lines(sections: Mapping[str, Section], team: str) -> Table:
    """Its own row from a season's table of teams, and from that of opponents."""
    labelled = {"teams": team, "opponents": "Opponents"}
    found = [(label, sections[name].tables[0]) for name, label in labelled.items() if name in sections]
    rows: list[list[Cell]] = [
        [label, *row[1:]]
        for label, table in found
        for row in table.rows
        if isinstance(row[0], Name) and row[0].team == team and any(map(shown, row[1:]))
    ]
    return replace(found[0][1], title="The team", rows=rows, totals=0) if found else Table("The team", [], [])


def outcome(game: LeagueGame, side: SideResult, other: SideResult, more: str = "") -> Score:
    text = _worded(side.outcome_against(other), side.score, other.score) + more
    return Score(text, side.score - other.score, game.number)


def _real_outcome(score: tuple[float, float], is_home: bool) -> str:
    own, other = reversed(score) if is_home else score
    return _worded(own - other, own, other)


def _worded(lead: float, own: float, other: float) -> str:
    return f"{outcome_letter(lead)} {print_number(own)}-{print_number(other)}"


def series_standing(series: Series) -> str:
    high, low = series.sides
    if high is None or low is None:
        return "bye" if series.is_bye else ""
    leader, (most, fewest) = high if series.wins[0] > series.wins[1] else low, sorted(series.wins, reverse=True)
    if most == fewest:
        return f"level at {most}-{most}" if most else ""
    return f"{leader.team} {'won' if series.winner else 'lead'} {most}-{fewest}"


def bracket_table(league: League) -> Table:
    def side(entrant: Entrant | None) -> Cell:
        seed = f"({entrant.seed}) " if entrant and entrant.seed else ""
        return Name(seed + league.full_names[entrant.team], entrant.team) if entrant else None

    rows: list[list[Cell]] = [
        [series.title, *map(side, series.sides), series_standing(series), len(series.round.venues)]
        for series in league.series
        if any(series.sides)
    ]
    return Table("Playoffs", ["Round", "Higher seed", "Lower seed", "Series", "Best of"], rows, words=4)


def history_table(league: League) -> Table:
    rows: list[list[Cell]] = [[note.at[:16].replace("T", " "), note.text] for note in history(league)]
    return Table("History", ["When", "What"], rows, words=2)
