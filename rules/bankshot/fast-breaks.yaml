format: 1
about: A Fast Break card from top to bottom, and the break itself. The cards are in decks/fast-break.yaml.
source: Fast Break Card Explanation

labels:
  venue:
    are: {home_team: Home, away_team: Away}
  break_result:
    are:
      two_basket: 2P Basket
      two_missed: 2P Missed
      basket: Basket
      missed: Missed
      defense_foul: Defense Foul
      foul_while_shooting: Foul while Shooting
      held_up: Held up
      offense_foul: Offense Foul
      turnover: Turnover

notations:
  dice_line:
    about: 37, 3-4 is 37 on the % dice, with a 3 and a 4 on the six-sided ones.
    forms: "{percent: number}, {one: number}-{other: number}"
    fields:
      percent: {roll: d100, called: "% reading"}
      one: {roll: d6, called: first die}
      other: {roll: d6, called: second die}
  grade_gate:
    forms: "(FB {highest: grade}< to {lowest: grade}>: Held up)"
    fields:
      lowest: {formula: highest}
      grades:
        type: list of grade
        is: each g in every grade where grade_rank(g) in grade_rank(highest) to grade_rank(lowest)
  break_line:
    about: >
      Who finishes the break, and how. 2P Basket and 2P Missed are always twos. (FB C to E: Held up) stops a team of
      those grades, and a normal play follows.
    forms: "<{who: player_call} >{result: break_result}< {gate: grade_gate}>"

layouts:
  fast_break_card:
    fields:
      dice: {type: dice_line, printed: Dice}
      fast_break: {type: break_line, printed: Fast Break}
      rare:
        about: What follows a play marked +?.
        type: rare_reading
        printed: "? Reading"
      injury:
        about: >
          Rem is the remainder of the game. Rem + d6 adds that many games, and Rem + inj adds the player's INJ. No
          injury leaves him in.
        type: injury_length
        printed: Injury
      jump_ball:
        about: Whether Home or Away wins it.
        type: venue
        printed: Jump Ball

state:
  break_offered:
    about: A rebound marked (FB), or a steal on the top number, has given the chance of a break.
    per: game
    start: false
    resets: [period_started, timeout_called]

values:
  grade_rank:
    given: {letter: grade}
    is: place_in(every grade, letter)
  break_grade:
    about: A Fast Break Defense of +1 moves the other team up a grade, and -1 moves it down.
    source: Game Set Up
    given: {team: side}
    is: shift(team.break_offense, -team.opponent.break_defense)
  is_held_up:
    given: {line: break_line}
    is: line.result is held_up or (line.gate is not none and break_grade(offense) in line.gate.grades)

decisions:
  run_fast_break:
    source: Fast Breaks
    given: {team: side}
    asks: team
    question: Run the fast break?
    auto: not (last_period and (runs_out_the_clock(team) or waits_for_the_last_card(team) or stalls_to_the_end(team)))

plays:
  draw_fast_break_card:
    gives: fast_break_card
    do:
      - if count(fast_break_pile) == 0:
          - move count(fast_break_discards) from fast_break_discards to fast_break_pile
          - shuffle fast_break_pile
      - give draw fast_break_pile

  offer_fast_break:
    - break_offered = false
    - if offense.momentum_left == 0 and run_fast_break(offense): fast_break()

  fast_break:
    - let line = draw_fast_break_card().fast_break
    - announce break_started(offense)
    - if is_held_up(line) or line.who is none: held_up()
    - else:
        - let team = defense if line.result in (defense_foul, foul_while_shooting) else offense
        - finish_break(line.result, find_player(team, line.who))

  finish_break:
    given: {result: break_result, player: player}
    do:
      - depending on: result
        cases:
          two_basket: make_shot(player, 2, find_passer(player, card_for_break_assist().assisted_by), 'a layup')
          two_missed: miss_shot(player, 2, 'a layup')
          basket: make_shot(player, shot_points(player.basket_threes))
          missed: miss_shot(player, shot_points(player.missed_threes))
          defense_foul: common_foul(player, defender_of(player))
          foul_while_shooting: foul_while_shooting(player, defender_of(player))
          offense_foul: offensive_foul(player)
          turnover: plain_turnover(player)
          held_up: nothing

  held_up:
    about: A normal play, from the card that lies face up. Its +? and [Press] do not count, nor does a Stall.
    do:
      - stall_counts = false
      - announce break_held_up(defense)
      - let card = face_up_card()
      - match_up(card)
      - resolve_play(section_to_read(card))

  face_up_card:
    about: The top Action discard.
    gives: action_card
    do: give top(discards) otherwise draw_unused_card()

  card_for_break_assist:
    about: The card that says who assisted a 2P Basket. The option unused-look-ups draws another.
    gives: action_card
    do: give face_up_card()

events:
  break_started:
    given: {team: side}
    text: ["{team.id} are off and running.", "{team.id} push it on the break."]
  break_held_up:
    given: {team: side}
    text: "{team.id} get back in time."
