format: 1
about: Our own cards. A field with a default may be left out, for an ordinary player's or team's rating.
source: ours

labels:
  slot: [PG, SG, SF, PF, C]

layouts:
  player_card:
    fields:
      go_to:
        about: A play card that says GO-TO looks for these numbers, in its order.
        type: number or none
        printed: GO-TO
        limits: 1 to 3
        paper: Shooting
        expected: true
        better: lower
      2PT:
        about: A two is good on this roll or less, with red as the tens and white as the units.
        called: two-point rating
        type: number
        roll: red_white
        paper: Shooting
        better: higher
      3PT:
        about: A three is good on this roll or less.
        called: three-point rating
        type: number
        roll: red_white
        default: 11
        paper: Shooting
        expected: true
        better: higher
      FT:
        about: A free throw is good on this roll or less.
        called: free-throw rating
        type: number
        roll: red_white
        paper: Shooting
        better: higher
      column_2:
        about: The white numbers on which he scores at the rim.
        type: range
        printed: Column 2
        called: Column 2 rim range
        roll: white_die
        paper: Shooting
        better: longer
      threes:
        about: His shot is a three on this white number or less.
        called: threes rating
        type: number
        limits: 0 to 6
        default: 0
        expected: true
        paper: Shooting
        mistaken_for:
          name: fg3
          because: >
            `threes` is a rating on his card, and stays the same all game. For his threes so far, write `fg3`.
            If you do mean the rating, say `rating` in the rule's title.
          unless_it_says: [rating, rated, card, average, season, draft, recipe, shooter]
      extra_threes:
        about: On the white number just above his threes, his shot is a three on this blue number or less.
        called: extra-threes rating
        type: number
        printed: extra threes
        limits: 0 to 5
        default: 0
        paper: Shooting
      draws_fouls:
        about: He draws contact on this white number or less.
        called: draws-fouls rating
        type: number
        printed: draws fouls
        limits: 0 to 6
        default: 2
        expected: true
        paper: Floor game
        better: higher
      ballhandling:
        about: He is in trouble on a white number above it.
        type: number
        limits: 1 to 5
        default: 4
        expected: true
        paper: Floor game
        better: higher
      giveaways:
        about: His chances in 36 of the turnover, when the ball is stolen on its way to a teammate.
        type: number
        limits: 0 to 36
        default: 0
        paper: Floor game
        better: lower
      assists:
        about: His chances in 36 of the assist on a teammate's basket.
        type: number
        limits: 0 to 36
        mistaken_for:
          name: ast
          because: >
            `assists` is a rating on his card, and stays the same all game. For his assists so far, write `ast`.
            If you do mean the rating, say `rating` in the rule's title.
          unless_it_says: [rating, rated, card, average, season, draft, recipe]
        default: 5
        expected: true
        paper: Floor game
        better: higher
      jump:
        about: The highest on the defense takes a rebound that nobody else does.
        type: number
        limits: 1 to 5
        default: 3
        paper: Floor game
        expected: true
        better: higher
      OR:
        about: He takes an offensive rebound that comes his way on this roll or less.
        type: number
        roll: red_white
        default: 23
        expected: true
        paper: Floor game
        better: higher
      DR:
        about: He takes a defensive rebound that comes his way on this blue number or less.
        type: number
        limits: 1 to 6
        default: 5
        expected: true
        paper: Floor game
        better: higher
      strays:
        about: His chances in 36 of a defensive rebound that neither of the pair takes.
        type: number
        limits: 0 to 36
        default: 0
        paper: Floor game
        better: higher
      column_1:
        about: Defense against twos. Low is good.
        type: number
        printed: Column 1
        called: Column 1 defense
        limits: 1 to 5
        default: 3
        expected: true
        paper: Defense
        better: lower
      column_4:
        about: He steals on a blue number above it.
        type: number
        printed: Column 4
        called: Column 4 steal rating
        limits: 1 to 5
        default: 4
        expected: true
        paper: Defense
        better: lower
      column_6:
        about: He fouls on a blue number above it.
        type: number
        printed: Column 6
        called: Column 6 foul rating
        limits: 1 to 5
        default: 3
        expected: true
        paper: Defense
        better: higher
      help_steals:
        about: His chances in 36 of being the one who comes up with the ball, when a teammate's Column 4 gives a steal.
        type: number
        printed: help steals
        limits: 0 to 36
        default: 0
        paper: Defense
        better: higher
      help_fouls:
        about: His chances in 36 of being the one who fouls, when a teammate's man is fouled on a shot.
        type: number
        printed: help fouls
        limits: 0 to 36
        default: 0
        paper: Defense
        better: lower
      blocks:
        about: A two that misses against him was blocked on this blue number or less.
        called: block rating
        type: number
        limits: 0 to 6
        default: 1
        expected: true
        paper: Defense
        mistaken_for:
          name: blk
          because: >
            `blocks` is a rating on his card, and stays the same all game. For his blocks so far, write `blk`.
            If you do mean the rating, say `rating` in the rule's title.
          unless_it_says: [rating, rated, card, average, season, draft, recipe, blocker]
        better: higher
      help_blocks:
        about: His chances in 36 of the block, when a teammate's man misses a two on a blue 6.
        type: number
        printed: help blocks
        limits: 0 to 36
        default: 0
        paper: Defense
        better: higher
      usage:
        about: How often the automatic coach picks him when a play card gives a choice.
        type: number
        limits: 1 to 99
        default: 20
        quiet: true
        paper: none
      long_shots:
        about: The threes that he really tried in 48 minutes. The automatic coach goes by it when he needs one.
        type: number or none
        printed: long shots
        limits: 0 to 99
        quiet: true
        paper: none
    checks:
      likely_2PT:
        holds: 2PT <= 63
        else: "{name} would make nearly every two on {2PT}. An ordinary 2PT is about 41."
        field: 2PT
        warning: true
      likely_3PT:
        holds: 3PT <= 46
        else: "{name} would make over two threes in three on {3PT}. An ordinary 3PT is about 31."
        field: 3PT
        warning: true
      likely_FT:
        holds: FT >= 21
        else: "{name} would make hardly any free throws on {FT}. An ordinary FT is about 54."
        field: FT
        warning: true
      shooter_has_3PT:
        holds: threes <= 1 or 3PT > 11
        else: "{name} often shoots threes, and has no 3PT rating to make them with. Give him one."
        field: threes
        warning: true

  team_card:
    fields:
      three_defense:
        about: Defense against threes. Low is good.
        type: number
        printed: 3PT defense
        limits: -2 to 2
        default: 0
        better: lower
      technical:
        about: The coach's technical foul rating. High is calm.
        type: number
        limits: 1 to 5
        default: 4
        better: higher
      home_rating:
        about: At home, this less the visitors' road rating tilts close calls its way.
        type: number
        printed: home rating
        limits: 0 to 2
        default: 1
        better: higher
      road_rating:
        about: It is taken off the home team's home rating.
        type: number
        printed: road rating
        limits: 0 to 2
        default: 0
        better: higher
      runs:
        about: A fast team opens a possession with a free card on this roll or less.
        called: running number
        type: number or none
        roll: red_white
      walks:
        about: A slow team opens a possession by using up a card on this roll or less.
        called: walking number
        type: number or none
        roll: red_white
