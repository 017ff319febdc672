"""A team that is being typed. Its file's text is the truth, and lint is its only judge."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.cards import SET_FILE, open_shelf, with_borrowed, with_teams_lines
from tipoff.api.files import FORMAT
from tipoff.api.rules import load_rules
from tipoff.errors import FileError, TipoffError
from tipoff.model.names import find_player
from tipoff.model.nodes import Mapping, Scalar, Sequence, as_mapping
from tipoff_tools.cards import binder
from tipoff_tools.cards.editing.drafts import CardKeys, Draft, Edits
from tipoff_tools.cards.editing.forms import Form, form_of
from tipoff_tools.cards.editing.mistakes import Card, Fix, Mistake, placed
from tipoff_tools.cards.editing.pieces import Slip
from tipoff_tools.cards.editing.rewriting import key_of, rewritten
from tipoff_tools.cards.making.card_files import SET_YAML, set_text, team_stem
from tipoff_tools.cards.sheets.columns import Cells
from tipoff_tools.cards.sheets.layouts import players_needed
from tipoff_tools.files import saving
from tipoff_tools.files.cells import tidied
from tipoff_tools.files.edited_file import EditedFile, changed_elsewhere
from tipoff_tools.files.yaml_editing import Value, as_yaml, parse, plain, put, remove, swap
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.render.words import numbered_names

PLAYERS, STAND_IN = "players", "stand_in"


@dataclass(frozen=True)
class Forms:
    team: Form
    player: Form
    stand_in: Form
    slots: int
    """How many players a team needs. It is 0 in a game that has no use for any."""
    has_stand_in: bool
    """Whether the game's teams usually have a card for it."""


def blank_team(rules: str) -> str:
    return as_yaml({"format": str(FORMAT), "for": load_rules(rules).folder.id, "id": "", "name": ""})


class TeamEditor:
    """It is for one thread at a time. Every change is kept in its draft at once."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._shelf = open_shelf(draft.rules)
        self._forms: dict[tuple[str, ...], Forms] = {}
        self._checkpoint: tuple[tuple[CardKeys, str], str] | None = None
        """The field that is being typed, and the text before that began. One that is emptied and typed again thus
        keeps its place and its comment."""
        self.cards: list[Card] = []
        """The team's own, its players' and its stand-in's. There are none while the text is not YAML."""
        self.forms = self._forms_under([])
        self._read()

    @property
    def path(self) -> Path:
        """A new team is checked as if it lay in its folder."""
        return (self.draft.path / ".new.yaml" if self.draft.saved is None else self.draft.path).resolve()

    @property
    def options(self) -> list[str]:
        """The team's own, beyond its set's."""
        return [each.text for each in self.cards[0].node.scalars("options")] if self.cards else []

    @property
    def players_lacking(self) -> int:
        """How many more it takes to field a lineup."""
        return max(0, self.forms.slots - self._players) if self._players or not self.card((STAND_IN,)) else 0

    @property
    def _players(self) -> int:
        return sum(each.keys[:1] == (PLAYERS,) for each in self.cards)

    def card(self, keys: CardKeys) -> Card | None:
        return next((each for each in self.cards if each.keys == keys), None)

    def typed(self, card: Card) -> dict[str, Cells]:
        """What stands in each of its fields."""
        written = {
            name: each.read(card.whole.get(key_of(each.field, card.whole))) for name, each in card.form.entries.items()
        }
        return written | {name: cells for (keys, name), cells in self.draft.held.items() if keys == card.keys}

    def _forms_under(self, options: list[Scalar]) -> Forms:
        if (key := tuple(each.text for each in options)) not in self._forms:
            with binder.checked_rules(self.draft.rules, options) as rules:
                book = Rulebook(rules)
                team, player = book.inspector.team_card, book.inspector.player_card
                slots, recipes = len(book.machine.program.slots), book.machine.program.recipes
            self._forms[key] = Forms(
                team=form_of(team, book.typesetter, names=2),
                player=form_of(player, book.typesetter, names=1),
                stand_in=form_of(player, book.typesetter, names=1, is_named=False),
                slots=players_needed(slots, player.fields),
                has_stand_in=any(recipe.makes == STAND_IN for recipe in recipes),
            )
        return self._forms[key]

    def _read(self) -> None:
        try:
            root = parse(self.draft.text, self.path)
            players = list(map(as_mapping, root.listed(PLAYERS)))
            stand_in, own_options = root.mapping(STAND_IN), root.scalars("options")
        except FileError:
            self.cards = []
            return
        if players and not isinstance(root[PLAYERS], Sequence):
            self.cards = []
            return
        with suppress(TipoffError):  # Lint says what is wrong with them.
            about = self._shelf.description(self.path.parent)
            self.forms = self._forms_under([*(about.scalars("options") if about else ()), *own_options])
        cards = [Card((), self.forms.team, root, root)]
        cards += [Card((PLAYERS, at), self.forms.player, each, self._whole(each)) for at, each in enumerate(players)]
        if STAND_IN in root:
            cards.append(Card((STAND_IN,), self.forms.stand_in, stand_in, stand_in))
        self.cards, self.draft.title = cards, cards[0].title

    def _whole(self, player: Mapping) -> Mapping:
        with suppress(FileError):
            return with_borrowed(player, self._shelf, self.forms.player.fields)
        return player

    def _become(self, text: str) -> None:
        self.draft.text, self._checkpoint = text, None
        self._read()
        self.draft.keep()

    def type(self, edits: Edits) -> None:
        for (keys, name), typed in edits.items():
            if self._checkpoint and self._checkpoint[0] == (keys, name):
                self.draft.text = self._checkpoint[1]
                self._read()
            self._checkpoint = (keys, name), self.draft.text
            self.draft.held.pop((keys, name), None)
            cells = {route: words for route, text in typed.items() if (words := " ".join(tidied(text).split()))}
            try:
                self.draft.text = self._rewritten(keys, name, cells)
            except Slip:
                self.draft.held[keys, name] = cells
            self._read()
        self.draft.keep()

    def _rewritten(self, keys: CardKeys, name: str, typed: Cells) -> str:
        if (card := self.card(keys)) is None or (entry := card.form.entries.get(name)) is None:
            return self.draft.text
        lent = self._whole(card.node.without(key_of(entry.field, card.node))) if card.lender else None
        must_stay = entry in card.form.names or (lent is not None and key_of(entry.field, lent) in lent)
        try:
            return rewritten(self.draft.text, keys, card.node, entry, typed, must_stay)
        except TipoffError:
            raise Slip(
                "The file has this in a form that cannot be changed here. Change it in the file's text."
            ) from None

    def retype(self, text: str) -> None:
        """The whole text, as it is typed."""
        if text != self.draft.text:
            self.draft.held.clear()
            self._become(text)

    def fix(self, fix: Fix) -> None:
        if fix.before == self.draft.text:
            self._become(fix.after)

    def set_options(self, options: list[str]) -> None:
        """They may add fields to the cards, or take some away."""
        text = self.draft.text
        self._become(put(text, ("options",), tuple(options)) if options else remove(text, ("options",)))

    def add_player(self, card: Value | None = None) -> CardKeys:
        keys = PLAYERS, self._players
        self._become(put(self.draft.text, keys, card or {"name": ""}))
        return keys

    def add_copy(self, team: Path, player: str) -> CardKeys:
        """It is written out whole, so it does not need the team that it came from."""
        file, fields = self._shelf.team_file(team.resolve()), self.forms.player.fields
        cards = (with_borrowed(as_mapping(card), self._shelf, fields) for card in file.listed(PLAYERS))
        by_name = {each.text("name"): each for each in cards}
        card = by_name[find_player(player, by_name, f"in {team.name}")]
        return self.add_player(plain(with_teams_lines(card, file, fields)))

    def add_stand_in(self) -> CardKeys:
        self._become(put(self.draft.text, (STAND_IN,), {}))
        return (STAND_IN,)

    def remove_card(self, keys: CardKeys) -> None:
        def moved(other: CardKeys) -> CardKeys:
            is_later = len(keys) == len(other) == 2 and other > keys
            return (PLAYERS, int(other[1]) - 1) if is_later else other

        self.draft.held = {(moved(card), name): each for (card, name), each in self.draft.held.items() if card != keys}
        self._become(remove(self.draft.text, keys))

    def move_up(self, keys: CardKeys) -> CardKeys:
        """Where no card says who starts, the first who are listed do."""
        above = PLAYERS, int(keys[1]) - 1
        places = {keys: above, above: keys}
        text = swap(self.draft.text, above)
        self.draft.held = {(places.get(card, card), name): each for (card, name), each in self.draft.held.items()}
        self._become(text)
        return above

    def mistakes(self) -> list[Mistake]:
        """Lint's, and those that keep something out of the text."""
        found = list(placed(binder.findings(self.path, self.draft.text), self.path, self.draft.text, self.cards))
        for (keys, name), typed in self.draft.held.items():
            found = [each for each in found if (each.card, each.field) != (keys, name)]
            try:
                self._rewritten(keys, name, typed)
            except Slip as slip:
                found.append(Mistake(str(slip), True, keys, name, slip.row, is_in_rolls=True))
        return found

    def drop_blank_cards(self) -> bool:
        """Gives whether there were any."""
        held = {keys for keys, _ in self.draft.held}
        blank = [card.keys for card in self.cards[1:] if card.is_blank and card.keys not in held]
        for keys in reversed(blank):
            self.remove_card(keys)
        return bool(blank)

    def check_can_be_saved(self) -> None:
        """Mistakes do not stop it, but for those that no file could hold."""
        if self.draft.held:
            raise TipoffError("Something that you typed cannot be written as it stands. Mend what is marked in red.")
        is_new = self.draft.saved is None
        if not self._id and (self.cards or is_new):
            raise TipoffError("The team needs an abbreviation, such as `BOS`. Type it on the team's own card.")
        for other in self._shelf.teams(self.path.parent):
            if other.path != self.path and other.id.casefold() == self._id.casefold():
                raise TipoffError(f"{other.name} is `{other.id}` in this set already. Type another abbreviation.")

    def save(self) -> None:
        """Raises Changed if the file is not as it was when the typing began."""
        self.check_can_be_saved()
        if self.draft.saved is None:
            self._save_as_new(self.draft.path)
            return
        file = EditedFile(self.draft.path)
        if self.draft.path.exists() and file.text not in (self.draft.saved, self.draft.text):
            raise changed_elsewhere(self.draft.path)
        file.save(self.draft.text)
        self._note_saved(self.draft.path)

    def save_beside(self) -> None:
        """As one more team of its set, under the next abbreviation that is free."""
        folder = self.draft.path.parent
        taken = {team.id.casefold() for team in self._shelf.teams(folder)}
        free = next(each for each in numbered_names(self._id) if each.casefold() not in taken)
        self._become(put(self.draft.text, ("id",), free))
        self._save_as_new(folder)

    def _save_as_new(self, folder: Path) -> None:
        taken = {SET_FILE, *(path.stem.casefold() for path in folder.glob("*"))}
        name = next(f"{stem}.yaml" for stem in numbered_names(team_stem(self._id)) if stem.casefold() not in taken)
        files = {name: self.draft.text}
        if not folder.exists():
            files[SET_YAML] = set_text(load_rules(self.draft.rules), binder.OWN_TEAMS, "", options=())
        saving.save(folder, files, replace=False)
        self._note_saved(folder / name)

    @property
    def _id(self) -> str:
        written = self.cards[0].node.get("id") if self.cards else None
        return written.text if isinstance(written, Scalar) else ""

    def _note_saved(self, path: Path) -> None:
        self.draft.path, self.draft.saved, self._checkpoint = path, self.draft.text, None
        self.draft.drop()
        self._read()
