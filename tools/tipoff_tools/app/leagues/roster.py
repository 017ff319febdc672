"""One team's players: who starts, for how long, and who is out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from nicegui import ui

from tipoff.api.lineups import Wish
from tipoff.model.notation import print_number
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.desk import Change, Desk
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.app.leagues.moves import moves_view, team_asked, thumbnail_of, when_field
from tipoff_tools.league import briefing
from tipoff_tools.league.days import next_day
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import books, injuries, lineups, trades
from tipoff_tools.league.moves.absences import injury_state
from tipoff_tools.league.moves.orders import kept_lineup
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.moves.spells import career_of
from tipoff_tools.league.moves.terms import MINUTES, OUT, STARTERS
from tipoff_tools.league.reports import rosters
from tipoff_tools.league.reports.players import thumbnails
from tipoff_tools.render.table import Name
from tipoff_tools.render.words import counted


@dataclass(frozen=True)
class _Player:
    person: Person
    line: str
    absence: str
    role: str
    """Nothing, OUT, STARTERS, or that and a slot."""
    minutes: str
    is_bound_elsewhere: bool
    """He was really traded, and no move says where he is."""


def _players(league: League, team: str) -> list[_Player]:
    orders = {(kind, name): detail for kind, name, detail in kept_lineup(league, team, next_day(league, team))}
    lines, held = thumbnails(league), list(briefing.carried_by(league, [team]))
    notes = {person.name: rosters.note_on(league, team, person) for person in rosters.players_now(league, team)}
    games_out = {each.player: each.change for each in held if each.state in (injury_state(league), "out")}

    def player(person: Person) -> _Player:
        name, minutes = person.name, orders.get((MINUTES, person.name))
        role = OUT if (OUT, name) in orders else ""
        if (STARTERS, name) in orders:
            role = f"{STARTERS} {orders[STARTERS, name] or ''}".strip()
        if name in games_out:
            absence = f"Out for {counted(int(games_out[name]), 'game')}"
        else:
            absence = "Out" if injuries.is_out(league, person, team, books.When()) else ""
        typed = print_number(minutes) if isinstance(minutes, int | float) else ""
        line = thumbnail_of(person, team, lines)
        is_bound = person.teams[-1:] != (team,) and team in person.teams and not career_of(league, person).taken
        return _Player(person, " · ".join(filter(None, (line, notes.get(name)))), absence, role, typed, is_bound)

    return list(map(player, rosters.players_now(league, team)))


class _Roster:
    def __init__(self, league: League, desk: Desk) -> None:
        self._desk, self._team = desk, team_asked(league, desk)
        self._names = forms.team_choices(league)
        self._players, program = _players(league, self._team), league.machine.program
        self._kinds, self._roles = set(program.table.lineups), {"": "Coach decides"}
        if STARTERS in self._kinds:
            self._roles |= {STARTERS: "Starts", **{f"{STARTERS} {slot}": f"Starts at {slot}" for slot in program.slots}}
        if OUT in self._kinds:
            self._roles[OUT] = "Sits out"
        self._entries: list[tuple[str, ui.select, ui.input]] = []

    def draw(self) -> None:
        def turn_to(team: str) -> None:
            ui.navigate.to(self._desk.links.to("roster", team=team))

        widgets.select("Team", self._names, self._team, lambda event: turn_to(event.value)).classes("narrow")
        with widgets.box("panel squad-list"):
            for each in self._players:
                self._draw_player(each)
        if not self._kinds:
            return
        with widgets.box("panel deal"):
            widgets.text("The automatic coach keeps to this in every game, and suggests it when you coach.")
            self._remarks = widgets.box()
            with widgets.box("actions"):
                self._when = when_field()
                widgets.button("Keep this lineup", self._keep, primary=True, key="Enter")
                clear = widgets.button("Leave it all to the coach", partial(self._give, []))
                clear.set_enabled(any(each.role or each.minutes for each in self._players))

    def _draw_player(self, player: _Player) -> None:
        name, who = player.person.name, {player.person: self._team}
        with widgets.box().props("role=group") as row:
            row.props["aria-label"] = name
            with widgets.box("who"):
                widgets.text(name, tag="a").props["href"] = self._desk.links(Name(name, self._team, is_player=True))
                if player.absence:
                    widgets.text(player.absence, "tag bad", "small")
                widgets.text(player.line, "quiet", "small")
            role = widgets.select("Role", self._roles, player.role)
            role.set_visibility(len(self._roles) > 1)
            minutes = forms.field("Minutes", value=player.minutes).props("inputmode=decimal")
            minutes.set_visibility(MINUTES in self._kinds)
            with widgets.box("actions lesser"):
                if player.is_bound_elsewhere:
                    keep = partial(trades.send, team=self._team)
                    widgets.button(
                        "Keep", partial(self._ask, f"Keep {name}, who was really traded", "Keep him", keep, who)
                    )
                if player.absence:
                    widgets.button(
                        "Bring back",
                        partial(self._ask, f"Bring back {name}", "Bring him back", injuries.bring_back, who),
                    )
                else:
                    widgets.button("Put out", partial(self._put_out, player.person))
                widgets.button("Release", partial(self._ask, f"Release {name}", "Release him", trades.release, who))
        self._entries.append((name, role, minutes))

    def _ask(self, title: str, verb: str, move: Callable[..., list[str]], who: dict[Person, str]) -> None:
        def change() -> Change:
            return partial(move, words=who, on=when())

        with widgets.dialog(title) as dialog:
            when = when_field()
            self._confirming(dialog, verb, change)

    def _put_out(self, person: Person) -> None:
        def change() -> Change:
            count = widgets.whole_number(games, 1, injuries.MOST_GAMES)
            return partial(injuries.put_out, words={person: self._team}, games=count, on=when())

        with widgets.dialog(f"Put out {person.name}") as dialog:
            with widgets.box("fields"):
                games = forms.field("Games to miss", "Until he is brought back").props("autofocus")
                when = when_field()
            self._confirming(dialog, "Put him out", change)

    def _confirming(self, dialog: widgets.Dialog, verb: str, change: Callable[[], Change]) -> None:
        async def go() -> None:
            with problems.shown_in(remarks):
                await self._desk.change("Making the move", change())
                dialog.close()

        remarks = widgets.box()
        with widgets.box("actions"):
            widgets.button(verb, go, primary=True, key="Enter")

    async def _keep(self) -> None:
        wishes = []
        for name, role, minutes in self._entries:
            kind, _, slot = role.value.partition(" ")
            if kind:
                wishes.append(Wish(kind, name, slot))
            if minutes.value.strip():
                wishes.append(Wish(MINUTES, name, minutes.value.strip()))
        await self._give(wishes)

    async def _give(self, wishes: list[Wish]) -> None:
        keep = partial(lineups.keep_whole, team=self._team, wishes=wishes, on=self._when())
        with problems.shown_in(self._remarks):
            await self._desk.change("Keeping the lineup", keep)


@league_page("roster")
def roster(league: League, desk: Desk) -> View:
    books.check_has_players(league)
    return moves_view(league, desk, "roster", _Roster(league, desk).draw)
