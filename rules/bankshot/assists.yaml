format: 1
about: The Assist result, which finds a scorer, and the assisted Basket, which finds a passer.
source: Player Card Explanation

values:
  teammates_of:
    about: From left to right on the game board, which settles a tie for HIGH.
    given: {player: player}
    where:
      team: player.team
    is: (team.G1, team.G2, team.C, team.F1, team.F2) without player
  teammate_at:
    given: {player: player, spot: slot}
    is: player.team[spot]
  possible_scorers:
    given: {passer: player}
    is: teammates_of(passer)
  passer_called:
    given: {scorer: player, call: passer_call}
    cases:
      by_position: {if: call.spot is not none, is: "teammate_at(scorer, call.spot)"}
      otherwise: best p in teammates_of(scorer) by p.assist_rating

plays:
  assist_result:
    - if offense.offense_plan is pressure_shooting: pressure_shot()
    - else:
        - let scorer = find_scorer(attacker, draw_assist_card().scorer)
        - make_shot(scorer, shot_points(scorer.basket_threes), attacker)

  draw_assist_card:
    about: A play on a segment's last card is finished with an unused one.
    gives: action_card
    do:
      - if count(clock) == 0 and seconds_left == segment_ends: give draw_unused_card()
      - give draw_action_card()

  find_scorer:
    given: {passer: player, line: scorer_line}
    gives: player
    do:
      - let named = passer.team[line.spot]
      - if named is not passer and not line.high: give named
      - let highest = top_scorers(possible_scorers(passer))
      - if named is not passer and count(highest) > 1: give named
      - give one_of(highest)

  find_passer:
    about: The player on the left, unless he scored or his Assist rating is too low. Nobody assists himself.
    given: {scorer: player, line: assisted_by_line}
    gives: player
    do:
      - let left = passer_called(scorer, line.left)
      - if left is not scorer and left.assist_rating >= line.left.least: give left
      - let right = passer_called(scorer, line.right)
      - give left if right is scorer else right
