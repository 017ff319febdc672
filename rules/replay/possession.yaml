format: 1
about: Our own sequence of play. Flip a card for the attacker, throw three dice, and read charts/columns.yaml.
source: ours

decisions:
  choose_attacker:
    given: {players: list of player}
    asks: offense
    question: Who gets the ball?
    among: players
    auto: next_in_turn(players)

plays:
  jump_ball:
    gives: side
    do: give hca_roll()

  start_possession:
    - if clock_expired: last_possession()
    - else: set_the_pace()

  next_play:
    - cases:
        no_cards_left:
          if: clock_expired
          do: end period
        intentional_foul:
          if: foul_on_purpose(defense)
          do: intentional_foul()
        run_out_the_clock:
          if: run_out_the_clock(offense)
          do: dribble_out()
        forced_three:
          if: force_three(offense)
          do: forced_three()
        hold:
          if: hold_for_last_shot(offense)
          do: hold_the_ball()
        work_the_clock:
          if: work_the_clock(offense)
          do: waste_a_card()
        quick_shot:
          if: shoot_quickly(offense)
          do: quick_shot()
        otherwise: read_card(flip_card())

  read_card:
    given: {card: play_card}
    do:
      - let attacker = attacker_on(card.front)
      - let favored = side_favored_by(card.mark)
      - cases:
          run: {if: favored is offense, do: "roll run_chart(attacker)"}
          letdown: {if: favored is defense, do: "roll letdown_chart(attacker)"}
          otherwise: attack(attacker)

  attacker_on:
    given: {front: card_front}
    gives: player
    do:
      - if front.position is not none: give offense[front.position]
      - if front.go_to is none: give choose_attacker(offense.lineup)
      - let players = go_to_players(front.go_to)
      - give choose_attacker(players if count(players) > 0 else offense.lineup)

  attack:
    about: White is read against the attacker's ratings, and blue against those of the man opposite.
    given: {attacker: player}
    do:
      - let defender = defender_of(attacker)
      - let dice = roll three_dice
      - depending on: offense_column[dice.red_die]
        cases:
          challenged_shot: jump_shot(attacker, defender, dice, challenged = true)
          at_the_rim: shot_at_the_rim(attacker, defender, dice)
          plain_shot: jump_shot(attacker, defender, dice)
          pressure: pressure(attacker, defender, dice)
          one_on_one: one_on_one(attacker, defender, dice)
          contact: contact(attacker, defender, dice)
