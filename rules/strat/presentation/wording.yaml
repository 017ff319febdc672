format: 1
about: Color for the play-by-play. None of it changes a result.
source: ours

values:
  shot_words:
    given: {shooter: player, kind: kind_of_shot}
    gives: text or none
    cases:
      three_on_the_break: {if: kind is three and look is on_the_break, is: "'a pull-up three'"}
      open_three: {if: kind is three and is_open(shooter), is: "'an open three'"}
      any_three: {if: kind is three, is: none}
      open_jumper: {if: kind is outside and is_open(shooter), is: "'an open jumper'"}
      jumper: {if: kind is outside, is: "jumper_names[variety(shooter)]"}
      drive: {if: kind is penetration, is: "drive_names[variety(shooter)]"}
      post_up: {if: kind is inside, is: "inside_names[variety(shooter)]"}
      otherwise: "'a layup on the break'"

charts:
  jumper_names:
    over: 1-4
    gives: text
    quiet: true
    rows:
      1-2: a jumper
      3: a pull-up jumper
      4: a baseline jumper
  drive_names:
    over: 1-4
    gives: text
    quiet: true
    rows:
      1-2: a driving layup
      3: a floater
      4: a runner in the lane
