format: 1
about: Who has the ball, and the throw of all four dice.
source: How To Play

state:
  handler: {per: game, start: home.stand_in, paper: the ball handler}

charts:
  jump_chart:
    roll: red
    rows:
      1-3: home
      4-6: away

  possession_chart:
    about: A few rules read it with the red die, which reaches only as far as 6.
    roll: d8
    rows:
      1: offense.PG
      2: offense.SG
      3: offense.SF
      4: offense.PF
      5: offense.C
      6: choose_handler((offense.PG, offense.SG))
      7-8: choose_handler(offense.lineup)

decisions:
  choose_handler:
    paper: coach's choice of {players}
    given: {players: list of player}
    asks: offense
    question: Who gets the ball?
    among: players
    auto: best_handler(players)

plays:
  jump_ball:
    gives: side
    do: give roll jump_chart

  start_possession:
    - if seconds_left < tick and clock_runs and try_buzzer_beater(offense): buzzer_beater()
    - else if clock_expired: end period
    - else:
        - depending on: gained_by
          cases:
            score: inbound_after_score()
            rebound, steal: run_or_walk(ball_winner)
            otherwise: give_ball_to(roll possession_chart)

  inbound_after_score:
    - give_ball_to(roll possession_chart)
    - foul_was_offered = true
    - if foul_on_purpose(defense): intentional_foul()
    - else if press(defense): full_court_press()

  give_ball_to:
    given: {player: player}
    do: handler = player

  next_play:
    - if second_chance: after_offensive_rebound()
    - else if not foul_was_offered and foul_on_purpose(defense): intentional_foul()
    - else: next_throw()

  next_throw:
    - if clock_expired: end period
    - forcing_three = force_three(offense)
    - throws += 1
    - spend_time(throw_seconds)
    - let dice = roll throw
    - announce thrown(dice)
    - cases:
        rare:
          if: all_equal(dice)
          do: rare_play()
        shot:
          if: dice.blue <= shoots_on(handler)
          do: field_goal_attempt(dice)
        heave:
          if: try_a_three(handler)
          do: heave(handler)
        otherwise: read_bh_column(dice)
    - if hurried and loose_ball is none: shot_clock_violation()

values:
  shoots_on:
    about: The Shot Indicator must be this or less.
    given: {player: player}
    is: player.OFF.shoots

events:
  thrown:
    about: A normal throw has been made, and is about to be read.
    given: {dice: throw}

reactions:
  new_handler:
    on: ball_inbounded
    do: give_ball_to(roll possession_chart)
