# What each column may be called. Letter case, spaces and punctuation other than % do not count.
# Where a table has two columns for one key, the one named earlier here is read.
columns:
  player: [Player, Player Name, Athlete Display Name, Athlete, Full Name, Display First Last, Players, Name Player, Name]
  first_name: [First Name, First]
  last_name: [Last Name, Family Name, Last, Surname]
  player_id: [Player-additional, Player ID, Person ID, Athlete ID, Slug, -9999]
  abbreviation: [Abbr, Team Abbreviation, Abbreviation, Abbrev, Team Abbr, Team Tricode, Tricode, Team Code, Slug Team,
    Slug Team BREF, Tm ID]
  team: [Team, Tm, Team Display Name, Team Name, Name Team, Teams, Club, Franchise, School, School Name]
  position: [Pos, Position, Positions, Slug Position, Athlete Position Abbreviation]
  height: [Ht, Height, Hgt, Player Height, Player Height Inches, Height cm]
  age: [Age, Player Age]
  season: [Season, Season Year, Season ID, Year]
  league: [Lg, League, Lg ID]
  stage: [Season Type, Game Type, Type Season, Stage]
  notes: [Notes, Note, Game Label, Remarks]

  games: [G, GP, Games, Games Played, Gms, GM, Count Games]
  starts: [GS, Starts, Games Started, Started, Count Games Started]
  start_position: [Start Position, Starter]
  minutes: [MP, MIN, Minutes, Mins, Minutes Played, Num Minutes, MPG]
  pts: [PTS, Points, Points Tm, Team Score, TP, PPG]
  fg: [FGM, FG, FG Made, Field Goals Made, Made Field Goals, Field Goals M, Field Goals]
  fga: [FGA, FG Att, FG Attempts, FG Attempted, Field Goals Attempted, Attempted Field Goals, Field Goal Attempts,
    Field Goals Att, Field Goals A]
  fg%: [FG%, FG Pct, FG Percent, Field Goal %, Field Goals Percentage, Field Goal Percentage]
  fg2: [2PM, 2P, FG2M, FG2, 2FGM, 2FG, 2PTM, X2P, "2:00 PM", "14:00:00"]
  fg2a: [2PA, FG2A, 2FGA, 2PTA, X2PA]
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
  fg3-fg3a: [3PM-A, 3P-3PA, 3PM-3PA, 3FG-FGA, 3FG-3FGA, 3FGM-A]
  ft-fta: [FTM-A, FT-FTA, FTM-FTA]
  orb: [ORB, OREB, OR, Off Reb, Off Rebs, Offensive Rebounds, Rebounds Offensive, Rebounds Off, ORebs, ORebounds,
    ORPG, OFF]
  drb: [DRB, DREB, DR, Def Reb, Def Rebs, Defensive Rebounds, Rebounds Defensive, Rebounds Def, DRebs, DRebounds,
    DRPG, DEF]
  trb: [TRB, REB, Rebounds, Rebs, TREB, Tot Reb, Rebounds Tot, TR, TOT, RPG]
  ast: [AST, Assists, Asst, Asts, AS, A, APG]
  stl: [STL, Steals, ST, SPG]
  blk: [BLK, Blocks, Blks, Blocked Shots, BS, BK, BPG]
  tov: [TOV, TO, Turnovers, Turnover, TOs, TOPG, TPG]
  pf: [PF, Fouls, Personal Fouls, Fouls Personal, Fouls Committed, FC, FPG]
  rating: [ORtg, Offensive Rating]
  plus_minus: [Plus Minus, Plus Minus Points, MOV, Point Differential, Point Diff, Diff]
  wins: [W, Wins, Won]
  losses: [L, Losses, Lost]
  record: [W-L, Record, Overall]
  opp_pts: [Points Opp, PA, Points Allowed, Points Against, Opponent Team Score]

  date: [Date, Game Date, Game Date EST, Date Game, Game Date Time EST, Date Time, Start Date]
  game_id: [Game ID, ID Game]
  matchup: [Matchup, Match, Fixture, Game]
  opponent: [Opponent, Opp, Opponent Team Abbreviation, Opponent Name]
  site: [Home/Away, H/A, Team Home Away, Game Location, Site, Location]
  neutral: [Neutral, Neutral Site, Is Neutral]
  away: [Away, Visitor/Neutral, Visitor, Away Team, Visitor Team, Visiting Team, Visitors, Road, Road Team,
    Team Abbreviation Away, Away Team Abbreviation, Away Team Team Tricode, Away Abbreviation, Away Abbr,
    Team Name Away, Away Team Name, Visitor Team Name, Away Display Name]
  home: [Home, Home/Neutral, Home Team, Host, Team Abbreviation Home, Home Team Abbreviation, Home Team Team Tricode,
    Home Abbreviation, Home Abbr, Team Name Home, Home Team Name, Home Display Name]
  away_pts: [Away PTS, Visitor PTS, Away Score, Visitor Score, Away Points, Visitor Points, PTS Away, PTS Visitor,
    Away Team Score, Road Score]
  home_pts: [Home PTS, Home Score, Home Points, PTS Home, Home Team Score]
  score: [Score, Result, Final, Final Score]

# Words before or after a figure's name that say how it was counted, or whose it is. Totals are the most exact.
counted: [Totals, Total, Per Game, Per G, /G, Per 36 Minutes, Per 36 Min, Per 36, Per MP, Per 40, Avg]
of_opponents: [Opponents, Opponent, Opp]

# Rows that sum up others, and cells that hold no figure.
summaries: [League Average, League Averages, Lg Avg, Average, Averages, Avg, Mean, Total, Totals, Grand Total, Sum,
  League Total, League Totals, Team Total, Team Totals, School Totals, Team, Tm, Opponent, Opponents, Opponent Totals]
all_teams: [TOT, Total, Totals, All, Combined, Multiple]
blanks: [NA, N/A, "#N/A", NaN, None, "Null", DNP, DND, Did Not Play, Did Not Dress, Inactive, Not With Team,
  Player Suspended]

positions:
  PG: [Point Guard, Point, 1]
  G: [Guard]
  SG: [Shooting Guard, 2]
  SF: [Small Forward, Wing, W, 3]
  F: [Forward]
  PF: [Power Forward, 4]
  C: [Center, Centre, Post, 5]
