format: 1
about: >
  The ? Reading, which follows a play whose card shows +?. The book names momentum, technical and flagrant fouls and
  injuries. The wording of the readings, and the steps marked so, are ours.
source: Action Card Explanation

labels:
  rare_side:
    about: Offense and Defense are as they were on the play.
    are: {home_team: Home, away_team: Away, attacking: Offense, defending: Defense}
  rare_event:
    are:
      scores: scores
      misses: misses
      turns_it_over: turns it over
      technical: technical
      coach_technical: coach technical
      flagrant: flagrant foul
      injury: injury
      held_ball: Held ball
      play_on: Play on

notations:
  rare_reading:
    about: Home scores on next 2, or Defense technical [!], or Offense C injury.
    source: ours
    forms: "<{whose: rare_side} ><{spot: slot} >{event: rare_event}< on next {possessions: number}>< {temper = [!]}>"
    fields:
      possessions: {limits: 1 to 20}

state:
  rare_play_due:
    about: The play's card showed +?, and its ? Reading has yet to be drawn.
    per: game
    start: false
    resets: period_started
  momentum:
    about: What the team does on its next plays, for as many as `momentum_left`.
    per: side
    type: rare_event
    start: play_on
  momentum_left: {per: side, resets: period_started}

values:
  crowd_favorite:
    about: Who Home is. On neutral ground it is the team that had the ball, so that neither gains.
    source: ours
    is: attacker.team if neutral else home
  side_called:
    given: {whose: rare_side}
    cases:
      the_home_team: {if: whose is home_team, is: crowd_favorite}
      the_away_team: {if: whose is away_team, is: crowd_favorite.opponent}
      otherwise: attacker.team if whose is attacking else defender.team
  player_called:
    about: With no position named, it is the play's own Offense or Defense player.
    given: {team: side, spot: slot or none}
    cases:
      named: {if: spot is not none, is: "team[spot]"}
      otherwise: attacker if team is attacker.team else defender

plays:
  settle_stoppage:
    about: It runs once a play is over, before the rebound or the next play.
    do:
      - let player = technical_due
      - technical_due = none
      - if player is not none: technical_foul(player)
      - else:
          - rare_play_due = false
          - follow_rare_reading(draw_fast_break_card())

  follow_rare_reading:
    given: {card: fast_break_card}
    do: rare_play(card.rare)

  rare_play:
    given: {line: rare_reading}
    do:
      - let team = side_called(line.whose otherwise attacking)
      - let player = player_called(team, line.spot)
      - if line.temper and not player.temper: end rare_play
      - depending on: line.event
        cases:
          scores, misses, turns_it_over: start_momentum(team, line.event, line.possessions otherwise 1)
          technical: technical_foul(player)
          coach_technical: coach_technical_foul(team)
          flagrant: flagrant_foul(player)
          injury: injury_check(player)
          held_ball: held_ball()
          play_on: nothing

  start_momentum:
    given: {team: side, event: rare_event, possessions: number}
    do:
      - if clock_expired and last_period and margin > 0: end start_momentum
      - set_momentum(team, event, possessions)
      - if too_late_for_a_run: end start_momentum
      - if event is scores: announce heated_up(team)
      - else: announce went_cold(team)

  set_momentum:
    about: A team's newer reading replaces its older one.
    given: {team: side, event: rare_event, possessions: number}
    do:
      - team.momentum = event
      - team.momentum_left = possessions

  momentum_play:
    about: The card names the player, and the % dice are not rolled.
    given: {card: action_card}
    do:
      - offense.momentum_left -= 1
      - match_up(card)
      - depending on: offense.momentum
        cases:
          scores: basket_result(is_assisted = false)
          misses: missed_result()
          otherwise: plain_turnover(attacker)

  flagrant_foul:
    about: The victim's team has two free throws, and then the ball.
    source: ours
    given: {fouler: player}
    do:
      - let victim = player_called(fouler.team.opponent, none)
      - if fouler.out or victim.out: end flagrant_foul
      - penalize_flagrant_foul(fouler, victim)
      - award_ball(victim.team)

  held_ball:
    source: ours
    do:
      - if clock_expired: end held_ball
      - say: "The ball is tied up."
      - let winner = jump_ball()
      - announce jump_won(winner)
      - if winner is offense or loose_ball is not none: award_ball(winner)
      - else:
          - break_offered = false
          - turn_over(offense.stand_in, 'held ball')

events:
  heated_up:
    given: {team: side}
    text: ["{team.id} are finding their rhythm.", "The momentum swings to {team.id}."]
  went_cold:
    given: {team: side}
    text: ["{team.id} look rattled.", "{team.id} are out of sync."]
