"""The moves that have been made, those that come from a file, and what the pages of moves share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.browsing import pages_of, tabs_html
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.layout import View, html_of, league_page
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import books, lineups, transaction_files
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.reports import rosters
from tipoff_tools.render.pages import render

_KINDS = {"moves": "All moves", "roster": "Roster and lineup", "trade": "Trade or sign", "follow": "From a file"}


def moves_view(league: League, desk: Desk, page: str, draw: Callable[[], object] | None = None) -> View:
    books.check_has_players(league)
    tabs = tabs_html({desk.links.to(name): words for name, words in _KINDS.items()}, _KINDS[page], "Kinds of move")

    def above() -> None:
        widgets.rendered(tabs)
        if draw:
            draw()

    return View(_KINDS[page], "moves", above=above, offers_due=draw is None)


def team_asked(league: League, desk: Desk) -> str:
    return league.find_team(desk.asked("team")) if desk.asked("team") else next(iter(league.mine or league.members))


def thumbnail_of(person: Person, team: str, thumbnails: Mapping[tuple[str, str], str]) -> str:
    """His with that team, or else with one of his real teams."""
    found = (thumbnails.get((person.name, key)) for key in (team, *person.teams))
    return next(filter(None, found), "")


def when_field() -> Callable[[], str | None]:
    entry = forms.field("From a date, or a game's number", "The next game").classes("narrow")
    return lambda: entry.value.strip() or None


@league_page("moves")
def moves(league: League, desk: Desk) -> View:
    def button(line: rosters.MoveLine) -> Markup:
        return Markup(render("app/leagues/move_button.html", line=line))

    async def take_back(number: str) -> None:
        await desk.change(
            "Taking back", lambda league: books.take_back_moves(league, books.find_moves(league, [number]))
        )

    async def restore(number: str) -> None:
        await desk.change("Restoring", lambda league: books.restore_moves(league, books.find_moves(league, [number])))

    view, body = moves_view(league, desk, "moves"), html_of(pages_of(league).moves(), desk, move_button=button)
    return replace(view, title="Moves", body=body, buttons={"take-back": take_back, "restore": restore})


@league_page("follow")
def follow(league: League, desk: Desk) -> View:
    def part(title: str, about: str, verb: str, read: Callable[[League, Path, list[str]], list[str]]) -> None:
        async def go() -> None:
            with problems.shown_in(remarks):
                path, columns = dropped.needed(), dropped.columns
                await desk.change(
                    "Reading the file", lambda league: read(league, path, columns), desk.links.to("moves")
                )

        with widgets.box():
            widgets.heading(title)
            widgets.prose(about)
            dropped = forms.Dropped(f"Drop the {title.lower()} here")
            remarks = widgets.box()
            with widgets.box("actions"):
                widgets.button(verb, go)

    def draw() -> None:
        with widgets.box("halves"):
            about = "A table of moves, with the columns `Date`, `Player`, `From` and `To`. A game log will do too."
            part("Transactions", about, "Make these moves", transaction_files.follow_transactions)
            about = "A game log, with the columns `Date`, `Team`, `Player` and `MIN`. A lineups file will do too."
            part("Lineups", about, "Follow these lineups", lineups.read_lineups)

    return moves_view(league, desk, "follow", draw)
