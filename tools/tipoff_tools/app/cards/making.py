"""Making a set from a season's statistics."""

import asyncio
import re
from pathlib import Path

from nicegui import ui

from tipoff.errors import Hint, TipoffError
from tipoff_tools.app import folder, frame, problems, widgets
from tipoff_tools.app.cards import work
from tipoff_tools.app.cards.choices import ask_to_replace, rules_choice
from tipoff_tools.app.cards.games import STYLES, Game, in_worker, offer_set, open_game
from tipoff_tools.app.cards.origins import Origin, remember_origin
from tipoff_tools.app.cards.tables import HOME, Tables, earlier_tables
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.cards.making.set_maker import MadeSet
from tipoff_tools.render.words import counted, in_a_row, some
from tipoff_tools.statistics.column_names import parsed
from tipoff_tools.statistics.columns import in_words
from tipoff_tools.statistics.lines import Per, Season

UNNAMED = "My season"
QUICK_TO_READ = 1_000_000
"""In bytes. More are read in a worker, which can be stopped."""
_SEASON_NAME = re.compile(r"(?<!\d)(19|20)\d\d-\d\d(?![\d-]?\d)")
"""Such as 1995-96, but not the start of a date."""
_PER = {
    "": "Let Tipoff tell",
    Per.season: "Season totals",
    Per.game: "Per game",
    Per.minutes_36: "Per 36 minutes",
    Per.minutes_40: "Per 40 minutes",
    Per.minutes_48: "Per 48 minutes",
}


@frame.page("/cards/make", "Cards", [*STYLES, "app/cards/pasting.js"])
async def make(rules: str = "", tables: str = "") -> None:
    """`tables` names a folder of them that was filled before."""
    game = await open_game(rules)
    kept_in = Path(HOME, tables) if tables and Path(HOME, tables) in earlier_tables() else None
    game.banner("Make a set from statistics", page="make")
    with frame.body():
        screen = _Screen(game, kept_in)
    await screen.read()


class _Screen:
    def __init__(self, game: Game, kept_in: Path | None) -> None:
        self._game, self._readings = game, 0
        self._read_as: tuple[str, str] | None = None
        with widgets.box() as self._steps:
            with widgets.box("step"):
                widgets.heading("Bring a season's table")
                self._tables = Tables(kept_in, self.read)
                self._advice = widgets.markup("app/cards/advice.html", game=game, earlier=earlier_tables())
            with widgets.box("step") as self._checking:
                widgets.heading("See how it was read")
                self._verdict = widgets.box().props("aria-live=polite")
                with widgets.box("fields"):
                    self._name = widgets.field("The season's name").props('placeholder="Such as 1995-96"')
                    self._name.on("blur", self._read_if_changed).on("keydown.enter", self._read_if_changed)
                    self._per = widgets.select("The players' figures are", _PER, "", self._read_if_changed)
                self._files = widgets.box()
            with widgets.box("step") as self._making:
                widgets.heading("Make the cards")
                self._tuned = ui.checkbox("Tune them by replaying the season", value=True)
                widgets.text("That takes up to a minute, and makes scoring and standings true to life.", "remark")
                self._credit = widgets.field("Where the figures come from, to be printed with the cards")
                self._rules = rules_choice(game)
                self._refusal = widgets.box()
            with widgets.box("actions last") as self._go:
                widgets.button("Make the set", self._make, primary=True).classes("large")
        self._result = widgets.box()
        self._show_steps(1)

    def _show_steps(self, count: int) -> None:
        for part, step in ((self._checking, 2), (self._making, 3), (self._go, 3)):
            part.props["hidden"] = step > count

    @property
    def _said(self) -> tuple[str, str]:
        return self._name.value.strip(), self._per.value

    async def _read_if_changed(self) -> None:
        if self._said != self._read_as:
            await self.read()

    async def read(self) -> None:
        tables, files = self._tables.folder, self._tables.files
        self._readings = this = self._readings + 1
        self._advice.props["hidden"] = bool(files)
        if not (tables and files):
            self._show_steps(1)
            return
        ui.navigate.history.replace(self._game.address("make", tables=tables.path.name))
        if self._read_as is None and (season := _SEASON_NAME.search(" ".join(map(str, files)))):
            self._name.value = season[0]
        self._read_as = name, per = self._said
        asked = tables, name, Per(per) if per else None
        with self._steps:
            if sum(file.stat().st_size for file in files) > QUICK_TO_READ:
                try:
                    reading = await in_worker("Reading the tables", work.read_tables, *asked)
                except Cancelled:
                    reading = work.Reading({file: [] for file in files}, TipoffError("The reading was stopped."))
            else:
                with self._verdict.clear():
                    widgets.busy("Reading the tables")
                self._checking.props["hidden"] = False
                reading = await asyncio.to_thread(work.read_tables, None, *asked)
        if this == self._readings and not self._steps.is_deleted:
            self._draw(reading)

    def _draw(self, reading: work.Reading) -> None:
        self._show_steps(3 if isinstance(reading.season, Season) else 2)
        with self._files.clear():
            self._tables.draw(reading)
        with self._verdict.clear():
            if isinstance(reading.season, Season):
                self._describe(reading.season, reading.games)
            elif set(self._tables.files.values()) <= {"schedule", "opponents"}:
                widgets.text("Now add the table of the players, or of the teams.", "note")
            elif str(reading.season) not in map(str, reading.tables.values()):
                with problems.problem(reading.season), widgets.box("actions"):
                    if hints := problems.hints_in(reading.season):
                        self._offer(*hints[0])

    def _describe(self, season: Season, games: int) -> None:
        if not self._name.value.strip() and season.known_as:
            self._name.value = season.known_as
            self._read_as = self._said
        counts = {
            "team": len(season.teams),
            "player": sum(len(team.players) for team in season.teams),
            "real game": games,
        }
        with widgets.box("panel success"):
            widgets.text(
                f"There are {in_a_row(counted(count, noun) for noun, count in counts.items() if count)}.", tag="b"
            )
            widgets.text(some((team.line.name for team in season.teams), 4), "remark")
            _draw_notes(season.notes)

    def _offer(self, hint: Hint, file: Path | None) -> None:
        """A button for what the message advises."""
        details = hint.details

        def naming(label: str, *keys: str, primary: bool = False) -> None:
            if file:
                widgets.button(
                    label, lambda: self._tables.name_columns(file, [details[key] for key in keys]), primary=primary
                )

        match hint.action:
            case "name_column" if not str(details["named"]).endswith("=HEADING"):
                naming(f"Yes, read it as {in_words(parsed(str(details['named'])).key).lower()}", "named", primary=True)
                naming("Pass it over", "ignored")
            case "name_column" | "ignore_column":
                naming("Pass it over", "ignored")
            case "name_columns":
                widgets.text("Click each of those columns below, and say what it holds.")
            case "name_hosts":
                naming("Each row is the home team's", "home", "away")
            case "name_season":
                widgets.button(
                    f"Use {details['season']}", lambda: self._use_season(str(details["season"])), primary=True
                )
                widgets.text("Or type another under “The season's name”.")
            case "name_per":
                widgets.text("Or say below what the players' figures are.")
            case "name_table" | "name_one_table" | "drop_schedule":
                widgets.text("Say below what each file holds, or remove one.")

    async def _use_season(self, name: str) -> None:
        self._name.value = name
        await self.read()

    async def _make(self) -> None:
        if (tables := self._tables.folder) is None:
            return
        title, rules = self._said[0] or UNNAMED, self._rules()
        out = folder.named("cards", f"{self._game.id} {title}")
        replace = out.exists() and await ask_to_replace(f"You have a set called {title} already", out)
        if replace is None:
            return
        out = out if replace else folder.unused("cards", f"{self._game.id} {title}")
        statistics = work.statistics_in(tables, title, Per(self._per.value) if self._per.value else None)
        asked = rules, statistics, out, self._credit.value.strip(), not self._tuned.value, replace
        with problems.shown_in(self._refusal):
            made, notes = await in_worker(f"Making {title}", work.make_set, *asked)
            remember_origin(out, Origin(tables.path, statistics.per))
            await self._show(made, notes, title, rules, out)

    async def _show(self, made: MadeSet, notes: list[str], title: str, rules: str, out: Path) -> None:
        def go_back() -> None:
            self._result.clear()
            self._steps.props["hidden"] = False

        cards = f" and {counted(made.players, 'player card')}" if made.players else ""
        with self._result.clear():
            await offer_set(
                f"{title} is ready", f"It has {counted(len(made.ids), 'team')}{cards}.", self._game, rules, out
            )
            self._steps.props["hidden"] = True
            if made.trial:
                widgets.table(made.trial.without([made.trial.headings.index("RMS miss")]), level=2)
                widgets.text(
                    "The season was replayed once more with the finished cards. The bias is how far all were off "
                    "in one direction, and the mean miss is how far one team or player usually was.",
                    "remark",
                )
            if notes or made.about_old_files:
                widgets.heading("What was assumed")
                _draw_notes([*notes, *made.about_old_files])
            with widgets.box("actions"):
                widgets.button("Change something, and make it again", go_back)
        ui.run_javascript("scrollTo(0, 0)")


def _draw_notes(notes: list[str]) -> None:
    with widgets.box("assumptions", "ul"):
        for note in notes:
            with widgets.box(tag="li"):
                widgets.prose(note)
