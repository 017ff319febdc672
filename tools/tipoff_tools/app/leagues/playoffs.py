"""The bracket, and before there is one, the form that makes it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff.model.names import split_names
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.browsing import pages_of, view_of
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.league import playoffs, seeding, undo
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports.series import bracket
from tipoff_tools.render.pages import render
from tipoff_tools.render.words import counted

_LENGTHS = {1: "One game", **{games: f"Best of {games}" for games in (3, 5, 7, 9, 11)}}
_BYE = ""


@league_page("playoffs")
def bracket_page(league: League, desk: Desk) -> View:
    if league.series:

        def cancel() -> None:
            with widgets.box("actions afterword"):
                widgets.button("Call off the playoffs", partial(desk.change, "Taking back", undo.cancel_playoffs))

        return replace(view_of(pages_of(league).playoffs(), desk, "playoffs"), below=cancel)
    form, left = _Form(league, desk), len(league.open_games)
    about = [f"The season has {counted(left, 'game')} left. This is the bracket as things stand."] if left else []
    return View(
        "Playoffs" if league.schedule else "The bracket", "playoffs", about, above=form.draw, offers_due=bool(left)
    )


class _Form:
    def __init__(self, league: League, desk: Desk) -> None:
        self._desk, self._names, self._left = desk, league.full_names, len(league.open_games)
        self._has_season, self._has_conferences = bool(league.schedule), bool(league.conferences)
        self._ranked = [team.id for team in ledger_of(league).standings()]
        usual = seeding.PlayoffFormat(None, [7], (), False, (), False, True)
        self._usual_size = len(seeding.plan_playoffs(league, usual)[0]) if self._has_season else len(self._ranked)
        self._places: list[tuple[ui.select, ui.select]] = []
        self._lengths: list[ui.select] = []
        self._previews = 0

    def draw(self) -> None:
        ways = {"standings": "Seed by the standings", "own": "Make my own bracket"}
        self._way = widgets.pills("The bracket", ways, "standings" if self._has_season else "own", self._reshape)
        self._way.set_visibility(self._has_season)
        with widgets.box("fields even"):
            sizes = {size: f"{size} teams" for size in range(2, len(self._ranked) + 1)}
            self._size = widgets.select("How many take part", sizes, self._usual_size, self._reshape, with_input=False)
            self._rounds = widgets.box("within")
        with widgets.box("actions"):
            self._overall = ui.checkbox("Seed the league as one, and not by conference", on_change=self._preview)
            self._neutral = ui.checkbox("Play on neutral ground")
        with widgets.folded("Where the games are played"):
            widgets.text(
                "The higher seed's games at home and away, by turns. Give one pattern for each length of series.",
                "remark",
            )
            self._patterns = forms.field("Pattern, if not 2-2-1-1-1", "2-3-2").classes("narrow")
        self._remarks = widgets.box()
        with widgets.box("actions"):
            label = "Start the playoffs" if self._has_season else "Start the tournament"
            widgets.button(
                f"{label} early" if self._left else label,
                self._start,
                primary=not self._left,
                key="" if self._left else "Enter",
            )
            self._lot = widgets.button("Draw by lot", self._draw_lots)
        self._bracket = widgets.box()
        self._lay_out()
        ui.timer(0, self._preview, once=True)

    @property
    def _is_own(self) -> bool:
        return bool(self._way.value == "own")

    async def _reshape(self) -> None:
        self._lay_out()
        await self._preview()

    def _lay_out(self) -> None:
        size = self._size.value
        self._lot.set_visibility(self._is_own)
        self._overall.set_visibility(self._has_conferences and not self._is_own)
        count, before = (size - 1).bit_length(), [each.value for each in self._lengths]
        # The last rounds keep their lengths, and any round that is added takes the first one's.
        lengths = [*([before[0] if before else 7] * count), *before][-count:]
        self._rounds.clear()
        with self._rounds:
            titles = [playoffs.round_title(number, count) for number in range(1, count + 1)]
            self._lengths = [
                widgets.select(title, _LENGTHS, length) for title, length in zip(titles, lengths, strict=True)
            ]
        if self._is_own and self._has_season:
            self._pair(self._ranked[:size])
        elif self._is_own:
            self._pair(random.sample(self._ranked, size))

    def _draw_lots(self) -> None:
        teams = list(dict.fromkeys(side.value for pair in self._places for side in pair if side.value))
        size = self._size.value
        self._pair(random.sample(teams if len(teams) == size else self._ranked, size))

    def _pair(self, teams: Sequence[str]) -> None:
        self._bracket.clear()
        self._places = []
        with self._bracket:
            widgets.heading("The first round")
            widgets.text(
                "The first team of each series has home court. The winners of series 1 and 2 meet next, and so on.",
                "remark",
            )
            with widgets.box("pairings"):
                for at, (first, *second) in enumerate(playoffs.first_round(teams), 1):
                    with widgets.box("panel stack"):
                        host = widgets.select(f"Series {at}", self._names, first)
                        guest = widgets.select(
                            f"Series {at}, against", {_BYE: "Nobody: a bye", **self._names}, next(iter(second), _BYE)
                        )
                    self._places.append((host, guest))

    def _wanted(self) -> seeding.PlayoffFormat:
        lengths, patterns = [each.value for each in self._lengths], split_names([self._patterns.value])
        series = [",".join(side.value or _BYE for side in pair) for pair in self._places] if self._is_own else []
        size, overall = (None, False) if self._is_own else (self._size.value, self._overall.value)
        return seeding.PlayoffFormat(size, lengths, patterns, self._neutral.value, series, overall, early=True)

    async def _preview(self) -> None:
        def draw_up(league: League) -> str:
            entrants, rounds, _ = seeding.plan_playoffs(league, wanted)
            planned = bracket(league, playoffs.play_out(rounds, entrants, {}))
            return render("app/leagues/bracket.html", bracket=planned, link=self._desk.links)

        self._remarks.clear()
        self._previews = this = self._previews + 1
        if self._is_own:
            return
        wanted = replace(self._wanted(), patterns=(), best_of=[7])
        draw: Callable[[], object]
        try:
            html = await self._desk.glance(draw_up)
        except TipoffError as error:
            draw = partial(problems.problem, error)
        else:
            draw = partial(widgets.rendered, html)
        if this == self._previews and not self._bracket.is_deleted:
            with self._bracket.clear():
                draw()

    async def _start(self) -> None:
        consequence = f"The season's last {counted(self._left, 'game')} will count for nothing in the seeding."
        if self._left and not await widgets.confirm("Start before the season is over?", consequence, "Start them now"):
            return
        wanted = self._wanted()
        with problems.shown_in(self._remarks):
            await self._desk.change(
                "Drawing up the bracket",
                lambda league: [seeding.start_playoffs(league, wanted)],
                self._desk.links.to("today"),
            )
