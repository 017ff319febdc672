# The card sets that come with Tipoff. `remake_cards.py` makes them from a folder that holds a folder for each season.

# Where a set is not an NBA season of its own name, with the usual credit.
credit: Ratings computed from Basketball-Reference season totals.
seasons:
  big-east-2015-16:
    {folder: ncaa-2015-16, title: Big East 2015-16, credit: Ratings computed from stats.ncaa.org season totals.}
  wnba-2024: {folder: wnba-2024, title: WNBA 2024, credit: Ratings computed from WNBA.com season totals.}

sets:
  bankshot: [2022-23, wnba-2024]
  legends: [2022-23, big-east-2015-16, wnba-2024]
  ptg: [1977-78, 2015-16, 2022-23, big-east-2015-16]
  replay: [2022-23]
  strat: [2022-23]

# Options that a game's rule book gives a season, and that its statistics do not call for by themselves.
options:
  ptg:
    1971-72: [bonus-free-throws, free-possessions]
    1976-77: [bonus-free-throws, free-possessions]
    1977-78: [bonus-free-throws, free-possessions]

# Both teams of sixteen NBA Finals, the champion first.
greats:
  1971-72: [LAL, NYK]
  1976-77: [POR, PHI]
  1982-83: [PHI, LAL]
  1985-86: [BOS, HOU]
  1986-87: [LAL, BOS]
  1988-89: [DET, LAL]
  1992-93: [CHI, PHO]
  1994-95: [HOU, ORL]
  1995-96: [CHI, SEA]
  1997-98: [CHI, UTA]
  2000-01: [LAL, PHI]
  2007-08: [BOS, LAL]
  2012-13: [MIA, SAS]
  2015-16: [CLE, GSW]
  2016-17: [GSW, CLE]
  2022-23: [DEN, MIA]
