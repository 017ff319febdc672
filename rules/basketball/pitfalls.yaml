format: 1
about: What lint needs to know in order to warn a house rule of plays that go badly together.
source: ours

families:
  ways_to_settle_the_ball:
    plays: [make_shot, make_last_shot, any_turnover, any_foul, free_throw_trip, rebound, award_rebound]
  ways_for_a_play_to_end:
    plays: [ways_to_settle_the_ball, any_basket, count_basket, any_miss, inbound]
    exclusive: true
  ways_to_stop_play:
    about: A miss is not among them, since it may go out of bounds.
    plays: [ways_to_settle_the_ball, ball_out_to]
    exclusive: true

  ways_to_score_a_basket:
    plays: [any_basket, count_basket, shooting_foul]
    adding_to:
      points: >
        `points` also says what kind of shot it is, so a two with a point added goes in the box score as a three.
        Leave `points` as it is, and give the extra in a step above, as in `award_points(shooter, 1)`. If it is meant
        to be another kind of shot, write the number itself.

  the_count_of_a_basket:
    plays: [count_basket]
    cautions:
      - runs: before
        if_it_has: [cancel]
        because: >
          `count_basket` is only the counting, so the other team would still get the ball. Write `before: any_basket`.

  a_fouled_basket:
    plays: [make_fouled_shot]
    cautions:
      - runs: before
        if_it_has: ["inbound("]
        because: >
          To let the scorers keep the ball, write a reaction `on: basket_made` whose one step is
          `give_next_possession(shooter.team)`.
      - runs: before
        if_it_has: ["make_shot(", "count_basket("]
        because: >
          On a basket with a foul, this upsets the free throw. Change what the basket is given instead, as in
          `points = 4` or `shooter = offense.C`, with no `cancel`.
      - runs: before
        if_it_has: ["shooting_foul("]
        because: Some of these baskets have a foul already. To add a foul to the others, react before `make_shot`.

  a_change_in_the_score:
    plays: [any_basket, count_basket]
    events: [scored, basket_made, free_throw_made]
    cautions:
      - runs: after
        if_it_has: [
          in_second_half, last_period, period >, period ==, period is, period in, quarter >, quarter ==, quarter is,
          quarter in, seconds_left <, elapsed >, seconds_gone >
        ]
        and_it_has:
          - ["lead(", margin, .score >= N, .score > N, .score -, leading_score]
          - ["win_game(", end game, end period, = true]
        unless_it_has: [
          points, not in_second_half, not last_period, period == 1, quarter == 1, period > regulation_periods
        ]
        unless_it_says: [basket, shot, bucket, sudden death, takes the lead, go-ahead, goes ahead, next score]
        unless_it_reacts_to: [possession_started, period_started, period_under_way, period_ended, half_started, halftime]
        because: >
          This is tried only when someone scores, so it misses a score that already stands when that time comes. Write
          `on: [scored, possession_started]`, and `leading_team` in place of `scorer.team`, as in
          `when: in_second_half and lead(leading_team) >= 25`. If it takes a new score, say `next score` in the title.

  the_end_of_a_game:
    plays: [game]
    events: [game_ended]
    cautions:
      - runs: after
        if_it_has: ["lead(", margin, .score, winner, leading_team]
        if_it_carries: true
        unless_it_says: [not on paper]
        because: >
          No rule runs in a league game that is entered from paper or given its real score, so this count would miss
          those. Take out this reaction, its state and its `carries`, and read `team.winning_streak`,
          `team.losing_streak`, `team.games_won`, `team.games_lost` or `team.last_margin`, which follow every result.
          To keep your own count, say `not on paper` in the title.

  a_basket:
    plays: [any_basket, count_basket]
    events: [basket_made, scored]
    cautions:
      - runs: after
        if_it_has: ["inbound("]
        because: >
          The ball still goes to the other team after this. To let the scorers keep it, write
          `give_next_possession(shooter.team)`, or `scorer.team` after `on: scored`.
      - runs: after
        if_it_has: ["miss_shot(", "block_shot(", "offensive_foul(", "turn_over("]
        because: >
          By now the basket has been counted, and it stands. To have this in its place, write `before: any_basket`,
          and add the step `cancel` below this one.
      - runs: after
        if_it_has: ["shooting_foul("]
        because: >
          By now the basket has been counted, and this would count it again. Write `before: make_shot`, and add the
          step `cancel` below this one.

  a_field_goal:
    events: [basket_made]
    cautions:
      - if_it_has: [+= points, "win_game(", end game, .pts >, .score >]
        unless_it_says: [basket, field goal, three, two, shot, bucket, dunk, paint]
        because: >
          This misses the points that come from free throws. For all points, write `on: scored`, and `scorer` in place
          of `shooter`. If baskets alone are meant, say `basket` in the title.
      - if_it_has: [team.run]
        because: >
          The run does not include this basket yet. Write `on: scored`, with `scorer` in place of `shooter`.

  any_points:
    events: [scored]
    cautions:
      - if_it_has: [opponent.run, defense.run]
        because: >
          These points have just ended the other team's run, so it is 0. To see the run that they end, write
          `on: [basket_made, free_throw_made]`, with `shooter` in place of `scorer`.
      - if_it_says: [basket, field goal, bucket, made shot]
        unless_it_says: [free throw, free-throw, foul shot, run, first to, N points]
        unless_it_has: [points ==, points >, points is, points in, points !=, .pts, .score]
        because: >
          `scored` comes after each free throw too. For baskets alone, write `on: basket_made`, and `shooter` in place
          of `scorer`.

  a_miss:
    plays: [any_miss]
    events: [any_miss]
    cautions:
      - runs: after
        if_it_has: ["make_shot(shooter", "count_basket(shooter", "shooting_foul("]
        unless_it_says: [tip, tipped, put-back, putback, puts back, own miss, follow]
        because: >
          By now the miss has been counted, so he is charged with two shots. To have this in its place, write
          `before: miss_shot`, or `before: block_shot` for a block, and add the step `cancel` below this one.

  a_missed_free_throw:
    events: [free_throw_missed]
    cautions:
      - if_it_has: ["shoot_free_throw(", "free_throw_trip(", "award_points(shooter"]
        because: >
          The miss still stands, and may be rebounded. For a second try, react `before: free_throw_is_good`, and make
          the first step `if free_throw_is_good(shooter): give true`, so that those below it run only after a miss. To
          make it good, end with the step `give true`.

  a_free_throw_about_to_be_shot:
    plays: [shoot_free_throw]
    cautions:
      - runs: before
        if_it_has: [give]
        because: "This skips the shot, so nothing is counted. To make it good or bad, write `before: free_throw_is_good`."

  in_the_midst_of_a_play:
    plays: [any_basket, any_turnover, any_foul]
    events: [basket_made, scored, any_turnover, any_foul, foul_charged, fouled_out, any_free_throw, defensive_rebound, timeout_called]
    cautions:
      - runs: after
        if_it_has: ["free_throw_trip("]
        because: >
          A trip to the line also settles who has the ball, which upsets the play that is under way. For an extra free
          throw, write `shoot_free_throw(player)`, once for each shot.

  a_foul_that_is_called:
    events: [foul_called]
    cautions:
      - if_it_has: ["penalize_flagrant_foul(", "common_foul(", "shooting_foul(", "offensive_foul("]
        because: >
          By now the foul has been charged, so this is a second one. To have it in the first one's place, write
          `before: common_foul` or `before: shooting_foul`, and add the step `cancel` below this one.

  a_foul_by_either_team:
    plays: [offensive_foul, loose_ball_foul]
    events: [foul_called, offensive_foul_called, foul_charged, fouled_out]
    cautions:
      - if_it_has: [defense, offense]
        unless_it_has: [team is, team ==, team !=, is fouler.team]
        unless_it_says: [offensive foul, charge, loose]
        because: >
          The offense commits some of these fouls. For the team that fouled, write `fouler.team`, and for the other,
          `fouler.team.opponent`. For the defense's fouls alone, add `fouler.team is defense` to `when`.

  a_foul_about_to_be_charged:
    plays: [any_foul, charge_team_foul]
    cautions:
      - runs: before
        if_it_has: [in_penalty]
        because: >
          This foul has not been counted yet, so the one that starts the penalty is missed. Write
          `not has_foul_to_give(fouler.team)`.

  a_steal_about_to_happen:
    plays: [steal_ball]
    cautions:
      - runs: before
        if_it_has: ["make_shot(thief"]
        because: "This ends the possession before the steal is counted. Write `on: stolen`."

  a_change_of_possession:
    plays: [any_turnover, make_shot, possession, lose_ball]
    events: [any_turnover, defensive_rebound, basket_made]
    followed_by:
      possession_started: >
        Take off `resets`, and put it back in a reaction to whatever uses it up. Or do without it: through the whole of
        the next possession, `gained_by` is `steal`, `rebound`, `score` or `whistle`, and `ball_winner` is who won it.

  a_ball_that_is_won:
    plays: [steal_ball]
    events: [stolen, defensive_rebound]
    cautions:
      - if_it_has: ["miss_shot(", "block_shot(", "shooting_foul(", "common_foul(", "penalize_flagrant_foul("]
        unless_it_has: [cancel]
        because: >
          The team that won the ball is not the offense yet, so what follows this goes wrong. React
          `before: start_possession`, with `gained_by is steal` or `gained_by is rebound` in `when`. The player is then
          `ball_winner`, and the last step is `cancel`.

  the_end_of_a_period:
    events: [period_ended, halftime, game_started]
    followed_by:
      period_started: "Write `resets: period_ended`, which comes before its reactions."

  the_start_of_a_period:
    events: [period_started, half_started, period_under_way]
    followed_by:
      possession_started: Take off `resets`, and put it back in a reaction to whatever uses it up.

  a_period_about_to_open:
    events: [period_started]
    cautions:
      - if_it_has: [.team_fouls >, .team_fouls <, .team_fouls ==, in_penalty]
        because: "Team fouls have just been cleared. To see those of the period that is over, write `on: period_ended`."
      - if_it_has: [.lineup, .playing, offense, defense]
        unless_it_has: [".lineup = ", "offense = ", must_sit]
        because: >
          The coaches have yet to pick their lineups for this period, and nobody has been given the ball. Write
          `on: period_under_way`.

  a_half_about_to_open:
    events: [half_started]
    cautions:
      - if_it_says: [halftime, half-time, half time, second half, the break]
        unless_it_says: [each half, every half, both halves, a half, per half]
        unless_it_has: [in_second_half, period, quarter, elapsed]
        because: "`half_started` comes at the start of the game too. Add `in_second_half` to `when`."
      - if_it_has: [offense, defense]
        because: >
          Nobody has been given the ball yet. To say who gets it, write `give_next_possession(team)`. To see who has
          it, write `on: period_under_way`, with `opens_a_half` in `when`.

  before_the_starters_are_named:
    plays: [game, warm_up]
    cautions:
      - runs: before
        if_it_has: [.lineup, .started, .playing]
        because: "The starters have not been named yet. Write `on: game_started`."

  a_player_who_comes_on:
    events: [came_on]
    cautions:
      - if_it_says: [off the bench, substitute, sub, reserve]
        unless_it_says: [starter]
        unless_it_has: [started, elapsed, seconds, seconds_played, minutes_played]
        because: The starters come on too, as the game begins. To leave them out, add `elapsed > 0` to `when`.

  a_ball_that_is_kept:
    events: [ball_inbounded]
    cautions:
      - if_it_says: [inbound, inbounds pass, throw-in]
        unless_it_says: [keeps the ball, after a foul, common foul]
        unless_it_has: [possession_started]
        because: >
          This comes only when the offense keeps the ball after a stoppage. For the inbound pass after a basket or a
          turnover, add a reaction `on: possession_started`, with `when: gained_by in (score, whistle)`. If you mean
          the first kind alone, say `keeps the ball` in the title.

  a_trip_to_the_line:
    plays: [free_throw_trip]
    cautions:
      - if_it_says: [every free throw, each free throw, any free throw, all free throws]
        because: >
          This runs once for a whole trip, and not for a technical or a flagrant foul. For each shot, name
          `any_free_throw`.
