"""What a comparison and its figures are called, from the words in the rules."""

import re
from collections.abc import Iterable, Sequence

from tipoff.api.definitions import Book, Definition
from tipoff.api.versions import Version
from tipoff.model.nodes import Mapping
from tipoff.model.notation import spaced
from tipoff_tools.render.words import capitalized
from tipoff_tools.rules.diff.changes import Change

LONGEST_NAME = 40
_AVERAGE = re.compile(r"(\w+) */ *(?:([1-9]\d*) */ *)?games")


def comparison_title(old: Version, new: Version, changes: Sequence[Change]) -> str:
    """The titles of the options and house rules that make the difference, or else the names of the two sides."""
    if old.rules.folder.id != new.rules.folder.id:
        return f"{new.rules.folder.title} beside {old.rules.folder.title}"
    before, after = _overlay_titles(old), _overlay_titles(new)
    changed_files = {change.new.place.file for change in changes if change.new}
    titles = [title for file, title in after.items() if title not in before.values() or file in changed_files]
    titles += [f"Without: {title}" for title in before.values() if title not in after.values()]
    if titles:
        return ". ".join(titles)
    return f"The new {new.name} beside the old" if old.name == new.name else f"{new.name} beside {old.name}"


def _overlay_titles(version: Version) -> dict[str, str]:
    selection = version.rules.selection
    return {str(path): selection.title_of(path).rstrip(".") or path.name for path in selection.overlays}


def figure_names(
    versions: Sequence[Version], states: Sequence[dict[str, Definition]], keys: Iterable[str]
) -> tuple[dict[str, str], dict[str, float]]:
    """What each is called, and the units that some are shown in. A later version's takes the place of an earlier's."""
    known, units = dict[str, str](), dict[str, float]()
    for version, declared in zip(versions, states, strict=True):
        book = version.inspector.book
        averages = _averages(book)
        statistics = {each.name: each for each in book.of_kind("state") if each.body.text("per") == "player"}
        for key, state in (statistics | declared).items():
            title, unit = averages.get(key, ("", 1))
            known[key] = title if unit != 1 else _short_about(state) or title or capitalized(spaced(state.name))
            if unit != 1:
                units[key] = unit

    def name(key: str) -> str:
        whole, _, label = key.rpartition(".")
        return known.get(key) or (f"{name(whole)}: {spaced(label)}" if whole else capitalized(spaced(key)))

    return {key: name(key) for key in keys}, units


def _short_about(state: Definition) -> str:
    about = re.split(r"\.(?: |$)", " ".join(state.body.text("about").split()))[0]
    return about if len(about) <= LONGEST_NAME else ""


def _averages(book: Book) -> dict[str, tuple[str, float]]:
    """For each statistic that a report's figure averages: the figure's title, and what it multiplies by."""
    averages = {}
    for report in book.of_kind("report"):
        for _, figure in report.body.mapping("figures"):
            if (
                isinstance(figure, Mapping)
                and figure.text("title")
                and (found := _AVERAGE.fullmatch(figure.text("is")))
            ):
                averages[found[1]] = figure.text("title"), 1 / int(found[2] or 1)
    return averages
