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
  replay_2PT: player.2PT
  replay_3PT: player.3PT
  replay_FT: player.FT
  replay_go_to: player.go_to
  replay_jump: player.jump
  replay_ballhandling: player.ballhandling
  replay_column_2: player.column_2
  replay_column_1: player.column_1
  replay_column_4: player.column_4
  replay_column_6: player.column_6
  replay_three_defense: team.three_defense
  replay_technical: team.technical

set:
  hca_edge: home.home_rating - away.road_rating
