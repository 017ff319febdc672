"""What is done with a finished rule: a game, a league, a post, and its examples."""

import random

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff_tools.app import jobs, widgets
from tipoff_tools.app.play.saved import NewGame, tip_off
from tipoff_tools.app.workshop import work
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.effect import Effect
from tipoff_tools.game.progress import Seats
from tipoff_tools.render.words import there_are_more
from tipoff_tools.rules.diff.reports import rule_post
from tipoff_tools.rules.writing.house_rule import title_of

MOST_FAILURES = 30


class Sharing:
    def __init__(self, bench: Bench, effect: Effect) -> None:
        self._bench = bench
        self._effect = effect

    def draw_play(self) -> None:
        widgets.button("Play it now", self._play, key="p").classes("strong play-now")

    def draw_others(self) -> None:
        with widgets.box("actions uses"):
            widgets.button("Choose teams, and play", lambda: self._go("/play/new"))
            widgets.button("Put it in a league", lambda: self._go("/leagues"))
            widgets.button("Copy for a forum", self._post)
            widgets.button("Run the examples", self._run_examples)
            widgets.button("Compare versions", lambda: self._go("/workshop/compare"))

    async def _go(self, path: str) -> None:
        ui.navigate.to(widgets.address(path, rules=await self._bench.titled_name()))

    async def _play(self) -> None:
        rules = await self._bench.titled_name()
        cards = self._bench.game.card_sets.get(self._effect.cards or "")
        if cards is None or len(cards.teams) < 2:
            raise TipoffError("A game takes two teams. Put this game's team files in your folder, and come back.")
        away, home = random.sample(cards.teams, 2)
        await tip_off(NewGame(rules, away.path, home.path, Seats(("home",))))

    async def _post(self) -> None:
        await self._bench.titled_name()
        text = self._bench.text
        comparison = self._effect.comparison

        def write(style: str) -> None:
            post.set_value(rule_post(style, title_of(text), text, comparison))

        def copy() -> None:
            ui.clipboard.write(post.value)
            ui.notify("Copied. Paste it into your post.")

        with widgets.dialog("Copy for a forum", wide=True):
            styles = {"bbcode": "BBCode, for most forums", "markdown": "Markdown, for Reddit and Discord"}
            widgets.pills("The forum's format", styles, "bbcode", lambda event: write(event.value))
            if not (comparison and comparison.measured):
                widgets.text("Nothing has been measured yet, so the post has only the rule.", "note")
            post = ui.textarea().props('outlined readonly rows=14 aria-label="The post"').classes("post")
            with widgets.box("actions"):
                widgets.button("Copy", copy, primary=True, key="Enter")
        write("bbcode")

    async def _run_examples(self) -> None:
        tried = await jobs.in_worker("Running the examples", work.run_examples, await self._bench.playable_name())
        own = [each for each in tried if each.file == str(self._bench.draft.path.resolve())]
        groups = {"Your rule's own": own, "The rule book's": [each for each in tried if each not in own]}
        with widgets.dialog("The examples", wide=True):
            widgets.text(
                "An example sets the dice and says what must follow. One of the rule book's that now comes out "
                "differently shows a printed rule that yours changes, which may be just what you meant.",
                "quiet",
            )
            for title, group in groups.items():
                if not group:
                    continue
                failed = [each for each in group if each.failure]
                widgets.heading(f"{title}: {len(group) - len(failed):,} of {len(group):,} come out as written", 3)
                for each in failed[:MOST_FAILURES]:
                    with widgets.folded(each.name):
                        widgets.text(each.failure.partition("\n")[2], tag="pre")
                if len(failed) > MOST_FAILURES:
                    widgets.text(there_are_more(len(failed) - MOST_FAILURES), "remark")
