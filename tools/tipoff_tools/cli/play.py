"""Commands that play one matchup."""

from typing import Annotated

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.common import (
    Away,
    Cards,
    Format,
    FormatOption,
    Home,
    Jobs,
    Neutral,
    RulesName,
    Seed,
    Situation,
    show,
    show_json,
)

app = typer.Typer()


@app.command()
def play(
    rules: RulesName,
    away: Away,
    home: Home,
    cards: Cards = None,
    seed: Seed = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the dice, cards and rules behind each line.")
    ] = False,
    neutral: Neutral = False,
    situation: Situation = None,
    output: FormatOption = Format.text,
) -> None:
    """Play one game, and print its play-by-play and box score."""
    from tipoff.matchup import Matchup
    from tipoff_tools.scoresheet import describe_game

    matchup = Matchup(rules, away, home, cards=cards, neutral=neutral, situation=situation)
    game = matchup.play(seed, explain=explain)
    if output is Format.json:
        show_json({**game.as_json(), "notes": matchup.notes})
    else:
        show(describe_game(game, matchup))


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
    output: FormatOption = Format.text,
) -> None:
    """Play one matchup many times, and print the averages."""
    from tipoff.matchup import Matchup
    from tipoff_tools.scoresheet import describe_simulation

    matchup = Matchup(rules, away, home, cards=cards, neutral=neutral, situation=situation)
    with common.progress_bar("Playing", games) as advance:
        simulation = matchup.simulate(games, seed, jobs=jobs, progress=advance)
    if output is Format.json:
        show_json({**simulation.as_json(), "notes": matchup.notes})
    else:
        show(describe_simulation(simulation, matchup))
