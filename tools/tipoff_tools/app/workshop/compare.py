"""Any two versions side by side: games, editions, options, house rules and card sets."""

import asyncio
from pathlib import Path

from nicegui import background_tasks, ui

from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import frame, jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable, game_named, playable_games
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.app.workshop import work
from tipoff_tools.app.workshop.effect import full_report
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.page import as_html


class _Side:
    def __init__(self, title: str, games: dict[str, Playable], rules: str) -> None:
        name, *extras = rules.split("+")
        self._games = games
        first = (game_named(games.values(), name) or next(iter(games.values()))).name
        with widgets.box("panel away" if title == "Old" else "panel"):
            widgets.text(title, "kicker")
            titles = {name: game.title for name, game in games.items()}
            self._game = widgets.select(f"{title} game", titles, first, lambda: self._offer([]))
            self._cards = widgets.select(f"{title} cards", {})
            self._extras = widgets.several(f"{title} options and house rules", {}, [])
        self._offer(extras)

    def _offer(self, extras: list[str]) -> None:
        game = self._games[self._game.value]
        usual = load_rules(game.name).selection
        offered = {Path(path).as_posix(): title for path, title in game.house_rules.items()}
        for name, path in sorted(usual.options.items()):
            title = usual.title_of(path) or name
            if path in usual.overlays:
                offered[usual.word_for_off(name)] = f"Without: {title}"
            else:
                offered[name] = f"Option: {title}"
        self._extras.set_options(offered, value=[each for each in extras if each in offered])
        titles = {name: each.title for name, each in game.card_sets.items()}
        self._cards.set_options(titles, value=next(iter(titles), None))

    @property
    def named(self) -> work.Named:
        """Options come before the house rules that may need them."""
        extras = sorted(self._extras.value, key=lambda each: Path(each).suffix != "")
        return "+".join([self._game.value, *extras]), self._cards.value


@frame.page("/workshop/compare", "Workshop", ["app/play/home.css", "rules/diff/report.css"])
async def compare(rules: str = "") -> None:
    """`rules` are those of the new side. The old side starts as their game."""
    games = {game.name: game for game in await jobs.in_thread("Looking for games", playable_games) if not game.fault}
    runs: list[asyncio.Task[None]] = []

    def show(comparison: Comparison) -> None:
        if report.is_deleted:
            return
        report.clear()
        with report:
            widgets.text(comparison.headline, "quiet")
            full_report(comparison)
            with widgets.box("actions"):
                widgets.button("Save as a page", lambda: ui.download.content(as_html(comparison), "comparison.html"))

    async def measure() -> None:
        with status:
            try:
                show(await jobs.in_worker("Starting", work.compare, old.named, new.named, on_partial=show))
            except Cancelled:
                widgets.text("Stopped.", "quiet")
            except (TipoffError, OSError) as error:
                problems.problem(error)

    def stop() -> None:
        while runs:
            runs.pop().cancel()

    def start() -> None:
        stop()
        status.clear()
        report.clear()
        runs.append(background_tasks.create(measure()))

    with frame.banner("Compare two versions", "Workshop"):
        widgets.text("See what differs, and what that does when both play the same games on the same dice.", "quiet")
    with frame.body():
        with widgets.box("matchup"):
            old = _Side("Old", games, rules.partition("+")[0])
            new = _Side("New", games, rules)
        with widgets.box("actions"):
            widgets.button("Compare", start, primary=True, key="Enter")
        status = widgets.box()
        report = widgets.box()
    ui.context.client.on_disconnect(stop)
