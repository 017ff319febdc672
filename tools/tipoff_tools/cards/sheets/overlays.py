"""Makes typed-in decks and charts into a house rule, or into files of an edition, and checks the rules with them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tipoff.api.definitions import Inspector
from tipoff.api.files import DISK, FORMAT, YAML_ENDINGS, Disk
from tipoff.api.language import read_range
from tipoff.api.rules import MANIFEST, Rules, Selection, load_rules, split_name
from tipoff.errors import BadText, Hint, TipoffError
from tipoff_tools.cards.sheets.components import KEY_HEADING, KEY_NOUNS, Component, find_component
from tipoff_tools.cards.sheets.documents import Document, reporting
from tipoff_tools.cards.sheets.mending import rolls_left
from tipoff_tools.cards.sheets.problems import Problems, Spot
from tipoff_tools.cards.sheets.tables import MOST_TITLE_ROWS, CardRows, Tab
from tipoff_tools.cards.sheets.yaml_cells import indented
from tipoff_tools.files.cells import Row
from tipoff_tools.render.words import counted
from tipoff_tools.rules.new import rules as starters

Named = tuple[str, str]
"""A kind, deck or chart, and a name."""
_SOURCE = "source: typed in from a spreadsheet"


def components_in(tabs: Sequence[Tab], named: Named | None, problems: Problems) -> list[tuple[Tab, Named]]:
    """Each tab that holds a deck or a chart. A name picks one tab of several, or says what a lone tab holds."""
    if named:
        fitting = [tab for tab in tabs if len(tabs) == 1 or _named_in(tab) == named or tab.title == named[1]]
        if not fitting:
            raise TipoffError(f"No tab holds `{named[1]}`. Give one of them that name.")
        return [(tab, named) for tab in fitting]
    held = [(tab, name) for tab in tabs if (name := _named_in(tab))]
    for tab in tabs:
        if held and not _named_in(tab):
            problems.remark(Spot(tab.label), "Its first heading names no deck or chart, so it was left out.")
    return held


def _named_in(tab: Tab) -> Named | None:
    """The deck or chart that a tab's headings say it holds."""
    kinds = {noun: kind for kind, noun in KEY_NOUNS.items()}
    found = (KEY_HEADING.fullmatch(text) for row in tab.rows[:MOST_TITLE_ROWS] for text in row.texts[:2])
    return next(((kinds[match[1].lower()], match[2]) for match in found if match), None)


def import_components(rules: str, tabs: Sequence[tuple[Tab, Named]], out: Path, problems: Problems) -> dict[Path, str]:
    """`out` is a house rule's file, or an edition's folder, which is begun if need be."""
    is_house_rule, base = out.suffix.lower() in YAML_ENDINGS, load_rules(rules)
    is_edition = not is_house_rule and DISK.yaml_file(out, MANIFEST) is not None
    named = [rules, str(out.resolve())] if is_house_rule else [str(out.resolve()), *split_name(rules)[1:]]
    if is_edition:
        base = _edition_at(out, "+".join(named), base.folder.id)
    inspector, selection = Inspector(base), base.selection
    typed = [(find_component(inspector, *each), tab) for tab, each in tabs]
    names = [component.name for component, _ in typed]
    if twice := [name for name in names if names.count(name) > 1]:
        raise TipoffError(f"Two tabs or files hold `{twice[0]}`. Import one of them.")
    documents: dict[Path, Document] = {}
    for component, tab in typed:
        path = out if is_house_rule else out / f"{component.name.replace('_', '-')}.yaml"
        if path not in documents:
            documents[path] = Document(path.resolve(), Spot(tab.label), problems)
            opening = _house_rule_opening(selection, [each for each, _ in typed], out) if is_house_rule else []
            documents[path].say(f"format: {FORMAT}", *opening, _SOURCE, "", "set:")
        _write(component, tab, documents[path])
    # One row that cannot be read would show as a gap in its chart as well.
    problems.stop_on_errors()
    files = {path: document.text for path, document in documents.items()}
    if not (is_house_rule or is_edition):
        starters.check_unused(out)
        files = {out / name: text for name, text in starters.edition(rules, out).files.items()} | files
    with reporting(*documents.values()):
        changed = load_rules("+".join(named), source=Disk(files))
        for document in documents.values():
            document.report(changed.warnings())
    problems.stop_on_errors()
    return files


def _edition_at(out: Path, name: str, game: str) -> Rules:
    edition = load_rules(name)
    if game not in edition.folder.ids:
        raise TipoffError(f"{out} holds {edition.folder.id}, which is no edition of {game}. Name another.")
    return edition


def _house_rule_opening(selection: Selection, components: list[Component], out: Path) -> list[str]:
    for folder in selection.folder.lineage:
        if out.resolve().is_relative_to(folder.path) and not out.resolve().is_relative_to(folder.path / "options"):
            raise TipoffError("A house rule cannot lie among the rules.", Hint("import_to", folder=folder.path))
    homes = {each.definition.original.place.file for each in components}
    needed = [name for name in selection.options_on if str(selection.options[name]) in homes]
    title = f"My {components[0].name.replace('_', ' ')}" + (" and more" if len(components) > 1 else "")
    return [f"title: {title}", f"for: {selection.folder.id}", *([f"requires: [{', '.join(needed)}]"] if needed else [])]


def _headed_as(component: Component, tab: Tab) -> Tab:
    """A sheet that was exported from one chart may be imported as another."""

    def renamed(row: Row) -> Row:
        heading = component.key.printed
        return Row([cell._replace(text=heading) if KEY_HEADING.fullmatch(cell.text) else cell for cell in row.cells])

    return replace(tab, rows=list(map(renamed, tab.rows)))


def _write(component: Component, tab: Tab, document: Document) -> None:
    table = CardRows(_headed_as(component, tab), component.headings)
    problems, key = document.problems, component.key_route
    if not table.fits or (key not in table.indexes and not component.is_deck):
        wanted = ", ".join(f"`{each}`" for each in component.sheet(is_blank=True).rows[0])
        raise TipoffError(f"The headings in {tab.label} are not those of {component.name}, which are {wanted}.")
    table.check_headings(problems)
    problems.stop_on_errors()
    filled = [row for row in table.rows if sum(map(bool, row.texts)) > 1 and key in table.indexes]
    left = {key: rolls_left(component.key.rolls, (row.at(table.indexes[key]).text for row in filled))}
    entries = [entry for entry in table.entries(problems, left) if not component.is_unfilled(entry)]
    if not entries:
        raise TipoffError(f"There is nothing under the headings in {tab.label}. Type it in, below any sample row.")
    keys = [entry.cells.get(key, "") if key in table.indexes else str(at) for at, entry in enumerate(entries, 1)]
    whole = Spot(tab.label)
    document.say(f"  {component.definition.kind}s.{component.name}:", spot=whole)
    if component.is_deck:
        size, usual = sum(map(_copies, keys)), len(component.usual_keys)
        document.say(f"    size: {size}", spot=whole)
        if size != usual:
            problems.remark(whole, f"This deck has {counted(size, 'card')}, and the one that it replaces has {usual}.")
    document.say(f"    {component.section}:", spot=whole)
    for entry, text in zip(entries, keys, strict=True):
        if not text:
            entry.lacks(key)
        document.add(entry, indented(indented(indented(component.lines(entry, text)))))


def _copies(key: str) -> int:
    with suppress(BadText):
        return len(read_range(key)) if key[:1].isdigit() else 1
    return 1
