"""One game's workshop: the rule book or a form on one side, and the bench on the other."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from nicegui import background_tasks, events, ui

from tipoff.api.files import portable_name
from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable, game_named, playable_games
from tipoff_tools.app.workshop import forms
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.book import Book, Page
from tipoff_tools.app.workshop.chart_form import ChartForm, read_chart
from tipoff_tools.app.workshop.draft import Draft
from tipoff_tools.app.workshop.effect import Effect
from tipoff_tools.app.workshop.reaction_form import ReactionForm
from tipoff_tools.app.workshop.sharing import Sharing
from tipoff_tools.app.workshop.solve_form import SolveForm
from tipoff_tools.files.edited_file import EditedFile
from tipoff_tools.paper.chapters import heading_of
from tipoff_tools.rules.writing.charts import is_paintable
from tipoff_tools.rules.writing.house_rule import blank_rule
from tipoff_tools.rules.writing.settings import setting_of, write_options

ADDRESS = "/workshop/game"
STYLES = ["paper/paper.css", "rules/diff/report.css", "app/workshop/workshop.css", "app/workshop/book.css"]
WAYS = {
    "setting": ("Change a setting", "A number or a limit, for the whole game or only at times."),
    "chart": ("Repaint a chart", "Give its rolls other results, with the odds in view."),
    "rating": ("Make a rating better or worse", "For everyone, or only while something holds."),
    "reaction": ("When this happens, do that", "A new rule, built from lists."),
    "options": ("Switch an option", "The variants that come with the game."),
    "solve": ("Solve for a number", "Say what you want, and Tipoff finds the number that gives it."),
}
_INDEXES = {"": "Contents", "charts": "Charts", "decks": "Decks", "settings": "Settings", "ratings": "Ratings"}
_TABS = {"": "Make a change", "book": "Rule book", "rule": "Your rule"}
_TAB_OF_VIEW = {"book": "book", "pack": "book", "rule": "rule"}
_FOLLOW_LINK = """(event) => {
  const link = event.target.closest("a[href^='/workshop/game?']:not([target])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) { event.preventDefault(); emit(link.href); }
}"""
_SHOW_WHAT_MATTERS = """requestAnimationFrame(() => requestAnimationFrame(() => {
  const lit = document.querySelector(".is-lit");
  lit ? lit.scrollIntoView() : scrollTo(0, 0);
  if (document.activeElement === document.body) document.querySelector(".pane").focus({ preventScroll: true });
}))"""


def _game_meant(name: str) -> Playable:
    """The table knows a game only by its id, which need not be its name in a command."""
    games = playable_games()
    by_id = (game for game in games if not game.fault and load_rules(game.name).folder.id == name)
    if (game := game_named(games, name) or next(by_id, None)) is None:
        raise TipoffError(f"There is no game called `{name}` in your folder, or among those that come with Tipoff.")
    if game.fault:
        raise game.fault
    return game


def _open(rules: str, rule: str, file: str) -> tuple[Playable, Draft, str]:
    """`file` is the one that a line at the table came from, which may be an option or a house rule."""
    game = _game_meant(rules.partition("+")[0])
    rule = rule or next((path for path in game.house_rules if portable_name(path) == file), "")
    if rule:
        path = folder.readable(rule)
        if not path.is_file() or path.suffix.lower() not in (".yaml", ".yml"):
            raise TipoffError(f"There is no house rule called `{rule}`. It may have been moved or renamed.")
        opened = EditedFile(path)
        return game, Draft(game.name, opened.text, opened), opened.text
    usual = load_rules(game.name).selection
    text = blank_rule(usual.folder.id)
    if Path(file).parent.name == "options" and Path(file).stem in usual.options:
        text = write_options(text, usual, {Path(file).stem: True})
    return game, Draft(game.name, text), text


@frame.page(ADDRESS, "Workshop", STYLES)
async def workshop(
    rules: str = "",
    rule: str = "",
    view: str = "",
    name: str = "",
    chapter: str = "",
    kind: str = "",
    file: str = "",
    line: int = 0,
) -> None:
    game, draft, text = await jobs.in_thread("Opening the workshop", _open, rules, rule, file)
    screen = _Screen(game, draft, text)
    query = {"view": view or ("book" if name or file else ""), "name": name, "chapter": chapter, "kind": kind}
    await screen.show(query | {"file": file, "line": str(line or "")})
    await screen.bench.follow()


class _Screen:
    def __init__(self, game: Playable, draft: Draft, text: str) -> None:
        self._query: dict[str, str] = {}
        self._book: Book | None = None
        with widgets.box("workshop").on("click", self._followed, js_handler=_FOLLOW_LINK) as self._whole:
            with frame.banner(game.title, "Workshop") as banner:
                self._tabs = widgets.box("menu", "nav").props('aria-label="The workshop"')
            with frame.body(wide=True), widgets.box("desk"):
                self._pane = widgets.box("pane", "section").props("tabindex=-1")
                with widgets.box("beside"):
                    with widgets.box("bench", "section") as holder:
                        self.bench = Bench(game, draft, text)
                    with widgets.box("outcome", "section"):
                        self._effect = Effect(self.bench)
        sharing = Sharing(self.bench, self._effect)
        with banner:
            sharing.draw_play()
        with holder:
            sharing.draw_others()
        self.bench.on_saved.append(self._note_address)
        ui.on("went", lambda event: self.show(_query_in(event.args)))
        ui.run_javascript("addEventListener('popstate', () => emitEvent('went', location.href))")

    def _link(self, **query: str) -> str:
        draft = self.bench.draft
        rule = draft.path.as_posix() if draft.is_on_disk else ""
        return widgets.address(ADDRESS, rules=self.bench.game.name, rule=rule, **query)

    def _note_address(self) -> None:
        ui.navigate.history.replace(self._link(**self._query))

    async def _followed(self, event: events.GenericEventArguments) -> None:
        query = _query_in(event.args)
        ui.navigate.history.push(self._link(**query))
        await self.show(query)

    def _done(self) -> None:
        """On a narrow screen, which has room for one thing, the rule is then in view."""

        async def go_back() -> None:
            with self._whole:
                await self.show({"view": "rule"})

        background_tasks.create(go_back())

    async def show(self, query: dict[str, str]) -> None:
        self._query = query
        view = query.get("view", "")
        tab = _TAB_OF_VIEW.get(view, "")
        self._whole.props["data-tab"] = tab
        self._tabs.clear()
        with self._tabs:
            for own, label in _TABS.items():
                link = widgets.text(label, f"to-{own or 'change'}", "a")
                link.props["href"] = self._link(view=own)
                if own == tab:
                    link.props["aria-current"] = "page"
        self._note_address()
        self.bench.preview("")
        # What is there stays in view until the next thing is ready.
        self._pane.props("inert")
        try:
            with self._whole:
                book = await self._open_book() if view in (*WAYS, "book", "pack") else None
                if book and view == "reaction":
                    await jobs.in_thread("Reading the rules", lambda: book.reactions.moments)
        finally:
            if self._query is query:
                self._pane.props(remove="inert")
        if self._query is not query or self._pane.is_deleted:
            return
        self._pane.clear()
        with self._pane:
            place = widgets.box()
        with problems.shown_in(place), place:
            if book is None:
                widgets.markup("app/workshop/ways.html", ways=WAYS, link=self._link)
            elif view in WAYS:
                await self._form(book, view, query.get("name", ""))
            else:
                await self._read(book, query)
        self._whole.client.run_javascript(_SHOW_WHAT_MATTERS)

    async def _open_book(self) -> Book:
        contents = await self.bench.contents()
        if self._book is None or self._book.contents is not contents:
            self._book = Book(contents, self._link)
        return self._book

    async def _read(self, book: Book, query: dict[str, str]) -> None:
        contents = book.contents
        kind = query.get("kind", "")
        line = query.get("line", "")
        name = query.get("name", "")
        file = query.get("file", "")

        def turn() -> Page:
            lit = contents.find(name, file, int(line) if line.isdecimal() else 0) if name or file else None
            chapter = next((each for each in contents.chapters if each.key == query.get("chapter")), None)
            if lit and query["view"] == "pack" and contents.entry(lit).has_cards:
                return book.pack(lit)
            if lit:
                chapter = contents.chapter_of(lit)
            if chapter:
                return book.chapter(chapter, lit)
            return book.index(kind, name) if kind or name else book.front()

        page = await jobs.in_thread("Turning the page", turn)
        with widgets.box("book-bar"):
            with widgets.box(tag="nav").props('aria-label="The rule book"'):
                for own, label in _INDEXES.items():
                    link = widgets.text(label, tag="a")
                    is_current = own == kind and page["kind"] in ("contents", "index")
                    link.props.update({"href": self._link(view="book", kind=own), "aria-current": is_current})
            search = widgets.field("Search the rules").props("clearable debounce=200")
        _searched(search, page, lambda words: book.index("", words))

    async def _form(self, book: Book, view: str, name: str) -> None:
        bench = self.bench
        contents = book.contents
        done = self._done
        found = contents.find(name) if name else None
        inspector = contents.rulebook.inspector
        setting = setting_of(inspector, found) if found and view == "setting" else None
        chart = found if found and view == found.kind == "chart" and is_paintable(inspector, found) else None
        title, _ = WAYS[view]
        chosen = setting.definition if setting else chart
        if chosen:
            widgets.text(title, "kicker")
            title = heading_of(chosen)
        widgets.text(title, "pane-title", "h2")
        if setting:
            forms.setting_form(bench, contents, setting, done)
        elif chart:
            printed, painting = await jobs.in_thread("Reading the chart", read_chart, contents.rulebook, chart)
            ChartForm(bench, printed, painting, done)
        elif view in ("setting", "chart"):
            search = widgets.field(f"Find a {view}").props("clearable debounce=200")
            _searched(search, book.index(f"{view}s", "", view), lambda words: book.index(f"{view}s", words, view))
        elif view == "rating":
            forms.rating_form(bench, contents, found.full_name if found else "", done)
        elif view == "options":
            forms.options_form(bench, contents, done)
        elif view == "solve":
            SolveForm(bench, self._effect, contents.rulebook, done)
        elif book.reactions.moments:
            ReactionForm(bench, book.reactions, found.name if found else "", done)


def _searched(search: ui.input, page: Page, find: Callable[[str], Page]) -> None:
    """The page stands while nothing is typed."""

    def draw() -> None:
        place.clear()
        with place:
            words = (search.value or "").strip()
            widgets.markup("app/workshop/book.html", **(find(words) if words else page))

    place = widgets.box("book")
    search.on_value_change(draw)
    draw()


def _query_in(address: object) -> dict[str, str]:
    known = ("view", "name", "chapter", "kind", "file", "line")
    return {key: value for key, value in parse_qsl(urlsplit(str(address)).query) if key in known}
