"""The tables of moves, and of the rosters and lineups that they have left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tipoff_tools.league.days import next_day, next_game_of
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.absences import sitting_out
from tipoff_tools.league.moves.books import When
from tipoff_tools.league.moves.orders import as_played, kept_lineup
from tipoff_tools.league.moves.people import Person, people
from tipoff_tools.league.moves.rosters import players_on, roster_of
from tipoff_tools.league.moves.spells import NEVER, carded_teams, career_of, lapsed_moves, last_transfer, team_of
from tipoff_tools.league.moves.terms import MINUTES, NO_TEAM, OUT, STARTERS, MadeMove, all_moves
from tipoff_tools.render.table import Cell, Name, Table, number
from tipoff_tools.render.words import counted, in_a_row, split_at_names


def moves_of(league: League, teams: Sequence[str] | None = None) -> list[MadeMove]:
    return [move for move in all_moves(league) if not teams or not set(teams).isdisjoint(move.terms.teams)]


def moves_about(league: League, name: str, teams: Sequence[str]) -> list[MadeMove]:
    own = (move for move in moves_of(league, teams) if move.row.stands)
    return [move for move in own if any(name == subject for subject, _ in move.terms.subjects)]


def state_of(league: League, move: MadeMove) -> str:
    """Nothing, if it is simply in force."""
    if not move.row.stands:
        return "taken back"
    if lapsed := [person.name for number, person in lapsed_moves(league) if number == move.row.id]:
        return f"not for {in_a_row(lapsed)}"
    return "to come" if all(move.start(team) > next_day(league, team) for team in move.terms.teams) else ""


def moves_table(league: League, moves: Iterable[MadeMove]) -> Table:
    rows: list[list[Cell]] = [[move.row.id, move.row.since, move.row.text, state_of(league, move)] for move in moves]
    return Table("Moves", ["No.", "From", "Move", "State"], rows, words=4).without_empty_columns()


class MoveLine(NamedTuple):
    """`parts` make up its sentence, with each name apart so that a page can link it."""

    number: int
    since: str
    parts: list[str | Name]
    state: str


def move_lines(league: League, moves: Iterable[MadeMove]) -> list[MoveLine]:
    return [MoveLine(move.row.id, move.row.since, _parts(move), state_of(league, move)) for move in moves]


def _parts(move: MadeMove) -> list[str | Name]:
    players = {name: team for (name, _), team in move.terms.subjects.items() if name}
    players |= {each.name: team for team, orders in move.terms.lineups.items() for each in orders}
    names = {team: Name(team, team) for team in move.terms.teams}
    names |= {name: Name(name, team, is_player=True) for name, team in players.items()}
    return [names.get(part, part) for part in split_at_names(move.row.text, names) if part]


def roster_table(league: League, team: str) -> Table:
    """As it goes into its next game."""
    title = f"{league.full_names[team]} ({team})"
    if league.is_drafting:
        return _drafted(league, team, title, [each.name for each in league.board().roster(team)], {})
    day = next_day(league, team)
    players = players_on(league, team, day)
    notes = {each.name: note_on(league, team, each) for each in players}
    for name, left in sitting_out(league, team, day).items():
        notes[name] = "out" if left == NEVER else f"out for {counted(left, 'game')}"
    if league.settings.is_draft:
        return _drafted(league, team, title, list(notes), notes)
    rows: list[list[Cell]] = [
        [Name(name, team, is_player=True), source, notes[name]] for name, source in roster_of(team, players)
    ]
    return Table(title, ["Player", "Card", "Note"], rows, words=3)


def note_on(league: League, team: str, person: Person) -> str:
    days = When().days(league)
    if last := last_transfer(league, person, days):
        move, transfer = last
        how = "kept" if transfer.origin == team else f"from {transfer.origin}" if transfer.origin else "signed"
        return f"{how}, {move.row.since}" if transfer.to == team else ""
    is_bound = league.rules_and_cards().season_options and not career_of(league, person).taken
    return "elsewhere, as he really was" if is_bound and team_of(league, person, days) != team else ""


def _drafted(league: League, team: str, title: str, names: Sequence[str], notes: dict[str, str]) -> Table:
    board = league.board()
    picks = {pick.player: pick.number for pick in board.picks}
    rows: list[list[Cell]] = []
    for name in names:
        player, prospect = Name(name, team, is_player=True), board.pool.prospects[name]
        rows.append([player, prospect.group, prospect.role, prospect.source, picks.get(name), notes.get(name)])
    return Table(title, ["Player", "Group", "Role", "From", "Pick", "Note"], rows, words=4, ends_in_words=True)


def players_now(league: League, team: str) -> list[Person]:
    """Those who go into its next game, or with no team, the free agents."""
    if team:
        return players_on(league, team, next_day(league, team))
    days = When().days(league)
    return [each for each in dict.fromkeys(people(league).values()) if not team_of(league, each, days)]


def free_agents(league: League) -> Table:
    """Those whom any team may sign."""
    days, free = When().days(league), players_now(league, NO_TEAM)

    def row(person: Person) -> list[Cell]:
        last, is_draft = last_transfer(league, person, days), league.settings.is_draft
        card = league.pool().prospects[person.name].source if is_draft else person.usual_card
        if last:
            return [Name(person.name, last[1].origin, is_player=True), card, f"released by {last[1].origin}"]
        own = carded_teams(league, person)
        name = Name(person.name, own[0], is_player=True) if own else person.name
        why = f"really left {own[-1]} by now, for a team not in the league" if own else "his team is not in the league"
        return [name, card, "not drafted" if is_draft else why]

    return Table("Free agents", ["Player", "Card", "Why"], list(map(row, free)), words=3)


def lineup_table(league: League, team: str) -> Table:
    """The orders that stand for its next game."""
    game, day = next_game_of(league, team), next_day(league, team)
    played = as_played(league, team, game) if game else None
    orders = played.orders if played else kept_lineup(league, team, day)
    here = {each.name for each in players_on(league, team, day)}
    details = {(kind, name): detail for kind, name, detail in orders}
    named = dict.fromkeys([*(each.name for each in orders), *(played.players if played else ())])

    def row(name: str) -> list[Cell]:
        minutes, slot = details.get((MINUTES, name)), details.get((STARTERS, name))
        role = "sits" if (OUT, name) in details else "starts" if (STARTERS, name) in details else "plays"
        role = f"starts at {slot}" if slot else role
        shown = number(minutes if minutes % 1 else int(minutes)) if isinstance(minutes, int | float) else None
        return [Name(name, team, is_player=True), role, shown]

    rows = [row(name) for name in named if name in here]
    note = f"As really played, for {game}." if played else ""
    return Table(league.full_names[team], ["Player", "Role", "Minutes"], rows, words=2, note=note)
