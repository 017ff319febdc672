format: 1
title: Both coaches call each period in secret, and a two-way chart gives one of them a free throw
for: basketball
source: ours

labels: {attack: [inside, outside, motion], defensive_set: [man, zone, trap]}
charts:
  outguessed:
    about: The side that shoots a free throw.
    columns: [man, zone, trap]
    rows: {inside: [away, home, none], outside: [none, away, home], motion: [home, none, away]}
decisions:
  call_attack: {given: {hunch: attack}, asks: away, among: every attack, auto: hunch, secret: true}
  call_set: {given: {hunch: defensive_set}, asks: home, among: every defensive_set, auto: hunch, secret: true}
reactions:
  chalk_talk:
    on: period_under_way
    do:
      - let plan = call_attack(at_random(every attack))
      - let answer = call_set(at_random(every defensive_set))
      - say: "{away.id} go {plan}, and {home.id} are in {answer}."
      - let team = outguessed[plan, answer]
      - if team is not none: shoot_free_throw(at_random(team.lineup))

examples:
  cookbook, a zone beats an inside game:
    dice: pick 1, pick 2, ...
    run: announce period_under_way
    expect: outguessed[inside, zone] is home
    says: go inside, and SAM are in zone
