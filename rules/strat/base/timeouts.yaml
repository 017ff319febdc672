format: 1
about: "Our reconstructed base game: the kit's timeouts, of which each team has six."
source: ours

set:
  timeouts_per_game: 6
