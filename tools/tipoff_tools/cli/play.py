"""Commands that play one matchup."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from tipoff.errors import TipoffError
from tipoff_tools.cli import common
from tipoff_tools.cli.common import Away, Cards, FormatOption, Home, Jobs, Neutral, Replace, RulesName, Seed, Situation
from tipoff_tools.cli.output import OutFile, check_out, format_for, printing_to

if TYPE_CHECKING:
    from tipoff.api.live import GameStart
    from tipoff.api.pairing import Pairing
    from tipoff.model.results import Game
    from tipoff_tools.game.progress import Progress, Seats
    from tipoff_tools.game.saved_games import SavedGame
    from tipoff_tools.render.game_report import GameReport
    from tipoff_tools.render.table import Table

app = typer.Typer()


class Coach(StrEnum):
    home = "home"
    away = "away"
    both = "both"
    neither = "neither"


GameFormat = Literal["text", "json", "html", "markdown", "bbcode"]
CoachOption = Annotated[Coach | None, typer.Option(help="Coach a team yourself, or both.")]
OwnDice = Annotated[bool, typer.Option("--own-dice", help="Roll your own dice, and type what they show.")]
OwnCards = Annotated[bool, typer.Option("--own-cards", help="Turn the cards of your own deck, and type their numbers.")]
Explain = Annotated[bool, typer.Option("--explain", help="Show the dice, cards and rules behind each line.")]
Chances = Annotated[bool, typer.Option("--chances", help="Add the home team's chance of winning, as the game goes.")]
GameFormatOption = Annotated[
    GameFormat, typer.Option("--format", help="Text, JSON for programs, one HTML page, or a post for a forum.")
]
Lineups = Annotated[Path | None, typer.Option(metavar="FILE", help="A file of starters, minutes and who sits out.")]
Starters = Annotated[
    list[str] | None, typer.Option(metavar="NAMES", help="Players who start, with commas. SLOT=NAME fixes a slot.")
]
Minutes = Annotated[list[str] | None, typer.Option(metavar="NAME=N", help="Minutes for players, with commas.")]
Sitting = Annotated[list[str] | None, typer.Option("--sit", metavar="NAMES", help="Players who sit out, with commas.")]


@dataclass(frozen=True)
class _Output:
    """How a game is shown, and in which file if not on the screen."""

    format: GameFormat
    file: Path | None
    replace: bool

    @classmethod
    def asked(cls, output: GameFormat, out: Path | None, replace: bool, saved: Path | None) -> "_Output":
        from tipoff.api.files import expand_home

        check_out(out, replace, saved and expand_home(saved))
        return cls(format_for(out, output, get_args(GameFormat)), out, replace)


@app.command()
def play(
    rules: RulesName,
    away: Away,
    home: Home,
    cards: Cards = None,
    seed: Seed = None,
    explain: Explain = False,
    chances: Chances = False,
    neutral: Neutral = False,
    situation: Situation = None,
    coach: CoachOption = None,
    own_dice: OwnDice = False,
    own_cards: OwnCards = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save the game, for `resume`.")] = None,
    replace: Replace = False,
    lineups: Lineups = None,
    starters: Starters = None,
    minutes: Minutes = None,
    sitting: Sitting = None,
    asked: GameFormatOption = "text",
    out: OutFile = None,
) -> None:
    """Play one game, and print its play-by-play and box score. You may coach it, or roll the dice."""
    from tipoff.api.pairing import Pairing
    from tipoff_tools.game.box_scores import box_scores
    from tipoff_tools.render.game_report import GameReport

    output = _Output.asked(asked, out, replace, save)
    pairing = Pairing.named(rules, away, home, cards, neutral, situation)
    _fix_lineups(pairing, lineups, starters, minutes, sitting)
    if coach not in (None, Coach.neither) or own_dice or own_cards or save:
        from tipoff_tools.game.progress import Seats
        from tipoff_tools.game.saved_games import SavedGame

        saved, seats = SavedGame.begin(pairing, save, replace), Seats().changed(coach, own_dice, own_cards)
        _play_saved(pairing.start(seed), saved, seats, explain, chances, output)
    else:
        explain |= output.format == "html"
        game = pairing.play(seed, explain=explain, chances=chances)
        machine = pairing.machine("explained" if explain else "narrated")
        boxes = box_scores(game, machine)
        if output.format in ("text", "json"):
            _show_plainly(game, boxes, pairing.notes, output)
        else:
            from tipoff_tools.game.reports import pairing_report

            _show_report(pairing_report(GameReport(game, boxes, pairing.notes), pairing, machine), output)


@app.command()
def resume(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A saved game. Without one, the last in the usual place.")
    ] = None,
    only_show: Annotated[bool, typer.Option("--show", help="Only show the game as it was stored.")] = False,
    coach: CoachOption = None,
    own_dice: Annotated[bool | None, typer.Option("--own-dice/--no-own-dice", help="Change who rolls.")] = None,
    own_cards: Annotated[bool | None, typer.Option("--own-cards/--no-own-cards", help="Change who deals.")] = None,
    explain: Explain = False,
    chances: Chances = False,
    asked: GameFormatOption = "text",
    out: OutFile = None,
    replace: Replace = False,
) -> None:
    """Go on with a saved game, or look over a finished one."""
    from tipoff.api.files import expand_home
    from tipoff_tools.game.progress import Departure, Seats, without_reasons
    from tipoff_tools.game.saved_games import SavedGame, latest_saved
    from tipoff_tools.game.session import Session

    saved, stored = SavedGame.open(expand_home(file) if file else latest_saved())
    game, output = stored.game, _Output.asked(asked, out, replace, saved.path)
    if only_show and not chances:
        _show_saved(game, stored, saved, output)
        return
    try:
        with saved.reopened(game.seed) as start:
            if not (stored.is_over or only_show):
                common.tell(*saved.about_house_rules)
                _play_saved(start, saved, stored.seats.changed(coach, own_dice, own_cards), explain, chances, output)
                return
            replayed = _with_chances(start, stored) if chances else Session(start, Seats(), stored).game.result()
    except Departure as departure:
        if stored.is_over:
            _show_saved(game, stored, saved, output)
        raise TipoffError(f"{departure}\n`{saved.path}` is unchanged, and `--show` shows it as stored.") from None
    plain = without_reasons(replayed) if chances else game
    _show_saved(replayed if explain or output.format == "html" else plain, stored, saved, output)


def _with_chances(start: "GameStart", stored: "Progress") -> "Game":
    from tipoff.api.live import with_chances
    from tipoff_tools.game.session import Session

    session = Session(start, stored.seats, stored)
    return with_chances(session.progress().game, session.game, session.onlookers)


def _play_saved(
    start: "GameStart", saved: "SavedGame", seats: "Seats", explain: bool, chances: bool, output: _Output
) -> None:
    """A program that reads the result must not be sent the prompts."""
    from tipoff_tools.cli.table.loop import play_at_table
    from tipoff_tools.game.progress import without_reasons
    from tipoff_tools.render.game_text import describe_result

    with redirect_stdout(sys.stdout if output.format == "text" or output.file else sys.stderr):
        finished = play_at_table(start, saved, seats, saved.notes, explain, chances)
    if (stored := saved.load()) is None:
        return
    if output.format != "text" or output.file or not seats.are_taken:
        game = _with_chances(start, stored) if chances else stored.game
        _show_saved(game if explain or output.format == "html" else without_reasons(game), stored, saved, output)
    elif finished:
        common.show(f"\n{describe_result(stored.game, stored.boxes)}\n\nThe game is saved in {saved.path}")


def _show_saved(game: "Game", stored: "Progress", saved: "SavedGame", output: _Output) -> None:
    from tipoff_tools.game.reports import pairing_report
    from tipoff_tools.render.game_report import GameReport

    if output.format in ("text", "json"):
        _show_plainly(game, stored.boxes, saved.notes, output, stored.is_over)
        return
    report = GameReport(game, stored.boxes, saved.notes, stored.is_over)
    if pairing := saved.pairing():
        report = pairing_report(report, pairing, pairing.machine("live"))
    _show_report(report, output)


def _show_report(report: "GameReport", output: _Output) -> None:
    with printing_to(output.file, output.replace):
        if output.format == "html":
            from tipoff_tools.render.game_page import game_page

            common.show(game_page(report))
        else:
            common.show_as(output.format, report.post())


def _show_plainly(
    game: "Game", boxes: Sequence["Table"], notes: Sequence[str], output: _Output, is_over: bool = True
) -> None:
    with printing_to(output.file, output.replace):
        if output.format == "json":
            common.show_json({**game.as_json(), "notes": notes, "over": is_over})
        else:
            from tipoff_tools.render.game_text import describe_game

            common.show(describe_game(game, boxes, notes if is_over else [*notes, "This game is not over."]))


def _fix_lineups(pairing: "Pairing", file: Path | None, *flags: list[str] | None) -> None:
    from tipoff.api.files import expand_home

    if file or any(flags):
        pairing.fix_lineups(file and expand_home(file), *(",".join(lists or ()) for lists in flags))


@app.command()
def sim(
    rules: RulesName,
    away: Away,
    home: Home,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    cards: Cards = None,
    seed: Seed = None,
    jobs: Jobs = None,
    neutral: Neutral = False,
    situation: Situation = None,
    lineups: Lineups = None,
    starters: Starters = None,
    minutes: Minutes = None,
    sitting: Sitting = None,
    output: FormatOption = "text",
) -> None:
    """Play one matchup many times, and print the averages."""
    from tipoff.api.pairing import Pairing
    from tipoff_tools.game.box_scores import box_scores
    from tipoff_tools.render.game_text import describe_simulation

    pairing = Pairing.named(rules, away, home, cards, neutral, situation, "fast")
    _fix_lineups(pairing, lineups, starters, minutes, sitting)
    with common.progress_bar("Playing", games) as advance:
        simulation = pairing.simulate(games, seed, jobs=jobs, progress=advance)
    if output == "json":
        common.show_json({**simulation.as_json(), "notes": pairing.notes})
    else:
        common.show(describe_simulation(simulation, box_scores(simulation, pairing.machine("fast")), pairing.notes))
