format: 1
dice:
  red: 6
  white: 6
  d10: {faces: 0-9}
  2d6: {of: [red, white], read: sum}
  d100: {of: [d10, d10], read: digits, zero: 100}
  throw: {of: [red, white]}
labels:
  slot: [first_up, second_up]
  ring: {are: {single: S, double: D, miss: "-"}}
notations:
  aim_line: "{main: range}<, {extras: range}>< ({lucky: number})>"
layouts:
  player_card:
    fields:
      aim: {type: aim_line, printed: Aim, paper: Throwing}
      nerve: {type: number, printed: Nerve, limits: 0 to 9, default: 5}
      rings: {type: column of ring, printed: Rings, roll: red}
      reach: {type: number, is: count(aim.main)}
    checks:
      can_hit: {holds: reach > 0, else: "{name} needs an Aim."}
  heckle_card:
    fields: {cost: number}
decks:
  heckles:
    layout: heckle_card
    size: 3
    piles:
      crowd: {discards_to: heard}
      heard:
    cards:
      1-2: {cost: 1}
      3: {cost: 4}
charts:
  bed:
    roll: d100
    rows: {1-50: 20, 51-99: 5, 100: 25}
  mishap:
    given: {thrower: player}
    roll: 2d6
    rows:
      2-4: {text: "{thrower} is put off.", do: heckle(thrower.team)}
      otherwise: {text: "{thrower} hits the wire."}
state:
  leg: {per: game}
  score: {per: side}
  hits: {per: player}
  streak: {per: side, resets: leg_begun}
values:
  legs: 3
  worth:
    given: {number: number, struck: ring}
    cases:
      missed: {if: struck is miss, is: 0}
      otherwise: number
decisions:
  go_again:
    given: {team: side}
    asks: team
    question: Throw again?
    when: team.streak == 1
    auto: team.score < team.opponent.score
events:
  leg_begun: {text: "Leg {leg}."}
  hit:
    given: {thrower: player, points: number}
    text: ["{thrower} scores {points}."]
    adds: {thrower.hits: 1, thrower.team.score: points, thrower.team.streak: 1}
plays:
  game:
    - repeat legs times:
        - leg += 1
        - announce leg_begun()
        - for team in (away, home): visit(best p in team.lineup by p.nerve then p.reach)
  visit:
    given: {thrower: player}
    do:
      - dart(thrower)
      - if go_again(thrower.team): dart(thrower)
  dart:
    given: {thrower: player}
    do:
      - let dice = roll throw
      - cases:
          doubles:
            if: all_equal(dice)
            do: [roll mishap(thrower), end visit]
          on_target:
            if: dice.red + dice.white in (thrower.aim.main with thrower.aim.extras)
            do: announce hit(thrower, worth(roll bed, thrower.rings[dice.red]))
          otherwise: nothing
  heckle:
    given: {team: side}
    do:
      - if count(crowd) == 0: [move 3 from heard to crowd, shuffle crowd]
      - team.score -= (draw crowd).cost
report:
  score: side.score
  period: leg
  statistics: [hits]
  box_score: {Hits: "{hits}"}
