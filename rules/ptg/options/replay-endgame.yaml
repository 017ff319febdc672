format: 1
title: Replay Basketball's End Game Charts take the place of the Buzzer Beater charts
about: The charts are in the kit `replay-endgame`. This file works out the ratings that they read from a PTG card.
for: ptg
source: ours
uses: [replay-endgame]

set:
  try_buzzer_beater:
    when: last_period and within_reach(team) and timeouts_left(team) > 0
  buzzer_beater: final_play()

charts:
  replay_slot:
    over: replay_position
    gives: slot
    quiet: true
    rows: {PG: PG, SG: SG, SF: SF, PF: PF, C: C}

values:
  sums_when_shooting:
    about: A PTG player shoots only when blue is within his OFF, so low sums come up more often.
    given: {player: player}
    is: (d.red + d.blue for d in outcomes(pair) where d.blue <= max(1, player.OFF.shoots))

  replay_2PT:
    about: >
      His chance when he is not fouled, against a defender who stops a 3. On the bundled cards that comes within
      a point of the league's real shooting.
    where:
      sums: each sum in sums_when_shooting(player) where sum != player.2PT.foul
    is: rating_with(36 * chance(player.2PT.main with player.2PT.extras without 3, sums))
  replay_3PT: rating_with(36 * chance(player.3PT.main with player.3PT.extras, sums_when_shooting(player)))
  replay_FT: rating_with(36 * chance(player.FT.good, outcomes(2d6)))
  replay_column_2: 1 to clamp(round(chances_in(player.replay_2PT) / 6 + 0.3), 1, 5)
  replay_go_to:
    about: The three dressed players with the most OFF, weighed by their minutes.
    where:
      place: place_in(ranked p in dressed(player.team) by p.OFF.shoots * usual_minutes(p), player)
    is: place if place in 1-3 else none
  replay_jump: player.OR + 1
  replay_column_1:
    cases:
      stopper: {if: player.DEF.stopper is not none, is: 1}
      good: {if: player.DEF.stops in 5-9, is: 2}
      poor: {if: player.DEF.stops not in 4-10, is: 4}
      otherwise: 3

  # These are an ordinary player's and team's ratings, the same for everyone.
  replay_ballhandling: 4
  replay_column_4: 4
  replay_column_6: 3
  replay_three_defense: 0
  replay_technical: 4

examples:
  a PTG card gives the ratings that the charts read:
    given: {home.C.OFF: 6, away.C.DEF: 3 6*}
    expect:
      - home.C.replay_2PT == 32
      - home.C.replay_3PT == 26
      - home.C.replay_FT == 52
      - home.C.replay_go_to == 1
      - home.PF.replay_go_to is none
      - home.C.replay_jump == 3
      - away.C.replay_column_1 == 1

  a 2-PT rating is the card's own chance, less the sums that are stopped:
    about: Of the 36 sums, 2-7 are 21, and the two 3s are stopped.
    given: {home.C.OFF: 6, home.C.2PT: 2-7}
    expect: chances_in(home.C.replay_2PT) == 19

  down 1 at the horn, a stopper takes 10 off the GO-TO player's two:
    given: {period: 4, seconds_left: 0, away.score: 1, home.C.OFF: 6, away.PG.DEF: 3 6*}
    dice: red_white 34, three_dice 1 1 4, red_white 23
    run: start_possession()
    expect: [home.C.fga == 1, home.score == 0, home.timeouts == 6]
    says: The final play

  down 3 at the horn, a fouled three wins it with PTG's own free throw:
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 12, three_dice 4 2 1, red_white 15, one_die 4, 2d6 8
    run: start_possession()
    expect: home.SF.pts == 4

  a basket that ties the game ends the period:
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 13, three_dice 4 4 1, red_white 11
    run: period()
    expect: [margin == 0, away.timeouts == 7]
    says: End of the fourth quarter

  without a timeout there is no final play:
    given: {period: 4, seconds_left: 0, away.score: 1, home.timeouts: 0}
    run: start_possession()
    expect: home.timeouts == 0

  a GO-TO player who fouls out does not hand on his rating, but one who is absent does:
    given: {home.C.OFF: 6, home.PF.OFF: 5, home.PF.minutes: 36, home.C.minutes: 36, home.C.out: true}
    run:
      - home.C.appeared = true
      - expect home.PF.replay_go_to == 2
      - home.C.appeared = false
    expect: home.PF.replay_go_to == 1
