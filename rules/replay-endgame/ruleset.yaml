format: 1
id: replay-endgame
title: Replay Basketball's End Game Charts
about: >
  John L.'s optional charts for the last play of a close game. A game uses them by filling in the needs
  below, and by running `final_play` when `call_final_play` says yes.
source: ours
kit: true
uses: [basketball]

needs:
  replay_slot:
    kind: chart
    about: Over `replay_position`, the slot that plays each position.
    gives: slot
  replay_2PT:
    kind: value
    about: From 11 to 66. A two is good on this roll or less.
    given: {player: player}
    gives: number
  replay_3PT:
    kind: value
    about: From 11 to 66. A three is good on this roll or less.
    given: {player: player}
    gives: number
  replay_FT:
    kind: value
    about: From 11 to 66. It only picks who shoots a technical, since each game rolls its own free throws.
    given: {player: player}
    gives: number
  replay_go_to:
    kind: value
    about: 1, 2 or 3 for a GO-TO player, and none for anyone else.
    given: {player: player}
    gives: number or none
  replay_jump:
    kind: value
    about: From 1 to 5. High is good.
    given: {player: player}
    gives: number
  replay_ballhandling:
    kind: value
    about: From 1 to 5. He loses the ball on a die above it.
    given: {player: player}
    gives: number
  replay_column_2:
    kind: value
    about: The faces of one die on which he scores at the rim.
    given: {player: player}
    gives: range
  replay_column_1:
    kind: value
    about: Defense against shots, from 1 to 5. Low is good.
    given: {player: player}
    gives: number
  replay_column_4:
    kind: value
    about: From 1 to 5. He steals the ball on a die above it.
    given: {player: player}
    gives: number
  replay_column_6:
    kind: value
    about: From 1 to 5. He fouls on a die above it.
    given: {player: player}
    gives: number
  replay_three_defense:
    kind: value
    about: A team's defense against threes, from -2 to 2. Low is good.
    given: {team: side}
    gives: number
  replay_technical:
    kind: value
    about: The coach's technical foul rating, from 1 to 5. He draws one on a die above it.
    given: {team: side}
    gives: number
