format: 1
source: Passing

state:
  passer:
    about: Who has the assist if the next throw, or the shot under way, scores.
    source: Assists
    per: game
    type: player or none
    resets: [possession_started, ball_inbounded, offensive_rebound, steal_failed, rare_play_came_up]
  ball_was_passed:
    about: Whether there has been a pass of any kind since the shot clock was reset.
    source: Assists
    per: game
    start: false
    resets: [possession_started, ball_inbounded, offensive_rebound]

values:
  great_pass_on:
    about: The black numbers that make a pass a great one.
    given: {player: player, phase: phase}
    is: player.BH.Pass.great

  shot_came_at_once:
    about: The first throw since the shot clock was reset, unless a pass against the press came before it.
    source: Assists
    is: throws == 1 and not ball_was_passed
  first_throw_passer:
    about: A basket on the first throw has an assist if red names a teammate and white is in his Pass range.
    source: Assists
    given: {dice: throw}
    where:
      teammate: assist_chart[dice.red]
    is: teammate if gets_assist(teammate, dice.white) else none
  gets_assist:
    source: Assists
    given: {teammate: player, white: number}
    is: white in teammate.BH.Pass.rolls

charts:
  assist_chart:
    about: The Possession Chart as far as 6, where the choice of guard is settled.
    source: Assists
    roll: red
    rows:
      1: offense.PG
      2: offense.SG
      3: offense.SF
      4: offense.PF
      5: offense.C
      6: offense.SG if handler is offense.PG else offense.PG

plays:
  pass_ball:
    about: Pass on the BH column. The throw's black die names the receiver, but a great pass rolls for him.
    given: {black: number}
    do:
      - if black in great_pass_on(handler, half_court): great_pass_to(roll possession_chart)
      - else: pass_to(possession_chart[black], assists = true)

  pass_to:
    given: {receiver: player, assists: flag}
    do:
      - ball_was_passed = true
      - passer = handler if assists and receiver is not handler else none
      - if receiver is handler: announce kept_ball
      - else: announce passed(handler, receiver)
      - give_ball_to(receiver)

  great_pass_to:
    about: The receiver tries a two at once, on a new sum.
    given: {receiver: player}
    do:
      - if receiver is handler: announce shook_free
      - else: announce great_pass_made(handler, receiver)
      - passer = handler
      - give_ball_to(receiver)
      - two_point_try(receiver, defender_of(receiver), roll pair, great_pass)

modifiers:
  great_pass_range:
    about: 2-7, 11 becomes 2-8, 11.
    changes: two_point_range
    when: shot is great_pass
    to: it better by 1

events:
  passed:
    given: {giver: player, receiver: player}
    text:
      - "{giver} passes to {receiver}."
      - "{giver} swings it to {receiver}."
  kept_ball: "{handler} keeps the dribble alive."
  great_pass_made:
    given: {giver: player, receiver: player}
    text: "{giver} finds {receiver} with a great pass!"
  shook_free: "{handler} shakes free!"
