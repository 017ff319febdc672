"""Commands that look into a rule set."""

from pathlib import Path
from typing import Annotated

import typer

from tipoff_tools.cli import common
from tipoff_tools.cli.common import Cards, FormatOption, Neutral, Replace, RulesName, Situation
from tipoff_tools.cli.hints import with_hints

app = typer.Typer()


@app.command("list")
def list_(
    rules: Annotated[str | None, typer.Argument(metavar="[RULES]", help="The rule set to look into.")] = None,
    cards: Cards = None,
    output: FormatOption = "text",
) -> None:
    """List the rule sets, or one's options, card sets and teams."""
    from tipoff_tools.rules import listing

    found = listing.rule_set(rules, cards) if rules else listing.rule_sets()
    if output == "json":
        common.show_json(found)
    else:
        common.show_report(listing.describe_rule_set(found, rules) if rules else listing.describe_rule_sets(found))


@app.command()
def test(
    rules: RulesName,
    only: Annotated[str, typer.Option(metavar="WORD", help="Run those whose name, file or rules hold this.")] = "",
    coverage: Annotated[bool, typer.Option("--coverage", help="List what no example reaches.")] = False,
    inherited: Annotated[bool, typer.Option("--inherited", help="For an edition, run its parent's too.")] = False,
    output: FormatOption = "text",
) -> None:
    """Run a rule set's examples, and those of its options."""
    from tipoff.api import examples
    from tipoff_tools.rules import testing

    outcomes = examples.run(rules, only, coverage, inherited)
    for outcome in outcomes:
        outcome.problems[:] = map(with_hints, outcome.problems)
    spots = examples.reachable(rules) if coverage else []
    missed = examples.unreached(spots, outcomes)
    if output == "json":
        unreached = {"unreached": list(map(testing.spot_as_json, missed))} if coverage else {}
        common.show_json({"examples": list(map(testing.as_json, outcomes)), **unreached})
    else:
        reach = testing.describe_coverage(spots, missed) if coverage else []
        common.show_report([testing.describe_all(outcomes), *reach])
    raise typer.Exit(0 if all(outcome.passed for outcome in outcomes) else 1)


@app.command("show")
def show_(
    rules: RulesName,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A definition's name, or words to look for.")],
    output: FormatOption = "text",
) -> None:
    """Print a definition as it stands after all overlays, or find names from a word."""
    from tipoff_tools.rules import showing

    found = showing.look_up(rules, " ".join(name))
    if output == "json":
        common.show_json(found)
    else:
        common.show_report(showing.describe(found))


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
    output: FormatOption = "text",
) -> None:
    """Give exact odds, by going through every way that the dice can fall."""
    from tipoff.api.odds import Setting, work_out
    from tipoff_tools.rules.odds import as_json, describe

    setting = Setting(rules, away, home, cards, situation, tuple(changes or ()), neutral)
    found = work_out(name, setting, to_the_end, paths)
    common.tell(*found.notes)
    if output == "json":
        common.show_json(as_json(found))
    else:
        common.show_report(describe(found))


@app.command()
def schema(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write them in.")],
    rules: Annotated[
        list[str] | None, typer.Argument(metavar="[RULES]...", help="Whose cards to describe. The default is all.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Write the JSON Schemas, with which an editor completes and checks fields."""
    from tipoff_tools.files import saving
    from tipoff_tools.rules import schemas

    files = schemas.all_files(rules)
    saving.save(out, files, replace)
    common.tell(f"Wrote {len(files)} schemas to {out}. To use one, start a file with a line such as:")
    common.tell(f"# yaml-language-server: $schema={(out.resolve() / list(files)[-1]).as_uri()}")
