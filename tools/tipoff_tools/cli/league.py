"""Commands that start a league, change it, and report on it."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from tipoff.errors import TipoffError
from tipoff.model.names import split_names
from tipoff_tools.cli import common, league_draft, league_games, league_moves
from tipoff_tools.cli.common import Cards, FormatOption, Replace, RulesName, Seed, show, tell
from tipoff_tools.cli.league_games import LeaguePath
from tipoff_tools.cli.output import check_out, format_for, printing_to
from tipoff_tools.cli.season import Actual, Opening, Schedule, SeasonFormat, check_schedule_flags, check_table_flags

app = typer.Typer()

Teams = Annotated[
    list[str] | None,
    typer.Option("--teams", "--pool", metavar="TEAMS", help="Only these teams' cards, with commas; or East or West."),
]
Mine = Annotated[
    list[str] | None,
    typer.Option("--my-team", metavar="TEAM", help="A team whose games you play. You may have several."),
]
Conferences = Annotated[
    list[str] | None,
    typer.Option("--conference", metavar="NAME=TEAMS", help="A conference and its teams. A name alone takes the rest."),
]
Title = Annotated[str | None, typer.Option(metavar="WORDS", help="What the league is called in its reports.")]


@app.command()
def new(
    file: LeaguePath,
    rules: RulesName,
    cards: Cards = None,
    mine: Mine = None,
    teams: Teams = None,
    schedule: Schedule = None,
    games: Annotated[
        int | None, typer.Option(min=0, max=1000, metavar="N", help="Games for each team, in a schedule that is made.")
    ] = None,
    opening: Opening = None,
    actual: Actual = None,
    column: common.Columns = None,
    conferences: Conferences = None,
    draft: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Hold a draft: the new teams' names with commas, or how many."),
    ] = None,
    keep_order: Annotated[bool, typer.Option("--keep-order", help="Draft in the order named, and not by lot.")] = False,
    title: Title = None,
    seed: Seed = None,
) -> None:
    """Start a league. The file keeps its own copy of the rules, the cards and the schedule."""
    from tipoff.api.pairing import seed_or_new
    from tipoff_tools.league.new_league import LeagueOptions, create_league
    from tipoff_tools.league.reports.agenda import agenda

    check_schedule_flags(schedule, games, opening)
    options = LeagueOptions(
        rules=rules,
        cards=cards,
        teams=split_names(teams or ()),
        schedule=schedule,
        games=games,
        opening=opening.date() if opening else None,
        actual=actual,
        mine=split_names(mine or ()),
        conferences=conferences or (),
        title=title,
        seed=seed_or_new(seed),
        draft=split_names(draft or ()),
        keeps_order=keep_order,
        columns=column or (),
    )
    notes: list[str] = []
    league = create_league(file, options, notes)
    tell(*notes, f"Saved in {file}.")
    common.show_report(agenda(league))


@app.command("next")
def what_is_next(file: LeaguePath, output: FormatOption = "text") -> None:
    """Show what is due, who is hurt, and who is over or under his real usage."""
    from tipoff_tools.league.reports.agenda import agenda, agenda_json
    from tipoff_tools.league.store import open_league

    with open_league(file) as league:
        if output == "json":
            common.show_json(agenda_json(league))
        else:
            common.show_report(agenda(league))


@app.command()
def report(
    file: LeaguePath,
    table: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Show only this: standings, teams, opponents, leaders, highs, players, totals, actual, misses,"
            " accuracy, schedule, results, playoffs, usage, injuries, rosters, free-agents, lineups, moves, traded,"
            " boxes or history.",
        ),
    ] = None,
    team: Annotated[list[str] | None, typer.Option("--team", metavar="TEAM", help="Show one team.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Show one player, game by game.")] = None,
    game: Annotated[int | None, typer.Option(metavar="N", help="Show one game's box score.")] = None,
    series: Annotated[
        str | None, typer.Option(metavar="TEAMS", help="Show a playoff series: a team's latest, or that of two teams.")
    ] = None,
    plays: Annotated[bool, typer.Option("--plays", help="With --game, add the play-by-play, if it was kept.")] = False,
    playoffs: Annotated[bool, typer.Option("--playoffs", help="Count the playoffs, and not the season.")] = False,
    output: Annotated[
        SeasonFormat,
        typer.Option("--format", help="Text, JSON, one table as CSV, or a post for a forum. For web pages, use --out."),
    ] = "text",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="A folder, to save it all in as linked web pages, CSV and JSON. Or a file such as box.csv, for the"
            " part that you pick.",
        ),
    ] = None,
    replace: Replace = False,
) -> None:
    """Show standings, leaders, a team, a player, a series or a game; or save them all as web pages."""
    from tipoff_tools.league.reports import boxes, documents, outputs
    from tipoff_tools.league.reports.sections import TABLES
    from tipoff_tools.league.store import open_league
    from tipoff_tools.season.sections import check_names

    names = split_names(table or ())
    check_names(names, TABLES)
    is_part = bool(names or team or player or playoffs or series) or game is not None
    part_file, site = (out, None) if out and out.suffix and is_part else (None, out)
    check_out(part_file, replace, file)
    output = format_for(part_file, output, get_args(SeasonFormat))
    check_table_flags(names, output)
    if sum(map(bool, (names, player, series, game is not None))) > 1:
        raise TipoffError("--table, --player, --series and --game each pick one thing to show. Give one of them.")
    if site and is_part:
        raise TipoffError("--out holds everything in a folder. For one part, name a file such as part.csv.")
    if output == "json" and game is None and is_part:
        raise TipoffError("JSON holds everything. Leave out the flags that pick a part.")
    if output == "html" and not site:
        raise TipoffError("A league's web pages fill a folder. Name one with --out DIR.")
    with open_league(file) as league, printing_to(part_file, replace):
        request = outputs.Request.of(league, names, split_names(team or ()), player, playoffs, series)
        if site:
            from tipoff_tools.league.reports.site import save_site

            tell(f"Saved in {site}. Open {save_site(league, site, replace)} in a browser.")
        elif output == "json":
            common.show_json(documents.league_json(league) if game is None else documents.game_json(league, game))
        elif output == "csv":
            common.show_csv(outputs.sheet(league, request) if game is None else outputs.game_sheet(league, game))
        elif game is None:
            common.show_as(output, outputs.report(league, request))
        elif output == "text":
            show(outputs.one_game(league, game, plays))
        else:
            common.show_as(output, boxes.game_report(league, league.played_game(game)).post(plays))


@app.command()
def change(
    file: LeaguePath,
    rules: Annotated[str | None, typer.Option(metavar="RULES", help="The rules from now on, named in full.")] = None,
    cards: Annotated[str | None, typer.Option(metavar="SET", help="The cards from now on.")] = None,
    teams: Teams = None,
    actual: Actual = None,
    column: common.Columns = None,
    mine: Annotated[
        list[str] | None, typer.Option("--my-team", metavar="TEAM", help="The teams whose games you play, or none.")
    ] = None,
    conferences: Conferences = None,
    title: Title = None,
) -> None:
    """Change the rules, the cards or your team midway. Results stand, and the history records the change."""
    from tipoff_tools.league import changes
    from tipoff_tools.league.store import open_league

    said: list[str] = []
    with open_league(file) as league, league.changing():
        if rules or cards or teams:
            said += changes.change_rules_or_cards(league, rules, cards, split_names(teams or ()))
        if actual:
            said += changes.change_real_season(league, actual, column or ())
        if mine:
            said.append(changes.change_my_teams(league, split_names(mine)))
        if conferences:
            said.append(changes.change_conferences(league, conferences))
        if title is not None:
            said.append(changes.change_title(league, title))
    if not said:
        raise TipoffError("Say what to change, with --rules, --cards, --actual, --my-team, --conference or --title.")
    show(*said)


@app.command()
def unpack(
    file: LeaguePath,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write them.")],
    replace: Replace = False,
) -> None:
    """Write out the league's copy of its rules, house rules and cards."""
    from tipoff_tools.league import copies
    from tipoff_tools.league.store import open_league

    with open_league(file) as league:
        copies.unpack(league, out, replace)
    tell(f"Saved in {out}.")


@app.command()
def salvage(
    file: LeaguePath, new_file: Annotated[Path, typer.Argument(metavar="NEW", help="The file to make.")]
) -> None:
    """Copy all that is sound in a damaged league to a new file."""
    from tipoff_tools.league import store

    show(store.salvage(file, new_file))


def _point_to_report(context: typer.Context) -> None:
    raise TipoffError(f"That is one of the reports. Run `tipoff league report FILE --table {context.info_name}`.")


# People try these as commands.
_REPORTS = "standings leaders schedule results players teams injuries usage history rosters moves"
_ANY_ARGUMENTS = {"allow_extra_args": True, "ignore_unknown_options": True}
for _table in _REPORTS.split():
    app.command(_table, hidden=True, context_settings=_ANY_ARGUMENTS)(_point_to_report)
app.add_typer(league_games.app)
app.add_typer(league_moves.app)
app.add_typer(league_draft.app, name="draft", help="List the pool, and pick players, in a draft league.")
