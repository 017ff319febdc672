format: 1
about: What a person at the table sees, is asked, and may correct. Each game's table.yaml adds its own.
source: ours

values:
  final_two_minutes: last_period and seconds_left <= 120 and clock_runs
  game_on_the_line:
    about: When a coach wants to be asked everything.
    is: final_two_minutes and margin <= 6
  whole_minutes:
    given: {player: player}
    is: round(seconds_played(player) / 60)
  ordered_starters:
    given: {team: side}
    is: each p in team.roster where p.ordered_to_start
  points_before_start:
    about: Those that a starting situation gave a team, and no box score holds.
    given: {team: side}
    is: team.score - team.stand_in.pts - total(p.pts for p in team.roster)
  minutes_to_share: lineup_size * regulation_seconds / 60
  minutes_ordered:
    given: {team: side}
    is: total(p.ordered_minutes otherwise 0 for p in team.roster)
  minutes_on_hand:
    about: The most that a team's players can play between them, under their orders.
    given: {team: side}
    is: total(p.ordered_minutes otherwise regulation_seconds / 60 for p in team.roster where not p.out)

events:
  clock_corrected:
    about: A game that keeps time with cards or turns counts them out afresh.

at_the_table:
  status:
    ball: "{offense.id} ball"
  side_status:
    team_fouls: "team fouls {side.team_fouls}"
    timeouts: "timeouts {timeouts_left(side)}"
  columns:
    MIN: "{whole_minutes(player)}/{round(usual_minutes(player))}"
    PTS: "{player.pts}"
    PF: "{player.pf}"
    NOTE: "{'out' if player.out else ''}"
  bench: "{player.position}"
  so_far:
    seconds: seconds_played(player)

  pauses_before: possession
  pace: usual
  stretches:
    usual:
      about: for a minute, or for a possession when the game is on the line
      changes: -elapsed if game_on_the_line else floor(elapsed / 60)
    possession: {about: to the next possession, changes: period * 2 + (1 if offense is home else 0)}
    minute: {about: for a minute, changes: floor(elapsed / 60)}
    half: {about: to the second half, changes: in_second_half}
    late: {about: to the last two minutes, changes: final_two_minutes}

  decisions:
    substitute: auto
    lineup: advised
    call_timeout: advised
  ask_when:
    lineup: seconds_left == period_seconds
  rolls:
    jump_ball: jump ball
    free_throw_is_good: "free throw, {shooter}"
  calls:
    sub:
      about: Substitute at the next chance. It may name the change, as in `sub 7 for 2`.
      decisions: [substitute, lineup]
    timeout:
      about: Call a timeout at the next chance.
      decisions: [call_timeout, substitute, lineup]
      checks:
        has_one: {holds: timeouts_left(side) > 0, else: "{side.id} have no timeout that they may use."}

  corrections:
    score:
      about: Set a team's score. No player's points change.
      given: {team: side, points: number}
      checks:
        whole: {holds: points mod 1 == 0 and points in 0-999, else: "A score is a whole number from 0 to 999."}
        since_start:
          holds: points >= points_before_start(team)
          else: "{team.id} began this game with {points_before_start(team)}, so they cannot have fewer."
      do:
        - team.stand_in.pts += points - team.score
        - team.score = points
        - say: "Correction: {team.id} have {points}."
    points:
      about: Add to the points of a player or a team. A minus takes away.
      given: {who: player, points: number}
      checks:
        whole: {holds: points mod 1 == 0 and abs(points) <= 200, else: "Points are whole numbers, up to 200."}
        has_them:
          holds: points + (who.team.score if who.is_stand_in else who.pts) >= 0
          else: "That would leave {who} with under 0 points."
        since_start:
          holds: who.team.score + points >= points_before_start(who.team)
          else: "That would leave {who.team.id} with under the {points_before_start(who.team)} that they began with."
        has_played: {holds: who.appeared or who.is_stand_in, else: "{who} has not been on the floor."}
      do:
        - who.pts += points
        - who.team.score += points
        - say: "Correction: {'+' if points > 0 else ''}{points} to the points of {who}."
    foul:
      about: Charge a player or a team with a foul, and no free throws. -1 takes one back.
      given: {who: player, fouls: number = 1}
      checks:
        one_at_a_time: {holds: abs(fouls) == 1, else: "Give 1, or -1 to take a foul back."}
        has_one: {holds: who.pf + fouls >= 0, else: "{who} has no foul to take back."}
        has_played: {holds: who.appeared or who.is_stand_in, else: "{who} has not been on the floor."}
      do:
        - if fouls < 0 and who.pf == foul_limit: who.out = false
        - who.pf += fouls
        - who.team.team_fouls = max(0, who.team.team_fouls + fouls)
        - if in_late_penalty_time: who.team.late_fouls = max(0, who.team.late_fouls + fouls)
        - say: "Correction: a foul {'on' if fouls > 0 else 'off'} {who} ({foul_count(who)}team fouls {who.team.team_fouls})."
        - if fouls > 0: announce foul_charged(who)
    clock:
      about: Set the clock, as in `clock 2:30`.
      given: {time: number}
      checks:
        whole: {holds: time mod 1 == 0, else: "Write minutes and seconds with a colon, as in 2:30."}
        in_period:
          holds: time >= 0 and time < period_seconds
          else: "The time must be under the period's {clock_face(period_seconds)}."
        since_start:
          holds: elapsed + seconds_left - time >= began_at
          else: "This game began with less than that on the clock."
      do:
        - elapsed += seconds_left - time
        - seconds_left = time
        - for p in away.lineup with home.lineup: p.entered_at = min(p.entered_at, elapsed)
        - announce clock_corrected
        - say: "Correction: the clock is set to {clock_face(time)}."
    possession:
      about: Drop the play under way, and have a team inbound the ball.
      given: {team: side}
      leaves: possession
      do:
        # The ball changes hands as the possession ends.
        - offense = team.opponent
        - gained_by = whistle
        - owed_free_throws = none
        - say: "Correction: {team.id} have the ball."
    timeouts:
      about: Set how many timeouts a team has.
      given: {team: side, left: number}
      checks:
        whole: {holds: left mod 1 == 0 and left in 0-20, else: "Give a whole number from 0 to 20."}
      do:
        - team.timeouts = left
        - say: "Correction: {team.id} have {timeouts_left(team)} timeouts that they may use."
    out:
      about: Put a player out of the game, hurt or ejected.
      given: {who: player}
      checks:
        is_a_player: {holds: not who.is_stand_in, else: Name a player.}
        is_in: {holds: not who.out, else: "{who} is out already."}
      do:
        - say: "Correction: {who} is out of the game."
        - put_out(who)

  lineups:
    starters: [player.ordered_to_start = true, player.ordered_slot = spot, player.team.has_orders = true]
    minutes: [player.ordered_minutes = minutes, player.team.has_orders = true]
    out: player.out = true
    checks:
      few_enough_starters:
        holds: count(ordered_starters(side)) <= lineup_size
        else: "{side.id} have {count(ordered_starters(side))} starters, and a lineup holds {lineup_size}."
      one_starter_a_slot:
        holds: count(open_slots(side)) + count(each p in side.roster where p.ordered_slot is not none) == lineup_size
        else: "{side.id} have two starters in one slot."
      no_one_in_and_out:
        holds: not (any p in side.roster where p.out and (p.ordered_to_start or ordered_share(p) > 0))
        else: "{side.id} have a player who is out, and also has a start or minutes."
      starters_play:
        holds: not (any p in ordered_starters(side) where p.ordered_minutes == 0)
        else: "{side.id} have a starter with 0 minutes."
      enough_players:
        holds: not has_players(side) or count(each p in side.roster where not p.out) >= lineup_size
        else: "{side.id} would have under {lineup_size} players left."
      within_a_game:
        holds: not (any p in side.roster where ordered_share(p) > 1)
        else: "{side.id} have a player with more than the game's {regulation_seconds / 60} minutes."
      not_too_many_minutes:
        holds: minutes_ordered(side) <= minutes_to_share
        else: "The minutes of {side.id} come to {minutes_ordered(side)}, and a game has {minutes_to_share}."
      enough_minutes:
        holds: not has_players(side) or minutes_on_hand(side) >= minutes_to_share
        else: "The minutes of {side.id} come to {minutes_on_hand(side)} at most, and a game has {minutes_to_share}."
