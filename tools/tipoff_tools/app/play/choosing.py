"""Choosing a game, its teams, its options and who coaches."""

import random
from collections.abc import Callable
from pathlib import Path

from nicegui import events, ui

from tipoff.api.cards import Listing
from tipoff.api.files import YAML_ENDINGS
from tipoff.api.rules import load_rules, split_name
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable, game_named, opening_in, playable_games
from tipoff_tools.app.play.dialogs import seats_form
from tipoff_tools.app.play.faults import draw_faults
from tipoff_tools.app.play.saved import NewGame, tip_off
from tipoff_tools.app.play.switches import Switches
from tipoff_tools.app.play.team_lists import findable, showing_names, teams_elsewhere
from tipoff_tools.files.saving import save_file
from tipoff_tools.game.progress import Seats

_LINEUP_EXAMPLES = {
    "Starters": "Names, with commas",
    "Minutes": "Name=36, Name=12",
    "Sitting out": "Names, with commas",
}


@frame.page("/play/new", "Play", ["app/play/home.css"])
async def new_game(rules: str = "") -> None:
    """`rules` may be named as in a command, with options and house rules."""
    games = {game.name: game for game in await jobs.in_thread("Looking for games", playable_games)}
    name, *extras = split_name(rules)
    first = game_named(games.values(), name) or next(iter(games.values()))

    def choose(game: Playable) -> None:
        form.clear()
        with form:
            widgets.prose(game.about.strip()).classes("quiet")
            if draw_faults(game):
                _Form(game, extras if game is first else [])

    frame.banner("Set up a game", "Play")
    with frame.body():
        titles = {name: game.title for name, game in games.items()}
        widgets.pills("The game", titles, first.name, lambda event: choose(games[event.value]))
        form = widgets.box()
        choose(first)


def _or_none(files: list[str]) -> dict[str, str]:
    return {"": "None"} | {each: each for each in files}


class _Side:
    """A card set and a team. The list has that set's teams first, and then all the others."""

    def __init__(self, game: Playable, label: str, team: Listing, on_change: Callable[[], None]) -> None:
        self._sets, self._on_change, self.team = game.card_sets, on_change, team
        self._homes = {str(each.path): (name, each) for name, cards in self._sets.items() for each in cards.teams}
        self.follower: _Side | None = None
        """Most games are within one set, so its set goes with this one's until they are parted."""
        with widgets.box(f"panel {label.lower()}"):
            widgets.text(label, "kicker")
            self._cards = widgets.select(f"{label} cards", game.set_titles, self._card_set, self._set_chosen)
            self._teams = widgets.select(f"{label} team", self._options(), str(team.path), self._team_chosen)
            showing_names(self._teams)

    @property
    def _card_set(self) -> str:
        return self._homes[str(self.team.path)][0]

    def _options(self) -> dict[str, str]:
        own = self._sets[self._card_set]
        first = {str(team.path): findable(team.name, own.title) for team in own.teams}
        return first | {str(team.path): findable(name) for team, name in teams_elsewhere(self._sets, self._card_set)}

    def _take(self, team: Listing) -> None:
        self.team = team
        self._cards.value = self._card_set
        self._teams.set_options(self._options(), value=str(team.path))
        self._on_change()

    def _team_chosen(self, event: events.ValueChangeEventArguments[str]) -> None:
        if event.value and event.value != str(self.team.path):
            self._take(self._homes[event.value][1])

    def _set_chosen(self, event: events.ValueChangeEventArguments[str]) -> None:
        if event.value and event.value != (before := self._card_set):
            self._turn_to(event.value)
            if self.follower and self.follower._card_set == before:
                self.follower._turn_to(event.value, self.team)

    def _turn_to(self, card_set: str, rival: Listing | None = None) -> None:
        """The same club stays chosen, if the set has it."""
        teams = self._sets[card_set].teams
        self._take(min(teams, key=lambda team: (team == rival, team.name != self.team.name)))


class _Form:
    def __init__(self, game: Playable, extras: list[str]) -> None:
        self._game = game
        self._switches = Switches(game, extras)
        teams = next(iter(game.card_sets.values())).teams
        away, home = random.sample(teams, 2) if len(teams) > 1 else teams * 2
        with widgets.box("matchup"):
            self._sides = _Side(game, "Away", away, self._draw_options), _Side(game, "Home", home, self._draw_options)
        self._sides[0].follower = self._sides[1]
        widgets.heading("You coach")
        self._seats = seats_form(Seats(("home",)), ("The away team", "The home team"))
        self._remarks = widgets.box()
        with widgets.box("actions"):
            widgets.button("Tip off", self._tip_off, primary=True, key="Enter").classes("large")
        self._draw_options()
        self._switches.draw_house_rules()
        with widgets.folded("Lineups, a situation, the ground and the seed"):
            self._neutral = ui.checkbox("Play on neutral ground")
            with widgets.box("fields"):
                self._lineups = [widgets.field(label) for label in _LINEUP_EXAMPLES]
                for entry, example in zip(self._lineups, _LINEUP_EXAMPLES.values(), strict=True):
                    entry.props["placeholder"] = example
            with widgets.box("fields"):
                labels = {"lineups": "Lineups from a file", "situation": "Start from a situation"}
                self._files = {
                    kind: widgets.select(labels[kind], _or_none(files), "") for kind, files in game.openings.items()
                }
                self._seed = widgets.field("Seed, to have the same dice again")
            widgets.upload("Drop a file of lineups or a situation here, or choose it", self._add_file, YAML_ENDINGS)
            self._file_remarks = widgets.box()

    def _add_file(self, name: str, content: bytes) -> None:
        with problems.shown_in(self._file_remarks):
            chosen, path = self._files[opening_in(content)], folder.unused("games", Path(name).stem, ".yaml")
            save_file(path, content, replace=False)
            chosen.set_options(_or_none([*filter(None, chosen.options), path.as_posix()]), value=path.as_posix())

    def _draw_options(self) -> None:
        """Which are on to begin with depends on the teams."""
        with problems.shown_in(self._remarks):
            selection = load_rules(self._game.name, [side.team.path for side in self._sides]).selection
            self._switches.draw_options(selection.options_on)

    async def _tip_off(self) -> None:
        away, home = (side.team.path for side in self._sides)
        starters, minutes, out = (entry.value for entry in self._lineups)
        with problems.shown_in(self._remarks):
            game = NewGame(
                self._switches.rules(),
                away,
                home,
                self._seats(),
                neutral=self._neutral.value,
                seed=widgets.whole_number(self._seed),
                situation=self._files["situation"].value or "",
                lineups=(starters, minutes, out),
                lineups_file=self._files["lineups"].value or "",
            )
            await tip_off(game)
