"""A game in a file of its own, with the rules and cards that it is played with."""

import hashlib
import itertools
import json
import re
import shlex
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from tipoff.cards.sets import options_of
from tipoff.copies.cards import CardsCopy
from tipoff.copies.rules import RulesCopy
from tipoff.copies.texts import unpack
from tipoff.errors import TipoffError, did_you_mean
from tipoff.pairing import Pairing
from tipoff.reading.files import read_text
from tipoff.rules import shelf_of
from tipoff_tools.saving import check_room, save_file
from tipoff_tools.sitting.progress import FORMAT, Damaged, Progress, read_stored
from tipoff_tools.sitting.sitting import Fixture

MOST_BYTES = 50_000_000


@dataclass
class SavedGame:
    """It is a store for `play_at_table`."""

    path: Path
    setup: dict[str, Any]
    _text: str | None = None
    _stamp: tuple[int, ...] | None = None
    """How the file stood when it was last read or written here."""
    _setup_text: str = field(init=False)

    def __post_init__(self) -> None:
        self._setup_text = json.dumps(self.setup, indent=1)

    @classmethod
    def begin(cls, rules: str, pairing: Pairing, path: Path | None, replace: bool) -> "SavedGame":
        """Nothing is written until the first save."""
        path = path.expanduser() if path else _unused_name(pairing)
        if path.is_dir():
            raise TipoffError(f"`{path}` is a folder. Name a file to save the game in.")
        check_room(path.parent, [path.name], replace)
        setup = {
            "notes": pairing.notes,
            "neutral": pairing.neutral,
            "situation": pairing.situation and read_text(pairing.situation),
            "orders": pairing.orders,
            "rules": RulesCopy.of(rules, options_of(pairing.paths[1])).as_json(),
            "cards": CardsCopy.of(pairing.paths, shelf_of(pairing.rules.selection.folder)).as_json(),
        }
        return cls(path, setup | {"checksum": _checksum(setup)}, _stamp=_stamp_of(path))

    @classmethod
    def open(cls, path: Path) -> tuple["SavedGame", Progress]:
        if not path.is_file():
            mend = did_you_mean(path.name, (each.name for each in path.parent.glob("*")), "Check its name.")
            raise TipoffError(f"There is no file `{path}`.{mend}")
        stamp = _stamp_of(path)
        try:
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                stored = read_stored(file.read(MOST_BYTES))
            return cls(path, stored["setup"], json.dumps(stored["game"]), stamp), Progress.from_json(stored["game"])
        except Damaged as damage:
            raise Damaged(f"`{path}` {damage.args[0]}") from None

    def pairing(self) -> Pairing:
        """As it was when the game began, whatever has become of those files."""
        from tipoff.lineups import Order

        if _checksum(self.setup) != self.setup["checksum"]:
            raise TipoffError("They are not as they were stored: the file has been damaged or edited.")
        setup, cards = self.setup, CardsCopy.from_json(self.setup["cards"])
        rules = RulesCopy.from_json(setup["rules"]).open(cards, options_of(cards.paths[1]))
        situation = unpack({"situation.yaml": setup["situation"]}) / "situation.yaml" if setup["situation"] else None
        pairing = Pairing(rules, cards.paths, setup["neutral"], situation, "explained")
        pairing.give([Order(*each) for each in setup["orders"]])
        return pairing

    @property
    def whereabouts(self) -> str:
        return f"The game is saved at every step. To go on with it:\n  tipoff resume {shlex.quote(str(self.path))}"

    def load(self) -> str | None:
        return self._text

    def save(self, text: str) -> None:
        if _stamp_of(self.path) not in (None, self._stamp):
            raise TipoffError(f"Something else has changed `{self.path}`, perhaps another Tipoff. It is left as it is.")
        self._text = text
        try:
            save_file(self.path, self._document(), replace=True)
        except OSError as error:
            mend = "It holds the game up to the step before." if self._stamp else "Name another place with --save."
            raise TipoffError(f"The game cannot be saved in `{self.path}`: {error.strerror}. {mend}") from None
        self._stamp = _stamp_of(self.path)

    def save_copy(self, name: str) -> str:
        path = Path(name.strip("'\"")).expanduser()
        try:
            if path.exists():
                raise TipoffError(f"`{path}` exists already. Choose another name.")
            save_file(path, self._document(), replace=False)
        except (OSError, ValueError) as error:
            raise TipoffError(f"`{path}` cannot be written: {getattr(error, 'strerror', error)}.") from None
        return f"A copy is in {path}. This game goes on in {self.path}."

    def _document(self) -> str:
        heading = f'"format": {FORMAT}, "kind": "Tipoff saved game"'
        return f'{{{heading},\n"game": {self._text},\n"setup": {self._setup_text}}}\n'


def _checksum(setup: dict[str, Any]) -> str:
    """A replay only tries the rules that the game has met so far, so it would miss damage to the others."""
    parts = json.dumps({name: part for name, part in setup.items() if name != "checksum"}, sort_keys=True)
    return hashlib.sha256(parts.encode()).hexdigest()


def fixture_of(pairing: Pairing, seed: int) -> Fixture:
    return Fixture(pairing.machine("explained"), pairing.teams[0], pairing.teams[1], pairing.neutral, seed)


def latest_saved() -> Path:
    if not (games := list(_usual_folder().glob("*.json"))):
        raise TipoffError(f"There is no saved game in {_usual_folder()}. Name the file that you saved one in.")
    return max(games, key=lambda path: path.stat().st_mtime_ns)


def _usual_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("tipoff") / "games"


def _unused_name(pairing: Pairing) -> Path:
    away, home = (re.sub("[^A-Za-z0-9]", "", team.id)[:20] for team in pairing.teams)
    stem = f"{date.today()}-{away}-at-{home}"
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := _usual_folder() / f"{name}.json").exists())


def _stamp_of(path: Path) -> tuple[int, ...] | None:
    stat = path.stat() if path.exists() else None
    return (stat.st_ino, stat.st_size, stat.st_mtime_ns) if stat else None
