"""What several of the section's screens ask."""

from collections.abc import Callable, Sequence
from pathlib import Path

from nicegui.events import ValueChangeEventArguments

from tipoff.api.cards import Listing
from tipoff.api.definitions import read_book
from tipoff.api.rules import load_rules
from tipoff_tools.app import widgets
from tipoff_tools.app.cards.games import Binder, Game
from tipoff_tools.app.play.switches import Switches
from tipoff_tools.paper.wording import title_of
from tipoff_tools.render.words import with_year


def rules_choice(game: Game) -> Callable[[], str]:
    """Draws the game's options and house rules, and gives what names the rules as they are then ticked."""
    switches = Switches(game.playable, game.extras)
    switches.draw_options(load_rules(game.playable.name).selection.options_on)
    switches.draw_house_rules()
    return switches.rules


async def ask_to_replace(question: str, out: Path) -> bool | None:
    """False is to keep both, and None to do nothing."""
    loss = f"To replace `{out.as_posix()}` writes over it, with any changes that you have made there."
    return await widgets.ask(question, loss, {"Keep both": False, "Replace it": True})


def components_of(rules: str) -> dict[tuple[str, str], str]:
    """The titles of its decks and charts, by their kinds and names."""
    every = read_book(load_rules(rules).selection).of_kind("deck", "chart")
    titles = {(each.kind, each.name): title_of(each) for each in every if each.body.text("paper") != "none"}
    return dict(sorted(titles.items(), key=lambda each: (each[0][0] != "deck", each[1])))


class TeamChoice:
    """A set, and some teams. Those that are chosen stay when the set is changed, so they may be of several."""

    def __init__(
        self,
        game: Game,
        cards: Binder,
        teams: Sequence[Listing],
        label: str,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        self._game, self.cards = game, cards
        self._homes = {str(team.path): (each, team) for team, each in game.homes.items()}
        self._on_change = on_change or (lambda: None)
        widgets.select("Card set", {each.name: each.title for each in game.binders}, cards.name, self._change_set)
        chosen = [str(team.path) for team in teams]
        self._teams = widgets.several(label, self._options(chosen), chosen, self._on_change)

    def _options(self, chosen: list[str]) -> dict[str, str]:
        others = {path: with_year(self._homes[path][1].name, self._homes[path][0].title) for path in chosen}
        return others | {str(team.path): team.name for team in self.cards.teams}

    def _change_set(self, event: ValueChangeEventArguments[str]) -> None:
        self.cards = self._game.binder(event.value)
        self._teams.set_options(self._options(self.paths))
        self._on_change()

    @property
    def paths(self) -> list[str]:
        return list(self._teams.value or ())

    @property
    def teams(self) -> list[Listing]:
        return [self._homes[path][1] for path in self.paths]
