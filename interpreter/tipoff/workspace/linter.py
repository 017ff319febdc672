"""Works out what each file is, and takes it through the same stages as a game would."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from tipoff.backends.python.compiler import compile_for_cards
from tipoff.backends.python.machine import Machine
from tipoff.cards.reading import read_team
from tipoff.cards.whole_team import missing_ratings
from tipoff.checker.checker import Checker
from tipoff.checker.plausible.doubts import review_rule_set
from tipoff.checker.rules import check_definitions
from tipoff.checker.situations import check_situation, read_situation, refuse_slots
from tipoff.errors import FileError, Finding, Findings, Hint, Message, Place, TipoffError, did_you_mean, mistake
from tipoff.examples.finding import TEAMS, Example, examples_in, find_examples
from tipoff.examples.running import check_examples
from tipoff.loader.lineups import read_wishes
from tipoff.loader.rules import Rules, shelf_of
from tipoff.model.nodes import Mapping, Scalar
from tipoff.ruleset.book import Book, Definition
from tipoff.ruleset.folders import RuleFolder, bundled_games, games_of, open_folder, open_named
from tipoff.ruleset.layers import Selection, read_chapters, read_layers, read_overlay, select_in, with_each_option
from tipoff.ruleset.overlays import bind
from tipoff.source.bundled import MANIFEST, bundled_folders
from tipoff.source.files import YAML_ENDINGS, Source
from tipoff.workspace.glance import review_glance, touched_by
from tipoff.workspace.kinds import checked_with, kind_of, rule_folder
from tipoff.workspace.named_cards import doubtful_names
from tipoff.workspace.other_games import misfits

_YAML_CODES = ("needs-quotes", "duplicate-key")


class Stale(Exception):
    """The text has changed since this check began."""


class _Stoppable(Findings):
    """The checker collects findings for each definition in turn, which makes that the place to stop it."""

    def __init__(self, is_stale: Callable[[], bool]) -> None:
        super().__init__()
        self._is_stale = is_stale

    @contextmanager
    def collecting(self) -> Iterator[None]:
        if self._is_stale():
            raise Stale
        with super().collecting():
            yield


class RulesForCards:
    """The rules that cards were last read with. Editing a card does not change them, so they are checked once."""

    def __init__(self) -> None:
        self._kept: tuple[list[str], tuple[Rules, Machine]] | None = None

    def load(self, selection: Selection, load: Callable[[Selection], tuple[Rules, Machine]]) -> tuple[Rules, Machine]:
        findings = Findings()
        digests = [file.digest for layer in read_layers(selection, findings) for file in layer.files]
        if findings.all or self._kept is None or self._kept[0] != digests:
            self._kept = digests, load(selection)
        return self._kept[1]


class Linter:
    def __init__(
        self,
        source: Source,
        for_cards: RulesForCards | None = None,
        is_stale: Callable[[], bool] = lambda: False,
        so_far: Callable[[list[Finding]], object] | None = None,
    ) -> None:
        self.source = source
        self._for_cards, self._is_stale, self._so_far = for_cards, is_stale, so_far
        self.findings: Findings = _Stoppable(is_stale)
        self.files = 0
        self._loaded: dict[tuple[Path, ...], tuple[Rules, Machine] | FileError] = {}
        self._named: set[Path] = set()
        self._house_rules: dict[str, tuple[RuleFolder, list[Path]]] = {}
        self._own_games: dict[str, RuleFolder] = {}

    def lint(self, paths: Iterable[Path]) -> list[Finding]:
        files: dict[Path, Path | None] = {}
        for path in paths:
            self._named.add(self.source.resolve(path))
            with self.findings.collecting():
                files |= {file: rule_folder(file, self.source) for file in _files(path, self.source, self.findings)}
        self.files = len(files)
        for home in dict.fromkeys(filter(None, files.values())):
            with self._checking(home):
                self._lint_rule_set(open_folder(home, self.source))
        for file in files:
            if checked_with(file, self.source) == file:
                with self._checking(file):
                    self._lint_file(file)
        self._lint_together()
        return sorted(set(self.findings.all))

    def lint_edited(self, path: Path) -> list[Finding]:
        """As `lint`, but cards that are kept in a rule set do not wait for all its options and examples."""
        home = rule_folder(path, self.source)
        if self._so_far:
            self._so_far(self.first_findings(path))
        if home is None or checked_with(path, self.source) == home:
            return self.lint([path])
        with self._checking(path):
            folder = open_folder(home, self.source)
            self._own_games[folder.id] = folder
            self._lint_file(path)
        return sorted(set(self.findings.all))

    def first_findings(self, path: Path) -> list[Finding]:
        """The errors in what a file touches, and those of a house rule's warnings that need no more than that."""
        findings: Findings = _Stoppable(self._is_stale)
        with suppress(TipoffError), findings.collecting():
            if kind_of(path, self.source.yaml(path, Findings()), self.source) in ("ruleset", "chapter", "overlay"):
                layers = read_layers(self._selection_for(path), findings)
                checker = check_definitions(layers, self.source, findings, partial(touched_by, str(path)))
                if str(path) not in checker.book.ranks and not findings.has_errors:
                    # It is a file of examples.
                    list(read_chapters([path], self.source, findings))
                    if not findings.has_errors:
                        findings.all += self.lint_examples_in(path)
                if str(path) in checker.book.house_rules:
                    review_glance(checker, self.source, str(path))
                    return sorted(
                        {each for each in findings.all if each.severity == "error" or each.place.file == str(path)}
                    )
        return sorted({each for each in findings.all if each.severity == "error"})

    def lint_examples_in(self, path: Path) -> list[Finding]:
        """Just those of one file, which are kept apart from this linter's own findings."""
        apart = Linter(self.source, is_stale=self._is_stale)
        with apart._checking(path):
            file = self.source.yaml(path, Findings())
            apart._lint_examples(examples_in(file, self._selection_for(path), file.scalars("with"), apart.findings))
        return apart.findings.all

    def game_of(self, path: Path) -> RuleFolder:
        """The rule set that a file is a part of, or the first that it is for."""
        if (home := rule_folder(path, self.source)) is None:
            return _playable(self._games(self.source.yaml(path, Findings()), path)[0])
        folder = open_folder(home, self.source)
        return _playable(folder) if home in bundled_folders().values() else folder

    def checker_for(self, path: Path, is_glance: bool = False) -> Checker:
        """The rules that a file is read with, checked as far as their mistakes allow, or just what it touches."""
        selection, file = self._selection_for(path), self.source.yaml(path, Findings())
        kind = kind_of(path, file, self.source)
        if kind == "team":
            with suppress(FileError):
                return self._load_for_cards(selection)[0].checked.checker
        checker = _checked(selection, partial(touched_by, str(path)) if is_glance else None)
        if kind == "situation":
            with checker.findings.collecting():
                check_situation(checker, file.mapping("situation"), None)
        return checker

    def _selection_for(self, path: Path) -> Selection:
        game, kind = self.game_of(path), kind_of(path, self.source.yaml(path, Findings()), self.source)
        if kind == "overlay":
            option = next((name for name, own in game.options.items() if own == path), None)
            return select_in(game, [option or str(path)])
        with suppress(TipoffError):
            return select_in(game, shelf_of(game).options_of(path) if kind == "team" else [])
        return select_in(game, [])

    def _lint_together(self) -> None:
        """House rules that are named one by one may be played together, and then must not undo each other."""
        for game, paths in self._house_rules.values():
            findings = Findings()
            with findings.collecting():
                overlays = tuple(dict.fromkeys([*select_in(game, []).overlays, *paths]))
                bind(read_layers(Selection(game, overlays), findings), findings)
            self.findings.all += [finding for finding in findings.all if finding.code == "overwritten"]

    @contextmanager
    def _checking(self, file: Path) -> Iterator[None]:
        try:
            with self.findings.collecting():
                yield
        except TipoffError as error:
            self.findings.error(Place(str(file)), "bad-value", error.message)

    def _load(self, selection: Selection) -> tuple[Rules, Machine]:
        key = (selection.folder.path, *selection.overlays)
        if key not in self._loaded:
            try:
                rules = Rules(selection)
                rules.findings = _Stoppable(self._is_stale)
                self._loaded[key] = rules, Machine(compile_for_cards(rules.checked))
                self.findings.all += rules.findings.all
            except FileError as error:
                self._loaded[key] = error
        loaded = self._loaded[key]
        if isinstance(loaded, FileError):
            raise loaded
        return loaded

    def _load_for_cards(self, selection: Selection) -> tuple[Rules, Machine]:
        if self._for_cards is None:
            return self._load(selection)
        rules, machine = self._for_cards.load(selection, self._load)
        self.findings.all += rules.findings.all
        return rules, machine

    def _lint_rule_set(self, folder: RuleFolder) -> None:
        self._own_games[folder.id] = folder
        if folder.manifest.flag("kit"):
            for overlays in ([], *([name] for name in folder.own_options)):
                findings = Findings()
                check_definitions(read_layers(select_in(folder, overlays), findings), self.source, findings)
                findings.stop_on_errors()
                self.findings.all += findings.all
            return
        selection = select_in(folder, [])
        versions = [self._load(selection)[0]]
        switched = with_each_option(selection)
        for name, path in folder.own_options.items():
            with self._checking(path):
                # If it cannot be switched, asking for it says why; or it is a default that another needs.
                versions.append(self._load(switched.get(path) or select_in(folder, [name]))[0])
        if len(versions) > len(folder.own_options):
            self.findings.all += review_rule_set([each.checked.checker for each in versions], self.source, folder.path)
        for path in self.source.yaml_files(folder.path / TEAMS):
            with self._checking(path):
                self._lint_team(path, folder)
        self._lint_examples(find_examples(selection, self.findings))
        self.findings.all += [notice for rules in versions for notice in rules.checked.inside_names_used(folder.path)]

    def _lint_examples(self, examples: Iterable[Example]) -> None:
        self.findings.all += check_examples(examples, lambda selection: self._load(selection)[0])

    def _games(self, file: Mapping, path: Path) -> list[RuleFolder]:
        if not file.scalars("for"):
            message = "This file does not say which game it is for. Add `for:` and the game's name."
            raise mistake(file.place, "missing-key", Message(message, Hint("see_rule_sets")))
        return [self._game(name, path) for name in games_of(file)]

    def _lint_file(self, path: Path) -> None:
        file = self.source.yaml(path, Findings())
        games, kind = self._games(file, path), kind_of(path, file, self.source)
        if kind == "card-set" and (description := shelf_of(games[0]).description(path.parent)):
            for game in games:
                select_in(game, description.scalars("options"))
        elif kind == "situation":
            for game in map(_playable, games):
                self._lint_situation(path, game)
        elif kind == "lineups":
            for game in map(_playable, games):
                # Its players are looked for when it is played, since they depend on the card set.
                read_wishes(path, self._load(select_in(game, []))[0])
        elif kind == "team":
            for game in games:
                self._lint_team(path, game)
        else:
            self._lint_house_rule(path, games)

    def _game(self, name: Scalar, file: Path) -> RuleFolder:
        """A user's own rule set is looked for among those being checked, and then in folders near the file."""
        if name.text in self._own_games:
            return self._own_games[name.text]
        if name.text not in bundled_folders():
            beside = (self.source.entries(folder) for folder in (*file.parents[:3], Path.cwd()))
            for folder in itertools.chain(file.parents, *beside):
                with suppress(OSError, FileError):
                    manifest = self.source.yaml_file(folder, MANIFEST)
                    if manifest and self.source.yaml(manifest).text("id") == name.text:
                        return open_folder(folder, self.source)
        return open_named(name, file.parent, self.source)

    def _lint_team(self, path: Path, game: RuleFolder) -> None:
        own, shelf = Findings(), shelf_of(game)
        with own.collecting():
            file = shelf.team_file(path, own)
            machine = self._load_for_cards(select_in(game, shelf.options_of(path)))[1]
            team = read_team(file, machine.layouts(), shelf, game.card_ids, own)
            if path.parent != game.path / TEAMS:
                own.all += missing_ratings(team, machine.layouts().player_card)
        # A mistake of YAML often leaves its line unreadable as a rating too, which need not be said.
        bad_lines = {each.place.line for each in own.all if each.code in _YAML_CODES}
        self.findings.all += [each for each in own.all if each.code in _YAML_CODES or each.place.line not in bad_lines]

    def _lint_situation(self, path: Path, game: RuleFolder) -> None:
        """Its ratings are checked when it is played, since they depend on the teams."""
        rules = Rules(select_in(game, []))
        given = read_situation(path, rules.selection)
        refuse_slots(rules.checked.checker, given)
        check_situation(rules.checked.checker, given, None)
        self.findings.all += rules.findings.all

    def _lint_house_rule(self, path: Path, games: list[RuleFolder]) -> None:
        self.findings.all += doubtful_names(self.source.yaml(path, Findings()), shelf_of(_playable(games[0])))
        for game in map(_playable, games):
            selection = select_in(game, [str(path)])
            self._load(selection)
            if path in self._named:
                self._house_rules.setdefault(game.id, (game, []))[1].append(path)
            self._lint_examples(examples_in(read_overlay(path, self.source), selection, [], self.findings))
            self.findings.all += self._load(selection)[0].checked.inside_names_used(path)
        for kit in (game for game in games if game.manifest.flag("kit")):
            self.findings.all += misfits(path, list(_built_on(kit)), partial(_Stoppable, self._is_stale))


def _checked(selection: Selection, pick: Callable[[Book], list[Definition]] | None) -> Checker:
    findings = Findings()
    layers = read_layers(selection, findings)
    # A definition that is still being typed lacks parts, but those that it has can be checked.
    findings.all = [each for each in findings.all if each.code != "missing-key"]
    return check_definitions(layers, selection.source, findings, pick)


def _playable(game: RuleFolder) -> RuleFolder:
    """A file for a kit is checked with a game that uses the kit, since a kit alone is incomplete."""
    if not game.manifest.flag("kit"):
        return game
    return next(_built_on(game), game)


def _built_on(kit: RuleFolder) -> Iterator[RuleFolder]:
    return (open_folder(each.path, kit.source) for each in bundled_games() if kit.id in each.ids)


def _files(path: Path, source: Source, findings: Findings) -> list[Path]:
    if not source.exists(path):
        nearby = [each.name for each in source.entries(path.parent)]
        mend = did_you_mean(path.name, nearby, "Check its name.")
        raise TipoffError(f"There is no file or folder called `{path}`.{mend}")
    whole = source.resolve(path)
    if not source.is_dir(path):
        return [whole]
    hidden = [file for ending in YAML_ENDINGS for file in source.entries(whole, f"*{ending}.txt", is_deep=True)]
    for file in hidden:
        message = f"Tipoff passes over this file, because an editor has added `.txt`. Rename it {file.stem}."
        findings.warn(Place(str(file)), "misnamed-file", message)
    if not (files := source.yaml_files(whole)) and not hidden:
        raise TipoffError(f"The folder `{path}` holds no YAML files, so there is nothing to check.")
    return files
