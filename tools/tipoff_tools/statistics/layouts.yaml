# Tables whose headings mean something of their own. A layout is known by having every heading under `has`.
# `columns` are written as a user would name them. `ignore_from` passes over a column and all that follow it.
Basketball GM:
  has: [Hgt, Spd, Jmp, Ins]
  ignore_from: Hgt # Its ratings, several of which are headed as statistics are.
Open Source Sports:
  has: [o_fgm, o_fga, d_fgm, d_fga]
  columns: {name: Team, o_fgm: FG, o_fga: FGA, o_3pm: 3P, o_3pa: 3PA, o_ftm: FT, o_fta: FTA, o_oreb: ORB, o_dreb: DRB,
    o_reb: TRB, o_asts: AST, o_stl: STL, o_blk: BLK, o_to: TOV, o_pf: PF, o_pts: PTS, d_fgm: Opp FG, d_fga: Opp FGA,
    d_3pm: Opp 3P, d_3pa: Opp 3PA, d_ftm: Opp FT, d_fta: Opp FTA, d_oreb: Opp ORB, d_dreb: Opp DRB, d_reb: Opp TRB,
    d_asts: Opp AST, d_stl: Opp STL, d_blk: Opp BLK, d_to: Opp TOV, d_pf: Opp PF, d_pts: Opp PTS}
Bart Torvik:
  has: [Min_per, twoPM, twoPA, porpag]
  columns: {pfr: ignore, stops: ignore, porpag: ignore, dporpag: ignore, adjoe: ignore, adrtg: ignore, gbpm: ignore,
    ogbpm: ignore, dgbpm: ignore, eFG: ignore, rimmade: ignore, midmade: ignore, dunksmade: ignore}
Eurobasket:
  has: [RO, RD]
  columns: {RO: ORB, RD: DRB, RT: TRB}
Proballers:
  has: [1P, 1%, FO]
  columns: {1P: FT, FO: PF}
Basketball Monster:
  has: [m/g, p/g, 3/g]
  columns: {m/g: MP, p/g: PTS, 3/g: 3P, r/g: TRB, a/g: AST, s/g: STL, b/g: BLK, Value: ignore}
hoopR and wehoop:
  has: [team_turnovers, total_turnovers, team_display_name]
  columns: {total_turnovers: TOV}
EuroLeague games:
  has: [team_id_a, team_id_b, score_a, score_b]
  columns: {team_id_a: Home, team_id_b: Away, score_a: Home PTS, score_b: Away PTS}
FiveThirtyEight:
  has: [team1, team2, elo1_pre, elo2_pre]
  columns: {team1: Home, team2: Away, score1: Home PTS, score2: Away PTS}
