format: 1
title: The Playing Time Chart says how many 2-minute intervals a player has before he tires
for: strat
source: Playing Time/Fatigue Rules

notations:
  playing_time_row:
    about: Intervals per half, then per overtime. With 6/7, one half has 6 and the other 7.
    forms: "{shorter: number}</{higher: number}> | {per_overtime: number}"
    fields:
      longer: {type: number, is: higher otherwise shorter}

charts:
  playing_time_chart:
    about: By minutes a game. The book prints the first row as 1-2, which overlaps the second.
    headings: [Minutes a game, Intervals]
    over: 0-46
    gives: playing_time_row
    rows:
      0-1: 0/1 | 1
      2-3: 1 | 1
      4-5: 1/2 | 1
      6-7: 2 | 1
      8-9: 2/3 | 1
      10-11: 3 | 1
      12-13: 3/4 | 2
      14-15: 4 | 2
      16-17: 4/5 | 2
      18-19: 5 | 2
      20-21: 5/6 | 2
      22-23: 6 | 2
      24-25: 6/7 | 3
      26-27: 7 | 3
      28-29: 7/8 | 3
      30-31: 8 | 3
      32-33: 8/9 | 3
      34-35: 9 | 3
      36-37: 9/10 | 3
      38-39: 10 | 3
      40-41: 10/11 | 3
      42-43: 11 | 3
      44-45: 11/12 | 3
      46: 12 | 3

replace:
  values:
    intervals_allowed:
      about: A playoff game reads the next row, which is two minutes on.
      where:
        minutes: min(round(usual_minutes(player)), 46)
        row: playing_time_chart[min(minutes + 2, 46) if playoff_game else minutes]
      cases:
        in_overtime: {if: overtime, is: "playing_time_chart[minutes].per_overtime"}
        longer_half_used: {if: in_second_half and player.first_half_intervals > row.shorter, is: row.shorter}
        otherwise: row.longer
