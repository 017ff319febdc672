format: 1
about: Trips to the line.
source: ours

values:
  spare_free_throws:
    about: Extra tries for a fouled shooter, as in three to make two.
    is: 0
  dead_ball_rebound_goes_to:
    about: Who is credited with a team rebound when a miss is followed by another free throw.
    is: offense

plays:
  free_throw_trip:
    about: The shooter tries until he has made `shots` or used his `tries`. Only the last miss is live.
    called: a trip to the line< for {shooter}><, to shoot {shots}>
    paper: "Free throws for {shooter}: {shots}"
    given:
      shooter: player
      shots: number
      tries: number or none = none
      one_and_one: flag = false
      worth: number = 1
    do:
      - offer_substitution(defense)
      - let last_try = max(1, ceiling(tries otherwise shots))
      - let made = 0
      - for attempt in 1 to last_try:
          - let good = shoot_free_throw(shooter, attempt, last_try, worth)
          - if good: made += 1
          - cases:
              made_the_last:
                if: good and (made >= shots or attempt == last_try)
                do:
                  - offer_substitution(offense)
                  - lose_ball(score)
              missed_the_last:
                if: not good and (one_and_one or attempt == last_try)
                do:
                  - loose_ball = free_throw
                  - end free_throw_trip
              missed_with_more_to_come:
                if: not good
                do: announce team_rebound(dead_ball_rebound_goes_to)

  shoot_free_throw:
    about: One shot and nothing more, so it also serves for technical fouls.
    called: a free throw< for {shooter}>, with no rebound
    given: {shooter: player, number: number = 1, of: number = 1, worth: number = 1}
    gives: flag
    do:
      - let taker = free_throw_taker(shooter)
      - if not free_throw_is_good(taker):
          - announce free_throw_missed(taker, number, of)
          - give false
      - announce free_throw_made(taker, number, of, worth)
      - announce scored(taker, worth)
      - give true

  award_points:
    about: Points without a shot. They count as free throws made, so that the box score adds up. The ball stays put.
    called: <{points} >bonus points< for {scorer}> (booked as made free throws)
    paper: "{points} to {scorer}, without a shot"
    given: {scorer: player, points: number = 1}
    do:
      - announce points_awarded(scorer, points)
      - announce scored(scorer, points)

events:
  points_awarded:
    given: {scorer: player, points: number}
    text: "{points} {'point is' if points == 1 else 'points are'} awarded to {scorer}."
    adds: {scorer.team.score: points, scorer.pts: points, scorer.ft: points, scorer.fta: points}
  free_throw_made:
    called: a made free throw
    given: {shooter: player, number: number, of: number, worth: number = 1}
    text: "{shooter} makes free throw {number} of {of} ({tally(shooter)})."
    adds: {shooter.team.score: worth, shooter.pts: worth, shooter.ft: 1, shooter.fta: 1}
  free_throw_missed:
    called: a missed free throw
    given: {shooter: player, number: number, of: number}
    text: "{shooter} misses free throw {number} of {of}."
    adds: {shooter.fta: 1}
  team_rebound:
    given: {team: side}
    adds:
      team.stand_in.orb: 1 if team is offense else 0
      team.stand_in.drb: 0 if team is offense else 1
