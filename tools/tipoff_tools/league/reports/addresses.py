"""Which page of a league's site a team, a player or a game has."""

from tipoff.model.names import plain_words
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.moves.rosters import with_all_it_has_had
from tipoff_tools.league.playoffs import Series
from tipoff_tools.render.table import Cell, Name, Number, Score
from tipoff_tools.render.words import numbered_names


def stem_of(kind: str, name: str) -> str:
    return "-".join([kind, *(word for word in plain_words(name) if word.isascii() and word.isalnum())])[:60]


def series_address(series: Series) -> str:
    """One whose teams are not both known has no page."""
    return f"series-{series.numbers[0]}.html" if series.games else ""


class Addresses:
    """Every page but the front one lies in `pages/`. Given a cell, this gives its address there, or nothing."""

    def __init__(self, league: League) -> None:
        self._played, self._taken = league.results, set[str]()
        self.teams = {key: self._new("team", key) for key in league.members}
        self.people: dict[str, tuple[str, list[str]]] = {}
        """By address: a player's name, and the teams that he has played for."""
        self._players: dict[tuple[str, str], str] = {}
        people = [
            (each.name, each.teams) for each in (*ledger_of(league).people(), *ledger_of(league, "playoff").people())
        ]
        known = ledger_of(league).careers
        carded = [(card.name, key) for key in league.members for card in with_all_it_has_had(league, key).players]
        people += [(name, known.get((name, key), (key,))) for name, key in carded]
        for name, teams in people:
            if (teams[0], name) not in self._players:
                address = self._new("player", name)
                self._players |= dict.fromkeys(((team, name) for team in teams), address)
                self.people[address] = name, list(teams)
        self._players |= {(key, name): self._players[known[name, key][0], name] for name, key in known.keys() & carded}

    def _new(self, kind: str, name: str) -> str:
        stem = stem_of(kind, name)
        address = next(each for name in numbered_names(stem) if (each := f"{name}.html") not in self._taken)
        self._taken.add(address)
        return address

    def __call__(self, cell: Cell) -> str:
        if isinstance(cell, Number | Score):
            return f"game-{cell.game}.html" if cell.game in self._played else ""
        if isinstance(cell, Name):
            return self._players.get((cell.team, cell.text), "") if cell.is_player else self.teams.get(cell.team, "")
        return ""

    def from_front(self, cell: Cell) -> str:
        return f"pages/{address}" if (address := self(cell)) else ""
