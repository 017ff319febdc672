"""Starts a league."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff.api.cards import open_shelf
from tipoff.api.rules import notes_on_unapplied_rows
from tipoff.api.simulation import Lottery, rounds_of, usual_length
from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.schedule import Fixture
from tipoff_tools.league import copies
from tipoff_tools.league.conferences import given_conferences, real_conferences
from tipoff_tools.league.file import check_free
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import RULES, LeagueGame, Member, Settings
from tipoff_tools.league.store import save_new
from tipoff_tools.render.words import counted, in_a_sentence, numbered_names
from tipoff_tools.season import schedule_maker
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import Per
from tipoff_tools.statistics.matching import typed_team
from tipoff_tools.statistics.schedules import read_schedule

MOST_DRAFTING, MOST_GAMES = 200, 1000


@dataclass(frozen=True)
class LeagueOptions:
    """How a league is to start. With names in `draft`, `teams` are those whose players make the pool."""

    rules: str
    cards: str | None
    teams: Sequence[str]
    schedule: Path | None
    games: int | None
    opening: datetime.date | None
    actual: Path | None
    mine: Sequence[str]
    conferences: Sequence[str]
    title: str | None
    seed: int
    draft: Sequence[str]
    keeps_order: bool
    columns: Sequence[str] = ()
    per: Per | None = None
    """What the players' figures in `actual` are, where Tipoff is not to tell."""


def create_league(path: Path, options: LeagueOptions, notes: list[str]) -> League:
    """Nothing is written unless all is well. What was assumed is added to `notes`."""
    check_free(path)
    shelf = open_shelf(options.rules)
    paths = copies.team_files(shelf, options.cards, options.teams)
    league = League(path, [Settings(1, "", options.seed, bool(options.draft))])
    with copies.blaming_originals(options.rules, paths, shelf, league):
        copies.copy_rules(league, options.rules, paths)
        copies.copy_cards(league, paths, shelf)
        copies.fit_rules_to_teams(league, options.rules, paths)
        loaded = league.rules_and_cards()
        notes += [*loaded.rules.notes, *notes_on_unapplied_rows(loaded.machine().program)]
        names = _drafting_teams(options) if options.draft else {team.id: team.name for team in loaded.teams}
    columns = ColumnNames.of(options.columns, card_set=paths[0].parent)
    fixtures = _fixtures(league, options, names, columns, notes)
    if options.schedule:
        playing = {key for game in fixtures for key in game.teams}
        names = {key: name for key, name in names.items() if key in playing}
    if options.conferences:
        conferences = given_conferences(options.conferences, names)
    else:
        conferences = {} if options.draft else real_conferences(names, loaded.title)
    mine = [typed_team(team, names, "in the league") for team in options.mine]
    league.put(*(Member(at, key, names[key], conferences.get(key, ""), key in mine) for at, key in enumerate(names, 1)))
    league.put(*_games(fixtures))
    usual_title = f"{loaded.rules.folder.title}: {loaded.title}" + (" draft league" if options.draft else "")
    league.put(replace(league.settings, title=options.title or usual_title))
    if options.draft:
        league.board().check_shapes()
    with columns.checking():
        if options.actual:
            copies.copy_real_season(league, options.actual, columns, notes, options.per)
    sizes = f"{len(names)} teams and {counted(len(fixtures), 'game')}"
    rules = league.copy(RULES)
    assert rules
    league.note(f"Started with {sizes}, the rules {rules.name} and the cards {loaded.title}. Seed {options.seed}.")
    notes += _about_the_replay(league, options.rules)
    save_new(league)
    return league


def _about_the_replay(league: League, typed_rules: str) -> Iterator[str]:
    """Which of the options that keep a season to what really happened are on, since few would guess."""
    loaded = league.rules_and_cards()
    if league.settings.is_draft or not any(team.players for team in loaded.teams):
        return
    selection = loaded.rules.selection
    for name in (each.text for each in loaded.rules.folder.setting("season_options")):
        rule = f"`{name}`"
        title = in_a_sentence(selection.title_of(selection.options[name]) or name)
        if not league.schedule and name not in league.rules_copy.named:
            yield f"A tournament is played without {rule}."
        elif name in loaded.season_options:
            off = Hint("switch_off", rules=f"{typed_rules}+no-{name}".replace(f"+{name}+", "+"))
            yield Message(f"The option {rule} is on: {title}.", off)
        elif f"+no-{name}" not in typed_rules:
            on = Hint("switch_on", rules=f"{typed_rules}+{name}")
            yield Message(f"The option {rule} is off, since the teams are of different seasons.", on)


def _drafting_teams(options: LeagueOptions) -> dict[str, str]:
    """By id, in the order of the first round. They are given as a count, or each as NAME or ID=NAME."""
    words = options.draft
    if len(words) == 1 and words[0].isdecimal():
        if len(words[0]) > 3 or int(words[0]) > MOST_DRAFTING:
            raise TipoffError(f"No pool could fill {words[0]} teams. Have fewer.")
        words = [f"T{number}=Team {number}" for number in range(1, int(words[0]) + 1)]
    names: dict[str, str] = {}
    for key, _, name in (map(str.strip, word.rpartition("=")) for word in words):
        if not name or key in names or name.casefold() in map(str.casefold, names.values()):
            raise TipoffError(f"Each drafting team needs a name of its own, and `{key or name}` is not one.")
        stem = re.sub(r"\W", "", name).upper()[:3] or "T"
        names[key or next(each for each in numbered_names(stem, "") if each not in names)] = name
    order = list(names) if options.keeps_order else Lottery(options.seed).drawn(list(names))
    return {key: names[key] for key in order}


def _fixtures(
    league: League, options: LeagueOptions, names: dict[str, str], columns: ColumnNames, notes: list[str]
) -> list[Fixture]:
    if len(names) < 2:
        raise TipoffError("A league needs at least two teams.")
    if options.schedule:
        return read_schedule(options.schedule, names, notes, league.rules_and_cards().title, columns)
    loaded, games = league.rules_and_cards(), options.games
    games = usual_length(loaded.machine(), loaded.teams) if games is None else games
    opening = options.opening or schedule_maker.usual_opening(loaded.title)
    return schedule_maker.balanced_schedule(list(names), games, options.seed, opening)


def _games(fixtures: Sequence[Fixture]) -> list[LeagueGame]:
    """A schedule without dates is cut into days on which no team plays twice."""
    if is_dated := all(game.date for game in fixtures):
        dates = {date: day for day, date in enumerate(dict.fromkeys(game.date for game in fixtures), 1)}
        days = [dates[game.date] for game in fixtures]
    else:
        days = [day for day, games in enumerate(rounds_of(game.teams for game in fixtures), 1) for _ in games]
    return [
        LeagueGame(
            number, day, str(game.date) if is_dated else None, game.away, game.home, game.neutral, *game.score or ()
        )
        for number, (day, game) in enumerate(zip(days, fixtures, strict=True), 1)
    ]
