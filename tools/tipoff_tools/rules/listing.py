"""What there is to play: rule sets, and their options, card sets and teams."""

from typing import Any

from tipoff.api.cards import list_teams
from tipoff.api.rules import bundled_games, read_overlay, select, shelf_of, split_name
from tipoff.errors import Hint, Message
from tipoff_tools.render.table import Report, Table


def rule_sets() -> dict[str, Any]:
    return {"rule_sets": [{"id": game.id, "title": game.manifest.text("title")} for game in bundled_games()]}


def describe_rule_sets(found: dict[str, Any]) -> Report:
    rows = [[each["id"], each["title"]] for each in found["rule_sets"]]
    return [Table("", ["Rule set", "Title"], rows, 2, is_list=True), Hint("see_rule_set")]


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


def describe_rule_set(found: dict[str, Any], name: str) -> Report:
    options = [[f"{each['name']} (on)" if each["on"] else each["name"], each["title"]] for each in found["options"]]
    sets, teams = [[each] for each in found["card_sets"]], [[team["id"], team["name"]] for team in found["teams"]]
    tables = (
        Table(f"Options, to add as in {split_name(name)[0]}+OPTION", ["Option", "Title"], options, 2, is_list=True),
        Table(Message("Card sets", Hint("choose_cards")), ["Card set"], sets, is_list=True),
        Table(f"Teams in {found['cards']}", ["Team", "Name"], teams, 2, is_list=True),
    )
    return [found["title"] or found["id"], *(table for table in tables if table.rows)]
