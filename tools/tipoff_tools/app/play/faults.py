"""What keeps a game, or some of its cards, off a form."""

from tipoff_tools.app import problems, widgets
from tipoff_tools.app.play.catalog import Playable


def draw_broken_sets(game: Playable) -> None:
    for path, fault in game.broken_sets.items():
        with widgets.folded(f"The card set in {path.as_posix()} has a mistake, and is left out").classes("amiss"):
            problems.problem(fault)


def draw_faults(game: Playable) -> bool:
    """Gives whether the game can be played all the same."""
    draw_broken_sets(game)
    if game.fault:
        problems.problem(game.fault)
    elif not (game.card_sets or game.broken_sets):
        widgets.empty("This game has no cards yet", "Put its team files in your folder, and come back.")
    return bool(game.card_sets)
