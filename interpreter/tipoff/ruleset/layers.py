"""Turns a name such as `game+option+my-rule.yaml` into the layers of files to apply, in order."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import Findings, Place, TipoffError, did_you_mean, mistake
from tipoff.reading.nodes import Mapping, Scalar
from tipoff.reading.validation import validate_file
from tipoff.reading.yaml_file import read_yaml
from tipoff.ruleset.folders import RuleFolder, open_named, open_rules


@dataclass(frozen=True)
class Layer:
    files: tuple[Mapping, ...]
    is_house_rule: bool = False


@dataclass(frozen=True)
class Selection:
    """A rule set, and the options and house rules that are on."""

    folder: RuleFolder
    overlays: tuple[Path, ...]

    @property
    def options_on(self) -> list[str]:
        return [name for path in self.overlays for name, own in self.folder.options.items() if own == path]


def split_name(name: str) -> list[str]:
    """Split at each `+`, but for those inside the name of a file or folder that exists."""
    parts, words = [], name.split("+")
    while words:
        joins = range(len(words), 1, -1)
        length = next((n for n in joins if os.path.lexists("+".join(words[:n]))), 1)
        parts.append("+".join(words[:length]))
        del words[:length]
    return parts


def select(name: str, card_options: Iterable[Scalar] = ()) -> Selection:
    """Defaults apply first, then the card set's options, then those named."""
    base, *named = split_name(name)
    return select_in(open_rules(base), [*card_options, *named])


def select_in(folder: RuleFolder, wanted: Iterable[Scalar | str], start: Iterable[Path] | None = None) -> Selection:
    """Switch overlays on and off, from `start` or else from the defaults. A plain string was typed by the user."""
    on: dict[Path, Scalar | str] = {path: Scalar(path.stem, Place(str(path))) for path in start or ()}
    for word in [*(folder.setting("default_options") if start is None else ()), *wanted]:
        path, is_on = _find_overlay(word, folder)
        if not is_on:
            on.pop(path, None)
            continue
        for rival in [other for other in on if _exclude_each_other(path, other, folder)]:
            if isinstance(word, str) and isinstance(on[rival], str):
                raise TipoffError(f"`{word}` and `{on[rival]}` cannot both be on. Choose one.")
            del on[rival]
        if isinstance(on.get(path), str):
            del on[path]
        on[path] = word
    for path in on:
        _check_fit(read_overlay(path), folder, on)
    return Selection(folder, tuple(on))


def read_overlay(path: Path) -> Mapping:
    overlay = read_yaml(path)
    validate_file(overlay, "overlay")
    return overlay


def _find_overlay(word: Scalar | str, folder: RuleFolder) -> tuple[Path, bool]:
    text, options = word if isinstance(word, str) else word.text, folder.options
    if text in options:
        return options[text], True
    if text.removeprefix("no-") in options:
        return options[text.removeprefix("no-")], False
    if isinstance(word, str) and os.path.isfile(file := os.path.expanduser(text)):  # noqa: PTH111, PTH113
        return Path(file).resolve(), True
    if isinstance(word, str) and text.lower().endswith((".yaml", ".yml")):
        nearby = [path.name for path in Path(text).parent.glob("*.y*ml")]
        raise TipoffError(f"There is no file `{text}`.{did_you_mean(Path(text).name, nearby)}")
    mend = did_you_mean(text.removeprefix("no-"), options, f"`tipoff list {folder.id}` shows them all.")
    message = f"{folder.id} has no option `{text}`.{mend}"
    raise TipoffError(message) if isinstance(word, str) else mistake(word.place, "unknown-option", message)


def _exclude_each_other(first: Path, second: Path, folder: RuleFolder) -> bool:
    return first != second and any(
        _find_overlay(name, folder)[0] == other
        for one, other in ((first, second), (second, first))
        for name in read_overlay(one).scalars("excludes")
    )


def _check_fit(overlay: Mapping, folder: RuleFolder, on: Iterable[Path]) -> None:
    folder.check_is_for(overlay)
    for name in overlay.scalars("requires"):
        if _find_overlay(name, folder)[0] not in on:
            message = f"This needs the option `{name.text}`, which is off. Add `+{name.text}` before it."
            raise mistake(name.place, "option-off", message)


def read_layers(selection: Selection) -> list[Layer]:
    findings = Findings()
    layers = list(_layers(selection, findings))
    findings.stop_on_errors()
    return layers


def _layers(selection: Selection, findings: Findings) -> Iterator[Layer]:
    seen: set[Path] = set()

    def unseen(folders: Iterable[RuleFolder]) -> Iterator[Layer]:
        for folder in folders:
            if folder.path not in seen:
                seen.add(folder.path)
                yield Layer((folder.manifest, *read_chapters(folder.chapters, findings)))

    yield from unseen(selection.folder.lineage)
    for path in selection.overlays:
        overlay = read_overlay(path)
        for name in overlay.scalars("uses"):
            yield from unseen(open_named(name, path.parent).lineage)
        yield Layer((overlay,), is_house_rule=path not in selection.folder.options.values())


def read_chapters(paths: Iterable[Path], findings: Findings) -> Iterator[Mapping]:
    for path in paths:
        with findings.collecting():
            chapter = read_yaml(path)
            if "for" in chapter:
                mend = "Move a house rule into `options/`, and a team into `cards/`."
                message = f"A file with `for:` is not part of the rules themselves. {mend}"
                raise mistake(chapter.key("for").place, "misplaced-file", message)
            validate_file(chapter, "chapter")
            yield chapter
