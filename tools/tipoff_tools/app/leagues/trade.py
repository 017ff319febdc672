"""Trading, signing and releasing players."""

from dataclasses import dataclass

from nicegui import ui

from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.app.leagues.moves import moves_view, team_asked, thumbnail_of, when_field
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import books, trades
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.moves.terms import NO_TEAM
from tipoff_tools.league.reports import rosters
from tipoff_tools.league.reports.players import thumbnails

MOST_LISTED = 40


@dataclass
class _Side:
    """One side of a trade: a team, or the free agents."""

    team: str
    picked: list[Person]


class _Trade:
    def __init__(self, league: League, desk: Desk) -> None:
        self._desk = desk
        self._names = forms.team_choices(league) | {NO_TEAM: "Free agents"}
        self._players = {team: rosters.players_now(league, team) for team in self._names}
        self._lines = thumbnails(league)
        first = team_asked(league, desk)
        second = next(team for team in (*league.mine, *self._names) if team != first)
        self._sides = _Side(first, []), _Side(second, [])

    def draw(self) -> None:
        with widgets.box("halves"):
            for side, label in zip(self._sides, ("One team", "The other team"), strict=True):
                self._draw_side(side, label)
        with widgets.box("panel deal"):
            self._terms = widgets.text("").props("role=status")
            self._remarks = widgets.box()
            with widgets.box("actions"):
                self._when = when_field()
                self._go = widgets.button("Make the move", self._make, primary=True, key="Enter")
        self._draw_terms()

    def _draw_side(self, side: _Side, label: str) -> None:
        def tick(person: Person, is_on: bool) -> None:
            side.picked = [each for each in side.picked if each != person] + ([person] if is_on else [])
            self._draw_terms()

        def pick_several(places: list[int]) -> None:
            side.picked = [self._players[side.team][at] for at in places]
            self._draw_terms()

        def offer(person: Person) -> None:
            with widgets.box("offered"):
                ui.checkbox(person.name, on_change=lambda event: tick(person, event.value)).props("dense")
                widgets.text(thumbnail_of(person, side.team, self._lines), "quiet", "small")

        def fill(team: str) -> None:
            side.team, side.picked, own = team, [], self._players[team]
            with players.clear():
                if not own:
                    widgets.text("There are no free agents. A player who is released becomes one.", "lacking")
                elif len(own) > MOST_LISTED:
                    names = {at: each.name for at, each in enumerate(own)}
                    signed = widgets.select("Who is signed", names, [], multiple=True).props("use-chips")
                    signed.on_value_change(lambda event: pick_several(event.value))
                else:
                    for person in own:
                        offer(person)

        def choose(team: str) -> None:
            fill(team)
            self._draw_terms()

        with widgets.box("panel"):
            widgets.select(label, self._names, side.team, lambda event: choose(event.value))
            players = widgets.box("offers")
            fill(side.team)

    def _draw_terms(self) -> None:
        one, other = self._sides
        routes = {each: (side.team, to.team) for side, to in ((one, other), (other, one)) for each in side.picked}
        if one.team == other.team:
            terms = "Choose two different teams."
        elif routes:
            terms = trades.in_words(routes)
        else:
            terms = "Tick the players who change sides. To release or sign one, make the other team the free agents."
        self._terms.set_text(terms)
        self._go.set_enabled(bool(routes) and one.team != other.team)

    async def _make(self) -> None:
        players, on = {each: side.team for side in self._sides for each in side.picked}, self._when()
        idle = next((side.team for side in self._sides if not side.picked), None)

        def make(league: League) -> list[str]:
            if idle is None:
                return trades.exchange(league, players, on)
            return trades.send(league, players, idle, on) if idle else trades.release(league, players, on)

        with problems.shown_in(self._remarks):
            await self._desk.change("Making the move", make, self._desk.links.to("moves"))


@league_page("trade")
def trade(league: League, desk: Desk) -> View:
    books.check_has_players(league)
    return moves_view(league, desk, "trade", _Trade(league, desk).draw)
