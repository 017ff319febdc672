"""Turns a name such as `game+option+my-rule.yaml` into the layers of files to apply, in order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path

from tipoff.errors import FileError, Findings, Hint, Message, Place, TipoffError, did_you_mean, mistake, nearest
from tipoff.model.nodes import Mapping, Node, Scalar, as_items
from tipoff.ruleset.book import SECTIONS
from tipoff.ruleset.folders import RuleFolder, bundled_games, games_of, open_named, open_rules
from tipoff.source.bundled import bundled_folders, bundled_root
from tipoff.source.files import DISK, YAML_ENDINGS, Source, expand_home
from tipoff.source.validation import validate_file

COOKBOOK = "cookbook"


@dataclass(frozen=True)
class Layer:
    files: tuple[Mapping, ...]
    is_house_rule: bool = False
    is_for_a_kit: bool = False
    """Whether it is a house rule that is written for no one game."""


@dataclass(frozen=True)
class Selection:
    """A rule set, and the options and house rules that are on."""

    folder: RuleFolder
    overlays: tuple[Path, ...]
    typed: tuple[str, ...] = field(default=(), compare=False)
    """The options and house rules as the user named them, after the rule set."""

    @property
    def source(self) -> Source:
        return self.folder.source

    @cached_property
    def lineage(self) -> list[RuleFolder]:
        """The rule set's own lineage, and the kits that its overlays bring."""
        return [*self.folder.lineage, *(kit for path in self.overlays for kit in _kits_of(path, self.source))]

    @cached_property
    def options(self) -> dict[str, Path]:
        brought = {name: path for folder in reversed(self.lineage) for name, path in folder.options.items()}
        return brought | self.folder.options

    @property
    def options_on(self) -> list[str]:
        return [name for path in self.overlays for name, own in self.options.items() if own == path]

    @property
    def changed_options(self) -> list[str]:
        """What a card set must say for these options to be on, and no others."""
        on, usual = self.options_on, [each.text for each in self.folder.setting("default_options")]
        return [
            *(each for each in on if each not in usual),
            *(self.word_for_off(each) for each in usual if each not in on),
        ]

    def word_for_off(self, option: str) -> str:
        """What switches an option off: `no-injuries` for `injuries`, and `threes` for `no-threes`."""
        plain = option.removeprefix("no-")
        return f"no-{option}" if plain == option or plain in self.options else plain

    def switched_by(self, word: str) -> tuple[str, bool] | None:
        """The option that a word names, and whether it switches it on."""
        meanings = ((word, True), (word.removeprefix("no-"), False), (f"no-{word}", False))
        return next((each for each in meanings if each[0] in self.options), None)

    @property
    def house_rules(self) -> list[Path]:
        return [path for path in self.overlays if path not in self.options.values()]

    def title_of(self, overlay: Path) -> str:
        return read_overlay(overlay, self.source).text("title")

    def check_is_for(self, file: Mapping) -> None:
        games, game = [name.text for name in games_of(file)], self.folder.id
        if not set(games) & {folder.id for folder in self.lineage}:
            message = f"This file is for `{'` or `'.join(games)}`, and the game is `{game}`."
            raise mistake(file["for"].place, "wrong-game", f"{message} To use it here, write `for: {game}`.", game)


def _kits_of(overlay: Path, source: Source) -> list[RuleFolder]:
    names = read_overlay(overlay, source).scalars("uses")
    return [kit for name in names for kit in open_named(name, overlay.parent, source).lineage]


def split_name(name: str, source: Source = DISK) -> list[str]:
    """Split at each `+`, but for those inside the name of a file or folder that exists."""
    parts, words = [], name.split("+")
    while words:
        joins = range(len(words), 1, -1)
        length = next((n for n in joins if source.exists(Path("+".join(words[:n])))), 1)
        parts.append("+".join(words[:length]))
        del words[:length]
    return parts


def playable(name: str) -> str:
    """The name, with a bundled kit replaced by the first game that uses it, since a kit alone is incomplete."""
    base, *named = split_name(name)
    if base not in bundled_folders():
        return name
    games = sorted(bundled_games(), key=lambda game: game.id != base)
    return "+".join([next((game.id for game in games if base in game.ids), base), *named])


def select(name: str, card_options: Iterable[Scalar] = (), source: Source = DISK) -> Selection:
    """Defaults apply first, then the card set's options, then those named."""
    base, *named = split_name(name, source)
    return select_in(open_rules(base, source), [*card_options, *named])


def select_in(folder: RuleFolder, wanted: Iterable[Scalar | str], start: Iterable[Path] | None = None) -> Selection:
    """Switch overlays on and off, from `start` or else from the defaults. A plain string was typed by the user.

    An overlay brings the options that it `requires`, unless the user has switched them off.
    """
    on: dict[Path, Scalar | str] = {path: Scalar(path.stem, Place(str(path))) for path in start or ()}
    read, so_far = cache(partial(read_overlay, source=folder.source)), Selection(folder, tuple(on))
    words = [*(folder.setting("default_options") if start is None else ()), *wanted]

    def excludes(one: Path, other: Path) -> bool:
        return any(so_far.options.get(name.text) == other for name in read(one).scalars("excludes"))

    def switch_on(path: Path, word: Scalar | str, settled: set[str]) -> None:
        for name in read(path).scalars("requires"):
            if name.text in so_far.options.keys() - settled and (needed := so_far.options[name.text]) not in on:
                switch_on(needed, word if isinstance(word, str) else name, settled | {name.text})
        for rival in [other for other in on if other != path]:
            if not excludes(path, rival) and not excludes(rival, path):
                continue
            if isinstance(word, str) and isinstance(on[rival], str):
                raise TipoffError(f"`{word}` and `{on[rival]}` cannot both be on. Choose one.")
            del on[rival]
        if isinstance(on.get(path), str):
            del on[path]
        on[path] = word

    for at, word in enumerate(words):
        path, is_on = _find_overlay(word, so_far)
        if not is_on:
            on.pop(path, None)
            continue
        # An option that is named later keeps its place in the order.
        typed = (each for each in words[:at] if isinstance(each, str))
        named = (so_far.switched_by(each if isinstance(each, str) else each.text) for each in (*typed, *words[at:]))
        switch_on(path, word, {each[0] for each in named if each})
        if "uses" in read(path):
            so_far = Selection(folder, tuple(on))
    selection = Selection(folder, tuple(on), tuple(word for word in words if isinstance(word, str)))
    for path, word in on.items():
        _check_fit(read(path), selection, word)
    return replace(selection, overlays=_after_what_they_change(selection, read))


def _after_what_they_change(selection: Selection, read: Callable[[Path], Mapping]) -> tuple[Path, ...]:
    """The order is as named, unless an overlay changes a definition of an option that it `requires`."""
    ordered = list(selection.overlays)
    for path in selection.overlays:
        for name in read(path).scalars("requires"):
            needed = _find_overlay(name, selection)[0]
            if ordered.index(path) < ordered.index(needed) and names_changed(read(path)) & names_defined(read(needed)):
                ordered.remove(path)
                ordered.insert(ordered.index(needed) + 1, path)
    return tuple(ordered)


def names_defined(file: Mapping) -> set[str]:
    return {name for section in SECTIONS for name in _names_in(file.get(section))}


def names_changed(file: Mapping) -> set[str]:
    sections = [file.get("set"), file.get("rows")]
    for verb in ("add", "replace", "remove"):
        if isinstance(found := file.get(verb), Mapping):
            sections += [node for _, node in found]
    return {name.rpartition(".")[2] for section in sections for name in _names_in(section)}


def _names_in(node: Node | None) -> list[str]:
    """A section of the wrong shape is reported elsewhere."""
    if isinstance(node, Mapping):
        return node.names
    return [item.text for item in as_items(node) if isinstance(item, Scalar)] if node else []


def with_each_option(selection: Selection) -> dict[Path, Selection]:
    """The selection with each option of the rule set's own folder switched the other way, if it can be."""
    folder, switched = selection.folder, {}
    for name, path in folder.own_options.items():
        with suppress(TipoffError):
            word = f"no-{name}" if path in selection.overlays else name
            switched[path] = select_in(folder, [word], selection.overlays)
    return switched


def read_overlay(path: Path, source: Source, findings: Findings | None = None) -> Mapping:
    """Only mistakes that keep it from being placed among the layers are raised. Others go in `findings`."""
    own = Findings()
    overlay = _read_leniently(path, source, "overlay", own)
    with own.collecting():
        for key in ("uses", "requires", "excludes"):
            overlay.scalars(key)  # Raises unless it is a list of names.
        if overlay.scalars("for"):
            if findings is not None:
                findings.all += own.all
            return overlay
    own.stop_on_errors()
    raise mistake(overlay.place, "missing-key", "Say which game this is for, after `for:`.")


def house_rule_file(name: str, source: Source) -> Path:
    """`cookbook/NAME.yaml` is the bundled one, unless the user has a file of that name."""
    path = expand_home(name)
    is_bundled = path.parent == Path(COOKBOOK) and not source.exists(path)
    return bundled_root() / "rules" / path if is_bundled else path


def _find_overlay(word: Scalar | str, selection: Selection) -> tuple[Path, bool]:
    text, options = word if isinstance(word, str) else word.text, selection.options
    game, source = selection.folder.id, selection.source
    if switched := selection.switched_by(text):
        return options[switched[0]], switched[1]
    if isinstance(word, str) and source.is_file(file := house_rule_file(text, source)):
        return source.resolve(file), True
    if isinstance(word, str) and text.lower().endswith(YAML_ENDINGS):
        nearby = [path.name for path in source.entries(house_rule_file(text, source).parent, "*.y*ml*")]
        raise TipoffError(f"There is no file `{text}`.{did_you_mean(Path(text).name, nearby)}")
    message, name = f"{game} has no option `{text}`.", text.removeprefix("no-")
    if isinstance(word, str) and (found := source.yaml_file(Path(text).parent, Path(text).name)):
        raise TipoffError(f"{message} For the file, write `+{found}`.")
    see = Hint("see_options", rules=game if game in bundled_folders() else selection.folder.path)
    said = Message(f"{message} Did you mean `{meant}`?") if (meant := nearest(name, options)) else Message(message, see)
    raise (word.mistake("unknown-option", said, meant, name) if isinstance(word, Scalar) else TipoffError(said))


def _check_fit(overlay: Mapping, selection: Selection, asked_for: Scalar | str) -> None:
    selection.check_is_for(overlay)
    for name in overlay.scalars("excludes"):
        _find_overlay(name, selection)
    for name in overlay.scalars("requires"):
        if _find_overlay(name, selection)[0] not in selection.overlays:
            message = f"needs the option `{name.text}`, which has been switched off. Leave that on."
            if isinstance(asked_for, str):
                raise TipoffError(f"`{asked_for}` {message}")
            raise mistake(asked_for, "option-off", f"`{asked_for.text}` {message}")


def read_layers(selection: Selection, findings: Findings) -> list[Layer]:
    """Mistakes are left in `findings`, and whatever could be read is given."""
    source, layers, seen = selection.source, list[Layer](), set[Path]()

    def add_unseen(folders: Iterable[RuleFolder]) -> None:
        for folder in folders:
            if folder.path not in seen:
                seen.add(folder.path)
                layers.append(Layer((folder.manifest, *read_chapters(folder.chapters, source, findings))))

    add_unseen(selection.folder.lineage)
    games = {folder.id for folder in selection.folder.lineage if not folder.manifest.flag("kit")}
    for path in selection.overlays:
        add_unseen(_kits_of(path, source))
        file, is_house_rule = read_overlay(path, source, findings), path in selection.house_rules
        is_for_a_kit = is_house_rule and games.isdisjoint(name.text for name in games_of(file))
        layers.append(Layer((file,), is_house_rule, is_for_a_kit))
    return layers


def read_chapters(paths: Iterable[Path], source: Source, findings: Findings) -> Iterator[Mapping]:
    for path in paths:
        with findings.collecting():
            chapter = _read_leniently(path, source, "chapter", findings)
            if "for" in chapter:
                mend = "Move a house rule into `options/`, and a team into `cards/`."
                message = f"A file with `for:` is not part of the rules themselves. {mend}"
                raise mistake(chapter.key("for").place, "misplaced-file", message)
            yield chapter


def _read_leniently(path: Path, source: Source, schema: str, findings: Findings) -> Mapping:
    """One mistake of YAML often breaks the schema too, and is reported once."""
    own = Findings()
    file = source.yaml(path, own)
    bad_lines = {finding.place.line for finding in own.all}
    try:
        if schema != "chapter" or "for" not in file:
            validate_file(file, schema)
    except FileError as error:
        if error.findings[0].code == "newer-format":
            raise
        own.all += [finding for finding in error.findings if finding.place.line not in bad_lines]
    findings.all += own.all
    return file
