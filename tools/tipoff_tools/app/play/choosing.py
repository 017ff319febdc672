"""Choosing a game, its teams, its options and who coaches."""

import random
from pathlib import Path

from nicegui import ui

from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import frame, jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable, playable_games
from tipoff_tools.app.play.dialogs import seats_form
from tipoff_tools.app.play.saved import NewGame, tip_off
from tipoff_tools.game.progress import Seats


@frame.page("/play/new", "Play", ["app/play/home.css"])
async def new_game(rules: str = "") -> None:
    """`rules` may be named as in a command, with options and house rules."""
    games = {game.name: game for game in await jobs.in_thread("Looking for games", playable_games)}
    name, *extras = rules.split("+")
    first = games.get(name) or games.get(f"./{name}") or next(iter(games.values()))

    def choose(game: Playable) -> None:
        form.clear()
        with form:
            widgets.prose(game.about.strip()).classes("quiet")
            if game.fault:
                problems.problem(game.fault)
            elif game.card_sets:
                _Form(game, extras if game is first else [])
            else:
                widgets.empty("This game has no cards yet", "Put its team files in your folder, and come back.")

    frame.banner("Set up a game", "Play")
    with frame.body():
        titles = {name: game.title for name, game in games.items()}
        widgets.pills("The game", titles, first.name, lambda event: choose(games[event.value]))
        form = widgets.box()
        choose(first)


class _Form:
    def __init__(self, game: Playable, extras: list[str]) -> None:
        self._game = game
        self._switched = _switches(game, extras)
        """The options and house rules that the person has turned on or off, in that order."""
        usual = next(iter(game.card_sets))
        teams = game.card_sets[usual].teams
        away, home = random.sample(teams, 2) if len(teams) > 1 else teams * 2
        with widgets.box("matchup"):
            self._teams = [self._side("Away", usual, away.path), self._side("Home", usual, home.path)]
        widgets.heading("You coach")
        self._seats = seats_form(Seats(("home",)), ("The away team", "The home team"))
        self._remarks = widgets.box()
        with widgets.box("actions"):
            widgets.button("Tip off", self._tip_off, primary=True, key="Enter").classes("large")
        self._options = _folded("Options")
        self._draw_options()
        with _folded("House rules", is_open=bool(self._switched.keys() & game.house_rules.keys())):
            widgets.text("Your own come first, and then those of the cookbook.", "remark")
            for path, title in game.house_rules.items():
                self._switch(path, title, Path(path).name, self._switched.get(path, False))
        with _folded("Lineups, the ground and the seed"):
            self._neutral = ui.checkbox("Play on neutral ground")
            with widgets.box("fields"):
                examples = {
                    "Starters": "Names, with commas",
                    "Minutes": "Name=36, Name=12",
                    "Sitting out": "Names, with commas",
                }
                self._lineups = [widgets.field(label) for label in examples]
                for entry, example in zip(self._lineups, examples.values(), strict=True):
                    entry.props["placeholder"] = example
            with widgets.box("fields"):
                self._seed = widgets.field("Seed, to have the same dice again")
                self._situation = widgets.field("A file with a situation to start from")

    def _side(self, label: str, card_set: str, team: Path) -> ui.select:
        sets = self._game.card_sets

        def teams_of(name: str) -> dict[str, str]:
            return {str(each.path): each.name for each in sets[name].teams}

        def change_set(name: str) -> None:
            """The same club stays chosen, if the other set has it."""
            teams, before = teams_of(name), chosen.options[chosen.value]
            chosen.set_options(teams, value=next((path for path in teams if teams[path] == before), next(iter(teams))))

        with widgets.box(f"panel {label.lower()}"):
            widgets.text(label, "kicker")
            titles = {name: each.title for name, each in sets.items()}
            widgets.select(f"{label} cards", titles, card_set, lambda event: change_set(event.value))
            chosen = widgets.select(f"{label} team", teams_of(card_set), str(team), self._draw_options)
        return chosen

    def _draw_options(self) -> None:
        """Which are on to begin with depends on the teams."""
        for child in list(self._options)[1:]:
            child.delete()
        with self._options, problems.shown_in(self._remarks):
            selection = load_rules(self._game.name, [Path(team.value) for team in self._teams]).selection
            for name, path in sorted(selection.options.items()):
                is_on = self._switched.get(name, path in selection.overlays)
                self._switch(name, selection.title_of(path) or name, name, is_on)
            if not selection.options:
                widgets.text("This game has no options.", "remark")

    def _switch(self, name: str, title: str, short: str, is_on: bool) -> None:
        def switch(is_on: bool) -> None:
            self._switched.pop(name, None)
            self._switched[name] = is_on

        with widgets.box("switch"):
            ui.checkbox(title, value=is_on, on_change=lambda event: switch(event.value)).props("dense")
            widgets.text(short, tag="code")

    async def _tip_off(self) -> None:
        house_rules = self._game.house_rules
        options = [name if is_on else f"no-{name}" for name, is_on in self._switched.items() if name not in house_rules]
        files = [name for name, is_on in self._switched.items() if is_on and name in house_rules]
        away, home = (Path(team.value) for team in self._teams)
        starters, minutes, out = (entry.value for entry in self._lineups)
        with problems.shown_in(self._remarks):
            if (seed := self._seed.value.strip()) and not (seed.isdecimal() and len(seed) < 16):
                raise TipoffError(f"The seed is a whole number, and `{seed}` is not one. Leave it empty for new dice.")
            rules = "+".join([self._game.name, *options, *files])
            setting = self._neutral.value, int(seed) if seed else None, self._situation.value.strip()
            await tip_off(NewGame(rules, away, home, self._seats(), *setting, (starters, minutes, out)))


def _switches(game: Playable, words: list[str]) -> dict[str, bool]:
    """Words come from an address, so any that is no option, or no house rule on offer, is dropped."""
    options, switched = load_rules(game.name).selection.options if words else {}, {}
    for word in words:
        if word in options or word.removeprefix("no-") in options:
            switched[word if word in options else word.removeprefix("no-")] = word in options
        elif word and (files := [path for path in game.house_rules if Path(path).match(word)]):
            switched[files[0]] = True
    return switched


def _folded(title: str, is_open: bool = False) -> ui.element:
    with widgets.box("folded", "details") as made:
        widgets.text(title, tag="summary")
    made.props["open"] = is_open
    return made
