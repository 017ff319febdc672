format: 1
source: Rebounds

state:
  put_back_range:
    about: The 2d6 range of a put-back that is about to be tried.
    per: game
    type: range or none
    resets: possession_started
  last_blocker:
    about: Who blocked the shot that is waiting to be rebounded.
    per: game
    type: player or none
    resets: [possession_started, ball_inbounded, offensive_rebound]

values:
  rebounders:
    about: In the order that settles a tie for HIGH.
    source: ours
    given: {team: side}
    is: (team.F1, team.C, team.F2, team.G2, team.G1)
  rebounder_at:
    given: {team: side, spot: slot}
    is: team[spot]
  best_rebounder:
    about: HIGH.
    source: ours
    given: {team: side}
    is: best p in rebounders(team) by (p.off_reb if team is offense else p.def_reb)
  offense_wins_challenge:
    about: Off Reb against Def Reb. The defense wins a tie.
    source: ours
    given: {offense_player: player, defense_player: player, edge: number}
    is: offense_player.off_reb + edge > defense_player.def_reb

plays:
  rebound:
    given: {missed: kind_of_miss}
    do:
      - cases:
          stoppage:
            if: rare_play_due or technical_due is not none
            do:
              - loose_ball = missed
              - settle_stoppage()
          time_is_up:
            if: clock_expired
            do: end period
          otherwise: read_rebound(draw_action_card().rebound)

  read_rebound:
    given: {line: rebound_line}
    do:
      - let team = offense if line.whose is attacking else defense
      - cases:
          by_position:
            if: line.spot is not none
            do: take_rebound(rebounder_at(team, line.spot), line)
          challenge:
            if: line.contest is not none
            do: take_rebound(rebound_challenge(line.contest, line.bonus), line)
          high:
            if: line.high
            do: take_rebound(best_rebounder(team), line)
          foul:
            if: line.foul
            do: foul_on_rebound(team)
          otherwise: out_of_bounds_to(team)

  rebound_challenge:
    about: High at a position sets the two players there against each other.
    source: ours
    given: {spot: slot, bonus: rebound_bonus or none}
    gives: player
    do:
      - let edge = 0
      - if bonus is not none:
          - edge = roll_d6() if bonus.die else bonus.points
          - if bonus.whose is defending: edge = -edge
      - let offense_player = rebounder_at(offense, spot)
      - let defense_player = rebounder_at(defense, spot)
      - give offense_player if offense_wins_challenge(offense_player, defense_player, edge) else defense_player

  take_rebound:
    given: {rebounder: player, line: rebound_line}
    do:
      - if rebounder is last_blocker and not rebounder.is_stand_in: out_of_bounds_to(offense)
      - else:
          - if rebounder.team is defense: break_offered = line.fast_break
          - else if count(line.put_back) > 0: put_back_range = line.put_back
          - award_rebound(rebounder)

  put_back:
    given: {shooter: player, good: range}
    do:
      - put_back_range = none
      - let sum = roll_2d6()
      # An Intentional foul changes every result but a turnover, unless momentum overrides the defense's plan.
      - if fouling_on_purpose and offense.momentum_left == 0: common_foul(defender_of(shooter), shooter, 'Intentional foul')
      - else if sum in good: make_shot(shooter, 2, shot = 'a put-back')
      - else: miss_shot(shooter, 2, 'a put-back')

  out_of_bounds_to:
    given: {team: side}
    do:
      - announce went_out_of_bounds(team)
      - announce team_rebound(team)
      - award_ball(team)

  award_ball:
    about: Play stops, and this team has the ball. A miss that was waiting becomes its team rebound.
    given: {team: side}
    do:
      - if loose_ball is not none: announce team_rebound(team)
      - loose_ball = none
      - break_offered = false
      - if team is offense: inbound()
      - else:
          - dead_ball()
          - lose_ball(whistle)

  foul_on_rebound:
    about: The bottom of the next card names the fouler.
    source: Action Card Explanation
    given: {team: side}
    do:
      - let line = draw_for_bottom_section().fouler
      - let fouler = rebounder_at(team, line.spot)
      - last_blocker = none
      - if line.temper and fouler.temper: technical_due = fouler
      - loose_ball_foul(fouler, defender_of(fouler))

events:
  went_out_of_bounds:
    given: {team: side}
    text: "The ball goes out of bounds. {team.id} ball."

reactions:
  no_put_back_by_a_team:
    about: A house rule may give the rebound to the team, and then nobody is there to put it back.
    source: ours
    on: offensive_rebound
    when: rebounder.is_stand_in and has_players(offense)
    do: put_back_range = none
