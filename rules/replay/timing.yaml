format: 1
about: >
  Our own clock. Each play card is 12 seconds, so 60 make a quarter and 25 an overtime. When the clock
  runs out, there are no play cards left.
source: ours

values:
  seconds_per_card: 12

state:
  on_the_break:
    about: The next card is free.
    per: game
    start: false
    resets: possession_started
  wasted_a_card:
    about: The shot clock has room for only one.
    per: game
    start: false
    resets: [possession_started, shot_missed, shot_blocked, foul_charged]

plays:
  flip_card:
    gives: play_card
    do:
      - if on_the_break: on_the_break = false
      - else: spend_time(seconds_per_card)
      - give next_card()

  next_card:
    about: Free cards and long periods can use up the deck early, and it is then shuffled.
    gives: play_card
    do:
      - if count(play_pile) == 0: shuffle_play_cards()
      - give draw play_pile

  shuffle_play_cards:
    - move count(discards) from discards to play_pile
    - shuffle play_pile

  set_the_pace:
    about: A team that `runs` may get a free card, and one that `walks` may waste one.
    do:
      - if not plays_at_usual_pace: end set_the_pace
      - if offense.runs is not none and roll_against(offense.runs):
          - on_the_break = true
          - if gained_by in (rebound, steal): announce pushed_the_pace
          - else: announce went_for_a_quick_shot
      - else if offense.walks is not none and roll_against(offense.walks): waste_a_card()

  waste_a_card:
    - announce walked_it_up
    - flip_card()
    - wasted_a_card = true

events:
  pushed_the_pace: ["{offense.id} push the pace.", "{offense.id} are off and running."]
  went_for_a_quick_shot: ["{offense.id} look for a quick shot.", "{offense.id} want a quick shot."]
  walked_it_up: ["{offense.id} walk it up the floor.", "{offense.id} work the shot clock."]

reactions:
  fresh_deck:
    on: period_started
    do: shuffle_play_cards()
