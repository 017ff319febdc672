"""All that has been done to a league, and the taking back and restoring of the last thing."""

from dataclasses import replace
from functools import partial

from tipoff_tools.app import widgets
from tipoff_tools.app.leagues.desk import Desk
from tipoff_tools.app.leagues.games import take_back
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.league import picks, restoring, undo
from tipoff_tools.league.league import League
from tipoff_tools.league.reports.tables import history_table


@league_page("history")
def history(league: League, desk: Desk) -> View:
    last, removed, notes = undo.next_to_take_back(league), restoring.next_to_restore(league), history_table(league)
    may_reopen = league.settings.is_draft and not (league.is_drafting or last)

    def draw() -> None:
        with widgets.box("actions"):
            widgets.button(f"Take back {last}".strip(), partial(take_back, desk, [])).set_enabled(bool(last))
            restore = partial(desk.change, "Restoring", restoring.restore_last)
            widgets.button(f"Restore {removed}".strip(), restore).set_enabled(bool(removed))
            if may_reopen:
                reopen = partial(picks.undo, count=1)
                widgets.button("Reopen the draft", partial(desk.change, "Undoing", reopen, desk.links.to("today")))
        widgets.text("Nothing that is taken back is thrown away. For an earlier game, go to its own page.", "remark")
        widgets.table(replace(notes, rows=notes.rows[::-1]), level=0).classes("small wraps diary")

    return View("History", "history", above=draw)
