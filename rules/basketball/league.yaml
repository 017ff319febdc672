format: 1
about: League settings. These are the NBA's; an option or a house rule changes them with `set:`.
source: ours

values:
  regulation_periods:
    is: 4
    mistaken_for:
      if_changed: true
      because: "Each period is as long as before, so this halves the game. Set `period_minutes` too, as in `period_minutes: 24`."
      if_it_says: ["regulation_periods: 2"]
      unless_it_says: [period_minutes, short, shorter, quick, half as long]
  period_minutes:
    about: The length of a quarter, or of a half where the game has two.
    is: 12
    scale: {unit: minutes, lowest: 0, highest: 60}
    mistaken_for:
      if_changed: true
      because: >
        This is the same for every period. To make one of them shorter or longer, change `period_seconds`, as in
        `to: 6:00`.
      if_it_says: ["when: period", "when: quarter", "when: last_period", "when: in_second_half"]
      unless_it_says: ["period_minutes: N"]
    goes_with:
      - name: overtime_minutes
        when: period_minutes < overtime_minutes
        because: "An overtime would be longer than a period. Add `overtime_minutes` under `set:`, as in `overtime_minutes: 2`."
  overtime_minutes: {is: 5, scale: {unit: minutes, lowest: 0, highest: 60}}
  shot_clock_seconds:
    about: The automatic coach goes by it late in a period. The kit itself calls no violations.
    scale: seconds
    is: 24
    mistaken_for:
      if_changed: true
      because: >
        This only tells the automatic coach when to hold the ball or to foul, and no possession becomes longer or
        shorter. To call violations, count the time yourself, as `cookbook/shot-clock.yaml` does. If the coach is all
        that you mean, say `coach` in the title.
      unless_it_says: [coach, turn_over, shot_clock_violation, unhurried_throws, period_minutes]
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
    mistaken_for:
      name: foul_limit_for
      if_changed: true
      because: This is the same for everyone. To set it by player, change `foul_limit_for`, which sees the `player`.
      if_it_says: [player.started, player.team, player.minutes, (player), player.name, player.position, player.size]
      unless_it_says: ["foul_limit: N"]
    is: 6
  penalty_foul:
    about: The team foul of a period from which every foul gives two shots.
    is: 4 if overtime else 5
    mistaken_for:
      if_changed: true
      because: >
        Team fouls start afresh in each quarter. To count them by the half, add `team_fouls_last_a_half: true`
        under `set:`.
      if_it_says: [half]
      unless_it_says: [team_fouls_last_a_half, regulation_periods, clear_team_fouls, in_second_half]
    goes_with:
      - name: late_penalty_foul
        when: penalty_foul > 5
        because: >
          The second team foul in a period's last two minutes also gives two shots, whatever the total. Add
          `late_penalty_foul: none` under `set:` to drop that rule, or `late_penalty_foul: 2` to keep it.
      - name: one_and_one_foul
        when: penalty_foul > 10 or penalty_foul <= 7
        because: >
          The one-and-one still starts at the same team foul as before, if two shots have not come first. Add
          `one_and_one_foul` under `set:`, with the foul that should start it, or `none`.
  late_penalty_foul:
    about: The foul within the last `late_penalty_seconds` from which the same is true, whatever the team's total.
    gives: number or none
    is: 2
  late_penalty_seconds:
    scale: seconds
    is: 2:00
  one_and_one_foul:
    about: The team foul from which a foul gives one shot, and a second if it is made.
    goes_with:
      - name: penalty_foul
        when: (one_and_one_foul otherwise 0) >= max(5, penalty_foul)
        because: >
          Two shots come first, from `penalty_foul` on. Set that higher than this, as in `penalty_foul: 10`, and add
          `late_penalty_foul: none`.
    gives: number or none
    is: none
  offensive_foul_is_team_foul: false
  team_fouls_carry_into_overtime: false
  team_fouls_last_a_half:
    is: false
    goes_with:
      - name: penalty_foul
        when: team_fouls_last_a_half and penalty_foul <= 5
        because: >
          Two shots still start at the fifth team foul, which is now the fifth of a whole half. Add `penalty_foul` under
          `set:`, as in `penalty_foul: 10`, with `late_penalty_foul: none`.

  timeouts_per_game:
    is: 7
    goes_with:
      - name: most_timeouts_in_fourth_quarter
        when: timeouts_per_game > 7 and most_timeouts_in_fourth_quarter < timeouts_per_game
        because: >
          A team may still use only a few of them in the fourth quarter. To lift that limit, add
          `most_timeouts_in_fourth_quarter: timeouts_per_game` under `set:`. To keep one, give it a number there.
      - name: timeouts_per_overtime
        when: timeouts_per_game < timeouts_per_overtime
        because: >
          Each overtime still brings its own timeouts, and more than a whole game now has. Add `timeouts_per_overtime`
          under `set:`, as in `timeouts_per_overtime: 0`.
  most_timeouts_in_fourth_quarter: 4
  timeouts_per_overtime: 2
