format: 1
about: "Our reconstructed base game: blocked shots. The last discard's split must be within the Block rating."
source: ours

values:
  block_rating:
    given: {player: player}
    is: player.Block
  gets_block:
    given: {player: player}
    is: last_discard.split <= block_rating(player)
  scores_if_not_blocked:
    given: {shooter: player}
    is: true

plays:
  test_block:
    given: {blocker: player, shooter: player, kind: kind_of_shot}
    do:
      - cases:
          blocked: {if: gets_block(blocker), do: "block_shot(shooter, blocker, points_for(kind))"}
          scored: {if: scores_if_not_blocked(shooter), do: "score_shot(shooter, kind)"}
          otherwise: miss_shot(shooter, points_for(kind), shot_words(shooter, kind))

  meet_inside_man:
    about: D-7. He may block anyone else's man. His own man simply misses. The block test is ours.
    source: Emphasize Defensive Inside-Man
    given: {shooter: player, kind: kind_of_shot}
    do:
      - let big_man = defense[defense.inside_spot]
      - if guarded_by_inside_man(shooter):
          - miss_shot(shooter, points_for(kind), 'a shot over {acting_defender(big_man)}')
      - else: test_block(big_man, shooter, kind)

  contested_miss:
    about: A miss near the basket is booked as a block if the shooter's own defender passes the test. Not so on a D.
    given: {shooter: player, kind: kind_of_shot, face: black_face}
    do:
      - if kind not in (outside, three) and face is not D and gets_block(shot_defender(shooter)):
          - block_shot(shooter, shot_defender(shooter))
      - else: miss_shot(shooter, points_for(kind), shot_words(shooter, kind))
