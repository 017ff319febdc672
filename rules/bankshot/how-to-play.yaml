format: 1
about: One play, from the Action card to the row of a player card.
source: How to Play

labels:
  card_section:
    are: {offense_section: OFFENSE, defense_section: DEFENSE}

state:
  attacker:
    about: The Offense player. The shot, the turnover or the free throws are his, whichever card is read.
    per: game
    start: home.stand_in
  defender:
    about: The Defense player, who blocks, steals or fouls.
    per: game
    start: away.stand_in
  defender_is_named:
    about: If the card names the defender's position, a change of attacker does not change him.
    per: game
    start: false

values:
  most_passes:
    about: After this many in one play, a Pass to is only rolled again.
    source: ours
    is: 3
  attacker_for:
    about: Who has the play, when the top of this card names this player. Only SIMULATION changes it.
    given: {named: player, card: action_card}
    is: named
  section_to_read:
    given: {card: action_card}
    gives: card_section
    is: defense_section if card.matchup.defender.red else offense_section
  row_result:
    about: What a row comes to. Coaching strategies change it.
    given: {row: reading, section: card_section = offense_section, percent: number = 0}
    is: row.result

plays:
  start_possession: choose_strategies()

  next_play:
    - cases:
        stoppage:
          if: rare_play_due or technical_due is not none
          do: settle_stoppage()
        put_back:
          if: put_back_range is not none
          do: put_back(ball_winner, put_back_range)
        fast_break:
          if: break_offered
          do: offer_fast_break()
        time_is_up:
          if: clock_expired and turned_card is none
          do: period_runs_out()
        after_timeout:
          if: set_play_due
          do: set_play()
        otherwise: normal_play()

  normal_play:
    - stall_counts = turned_card is none
    - let card = draw_play_card()
    - cases:
        momentum:
          if: offense.momentum_left > 0
          do: momentum_play(card)
        pressed:
          if: defense.defense_plan is press and press_applies(card)
          do: press_play()
        otherwise:
          - match_up(card)
          - rare_play_due = card.matchup.rare
          - resolve_play(section_to_read(card))

  draw_play_card:
    gives: action_card
    do:
      - let card = turned_card
      - if card is not none:
          - turned_card = none
          - give card
      - if off_the_clock:
          - spend_time(cardless_seconds)
          - give draw_unused_card()
      - if stalling: stall()
      - give draw_action_card()

  match_up:
    given: {card: action_card}
    do:
      - attacker = attacker_for(find_player(offense, card.matchup.attacker), card)
      - if card.note is not none: attacker = apply_note(attacker, card.note)
      - let spot = card.matchup.defender.spot
      - defender_is_named = spot is not none
      - defender = defender_of(attacker) if spot is none else defense[spot]

  resolve_play:
    given: {section: card_section}
    do:
      - let percent = roll_percent()
      - let row = defender.DEFENSE[percent] if section is defense_section else attacker.OFFENSE[percent]
      - let passes = 0
      - while row_result(row) is pass_to:
          - passes += 1
          - if passes <= most_passes: pass_ball(row)
          - percent = roll_percent()
          - row = attacker.OFFENSE[percent]
      - depending on: row_result(row, section, percent)
        cases:
          basket: basket_result(percent in row.assisted)
          missed: missed_result()
          assist: assist_result()
          foul: foul_result()
          foul_while_shooting: foul_while_shooting(defender, attacker)
          turnover: turnover_result(section, row, percent)
          block: block_result()
          pass_to: nothing
