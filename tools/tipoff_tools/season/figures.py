"""The tables of teams' and players' figures. Their columns are those that the rule set's report lists."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from tipoff.model.report import Figure
from tipoff_tools.game.unsplit import sums_among
from tipoff_tools.render.table import Cell, Name, Number, Paired, Table, fixed
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.season.ledger import High, Ledger, Person
from tipoff_tools.season.standings import a_season, team_name
from tipoff_tools.season.sums import Sums, TeamSums, together

MOST_LEADERS = 10


class Leader(NamedTuple):
    person: Person
    value: float


def team_figures(ledger: Ledger) -> list[Figure]:
    """Those that a team has, less any that is nothing all through the league, such as a shot that the era lacked."""
    return [each for each in ledger.report.figures if ledger.team_figure(each, ledger.teams.values())]


def player_figures(ledger: Ledger) -> list[Figure]:
    everyone = together(line for team in ledger.teams.values() for line in team.players.values())
    return [each for each in ledger.report.figures if ledger.figure(each, everyone, everyone.games)]


def _real_team_figure(ledger: Ledger, figure: Figure, teams: Iterable[TeamSums], opponents: bool) -> float | None:
    real = [ledger.real[team.id] for team in teams if team.id in ledger.real]
    line = together(team.opponents if opponents else team.totals for team in real)
    return ledger.figure(figure, line, line.games)


def key_figure(ledger: Ledger) -> str:
    """The heading of the figure that matters most."""
    return next((each.heading for each in ledger.report.leading), "")


def teams_of(person: Person) -> Name:
    """It leads to the first of them."""
    return Name("/".join(person.teams), person.teams[0])


def _by_name(ledger: Ledger) -> list[TeamSums]:
    return sorted(ledger.teams.values(), key=lambda team: team.name)


def _beside(ledger: Ledger, replay: Number | None, real: Number | None) -> Cell:
    return Paired(replay, real) if ledger.has_real_statistics else replay


def team_table(ledger: Ledger, opponents: bool = False) -> Table:
    figures = team_figures(ledger)

    def cells(teams: Collection[TeamSums]) -> list[Cell]:
        return [
            _beside(
                ledger,
                fixed(ledger.team_figure(each, teams, opponents), each.places),
                fixed(_real_team_figure(ledger, each, teams, opponents), each.places),
            )
            for each in figures
        ]

    teams = sorted(ledger.teams.values(), key=lambda team: (team.name, team.id))
    rows: list[list[Cell]] = [*([team_name(team), *cells([team])] for team in teams), ["League", *cells(teams)]]
    title = "What teams allowed" if opponents else "Teams"
    return Table(
        title, ["Team", *(each.heading for each in figures)], rows if figures else [], totals=1, key=key_figure(ledger)
    )


def roster(ledger: Ledger, team: TeamSums, figures: list[Figure]) -> list[tuple[str, Sums]]:
    """Those with most of the first figure come first. Real players who never got into the replay come last."""

    def weight(line: Sums) -> float:
        if not figures:
            return line.games
        return line.games * (ledger.figure(figures[0], line, team.totals.games) or 0)

    played = sorted(team.players.items(), key=lambda each: (-weight(each[1]), each[0]))
    real = ledger.real[team.id].players if team.id in ledger.real and played else {}
    return [*played, *((name, Sums()) for name in real if name not in team.players)]


def player_tables(ledger: Ledger, ids: Iterable[str] | None = None) -> dict[str, Table]:
    """By id, for the teams named or else for all that have players."""
    figures = player_figures(ledger)
    teams = _by_name(ledger) if ids is None else [ledger.teams[key] for key in ids if key in ledger.teams]
    has_starts = any(line.starts for team in ledger.teams.values() for line in team.players.values())
    return {team.id: _players(ledger, team, figures, has_starts) for team in teams if team.players}


def _players(ledger: Ledger, team: TeamSums, figures: list[Figure], has_starts: bool) -> Table:
    real_team, rows = ledger.real.get(team.id), []
    knows_starts = real_team and any(line.starts for line in real_team.players.values())
    for name, line in roster(ledger, team, figures):
        real = real_team.players.get(name) if real_team else None
        row: list[Cell] = [
            Name(name, team.id, is_player=True),
            _beside(ledger, a_season(ledger, line.games), fixed(real.games, 0) if real else None),
            _beside(ledger, a_season(ledger, line.starts), fixed(real.starts, 0) if real and knows_starts else None),
        ]
        for each in figures:
            really = ledger.figure(each, real, real_team.totals.games) if real_team and real else None
            ours = ledger.figure(each, line, team.totals.games)
            row.append(_beside(ledger, fixed(ours, each.places), fixed(really, each.places)))
        rows.append(row)
    table = Table(
        team.full_name, ["Player", "G", "GS", *(each.heading for each in figures)], rows, key=key_figure(ledger)
    )
    return table if has_starts else table.without([2])


def all_players(ledger: Ledger) -> Table:
    """One line for each, with all his teams. Those with most of the chief figure come first."""
    figures, people = player_figures(ledger), ledger.people()
    if ledger.report.leading:
        chief = ledger.report.leading[0]
        people.sort(key=lambda person: -(ledger.figure(chief, person.sums, person.team_games) or 0))
    rows: list[list[Cell]] = [
        [
            Name(person.name, person.teams[0], is_player=True),
            teams_of(person),
            a_season(ledger, person.sums.games),
            *(fixed(ledger.figure(each, person.sums, person.team_games), each.places) for each in figures),
        ]
        for person in people
    ]
    headings = ["Player", "Team", "G", *(each.heading for each in figures)]
    return Table("Players", headings, rows, words=2, key=key_figure(ledger))


def glossary(ledger: Ledger) -> str:
    """What the headings of the figures stand for."""
    named = [
        f"{each.heading}: {in_a_sentence(each.title)}" for each in ledger.report.figures if each.title != each.heading
    ]
    return f"{'; '.join(['G: games', *named])}."


def totals_tables(ledger: Ledger) -> dict[str, Table]:
    """By id, each team's sums as they were kept, over all repeats: its players', its own and its opponents'."""
    incomplete = (game.statistics for team in ledger.teams.values() for game in team.totals.incomplete)
    unsplit = sums_among(ledger.report, incomplete)
    names, headings = [*ledger.report.statistics, *unsplit], [f"{name} not split" for name in unsplit]

    def row(name: Cell, line: Sums) -> list[Cell]:
        amounts = (line.games, line.starts if isinstance(name, Name) else None, *map(line.statistics.get, names))
        return [name, *(None if each is None else fixed(each, 0 if each == round(each) else 1) for each in amounts)]

    def table(team: TeamSums) -> Table:
        rows = [row(Name(name, team.id, is_player=True), line) for name, line in sorted(team.players.items())]
        rows += [row("Team", team.totals), row("Opponents", team.opponents)]
        return Table(team.full_name, ["Player", "games", "starts", *ledger.report.statistics, *headings], rows)

    return {team.id: table(team) for team in _by_name(ledger)}


def _ranked(ledger: Ledger, figure: Figure, people: Iterable[Person]) -> list[Leader]:
    values = (
        (person, ledger.figure(figure, person.sums, person.team_games))
        for person in people
        if ledger.qualifies(figure, person.sums, person.team_games)
    )
    return sorted((Leader(person, value) for person, value in values if value), key=lambda each: -each.value)


def leaders(ledger: Ledger, most: int = MOST_LEADERS) -> dict[Figure, list[Leader]]:
    """A traded player is ranked on his games for all his teams. The figures that have `highs` come first."""
    people, figures = ledger.people(), sorted(ledger.report.figures, key=lambda each: not each.has_highs)
    return {each: found[:most] for each in figures if (found := _ranked(ledger, each, people))}


def leader_tables(ledger: Ledger, most: int) -> list[Table]:
    real_people = {(person.name, person.teams): person for person in ledger.real_people()}
    tables = []
    for figure, best in leaders(ledger, most).items():
        ranked = _ranked(ledger, figure, real_people.values())
        places = {(each.person.name, each.person.teams): at for at, each in enumerate(ranked, 1)}
        rows: list[list[Cell]] = []
        for person, value in best:
            name, teams, sums, _ = person
            rows.append([Name(name, teams[0], is_player=True), teams_of(person), a_season(ledger, sums.games)])
            rows[-1].append(fixed(value, figure.places))
            if real_people:
                real = real_people.get((name, teams))
                really = ledger.figure(figure, real.sums, real.team_games) if real else None
                rows[-1] += [fixed(really, figure.places), places.get((name, teams))]
        headings = ["Player", "Team", "G", *(["Replay", "Real", "Real rank"] if real_people else [figure.heading])]
        tables.append(Table(figure.title, headings, rows, words=2, key=headings[3]))
    return tables


def high_tables(ledger: Ledger) -> list[Table]:
    def row(high: High, places: int) -> dict[str, Cell]:
        most = fixed(high.value, 0 if high.value == round(high.value) else places)
        return {
            "Player": Name(high.player, high.team, is_player=True),
            "Team": Name(high.team, high.team),
            "Against": Name(high.opponent, high.opponent),
            "Date": high.date,
            "Most": most and replace(most, game=high.game),
        }

    tables = [
        Table.of(f"{figure.title} in a game", [row(high, figure.places) for high in sorted(best, reverse=True)], 4)
        for figure, best in ledger.highs.items()
        if best
    ]
    has_dates = any(high.date for best in ledger.highs.values() for high in best)
    return [table.without([] if has_dates else [3]).keyed("Most") for table in tables]
