"""The pages that a league's site has too: standings, the schedule, leaders, teams, players and series."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from tipoff.errors import TipoffError
from tipoff_tools.app import widgets
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.layout import View, html_of, league_page
from tipoff_tools.app.leagues.sharing import post_button
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.rosters import with_all_it_has_had
from tipoff_tools.league.reports.addresses import Addresses
from tipoff_tools.league.reports.agenda import progress
from tipoff_tools.league.reports.outputs import Request, report
from tipoff_tools.league.reports.pages import STAGES, Page, Pages, usual_stage
from tipoff_tools.league.reports.players import GameLogs
from tipoff_tools.league.reports.series import series_report
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.paper.showcase import Showcase
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Name


def pages_of(league: League) -> Pages:
    return Pages(league, has_previews=True)


def view_of(page: Page, desk: Desk, tab: str, stage: str = "") -> View:
    return View(page.title, tab, page.about, html_of(page, desk, stage=stage))


def _stage(league: League, desk: Desk) -> Stage:
    return "playoff" if desk.asked("stage") == "playoff" and league.series else usual_stage(league)


def _stages(league: League, desk: Desk, page: str) -> str:
    if not (league.series and league.schedule):
        return ""
    choices = {desk.links.to(page, stage=stage): words for stage, words in STAGES.items()}
    return tabs_html(choices, STAGES[_stage(league, desk)], "Which games count")


def tabs_html(choices: dict[str, str], current: str, label: str) -> str:
    return render("app/leagues/tabs.html", choices=choices, current=current, label=label)


def _posting(
    desk: Desk, names: Sequence[str] = (), teams: Sequence[str] = (), stage: Stage = "season"
) -> Callable[[], object]:
    return partial(post_button, desk, lambda league: report(league, Request(names, teams or None, None, stage)))


@league_page("standings")
def standings(league: League, desk: Desk) -> View:
    body = html_of(pages_of(league).front(), desk, "standings", "forms", "actual")
    body = render("app/leagues/ranked.html", tables=Markup(body))
    return View("Standings", "standings", [progress(league)], body, below=_posting(desk, ["standings"]))


@league_page("schedule")
def schedule(league: League, desk: Desk) -> View:
    return replace(view_of(pages_of(league).schedule(), desk, "schedule"), about=[progress(league)])


@league_page("leaders")
def leaders(league: League, desk: Desk) -> View:
    stage = _stage(league, desk)
    body = _stages(league, desk, "leaders") + html_of(pages_of(league).front(stage), desk, "leaders", stage=stage)
    return View("Leaders", "leaders", body=body, below=_posting(desk, ["leaders"], stage=stage))


@league_page("teams")
def teams(league: League, desk: Desk) -> View:
    stage = _stage(league, desk)
    names = sorted((Name(name, key) for key, name in league.full_names.items()), key=str)
    figures = html_of(pages_of(league).front(stage), desk, "teams", stage=stage) if league.results else ""
    context = {"names": names, "mine": league.mine, "stages": Markup(_stages(league, desk, "teams"))}
    return View(
        "Teams", "teams", body=render("app/leagues/teams.html", link=desk.links, figures=Markup(figures), **context)
    )


@league_page("players")
def players(league: League, desk: Desk) -> View:
    stage = _stage(league, desk)
    view = view_of(pages_of(league).all_players(stage), desk, "players", stage)
    return replace(view, body=_stages(league, desk, "players") + view.body)


@league_page("team")
def team(league: League, desk: Desk) -> View:
    key = league.find_team(desk.asked("team"))
    cards = league.teams()[key]
    drawn = "" if cards.players else Showcase(league.rules_and_cards().rules, [cards]).card(key)

    def moves() -> None:
        with widgets.box("actions"):
            widgets.link_button("Roster and lineup", desk.links.to("roster", team=key), key="l")
            widgets.link_button("Make a trade", desk.links.to("trade", team=key), key="t")

    view = view_of(pages_of(league).team(key), desk, "teams")
    below = _posting(desk, teams=[key], stage=usual_stage(league))
    return replace(view, body=_beside(view.body, drawn), above=moves if cards.players else None, below=below)


def _beside(body: str, card: str) -> str:
    return render("app/leagues/carded.html", body=Markup(body), card=Markup(card))


@league_page("player")
def player(league: League, desk: Desk) -> View:
    key, addresses = league.find_team(desk.asked("team")), Addresses(league)
    if not (address := addresses(Name(desk.asked("name"), key, is_player=True))):
        raise TipoffError(f"{league.full_names[key]} have had no player called `{desk.asked('name')}`.")
    name, own = addresses.people[address]
    logs = GameLogs(league, (game for game in league.games if not set(own).isdisjoint(game.teams)))
    view = view_of(pages_of(league).player(name, own, logs), desk, "players")
    cards = with_all_it_has_had(league, key)
    drawn = Showcase(league.rules_and_cards().rules, [cards]).card(key, name)
    request = Request((), own, name, usual_stage(league))
    below = partial(post_button, desk, lambda league: report(league, request)) if logs.of(name, own).rows else None
    return replace(view, body=_beside(view.body, drawn), below=below)


@league_page("series")
def series(league: League, desk: Desk) -> View:
    if (played := league.series_of(league.game(desk.game_asked))) is None:
        raise TipoffError(f"Game {desk.game_asked} is not in the playoffs.")
    post = series_report(league, played)
    view = view_of(pages_of(league).series(played), desk, "playoffs")
    return replace(view, below=partial(post_button, desk, lambda _: post))
