format: 1
about: "Our reconstructed base game: passes and assists."
source: ours

labels:
  kind_of_pass: [normal_pass, fastbreak_pass, pressed_pass]

values:
  passing_reading:
    given: {passer: player, kind: kind_of_pass, number: number}
    cases:
      normal: {if: kind is normal_pass, is: "passer.Passing[number]"}
      pressed: {if: kind is pressed_pass, is: "press_chart[number] otherwise passer.FB_passing[number]"}
      otherwise: passer.FB_passing[number]
  pass_to_any_reading:
    about: A pass to any player reads no passing column.
    given: {number: number}
    gives: play_reading
    is: position_shot
  pass_to_any_receivers:
    given: {passer: player}
    is: offense.lineup without passer
  target_of:
    about: The card's target. If that is the passer himself, the ball goes one place to the left.
    given: {card: action_card}
    is: offense[left_of[control] if card.target is control else card.target]

decisions:
  choose_receiver:
    given: {players: list of player}
    asks: offense
    question: "Who gets the pass from {handler}?"
    among: players
    auto: best_receiver(players)

plays:
  throw_pass:
    given: {kind: kind_of_pass, card: action_card, least: number = 0}
    do:
      - let reading = passing_reading(handler, kind, card.passing)
      - depending on: reading
        cases:
          stolen: intercept_pass()
          turnover: turn_over(handler, 'bad pass')
          dazzler: dazzler_to(find_receiver(card, least))
          fb_shot: fastbreak_shot(find_receiver(card, least))
          open_shot: position_shot(find_receiver(card, least), open_position)
          otherwise: position_shot(find_receiver(card, least))

  find_receiver:
    about: Pass 1+ gives the coach a choice. A plain Pass goes to the target, as does one with nobody to choose.
    given: {card: action_card, least: number}
    gives: player
    do:
      - if least == 0: give target_of(card)
      - let shooters = each p in offense.lineup where p.Shooter >= least and p is not handler
      - give choose_receiver(shooters) if count(shooters) > 0 else target_of(card)

  pass_to_any:
    given: {card: action_card}
    do:
      - depending on: pass_to_any_reading(card.passing)
        cases:
          stolen: steal_ball(acting_defender(defender_of(handler)), handler)
          turnover: turn_over(handler, 'bad pass')
          otherwise: position_shot(choose_receiver(pass_to_any_receivers(handler)))

  intercept_pass:
    about: Stolen, from a passing column.
    do: steal_ball(acting_defender(defender_of(handler)), handler)

  dazzler_to:
    given: {receiver: player}
    do:
      - say: "A dazzling pass from {handler}!"
      - make_shot(receiver, 2, handler, 'a dunk' if receiver.Spots.inside else 'an easy layup')

  find_passer:
    about: Count the split off against the teammates' Assist ratings, from RG to C. If it outlasts them, no assist.
    given: {shooter: player}
    gives: player or none
    do:
      - let left = last_discard.split
      - for p in offense.lineup where p is not shooter:
          - left -= p.Assist
          - if left <= 0: give p
      - give none
