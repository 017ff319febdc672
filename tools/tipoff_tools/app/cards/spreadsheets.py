"""Teams, decks and charts, to and from a spreadsheet."""

from collections.abc import Callable
from pathlib import Path

from nicegui import ui

from tipoff.api.cards import Listing
from tipoff.api.files import YAML_ENDINGS
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.cards import work
from tipoff_tools.app.cards.choices import TeamChoice, components_of, rules_choice
from tipoff_tools.app.cards.games import STYLES, Binder, Game, in_worker, offer_set, open_game
from tipoff_tools.cards.sheets.overlays import Named
from tipoff_tools.cards.sheets.spreadsheets import Export, Import, holds_components
from tipoff_tools.files import saving
from tipoff_tools.render.words import numbered_names, some
from tipoff_tools.statistics.sources import ENDINGS

HOME = "spreadsheets"
_NEW, _EDITION = "", "an edition"


@frame.page("/cards/sheets", "Cards", STYLES)
async def sheets(rules: str = "", file: str = "") -> None:
    """`file` names a spreadsheet that was dropped before."""
    game = await open_game(rules)
    components = await jobs.in_thread("Reading the rules", components_of, game.rules)
    game.banner("Spreadsheets", page="sheets")
    with frame.body():
        first = widgets.box()
        widgets.heading("The rules, for both")
        named = rules_choice(game)
        with first:
            importer = _Importer(game, components, named)
            _exports(game, components, named)
    if file:
        await importer.add(folder.inside(Path(HOME, file)))


def _download_buttons(wanted: Callable[[], tuple[Export, str]]) -> None:
    """`wanted` gives what to export, and words to name the file with."""

    async def download(ending: str) -> None:
        export, words = wanted()
        content = await in_worker("Writing the spreadsheet", work.export, export, ending == ".xlsx")
        ui.download.content(content, folder.named("", words, ending).name)

    with widgets.box("actions"):
        widgets.button("Download a workbook", lambda: download(".xlsx"))
        widgets.button("Download as CSV", lambda: download(".csv"))


def export_dialog(game: Game, cards: Binder, team: Listing | None = None) -> None:
    title = team.name if team else cards.title
    with widgets.dialog(f"Export {title}"):
        widgets.text("A workbook is safest, since a spreadsheet may take a range such as 2-6 in a CSV file for a date.")
        export = Export(game.rules, [str(team.path)] if team else [], str(cards.path.resolve()))
        _download_buttons(lambda: (export, f"{game.id} {title}"))
        widgets.text("When you have changed it, import it under Cards, with “Use a spreadsheet”.", "remark")


def _exports(game: Game, components: dict[Named, str], named_rules: Callable[[], str]) -> None:
    def wanted() -> tuple[Export, str]:
        rules = named_rules()
        if what.value == "components":
            if not (named := [list(components)[at] for at in chosen.value]):
                raise TipoffError("Choose a deck or a chart.")
            return Export(rules, components=named, is_blank=empty.value), f"{game.id} {components[named[0]]}"
        cards = str(choice.cards.path.resolve()) if choice else None
        if what.value == "blank" or not choice:
            return Export(rules, card_set=cards, is_blank=True), f"my {game.id} cards"
        title = choice.teams[0].name if len(choice.teams) == 1 else choice.cards.title
        return Export(rules, choice.paths, cards), f"{game.id} {title}"

    kinds = {"blank": "A blank sheet to type teams in", "teams": "Teams", "components": "Decks or charts"}
    offered = {"blank": True, "teams": game.binders, "components": components}
    widgets.heading("Export")
    what = widgets.pills("What to export", {key: words for key, words in kinds.items() if offered[key]}, "blank")
    remark = widgets.text("It has a sample row. Point at a heading to see what belongs under it.", "remark")
    remark.bind_visibility_from(what, "value", value="blank")
    with widgets.box("fields choice").bind_visibility_from(what, "value", value="teams"):
        choice = TeamChoice(game, game.binders[0], [], "Teams, if not the whole set") if game.binders else None
    with widgets.box("fields").bind_visibility_from(what, "value", value="components"):
        chosen = widgets.several("Decks or charts", dict(enumerate(components.values())), [])
        empty = ui.checkbox("Leave them empty, to type the real ones in")
    _download_buttons(wanted)


class _Importer:
    def __init__(self, game: Game, components: dict[Named, str], rules: Callable[[], str]) -> None:
        self._game, self._components, self._rules = game, components, rules
        self._files: list[Path] = []
        self._has_been_tried = False
        widgets.heading("Import").classes("first")
        widgets.upload("Drop a spreadsheet of cards, a deck or a chart here", self._take, ENDINGS).classes("drop")
        self._form, self._outcome = widgets.box(), widgets.box()

    async def _take(self, sent_as: str, content: bytes) -> None:
        name = Path(folder.file_name(sent_as))
        paths = (folder.inside(Path(HOME, stem + name.suffix)) for stem in numbered_names(name.stem))
        path = next(each for each in paths if not each.exists() or saving.holds(each, content))
        saving.save_file(path, content, replace=True)
        await self.add(path, name.stem)

    async def add(self, path: Path, title: str = "") -> None:
        """Files that are dropped together are imported together. One that comes after a try begins anew."""
        self._files = list(dict.fromkeys([path] if self._has_been_tried else [*self._files, path]))
        self._has_been_tried = False
        self._form.clear()
        with problems.shown_in(self._outcome):
            try:
                is_component = await jobs.in_thread("Reading the spreadsheet", holds_components, self._files)
            except TipoffError:
                self._files = []
                raise
            with self._form.clear(), widgets.box("panel"):
                self._draw_form(title or path.stem, is_component)

    def _draw_form(self, title: str, is_component: bool) -> None:
        def named() -> Named | None:
            return list(self._components)[holds.value] if holds.value >= 0 else None

        def offer_places() -> None:
            places = self._places(is_component or named() is not None)
            into.set_options(places, value=into.value if into.value in places else _NEW)

        def out() -> Path:
            if into.value not in (_NEW, _EDITION):
                return folder.inside(into.value)
            words = name.value.strip() or title
            if is_component or named():
                return folder.named("rules", words, "" if into.value == _EDITION else ".yaml")
            return folder.named("cards", words if words.startswith(self._game.id) else f"{self._game.id} {words}")

        widgets.text(", ".join(file.name for file in self._files), tag="b")
        with widgets.box("fields"):
            kinds = {
                -1: "What its headings say" if is_component else "Teams",
                **dict(enumerate(self._components.values())),
            }
            holds = widgets.select("It holds", kinds, -1, offer_places)
            into = widgets.select("Put it in", self._places(is_component), _NEW)
            name = widgets.field("Its name", title)
            name.bind_visibility_from(into, "value", lambda value: value in (_NEW, _EDITION))
        with widgets.box("actions"):
            widgets.button("Check and import", lambda: self._import(out(), named()), primary=True)

    def _places(self, is_component: bool) -> dict[str, str]:
        game = self._game
        if not is_component:
            return {_NEW: "A new set", **game.own_sets}
        is_own = game.playable.name.startswith("./")
        return {_NEW: "A house rule", _EDITION: "An edition"} | ({game.playable.name: game.title} if is_own else {})

    async def _import(self, out: Path, named: Named | None) -> None:
        self._has_been_tried, rules = True, self._rules()
        self._outcome.clear()
        try:
            checked = await in_worker("Importing", work.check_sheets, rules, self._files, out, named)
        except TipoffError as error:
            with self._outcome, problems.problem(error), widgets.box("actions"):
                self._advise(error)
            return
        there = [path.name for path, text in checked.files.items() if path.exists() and not saving.holds(path, text)]
        if there:
            loss = f"It would write over {some(there)}, with any changes that you have made there."
            if not await widgets.confirm("Replace what is there?", loss, "Replace"):
                return
        checked.save(replace=True)
        self._form.clear()
        with self._outcome:
            await self._offer(checked, rules)
            widgets.report([*checked.notes])

    def _advise(self, error: TipoffError) -> None:
        hints = {hint.action: hint.details for hint in error.hints}
        if "import_for" in hints:
            other = str(hints["import_for"]["rules"])
            address = widgets.address("/cards/sheets", rules=other, file=self._files[0].name)
            widgets.link_button(f"Import it for {self._game.all_titles.get(other, other)}", address, primary=True)
        elif "import_otherwise" in hints:
            widgets.text(
                "The blank sheet below has the right headings. If this is a table of statistics, make a set of it."
            )
            widgets.link_button("Make a set from statistics", self._game.address("make"))
        else:
            widgets.text("Mend the spreadsheet, save it, and drop it here again.")

    async def _offer(self, checked: Import, rules: str) -> None:
        if checked.ids:
            await offer_set(
                "The cards are in", f"The import has {checked.what.rstrip(',')}.", self._game, rules, checked.out
            )
            return
        out = checked.out.as_posix()
        played = f"{rules}+{out}" if checked.out.suffix in YAML_ENDINGS else f"./{out}"
        with widgets.box("panel success").props("role=status"):
            widgets.heading("It is in", 3)
            widgets.prose(f"Your {checked.what.replace('_', ' ')} is in `{out}`.")
            with widgets.box("actions"):
                widgets.link_button("Play with it", widgets.address("/play/new", rules=played), primary=True)
                widgets.link_button("Print it", widgets.address("/cards/print", rules=played))
