format: 1
about: Personal fouls, team fouls, the penalty and fouling out.
source: ours

state:
  team_fouls: {per: side, resets: team_fouls_cleared}
  late_fouls:
    about: Team fouls within the last `late_penalty_seconds` of the period.
    per: side
    resets: period_started
  owed_free_throws:
    about: A player who was fouled in the penalty while the other team had the ball.
    per: game
    type: player or none

values:
  in_late_penalty_time: seconds_left < late_penalty_seconds
  in_penalty:
    about: Whether the foul that this team has just committed gives two shots.
    given: {team: side}
    is: >
      team.team_fouls >= penalty_foul
      or (late_penalty_foul is not none and team.late_fouls >= late_penalty_foul)
  in_one_and_one:
    given: {team: side}
    is: one_and_one_foul is not none and team.team_fouls >= one_and_one_foul

plays:
  common_foul:
    about: A foul by the defense, away from a shot.
    paper: Foul by {fouler} on {fouled}
    given: {fouler: player, fouled: player, foul: "text = 'Foul'"}
    do:
      - charge_team_foul(fouler, fouled, foul)
      - penalize_common_foul(fouled)

  penalize_common_foul:
    given: {fouled: player}
    do:
      - cases:
          penalty:
            if: in_penalty(defense)
            do: free_throw_trip(fouled, 2)
          one_and_one:
            if: in_one_and_one(defense)
            do: free_throw_trip(fouled, 2, one_and_one = true)
          otherwise: inbound()

  shooting_foul:
    about: A fouled shot that misses is no attempt, and has no rebound.
    paper: "Foul by {fouler} on {shooter}, shooting for {points}. The shot {'is good' if good else 'misses'}"
    given: {fouler: player, shooter: player, points: number, good: flag, passer: player or none = none}
    do:
      - charge_team_foul(fouler, shooter, 'Shooting foul')
      - if good: count_basket(shooter, points, passer, 'the shot through contact')
      - let shots = 1 if good else points
      - free_throw_trip(shooter, shots, tries = shots + spare_free_throws)

  offensive_foul:
    about: A personal foul and a turnover, and in most leagues no team foul.
    paper: Offensive foul by {fouler}
    given: {fouler: player}
    do:
      - announce offensive_foul_called(fouler)
      - announce foul_charged(fouler)
      - dead_ball()
      - lose_ball(whistle)

  loose_ball_foul:
    about: A foul in the fight for a rebound, by either side. The other side gets a team rebound.
    paper: "Loose-ball foul by {fouler} on {fouled}"
    given: {fouler: player, fouled: player}
    do:
      - charge_team_foul(fouler, fouled, 'Loose-ball foul')
      - announce team_rebound(fouled.team)
      - if fouled.team is offense: penalize_common_foul(fouled)
      - else:
          - if in_penalty(offense) or in_one_and_one(offense): owed_free_throws = fouled
          - else: dead_ball()
          - lose_ball(whistle)

  penalize_flagrant_foul:
    about: A personal and a team foul, and two free throws with no rebound. The game says who then has the ball.
    given: {fouler: player, fouled: player}
    do:
      - charge_team_foul(fouler, fouled, 'Flagrant foul')
      - shoot_free_throw(fouled, 1, 2)
      - shoot_free_throw(fouled, 2, 2)

  shoot_owed_free_throws:
    given: {fouled: player}
    do:
      - owed_free_throws = none
      - penalize_common_foul(fouled)

  charge_team_foul:
    about: A personal and a team foul, and nothing more.
    given: {fouler: player, fouled: player, foul: "text = 'Foul'"}
    do:
      - announce foul_called(fouler, fouled, foul)
      - announce foul_charged(fouler)

events:
  foul_called:
    given: {fouler: player, fouled: player, foul: text}
    text: "{foul} by {fouler} on {fouled} ({foul_count(fouler)}team foul {fouler.team.team_fouls})."
    adds:
      fouler.pf: 1
      fouler.team.team_fouls: 1
      fouler.team.late_fouls: 1 if in_late_penalty_time else 0
  offensive_foul_called:
    given: {fouler: player}
    text: "Offensive foul by {fouler} ({foul_count(fouler)}turnover)."
    adds:
      fouler.pf: 1
      fouler.tov: 1
      fouler.team.team_fouls: 1 if offensive_foul_is_team_foul else 0
  foul_charged:
    about: Follows every personal foul.
    given: {fouler: player}
  fouled_out:
    given: {player: player}
    text: "{player} has fouled out."
  team_fouls_cleared:

reactions:
  clear_team_fouls:
    on: period_started
    when: not (overtime and team_fouls_carry_into_overtime)
    do: announce team_fouls_cleared
  foul_out:
    on: foul_charged
    when: fouler.pf >= foul_limit and not fouler.out and not fouler.is_stand_in
    do:
      - announce fouled_out(fouler)
      - put_out(fouler)
