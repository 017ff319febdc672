format: 1
about: How the automatic coach picks who is on the floor, so as to keep to its plan of minutes.
source: ours

state:
  next_review:
    about: The coach leaves the lineup alone until `elapsed` reaches this.
    per: side
    start: regulation_seconds

values:
  seconds_between_reviews: 150
  looks_ahead:
    about: The coach picks those who would be furthest behind their minutes this many seconds from now.
    is: 300
  stint_bonus:
    about: Being on the floor counts as this many seconds owed, which keeps stints from being cut short.
    is: 100
  deep_reserve_share:
    about: A rout goes to those who were planned for about this part of the game.
    is: 0.2

  in_foul_trouble:
    about: >
      Two fouls in the first quarter, three in the second, and so on. One who hardly rests is trusted with one more.
      It only makes the coach prefer others. To keep a player on the bench, change `must_sit`.
    mistaken_for:
      name: must_sit
      if_changed: true
      because: >
        `in_foul_trouble` only makes the automatic coach prefer others, so the player may stay on or come back. To
        keep him on the bench, change `must_sit` instead.
      if_it_says: [bench, benches, benched, sit, sitting, sat, pull, pulled, rest, rested, out, off]
    given: {player: player}
    where:
      too_many: foul_limit - 5 + quarter
    is: player.pf >= max(2, too_many) and (player.pf >= too_many + 1 or not hardly_rests(player))
  hardly_rests:
    given: {player: player}
    is: usual_minutes(player) >= 0.8 * player.team.carded_game_minutes
  is_guard:
    given: {player: player}
    is: player.size <= 2
  is_big:
    given: {player: player}
    is: player.size >= 4
  is_center:
    given: {player: player}
    is: player.size == 5
  garbage_time: game_conceded
  finish_is_near:
    about: Anyone who was rested now could not be brought back in time.
    is: last_period and seconds_left <= closing_seconds + 1:30
  second_half_start: seconds_gone * 2 == regulation_seconds

  claim:
    about: How many seconds the plan owes a player, more or less. To keep him on the bench, change `must_sit`.
    mistaken_for:
      name: must_sit
      if_changed: true
      because: A low `claim` does not keep a player on the bench. For that, change `must_sit`, with `to` as `true`.
      if_it_says: [benches, benched, sit, sitting]
    given: {player: player}
    cases:
      foul_trouble: {if: in_foul_trouble(player), is: player.share - regulation_seconds}
      not_in_plan: {if: player.share == 0, is: -regulation_seconds / 2}
      on_floor: {if: player.playing, is: owed(player) + stint_bonus}
      otherwise: owed(player)
  owed:
    given: {player: player}
    is: player.share * (elapsed - began_at + looks_ahead) - seconds_played(player)

  in_the_plan:
    given: {team: side}
    is: each p in eligible(team) where p.share > 0
  contenders:
    about: Those in the plan, and a few more in case of foul trouble.
    given: {team: side}
    where:
      short: 2 * lineup_size - count(in_the_plan(team))
    cases:
      enough: {if: short <= 0, is: in_the_plan(team)}
      otherwise: in_the_plan(team) with take(squad(team) without in_the_plan(team), short)

  pecking_order:
    about: Who should be on the floor just now, most deserving first.
    given: {team: side}
    cases:
      too_close_to_empty_the_bench:
        if: garbage_time and margin <= close_margin
        is: ranked p in squad(team) preferring those where p.playing then highest p.share
      rest_the_stars:
        if: garbage_time
        is: ranked p in squad(team) preferring those where not is_a_regular(p) then p.share closest to deep_reserve_share
      finish_with_the_best:
        if: finish_is_near
        is: ranked p in contenders(team) by p.share
      restart_with_starters:
        if: second_half_start
        is: >
          ranked p in contenders(team)
          preferring those where p.started and not in_foul_trouble(p) then highest claim(p)
      otherwise: ranked p in contenders(team) by claim(p)

  free_to_play:
    about: Those players without any who must sit, and then others to fill in. It leaves enough for a lineup.
    given: {team: side, players: list of player}
    cases:
      some_must_sit: {if: any p in team.roster where must_sit(p), is: "without_those_who_sit(team, players)"}
      otherwise: players
  without_those_who_sit:
    given: {team: side, players: list of player}
    where:
      everyone: players with ((ranked p in squad(team) by p.share) without players)
      free: each p in everyone where not must_sit(p)
    is: free with take(everyone without free, max(0, lineup_size - count(free)))
  lineup_from:
    about: The first of those players, with someone else for any who must sit.
    given: {team: side, players: list of player}
    is: take(free_to_play(team, players), lineup_size)

  five_for_now:
    about: The top of the pecking order, bent a little so as to have a guard, a big man and just one center.
    given: {team: side}
    where:
      order: free_to_play(team, pecking_order(team))
      five: take(order, lineup_size)
    cases:
      as_they_come: {if: is_balanced(five), is: five}
      otherwise: balanced_five(take(order, lineup_size + 3))
  is_balanced:
    given: {five: list of player}
    is: >
      (any p in five where is_guard(p)) and (any p in five where is_big(p))
      and count(each p in five where is_center(p)) <= 1
  can_wait:
    about: A center plays beside another only if both are starters, or if he could not get his minutes otherwise.
    given: {player: player, center: player}
    is: >
      is_center(player) and player is not center and not player.team.has_orders and not garbage_time
      and not (player.first_string and center.first_string) and player.share + center.share <= 1.1
      and owed(player) <= player.share * looks_ahead + most_kept_waiting
  most_kept_waiting:
    about: How many seconds behind his plan a center may fall while he waits.
    is: 1:15
  balanced_five:
    about: No regular is called back into a rout for his size.
    given: {order: list of player}
    where:
      center: first p in order where is_center(p) otherwise order[1]
      willing: each p in order where not (garbage_time and is_a_regular(p))
      guard: first p in willing where is_guard(p) otherwise order[1]
      big: first p in willing where is_big(p) otherwise order[1]
    is: take(ranked p in order by (1 if p is guard or p is big else -1 if can_wait(p, center) else 0), lineup_size)
  opening_five:
    about: A game that is joined near its end starts with those who would be on the floor by then.
    given: {team: side}
    cases:
      joined_late: {if: began_at > 0 and (closing_time or garbage_time) and not team.has_orders, is: five_for_now(team)}
      otherwise: usual_starters(team)

  closing_starts: regulation_seconds - closing_seconds
  review_in:
    about: When the coach next looks at his lineup. He does not let the start of the finish go by.
    given: {seconds: number}
    is: min(elapsed + seconds, closing_starts) if elapsed < closing_starts else elapsed + seconds

  slot_order:
    about: Players fill the slots from the lowest of these numbers to the highest.
    given: {player: player}
    is: player.size
  in_slot_order:
    given: {players: list of player}
    is: ranked p in players preferring lowest slot_order(p)

reactions:
  plan_first_review:
    after: plan_minutes
    do: team.next_review = review_in(2 * seconds_between_reviews)
  settle_on_lineup:
    before: change_lineup
    do: team.next_review = review_in(seconds_between_reviews)
  protect_player:
    on: foul_charged
    when: in_foul_trouble(fouler) and fouler.share > 0 and not finish_is_near
    do: fouler.team.next_review = 0
