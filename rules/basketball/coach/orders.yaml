format: 1
about: How the automatic coach keeps to the starters and the minutes that a person has fixed.
source: ours

labels:
  minutes_standing:
    about: How a player stands with the minutes that he was ordered, from the least need of the floor to the most.
    are: [not_to_play, had_them, on_course, needs_all]

state:
  has_orders: {per: side, start: false}
  ordered_to_start: {per: player, start: false}
  ordered_slot: {per: player, type: slot or none}
  ordered_minutes: {per: player, type: number or none}

values:
  ordered_share:
    given: {player: player}
    is: (player.ordered_minutes otherwise 0) * 60 / regulation_seconds
  ordered_to_slot:
    given: {team: side, spot: slot}
    is: first p in team.roster where p.ordered_slot is spot otherwise none
  open_slots:
    given: {team: side}
    is: each s in every slot where ordered_to_slot(team, s) is none
  with_ordered_slots:
    about: The others keep their order, in the slots that are left.
    given: {team: side, players: list of player}
    where:
      others: each p in players where p.ordered_slot is none
    is: (ordered_to_slot(team, s) otherwise others[place_in(open_slots(team), s)] for s in every slot)

  standing_on_minutes:
    about: The coach cannot look again for a while, so he allows for half of that. Overtime is not counted.
    given: {player: player}
    gives: minutes_standing
    where:
      to_go: ordered_share(player) * (regulation_seconds - began_at) - seconds_played(player)
    cases:
      no_order: {if: player.ordered_minutes is none, is: on_course}
      not_to_play: {if: player.ordered_minutes == 0, is: not_to_play}
      in_overtime: {if: overtime, is: on_course}
      had_them: {if: to_go < seconds_between_reviews / 2, is: had_them}
      needs_all: {if: to_go + seconds_between_reviews / 2 >= regulation_seconds - elapsed, is: needs_all}
      otherwise: on_course

modifiers:
  start_those_told_to:
    changes: usual_starters
    after: start_the_top_of_each_group
    when: team.has_orders
    to: >
      take(ranked p in squad(team)
      preferring those where p.ordered_to_start then p.ordered_minutes != 0 then p in it then highest p.starts,
      lineup_size)
  keep_ordered_slots:
    changes: starting_lineup
    when: team.has_orders
    to: with_ordered_slots(team, it)
  keep_to_ordered_minutes:
    changes: pecking_order
    when: team.has_orders
    to: ranked p in it by place_in(every minutes_standing, standing_on_minutes(p))

plays:
  share_out_what_is_left:
    about: Those without fixed minutes keep their proportions. What a whole game cannot hold goes down the bench.
    given: {team: side}
    do:
      - let others = ranked p in squad(team) where p.ordered_minutes is none by p.share then usual_minutes(p)
      - for p in team.roster where p.ordered_minutes is not none: p.share = ordered_share(p)
      - let left = lineup_size - total(ordered_share(p) for p in team.roster)
      - let scale = left / max(0.01, total(p.share for p in others))
      - for p in others: p.share = min(1, p.share * scale)
      - left -= total(p.share for p in others)
      - for p in others:
          - let more = min(left, 1 - p.share)
          - if more > 0.001:
              - p.share += more
              - left -= more

reactions:
  plan_ordered_minutes:
    after: plan_minutes
    when: team.has_orders
    do: share_out_what_is_left(team)
