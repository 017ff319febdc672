"""The workshop's first screen: a game to change, the person's own house rules, and the cookbook."""

from dataclasses import dataclass, field
from pathlib import Path

from tipoff_tools.app import frame, jobs, widgets
from tipoff_tools.app.play.catalog import Playable, playable_games


@dataclass(frozen=True)
class _HouseRule:
    path: Path
    title: str
    games: list[Playable] = field(default_factory=list)


@frame.page("/workshop", "Workshop", ["app/play/home.css", "app/workshop/front.css"])
async def front() -> None:
    games = await jobs.in_thread("Opening the workshop", playable_games)
    rules: dict[str, _HouseRule] = {}
    for game in games:
        for path, title in game.house_rules.items():
            rules.setdefault(path, _HouseRule(Path(path), title)).games.append(game)
    with frame.banner("Make the game your own", "Workshop"):
        widgets.text(
            "Change a rule by pointing or typing, see what it does over thousands of games, and play it.", "quiet"
        )
    with frame.body():
        widgets.markup(
            "app/workshop/front.html",
            games=games,
            own=[each for each in rules.values() if not each.path.is_absolute()],
            cookbook=[each for each in rules.values() if each.path.is_absolute()],
            address=widgets.address,
        )
