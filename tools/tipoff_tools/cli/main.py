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
new_app = common.new_app("Write a file to start from.")
app.add_typer(cards_app, name="cards")
app.add_typer(new_app, name="new")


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
    coverage: Annotated[bool, typer.Option("--coverage", help="List what no example reaches.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Run a rule set's examples, and those of its options."""
    from tipoff_tools import coverage as reach
    from tipoff_tools import testing

    outcomes = testing.run(rules, only, coverage)
    spots = reach.spots(rules) if coverage else []
    missed = reach.unreached(spots, outcomes)
    if output is Format.json:
        unreached = {"unreached": list(map(reach.as_json, missed))} if coverage else {}
        show_json({"examples": list(map(testing.as_json, outcomes)), **unreached})
    else:
        show("\n".join([testing.describe_all(outcomes), *[reach.describe(spots, missed)] * coverage]))
    raise typer.Exit(0 if all(outcome.passed for outcome in outcomes) else 1)


@app.command("show")
def show_(
    rules: RulesName,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A definition's name, or words to look for.")],
    output: FormatOption = Format.text,
) -> None:
    """Print a definition as it stands after all overlays, or find names from a word."""
    from tipoff_tools import showing

    found = showing.look_up(rules, " ".join(name))
    show_json(found) if output is Format.json else show(showing.describe(found))


@app.command()
def odds(
    rules: RulesName,
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="A chart, DECK.SECTION, a card's column, a play or a formula.")
    ],
    away: Annotated[str | None, typer.Option(metavar="TEAM", help="The visitors.")] = None,
    home: Annotated[str | None, typer.Option(metavar="TEAM", help="The home team.")] = None,
    cards: Cards = None,
    situation: Situation = None,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="State to set once the lineups are in.")
    ] = None,
    neutral: Neutral = False,
    to_the_end: Annotated[
        bool, typer.Option("--to-the-end", help="Follow a play past its first event, and give the points scored.")
    ] = False,
    paths: Annotated[int, typer.Option(min=1, metavar="N", help="How many ways of going to follow.")] = 50_000,
    output: FormatOption = Format.text,
) -> None:
    """Give exact odds, by going through every way that the dice can fall."""
    from tipoff_tools.odds import questions, reports

    setting = questions.Setting(rules, away, home, cards, situation, tuple(changes or ()), neutral)
    found = questions.work_out(name, setting, to_the_end, paths)
    show_json(reports.as_json(found)) if output is Format.json else show(reports.describe(found))


@new_app.command()
def rule(
    rules: RulesName,
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file to write.")] = Path("my-rule.yaml"),
    replace: Replace = False,
) -> None:
    """Write a commented house rule to start from."""
    from tipoff.ruleset.layers import playable, select
    from tipoff_tools import saving, starters

    file = file if file.suffix.lower() in (".yaml", ".yml") else Path(f"{file}.yaml")
    game = playable(rules)
    text = starters.house_rule(game, select(game).folder.id if game == rules else rules.partition("+")[0], str(file))
    saving.save(file.parent, {file.name: text}, replace)
    tell(f"Wrote {file}. Open it in any text editor.")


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
