"""A league that is kept in its file: every change is one transaction, made on what the file holds at that moment."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tipoff.errors import FileError, TipoffError
from tipoff_tools.league import file
from tipoff_tools.league.file import DamagedLeague, LeagueFile
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.terms import all_moves
from tipoff_tools.league.playoffs import LONGEST_SERIES
from tipoff_tools.league.rows import CARDS, RULES, TABLES, Entrant, Pick, Result, Round, Row, Settings
from tipoff_tools.render.words import counted

_MOST_ROUNDS = 12


class StoredLeague(League):
    """`put` and `remove` may be called only inside `changing`."""

    def __init__(self, opened: LeagueFile) -> None:
        super().__init__(opened.path)
        self._has_changed = False
        self.read_from(opened)

    def read_from(self, opened: LeagueFile) -> None:
        """What has been worked out from rows that are still the same is kept."""
        self._file = opened
        self._seen: int | None = None
        with opened.reading():
            opened.check()
            self._catch_up()

    def _catch_up(self) -> None:
        if self._seen == (now := self._file.outside_changes):
            return
        for kind in TABLES:
            held = self.rows(kind)
            if (stored := self._file.rows(kind, held)) != held:
                super().remove(*held)
                super().put(*stored)
        if fault := _fault(self):
            raise DamagedLeague(self.path, fault)
        self._seen = now

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Other commands wait meanwhile. If the block raises, none of its changes is kept."""
        self._has_changed = False
        try:
            with self._file.writing():
                self._catch_up()
                yield
        except BaseException as error:
            self._seen = None
            # Whoever keeps the league open after a refusal must not see half of what was refused.
            if self._has_changed and isinstance(error, TipoffError):
                with suppress(TipoffError), self._file.reading():
                    self._catch_up()
            raise

    def put(self, *rows: Row) -> None:
        self._has_changed = True
        self._file.put(*rows)
        super().put(*rows)

    def remove(self, *rows: Row) -> None:
        self._has_changed = True
        self._file.remove(*rows)
        super().remove(*rows)


@contextmanager
def open_league(path: Path, earlier: StoredLeague | None = None) -> Iterator[StoredLeague]:
    """Given the league of an `earlier` opening, it brings that one up to date, which is quicker."""
    with closing(LeagueFile(path)) as opened:
        if earlier:
            earlier.read_from(opened)
        league = earlier or StoredLeague(opened)
        try:
            yield league
        except FileError:
            # Only now is the copy opened, since most commands never need it.
            with league.rules_copy.folder.source.quoting():
                raise


def save_new(league: League) -> None:
    file.create(league.path, [row for kind in TABLES for row in league.rows(kind)])


def _fault(league: League) -> str:
    """What keeps rows that are each sound from making a league together, if anything."""
    if not (league.rows(Settings) and league.members and league.copy(RULES) and league.copy(CARDS)):
        return "its settings, teams, rules or cards are missing"
    named = [team for game in league.schedule for team in game.teams]
    named += [each.team for each in league.rows(Entrant)] + [each.team for each in league.rows(Pick)]
    named += [team for move in all_moves(league) for team in move.terms.teams]
    if not set(named) <= set(league.members):
        return "it names a team that it does not have"
    with league.decoding("its schedule"):
        for game in league.schedule:
            _ = game.played_on
    rounds = league.rows(Round)
    if len(rounds) > _MOST_ROUNDS or any(
        each.number != at or len(each.venues) not in range(1, LONGEST_SERIES + 1, 2)
        for at, each in enumerate(rounds, 1)
    ):
        return "its playoffs cannot be read"
    if not {*league.results, *league.in_progress} <= {game.number for game in league.games}:
        return "it has a result for a game that it does not have"
    return ""


def salvage(path: Path, new: Path) -> str:
    """Copy every sound row to a new file, but for results that rest on a lost one. The old file is only read."""
    file.check_free(new)
    with closing(LeagueFile(path)) as opened:
        league = League(new, (row for kind in TABLES for row in opened.sound_rows(kind)))
    while strays := {*league.results, *league.in_progress} - {game.number for game in league.games}:
        league.remove(
            *(row for each in strays for row in (league.results.get(each), league.in_progress.get(each)) if row)
        )
    if fault := _fault(league):
        raise TipoffError(f"Too little of {path} is left to make a league: {fault}. Go back to a copy.")
    sizes = f"{counted(len(league.schedule), 'scheduled game')} and {counted(len(league.results), 'result')}"
    lost = league.next_key(Result) - 1 - len(league.rows(Result))
    unread = f" At least {lost:,} could not be read." if lost else ""
    said = league.note(f"Salvaged {sizes} from {path.name}.{unread}")
    save_new(league)
    return said
