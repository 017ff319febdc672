"""One game of a league: its preview or its result, playing it at the table, and taking it back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff.model.notation import print_number
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.browsing import pages_of, view_of
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.habits import seats_for
from tipoff_tools.app.leagues.layout import View, html_of, league_page
from tipoff_tools.app.leagues.sharing import post_button, show_post
from tipoff_tools.app.leagues.simulating import due_buttons, outlook, simulate
from tipoff_tools.app.play.dialogs import seats_form
from tipoff_tools.league import briefing, removals, restoring, undo
from tipoff_tools.league.carryover import held_over
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports import boxes
from tipoff_tools.league.reports.scores import scores_table
from tipoff_tools.league.reports.series import series_story
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.simulation import GameRange
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Name


def when(league: League, game: LeagueGame, in_brief: bool = False) -> str:
    if series := league.series_of(game):
        return f"{series.title}, {'G' if in_brief else 'game '}{series.numbers.index(game.number) + 1}"
    if date := game.played_on:
        return f"{date:%b} {date.day}" if in_brief else f"{date:%A}, {date:%B} {date.day}, {date.year}"
    return f"Day {game.day}"


def matchup_html(league: League, desk: Desk, game: LeagueGame, kicker: str) -> str:
    series, records = league.series_of(game), ledger_of(league).teams
    under = [str(records[team].record) if league.schedule else "" for team in game.teams]
    if unfinished := league.in_progress.get(game.number):
        under = [f"{print_number(score)} so far" for score in removals.standing_of(league, unfinished).score]
    return render(
        "app/leagues/matchup.html",
        kicker=f"{kicker} · {when(league, game)}",
        sides=list(zip((Name(league.full_names[team], team) for team in game.teams), under, strict=True)),
        joint="v" if game.neutral else "at",
        remark=series_story(league, series) if series else "",
        link=desk.links,
    )


def other_ways(desk: Desk, game: LeagueGame, is_under_way: bool, has_options: bool = True) -> None:
    """Besides playing it at the table."""
    if is_under_way:
        widgets.button("Give it up", partial(take_back, desk, [game.number]))
        return
    widgets.button("Simulate this game", partial(simulate, desk, GameRange(None, only=game.number)))
    widgets.link_button("Enter a paper game", desk.links.to("paper", game=game.number), key="e")
    if has_options:
        widgets.link_button("Coaches and dice", desk.links.to("game", game=game.number))


async def take_back(desk: Desk, numbers: Sequence[int], since: int | None = None) -> None:
    """Nothing is asked first, since it can be undone, unless it would take playoff games with it."""
    try:
        await desk.change("Taking back", lambda league: undo.take_back(league, numbers, False, since))
    except TipoffError as error:
        if not any(hint.action == "take_back_playoffs" for hint in error.hints):
            raise
        consequence = f"{error} They would be taken back too, and can be restored."
        if await widgets.confirm("Take back playoff games too?", consequence, "Take them all back"):
            await desk.change("Taking back", lambda league: undo.take_back(league, numbers, True, since))


def _versions(league: League, desk: Desk, game: LeagueGame) -> Callable[[], None]:
    """What it has had before, and can have again."""
    kept = enumerate(restoring.versions_of(league, game), 1)
    others = {at: restoring.described(league, each) for at, each in kept if each != league.results.get(game.number)}

    def draw() -> None:
        if others:
            widgets.heading("Other versions of this game")
        for at, words in others.items():
            with widgets.box("panel version"):
                widgets.text(f"Version {at}: {words}", tag="span")
                restore = partial(restoring.restore, number=game.number, version=at)
                button = widgets.button("Restore", partial(desk.change, "Restoring", restore))
                button.props["aria-label"] = f"Restore version {at}"

    return draw


@league_page("game")
def game(league: League, desk: Desk) -> View:
    game = league.game(desk.game_asked)
    return _result(league, desk, game) if game.number in league.results else _preview(league, desk, game)


def _result(league: League, desk: Desk, game: LeagueGame) -> View:
    page, ahead, versions = pages_of(league).game(game), outlook(league), _versions(league, desk, game)
    report = boxes.game_report(league, game)

    def above() -> None:
        with widgets.box("actions apart"):
            with widgets.box("actions"):
                due_buttons(desk, ahead)
            with widgets.box("actions lesser"):
                widgets.link_button("Correct", desk.links.to("paper", game=game.number))
                widgets.button("Take back", partial(take_back, desk, [game.number]))
                widgets.button("Take back this and all since", partial(take_back, desk, [], game.number))
                widgets.link_button("CSV", desk.links.to("download", game=game.number))

    def below() -> None:
        versions()
        with post_button(desk, lambda _: report.post(with_plays=False)):
            if report.game.events:
                widgets.button(
                    "With the play-by-play…", partial(show_post, desk, lambda _: report.post(with_plays=True))
                )

    heading = html_of(page, desk, "banner")
    return replace(view_of(page, desk, "schedule"), heading=heading, above=above, below=below, offers_due=False)


def _preview(league: League, desk: Desk, game: LeagueGame) -> View:
    is_under_way, seats = game.number in league.in_progress, seats_for(league, game)
    hero = matchup_html(league, desk, game, "Under way" if is_under_way else "Preview")
    meetings = [each for each in league.games_of(game.home) if game.away in each.teams and each != game]
    tables = [
        briefing.injury_table(effect for team in game.teams for effect in held_over(league, team, game)),
        scores_table(league, "Their other meetings", meetings, in_brief=True, has_previews=True),
    ]
    versions = _versions(league, desk, game)

    def above() -> None:
        def play() -> None:
            with problems.shown_in(remarks):
                chosen = read()
                own = {"dice": chosen.own_dice or None, "cards": chosen.own_cards or None}
                ui.navigate.to(desk.links.table(game, coach=chosen.coach, seed=widgets.whole_number(seed), **own))

        with widgets.box("panel hero"):
            widgets.rendered(hero)
            if is_under_way:
                with widgets.box("actions"):
                    widgets.link_button("Go on with it", desk.links.table(game), primary=True, key="p")
            else:
                widgets.heading("You coach", 3)
                read = seats_form(seats, game.teams)
                seed = forms.field("Seed, for other dice than the league's").classes("narrow")
                remarks = widgets.box()
                with widgets.box("actions"):
                    widgets.button("Play it at the table", play, primary=True, key="p")
            with widgets.box("actions lesser"):
                other_ways(desk, game, is_under_way, has_options=False)

    def below() -> None:
        for content in (each for each in tables if each.rows):
            widgets.table(content, desk.links, level=2).classes("small wraps")
        versions()

    return View(f"Game {game.number}", "schedule", above=above, below=below, offers_due=False)
