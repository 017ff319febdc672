format: 1
id: basketball
title: The basketball kit
about: What every basketball game shares. A game uses it, and fills in the needs below.
source: ours
kit: true
season_options: [real-absences]
playoff_options: [final-rosters]
league_options: [college, womens-college, high-school, wnba]
equals_option: as-equals

needs:
  slot:
    kind: labels
    about: The places in a lineup, from the smallest player's to the biggest's.
  jump_ball:
    kind: play
    about: It gives the side that wins a jump ball.
    gives: side
  start_possession:
    kind: play
    about: It runs when a side gets the ball. `gained_by` says how.
  next_play:
    kind: play
    about: It runs again and again while a side has the ball, and ends the period when time is up.
  rebound:
    kind: play
    about: It settles who gets a missed shot, and calls `award_rebound` or `loose_ball_foul`.
    given: {missed: kind_of_miss}
  free_throw_is_good:
    kind: play
    about: It rolls one free throw.
    given: {shooter: player}
    gives: flag

inside:
  files: [coach, presentation/wording.yaml, presentation/table.yaml, pitfalls.yaml, trades.yaml]
  except: [
    game_on_the_line, chasing, must_foul, needs_three, sitting_on_lead, two_will_do, holds_for_last_shot, two_for_one,
    runs_out_the_clock, shot_clock_is_off, has_conceded, game_conceded, close_finish, is_a_regular,
    start_the_late_arrivals, share, claim, clock_corrected, team_stay
  ]
