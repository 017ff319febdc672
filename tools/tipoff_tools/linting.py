"""Works out what each file is, and takes it through the same stages as a game would."""

import itertools
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tipoff.cards.sets import SET_FILE, options_of, read_set_file, read_team_file
from tipoff.checking.rules import check_kit
from tipoff.errors import FileError, Finding, Findings, Place, TipoffError, mistake
from tipoff.examples.finding import TEAMS, examples_in, find_examples
from tipoff.examples.running import run_examples
from tipoff.reading.files import yaml_files
from tipoff.reading.nodes import Mapping, Scalar
from tipoff.reading.yaml_file import read_yaml
from tipoff.rules import Rules
from tipoff.ruleset.folders import MANIFEST, RuleFolder, bundled_folders, open_folder, open_named
from tipoff.ruleset.layers import Selection, read_layers, read_overlay, select_in
from tipoff.ruleset.overlays import bind
from tipoff.situations import check_situation, read_situation
from tipoff.table.machine import Machine

_TEAM_KEYS = ("players", "id", "name", "stand_in")


class Linter:
    def __init__(self) -> None:
        self.findings, self.files = Findings(), 0
        self._loaded: dict[tuple[Path, ...], tuple[Rules, Machine] | FileError] = {}
        self._own_games: dict[str, RuleFolder] = {}

    def lint(self, paths: Iterable[Path]) -> list[Finding]:
        files = list(dict.fromkeys(file for path in paths for file in _files(path)))
        self.files = len(files)
        homes = {file: _rule_folder(file) for file in files}
        for home in dict.fromkeys(filter(None, homes.values())):
            with self._checking(home / MANIFEST):
                self._lint_rule_set(open_folder(home))
        for file, folder in homes.items():
            if folder is None or file.relative_to(folder).parts[0] == "cards":
                with self._checking(file):
                    self._lint_file(file)
        return sorted(set(self.findings.all))

    @contextmanager
    def _checking(self, file: Path) -> Iterator[None]:
        try:
            with self.findings.collecting():
                yield
        except TipoffError as error:
            self.findings.error(Place(str(file)), "unusable", str(error))

    def _load(self, selection: Selection) -> tuple[Rules, Machine]:
        key = (selection.folder.path, *selection.overlays)
        if key not in self._loaded:
            try:
                rules = Rules(selection)
                self._loaded[key] = rules, Machine(rules.program("fast"))
                self.findings.all += rules.findings.all
            except FileError as error:
                self._loaded[key] = error
        loaded = self._loaded[key]
        if isinstance(loaded, FileError):
            raise loaded
        return loaded

    def _lint_rule_set(self, folder: RuleFolder) -> None:
        self._own_games[folder.id] = folder
        if folder.manifest.flag("kit"):
            for overlays in ([], *([option] for option in folder.options)):
                findings = Findings()
                check_kit(bind(read_layers(select_in(folder, overlays)), findings), findings)
                self.findings.all += findings.all
            return
        selection = select_in(folder, [])
        self._load(selection)
        for name, path in folder.options.items():
            if path.is_relative_to(folder.path):
                with self._checking(path):
                    self._load(_with_overlay(folder, path, name))
        for path in yaml_files(folder.path / TEAMS):
            with self._checking(path):
                self._lint_team(path, folder)
        for outcome in run_examples(find_examples(selection, self.findings), only_check=True):
            self.findings.all += outcome.problems

    def _lint_file(self, path: Path) -> None:
        file = read_yaml(path)
        if "for" not in file:
            message = "This file does not say which game it is for. Add a line such as `for: GAME`"
            raise mistake(file.place, "missing-key", f"{message}, with one of: {', '.join(bundled_folders())}.")
        games = [self._game(name, path) for name in file.scalars("for")]
        if path.name == SET_FILE and (description := read_set_file(path.parent)):
            for game in games:
                select_in(game, description.scalars("options"))
        elif "situation" in file:
            for game in map(_playable, games):
                self._lint_situation(path, game)
        elif _is_team(file):
            for game in games:
                self._lint_team(path, game)
        else:
            self._lint_house_rule(path, games)

    def _game(self, name: Scalar, file: Path) -> RuleFolder:
        """A user's own rule set is looked for among those being checked, and then in folders near the file."""
        if name.text in self._own_games:
            return self._own_games[name.text]
        if name.text not in bundled_folders():
            nearby = (folder.glob(f"*/{MANIFEST}") for folder in (*file.parents[:3], Path.cwd()))
            for manifest in itertools.chain((folder / MANIFEST for folder in file.parents), *nearby):
                if manifest.is_file() and read_yaml(manifest).text("id") == name.text:
                    return open_folder(manifest.parent)
        return open_named(name, file.parent)

    def _lint_team(self, path: Path, game: RuleFolder) -> None:
        rules, machine = self._load(select_in(game, options_of(path)))
        rules.team(read_team_file(path), machine)
        self.findings.all += rules.findings.all

    def _lint_situation(self, path: Path, game: RuleFolder) -> None:
        """Its ratings are checked when it is played, since they depend on the teams."""
        rules = Rules(select_in(game, []))
        check_situation(rules.checked.checker, read_situation(path, rules.selection), None)
        self.findings.all += rules.findings.all

    def _lint_house_rule(self, path: Path, games: list[RuleFolder]) -> None:
        for game in map(_playable, games):
            selection = _with_overlay(game, path, str(path))
            self._load(selection)
            own = examples_in(read_overlay(path), selection, [], self.findings)
            for outcome in run_examples(own, only_check=True):
                self.findings.all += outcome.problems


def _playable(game: RuleFolder) -> RuleFolder:
    """A file for a kit is checked with a game that uses the kit, since a kit alone is incomplete."""
    if not game.manifest.flag("kit"):
        return game
    users = (open_folder(each) for each in bundled_folders().values())
    return next((each for each in users if game.id in each.ids and not each.manifest.flag("kit")), game)


def _with_overlay(folder: RuleFolder, path: Path, name: str) -> Selection:
    return select_in(folder, [*read_overlay(path).scalars("requires"), name])


def _is_team(file: Mapping) -> bool:
    return any(key in file for key in _TEAM_KEYS)


def _files(path: Path) -> list[Path]:
    if not path.exists() and not path.is_symlink():
        raise TipoffError(f"There is no file or folder called `{path}`.")
    if not path.is_dir():
        return [path.resolve()]
    if files := yaml_files(path.resolve()):
        return files
    raise TipoffError(f"The folder `{path}` holds no YAML files, so there is nothing to check.")


def _rule_folder(file: Path) -> Path | None:
    return next((folder for folder in file.parents if (folder / MANIFEST).is_file()), None)
