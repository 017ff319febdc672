"""A game that was played on paper, typed into a grid that points at its slips."""

import json
from dataclasses import asdict
from functools import partial

from nicegui import events, ui

from tipoff.errors import TipoffError
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.desk import Desk, News
from tipoff_tools.app.leagues.games import when
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.league import box_grid
from tipoff_tools.league.box_grid import Reading, Typed
from tipoff_tools.league.league import League
from tipoff_tools.league.results import check_is_not_in_progress, recorded
from tipoff_tools.league.store import StoredLeague
from tipoff_tools.render.pages import render

_SENT = "(event) => emit(event.detail)"


class _Sheet:
    def __init__(self, league: League, desk: Desk) -> None:
        game = league.game(desk.game_asked)
        check_is_not_in_progress(league, game)
        self._desk, self._grid = desk, box_grid.grid_for(league, game)
        self._html = render(
            "app/leagues/paper.html",
            grid=self._grid,
            names=league.full_names,
            typed=box_grid.as_recorded(league, self._grid),
            kept_as=json.dumps([desk.path.as_posix(), league.settings.seed, str(game), self._grid.corrects]),
            box_grid=box_grid,
        )

    def draw(self) -> None:
        widgets.rendered(self._html).on("look", self._check, js_handler=_SENT).on(
            "record", self._record, js_handler=_SENT
        )
        with widgets.folded("Use a spreadsheet instead"):
            links, number = self._desk.links, self._grid.game.number
            widgets.text("Fill in the sheet, or use one of your own with the usual headings.", "remark")
            with widgets.box("actions"):
                table = "" if self._grid.corrects else "blank"
                widgets.link_button("Download the sheet", links.to("download", table=table, game=number))
            self._dropped = forms.Dropped("Drop the box score here", is_single=True)
            self._remarks = widgets.box()
            with widgets.box("actions"):
                widgets.button("Record it from the file", partial(self._record_file, False))
                self._as_is = widgets.button("Record the file as it is", partial(self._record_file, True))
                self._as_is.set_visibility(False)

    def _mark(self, reading: Reading, turn: int) -> None:
        marks = {"turn": turn, "sums": reading.sums, "slips": list(map(asdict, reading.slips))}
        ui.run_javascript(f"markSlips({json.dumps(marks)})")

    async def _check(self, event: events.GenericEventArguments) -> None:
        typed: Typed = event.args["typed"]
        try:
            reading = await self._desk.glance(lambda league: box_grid.read_grid(league, self._grid, typed))
        except TipoffError as error:
            reading = Reading([box_grid.Slip("", str(error), [])])
        self._mark(reading, event.args["turn"])

    async def _record(self, event: events.GenericEventArguments) -> None:
        """It needs only its own game to be as it was, so other games may be played while this one is typed."""

        def enter(league: StoredLeague) -> Reading | None:
            with league.changing():
                slips = box_grid.enter_grid(league, self._grid, event.args["typed"], event.args["asIs"], notes)
                if not slips:
                    notes.insert(0, recorded(league, self._grid.game))
                return slips

        notes: list[str] = []
        if self._desk.is_busy:
            return
        with self._desk.acting():
            if reading := await self._desk.read("Recording the game", enter):
                self._mark(reading, event.args["turn"])
            else:
                await self._leave(notes)

    async def _record_file(self, as_is: bool) -> None:
        def enter(league: StoredLeague) -> list[str]:
            notes: list[str] = []
            with league.changing():
                game = box_grid.enter_sheet(league, self._grid, typed, path, columns, as_is, notes)
            return [recorded(league, game), *notes]

        with problems.shown_in(self._remarks):
            path, columns = self._dropped.needed(), self._dropped.columns
            typed = await ui.run_javascript("typedInGrid()", timeout=30)
            try:
                said = await self._desk.read("Reading the file", enter)
            except TipoffError as error:
                self._as_is.set_visibility(any(hint.action == "keep_as_is" for hint, _ in problems.hints_in(error)))
                raise
            await self._leave(said)

    async def _leave(self, said: list[str]) -> None:
        ui.run_javascript("forgetGrid()")
        await self._desk.tell(News(said), self._desk.links.to("game", game=self._grid.game.number))


@league_page("paper", "app/leagues/paper.js")
def paper(league: League, desk: Desk) -> View:
    sheet, game = _Sheet(league, desk), league.game(desk.game_asked)
    title = f"Correct game {game.number}" if game.number in league.results else "Enter a paper game"
    about = f"{when(league, game)}. The score is enough, and you may add either team's box score."
    return View(title, "schedule", [about], above=sheet.draw, offers_due=False)
