"""A league as a folder of linked web pages, with its tables as CSV and its JSON beside them."""

import json
from collections.abc import Collection
from pathlib import Path

from tipoff_tools.files import saving
from tipoff_tools.files.sheet_writing import csv_bytes
from tipoff_tools.league.league import League
from tipoff_tools.league.reports import old_pages
from tipoff_tools.league.reports.addresses import Addresses, series_address
from tipoff_tools.league.reports.documents import league_json
from tipoff_tools.league.reports.pages import Page, Pages, usual_stage
from tipoff_tools.league.reports.players import GameLogs
from tipoff_tools.league.reports.sections import TABLES, sections
from tipoff_tools.render.pages import render
from tipoff_tools.render.spreadsheet import as_rows

FRONT, DOCUMENT = "index.html", "league.json"


def save_site(league: League, folder: Path, replace: bool) -> Path:
    """Gives the front page. A file that would not change is left alone, so that only new pages need posting."""
    saving.check_room(folder, [FRONT, *(f"csv/{name}.csv" for name in TABLES if replace)], replace)
    files = _files(league)
    changed = {name: content for name, content in files.items() if not saving.holds(folder / name, content)}
    outdated = old_pages.outdated(folder, files) if replace else []
    saving.save(folder, changed, replace, outdated=outdated, wait_for_disk=False)
    return folder / FRONT


def _files(league: League) -> dict[str, str | bytes]:
    pages, addresses, tables = Pages(league), Addresses(league), sections(league, TABLES)
    sheets = {f"{name}.csv": f"csv/{name}.csv" for name in tables}
    inner = _inner_pages(league, pages, addresses, has_moves=bool(tables.keys() & {"moves", "traded"}))
    frame = {
        "league": league.settings.title,
        "credit": league.rules_and_cards().credit,
        "menu": _menu(inner),
        "series_link": series_address,
    }
    from_inside = {name: f"../{address}" for name, address in sheets.items()}
    return {
        FRONT: pages.front().render(link=addresses.from_front, downloads=sheets | {DOCUMENT: DOCUMENT}, **frame),
        "pages/style.css": render("league/reports/style.css"),
        "pages/page.js": render("render/page.js"),
        **{
            f"pages/{name}": page.render(link=addresses, downloads=from_inside, **frame) for name, page in inner.items()
        },
        **{f"csv/{name}.csv": csv_bytes(as_rows(section)) for name, section in tables.items()},
        DOCUMENT: json.dumps(league_json(league), indent=1) + "\n",
    }


def _inner_pages(league: League, pages: Pages, addresses: Addresses, has_moves: bool) -> dict[str, Page]:
    logs = GameLogs(league, league.games)
    return {
        "schedule.html": pages.schedule(),
        "players.html": pages.all_players(usual_stage(league)),
        "history.html": pages.history(),
        **({"moves.html": pages.moves()} if has_moves else {}),
        **({"playoffs.html": pages.playoffs()} if league.series else {}),
        **{series_address(each): pages.series(each) for each in league.series if each.games},
        **{address: pages.team(key) for key, address in addresses.teams.items()},
        **{address: pages.player(name, teams, logs) for address, (name, teams) in addresses.people.items()},
        **{f"game-{game.number}.html": pages.game(game) for game in league.games if game.number in league.results},
    }


def _menu(written: Collection[str]) -> dict[str, str]:
    titles = {f"{title.lower()}.html": title for title in ("Schedule", "Players", "Playoffs", "Moves", "History")}
    own = {address: title for address, title in titles.items() if address in written}
    return {f"../{FRONT}": "Standings", **own, f"../{FRONT}#downloads": "CSV"}
