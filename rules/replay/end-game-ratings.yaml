format: 1
about: Where the End Game Charts find each rating on our cards.
source: ours

charts:
  replay_slot:
    over: replay_position
    gives: slot
    quiet: true
    rows: {PG: PG, SG: SG, SF: SF, PF: PF, C: C}

values:
  replay_2PT: {given: {player: player}, is: player.2PT}
  replay_3PT: {given: {player: player}, is: player.3PT}
  replay_FT: {given: {player: player}, is: player.FT}
  replay_go_to: {given: {player: player}, is: player.go_to}
  replay_jump: {given: {player: player}, is: player.jump}
  replay_ballhandling: {given: {player: player}, is: player.ballhandling}
  replay_column_2: {given: {player: player}, is: player.column_2}
  replay_column_1: {given: {player: player}, is: player.column_1}
  replay_column_4: {given: {player: player}, is: player.column_4}
  replay_column_6: {given: {player: player}, is: player.column_6}
  replay_three_defense: {given: {team: side}, is: team.three_defense}
  replay_technical: {given: {team: side}, is: team.technical}

set:
  hca_edge: home.home_rating - away.road_rating
