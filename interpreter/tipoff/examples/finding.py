"""Gathers a rule set's examples, each with the rules that it runs under."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import Findings
from tipoff.model.nodes import Mapping, Scalar, as_mapping
from tipoff.ruleset.folders import RuleFolder
from tipoff.ruleset.layers import Selection, read_chapters, read_overlay, select_in

TEAMS = Path("examples", "teams")


@dataclass(frozen=True)
class Example:
    key: Scalar
    body: Mapping
    selection: Selection

    @property
    def name(self) -> str:
        return self.key.text

    @property
    def covers(self) -> list[str]:
        return [rule.text for rule in self.body.scalars("covers")]


def find_examples(selection: Selection, findings: Findings, inherited: bool = False) -> Iterator[Example]:
    """Those of the rule set, perhaps of the games that it extends, and of the house rules that are on."""
    folder: RuleFolder | None = selection.folder
    while folder:
        yield from _examples_of(folder, selection, findings)
        folder = folder.parent if inherited else None
    for path in selection.house_rules:
        yield from examples_in(read_overlay(path, selection.source), selection, [], findings)


def _examples_of(folder: RuleFolder, selection: Selection, findings: Findings) -> Iterator[Example]:
    """Those in the folder itself and in its own options."""
    files = folder.source.yaml_files(folder.path / "examples")
    scripted = [path for path in files if not path.is_relative_to(folder.path / TEAMS)]
    for file in (folder.manifest, *read_chapters([*folder.chapters, *scripted], folder.source, findings)):
        yield from examples_in(file, selection, file.scalars("with"), findings)
    for name, path in folder.own_options.items():
        with findings.collecting():
            option = read_overlay(path, folder.source, findings)
            yield from examples_in(option, selection, [Scalar(name, option.place)], findings)


def examples_in(file: Mapping, selection: Selection, options: list[Scalar], findings: Findings) -> Iterator[Example]:
    for key, node in file.mapping("examples"):
        with findings.collecting():
            body = as_mapping(node)
            wanted = [*options, *body.scalars("with")]
            yield Example(key, body, select_in(selection.folder, wanted, selection.overlays) if wanted else selection)
