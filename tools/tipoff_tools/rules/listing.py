"""What there is to play: rule sets, and their options, card sets and teams."""

from typing import Any

from tipoff.api.cards import list_teams
from tipoff.api.rules import bundled_games, read_overlay, select, shelf_of, split_name
from tipoff_tools.render.columns import aligned


def rule_sets() -> dict[str, Any]:
    return {"rule_sets": [{"id": game.id, "title": game.manifest.text("title")} for game in bundled_games()]}


def describe_rule_sets(found: dict[str, Any]) -> str:
    rows = [[each["id"], each["title"]] for each in found["rule_sets"]]
    return "\n".join([*aligned(rows, 2), "", "`tipoff list RULES` shows one's options, card sets and teams."])


def rule_set(name: str, cards: str | None) -> dict[str, Any]:
    selection = select(name)
    folder, shelf = selection.folder, shelf_of(selection.folder)
    chosen = shelf.find_set(cards) if cards or shelf.sets else None
    return {
        "id": folder.id,
        "title": folder.manifest.text("title"),
        "options": [
            {"name": option, "title": read_overlay(path).text("title"), "on": path in selection.overlays}
            for option, path in sorted(selection.options.items())
        ],
        "card_sets": list(shelf.sets),
        "cards": chosen.name if chosen else None,
        "teams": [{"id": team.id, "name": team.name} for team in list_teams(chosen)] if chosen else [],
    }


def describe_rule_set(found: dict[str, Any], name: str) -> str:
    options = [[each["name"] + " (on)" * each["on"], each["title"]] for each in found["options"]]
    sections = {
        f"Options, to add as in {split_name(name)[0]}+OPTION": aligned(options, 2),
        "Card sets, to choose with --cards": found["card_sets"],
        f"Teams in {found['cards']}": aligned([[team["id"], team["name"]] for team in found["teams"]], 2),
    }
    parts = [f"{title}:\n  " + "\n  ".join(lines) for title, lines in sections.items() if lines]
    return "\n\n".join([found["title"] or found["id"], *parts])
