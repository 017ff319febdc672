"""A game in a file of its own, with the rules and cards that it is played with."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from tipoff.api.files import expand_home
from tipoff.api.live import GameStart
from tipoff.api.pairing import Pairing
from tipoff.api.stored import pairing_from_json, pairing_json
from tipoff.errors import Hint, Message, TipoffError, did_you_mean
from tipoff_tools.files.saving import Stamp, check_room, save_file, save_unless_changed, stamp_of
from tipoff_tools.game.progress import FORMAT, DamagedGame, Departure, Progress, read_stored
from tipoff_tools.render.words import numbered_names

MOST_BYTES = 50_000_000
KIND = "Tipoff saved game"


@dataclass
class SavedGame:
    path: Path
    notes: Sequence[str]
    _setup: str
    """As JSON. It is only made sense of in order to play, so that a game can be shown whatever has happened to it."""
    _stamp: Stamp
    """How the file stood when it was last read or written here."""
    _progress: Progress | None = None

    @classmethod
    def begin(cls, pairing: Pairing, path: Path | None, replace: bool) -> "SavedGame":
        """Nothing is written until the first save."""
        path = expand_home(path) if path else _unused_name(pairing)
        if path.is_dir():
            raise TipoffError(f"`{path}` is a folder. Name a file to save the game in.")
        stamp = stamp_of(path) if replace else None
        check_room(path.parent, [path.name], replace)
        setup = pairing_json(pairing)
        return cls(path, pairing.notes, json.dumps(setup | {"checksum": _checksum(setup)}, indent=1), stamp)

    @classmethod
    def open(cls, path: Path) -> tuple["SavedGame", Progress]:
        if not path.is_file():
            mend = did_you_mean(path.name, (each.name for each in path.parent.glob("*")), "Check its name.")
            raise TipoffError(f"There is no file `{path}`.{mend}")
        stamp = stamp_of(path)
        try:
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                stored = read_stored(file.read(MOST_BYTES))
            progress = Progress.from_json(stored["game"])
        except DamagedGame as damage:
            raise DamagedGame(f"`{path}` {damage.args[0]}") from None
        return cls(path, stored["notes"], json.dumps(stored["setup"], indent=1), stamp, progress), progress

    def _open(self, seed: int) -> tuple[Pairing, GameStart]:
        setup = json.loads(self._setup)
        try:
            if setup.pop("checksum") != _checksum(setup):
                raise TipoffError("They are not as they were stored: the file has been damaged or edited.")
            pairing = pairing_from_json(setup)
            return pairing, pairing.start(seed)
        except TipoffError as error:
            raise Departure(f"Its rules and cards cannot be played:\n{error}") from None

    @contextmanager
    def reopened(self, seed: int) -> Iterator[GameStart]:
        """Its start, or else Departure. A rule that fails in the block is quoted from the game's own copy."""
        pairing, start = self._open(seed)
        with pairing.rules.source.quoting():
            yield start

    def pairing(self) -> Pairing | None:
        """What it is played with, unless that can no longer be played."""
        try:
            return self._open(0)[0]
        except Departure:
            return None

    @property
    def about_house_rules(self) -> list[str]:
        """Someone who has edited one since may expect the game to follow."""
        named = json.loads(self._setup)["rules"]["named"]
        files = [word.rpartition("/")[2] for word in named if "/" in word]
        if not files:
            return []
        return [f"This game keeps {', '.join(files)} as it began. An edit applies only to new games."]

    @property
    def whereabouts(self) -> Message:
        return Message("The game is saved at every step.", Hint("resume", file=self.path))

    def load(self) -> Progress | None:
        return self._progress

    def save(self, progress: Progress) -> None:
        self._progress = progress
        try:
            self._stamp = save_unless_changed(self.path, self._document(), self._stamp)
        except OSError as error:
            message = f"The game cannot be saved in `{self.path}`: {error.strerror}."
            if self._stamp:
                raise TipoffError(f"{message} It holds the game up to the step before.") from None
            raise TipoffError(message, Hint("save_elsewhere")) from None

    def save_copy(self, name: str) -> str:
        path = expand_home(name.strip("'\""))
        try:
            if path.exists():
                raise TipoffError(f"`{path}` exists already. Choose another name.")
            save_file(path, self._document(), replace=False)
        except (OSError, ValueError) as error:
            raise TipoffError(f"`{path}` cannot be written: {getattr(error, 'strerror', error)}.") from None
        return f"A copy is in {path}. This game goes on in {self.path}."

    def _document(self) -> str:
        assert self._progress is not None
        heading = f'"format": {FORMAT}, "kind": "{KIND}", "notes": {json.dumps(self.notes)}'
        return self._progress.as_text(f'{{{heading},\n"game": ', f',\n"setup": {self._setup}}}\n')


@dataclass(frozen=True)
class Glimpse:
    """What a list of games says of one. The pairs are away, then home."""

    names: list[str]
    scores: list[str]
    moment: str
    is_over: bool
    rules: str


def glimpse_of(path: Path) -> Glimpse | None:
    """None if the file is no saved game. It is quick, since it checks only what it reads."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            head = file.read(200)
            stored = json.loads(head + file.read(MOST_BYTES)) if KIND in head else {}
        game = stored["game"]
        sides, last = (game["away"], game["home"]), game["events"][-1:]
        return Glimpse(
            [str(side["name"]) for side in sides],
            [f"{side['score']:g}" for side in sides],
            " ".join(str(event[key]) for event in last for key in ("period_name", "clock")).strip(),
            bool(game["over"]),
            str(stored["setup"]["rules"]["game"]).rpartition("/")[2],
        )
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None


def latest_saved() -> Path:
    if not (games := list(_usual_folder().glob("*.json"))):
        raise TipoffError(f"There is no saved game in {_usual_folder()}. Name the file that you saved one in.")
    return max(games, key=lambda path: path.stat().st_mtime_ns)


def _usual_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("tipoff") / "games"


def usual_name(pairing: Pairing) -> str:
    away, home = (re.sub("[^A-Za-z0-9]", "", team.id)[:20] for team in pairing.teams)
    return f"{date.today()}-{away}-at-{home}"


def _unused_name(pairing: Pairing) -> Path:
    names = numbered_names(usual_name(pairing))
    return next(path for name in names if not (path := _usual_folder() / f"{name}.json").exists())


def _checksum(setup: dict[str, Any]) -> str:
    """A replay only tries the rules that the game has met so far, so it would miss damage to the others."""
    return hashlib.sha256(json.dumps(setup, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
