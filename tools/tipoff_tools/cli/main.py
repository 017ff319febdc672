"""The `tipoff` command."""

import sys
from pathlib import Path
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
    Replace,
    RulesName,
    Seed,
    Situation,
    show,
    show_json,
    tell,
)

app = common.new_app("Play tabletop basketball games whose rules are YAML. Start with `tipoff list`.")
cards_app = common.new_app("Make card sets.")
app.add_typer(cards_app, name="cards")


@app.command("list")
def list_(
    rules: Annotated[str | None, typer.Argument(metavar="[RULES]", help="The rule set to look into.")] = None,
    cards: Cards = None,
    output: FormatOption = Format.text,
) -> None:
    """List the rule sets, or one's options, card sets and teams."""
    from tipoff_tools import listing

    found = listing.rule_set(rules, cards) if rules else listing.rule_sets()
    if output is Format.json:
        show_json(found)
    else:
        show(listing.describe_rule_set(found) if rules else listing.describe_rule_sets(found))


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


@app.command()
def test(
    rules: RulesName,
    only: Annotated[str, typer.Option(metavar="WORD", help="Run those whose name, file or rules hold this.")] = "",
    output: FormatOption = Format.text,
) -> None:
    """Run a rule set's examples, and those of its options."""
    from tipoff_tools import testing

    outcomes = testing.run(rules, only)
    if output is Format.json:
        show_json({"examples": [testing.as_json(outcome) for outcome in outcomes]})
    else:
        show(testing.describe_all(outcomes))
    raise typer.Exit(0 if all(outcome.passed for outcome in outcomes) else 1)


@app.command()
def schema(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write them in.")],
    rules: Annotated[
        list[str] | None, typer.Argument(metavar="[RULES]...", help="Whose cards to describe. The default is all.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Write the JSON Schemas, with which an editor completes and checks fields."""
    from tipoff_tools import saving, schemas

    files = schemas.all_files(rules)
    saving.save(out, files, replace)
    tell(f"Wrote {len(files)} schemas to {out}. To use one, start a file with a line such as:")
    tell(f"# yaml-language-server: $schema={(out.resolve() / list(files)[-1]).as_uri()}")


@cards_app.command()
def make(
    rules: RulesName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the team files in.")],
    stats: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder with players.csv, teams.csv and opponents.csv.")
    ] = None,
    players: Annotated[Path | None, typer.Option(metavar="FILE", help="The players' season totals.")] = None,
    teams: Annotated[Path | None, typer.Option(metavar="FILE", help="The teams' season totals.")] = None,
    opponents: Annotated[Path | None, typer.Option(metavar="FILE", help="What each team allowed.")] = None,
    season: Annotated[str, typer.Option(metavar="NAME", help="The season's name, if not that of --out.")] = "",
    credit: Annotated[str, typer.Option(metavar="TEXT", help="Where the figures come from.")] = "",
    quick: Annotated[bool, typer.Option("--quick", help="Skip tuning the cards by replaying the season.")] = False,
    replace: Replace = False,
    jobs: Jobs = None,
) -> None:
    """Make a card set from a season's statistics."""
    from tipoff_tools import saving
    from tipoff_tools.cardmaker import comparing, making, statistics, writing

    real = statistics.read_season(stats, players, teams, opponents, season or out.resolve().name)
    saving.check_room(out, writing.file_names([team.line.id for team in real.teams]), replace)
    for note in real.notes:
        tell(note)
    maker = making.CardMaker(rules, real)
    with common.progress_bar("Tuning", 0 if quick else maker.games_to_replay) as advance:
        made, replay = maker.make(tune=not quick, jobs=jobs, progress=advance)
    saving.save(out, writing.set_files(made, maker.rules, real.name, credit), replace)
    if replay:
        show(comparing.describe(real, replay))
    tell(f"Wrote {len(made)} teams to {out}. Play them with --cards {out}")


def main() -> None:
    if len(sys.argv) == 1:
        sys.argv.append("--help")
    common.run(app)
