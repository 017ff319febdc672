"""Reads who met whom, and where, from a row of a game log, which has a row for each team or player in each game."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tipoff.model.names import plain_words
from tipoff_tools.statistics.columns import squeezed, vocabulary, words_for
from tipoff_tools.statistics.names import team_name
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record, SavedTable

_MATCHUP = re.compile(r"(.+?)(?: ?(@) ?| (?:(at)|vs?\.?) )(.+)", re.I)
_MARKED = re.compile(r"(?:(@ ?|[Aa][Tt] )|[Vv][Ss]?\.? |vs\.?(?=[A-Z]))(.+)")
_SITE_AFTER = re.compile(r"(.+?) ?\(([HAN]|Home|Away|Neutral)\)", re.I)
_CALLED_OFF = re.compile(r"(?<![a-z])(postponed|ppd|cancell?ed|abandoned|suspended)(?![a-z])", re.I)
_MADE_UP = re.compile(r"(?<![a-z])(from|make.?up|originally|previously)(?![a-z])", re.I)
_NOT_OF_A_NAME = re.compile(r"\d+|(game)?logs?|games?|schedule|results|stats|basic|(wo)?mens?")


class Meeting(NamedTuple):
    team: str
    opponent: str
    site: str | None
    """The team's `home`, `road` or `neutral`, if the row says."""
    key: str
    """The column that names the opponent."""

    @property
    def at_home(self) -> bool:
        return self.site != "road"


def team_key(record: Record) -> str:
    return "abbreviation" if record.text("abbreviation") else "team"


def meeting(record: Record) -> Meeting | None:
    """`BOS @ NYK`, `NYK vs. BOS`, and `@ NYK` in a row of Boston's are the same game."""
    own, site = team_name(record.text(team_key(record))) or record.table.owner, _site(record)
    if found := _MATCHUP.fullmatch(record.text("matchup")):
        first, second, is_first_away = team_name(found[1]), team_name(found[4]), bool(found[2] or found[3])
        if own == second:
            return Meeting(second, first, site or ("home" if is_first_away else "road"), "matchup")
        return Meeting(first, second, (own == first and site) or ("road" if is_first_away else "home"), "matchup")
    key = _opponent_key(record.table)
    if own and (followed := _SITE_AFTER.fullmatch(record.text("opponent"))):
        return Meeting(own, team_name(followed[1]), site or site_meant(followed[2]), key)
    marked = _MARKED.fullmatch(record.text(key))
    if own and (marked or record.text("opponent")):
        site = site or _sites_by_mark(record.table).get(_mark(record.text(key)))
        return Meeting(own, team_name(marked[2] if marked else record.text(key)), site, key)
    return None


def _opponent_key(table: SavedTable) -> str:
    return "opponent" if "opponent" in table.keys else "matchup"


def _mark(text: str) -> str:
    marked = _MARKED.fullmatch(text)
    return "" if marked is None else "at" if marked[1] else "vs"


@lru_cache(maxsize=16)
def _sites_by_mark(table: SavedTable) -> dict[str, str]:
    """Colleges leave home games unmarked, and keep `vs` for neutral ones."""
    marks = {_mark(text) for record in table.records if (text := record.text(_opponent_key(table)))}
    if marks == {"", "at", "vs"}:
        return {"": "home", "at": "road", "vs": "neutral"}
    return {"at": "road", "vs": "home"} | ({"": "home"} if "at" in marks else {})


@cache
def _sites() -> dict[str, str]:
    return {text.casefold(): site for site, texts in vocabulary()["sites"].items() for text in texts}


def site_meant(text: str) -> str | None:
    return _sites().get(text.casefold().strip("()"))


def _site(record: Record) -> str | None:
    """What a column of its own says. If that marks only the other games, an empty cell is a home game."""
    for key, (if_so, if_not) in (("at_home", ("home", "road")), ("on_road", ("road", "home"))):
        if key in record.table.keys and (word := squeezed(record.text(key))) in words_for("yes") | words_for("no"):
            return if_so if word in words_for("yes") else if_not
    if "site" in record.table.keys and is_blank(record.text("site")):
        return "home" if _marks_only_others(record.table) else None
    return site_meant(record.text("site"))


@lru_cache(maxsize=16)
def _marks_only_others(table: SavedTable) -> bool:
    sites = {site_meant(record.text("site")) for record in table.records}
    return "road" in sites and "home" not in sites


def is_neutral(record: Record) -> bool:
    met = meeting(record)
    return (
        squeezed(record.text("neutral")) in words_for("yes") | {"neutral"}
        or "neutral" in (site_meant(record.text("site")), met and met.site)
        or "neutral" in record.text("notes").casefold()
    )


def is_called_off(record: Record) -> bool:
    """Whether a cell says so, in any column. A game that was postponed from another day is played on this one."""
    return any(_CALLED_OFF.search(text) and not _MADE_UP.search(text) for text in record.row.texts)


def name_owners(tables: Sequence[SavedTable]) -> None:
    """A team's own log or schedule does not name it. The logs of its opponents do, or else its tab or its file."""
    logs = [table for table in tables if _is_of_one_team(table)]
    scores: dict[tuple[str, ...], list[tuple[SavedTable, str]]] = defaultdict(list)
    for table in logs:
        table.owner = _named_by_file(table)
        for record in table.records:
            if met := meeting(record):
                scores[record.text("date"), record.text("opp_pts"), record.text("pts")].append((table, met.opponent))
    by_words = {plain_words(name): name for rows in scores.values() for _, name in rows}
    for table in logs:
        keys = ((record.text("date"), record.text("pts"), record.text("opp_pts")) for record in table.records)
        votes = Counter(name for key in keys if all(key) for other, name in scores.get(key, ()) if other != table)
        agreed = [name for name, count in votes.most_common(1) if count > 1]
        table.owner = by_words.get(plain_words(table.owner)) or next(iter(agreed), table.owner)


def _is_of_one_team(table: SavedTable) -> bool:
    if table.has_players or table.keys & {"team", "abbreviation", "away", "home"}:
        return False
    return "opponent" in table.keys or any(_MARKED.fullmatch(record.text("matchup")) for record in table.sample)


def _named_by_file(table: SavedTable) -> str:
    words = [word for word in re.split(r"[-_ ]+", table.title) if not _NOT_OF_A_NAME.fullmatch(word.casefold())]
    name = " ".join(words) or table.title
    return name.title() if name.islower() else name
