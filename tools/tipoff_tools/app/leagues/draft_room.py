"""The draft: who is left, whose turn it is, and every pick so far."""

from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from tipoff.model.names import folded
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues.desk import Change, Desk
from tipoff_tools.app.leagues.layout import View
from tipoff_tools.league import picks
from tipoff_tools.league.draft import DraftBoard
from tipoff_tools.league.league import League
from tipoff_tools.league.pool import Prospect
from tipoff_tools.league.reports.pool import pool_table
from tipoff_tools.paper.showcase import Showcase
from tipoff_tools.render.pages import render
from tipoff_tools.render.words import capitalized, counted

FIRST_SHOWN, MOST_TOLD = 60, 3


@dataclass(frozen=True)
class _Room:
    desk: Desk
    board: DraftBoard
    names: dict[str, str]
    mine: list[str]
    on_the_clock: str

    async def draft(self, name: str, team: str = "") -> None:
        """After a pick in turn, Tipoff picks until one of the person's teams is up again."""

        def pick(league: League) -> list[str]:
            said = [picks.take(league, name, team or self.on_the_clock)]
            goes_on = league.mine and not team and league.is_drafting
            return _in_brief([*said, *(picks.pick_automatically(league, False) if goes_on else ())])

        await self.desk.change("Drafting", pick, undo=self._back_to_now)

    async def leave_to_tipoff(self, mine_too: bool) -> None:
        await self.desk.change(
            "Drafting", lambda league: _in_brief(picks.pick_automatically(league, mine_too)), undo=self._back_to_now
        )

    def _back_to_now(self, league: League) -> list[str]:
        return _in_brief(picks.undo(league, len(league.board().picks) - len(self.board.picks))[::-1])

    async def undo(self) -> None:
        """Back to before the person's last pick, or else the last of all."""
        made = self.board.picks
        count = next((at for at, pick in enumerate(reversed(made), 1) if pick.team in self.mine), 1)
        await self.desk.change("Undoing", lambda league: _in_brief(picks.undo(league, count)[::-1]))

    async def look_at(self, name: str) -> None:
        desk, pool, owner = self.desk, self.board.pool, self.board.owners.get(name)
        prospect = pool.prospects[name]

        async def attempt(change: Change) -> None:
            with problems.shown_in(remarks):
                await desk.change("Drafting", change)
                dialog.close()

        async def draft() -> None:
            with problems.shown_in(remarks):
                await self.draft(name, "" if team.value == self.on_the_clock else team.value)
                dialog.close()

        drawn = await desk.read("Finding the card", partial(_card, prospect))
        with widgets.dialog(str(prospect)) as dialog:
            widgets.markup("app/leagues/card.html", card=Markup(drawn))
            remarks = widgets.box()
            if not owner:
                with widgets.box("actions paired"):
                    team = widgets.select("For", self.names, self.on_the_clock)
                    widgets.button("Draft him", draft, primary=True, key="Enter")
                for other in (each.source for each in pool.cards[name] if each is not prospect):
                    choose = partial(_choose_card, name, other)
                    widgets.button(f"Use his card with {other}", partial(attempt, choose))
            else:
                others = {key: str(each) for key, each in pool.prospects.items() if self.board.owners.get(key) != owner}
                with widgets.box("actions paired"):
                    rival = widgets.select(f"{self.names[owner]} could have instead", others, next(iter(others)))
                    widgets.button("Swap", lambda: attempt(lambda league: [picks.exchange(league, name, rival.value)]))


def _choose_card(name: str, source: str, league: League) -> list[str]:
    return [picks.use_card(league, name, source)]


def _card(prospect: Prospect, league: League) -> str:
    loaded = league.rules_and_cards()
    team = next(each for each in loaded.teams if each.id == prospect.source)
    cards = [prospect.card, *(card for card in team.players if card.name != prospect.name)]
    return Showcase(loaded.rules, [replace(team, players=tuple(cards))]).card(team.id, prospect.name)


def _in_brief(said: list[str]) -> list[str]:
    """On one line, since the board has them all."""
    more = [f"and {counted(len(said) - MOST_TOLD, 'more pick')}."] if len(said) > MOST_TOLD else []
    return [" · ".join([*said[:MOST_TOLD], *more])] if said else []


def _draw_pool(room: _Room, left: list[Prospect]) -> None:
    """The choices are kept with the desk, so that they outlast a pick."""
    asked, needs = room.desk.query, room.board.needs(room.on_the_clock)
    # On another team's turn, a button that said only Draft would seem to be for the person's own.
    rival = room.names[room.on_the_clock] if room.mine and room.on_the_clock not in room.mine else ""

    def narrow(**choices: str) -> None:
        asked.update(choices)
        group, words = asked.get("group", ""), folded(asked.get("words", "")).strip()
        fitting = [each for each in left if group in ("", each.group) and words in folded(f"{each.name} {each.source}")]
        listed = fitting if asked.get("whole") else fitting[:FIRST_SHOWN]
        rows = [(each.name, needs[each.group] > 0) for each in listed]
        content = pool_table(room.board.pool, listed)
        content = content.without([content.headings.index("Also")])
        table.content = render("app/leagues/pool.html", content=content, players=rows, rival=rival)
        more.set_visibility(len(listed) < len(fitting))
        more.set_text(f"Show all {len(fitting):,}")

    widgets.heading("Who is left")
    with widgets.box("actions apart"):
        groups = {"": "All", **{group: capitalized(group) for group in room.board.pool.places}}
        widgets.pills("Group", groups, asked.get("group", ""), lambda event: narrow(group=event.value))
        search = widgets.field("Find a player", asked.get("words", ""), lambda event: narrow(words=event.value))
        search.props("debounce=200")
    table = widgets.rendered().classes("pool small")
    more = widgets.button("", lambda: narrow(whole="yes"))
    narrow()


def draft_room(league: League, desk: Desk) -> View:
    board = league.board()
    assert board.turn
    round_, team = board.turn
    room, best = _Room(desk, board, league.names, league.mine, team), board.best_for(team)
    followed = team if team in league.mine or not league.mine else league.mine[0]
    context = {"names": league.names, "rosters": {key: board.roster(key) for key in board.order}}
    roster = render("app/leagues/drafted.html", team=followed, places=board.pool.places, **context)
    every_pick = render("app/leagues/board.html", round=round_, on_the_clock=team, **context)
    desk.query.pop("words", None)

    def buttons() -> None:
        if followed == team:
            widgets.button(f"Draft {best.name}", partial(room.draft, best.name), primary=True, key="p")
        else:
            widgets.button("Let Tipoff pick until my turn", partial(room.leave_to_tipoff, False), primary=True, key="p")
        widgets.button("Let Tipoff finish", partial(room.leave_to_tipoff, True))
        widgets.button("Undo the last pick", room.undo).set_enabled(bool(board.picks))

    def draw() -> None:
        with widgets.box("room"):
            with widgets.box():
                _draw_pool(room, board.undrafted())
            widgets.rendered(roster)

    about = [f"Round {round_} of {sum(board.pool.places.values())}, pick {len(board.picks) + 1}."]
    pressed = {"draft": room.draft, "look": room.look_at}
    return View(f"{room.names[team]} to pick", "today", about, every_pick, draw, in_banner=buttons, buttons=pressed)
