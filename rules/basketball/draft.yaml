format: 1
about: A drafted team's roster, what the automatic drafter looks for, and how the automatic coach uses such a team.
source: ours

draft:
  group: roster_group_at(player.size)
  places: roster_places[group]
  role: "{draft_position(player)}"
  worth: draft_worth(player)
  claim: player.games
  marks: drafted

labels:
  roster_group: [guards, forwards, centers]

charts:
  roster_places:
    over: roster_group
    rows:
      guards: 5
      forwards: 5
      centers: 2

layouts:
  team_card:
    fields:
      drafted: {type: flag, default: no, quiet: true, paper: none}
    checks:
      drafted_roster:
        holds: not drafted or not (any g in every roster_group where cards_in_group(players, g) != roster_places[g])
        else: >
          A drafted team has {joined(('{roster_places[g]} {g}' for g in every roster_group), ', ')}.
          This has {joined(('{cards_in_group(players, g)} {g}' for g in every roster_group), ', ')}.
        field: drafted

values:
  roster_group_at:
    about: A player counts at the first position on his card, which gives his size.
    given: {size: number}
    gives: roster_group
    cases:
      guard: {if: size <= 2, is: guards}
      forward: {if: size <= 4, is: forwards}
      otherwise: centers
  cards_in_group:
    given: {cards: list of player_card, group: roster_group}
    is: count(each card in cards where roster_group_at(card.size) is group)
  draft_position:
    given: {player: player}
    gives: listed_position
    is: first p in player.position otherwise F
  star_quality:
    about: What his ratings add to his minutes. It is 1 for an ordinary starter, and about 1.4 for the very best.
    given: {player: player}
    gives: number
    is: 1
  draft_worth:
    about: It starts from his real coach's opinion, in minutes a game. A few games prove little, so they count for less.
    given: {player: player}
    is: (player.minutes otherwise 20) * star_quality(player) * min(1, 0.4 + 1.5 * real_games_share(player))

  depth:
    about: How far down his group's depth chart a player is, from 0 to 1. The second of five guards is at 0.3.
    given: {player: player}
    where:
      group: roster_group_at(player.size)
      rivals: each p in eligible(player.team) where roster_group_at(p.size) is group
    is: (place_in(ranked p in rivals by draft_worth(p), player) - 0.5) / max(1, count(rivals))
  share_at_depth:
    about: The part of a game that goes with a depth. Five guards get about 35, 27, 20, 13 and 5 minutes of 48.
    given: {depth: number}
    is: 0.8 - 0.767 * depth
  real_part_of_game:
    given: {player: player}
    is: min(1, usual_minutes(player) / player.team.carded_game_minutes)

modifiers:
  start_the_top_of_each_group:
    changes: usual_starters
    when: team.drafted
    to: take(ranked p in eligible(team) preferring lowest depth(p), lineup_size)

reactions:
  share_minutes_among_stars:
    about: >
      Real minutes would go to seven stars and leave five idle, so the depth chart decides. What a player cannot use
      goes to those with real minutes to spare, and nobody passes his own until everybody has to.
    after: plan_minutes
    when: team.drafted
    do:
      - let players = eligible(team)
      - for p in players: p.share = min(share_at_depth(depth(p)), real_part_of_game(p))
      - let wanted = max(0, lineup_size - total(p.share for p in players))
      - let spare = max(0.01, total(real_part_of_game(p) - p.share for p in players))
      - for p in players: p.share += (real_part_of_game(p) - p.share) * min(1, wanted / spare)
      - let scale = lineup_size / max(0.01, total(p.share for p in players))
      - for p in players: p.share = min(1, p.share * scale)
