format: 1
about: An Action card from top to bottom, and how its readings find a player. The cards are in decks/action.yaml.
source: Action Card Explanation

labels:
  reserve_box: [G3, G4, F4, F3, C2]
  end_of_floor:
    are: {attacking: Offense, defending: Defense}
  press_outcome:
    source: ours
    are: {steal: Steal, turnover: Turnover, foul: Foul, fast_break: Fast Break}

notations:
  player_call:
    about: >
      G1 and G2 are the guards, F1 and F2 the forwards, and C the center. B1 or B3, B1 or F1, and B2 (F2) call for a
      ball handler, with who stands in for him.
    forms:
      - "{spot: slot}"
      - "{handler: handler_rating} {either = or} {second: handler_rating}"
      - "{handler: handler_rating} {either = or} {spot: slot}"
      - "{handler: handler_rating}< ({spot: slot})>"
  defense_call:
    about: Asterisks stand for the red background, which sends the roll to the DEFENSE section.
    forms: ["{red = *}{spot: slot}*", "{red = *DEFENDER*}", "{spot: slot}", defender]
  matchup_line:
    about: The attacker vs the defender. After a play marked +?, draw a Fast Break card for its ? Reading.
    forms: "{attacker: player_call}< {rare = +?}> vs {defender: defense_call}"
  handler_note:
    about: An attacker with one of these ratings gives the play up to a B1, or else a B2.
    forms: "{ratings: list of handler_rating} to B1 or B2"
  reserve_tag:
    about: >
      With SIMULATION, the reserve in this box has the play: G3, G4, F3, F4 or C2. MP is his minutes a game, and C1 MP
      the starting center's.
    forms:
      - "({box: reserve_box})"
      - "({box: reserve_box} if MP>>{over: number})"
      - "({box: reserve_box} if C1 MP << {under: number})"
  press_mark:
    about: >
      [Press] lets a pressing team press. X: [Press] is for that rating alone, and (Z: Normal) leaves that rating out.
    forms: ["{only: press_rating}: [Press]", "[Press]< ({except: press_rating}: Normal)>"]
  scorer_line:
    about: Who scores after an Assist result. High is the teammate with the best Scoring.
    forms: "<{high = High} or >{spot: slot}"
  passer_call:
    forms: ["{spot: slot}< ({least: number})>", HIGH]
    fields:
      least: {default: 0}
  assisted_by_line:
    about: >
      Who assists a basket in the [A:] range: the player on the left, unless he scored or his Assist is below the
      number in brackets. HIGH has the best Assist.
    forms: "{left: passer_call} or {right: passer_call}"
  rebound_bonus:
    forms: ["{whose: end_of_floor} +{die = d6}", "{whose: end_of_floor} +{points: number}"]
    fields:
      points: {default: 0}
  rebound_line:
    about: >
      Who has the rebound. HIGH is the best rebounder. High at C sets the two players there against each other, with
      any bonus in brackets: a number, or a d6. (2P: 2-7) is a put-back that is good on those 2d6 totals, and (FB)
      offers a fast break. TEAM, a ball that goes out of bounds, is ours.
    forms:
      - "{whose: end_of_floor} {spot: slot}< (2P: {put_back: range})>< {fast_break = (FB)}>"
      - "{whose: end_of_floor} {high = HIGH}< (2P: {put_back: range})>< {fast_break = (FB)}>"
      - "High at {contest: slot}< ({bonus: rebound_bonus})>< (2P: {put_back: range})>< {fast_break = (FB)}>"
      - "{whose: end_of_floor} {out_of_bounds = TEAM}"
      - "Loose ball {foul = foul} on {whose: end_of_floor}"
    fields:
      whose: {default: Defense}
      put_back: {roll: 2d6, called: put-back range}
  fouler_line:
    about: Who commits it. With [!], a player whose card has ! gets a technical foul too.
    forms: "{spot: slot}< {temper = [!]}>"
  press_line:
    about: What the press comes to, and at which position.
    source: ours
    forms: "{outcome: press_outcome}< by {spot: slot}>"

layouts:
  action_card:
    fields:
      matchup: {type: matchup_line, printed: Matchup}
      note: {type: handler_note or none, printed: Note}
      reserve: {type: reserve_tag or none, printed: Reserve}
      press_mark: {type: press_mark or none, printed: Press mark}
      scorer: {type: scorer_line, printed: Scorer on Assist}
      assisted_by: {type: assisted_by_line, printed: Assisted by}
      rebound: {type: rebound_line, printed: Rebound}
      fouler: {type: fouler_line, printed: Loose ball foul}
      turnover_type:
        about: The kind of turnover, with the option turnover-types.
        type: text
        printed: Turnover
      press_result: {type: press_line, printed: Press}

state:
  turned_card:
    about: A card that was turned for its bottom section. It also starts the next play.
    per: game
    type: action_card or none
    resets: period_started

values:
  handlers:
    given: {team: side, rating: handler_rating}
    is: each p in team.lineup where rating in p.counts_as
  top_scorers:
    about: Those who share the highest scoring rating.
    given: {players: list of player}
    where:
      highest: max(p.scoring for p in players)
    is: each p in players where p.scoring == highest

decisions:
  choose_player:
    about: With no answer, the dice choose.
    source: Player Card Explanation
    given: {players: list of player}
    asks: players[1].team
    question: Which player? Pass to leave it to the dice.
    among: players
    may_pass: true
    auto: none

plays:
  find_player:
    given: {team: side, call: player_call}
    gives: player
    do:
      - if call.handler is not none:
          - let found = handlers(team, call.handler)
          - if count(found) == 0 and call.second is not none: found = handlers(team, call.second)
          - if count(found) > 0: give one_of(found)
      - if call.spot is not none: give team[call.spot]
      - give one_of(top_scorers(team.lineup))

  one_of:
    about: Settles a tie between players.
    source: Player Card Explanation
    given: {players: list of player}
    gives: player
    do:
      - if count(players) == 1 or players[1].is_stand_in: give players[1]
      - let chosen = choose_player(players)
      - if chosen is not none: give chosen
      - if count(players) > 2: give at_random(players)
      - give players[1] if roll_d6() <= 3 else players[2]

  apply_note:
    about: A poor ball handler gives the play up, if there is a good one to take it.
    source: Getting Started
    given: {player: player, note: handler_note}
    gives: player
    do:
      - if player.handler is not none and player.handler in note.ratings:
          - let found = handlers(offense, B1)
          - if count(found) == 0: found = handlers(offense, B2)
          - if count(found) > 0: give one_of(found)
      - give player

  draw_for_bottom_section:
    gives: action_card
    do:
      - if clock_expired: give draw_unused_card()
      - let card = draw_action_card()
      - turned_card = card
      - give card
