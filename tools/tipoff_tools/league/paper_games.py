"""Takes a game that was played on paper: its score, its box score, or both."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from operator import sub
from pathlib import Path

from tipoff.api.simulation import Machine
from tipoff.errors import FileError, Findings, Hint, Message, TipoffError
from tipoff.model.entering import FINAL_SCORE, LEVEL_PERIODS, PERIODS
from tipoff.model.names import find_player, split_names
from tipoff.model.notation import print_number
from tipoff.model.results import GameRecord
from tipoff.model.teams import Team
from tipoff_tools.league.box_checks import SideSheet, card_name, work_out
from tipoff_tools.league.box_sheets import CODE, Line, columns_to_fill, read_box
from tipoff_tools.league.carryover import Effect, held_over, is_injury, notes_on_unseen_games, stored_effects
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import injury_state
from tipoff_tools.league.moves.rosters import team_in, with_all_it_has_had
from tipoff_tools.league.results import NO_EVENTS, check_is_open, final_score, record_game
from tipoff_tools.league.rows import ENTERED, LeagueGame, Result
from tipoff_tools.league.undo import make_way, versions

_POINTS = r"[0-9]{1,5}(?:\+[0-9]{1,5})*"
_SCORE = re.compile(rf"(.+?)[ =:]+({_POINTS})[ ,;]+(.+?)[ =:]+({_POINTS})")
Scores = Mapping[str, list[int]]
"""By team, its score, or its score in each period."""


@dataclass(frozen=True)
class Entry:
    """What a person says of a game that was played on paper."""

    score: str
    box: Path | None
    number: int | None
    overtime: bool
    injuries: Sequence[str]
    as_is: bool
    corrects: bool
    columns: Sequence[str] = ()
    winner: str | None = None
    """The team that won whatever the score."""


def enter(league: League, entry: Entry, notes: list[str]) -> LeagueGame:
    """What was assumed, or let pass, is added to `notes`."""
    if not entry.score and not entry.box:
        raise TipoffError(f"Give the score, as in `{_example(league)}`, or a box score.", Hint("name_box_score"))
    league.teams()
    report = league.machine.program.report
    scores = _read_score(league, entry.score) if entry.score else {}
    lines = read_box(entry.box, report, league.names, entry.columns, notes) if entry.box else []
    numbers = {line.game for line in lines if line.game} if entry.number is None else {entry.number}
    if len(numbers) > 1:
        raise TipoffError(f"{entry.box} holds the rows of several games. Enter one game at a time.")
    if entry.corrects and not numbers:
        raise TipoffError("Say which game to correct.", Hint("name_game"))
    game = _game_meant(league, min(numbers, default=None), {*scores, *filter(None, (line.team for line in lines))})
    put_on_the_books(league, game, entry, scores, lines, _injuries(league, game, entry.injuries) or None, notes)
    return game


def teams_on_paper(league: League, game: LeagueGame, corrects: bool) -> dict[str, Team]:
    return {key: with_all_it_has_had(league, key) if corrects else team_in(league, key, game) for key in game.teams}


def side_sheets(league: League, game: LeagueGame, lines: Sequence[Line], corrects: bool) -> dict[str, SideSheet]:
    teams, findings = teams_on_paper(league, game, corrects), Findings()
    lines = [line if line.team else _with_its_team(teams, game, line, findings) for line in lines]
    league.machine.set_up(teams[game.away], teams[game.home], game.neutral)
    sheets = {
        key: SideSheet(league.machine, teams[key], [line for line in lines if line.team == key], findings)
        for key in game.teams
    }
    findings.stop_on_errors()
    return sheets


def put_on_the_books(
    league: League,
    game: LeagueGame,
    entry: Entry,
    scores: Scores,
    lines: Sequence[Line],
    injuries: Sequence[Effect] | None,
    notes: list[str],
) -> None:
    """Once the entry has been read. With no list of `injuries`, a game that is corrected keeps its own."""
    standing = league.results[league.played_game(game.number).number] if entry.corrects else None
    if not standing:
        check_is_open(league, game)
    sheets, report = side_sheets(league, game, lines, entry.corrects), league.machine.program.report
    if (slips := [each for sheet in sheets.values() for each in sheet.doubts_by_line()]) and not entry.as_is:
        first, *rest = sorted(slips)
        raise FileError([replace(first, message=Message(f"{first.message} Correct it.", Hint("keep_as_is"))), *rest])
    record, doubts = as_record(league.machine, sheets, scores, entry)
    if doubts and not entry.as_is:
        raise TipoffError(f"{next(iter(doubts))} Correct it.", Hint("keep_as_is"))
    notes += [f"Let pass: {each}" for each in (*(slip.message for slip in slips), *doubts)]
    for side in (record.away, record.home):
        played = [player.name for player in side.players]
        hurt = (each for each in held_over(league, side.id, game) if each.player in played)
        notes += [f"{each.player} played, though he came in with {each.state.replace('_', ' ')}." for each in hurt]
        if lacking := [name for name in report.statistics if side.players and name not in side.players[0].statistics]:
            headings = columns_to_fill(report)
            columns = ", ".join(headings.get(name, name) for name in lacking if name in headings) or ", ".join(lacking)
            notes.append(f"{side.id}'s box score has no {columns}, so this game is left out of those averages.")
    effects, how, story = injuries or [], ENTERED, NO_EVENTS
    if earlier := standing or next(reversed(versions(league, game) if lines else []), None):
        record, story = _with_what_stays_true(league, record, earlier, notes)
    if entry.winner:
        record = _won_by(record, league.find_team(entry.winner), game)
    if standing:
        how, effects = standing.how, _corrected_effects(league, standing, injuries)
        make_way(league, game, record)
        league.note(f"Corrected game {game.number}: {final_score(record)}.")
    if how == ENTERED:
        notes += notes_on_unseen_games(league)
    record_game(league, game, record, how, effects, story)


def _corrected_effects(league: League, standing: Result, injuries: Sequence[Effect] | None) -> list[Effect]:
    """New injuries take the place of the game's own. Whatever else it carried over stays, such as a rule's count."""
    effects = stored_effects(league, standing)
    if injuries is None:
        return effects
    return [*(each for each in effects if not is_injury(league, each)), *injuries]


def _with_what_stays_true(league: League, new: GameRecord, earlier: Result, notes: list[str]) -> tuple[GameRecord, str]:
    """If the score is an earlier result's, so are the play-by-play and whatever else was not entered."""
    old = league.record(earlier)
    if (old.away.score, old.home.score) != (new.away.score, new.home.score):
        if old.period_names:
            restore = league.hint("restore_game", game=earlier.game)
            notes.append(Message(f"This game had another result before: {final_score(old)}.", restore))
        return new, NO_EVENTS
    away, home = (
        replace(side if side.totals else was, periods=side.periods or was.periods, is_awarded=was.is_awarded)
        for side, was in ((new.away, old.away), (new.home, old.home))
    )
    overtime = new.overtime or (old.overtime and not new.period_names)
    story = earlier.events if (away.periods, home.periods) == (old.away.periods, old.home.periods) else NO_EVENTS
    return GameRecord(away, home, overtime, new.period_names or old.period_names), story


def _won_by(record: GameRecord, team: str, game: LeagueGame) -> GameRecord:
    if team not in game.teams:
        raise TipoffError(f"{team} did not play in {game}, and so cannot have won it. Name one of its teams.")
    away, home = (
        replace(side, is_awarded=side.id == team and side.score <= other.score)
        for side, other in ((record.away, record.home), (record.home, record.away))
    )
    return replace(record, away=away, home=home)


def _example(league: League) -> str:
    away, home = next((game.teams for game in league.open_games if league.is_mine(game)), list(league.members)[:2])
    return f"{away} 98 {home} 104"


def _read_score(league: League, text: str) -> Scores:
    if not (found := _SCORE.fullmatch(text.strip())):
        raise TipoffError(f"`{text}` does not say which team scored what. Write it like `{_example(league)}`.")
    scores = {league.find_team(found[at]): [int(part) for part in found[at + 1].split("+")] for at in (1, 3)}
    if len(scores) < 2:
        raise TipoffError(f"`{text}` names one team twice. Name both.")
    if len({len(periods) for periods in scores.values()}) > 1:
        raise TipoffError(f"`{text}` gives the teams different numbers of periods. Give both the same.")
    return scores


def _game_meant(league: League, number: int | None, teams: Collection[str]) -> LeagueGame:
    """A game that neither team has next is taken only by its number, so that none is entered twice by a slip."""
    named = " and ".join(sorted(teams))
    if number is not None:
        if not set(teams) <= set((game := league.game(number)).teams):
            raise TipoffError(f"This is for {named}, so it cannot be {game}. Check the teams.", Hint("name_game"))
        return game
    if not teams:
        return league.next_game
    if not (meetings := [game for game in league.open_games if set(teams) <= set(game.teams)]):
        raise TipoffError(f"The schedule has no game left for {named}. Check the teams.")
    if meetings[0] not in (next(game for game in league.open_games if team in game.teams) for team in teams):
        message = f"{named} both have other games to play first. They next meet in {meetings[0]}."
        raise TipoffError(message, Hint("confirm_game", game=meetings[0].number))
    return meetings[0]


def _with_its_team(teams: Mapping[str, Team], game: LeagueGame, line: Line, findings: Findings) -> Line:
    fitting = []
    for key in game.teams:
        with suppress(TipoffError):
            card_name(line.name, teams[key])
            fitting.append(key)
    if len(fitting) == 1:
        return replace(line, team=fitting[0])
    problem = "could be either team's" if fitting else f"is no one player of {game}"
    findings.error(line.cell.place, CODE, f"Row {line.cell.row}: `{line.name}` {problem}. Give it a Team column.")
    return line


def as_record(
    machine: Machine, sheets: dict[str, SideSheet], scores: Scores, entry: Entry
) -> tuple[GameRecord, dict[str, list[str]]]:
    """Also gives each doubt about the score, with the teams that it is about."""
    entering, sides, lengths = machine.program.report.entering, [], []
    doubts: dict[str, list[str]] = defaultdict(list)
    for key, sheet in sheets.items():
        periods = scores[key] if len(scores.get(key, ())) > 1 else []
        added = work_out(machine, entering.score, sheet.sums, len(sheet.players))
        if (score := sum(scores[key]) if key in scores else added) is None:
            raise TipoffError(f"The box score does not give the score of {key}. Give the score too.")
        if added not in (None, score):
            doubts[f"The box score of {key} adds up to {print_number(added)}, and not {score}."].append(key)
        sides.append(sheet.result(score, periods))
        figures = {**sheet.sums, FINAL_SCORE: score}
        figures |= {PERIODS: len(periods), LEVEL_PERIODS: _level_periods(*scores.values())} if periods else {}
        lengths += [work_out(machine, sign, figures, len(sheet.players)) for sign in entering.overtime]
        for complaint in filter(None, (work_out(machine, check, figures) for check in entering.score_checks)):
            doubts[complaint].append(key)
    if sides[0].score == sides[1].score and not (entering.may_tie or entry.winner):
        raise TipoffError(f"Both teams have {print_number(sides[0].score)}, and a game needs a winner. Correct it.")
    if (entry.overtime or True in lengths) and False in lengths:
        doubts["Some of this shows an overtime, and some does not."] += sheets
    names = tuple(machine.run("period_name", number) for number in range(1, len(sides[0].periods) + 1))
    return GameRecord(sides[0], sides[1], entry.overtime or True in lengths, names), doubts


def _level_periods(one: list[int], other: list[int]) -> int:
    """How many periods running, just before the last, ended with the teams level."""
    leads = list(accumulate(map(sub, one, other)))[:-1]
    return len(list(takewhile(lambda lead: lead == 0, reversed(leads))))


def _injuries(league: League, game: LeagueGame, words: Sequence[str]) -> list[Effect]:
    """Each NAME=N adds to the first thing that the report `carries` for a player."""
    state = injury_state(league)
    players = [(card.name, key) for key in game.teams for card in team_in(league, key, game).players]
    effects = []
    for wanted, _, count in (word.rpartition("=") for word in split_names(words)):
        if not state:
            raise TipoffError("These rules carry nothing from game to game.", Hint("drop_injuries"))
        if not wanted or not re.fullmatch(r"[0-9]{1,3}", count.strip()):
            raise TipoffError("Give an injury as a player and the games that he will miss.", Hint("name_injury"))
        name = find_player(wanted, [player for player, _ in players], f"in game {game.number}")
        effects += [Effect(key, name, state, int(count)) for player, key in players if player == name]
    return effects
