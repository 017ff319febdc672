format: 1
about: The sums and tables that the recipes beside this file use.
source: ours

charts:
  rebounds_his_way:
    about: By size, the share of the rebounds in play that the backs of the cards send to him.
    over: 1-5
    rows: {1: 9 / 52, 2: 9 / 52, 3: 10 / 52, 4: 12 / 52, 5: 12 / 52}

values:
  stray_share:
    about: A little more than the share of defensive rebounds that neither of the pair takes.
    is: 0.48
  a_minute:
    about: A player's rate, pulled a little toward the league's if he played little.
    given: {own: number, line: season_line, all: number, league: season_line}
    is: steadied(own, line.minutes, 0.9 * all / league.minutes, 60)
  help_rating:
    about: A help rating follows his part in the team's figure, and makes up for how his column was rounded.
    given: {usual: number, part: number, part_by_column: number}
    is: clamp(round(usual * part + 4 * (part - part_by_column)), 0, 24)
