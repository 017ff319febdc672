format: 1
title: Both coaches call each quarter in secret, and a grid says who gains by it
for: basketball
source: ours

labels:
  attack: [inside, outside, motion]
  defensive_set: [man, zone, trap]
charts:
  chess_match:
    about: The points that the visitors' attack gains against the home side's set. Below zero, the home side gains.
    over: attack
    columns: [man, zone, trap]
    rows:
      inside: [1, -1, 0]
      outside: [0, 1, -1]
      motion: [-1, 0, 1]
decisions:
  call_attack:
    {given: {hunch: attack}, asks: away, question: "Which attack?", among: every attack, auto: hunch, secret: true}
  call_set:
    {given: {hunch: defensive_set}, asks: home, question: "Which set?", among: every defensive_set, auto: hunch, secret: true}
reactions:
  chalk_talk:
    on: period_started
    do: make_the_calls()
plays:
  make_the_calls:
    - let plan = call_attack(at_random(every attack))
    - let answer = call_set(at_random(every defensive_set))
    - let gain = chess_match[plan, answer]
    - away.score += max(gain, 0)
    - home.score += max(-gain, 0)
    - say: "{away.id} go {plan}, and {home.id} are in {answer}."

examples:
  a zone beats an inside game:
    dice: pick 1, pick 2
    run: make_the_calls()
    expect: [home.score == 1, away.score == 0]
