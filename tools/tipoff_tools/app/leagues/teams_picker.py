"""Choosing a new league's teams, from one card set or from several."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from nicegui import ui

from tipoff.api.cards import Listing
from tipoff_tools.app import widgets
from tipoff_tools.app.play.catalog import Playable
from tipoff_tools.app.play.team_lists import findable, showing_names, teams_elsewhere
from tipoff_tools.league.conferences import real_conferences
from tipoff_tools.render.words import counted


class TeamsPicker:
    def __init__(self, game: Playable, card_set: str, on_change: Callable[[], None]) -> None:
        self._sets, self._on_change, self.card_set = game.card_sets, on_change, card_set
        self._boxes: dict[Listing, ui.checkbox] = {}
        self._is_ticking = False
        with widgets.box("fields") as self.first_row:
            widgets.select("Cards", game.set_titles, card_set, lambda event: self._open(event.value))
        with widgets.box("panel"):
            with widgets.box("actions apart"):
                self._tools = widgets.box("actions lesser")
                self._other = widgets.select("Add a team from another set", {}, None, self._add, with_input=True)
                showing_names(self._other).classes("narrow").set_visibility(len(self._sets) > 1)
            self._grid = widgets.box("clubs")
        self._fill()

    @property
    def teams(self) -> list[Listing]:
        return [team for team, box in self._boxes.items() if box.value]

    @property
    def is_one_set(self) -> bool:
        return set(self.teams) <= set(self._sets[self.card_set].teams)

    @property
    def names(self) -> dict[str, str]:
        """By the ids that they will have in the league."""
        uses = Counter(team.id for team in self.teams)
        ids = (team.id if uses[team.id] == 1 else f"{team.path.parent.name}/{team.id}" for team in self.teams)
        return {key: self._boxes[team].text for key, team in zip(ids, self.teams, strict=True)}

    def _open(self, card_set: str) -> None:
        self.card_set = card_set
        self._fill()
        self._changed()

    def _fill(self) -> None:
        teams = self._sets[self.card_set].teams
        self._grid.clear()
        self._boxes = {}
        for team in teams:
            self._draw(team, team.name)
        self._elsewhere = list(teams_elsewhere(self._sets, self.card_set))
        self._other.set_options({at: findable(name) for at, (_, name) in enumerate(self._elsewhere)})
        conferences = real_conferences([team.id for team in teams], Path(self.card_set).name)
        with self._tools.clear():
            self._count = widgets.text(counted(len(teams), "team"), tag="b").props("role=status")
            widgets.button("All", lambda: self._tick(self._boxes))
            widgets.button("None", lambda: self._tick(()))
            for name in sorted(set(conferences.values())):
                widgets.button(name, partial(self._tick, [team for team in teams if conferences[team.id] == name]))

    def _draw(self, team: Listing, name: str) -> None:
        with self._grid:
            self._boxes[team] = ui.checkbox(name, value=True, on_change=self._changed).props("dense")

    def _add(self) -> None:
        if self._other.value is None:
            return
        team, name = self._elsewhere[self._other.value]
        if team not in self._boxes:
            self._draw(team, name)
        self._other.value = None
        self._tick([*self.teams, team])

    def _tick(self, teams: Collection[Listing]) -> None:
        self._is_ticking = True
        for team, box in self._boxes.items():
            box.value = team in teams
        self._is_ticking = False
        self._changed()

    def _changed(self) -> None:
        if not self._is_ticking:
            self._count.set_text(counted(len(self.teams), "team"))
            self._on_change()
