format: 1
title: Each coach holds three strategy cards, and may play one to rescue a miss
for: basketball
source: ours

layouts:
  strategy_card: {fields: {title: text, rescues: number}}
decks:
  strategy_deck:
    layout: strategy_card
    piles:
      strategy_pile: {discards_to: strategy_discards}
      hand: {per: side}
      strategy_discards:
    cards:
      1-8: {title: Screen, rescues: 2}
      9-12: {title: Clear out, rescues: 4}
decisions:
  play_a_card:
    given: {team: side}
    asks: team
    question: The shot is off line. Play a card?
    among: team.hand
    may_pass: true
    auto: best card in team.hand by card.rescues
reactions:
  deal_strategy_cards:
    before: game
    do:
      - for team in (away, home): deal 3 from strategy_pile to team.hand
replace:
  plays:
    miss_shot:
      - let card = play_a_card(shooter.team)
      - if card is not none:
          - discard card from shooter.team.hand
          - say: "{shooter.team.id} play {card.title}."
      - if card is not none and roll d6 <= card.rescues: make_shot(shooter, points, shot = shot)
      - else: original(shooter, points, shot)

examples:
  playing one of two Screens leaves the other:
    given: {home.hand: [1, 2]}
    dice: d6 2, ...
    run: miss_shot(home.lineup[1], 2)
    expect: [home.score == 2, count(home.hand) == 1, count(strategy_discards) == 1]
    says: play Screen
