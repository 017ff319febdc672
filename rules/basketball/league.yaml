format: 1
about: League settings. These are the NBA's; an option or a house rule changes them with `set:`.
source: ours

values:
  regulation_periods: 4
  period_minutes: {is: 12, scale: {unit: minutes, lowest: 0, highest: 60}}
  overtime_minutes: {is: 5, scale: {unit: minutes, lowest: 0, highest: 60}}
  shot_clock_seconds:
    about: The automatic coach goes by it late in a period. The kit itself calls no violations.
    scale: seconds
    is: 24
  three_point_line:
    paper: there is a three-point line
    is: true

  opens_with_jump:
    about: Whether the period now starting opens with a jump ball.
    is: period == 1 or overtime
  opening_side:
    about: Who starts any other period.
    is: tip_winner if period == 4 else tip_winner.opponent

  foul_limit:
    about: The personal foul that puts a player out.
    is: 6
  penalty_foul:
    about: The team foul of a period from which every foul gives two shots.
    is: 4 if overtime else 5
  late_penalty_foul:
    about: The foul within the last `late_penalty_seconds` from which the same is true, whatever the team's total.
    gives: number or none
    is: 2
  late_penalty_seconds:
    scale: seconds
    is: 2:00
  one_and_one_foul:
    about: The team foul from which a foul gives one shot, and a second if it is made.
    gives: number or none
    is: none
  offensive_foul_is_team_foul: false
  team_fouls_carry_into_overtime: false

  timeouts_per_game: 7
  most_timeouts_in_fourth_quarter: 4
  timeouts_per_overtime: 2
