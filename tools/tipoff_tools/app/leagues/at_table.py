"""A league's game at the table."""

import json
from contextlib import ExitStack

from nicegui import ui
from starlette.requests import Request

from tipoff.api.live import LiveGame
from tipoff.errors import FileError, TipoffError
from tipoff.model.live import SEATS
from tipoff_tools.app import frame, jobs, widgets
from tipoff_tools.app.leagues.desk import Desk, News, tell_next_page
from tipoff_tools.app.leagues.games import when
from tipoff_tools.app.leagues.habits import remember_seats, seats_for
from tipoff_tools.app.play.table import STYLES, play_at_table
from tipoff_tools.game.progress import Departure, Seats
from tipoff_tools.league import briefing
from tipoff_tools.league.results import recorded
from tipoff_tools.league.store import StoredLeague, open_league
from tipoff_tools.league.table_games import TableGame


def _sit_down(desk: Desk, closing: ExitStack) -> tuple[TableGame, Seats, list[str], str]:
    """The table has the league open for itself, until `closing`, since it saves at every step."""
    with ExitStack() as opening:
        seated = _game_asked(opening.enter_context(open_league(desk.path)), desk)
        closing.push(opening.pop_all())
    return seated


def _game_asked(league: StoredLeague, desk: Desk) -> tuple[TableGame, Seats, list[str], str]:
    league.teams()  # It raises an error if the draft is not over, which is said before any other.
    game, seed = league.game(desk.game_asked), desk.asked("seed")
    if game.teams != tuple(map(desk.asked, SEATS)):
        raise TipoffError(f"The bracket has changed, and game {game.number} is now between other teams.")
    kept = TableGame(league, game, int(seed) if seed.isdecimal() and len(seed) < 17 else None)
    seats = kept.seats() if game.number in league.in_progress else seats_for(league, game)
    if desk.asked("coach") and game.number not in league.in_progress:
        seats = seats.changed(desk.asked("coach"), bool(desk.asked("dice")), bool(desk.asked("cards")))
        remember_seats(league, seats)
    return kept, seats, briefing.remarks_before(league, game), f"{league.settings.title} · {when(league, game)}"


@frame.page("/leagues/table", "Leagues", (*STYLES, "app/leagues/crumb.css"))
async def table(request: Request) -> None:
    desk, closing = Desk(request.query_params), ExitStack()
    ui.context.client.on_delete(closing.close)
    home = desk.links.to("today")

    def record(played: LiveGame) -> None:
        remember_seats(kept.league, kept.seats())
        kept.record(played)
        tell_next_page(desk.path, News([recorded(kept.league, kept.game)]))

    try:
        kept, seats, notes, occasion = await jobs.in_thread("Opening the game", _sit_down, desk, closing)
        with widgets.box("crumb"):
            widgets.text(f"\N{LEFTWARDS ARROW} {occasion}", tag="a").props["href"] = home
        await play_at_table(kept.start, kept, seats, notes, ("Back to the league", home), record)
    except FileError:
        raise
    except TipoffError as error:
        said = kept.cannot_go_on(str(error)) if isinstance(error, Departure) else error
        tell_next_page(desk.path, News([str(said)], is_warning=True))
        # So that the browser's Back button does not lead here again.
        ui.run_javascript(f"location.replace({json.dumps(home)})")
