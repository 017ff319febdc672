"""What leaves a league: its web pages, its tables for a spreadsheet, and posts for a forum."""

import json
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from nicegui import app, ui
from starlette.responses import PlainTextResponse, Response

from tipoff.errors import TipoffError
from tipoff_tools.app import folder, jobs, widgets
from tipoff_tools.app.leagues import work
from tipoff_tools.app.leagues.desk import Desk, News
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.app.leagues.opened import opened
from tipoff_tools.files.sheet_writing import csv_bytes, xlsx_bytes
from tipoff_tools.league import copies
from tipoff_tools.league.box_sheets import blank_sheet
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports import outputs
from tipoff_tools.league.reports.documents import league_json
from tipoff_tools.league.reports.pages import usual_stage
from tipoff_tools.league.reports.sections import TABLES
from tipoff_tools.league.reports.site import DOCUMENT, FRONT
from tipoff_tools.render.posts import POSTS
from tipoff_tools.render.spreadsheet import as_rows
from tipoff_tools.render.table import Report
from tipoff_tools.season.sections import OF_THE_REAL_SEASON, check_names

_FORUMS = {"markdown": "Markdown, for Reddit or Discourse", "bbcode": "BBCode, for most older forums"}


def post_button(desk: Desk, make: Callable[[League], Report]) -> ui.element:
    with widgets.box("actions afterword") as row:
        widgets.button("Copy for a forum…", partial(show_post, desk, make))
    return row


async def show_post(desk: Desk, make: Callable[[League], Report]) -> None:
    def copy() -> None:
        ui.clipboard.write(post.text)
        ui.notify("Copied.")

    report = await desk.read("Writing the post", make)
    with widgets.dialog("A post for a forum", wide=True):
        widgets.pills("The kind of forum", _FORUMS, "markdown", lambda event: post.set_text(POSTS[event.value](report)))
        post = widgets.text(POSTS["markdown"](report), "panel post", "pre").props("tabindex=0")
        widgets.button("Copy", copy, primary=True, key="Enter")


def _file(league: League, table: str, stage: str, game: int) -> tuple[str, bytes]:
    if table == "blank":
        return f"game-{game}.xlsx", xlsx_bytes([blank_sheet(league, league.game(game))])
    if game:
        return f"game-{game}.csv", csv_bytes(as_rows(outputs.game_sheet(league, game)))
    if table == DOCUMENT:
        return DOCUMENT, json.dumps(league_json(league), indent=1).encode()
    check_names([table], TABLES)
    request = outputs.Request.of(league, [table], playoffs=stage == "playoff")
    return f"{table}.csv", csv_bytes(as_rows(outputs.sheet(league, request)))


@app.get("/leagues/download")
def download(file: str = "", table: str = "", stage: str = "", game: int = 0) -> Response:
    try:
        with opened(path := folder.inside(file)) as league:
            name, content = _file(league, table, stage, game)
    except TipoffError as error:
        return PlainTextResponse(str(error), 404)
    saved_as = f"attachment; filename*=UTF-8''{quote(f'{path.stem}-{name}')}"
    return Response(content, headers={"content-disposition": saved_as}, media_type="application/octet-stream")


def _site_of(path: Path) -> Path:
    return folder.inside(path.with_name(f"{path.stem}-site"))


async def _save_site(desk: Desk) -> None:
    site = _site_of(desk.path)
    if desk.is_busy:
        return
    with desk.acting():
        replaces = (site / FRONT).exists()
        consequence = f"The pages in {site} are written again. Other files that you put there stay."
        if not replaces or await widgets.confirm("Bring the pages up to date?", consequence, "Write them again"):
            await jobs.in_worker("Saving the web pages", work.write_site, desk.path, site, replaces)
            await desk.tell(News([f"Saved the web pages in `{site.resolve()}`."]))


async def _open_site(front: Path) -> None:
    """A page that is served may not link to a file, so the system is asked to open it."""
    if not front.is_file():
        raise TipoffError(f"`{front}` is no longer there. Save the web pages again.")
    if not await jobs.in_thread("Opening the pages", webbrowser.open, front.as_uri()):
        raise TipoffError(f"No browser could be started. Open `{front}` by double-clicking it.")


async def _unpack(desk: Desk) -> None:
    place = folder.unused("unpacked", desk.path.stem)
    await desk.read("Writing the files", lambda league: copies.unpack(league, place, replace=False))
    await desk.tell(News([f"Saved the league's rules and cards in `{place.resolve()}`."]))


@league_page("share")
def share(league: League, desk: Desk) -> View:
    front, stage = _site_of(desk.path).resolve() / FRONT, usual_stage(league)
    lacking = () if ledger_of(league).real else OF_THE_REAL_SEASON
    sheets = {name: address for name, address in desk.links.sheets(stage).items() if Path(name).stem not in lacking}
    sheets[DOCUMENT] = desk.links.to("download", table=DOCUMENT)

    def draw() -> None:
        widgets.heading("Web pages")
        widgets.text(
            "A folder with a page for every team, player and game. It needs no Tipoff, and can go on any web site."
        )
        with widgets.box("actions"):
            label = "Bring the pages up to date" if front.exists() else "Save the web pages"
            widgets.button(label, partial(_save_site, desk), primary=True, key="Enter")
            if front.exists():
                widgets.button("Open them", partial(_open_site, front))
        widgets.heading("A post for a forum")
        widgets.text("This one has the standings and the leaders. A team, a player, a series or a game has its own.")
        post_button(desk, lambda league: outputs.report(league, outputs.Request((), None, None, stage)))
        widgets.heading("Tables for a spreadsheet")
        widgets.markup(
            "app/leagues/tabs.html", choices={to: name for name, to in sheets.items()}, current="", label="Tables"
        )
        widgets.heading("The league itself")
        widgets.prose(
            f"All of it is in `{desk.path.resolve()}`. A copy of that file is a backup, or a league for a friend."
        )
        with widgets.box("actions"):
            widgets.button("Write out its rules and cards", partial(_unpack, desk))

    return View("Share", "share", above=draw, offers_due=False)
