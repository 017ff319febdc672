"""The bundled games under all their options."""

from tipoff.ruleset.folders import open_rules
from tipoff.ruleset.layers import read_overlay
from toys import GAMES, ROOT

OWN_CARDS = {"ptg+d8-handling": next((ROOT / "rules/ptg/examples/teams").glob("*d8*"), None)}


def with_each_option():
    """Four at a time, but for one that needs another, shuts one out or has cards of its own."""
    for game in GAMES:
        folder = open_rules(game)
        usual = [name.text for name in folder.setting("default_options")]
        overlays = {name: read_overlay(path, folder.source) for name, path in folder.options.items()}
        yield game
        mixing = []
        for name, overlay in overlays.items():
            needed = [each.text for each in overlay.scalars("requires")]
            words = [f"no-{name}"] if name in usual else [*needed, name]
            if needed or "excludes" in overlay or f"{game}+{name}" in OWN_CARDS:
                yield "+".join([game, *words])
            else:
                mixing += words
        for at in range(0, len(mixing), 4):
            yield "+".join([game, *mixing[at : at + 4]])


def teams_for(rules):
    return [OWN_CARDS[rules]] * 2 if rules in OWN_CARDS else ["GSW", "CLE"]
