format: 1
about: >
  Which forwards play PF. The basketball kit's draft.yaml does the rest, and already has the book's roster of
  five guards, five forwards and two centers.
source: PTG Basketball Draft Leagues

values:
  power_forward:
    given: {player: player}
    is: player.DR >= 7 or player.OR >= 2

modifiers:
  forwards_by_rebounding:
    changes: draft_position
    when: roster_group_at(player.size) is forwards
    to: PF if player.power_forward else SF
  drafted_forwards_line_up:
    changes: slot_order
    after: like_with_like
    when: player.team.drafted
    to: it - player.size + position_size[draft_position(player)]
  shooting_and_rebounding_make_a_star:
    source: ours
    changes: star_quality
    to: (2 * player.OFF.shoots + player.OR + player.DR / 3) / 10.5
