"""The choices by which a page's table is narrowed, such as a month or a team."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.table import Name, Table
from tipoff_tools.season.ledger import Ledger


@dataclass(frozen=True)
class Narrowing:
    """`choices` are by what they choose. `marks` gives, for each row, the places of the choices that it falls under."""

    choices: dict[str, Sequence[str]]
    marks: list[dict[str, str]]


def _narrowing(choices: Mapping[str, Mapping[str, str]], rows: Iterable[Mapping[str, Sequence[str]]]) -> Narrowing:
    """Each choice is a key and its words, and a row has keys. A list of one choice narrows nothing, and is left out."""
    places = {kind: {key: str(at) for at, key in enumerate(own)} for kind, own in choices.items() if len(own) > 1}
    marks = [
        {f"data-{kind}": " ".join(own[key] for key in row[kind] if key in own) for kind, own in places.items()}
        for row in rows
    ]
    return Narrowing({kind: list(choices[kind].values()) for kind in places}, marks)


def _teams(league: League) -> dict[str, str]:
    return dict(sorted(league.full_names.items(), key=lambda each: each[1]))


def of_games(league: League) -> Narrowing:
    def month(game: LeagueGame) -> str:
        if game.played_on:
            return f"{game.played_on:%B %Y}"
        return "Playoffs" if league.stage_of(game) == "playoff" else "Regular season"

    months = {each: each for each in map(month, league.games)}
    rows = ({"month": [month(game)], "team": game.teams} for game in league.games)
    return _narrowing({"month": months, "team": _teams(league)}, rows)


def of_players(league: League, ledger: Ledger, table: Table) -> Narrowing:
    teams = {Name(each.name, each.teams[0], is_player=True): each.teams for each in ledger.people()}
    rows = ({"team": teams[row[0]]} for row in table.rows if isinstance(row[0], Name))
    return _narrowing({"team": _teams(league)}, rows)
