"""Makes typed-in decks and charts into a house rule, or into files of an edition, and checks the rules with them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tipoff.api.definitions import Inspector, check_rules
from tipoff.api.files import FORMAT, YAML_ENDINGS, validate_file, yaml_file
from tipoff.api.language import read_range
from tipoff.api.rules import MANIFEST, Layer, Rules, Selection, read_layers, select, split_name
from tipoff.errors import BadText, Findings, Hint, TipoffError
from tipoff_tools.cards.sheets.components import KEY_HEADING, KEY_NOUNS, Component, find_component
from tipoff_tools.cards.sheets.documents import Document, reporting
from tipoff_tools.cards.sheets.mending import rolls_left
from tipoff_tools.cards.sheets.problems import Problems, Spot
from tipoff_tools.cards.sheets.tables import MOST_TITLE_ROWS, CardRows, Tab
from tipoff_tools.cards.sheets.yaml_cells import indented
from tipoff_tools.files.cells import Row
from tipoff_tools.rules.new import rules as starters

Named = tuple[str, str]
"""A kind, deck or chart, and a name."""
_SOURCE = "source: typed in from a spreadsheet"


def named_in(tab: Tab) -> Named | None:
    """The deck or chart that a tab's headings say it holds."""
    kinds = {noun: kind for kind, noun in KEY_NOUNS.items()}
    found = (KEY_HEADING.fullmatch(text) for row in tab.rows[:MOST_TITLE_ROWS] for text in row.texts[:2])
    return next(((kinds[match[1].lower()], match[2]) for match in found if match), None)


def import_components(rules: str, tabs: Sequence[tuple[Tab, Named]], out: Path, problems: Problems) -> dict[Path, str]:
    """`out` is a house rule's file, or an edition's folder, which is begun if need be."""
    is_house_rule, selection = out.suffix.lower() in YAML_ENDINGS, select(rules)
    is_edition = not is_house_rule and yaml_file(out, MANIFEST) is not None
    if is_edition:
        selection = _edition_at(out, rules, selection)
    inspector = Inspector(Rules(selection))
    typed = [(find_component(inspector, *named), tab) for tab, named in tabs]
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
    _check(selection, list(documents.values()), is_house_rule, is_edition)
    problems.stop_on_errors()
    files = {path: document.text for path, document in documents.items()}
    if is_house_rule or is_edition:
        return files
    starters.check_unused(out)
    return {out / name: text for name, text in starters.edition(rules, out).files.items()} | files


def _edition_at(out: Path, rules: str, named: Selection) -> Selection:
    selection = select("+".join([str(out.resolve()), *split_name(rules)[1:]]))
    if named.folder.id not in selection.folder.ids:
        raise TipoffError(f"{out} holds {selection.folder.id}, which is no edition of {named.folder.id}. Name another.")
    return selection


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
    table, problems, key = (
        CardRows(_headed_as(component, tab), component.headings),
        document.problems,
        component.key_route,
    )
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
            problems.remarks.add((whole, f"This deck has {size} cards, and the one that it replaces has {usual}."))
    document.say(f"    {component.section}:", spot=whole)
    for entry, text in zip(entries, keys, strict=True):
        if not text:
            entry.lacks(key)
        document.add(entry, indented(indented(indented(component.lines(entry, text)))))


def _copies(key: str) -> int:
    with suppress(BadText):
        return len(read_range(key)) if key[:1].isdigit() else 1
    return 1


def _check(selection: Selection, documents: list[Document], is_house_rule: bool, is_edition: bool) -> None:
    """The new files take the place that they will have when the rules are played."""
    with reporting(*documents):
        findings, files = Findings(), tuple(each.parsed() for each in documents)
        for file in files:
            validate_file(file, "overlay" if is_house_rule else "chapter")
        layers, top = read_layers(selection, findings), len(selection.folder.lineage)
        if is_edition:
            kept = (old for old in layers[top - 1].files if all(old.place.file != new.place.file for new in files))
            layers[top - 1] = Layer((*kept, *files))
        else:
            layers.insert(len(layers) if is_house_rule else top, Layer(files, is_house_rule))
        check_rules(layers, findings, selection.folder.manifest.place)
        for document in documents:
            document.report(findings.all)
