"""A column is understood, whatever site headed it, or else it is asked about."""

from pathlib import Path

import pytest

import saved_tables as saved
from read_tables import (
    ALLOWED,
    PLAYERS,
    STAR,
    TEAMS,
    assert_is_the_season,
    everyone,
    read,
    refusal,
    said,
    save,
    with_cells,
)
from saved_tables import as_text, as_workbook, changed, per_game, renamed, without
from tipoff_tools.statistics.columns import column_key
from tipoff_tools.statistics.seasons import read_season

pytestmark = pytest.mark.usefixtures("here")
FULL = with_cells(PLAYERS, **{"2P": lambda row: row["FG"] - row["3P"], "2PA": lambda row: row["FGA"] - row["3PA"]})
for made, tried in (("FG", "FGA"), ("2P", "2PA"), ("3P", "3PA"), ("FT", "FTA")):
    FULL = [row | {f"{made}%": round(row[made] / row[tried], 3) if row[tried] else ""} for row in FULL]


def laid_out(layout, rows=FULL):
    """`layout` has each heading, and after `=` the usual one whose cells it gets. Others get made-up numbers."""
    columns = [(heading, key or heading) for heading, _, key in (each.partition("=") for each in layout.split(","))]
    lines = [
        [row.get(key, 20 + at * (7 + index) % 43) for index, (_, key) in enumerate(columns)]
        for at, row in enumerate(rows)
    ]
    return "\n".join(",".join(map(str, line)) for line in ([heading for heading, _ in columns], *lines))


REST = "ORB,DRB,AST,STL,BLK,TOV,PF"
LAYOUTS = {
    "a statistics course": "Player,Team,Rank,GP=G,GS,MIN=MP,FGM=FG,FGA,Points3=3P,Points3_atts=3PA,Points2=2P,"
    "Points2_atts=2PA,points1=FT,points1_atts=FTA,off_rebounds=ORB,def_rebounds=DRB,AST,STL,BLK,TO=TOV,fouls=PF",
    "EuroLeague on Kaggle": "player=Player,team_id=Team,games_played=G,games_started=GS,minutes=MP,points=PTS,"
    "two_points_made=2P,two_points_attempted=2PA,three_points_made=3P,three_points_attempted=3PA,free_throws_made=FT,"
    "free_throws_attempted=FTA,offensive_rebounds=ORB,defensive_rebounds=DRB,total_rebounds=TRB,assists=AST,steals=STL,"
    "turnovers=TOV,blocks_favour=BLK,blocks_against,fouls_committed=PF,fouls_received,valuation",
    "EuroLeague's API": "Player,Team,G,GS,Minutes=MP,Points=PTS,FieldGoalsMade2=2P,FieldGoalsAttempted2=2PA,"
    "FieldGoalsMade3=3P,FieldGoalsAttempted3=3PA,FreeThrowsMade=FT,FreeThrowsAttempted=FTA,OffensiveRebounds=ORB,"
    "DefensiveRebounds=DRB,Assistances=AST,Steals=STL,Turnovers=TOV,BlocksAgainst,BlocksFavour=BLK,FoulsCommited=PF",
    "FIBA LiveStats": "name=Player,Team,G,GS,sMinutes=MP,sFieldGoalsMade=FG,sFieldGoalsAttempted=FGA,"
    "sThreePointersMade=3P,sThreePointersAttempted=3PA,sFreeThrowsMade=FT,sFreeThrowsAttempted=FTA,"
    "sReboundsOffensive=ORB,sReboundsDefensive=DRB,sAssists=AST,sTurnovers=TOV,sSteals=STL,sBlocks=BLK,"
    "sBlocksReceived,sFoulsPersonal=PF,sFoulsOn,sPoints=PTS,sPointsSecondChance",
    "Basketball GM": "Name=Player,Pos,DraftPick,Salary,Team,GP=G,GS,Min=MP,FGM=FG,FGA,FG%,3PM=3P,3PA,FTM=FT,FTA,"
    "OReb=ORB,DReb=DRB,Reb=TRB,Ast=AST,TO=TOV,Stl=STL,Blk=BLK,BA,PF,Pts=PTS,AtRimFG,LowPostFGA,MidRangeFG,PER,Ovr,Pot,"
    "Hgt,Str,Spd,Jmp,End,Ins,Dnk,FT=x,2Pt,3Pt,oIQ,dIQ,Drb,Pss,Reb",
    "Bart Torvik": "player_name=Player,team=Team,GP=G,GS,Min_per,ORB_per,AST_per,FTM=FT,FTA,FT_per=FT%,twoPM=2P,"
    "twoPA=2PA,TPM=3P,TPA=3PA,blk_per,porpag,pfr,stops,mp=MP,oreb=ORB,dreb=DRB,ast=AST,stl=STL,blk=BLK,pts=PTS,TOV,PF",
    "stats.ncaa.org": "Jersey,Player,Team,Pos,GP=G,GS,MP,FGM=FG,FGA,FG%,3FG=3P,3FGA=3PA,3FG%=3P%,FT,FTA,PTS,Avg,"
    "ORebs=ORB,DRebs=DRB,Tot Reb=TRB,Avg,AST,TO=TOV,STL,BLK,Fouls=PF,Dbl Dbl",
    "tries and percentages": f"NAME=Player,TEAM=Team,GP=G,GS,MP,USG%,FTA,FT%,2PA,2P%,3PA,3P%,{REST}",
    "field goals that are twos": f"Player,Team,G,GS,MP,FGM=2P,FGA=2PA,3PM=3P,3PA,FTM=FT,FTA,{REST},PTS",
    "threes that the points show": f"Player,Team,G,GS,MP,FG,FGA,2PA,Bombas=3P,Intentos=3PA,FT,FTA,{REST},PTS",
    "tries that a percentage shows": f"Player,Team,G,GS,MP,FG,Wurf=FGA,FG%,3P,Dreier=3PA,3P%,FT,FTA,{REST},Punkte=PTS",
    "a rating before its namesake": f"Player,Team,G,GS,MP,FT=x,FG,FGA,3P,3PA,FT,FTA,{REST},PTS",
    "strange columns that nothing lacks": f"Player,Team,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,{REST},PTS,Zest,Clutch,Hgt",
    "Eurobasket": "Player,Team,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,RO=ORB,RD=DRB,RT=TRB,AS=AST,PF,BS=BLK,ST=STL,TO=TOV",
    "Proballers": "Player,Team,GP=G,GS,MIN=MP,2P,2PA,3P,3PA,1P=FT,FTA,1%=FT%,OR=ORB,DR=DRB,AST,TO=TOV,STL,BLK,FO=PF",
    "balldontlie": "player.full_name=Player,team.abbreviation=Team,G,GS,min=MP,fgm=FG,fga=FGA,fg3m=3P,fg3a=3PA,ftm=FT,"
    "fta=FTA,oreb=ORB,dreb=DRB,ast=AST,stl=STL,blk=BLK,turnover=TOV,pf=PF",
    "Doug's Stats": "Player,Team,GP=G,Min=MP,FGM=FG,FGA,3M=3P,3A=3PA,FTM=FT,FTA,OR=ORB,TR=TRB,AS=AST,ST=STL,TO=TOV,"
    "BK=BLK,PF,DQ,PTS,TC,EJ,FF,Sta=GS",
    "the team's points too": f"Player,Team,Pos,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,{REST},team_points",
}


@pytest.mark.parametrize("site", LAYOUTS)
def test_a_sites_layout_is_read_exactly(site):
    assert_is_the_season(read(laid_out(LAYOUTS[site])))


def test_a_column_of_small_averages_is_not_taken_for_the_sum_of_two_others():
    """The EuroLeague gives twos and threes a game, no field goals, and about 0.1 of a player's shots as blocked."""
    rows = [row | {key: round(row[key] / row["G"], 1) for key in ("2P", "2PA")} for row in per_game(FULL)]
    layout = f"Player,Team,GP=G,GS,MIN=MP,PTS,2PM=2P,2PA,3PM=3P,3PA,FTM=FT,FTA,{REST},BLKA"
    assert_is_the_season(read(laid_out(layout, with_cells(rows, BLKA=lambda row: 0.1))), lambda row: 0.25 * row["G"])


def test_steals_after_a_group_of_rebounds_are_not_more_rebounds():
    table = laid_out("Player,Team,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,O=ORB,D=DRB,S=STL,AST,BLK,TOV,PF")
    assert "It is not known what `S` holds. It could be STL" in refusal(f"{',' * 4}Shots{',' * 7}Rebounds\n{table}")


def test_a_colleges_own_sheet_has_pairs_in_its_cells():
    pairs = {"GP-GS": ("G", "GS"), "FG-FGA": ("FG", "FGA"), "3FG-FGA": ("3P", "3PA"), "FT-FTA": ("FT", "FTA")}
    rows = [row | {key: f"{row[one]}-{row[other]}" for key, (one, other) in pairs.items()} for row in FULL]
    layout = "##,Player,Team,GP-GS,Min=MP,Avg,FG-FGA,Pct=FG%,3FG-FGA,FT-FTA,Off=ORB,Def=DRB,Tot=TRB,PF,FO,A=AST,TO=TOV"
    assert_is_the_season(read(laid_out(f"{layout},Blk=BLK,Stl=STL,Pts=PTS", rows)))


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("avgThreePointFieldGoalsAttempted", "fg3a"),
        ("opp_x3p_per_game", "opp_fg3"),
        ("OFF RPG", "orb"),
        ("play3PM", "fg3"),
        ("opptFGA", "opp_fga"),
        ("FGA_3", "fg3a"),
        ("PTS_2", "pts"),
        *(
            (heading, None)
            for heading in ("AST/TO", "3PAr", "PTS_RANK", "ORB%", "PostfgMade", "PTS_OFF_TOV", "3PP", "BLKA")
        ),
    ],
)
def test_a_heading_is_known_by_all_of_its_words_or_not_at_all(heading, key):
    assert column_key(heading) == key


def test_positions_and_heights_are_known_by_their_cells():
    star = everyone(read(renamed(PLAYERS, {"Pos": "Puesto", "Ht": "Altura"})))[STAR["Player"]]
    assert (star.position, star.numbers["inches"], star.estimated) == (("PG",), 72, frozenset())


@pytest.mark.parametrize("joint", ["{}{}", "{} {}", "{}, {}", "{} ({})"])
def test_a_page_may_keep_the_names_apart_with_the_teams_run_into_them(joint):
    named = [row | {"Player": row["Player"] + "x"} for row in PLAYERS]
    named = changed(changed(named, 0, Player="Al Ray Jr."), 1, Player="Bo Lee III" if joint == "{}{}" else "Bo Li")
    names = [{"RK": at, "Name": joint.format(row["Player"], row["Team"])} for at, row in enumerate(named, 1)]
    season = read(saved.as_table(names) + saved.as_table(without(PLAYERS, "Player", "Team")))
    lines = [(line.name, line.id, line.numbers["pts"]) for line in everyone(season).values()]
    assert lines == [(row["Player"], row["Team"], row["PTS"]) for row in named]


def test_a_teams_sum_and_a_free_agent_are_no_players_of_it():
    boston = STAR | TEAMS[0] | {"Player": "Celtics", "Team": "BOS"}
    season = read([*PLAYERS, boston, STAR | {"Player": "Idle", "Team": "FA"}])
    assert_is_the_season(season)
    assert "Players without a team are left out: Idle." in said(season)


@pytest.mark.parametrize(
    "columns",
    [
        {"FG%": lambda row: "#DIV/0!" if row["MP"] < 99 else "about half"},
        {"Team ID": lambda row: f"team-{ord(row['Team'][0])}"},
        {"Date": lambda row: f"{1980 + row['G'] % 20}-03-14"},
        {"AST": lambda row: "".join(chr(ord(digit) + 0xFEE0) for digit in str(row["AST"]))},
    ],
    ids=["failed percentages", "a site's codes", "birthdays", "full-width digits"],
)
def test_what_changes_nothing_stops_nothing(columns):
    assert_is_the_season(read(with_cells(PLAYERS, **columns)))


def test_standings_of_several_seasons_give_only_the_one_that_is_named():
    rows = [
        {"Season": season, "Team": team, "W": wins, "L": 82 - wins}
        for season, wins in (("2030-31", 50), ("2031-32", 20))
        for team in saved.TEAMS
    ]
    assert read(PLAYERS, rows, name="2030-31").teams[0].record == (50, 32)
    assert "more than one season" in refusal(PLAYERS, rows)


def test_a_table_that_is_cut_off_gives_the_teams_that_are_whole():
    season = read(PLAYERS + saved.players(["UTA"])[:3])
    assert_is_the_season(season)
    assert "The table ends after 3 players of UTA" in said(season)
    assert "`UTA` has 3 players" in refusal(saved.players(["UTA"])[:3] + PLAYERS)


def test_minutes_may_be_given_in_seconds():
    assert_is_the_season(read(without(with_cells(PLAYERS, seconds_played=lambda row: 60 * row["MP"]), "MP")))


def test_a_team_named_only_beside_its_first_player_is_that_of_those_below():
    assert_is_the_season(read([row | {"Team": ""} if at % 13 else row for at, row in enumerate(PLAYERS)]))


@pytest.mark.parametrize("rows", [PLAYERS, per_game(PLAYERS)], ids=["totals", "per game"])
@pytest.mark.parametrize("heading", ["3P", "3PA", "MP", "GS", "AST", "STL", "BLK", "TOV", "PF"])
def test_nothing_is_estimated_while_a_strange_column_could_hold_it(rows, heading):
    message = refusal(renamed(without(rows, "PTS"), {heading: "Zorp"}))
    assert "It is not known what `Zorp` holds" in message
    assert heading in message.partition("It could be")[2].partition(",")[0].split()


def test_columns_that_cannot_be_what_is_missing_are_not_asked_about():
    old = with_cells(
        without(PLAYERS, "STL", "BLK", "TOV", "GS"), Sueldo=lambda row: 9000 * row["MP"], Peso=lambda _: 99
    )
    old = [{"Nr": at} | row | {"DD2": row["FG"] // 20, "Ciudad": "Lima"} for at, row in enumerate(old, 1)]
    assert "Steals are missing for all players" in said(read(old))


def test_a_column_of_nothing_but_zeros_was_not_kept():
    season = read(with_cells(PLAYERS, STL=lambda _: 0, ORB=lambda _: 0, DRB=lambda _: 0))
    assert everyone(season)[STAR["Player"]].estimated == {"stl", "orb", "drb"}


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ([renamed(PLAYERS, {"FT": "FTA", "FTA": "FT"})], "FT disagrees with FTA in 39 of 39 rows"),
        ([with_cells(PLAYERS, PTS=lambda row: row["FGA"] * 2)], "PTS disagrees with FG and 3P and FT in"),
        ([with_cells(PLAYERS, PTS=lambda row: round(row["PTS"] * 1.04))], "The points come to"),
        ([with_cells(FULL, FGA=lambda row: row["FGA"] * 2)], "In most rows, FG of FGA is far from FG%"),
        ([with_cells(PLAYERS, BLK=lambda row: row["FGA"] // 2)], "BLK comes to 50 for every 100 shots"),
        ([renamed(PLAYERS, {"ORB": "DRB", "DRB": "ORB"})], "of the rebounds are offensive, as in no league"),
        ([None, without(renamed(TEAMS, {"ORB": "x", "DRB": "ORB"}), "x")], "of the rebounds are offensive"),
        ([without(PLAYERS, "3P", "PTS")], "3PA shows that threes were shot"),
        ([without(FULL, "3P", "3PA", "2P", "2PA", "2P%", "PTS")], "3P% shows that threes were shot"),
        ([changed(PLAYERS, 1, G=95), TEAMS], "(G): Bos Player2 has 95 games, and Boston Celtics 82"),
        ([PLAYERS, with_cells(per_game(TEAMS), G=lambda _: 77)], "Check that the tables are of one season"),
        ([PLAYERS + with_cells(PLAYERS, Player=lambda row: row["Player"] + "b")], "minutes would fill 163 games"),
        ([renamed(PLAYERS, {"Player": "Wer", "G": "Spiele"})], "lacks Player, G. "),
        ([renamed(PLAYERS, {"Player": "Wer", "G": "Spiele"})], "These columns are not understood: Wer, Spiele"),
        ([as_workbook(Sheet=changed(PLAYERS, 0, AST="=P3+1"))], "(AST): This is a formula whose result was never"),
    ],
)
def test_figures_that_cannot_be_so_are_refused_by_their_column(tables, words):
    assert words in refusal(*tables)


@pytest.mark.parametrize("cells", [{"FTA": STAR["FT"] - 1}, {"GS": 83}])
def test_one_slight_slip_stops_nothing(cells):
    season = read(changed(PLAYERS, 0, **cells))
    star = everyone(season)[STAR["Player"]].numbers
    assert (star["pts"], star["fta"] >= star["ft"]) == (STAR["PTS"], True)
    assert "is a little out in row 2" in said(season)


SCHOOLS = [
    row | {"Tm.": row["PTS"], "Opp.": other["PTS"]} | {f"o{key}": other[key] for key in saved.COUNTS}
    for row, other in zip(TEAMS, [*TEAMS[1:], TEAMS[0]], strict=True)
]
SHOTS = "FG,FGA,3P,3PA,FT,FTA,ORB,TRB,AST,STL,BLK,TOV"
THEIRS = ",".join(f"{key}=o{key}" for key in SHOTS.split(","))


def under(groups, layout):
    return f"{groups}\n{laid_out(layout, SCHOOLS)}"


@pytest.mark.parametrize(
    ("teams", "opponents"),
    [
        (laid_out(f"Rk,School=Team,G,SRS,Tm.,Opp.,{SHOTS}", SCHOOLS), None),
        (under(",,Overall,Points,Points,Totals", f"Rk,School=Team,G,Tm.,Opp.,{SHOTS}"), None),
        (laid_out(f"Team,GP=G,PF=Tm.,PA=Opp.,{SHOTS}", SCHOOLS), None),
        (without(TEAMS, "MP"), laid_out(f"School=Team,G,Tm.,Opp.,{THEIRS}", SCHOOLS)),
        (without(TEAMS, "MP"), under(",Overall,Points,,Opponent", f"School=Team,G,Tm.,Opp.,{THEIRS}")),
        (TEAMS, with_cells(ALLOWED, **dict.fromkeys(saved.COUNTS[:-1], lambda _: "NA"))),
        (TEAMS, without(ALLOWED, *saved.COUNTS[:-1])),
        (
            laid_out(
                "tmID=x,name=Team,games=G,o_fgm=FG,o_fga=FGA,o_ftm=FT,o_fta=FTA,o_3pm=3P,o_3pa=3PA,o_reb=TRB,o_pts=PTS,"
                "d_fgm=oFG,d_fga=oFGA,d_ftm=oFT,d_fta=oFTA,d_3pm=o3P,d_3pa=o3PA,d_reb=oTRB,d_pts=oPTS",
                SCHOOLS,
            ),
            None,
        ),
    ],
    ids=["Tm.", "groups", "PF", "their shots", "their group", "only points kept", "only points", "o_ and d_"],
)
def test_points_scored_and_allowed_are_told_from_names_and_from_each_other(teams, opponents):
    boston = read(None, teams, opponents).teams[0]
    allowed = TEAMS[2 if "Team" in (opponents or [{}])[0] else 1]["PTS"]
    assert (boston.line.name, boston.line.numbers["pts"]) == ("Boston Celtics", TEAMS[0]["PTS"])
    assert (boston.opponents.numbers["pts"], "pts" in boston.opponents.estimated) == (allowed, False)
    assert boston.line.numbers["pf"] < 2500


def test_a_table_that_is_named_as_the_teams_is_not_the_opponents_too_for_its_files_name():
    table = save("for and against.csv", laid_out(f"Team,G,PTS,PA=Opp.,{SHOTS}", SCHOOLS))
    boston = read_season(None, None, table, None, "made").teams[0]
    assert (boston.line.numbers["pts"], boston.opponents.numbers["pts"]) == (TEAMS[0]["PTS"], TEAMS[1]["PTS"])


SPANISH = renamed(PLAYERS, {"Player": "Jugador", "Team": "Equipo", "AST": "Pases", "STL": ""})
NAMED = "--column Jugador=Player --column equipo=Team --column Pases=AST --column"


def test_the_user_names_columns_and_the_set_keeps_the_names(run):
    save("table.csv", SPANISH)
    make = "tipoff cards make legends --players table.csv --out made --quick"
    assert "--column Jugador=Player" in run(make).err
    assert "--column Pases=AST" in run(f"{make} --column Jugador=Player --column Equipo=Team").err
    result = run([*f"{make} {NAMED}".split(), "column Q=STL"])
    assert (result.status, "missing" in result.err) == (0, False)
    kept = Path("made/columns.txt").read_text("utf-8").splitlines()[1:]
    assert kept == ["Jugador = Player", "equipo = Team", "Pases = AST", "column Q of table.csv = STL"]
    assert run(f"{make} --replace").status == 0
    assert run("tipoff season legends --cards made --games 2 --actual table.csv").status == 0
    assert run("tipoff league new my.league legends --cards made --games 2 --actual table.csv").status == 0
    assert run(f"{make} --column-file made/columns.txt".replace("--out made", "--out other")).status == 0


def test_a_file_of_names_beside_a_table_is_read_with_it():
    lines = "# Ours\r\nJugador = Player\r\n\r\nEquipo=Team\r\nPases = assists\r\ncolumn Q = STL\r\n"
    save("columns.txt", lines.encode("utf-16"))
    assert_is_the_season(read(SPANISH))


def test_a_named_column_counts_for_more_than_any_heading():
    save("columns.txt", "FT = FTA\nFTA = FT\nBLK = ignore")
    star = everyone(read(as_text(renamed(PLAYERS, {"FT": "FTA", "FTA": "FT"}))))[STAR["Player"]]
    assert (star.numbers["ft"], star.numbers["fta"], star.estimated) == (STAR["FT"], STAR["FTA"], {"blk"})


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--column ASTT=AST", "has a column called `ASTT`. Did you mean `AST`?"),
        ("--column AST=Asists", "`Asists` is nothing that a column can hold"),
        ("--column AST", "does not name a column"),
        ("--column-file names.txt", "names.txt:2:1: error: `STL: steals` does not name a column"),
    ],
)
def test_a_name_that_is_no_use_is_refused(run, flags, words):
    save("table.csv", PLAYERS)
    save("names.txt", "AST = AST\nSTL: steals")
    result = run(f"tipoff cards columns table.csv {flags}")
    assert (result.status, words in result.err) == (2, True)


def test_how_each_column_is_read_is_shown(run):
    save("table.csv", laid_out("Rk,School=Team,G,Tm.,Opp.,Zest,FG,FGA,Treys=3P,FT,FTA", SCHOOLS))
    lines = [" ".join(line.split()) for line in run("tipoff cards columns table.csv").out.splitlines()]
    assert lines[2:4] == ["A Rk (not used) 20", "B School Team Boston Celtics"]
    assert {f"D Tm. PTS {TEAMS[0]['PTS']}", "F Zest (not understood) 20", f"I Treys 3P {TEAMS[0]['3P']}"} < set(lines)
    assert lines[-2:] == ["D, E: It holds points, and not names.", "I: With it, PTS = 2 x FG + 3P + FT."]


def test_st_is_starts_or_steals_as_its_numbers_say():
    starters = with_cells(PLAYERS, GS=lambda row: row["G"] if row["MP"] > 24 * row["G"] else 0)
    expected = everyone(read(players=starters))
    for heading in ("GS", "STL"):
        assert everyone(read(players=renamed(starters, {heading: "ST"}))) == expected
    stealless = without(starters, "STL")
    assert everyone(read(players=renamed(stealless, {"GS": "ST"}))) == everyone(read(players=stealless))
