format: 1
about: Our own cards. A field with a default may be left out, for an ordinary player's or team's rating.
source: ours

labels:
  slot: [PG, SG, SF, PF, C]

layouts:
  player_card:
    fields:
      go_to: {type: number or none, printed: GO-TO, limits: 1 to 3}
      2PT: {type: number, roll: red_white}
      3PT: {type: number, roll: red_white, default: 11}
      FT: {type: number, roll: red_white}
      column_2:
        about: The white numbers on which he scores at the rim.
        type: range
        printed: Column 2
        roll: white_die
      threes:
        about: His shot is a three on this white number or less.
        type: number
        limits: 0 to 6
        default: 0
      draws_fouls:
        about: He draws contact on this white number or less.
        type: number
        printed: draws fouls
        limits: 0 to 6
        default: 2
      ballhandling:
        about: He is in trouble on a white number above it.
        type: number
        limits: 1 to 5
        default: 4
      assists:
        about: His chances in 36 of the assist on a teammate's basket.
        type: number
        limits: 0 to 36
        default: 5
      jump: {type: number, limits: 1 to 5, default: 3}
      OR:
        about: He takes an offensive rebound that comes his way on this roll or less.
        type: number
        roll: red_white
        default: 23
      DR:
        about: He takes a defensive rebound that comes his way on this blue number or less.
        type: number
        limits: 1 to 6
        default: 5
      column_1:
        about: Defense against twos. Low is good.
        type: number
        printed: Column 1
        limits: 1 to 5
        default: 3
      column_4:
        about: He steals on a blue number above it.
        type: number
        printed: Column 4
        limits: 1 to 5
        default: 4
      column_6:
        about: He fouls on a blue number above it.
        type: number
        printed: Column 6
        limits: 1 to 5
        default: 3
      blocks:
        about: A two that misses against him was blocked on this blue number or less.
        type: number
        limits: 0 to 6
        default: 1
      usage:
        about: How often the automatic coach picks him when a play card gives a choice.
        type: number
        limits: 1 to 99
        default: 20
        quiet: true

  team_card:
    fields:
      three_defense:
        about: Defense against threes. Low is good.
        type: number
        printed: 3PT defense
        limits: -2 to 2
        default: 0
      technical:
        about: The coach's technical foul rating. High is calm.
        type: number
        limits: 1 to 5
        default: 4
      home_rating: {type: number, printed: home rating, limits: 0 to 2, default: 1}
      road_rating: {type: number, printed: road rating, limits: 0 to 2, default: 0}
      runs:
        about: A fast team opens a possession with a free card on this roll or less.
        type: number or none
        roll: red_white
      walks:
        about: A slow team opens a possession by using up a card on this roll or less.
        type: number or none
        roll: red_white
