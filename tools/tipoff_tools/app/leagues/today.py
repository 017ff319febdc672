"""A league's first page: the game that is due, the latest scores, and how things stand."""

from dataclasses import dataclass, replace

from tipoff.model.notation import print_number
from tipoff_tools.app import widgets
from tipoff_tools.app.leagues import habits
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.draft_room import draft_room
from tipoff_tools.app.leagues.games import matchup_html, other_ways, when
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.app.leagues.simulating import due_buttons, outlook
from tipoff_tools.league import briefing, usage
from tipoff_tools.league.due import Due
from tipoff_tools.league.league import League
from tipoff_tools.league.reports import series
from tipoff_tools.league.reports.agenda import coming_games, progress
from tipoff_tools.league.reports.pages import usual_stage
from tipoff_tools.league.reports.rosters import lineup_table
from tipoff_tools.league.reports.scores import scores_table
from tipoff_tools.league.reports.sections import sections
from tipoff_tools.league.rows import LeagueGame, Result
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Name, Table
from tipoff_tools.render.words import counted

MOST_SCORES, MOST_LEADERS, LEADING_FIGURES = 8, 3, 3
_IN_BRIEF = ("Team", "W", "L", "T", "GB", "Streak")


@dataclass(frozen=True)
class _Final:
    game: LeagueGame
    when: str
    sides: list[tuple[str, str, bool]]
    """Each one's id, its score, and whether it won."""
    is_mine: bool


def _latest(league: League) -> list[_Final]:
    """Those recorded last, and the person's own last game even if it is older."""
    games = [league.game(each.game) for each in reversed(league.rows(Result)) if each.stands]
    mine = [game for game in games if league.is_mine(game)][:1]
    finals = []
    for game in list(dict.fromkeys([*mine, *games]))[:MOST_SCORES]:
        record = league.record(league.results[game.number])
        pairs = (record.away, record.home), (record.home, record.away)
        sides = [(side.id, print_number(side.score), side.outcome_against(other) > 0) for side, other in pairs]
        day = when(league, game, in_brief=True) + (" · OT" if record.overtime else "")
        finals.append(_Final(game, day, sides, league.is_mine(game)))
    return finals


def _in_brief(standings: Table) -> Table:
    others = [at for at, name in enumerate(standings.headings) if name not in _IN_BRIEF]
    return replace(standings.without(others), note="")


def _news(league: League, game: LeagueGame | None) -> list[Table]:
    coming = coming_games(league)
    teams = game.teams if game else dict.fromkeys(team for each in coming for team in each.teams)
    tables = [scores_table(league, "Coming up", coming, in_brief=True, has_previews=True)]
    tables.append(briefing.injury_table(briefing.carried_by(league, teams)))
    for team in teams:
        if game and team in league.mine:
            tables.append(lineup_table(league, team).titled(f"Lineup: {league.full_names[team]}"))
            if league.stage_of(game) == "season":
                tables.append(usage.usage_table(league, team, game).titled(f"Usage: {league.full_names[team]}"))
    return [table for table in tables if table.rows]


def _headline(league: League, due: Due) -> tuple[str, str | Name]:
    if league.champion:
        return "Champions", Name(league.full_names[league.champion], league.champion)
    if due.step == "playoffs":
        return "Next", "The regular season is over" if league.schedule else "The teams are ready"
    if due.step == "day":
        return when(league, league.open_games[0]), f"{counted(due.count, 'game')} to play"
    if due.step == "rest":
        return "Next", "None of the games that are left is yours"
    return "Next", "Only other teams have games left in this round"


def _hero(league: League, desk: Desk, due: Due) -> str:
    if due.game:
        return matchup_html(league, desk, due.game, "Under way" if due.step == "resume" else "Your next game")
    kicker, title = _headline(league, due)
    return render("app/leagues/stage.html", kicker=kicker, title=title, link=desk.links, is_final=due.step == "over")


@league_page("today")
def today(league: League, desk: Desk) -> View:
    if league.is_drafting:
        return draft_room(league, desk)
    ahead = outlook(league)
    due, hero = ahead.due, _hero(league, desk, ahead.due)
    habit = habits.in_words(habits.seats_for(league, due.game)) if due.game and due.step == "play" else ""
    found = sections(league, ["standings", "leaders"], usual_stage(league))
    standings = found["standings"].tables if league.schedule else []
    leaders = found["leaders"].tables[:LEADING_FIGURES] if "leaders" in found else []
    body = render(
        "app/leagues/today.html",
        link=desk.links,
        finals=_latest(league),
        bracket=series.bracket(league, league.series),
        news=_news(league, due.game),
        standings=list(map(_in_brief, standings)),
        leaders=[replace(table, rows=table.rows[:MOST_LEADERS], note="") for table in leaders],
    )

    def draw() -> None:
        look = "panel hero crowned" if due.step == "over" else "panel hero"
        with widgets.box(look, "section").props('aria-label="What is due"'):
            widgets.rendered(hero)
            with widgets.box("actions"):
                due_buttons(desk, ahead)
                if due.step == "over":
                    widgets.link_button("Share the league", desk.links.to("share"))
                    widgets.link_button("Start another", "/leagues/new")
            if habit:
                widgets.text(habit, "remark")
            if due.game:
                with widgets.box("actions lesser"):
                    if due.step == "catch up":
                        widgets.link_button("Play it now", desk.links.table(due.game))
                    other_ways(desk, due.game, due.step == "resume")

    return View(league.settings.title, "today", [progress(league)], body, draw, offers_due=False)
