format: 1
about: Personal fouls, team fouls, the penalty and fouling out.
source: ours

state:
  team_fouls: {per: side, resets: team_fouls_cleared, called: team fouls in this period}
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
  has_foul_to_give:
    about: Whether this team could commit one more common foul, and give no free throws.
    called: "{team} has a foul to give"
    given: {team: side}
    is: >
      team.team_fouls + 1 < min(penalty_foul, one_and_one_foul otherwise penalty_foul)
      and not (in_late_penalty_time and late_penalty_foul is not none and team.late_fouls + 1 >= late_penalty_foul)
  foul_limit_for:
    about: The personal foul that puts this player out. A modifier may make it differ from player to player.
    given: {player: player}
    is: foul_limit
  in_one_and_one:
    given: {team: side}
    is: one_and_one_foul is not none and team.team_fouls >= one_and_one_foul

plays:
  common_foul:
    about: A foul by the defense, away from a shot.
    called: a common foul< by {fouler}>< on {fouled}>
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
    called: a shooting foul< by {fouler}>< on {shooter}>
    paper: "Foul by {fouler} on {shooter}, shooting for {points}. The shot {'is good' if good else 'misses'}"
    given: {fouler: player, shooter: player, points: number, good: flag, passer: player or none = none}
    do:
      - charge_team_foul(fouler, shooter, 'Shooting foul')
      - let shots = points
      - if good:
          - if fouled_basket_stands(shooter, points, passer): shots = 1
      # With no spare tries they follow `shots`, even where a house rule changes that.
      - free_throw_trip(shooter, shots, tries = shots + spare_free_throws if spare_free_throws != 0 else none)

  fouled_basket_stands:
    about: A house rule may put a miss in its place, and a fouled miss is no attempt.
    given: {shooter: player, points: number, passer: player or none}
    gives: flag
    do:
      - let had = shooter.team.score
      - let tried = shooter.fga
      - let threes_tried = shooter.fg3a
      - loose_ball = none
      - make_fouled_shot(shooter, points, passer, 'the shot through contact')
      - if shooter.team.score > had and loose_ball is none: give true
      - loose_ball = none
      - shooter.fga = tried
      - shooter.fg3a = threes_tried
      - give false

  offensive_foul:
    about: A personal foul and a turnover, and in most leagues no team foul.
    called: an offensive foul< by {fouler}>
    paper: Offensive foul by {fouler}
    given: {fouler: player}
    do:
      - announce offensive_foul_called(fouler)
      - announce foul_charged(fouler)
      - dead_ball()
      - lose_ball_from(fouler.team, whistle)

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
    called: a foul that is not offensive
    given: {fouler: player, fouled: player, foul: text}
    text: "{foul} by {fouler} on {fouled} ({foul_count(fouler)}team foul {fouler.team.team_fouls})."
    adds:
      fouler.pf: 1
      fouler.team.team_fouls: 1
      fouler.team.late_fouls: 1 if in_late_penalty_time else 0
  offensive_foul_called:
    called: an offensive foul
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
    called: a player's last foul
    given: {player: player}
    text: "{player} has fouled out."
  team_fouls_cleared:

reactions:
  clear_team_fouls:
    on: period_started
    when: (not team_fouls_carry_into_overtime) if overtime else opens_a_half or not team_fouls_last_a_half
    do: announce team_fouls_cleared
  foul_out:
    on: foul_charged
    when: fouler.pf >= foul_limit_for(fouler) and not fouler.out and not fouler.is_stand_in
    do:
      - announce fouled_out(fouler)
      - put_out(fouler)
