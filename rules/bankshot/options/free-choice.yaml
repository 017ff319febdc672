format: 1
title: Where a reading says "or", the coach may pick anyone on the floor
about: The book suggests keeping it for a blowout, or the end of a close game. So does the automatic coach.
for: bankshot
source: Action Card Explanation

decisions:
  pick_player:
    given: {listed: player, players: list of player}
    asks: listed.team
    question: "The card gives {listed}. Who is it to be?"
    among: players
    auto: (best p in players by p.scoring) if game_on_the_line else listed
  pick_passer:
    given: {listed: player, players: list of player}
    asks: listed.team
    question: "The card gives {listed} the assist. Who is it to be?"
    among: players
    auto: listed

replace:
  plays:
    find_player:
      - let listed = original(team, call)
      - give pick_player(listed, team.lineup) if call.either and not listed.is_stand_in else listed
    find_scorer:
      - let listed = original(passer, line)
      - let others = possible_scorers(passer)
      - give pick_player(listed, others) if line.high and listed in others and count(others) > 1 else listed
    find_passer:
      - let listed = original(scorer, line)
      - let others = teammates_of(scorer)
      - give pick_passer(listed, others) if listed in others and count(others) > 1 else listed

set:
  at_the_table:
    decisions: {pick_player: auto, pick_passer: auto}
    ask_when: {pick_player: final_two_minutes}
