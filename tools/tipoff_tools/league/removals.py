"""Keeps whatever leaves the books, so that it can come back: results, playoffs, and games that were under way."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from typing import Any

from tipoff_tools.league.file import Kind
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import (
    CardChoice,
    Copy,
    Entrant,
    GameInProgress,
    LeagueGame,
    Member,
    Pick,
    Removal,
    Round,
    Settings,
)


@dataclass(frozen=True)
class Removed:
    """A Removal, decoded. One with no list of `results` is no taking back: it only keeps a game that made way."""

    id: int
    results: list[int] | None
    unfinished: Sequence[GameInProgress]
    rounds: Sequence[Round] = ()
    entrants: Sequence[Entrant] = ()
    moves: Sequence[int] = ()

    @property
    def row(self) -> Removal:
        rows = ([astuple(row) for row in each] for each in (self.unfinished, self.rounds, self.entrants))
        return Removal(
            self.id, json.dumps({"moves": self.moves} if self.moves else self.results), *map(json.dumps, rows)
        )


def removals(league: League) -> list[Removed]:
    """The oldest first."""

    def decoded(row: Removal) -> Removed:
        if isinstance(results := json.loads(row.results), dict):
            return Removed(row.id, [], (), moves=list(map(int, results["moves"])))
        return Removed(
            row.id,
            None if results is None else list(map(int, results)),
            _rows(GameInProgress, row.adjourned),
            _rows(Round, row.rounds),
            _rows(Entrant, row.entrants),
        )

    with league.decoding("what was taken back"):
        return league.view("removals", lambda: list(map(decoded, league.rows(Removal))), Removal)


def _rows(kind: type[Kind], text: str) -> list[Kind]:
    stored = json.loads(text)
    types: list[Any] = [field.type for field in fields(kind)]
    if not all(all(map(isinstance, values, types)) for values in stored):
        raise TypeError
    return [kind(*values) for values in stored]


def remove(league: League, numbers: Sequence[int], with_bracket: bool) -> Removed:
    """Takes the games off the books, as the last taking back."""
    in_progress = league.in_progress
    unfinished = [in_progress[number] for number in numbers if number in in_progress]
    results = [league.results[number] for number in numbers if number in league.results]
    rounds, entrants = (league.rows(Round), league.rows(Entrant)) if with_bracket else ([], [])
    pinned = [_pinned(league, each) for each in unfinished]
    removed = Removed(league.next_key(Removal), [each.id for each in results], pinned, rounds, entrants)
    league.remove(*unfinished, *rounds, *entrants)
    league.put(removed.row, *(replace(result, stands=False) for result in results))
    return removed


def put_last_first(league: League) -> None:
    """Moves the last removal behind all the others, so that restoring again and again reaches every one."""
    *others, last = rows = league.rows(Removal)
    league.remove(*rows)
    league.put(*(replace(row, id=at) for at, row in enumerate([last, *others], 1)))


def keep(league: League, unfinished: GameInProgress) -> None:
    """As a version of its game, which only comes back when it is asked for."""
    league.put(Removed(league.next_key(Removal), None, [unfinished]).row)


def set_aside(league: League, number: int) -> GameInProgress | None:
    """Clears the table of that game, and gives it as it is kept. One in which nobody has typed anything is not."""
    if (unfinished := league.in_progress.get(number)) is None:
        return None
    pinned = _pinned(league, unfinished)
    league.remove(unfinished)
    if not standing_of(league, unfinished).steps:
        return None
    keep(league, pinned)
    return pinned


def kept_unfinished(league: League, game: LeagueGame) -> list[GameInProgress]:
    """Between these teams, which matters in the playoffs, where another bracket may use the number."""
    own = (each for removed in removals(league) for each in removed.unfinished if each.game == game.number)
    return [each for each in own if standing_of(league, each).teams == game.teams]


def bring_back(league: League, unfinished: GameInProgress) -> None:
    """One of those that are kept goes on the table again."""
    removed = next(each for each in removals(league) if unfinished in each.unfinished)
    rest = replace(removed, unfinished=[each for each in removed.unfinished if each != unfinished])
    league.remove(removed.row)
    if rest.results or rest.unfinished or rest.rounds:
        league.put(rest.row)
    league.put(unfinished)


@dataclass(frozen=True)
class Standing:
    """How a game stood when it was left. `steps` counts what a person had typed."""

    teams: tuple[str, str]
    score: tuple[float, float]
    steps: int


def standing_of(league: League, unfinished: GameInProgress) -> Standing:
    with league.decoding(f"the unfinished game {unfinished.game}"):
        stored = json.loads(unfinished.progress)
        away, home = stored["away"], stored["home"]
        return Standing((away["id"], home["id"]), (away["score"] + 0, home["score"] + 0), len(stored["stops"]))


def _setting(league: League, game: LeagueGame) -> dict[str, Any]:
    return {
        "neutral": game.neutral,
        "last_copy": league.next_key(Copy) - 1,
        "picks": json.dumps(list(map(astuple, league.rows(Pick)))),
        "card_choices": json.dumps(list(map(astuple, league.rows(CardChoice)))),
    }


def _pinned(league: League, unfinished: GameInProgress) -> GameInProgress:
    """While a game is off the table, the rules and the rosters may change. So it notes which it was begun with."""
    with league.decoding(f"the start of game {unfinished.game}"):
        away, home, *setting = json.loads(unfinished.carried)
    setting = setting or [_setting(league, league.game(unfinished.game))]
    return replace(unfinished, carried=json.dumps([away, home, *setting]))


def as_begun(league: League, game: LeagueGame, unfinished: GameInProgress) -> tuple[League, bool]:
    """A league with the rules, the cards and the rosters that the game began with; and whether it was neutral."""
    with league.decoding(f"the start of {game}"):
        _, _, *pinned = json.loads(unfinished.carried)
        if not pinned or (setting := pinned[0]) == _setting(league, game):
            return league, game.neutral
        copies = [each for each in league.rows(Copy) if each.id <= setting["last_copy"]]
        rosters = *_rows(Pick, setting["picks"]), *_rows(CardChoice, setting["card_choices"])
        then = League(league.path, [*league.rows(Settings), *league.rows(Member), *copies, *rosters])
        return then, bool(setting["neutral"])
