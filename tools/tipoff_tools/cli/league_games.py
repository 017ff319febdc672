"""Commands that give a league's games their results, and take them back."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Columns, Replace, show, tell
from tipoff_tools.cli.play import CoachOption, Explain
from tipoff_tools.render.words import counted, typed

app = typer.Typer()

MOST_LISTED = 40
LeaguePath = Annotated[Path, typer.Argument(metavar="FILE", help="The league's file.")]
GameNumber = Annotated[int | None, typer.Option("--game", metavar="N", help="This game, and not your next.")]
OtherDice = Annotated[int | None, typer.Option(metavar="N", help="Roll from this seed, and not from the league's.")]
Numbers = Annotated[list[int] | None, typer.Argument(metavar="[GAME]...", help="The games' numbers.")]
Moves = Annotated[
    list[str] | None, typer.Option("--move", metavar="N", help="A roster move's number, or several, as in 3,5-9.")
]


@app.command()
def play(
    file: LeaguePath,
    number: GameNumber = None,
    coach: CoachOption = None,
    own_dice: Annotated[bool | None, typer.Option("--own-dice/--no-own-dice", help="Roll your own dice.")] = None,
    own_cards: Annotated[bool | None, typer.Option("--own-cards/--no-own-cards", help="Turn your own cards.")] = None,
    seed: OtherDice = None,
    explain: Explain = False,
) -> None:
    """Play your next game at the table, or go on with the one that you left."""
    from tipoff_tools.cli.table.loop import play_at_table
    from tipoff_tools.game.progress import Departure
    from tipoff_tools.league.briefing import remarks_before
    from tipoff_tools.league.reports.agenda import advice
    from tipoff_tools.league.reports.outputs import one_game
    from tipoff_tools.league.store import open_league
    from tipoff_tools.league.table_games import TableGame

    with open_league(file) as league:
        league.teams()  # It raises an error if the draft is not over, which is said before any other.
        game = league.next_game if number is None else league.game(number)
        kept = TableGame(league, game, seed)
        seats = kept.seats().changed(coach, own_dice, own_cards)
        try:
            finished = play_at_table(kept.start, kept, seats, remarks_before(league, game), explain)
        except Departure as departure:
            raise kept.cannot_go_on(str(departure)) from None
        if finished:
            kept.record(finished.game)
            show("", one_game(league, game.number), "", advice(league))


@app.command()
def sim(
    file: LeaguePath,
    to: Annotated[
        str | None, typer.Option(metavar="DATE", help="Up to and including this date, or the day of this game number.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="All the rest.")] = False,
    number: Annotated[
        int | None, typer.Option("--game", metavar="N", help="Only this game, even if it is yours.")
    ] = None,
    mine_too: Annotated[bool, typer.Option("--mine-too", help="Your own team's games as well.")] = False,
    real_scores: Annotated[
        bool, typer.Option("--real-scores", help="Give the games their real scores, and do not play them.")
    ] = False,
    seed: OtherDice = None,
    jobs: common.Jobs = None,
) -> None:
    """Simulate the other teams' games, up to the day of your next or as far as you say."""
    from tipoff.api.rules import notes_on_unapplied_rows
    from tipoff_tools.league.carryover import notes_on_unseen_games
    from tipoff_tools.league.reports.agenda import advice
    from tipoff_tools.league.reports.tables import games_table
    from tipoff_tools.league.simulation import GameRange, simulate, take_real_scores
    from tipoff_tools.league.store import open_league

    if sum((to is not None, everything, number is not None)) > 1:
        raise TipoffError("--to, --all and --game each say how far to go. Give one of them.")
    with open_league(file) as league:
        stretch, played = GameRange.of(league, to, everything, number, mine_too), []
        games = take_real_scores(league, stretch) if real_scores else simulate(league, stretch, seed, jobs)
        with common.progress_bar("Playing", sum(1 for _ in stretch.due(league))) as advance, closing(games):
            for game in games:
                played.append(game)
                advance(1)
        if played:
            tell(*(notes_on_unseen_games(league) if real_scores else notes_on_unapplied_rows(league.machine.program)))
        title = f"Recorded {counted(len(played), 'game')}" if played else "No game was due"
        listing = games_table(league, title, played) if 0 < len(played) <= MOST_LISTED else f"{title}."
        common.show_report([listing, advice(league)])


@app.command()
def enter(
    file: LeaguePath,
    score: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SCORE]", help="As in BOS 104 MIA 98, or by periods: BOS 25+31+22+26 ..."),
    ] = None,
    box: Annotated[Path | None, typer.Option(metavar="FILE", help="A box score, as CSV or xlsx.")] = None,
    column: Columns = None,
    number: Annotated[
        int | None, typer.Option("--game", metavar="N", help="The game, if it is not the one due.")
    ] = None,
    overtime: Annotated[bool, typer.Option("--overtime", help="It went to overtime.")] = False,
    winner: Annotated[str | None, typer.Option(metavar="TEAM", help="Who won, if not the higher scorer.")] = None,
    injuries: Annotated[
        list[str] | None, typer.Option("--injury", metavar="NAME=N", help="A player, and the games that he will miss.")
    ] = None,
    as_is: Annotated[bool, typer.Option("--as-is", help="Keep it even if it does not add up.")] = False,
    correct: Annotated[bool, typer.Option("--correct", help="Put this in place of the game's result.")] = False,
) -> None:
    """Record a game that was played on paper: its score, or its box score from a spreadsheet."""
    from tipoff_tools.league import paper_games
    from tipoff_tools.league.reports.agenda import advice
    from tipoff_tools.league.results import recorded
    from tipoff_tools.league.store import open_league

    entry = paper_games.Entry(
        " ".join(score or ()), box, number, overtime, injuries or (), as_is, correct, column or (), winner
    )
    notes: list[str] = []
    with open_league(file) as league:
        with league.changing():
            game = paper_games.enter(league, entry, notes)
        tell(*notes)
        show(recorded(league, game), "", advice(league))


@app.command()
def sheet(
    file: LeaguePath,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The sheet to write: .xlsx or .csv.")],
    number: GameNumber = None,
    replace: Replace = False,
) -> None:
    """Write a blank box score with both rosters, to fill in and enter."""
    from tipoff_tools.files.sheet_writing import save_sheets
    from tipoff_tools.league.box_sheets import blank_sheet
    from tipoff_tools.league.store import open_league

    with open_league(file) as league:
        game = league.next_game if number is None else league.game(number)
        save_sheets(out, [blank_sheet(league, game)], replace)
        tell(f"Saved a sheet for {game}. When it is filled in: tipoff league enter {typed(file)} --box {typed(out)}")


@app.command("take-back")
def take_back(
    file: LeaguePath,
    numbers: Numbers = None,
    since: Annotated[int | None, typer.Option(metavar="GAME", help="This game, and all recorded after it.")] = None,
    with_playoffs: Annotated[
        bool, typer.Option("--with-playoffs", help="Also take back the playoff games that rest on them.")
    ] = False,
    moves: Moves = None,
) -> None:
    """Take back games, with their statistics and injuries, or moves. Alone, the game under way or else the last."""
    from tipoff_tools.league import undo
    from tipoff_tools.league.moves import books
    from tipoff_tools.league.store import open_league

    if moves and (numbers or since is not None):
        raise TipoffError("Take back games or moves, and not both at once.")
    with open_league(file) as league, league.changing():
        if moves:
            said = books.take_back_moves(league, books.find_moves(league, moves))
        else:
            said = undo.take_back(league, numbers or (), with_playoffs, since)
    show(*said)


@app.command()
def restore(
    file: LeaguePath,
    number: Annotated[int | None, typer.Argument(metavar="[GAME]", help="Only this game.")] = None,
    version: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Which of its results, from the first.")
    ] = None,
    moves: Moves = None,
) -> None:
    """Undo the last take-back, or give one game a result that it had before, or the state that it was left in."""
    from tipoff_tools.league import restoring
    from tipoff_tools.league.moves import books
    from tipoff_tools.league.store import open_league

    if version and number is None:
        raise TipoffError("--version picks among one game's results. Give the game's number too.")
    if moves and number is not None:
        raise TipoffError("Restore a game or moves, and not both at once.")
    with open_league(file) as league, league.changing():
        if moves:
            said = books.restore_moves(league, books.find_moves(league, moves))
        else:
            said = restoring.restore_last(league) if number is None else restoring.restore(league, number, version)
    show(*said)


@app.command()
def playoffs(
    file: LeaguePath,
    teams: Annotated[
        int | None, typer.Option(min=2, metavar="N", help="How many qualify. The best get any byes.")
    ] = None,
    best_of: Annotated[str, typer.Option(metavar="N,...", help="The length of a series, or of each round's.")] = "7",
    series: Annotated[
        list[str] | None,
        typer.Option(metavar="TEAM,TEAM", help="Your own bracket: each first-round series, from the top down."),
    ] = None,
    patterns: Annotated[
        list[str] | None, typer.Option("--pattern", metavar="2-3-2", help="The higher seed's games at home and away.")
    ] = None,
    neutral: common.Neutral = False,
    overall: Annotated[bool, typer.Option("--overall", help="Seed the league as one, and not by conference.")] = False,
    early: Annotated[bool, typer.Option("--early", help="Seed the teams before the season is over.")] = False,
    cancel: Annotated[bool, typer.Option("--cancel", help="Call off the playoffs, and take back their games.")] = False,
) -> None:
    """Start the playoffs, from the standings or from your own bracket."""
    from tipoff_tools.league import seeding, undo
    from tipoff_tools.league.playoffs import series_lengths
    from tipoff_tools.league.reports.agenda import advice
    from tipoff_tools.league.reports.tables import bracket_table
    from tipoff_tools.league.store import open_league

    lengths = series_lengths(best_of)
    wanted = seeding.PlayoffFormat(teams, lengths, patterns or (), neutral, series or (), overall, early)
    with open_league(file) as league:
        with league.changing():
            said = undo.cancel_playoffs(league) if cancel else [seeding.start_playoffs(league, wanted)]
        bracket = [] if cancel else [bracket_table(league)]
        common.show_report([*said, *bracket, advice(league)])
