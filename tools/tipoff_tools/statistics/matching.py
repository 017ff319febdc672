"""Matches the teams and players of one source to those of another, such as a card set."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from tipoff.api.teams import find_team, matching_teams, sure_matches
from tipoff.model.names import plain_words
from tipoff_tools.statistics.lines import Season, TeamLines
from tipoff_tools.statistics.names import player_name, team_name

_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_LOST = "_"
_GARBLED = re.compile(r"[?\ufffd]+|[\u00c2-\u00c8\u00d0\u00d1](?![a-zA-Z])(?:[^\x00-\x7f]| )?")
"""A letter that a wrong encoding turned into a question mark, or into two other characters."""


def match_team(text: str, teams: Mapping[str, str]) -> str | None:
    """The id, among `teams` and their names, that an abbreviation, a name, a city or a nickname means."""
    return next((found[0] for found in _teams_meant(text, teams) if len(found) == 1), None)


def match_teams(texts: Iterable[tuple[str, ...]], teams: Mapping[str, str]) -> dict[tuple[str, ...], str]:
    """The same for several, each known in one or more ways. The surest match takes a team, and no other has it."""
    meant = {ways: [list(_teams_meant(way, teams)) for way in ways if way] for ways in texts}
    claims = [
        (sureness, at, ways, found[0])
        for at, (ways, each) in enumerate(meant.items())
        for tries in each
        for sureness, found in enumerate(tries)
        if len(found) == 1
    ]
    matched: dict[tuple[str, ...], str] = {}
    for _, _, ways, key in sorted(claims):
        if ways not in matched and key not in matched.values():
            matched[ways] = key
    return matched


def _teams_meant(text: str, teams: Mapping[str, str]) -> Iterator[list[str]]:
    """The teams that fit, by ever looser tests."""
    ids = list(teams)
    return ([ids[at] for at in found] for found in sure_matches(team_name(text), teams.items()))


def typed_team(wanted: str, teams: Mapping[str, str], where: str) -> str:
    """The id of a team that a person names, perhaps as he copied it from a table, with its seed."""
    return find_team(wanted if matching_teams(wanted, teams.items()) else team_name(wanted), teams.items(), where)


def match_players(real: Iterable[str], carded: Iterable[str]) -> dict[str, str]:
    """Each real name's card, where only one fits it. Both should be of one team."""
    left, free = list(dict.fromkeys(real)), list(dict.fromkeys(carded))
    spelled = {name: _spelling(name) for name in left + free}
    tests: list[Callable[[str, str], bool]] = [
        str.__eq__,
        lambda one, other: _agree(spelled[one], spelled[other]),
        lambda one, other: _agree(_unsuffixed(spelled[one]), _unsuffixed(spelled[other])),
        lambda one, other: _is_short_for(_unsuffixed(spelled[one]), _unsuffixed(spelled[other])),
    ]
    matched: dict[str, str] = {}
    for test in tests:
        pairs = [(name, card) for name in left for card in free if test(name, card)]
        names, cards = Counter(name for name, _ in pairs), Counter(card for _, card in pairs)
        matched |= {name: card for name, card in pairs if names[name] == cards[card] == 1}
        left = [name for name in left if name not in matched]
        free = [card for card in free if card not in matched.values()]
    return matched


def is_garbled(name: str) -> bool:
    return bool(_GARBLED.search(name))


def _spelling(name: str) -> tuple[str, ...]:
    last, _, first = _GARBLED.sub(_LOST, player_name(name)).partition(",")
    return plain_words(f"{last} {first}" if "".join(plain_words(first)) in _SUFFIXES else f"{first} {last}")


def _unsuffixed(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[:1] + tuple(word for word in words[1:] if word not in _SUFFIXES)


def _agree(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    first, second = "".join(one), "".join(other)
    return bool(first) and any(
        pattern.count(_LOST) < 8 and re.fullmatch(re.escape(pattern).replace(_LOST, ".{1,2}"), text)
        for pattern, text in ((first, second), (second, first))
    )


def _is_short_for(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """The same surname, after an initial, a shortened first name or nothing."""
    short, full = sorted((one, other), key=lambda words: len("".join(words)))
    if len(short) < 2:
        return _agree(short, full[1:]) or _agree(short, full[-1:])
    return _agree(short[1:], full[1:]) and full[0].startswith(short[0][:3])


def match_season(season: Season, teams: Mapping[str, str], rosters: Mapping[str, Iterable[str]]) -> Season:
    """The real season under a card set's ids and players' names. A team without cards is left out."""
    ids = match_teams(((team.line.id, team.line.name) for team in season.teams), teams)
    matched, strangers = [], []
    for team in season.teams:
        if key := ids.get((team.line.id, team.line.name)):
            matched.append(_renamed(team, key, rosters.get(key, ())))
        else:
            strangers.append(team.line.name)
    notes = [f"These real teams have no cards: {', '.join(strangers)}."] if strangers else []
    if unmatched := [key for key in teams if key not in ids.values()]:
        notes.append(f"The real statistics have nothing for {', '.join(unmatched)}.")
    return replace(season, teams=matched, notes=[*season.notes, *notes])


def _renamed(team: TeamLines, key: str, carded: Iterable[str]) -> TeamLines:
    names = match_players((player.name for player in team.players), carded)
    players = [replace(player, id=key, name=names.get(player.name, player.name)) for player in team.players]
    return replace(team, line=replace(team.line, id=key), opponents=replace(team.opponents, id=key), players=players)
