"""The button that knows what is due, and every other way to have games simulated."""

from dataclasses import dataclass
from functools import partial

from nicegui import ui

from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.leagues import forms, work
from tipoff_tools.app.leagues.desk import Desk, News
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.league import undo
from tipoff_tools.league.days import last_day_by
from tipoff_tools.league.due import Due, end_of_round, what_is_due
from tipoff_tools.league.league import League, Overtaken
from tipoff_tools.league.simulation import GameRange, next_stop
from tipoff_tools.render.words import counted

MOST_IN_A_THREAD = 20
"""So few games are played sooner than a worker could start."""
_UNTIL = "Up to a date or a game"


@dataclass(frozen=True)
class Outlook:
    due: Due
    label: str
    stops: dict[str, int | None]
    """The last day of each stretch that is on offer."""
    has_mine: bool
    has_real_scores: bool


def outlook(league: League) -> Outlook:
    due, games = what_is_due(league), league.open_games
    stops: dict[str, int | None] = {}
    has_mine = any(map(league.is_mine, games))
    if games and due.step != "draft":
        if has_mine:
            stops["Up to my next game"] = next_stop(league)
        stops["The next day"] = games[0].day
        if league.series:
            stops |= {"This round": end_of_round(league), "All the playoffs": None}
        else:
            stops |= {"Seven days": games[0].day + 6, "Thirty days": games[0].day + 29, "The rest of the season": None}
    return Outlook(due, _label(league, due), stops, has_mine, any(game.fixture.score for game in games))


def _label(league: League, due: Due) -> str:
    teams = f" {'v' if due.game.neutral else 'at'} ".join(due.game.teams) if due.game else ""
    return {
        "draft": "Go to the draft",
        "resume": f"Go on with {teams}",
        "catch up": f"Simulate {counted(due.count, 'other game')}",
        "play": f"Play {teams}",
        "day": "Simulate the day",
        "round": "Simulate the round",
        "rest": "Simulate the rest of the season",
        "playoffs": "Start the playoffs" if league.schedule else "Set the bracket",
        "over": "See how it was won",
    }[due.step]


def due_buttons(desk: Desk, ahead: Outlook) -> None:
    due = ahead.due
    if due.stretch:
        widgets.button(ahead.label, partial(simulate, desk, due.stretch), primary=True, key="p")
    else:
        page = {"draft": "today", "playoffs": "playoffs", "over": "playoffs"}.get(due.step, "")
        widgets.link_button(
            ahead.label, desk.links.table(due.game) if due.game else desk.links.to(page), primary=True, key="p"
        )
    if ahead.stops:
        widgets.button("Simulate…", partial(_ask_how_far, desk, ahead), key="s")


def _is_short(stretch: GameRange, league: League) -> bool:
    due = list(stretch.due(league))
    may_grow = bool(due and league.series) and stretch.only is None and stretch.last_day != due[0].day
    return len(due) <= MOST_IN_A_THREAD and not may_grow


async def simulate(desk: Desk, stretch: GameRange, seed: int | None = None, takes_real_scores: bool = False) -> None:
    if desk.is_busy:
        return
    run = work.Run(stretch, desk.stamp, seed, takes_real_scores)
    with desk.acting():
        try:
            if await desk.glance(partial(_is_short, stretch)):
                played = await desk.read("Simulating", lambda league: run.play(league, 1, lambda *_: None))
            else:
                played = await jobs.in_worker("Simulating", work.play, desk.path, run)
        except Overtaken as error:
            await desk.catch_up(error)
        except Cancelled:
            await desk.tell(News(["Stopped. The games that were played until then are kept."]))
        except Exception:
            # Some games may have been recorded before it.
            await desk.redraw()
            raise
        else:
            await desk.tell(_news_of(played, takes_real_scores))


def _news_of(played: work.Played, is_real: bool) -> News:
    if not played.numbers:
        only_mine = "Only your own games were due by then. To have those played, tick “Simulate my games too”."
        return News([only_mine if played.are_mine_left else "No game was due by then."], is_warning=True)
    games = undo.numbered("game", played.numbers)
    said = f"Took the real score of {games}." if is_real else f"Simulated {games}."
    if played.champion:
        said = f"{played.champion} won the title! {said}"
    return News(
        [said, *played.notes], lambda league: undo.take_back(league, played.numbers, with_playoffs=False), played.stamp
    )


async def _ask_how_far(desk: Desk, ahead: Outlook) -> None:
    async def go() -> None:
        with problems.shown_in(remarks):
            dice, last_day = widgets.whole_number(seed), ahead.stops.get(how_far.value)
            if how_far.value == _UNTIL:
                last_day = await desk.glance(lambda league: last_day_by(league, until.value.strip()))
            dialog.submit((GameRange(last_day, mine_too.value), dice, real.value))

    with widgets.dialog("Simulate") as dialog:
        stops = {words: words for words in (*ahead.stops, _UNTIL)}
        how_far = widgets.pills(
            "How far", stops, next(iter(stops)), lambda event: until.set_visibility(event.value == _UNTIL)
        )
        until = forms.field("The last date, or a game's number", "2023-01-31")
        until.set_visibility(False)
        with widgets.box("stack"):
            mine_too = ui.checkbox("Simulate my games too").props("dense")
            mine_too.set_visibility(ahead.has_mine)
            real = ui.checkbox("Give the games their real scores, and do not play them").props("dense")
            real.set_visibility(ahead.has_real_scores)
        with widgets.folded("Other dice"):
            widgets.text(
                "A game that is taken back and simulated again ends the same way, unless it has another seed.", "remark"
            )
            seed = forms.field("Seed", "Any whole number")
        remarks = widgets.box()
        with widgets.box("actions"):
            widgets.button("Simulate", go, primary=True, key="Enter")
    if asked := await dialog:
        await simulate(desk, *asked)
