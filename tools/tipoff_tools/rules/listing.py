"""What there is to play: rule sets, and their options, card sets and teams."""

from typing import Any

from tipoff.api.rules import bundled_games, load_rules, split_name
from tipoff.errors import Hint, Message
from tipoff_tools.render.table import Report, Table


def rule_sets() -> dict[str, Any]:
    return {"rule_sets": [{"id": game.id, "title": game.manifest.text("title")} for game in bundled_games()]}


def describe_rule_sets(found: dict[str, Any]) -> Report:
    rows = [[each["id"], each["title"]] for each in found["rule_sets"]]
    return [Table("", ["Rule set", "Title"], rows, 2, is_list=True), Hint("see_rule_set")]


def rule_set(name: str, cards: str | None) -> dict[str, Any]:
    rules = load_rules(name)
    selection, folder, shelf = rules.selection, rules.folder, rules.shelf
    chosen = shelf.find_set(cards) if cards or shelf.sets else None
    return {
        "id": folder.id,
        "title": folder.manifest.text("title"),
        "options": [
            {"name": option, "title": selection.title_of(path), "on": path in selection.overlays}
            for option, path in sorted(selection.options.items())
        ],
        "card_sets": list(shelf.sets),
        "cards": chosen.name if chosen else None,
        "teams": [{"id": team.id, "name": team.name} for team in shelf.teams(chosen)] if chosen else [],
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
