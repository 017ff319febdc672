format: 1
title: Each coach holds three strategy cards, and may play one to rescue a miss
for: basketball
source: ours

layouts: {strategy_card: {fields: {title: text, rescues: number}}}
decks:
  strategy_deck:
    layout: strategy_card
    piles: {strategy_pile: {discards_to: played_cards}, hand: {per: side}, played_cards: }
    cards: {1-8: {title: Screen, rescues: 2}, 9-12: {title: Clear out, rescues: 4}}
decisions:
  play_a_card: {asks: offense, among: offense.hand, may_pass: true, auto: best card in offense.hand by card.rescues}
reactions:
  deal_the_hands: {before: game, do: [deal 3 to away.hand, deal 3 to home.hand]}
  rescue_the_shot:
    before: miss_shot
    do:
      - let card = play_a_card()
      - if card is not none:
          - discard card from offense.hand
          - say: "{offense.id} play {card.title}."
          - if roll d6 <= card.rescues: ["make_shot(shooter, points, shot = shot)", cancel]

examples:
  cookbook, playing one of two Screens leaves the other:
    given: {home.hand: [1, 2]}
    dice: d6 2, ...
    run: miss_shot(home.lineup[1], 2)
    expect: [home.score == 2, count(home.hand) == 1, count(played_cards) == 1]
    says: play Screen
