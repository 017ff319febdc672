"""Takes a league's own copies of rules, cards and real statistics."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tipoff.api.cards import Shelf
from tipoff.api.rules import Rules, load_rules
from tipoff.api.simulation import Machine
from tipoff.api.stored import CardsCopy, RulesCopy
from tipoff.errors import FileError, Hint, TipoffError
from tipoff_tools.files import saving
from tipoff_tools.league.conferences import real_conferences
from tipoff_tools.league.history import public_name
from tipoff_tools.league.league import League
from tipoff_tools.league.real import as_stored
from tipoff_tools.league.rows import ACTUAL, CARDS, RULES, Copy
from tipoff_tools.season.real import read_real
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import Per


def team_files(shelf: Shelf, cards: str | None, wanted: Sequence[str]) -> list[Path]:
    """A whole set, or the teams named, where a real conference's name stands for all of its own."""
    members: dict[str, list[str]] = {}
    if any("/" not in word and not Path(word).suffix for word in wanted):
        folder = shelf.find_set(cards)
        teams = {team.id: team.path for team in shelf.teams(folder)}
        for key, conference in real_conferences(teams, folder.name).items():
            members.setdefault(conference.casefold(), []).append(str(teams[key]))
    return shelf.find_teams([name for word in wanted for name in members.get(word.casefold(), [word])], cards)


def _own_rules(league: League, rules: str, paths: Sequence[Path]) -> Rules:
    """From the person's files, for the new teams or else for those that the league has."""
    kept = [] if paths else league.cards_copy.meeting(league.rules_copy.folder).options
    return load_rules(rules, paths, kept)


def copy_rules(league: League, rules: str, paths: Sequence[Path]) -> None:
    copy = RulesCopy.of(_own_rules(league, rules, paths).selection)
    _keep(league, RULES, public_name(rules, copy), json.dumps(copy.as_json()))


def fit_rules_to_teams(league: League, rules: str, paths: Sequence[Path]) -> None:
    """Teams of different seasons replay none, so the options of a replay go off, unless they were named."""
    loaded = league.rules_and_cards()
    unasked = [f"no-{name}" for name in loaded.season_options if name not in league.rules_copy.named]
    if unasked and len(set(loaded.seasons.values()) - {""}) > 1 and (copy := league.copy(RULES)):
        league.remove(copy)
        copy_rules(league, "+".join([rules, *unasked]), paths)


def copy_cards(league: League, paths: Sequence[Path], shelf: Shelf) -> None:
    name = ", ".join(dict.fromkeys(path.parent.name for path in paths))
    _keep(league, CARDS, name, json.dumps(CardsCopy.of(paths, shelf).as_json()))


def copy_real_season(
    league: League, folder: Path, columns: ColumnNames, notes: list[str], per: Per | None = None
) -> None:
    if league.settings.is_draft:
        raise TipoffError("Drafted teams have no real season to stand beside.", Hint("drop_real_season"))
    real = read_real(folder, league.rules_and_cards().title, list(league.teams().values()), notes, columns, per)
    _keep(league, ACTUAL, folder.resolve().name, as_stored(real))


def _keep(league: League, kind: str, name: str, content: str) -> None:
    league.put(Copy(league.next_key(Copy), kind, name, content))


def unpack(league: League, folder: Path, replace: bool) -> None:
    """A chapter that an earlier unpacking wrote would still be read, so it goes, unless it has been edited."""
    files, outdated = {**league.rules_copy.files, **league.cards_copy.files}, []
    rule_sets = tuple(f"{name}/" for name in (league.rules_copy.game, *league.rules_copy.bases.values()))
    for copy in (each for each in league.rows(Copy) if replace and each.kind == RULES):
        with league.decoding("its copy of the rules"):
            earlier = RulesCopy.from_json(json.loads(copy.content)).files
        outdated += [
            name for name, text in earlier.items() if name.startswith(rule_sets) and saving.holds(folder / name, text)
        ]
    saving.save(folder, files, replace, outdated=outdated)


@contextmanager
def blaming_originals(rules: str | None, paths: Sequence[Path], shelf: Shelf, league: League) -> Iterator[None]:
    """A mistake that is found in a copy is looked for again in the person's own files, where it can be mended."""
    try:
        yield
    except FileError:
        if rules:
            own = _own_rules(league, rules, paths)
        else:
            own = Rules(league.rules_and_cards().rules.selection, shelf=shelf)
        machine = Machine(own.program("narrated"))
        own.teams(list(paths), machine)
        raise
