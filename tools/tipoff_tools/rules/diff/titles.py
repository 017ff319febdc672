"""What a comparison and its figures are called, from the words in the rules."""

import re
from collections.abc import Iterable, Sequence

from tipoff.api.definitions import Book
from tipoff.api.versions import Version
from tipoff.model.nodes import Mapping
from tipoff.model.notation import spaced
from tipoff.model.results import BY_PLAYERS, BY_STAND_IN
from tipoff_tools.rules.diff.changes import Change

LONGEST_NAME = 40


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


def figure_names(versions: Iterable[Version], keys: Iterable[str]) -> dict[str, str]:
    """A later version's name for a figure takes the place of an earlier one's."""
    known = {
        part.format(key): part.format(name)
        for version in versions
        for key, name in _statistic_names(version.inspector.book).items()
        for part in ("{}", BY_PLAYERS, BY_STAND_IN)
    }
    return {key: known.get(key) or _capitalised(key) for key in keys}


def _statistic_names(book: Book) -> dict[str, str]:
    """Each is called by a short `about`, or by the title of the figure that averages it, or by its own name."""
    titles, names = _average_titles(book), {}
    for state in (each for each in book.of_kind("state") if each.body.text("per") == "player"):
        about = re.split(r"\.(?: |$)", " ".join(state.body.text("about").split()))[0]
        is_short = 0 < len(about) <= LONGEST_NAME
        names[state.name] = about if is_short else titles.get(state.name) or _capitalised(state.name)
    return names


def _average_titles(book: Book) -> dict[str, str]:
    titles = {}
    for report in book.of_kind("report"):
        for _, figure in report.body.mapping("figures"):
            if isinstance(figure, Mapping) and (found := re.fullmatch(r"(\w+) */ *games", figure.text("is"))):
                titles[found[1]] = figure.text("title")
    return titles


def _capitalised(name: str) -> str:
    words = spaced(name)
    return words[:1].upper() + words[1:]
