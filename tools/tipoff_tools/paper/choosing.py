"""Turns what the user named into the rules, teams, charts and decks to print."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff.api.cards import Shelf, open_shelf
from tipoff.api.definitions import Definition
from tipoff.api.rules import load_rules
from tipoff.errors import Hint, TipoffError, did_you_mean
from tipoff.model.names import find_player, split_names
from tipoff.model.teams import Team
from tipoff_tools.paper.cards import ChosenTeam
from tipoff_tools.paper.charts import charts_for_the_table
from tipoff_tools.paper.rulebook import Rulebook

PARTS = ("cards", "charts", "decks", "scoresheet")


@dataclass(frozen=True)
class Request:
    rules: str
    teams: Sequence[str] = ()
    card_set: str | None = None
    players: Sequence[str] = ()
    parts: Sequence[str] = ()


@dataclass(frozen=True)
class Choice:
    rulebook: Rulebook
    teams: list[ChosenTeam]
    charts: list[Definition]
    decks: list[Definition]
    has_key: bool
    opponents: list[Team] | None
    """None for no scoresheet, and empty for a blank one."""
    samples: list[Team]
    notes: list[str]


def choose(request: Request) -> Choice:
    parts = _parts(request)
    shelf = open_shelf(request.rules)
    has_cards = "cards" in parts or bool(request.players)
    paths = _team_files(request, shelf, has_cards)
    rulebook = Rulebook(load_rules(request.rules, paths))
    charts, decks = _charts_and_decks(rulebook, parts)
    has_scoresheet = "scoresheet" in parts
    has_key = "charts" in parts or (has_cards and not request.players)
    needed = paths if has_cards or has_scoresheet else paths[:1] if has_key else []
    teams = rulebook.rules.teams(needed, rulebook.machine)
    chosen = [chosen_team(team, path, shelf) for team, path in zip(teams, needed, strict=True)] if has_cards else []
    return Choice(
        rulebook,
        teams=_only(request.players, chosen) if request.players else chosen,
        charts=charts,
        decks=decks,
        has_key=has_key,
        opponents=(teams if len(request.teams) == len(paths) == 2 else []) if has_scoresheet else None,
        samples=teams,
        notes=rulebook.rules.notes,
    )


def _parts(request: Request) -> list[str]:
    named = split_names(request.parts)
    if not named:
        return ["cards"] if request.teams or request.players or request.card_set else list(PARTS[1:])
    return [part for word in named for part in (PARTS if word == "all" else [word])]


def _team_files(request: Request, shelf: Shelf, has_cards: bool) -> list[Path]:
    """With no team named, it is the whole set. Charts and a blank scoresheet can do without one."""
    if request.card_set is not None:
        shelf.find_set(request.card_set)
    if request.teams or has_cards:
        return shelf.find_teams(request.teams, request.card_set)
    return shelf.team_files(request.card_set)


def _charts_and_decks(rulebook: Rulebook, parts: list[str]) -> tuple[list[Definition], list[Definition]]:
    book = rulebook.inspector.book
    chosen = charts_for_the_table(rulebook.inspector) if "charts" in parts else []
    chosen += book.of_kind("deck") if "decks" in parts else ()
    for name in (part for part in parts if part not in PARTS):
        if not (found := [each for each in book.called(name) if each.kind in ("chart", "deck")]):
            known = [*PARTS, "all", *(each.name for each in book.of_kind("chart", "deck"))]
            mend = did_you_mean(name, known, f"Name {', '.join(PARTS)}, all, or one chart or deck.")
            raise TipoffError(f"There is no part, chart or deck called `{name}`.{mend}")
        chosen += found
    once = dict.fromkeys(chosen)
    return [each for each in once if each.kind == "chart"], [each for each in once if each.kind == "deck"]


def chosen_team(team: Team, path: Path, shelf: Shelf) -> ChosenTeam:
    season, credit = shelf.season_of(path), shelf.title_and_credit(path.parent)[1]
    return ChosenTeam(team, season, credit, sum(each.name < path.name for each in path.parent.glob("*.y*ml")))


def _only(wanted: Sequence[str], teams: list[ChosenTeam]) -> list[ChosenTeam]:
    """A player who was traded has a card with each of his teams."""
    if not (names := [player.name for each in teams for player in each.team.players]):
        raise TipoffError("These teams have no players' cards.", Hint("drop_players"))
    picked = {find_player(name, names, "in these teams") for name in wanted}
    return [replace(each, players=tuple(p for p in each.team.players if p.name in picked)) for each in teams]
