"""Plays a league's game at the table. The league's file keeps it from prompt to prompt."""

import json
from collections.abc import Callable
from dataclasses import replace

from tipoff.api.simulation import Handover
from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.results import Game, GameRecord
from tipoff.model.schedule import Carry
from tipoff_tools.game.contest import Contest
from tipoff_tools.game.progress import DamagedGame, Departure, Progress, Seats
from tipoff_tools.league.carryover import carries_into, effects_of
from tipoff_tools.league.league import League
from tipoff_tools.league.results import check_is_open, events_json, is_undecided, record_game
from tipoff_tools.league.rows import PLAYED, GameInProgress, LeagueGame
from tipoff_tools.league.store import StoredLeague
from tipoff_tools.league.usage import remarks_before


class _GameStore:
    """A store for `play_at_table`. It will not write over what another command has done meanwhile."""

    def __init__(self, league: StoredLeague, game: LeagueGame, seed: int) -> None:
        self._league, self._game, self._fingerprint = league, game, league.fingerprint
        self._saved = league.in_progress.get(game.number)
        self.row = self._saved or GameInProgress(game.number, seed, json.dumps(carries_into(league, game)), "")

    @property
    def whereabouts(self) -> str:
        league, number = self._league, self._game.number
        go_on = league.hint("go_on_with", game=number) if league.in_progress.keys() - {number} else league.hint("go_on")
        return Message("The league keeps this game as you go.", go_on)

    def load(self) -> Progress | None:
        return Progress.from_text(self.row.progress) if self.row.progress else None

    def save(self, progress: Progress) -> None:
        row = replace(self.row, progress=progress.as_text())
        with self._league.changing():
            self._check_is_still_ours()
            self._league.put(row)
        self._saved = self.row = row

    def close(self) -> None:
        """Inside the transaction that records the result."""
        self._check_is_still_ours()
        self._league.remove(self.row)

    def _check_is_still_ours(self) -> None:
        check_is_open(self._league, self._game)
        if (
            self._league.in_progress.get(self._game.number) != self._saved
            or self._league.fingerprint != self._fingerprint
        ):
            message = f"Another command has changed {self._game}, so this step was not saved."
            raise TipoffError(message, self._league.hint("go_on"))


def stored_seats(league: League, game: LeagueGame) -> Seats:
    """As they were when the game was left. In a new game, a person coaches his own teams, or else both."""
    if row := league.in_progress.get(game.number):
        try:
            return Progress.from_text(row.progress).seats
        except DamagedGame as fault:
            raise _cannot_go_on(league, game, f"It {fault}") from None
    sides = tuple(side for side, team in zip(("away", "home"), game.teams, strict=True) if team in league.mine)
    return Seats(sides or ("away", "home"))


def play(
    league: StoredLeague,
    game: LeagueGame,
    seats: Seats,
    seed: int | None,
    explain: bool,
    play_at_table: Callable[..., Game | None],
) -> bool:
    """Whether it was finished, and so recorded."""
    check_is_open(league, game)
    stage = league.stage_of(game)
    machine, teams = league.rules_and_cards(stage).machine("explained"), league.teams(stage)
    store = _GameStore(league, game, league.settings.seed if seed is None else seed)
    with league.decoding(f"the start of {game}"):
        away, home = (Carry(team=each["team"], players=each["players"]) for each in json.loads(store.row.carried))
    carried = Handover((away, home))
    contest = Contest(machine, teams[game.away], teams[game.home], game.neutral, store.row.seed, game.dice, carried)
    try:
        played = play_at_table(contest, store, seats, remarks_before(league, game), explain)
    except Departure as departure:
        raise _cannot_go_on(league, game, str(departure)) from None
    if played is None:
        return False
    assert carried.after
    record = GameRecord(played.away, played.home, bool(machine.run("overtime")), played.period_names)
    with league.changing():
        store.close()
        if not is_undecided(league, game, record):
            effects = effects_of(league, game, carried.before, carried.after)
            record_game(league, game, record, PLAYED, effects, events_json(played))
            return True
    raise TipoffError("A playoff game needs a winner, and this one is tied. Play it again.", Hint("change_seed"))


def _cannot_go_on(league: League, game: LeagueGame, why: str) -> TipoffError:
    give_up = league.hint("give_up", game=game.number)
    return TipoffError(f"Game {game.number} cannot go on from where it was left. {why}", give_up)
