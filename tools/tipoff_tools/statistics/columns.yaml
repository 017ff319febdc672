# What each column may be called. Letter case, spaces and punctuation other than % do not count.
# Where a table has two columns for one key, the one named earlier here is read.
columns:
  player: [Player, Player Name, Athlete Display Name, Athlete, Full Name, Display First Last, Players, Name Player,
    Display Name, Play Disp Nm, PName, Person Name, Player Full Name, Name]
  first_name: [First Name, First, Given Name, Play F Nm, Player First Name]
  last_name: [Last Name, Family Name, Last, Surname, Play L Nm, Player Last Name]
  player_id: [Player ID, Player-additional, Person ID, Athlete ID, Slug, -9999, PID, Player Code, ID Player]
  abbreviation: [Abbr, Team Abbreviation, Abbreviation, Abbrev, Team Abbr, Team Tricode, Tricode, Team Code, Slug Team,
    Slug Team BREF, Tm ID, Team Abbrev, Player Team Code, Team ID]
  team: [Team, Tm, Team Display Name, Team Name, Name Team, Teams, Club, Franchise, School, School Name,
    Player Team Name, Player Team, Squad, Team Full Name, Own Team]
  position: [Pos, Position, Positions, Slug Position, Athlete Position Abbreviation, Play Pos, Player Position]
  height: [Ht, Height, Hgt, Player Height, Player Height Inches, Height cm, Play Height]
  age: [Age, Player Age]
  season: [Season, Season Year, Season ID, Season Code, Year Season, Slug Season, Year ID, Year, Game Season]
  league: [Lg, League, Lg ID]
  stage: [Season Type, Game Type, Type Season, Stage, Phase, Seas Typ]
  playoffs: [Playoffs, Playoff, Is Playoffs, Is Playoff, Postseason, Game Postseason]
  notes: [Notes, Note, Game Label, Remarks]

  games: [G, GP, Games, Games Played, Gms, GM, Count Games]
  starts: [GS, Starts, Games Started, Started, Count Games Started, Sta]
  start_position: [Start Position, Starter, Is Starter, Play Stat]
  minutes: [MP, MIN, Minutes, Mins, Minutes Played, Num Minutes, MPG]
  seconds: [Seconds, Seconds Played, Secs]
  pts: [PTS, Points, Points Tm, Team Score, TP, PPG]
  fg: [FGM, FG, FG Made, Field Goals Made, Made Field Goals, Field Goals M, Field Goals]
  fga: [FGA, FG Att, FG Attempts, FG Attempted, Field Goals Attempted, Attempted Field Goals, Field Goal Attempts,
    Field Goals Att, Field Goals A]
  fg%: [FG%, FG Pct, FG Percent, Field Goal %, Field Goals Percentage, Field Goal Percentage]
  fg2: [2PM, 2P, FG2M, FG2, 2FGM, 2FG, 2PTM, X2P, "2:00 PM", "14:00:00"]
  fg2a: [2PA, FG2A, 2FGA, 2PTA, X2PA]
  fg2%: [2P%, FG2%, 2FG%, 2PT%]
  # A spreadsheet takes 3P and 3PM for three in the afternoon.
  fg3: [3PM, 3P, FG3M, FG3, 3FGM, 3FG, 3PTM, 3PT, 3PT FG, X3P, TPM, 3P Made, 3PT Made, 3-Point Made, 3-Point FG,
    3M, Threes, Three Made, Three Pointers Made, Three Point Field Goals Made, Made Three Point Field Goals,
    "3:00 PM", "3:00:00 PM", "15:00", "15:00:00"]
  fg3a: [3PA, FG3A, 3FGA, 3PTA, 3PT FGA, X3PA, TPA, 3P Att, 3PT Att, 3-Point Att, 3-Point FGA, 3A,
    Three Attempted, Three Pointers Attempted, Three Point Field Goals Attempted, Attempted Three Point Field Goals]
  fg3%: [3P%, FG3%, 3FG%, 3PT%, FG3 Pct, 3P Pct, 3PT Pct, X3P Percent, Three Pointers Percentage]
  ft: [FTM, FT, FT Made, Free Throws Made, Made Free Throws, Free Throws M, Free Throws]
  fta: [FTA, FT Att, FT Attempts, FT Attempted, Free Throws Attempted, Attempted Free Throws, Free Throw Attempts,
    Free Throws Att, Free Throws A]
  ft%: [FT%, FT Pct, FT Percent, Free Throw %, Free Throws Percentage, Free Throw Percentage]
  fg-fga: [FGM-A, FG-FGA, FGM-FGA]
  fg2-fg2a: [2PM-A, 2P-2PA, 2PM-2PA, 2FGM-A]
  fg3-fg3a: [3PM-A, 3P-3PA, 3PM-3PA, 3FG-FGA, 3FG-3FGA, 3FGM-A]
  ft-fta: [FTM-A, FT-FTA, FTM-FTA]
  games-starts: [GP-GS, G-GS]
  orb: [ORB, OREB, OR, Off Reb, Off Rebs, Offensive Rebounds, Rebounds Offensive, Rebounds Off, ORebs, ORebounds,
    ORPG, Off RPG, OFF]
  drb: [DRB, DREB, DR, Def Reb, Def Rebs, Defensive Rebounds, Rebounds Defensive, Rebounds Def, DRebs, DRebounds,
    DRPG, Def RPG, DEF]
  trb: [TRB, REB, Rebounds, Rebs, TREB, Tot Reb, Rebounds Tot, TR, TOT, RPG]
  ast: [AST, Assists, Asst, Asts, AS, A, APG]
  stl: [STL, Steals, ST, SPG]
  blk: [BLK, Blocks, Blks, Blocked Shots, BS, BK, BL, BPG]
  tov: [TOV, TO, Turnovers, Turnover, TOs, TOPG, TPG]
  pf: [PF, Fouls, Personal Fouls, Fouls Personal, Fouls Committed, FC, FPG]
  rating: [ORtg, Offensive Rating]
  plus_minus: [Plus Minus, Plus Minus Points, MOV, Point Differential, Point Diff, Diff, Margin, Scr Mar,
    Scoring Margin]
  wins: [W, Wins, Won]
  losses: [L, Losses, Lost]
  record: [W-L, Record, Overall]
  opp_pts: [Opp PTS, Points Opp, PA, Points Allowed, Points Against, Opponent Team Score, OPPG, PAPG]

  date: [Date, Game Date, Game Date EST, Date Game, Game Date Time EST, Date Time, Start Date, Gm Date,
    Game Date Time]
  game_id: [Game ID, ID Game, GID, Game Code, Match ID, Event ID]
  matchup: [Matchup, Match, Fixture, Game, Subject]
  opponent: [Opponent, Opp, Opponent Team Abbreviation, Opponent Name, Opponent Team Name, Opponent Team Display Name,
    Opponent Team, Opp Team, Opp Name, Opp Abbr, Oppt Abbr, Slug Opponent, Opp Name Abbr, Opp ID, Versus, Vs]
  site: [Home/Away, H/A, Team Home Away, Game Location, Site, Location, Team Loc, Location Game, Loc, Venue, VH]
  at_home: [Is Home, At Home, Home Game]
  on_road: [Is Away, On Road, Away Game]
  neutral: [Neutral, Neutral Site, Is Neutral]
  away: [Away, Visitor/Neutral, Visitor, Away Team, Visitor Team, Visiting Team, Visitors, Road, Road Team,
    Team Abbreviation Away, Away Team Abbreviation, Away Team Team Tricode, Away Abbreviation, Away Abbr,
    Team Name Away, Away Team Name, Visitor Team Name, Away Display Name, Away Name, Visitor Name, Guest]
  home: [Home, Home/Neutral, Home Team, Host, Team Abbreviation Home, Home Team Abbreviation, Home Team Team Tricode,
    Home Abbreviation, Home Abbr, Team Name Home, Home Team Name, Home Display Name, Home Name]
  away_pts: [Away PTS, Visitor PTS, Away Score, Visitor Score, Away Points, Visitor Points, PTS Away, PTS Visitor,
    Away Team Score, Road Score, Visitor Team Score, Score Away]
  home_pts: [Home PTS, Home Score, Home Points, PTS Home, Home Team Score, Score Home]
  score: [Score, Result, Final, Final Score]

# What a person is told that a column holds. Any other goes by its first heading.
in_words:
  player: Player's name
  team: Team
  abbreviation: Team's abbreviation
  position: Position
  height: Height
  games: Games
  starts: Games started
  minutes: Minutes
  pts: Points
  fg: Field goals made
  fga: Field goals tried
  fg3: Threes made
  fg3a: Threes tried
  fg2: Twos made
  fg2a: Twos tried
  ft: Free throws made
  fta: Free throws tried
  orb: Offensive rebounds
  drb: Defensive rebounds
  trb: All rebounds
  ast: Assists
  stl: Steals
  blk: Blocks
  tov: Turnovers
  pf: Fouls
  fg%: Field goal percentage
  fg3%: Three-point percentage
  fg2%: Two-point percentage
  ft%: Free throw percentage
  fg-fga: Field goals made and tried
  fg3-fg3a: Threes made and tried
  fg2-fg2a: Twos made and tried
  ft-fta: Free throws made and tried
  games-starts: Games played and started
  plus_minus: Plus-minus
  wins: Wins
  losses: Losses
  record: Wins and losses
  opp_pts: Points allowed
  league: League
  rating: Offensive rating
  start_position: Whether he started
  site: Home or away
  away: Visiting team
  home: Home team
  away_pts: Visitors' points
  home_pts: Home team's points

# Words before or after a figure's name that say how it was counted, or whose it is. Totals are the most exact.
counted: [Totals, Total, Per Game, Per G, /G, Per 36 Minutes, Per 36 Min, Per 36, Per MP, Per 40, Avg]
of_opponents: [Opponents, Opponent, Opp]

# A heading that is not listed above is taken apart into these words, in any order.
words:
  fg: [Field Goals, Field Goal, FG, Baskets]
  ft: [Free Throws, Free Throw, FT, Foul Shots]
  1: [1, One]
  2: [2, Two, Twos]
  3: [3, Three, Threes]
  points: [Points, Point, Pointers, Pointer, PTS, PT, P, Score, Scoring]
  made: [Made, Makes, Make, M]
  tried: [Attempted, Attempts, Attempt, Atts, Att, Tried, Tries, Taken, A]
  share: ["%", Percentage, Percent, Perc, Pct]
  rebounds: [Rebounds, Rebound, Rebs, Reb, TRB, RB, Boards]
  offensive: [Offensive, Off, O]
  defensive: [Defensive, Def, D]
  assists: [Assists, Assist, Assistances, Asts, AST]
  steals: [Steals, Steal, Stls, STL]
  blocks: [Blocks, Block, Blocked, Blks, BLK]
  turnovers: [Turnovers, Turnover, TOV, TOs, TO]
  fouls: [Fouls, Foul, PF]
  minutes: [Minutes, Minute, Mins, MIN, MP]
  games: [Games, GP]
  starts: [Starts, Started, GS]
  opponents: [Opponents, Opponent, Oppt, Opp, Allowed, Against]
  team: [Team, Tm]
  average: [Per Game, Average, Avg, PG]
  # These say nothing.
  "": [Totals, Total, Tot, Player, Play, Played, Scored, Shots, Shot, Personal, Committed, Commited, Favour, Number,
    Num, Count, Stats, Of, S, X]
phrases:
  fg: [fg, fg made]
  fga: [fg tried]
  fg%: [fg share]
  fg2: [2 made, 2 points, 2 points made, 2 fg, 2 fg made, 2 points fg, 2 points fg made]
  fg2a: [2 tried, 2 points tried, 2 fg tried, 2 points fg tried]
  fg2%: [2 share, 2 points share, 2 fg share, 2 points fg share]
  fg3: [3 made, 3 points, 3 points made, 3 fg, 3 fg made, 3 points fg, 3 points fg made]
  fg3a: [3 tried, 3 points tried, 3 fg tried, 3 points fg tried]
  fg3%: [3 share, 3 points share, 3 fg share, 3 points fg share]
  ft: [ft, ft made, 1 points, 1 points made]
  fta: [ft tried, 1 points tried]
  ft%: [ft share, 1 points share]
  pts: [points]
  orb: [offensive rebounds]
  drb: [defensive rebounds]
  trb: [rebounds]
  ast: [assists]
  stl: [steals]
  blk: [blocks]
  tov: [turnovers]
  pf: [fouls]
  minutes: [minutes]
  games: [games]
  starts: [starts, games starts]

# Columns that are known to change no card, so that nobody is asked about them: whole headings, and words in one.
unused: [Rk, "#", "##", "No", Jersey, JER, Dorsal, Num, Number, Wt, Exp, Yr, Stint, Pick, Ovr, Pot, DD, DD2, TD, TD3, Dbl Dbl,
  Trp-Dbl, QD, 5x5, FP, EFF, PIR, Val, GmSc, PER, EWA, BA, BLKA, PFD, FD, DQ, FO, TF, TC, EJ, FF, WS, OWS, DWS, BPM,
  OBPM, DBPM, VORP, SRS, SOS, DRtg, NRtg, PIE, USG, 3PAr, FTr, GB, PW, PL, OT, A/TO, AST/TO, STL/TO, On-Off, Avg, VI,
  Gtm, Gcar, Day, Month, Week, Round, Streak, Attend, RNK, SC-EFF, SH-EFF, PPR, PPS, CFID, P+R, P+R+A, Days Rest]
unused_words: ["%", Pct, Percent, Percentage, Rank, Ranking, Rate, Rating, Rtg, Ratio, ID, Index, Unnamed, Salary,
  Weight, Age, Birth, Draft, Year, Years, Experience, Seed, Jersey, Received, Drawn, Against, Technical, Tech,
  Flagrant, Ejections, Disqualifications, Double, Triple, Doubles, Fantasy, Efficiency, Valuation, Pace, Possessions,
  Poss, Paint, Rim, Mid, Low, Dunks, Chance, Break, Bench, Lead, Post, Conf, Home, Away, Wins, Losses, Attendance, Usage,
  Missed, Misses]

# What a column of game sites holds.
sites:
  home: [H, Home, vs, vs., Host]
  road: ["@", A, Away, At, R, Road, V, Visitor, Visiting]
  neutral: [N, Neutral]
"yes": [1, "1.0", Y, "Yes", "True", T, X]
"no": [0, "0.0", N, "No", "False", F]

# Rows that sum up others, and cells that hold no figure.
summaries: [League Average, League Averages, Lg Avg, Average, Averages, Avg, Mean, Total, Totals, Grand Total, Sum,
  League Total, League Totals, Team Total, Team Totals, School Totals, Team, Tm, Opponent, Opponents, Opponent Totals]
no_team: [FA, Free Agent, Free Agents, DNE, RET, Retired]
all_teams: [TOT, Total, Totals, All, Combined, Multiple]
blanks: [NA, N/A, "#N/A", NaN, None, "Null", DNP, DND, Did Not Play, Did Not Dress, Inactive, Not With Team,
  Player Suspended, Unknown, Not Available]

no_position: [ATH, Athlete, UTIL, Utility, Unk, TBD, "?"]
positions:
  PG: [Point Guard, Point, 1]
  G: [Guard, Combo Guard, CG]
  SG: [Shooting Guard, 2]
  SF: [Small Forward, Wing, W, 3]
  F: [Forward]
  PF: [Power Forward, 4]
  C: [Center, Centre, Post, 5]
