format: 1
title: "SIMULATION: ten players a side on the board at once, with no substitutions"
about: >
  Each reserve box stands behind one starter's. Adding 2 to a position, as the book has it, finds the reserve behind
  it. Minutes are shared out after the game.
for: bankshot
source: Stamina
excludes: [strict-rest]

charts:
  box_behind:
    over: reserve_box
    gives: slot
    quiet: true
    rows: {G3: G1, G4: G2, F4: F2, F3: F1, C2: C}

state:
  reserve:
    about: The reserve behind each starter. A box may be empty.
    per: side
    by: slot
    type: player or none
  backs_up:
    about: For a reserve, the starter's slot that he stands behind.
    per: player
    type: slot or none
  reserve_missed:
    about: Whether the last miss was a reserve's.
    per: game
    start: false
  set_aside_for_now:
    about: A house rule has made him sit, and his place on the board waits for him.
    per: player
    start: false
  ticks:
    about: The plays that he has been part of, at either end.
    per: player
    start: 1

values:
  is_reserve:
    given: {player: player}
    is: player.backs_up is not none
  reserves:
    given: {team: side}
    is: each p in team.roster where p.is_reserve
  tag_applies:
    given: {tag: reserve_tag, reserve: player}
    cases:
      by_his_minutes: {if: tag.over is not none, is: round(reserve.minutes otherwise 0) > tag.over}
      by_the_centers: {if: tag.under is not none, is: round(offense.C.minutes otherwise 0) < tag.under}
      otherwise: true
  tagged_reserve:
    given: {tag: reserve_tag}
    where:
      boxed: offense.reserve[box_behind[tag.box]]
    is: boxed if boxed is not none and tag_applies(tag, boxed) else none

  on_the_bench:
    given: {team: side}
    is: each p in team.roster where not p.playing and not p.out and not p.is_reserve
  fits_box:
    about: G3 and G4 take no pure center, and C2 no pure guard.
    given: {player: player, box: reserve_box}
    cases:
      guard_box: {if: "box in (G3, G4)", is: any listed in player.position where listed is not C}
      center_box: {if: box is C2, is: "any listed in player.position where position_size[listed] >= 3"}
      otherwise: true
  fitting:
    about: If nobody fits a box, anyone may fill it.
    given: {players: list of player, box: reserve_box}
    where:
      fit: each p in players where fits_box(p, box)
    is: fit if count(fit) > 0 else players
  usual_reserve:
    about: Of the five who play most, the best passer is G3. The others go by rebounding, and the last is F4.
    given: {team: side, box: reserve_box}
    where:
      free: each p in on_the_bench(team) where p in squad(team) and not must_sit(p)
      left: take(ranked p in free by p.share then earned_minutes(p), lineup_size - count(reserves(team)))
    is: >
      best p in fitting(on_the_bench(team), box) where p in free
      preferring those where p in left then highest (p.assist_rating if box is G3 else p.off_reb + p.def_reb)
      otherwise none
  belongs_aside:
    source: ours
    given: {player: player}
    is: must_sit(player) and (player.playing or player.is_reserve or player.set_aside_for_now)

decisions:
  reserve_for:
    given: {team: side, box: reserve_box}
    asks: team
    question: "Who goes in {box}? Pass to leave it empty."
    when: count(on_the_bench(team)) > 0
    among: fitting(on_the_bench(team), box)
    may_pass: true
    auto: usual_reserve(team, box)
  change_reserves:
    about: For replaying a real game in which more than ten played.
    given: {team: side}
    asks: team
    question: Change your reserves?
    when: count(on_the_bench(team)) > 0
    auto: false

plays:
  lay_out_reserves:
    given: {team: side}
    do:
      - for p in reserves(team): empty_box(p)
      - for box in (G3, C2, F3, G4, F4):
          - let chosen = reserve_for(team, box)
          - if chosen is not none:
              - team.reserve[box_behind[box]] = chosen
              - chosen.backs_up = box_behind[box]
              - chosen.appeared = true
      - if count(reserves(team)) > 0: announce reserves_named(team)

  empty_box:
    given: {player: player}
    do:
      - let spot = player.backs_up
      - if spot is not none: player.team.reserve[spot] = none
      - player.backs_up = none

  lay_out_afresh:
    about: The book has no substitutions, but lets cards be swapped. This is for a house rule that changes `must_sit`.
    source: ours
    given: {team: side}
    do:
      - for p in team.roster: p.set_aside_for_now = belongs_aside(p)
      - if substitute(team):
          - change_lineup(team, lineup(team))
          - lay_out_reserves(team)

  share_out_minutes:
    about: By ticks, from the most to the fewest. Nobody gets more than the whole game.
    given: {team: side}
    do:
      - let used = ranked p in team.roster where p.appeared by p.ticks
      - let seconds = lineup_size * (elapsed - began_at)
      - let ticks = total(p.ticks for p in used)
      - for p in used:
          - p.seconds = min(elapsed - began_at, round(seconds * p.ticks / ticks))
          - seconds -= p.seconds
          - ticks -= p.ticks

events:
  reserves_named:
    given: {team: side}
    text: "{team.id} reserves: {reserves(team)}."

modifiers:
  change_whenever_it_is_offered:
    changes: substitute
    to: true
  starters_keep_their_boxes:
    changes: pecking_order
    after: bring_on_a_shooter
    to: ranked p in squad(team) preferring those where p.first_string then p.playing then highest p.share
  reserve_takes_the_play:
    changes: attacker_for
    when: card.reserve is not none
    to: tagged_reserve(card.reserve) otherwise it
  reserve_meets_reserve:
    changes: defender_of
    when: player.backs_up is not none
    to: player.team.opponent.reserve[player.backs_up] otherwise player.team.opponent[player.backs_up]
  reserve_finds_reserve:
    changes: teammate_at
    when: player.is_reserve
    to: player.team.reserve[spot] otherwise it
  reserves_play_together:
    changes: teammates_of
    when: player.is_reserve and count(reserves(player.team)) > 1
    to: reserves(player.team) without player
  reserve_feeds_a_starter:
    about: The book adds 2 only to Assisted by and to Rebound, so the Scorer on Assist is read as printed.
    changes: possible_scorers
    when: passer.is_reserve
    to: passer.team.lineup
  reserves_rebound:
    changes: rebounders
    when: reserve_missed and count(reserves(team)) > 0
    to: reserves(team)
  reserve_rebounds:
    about: If the box named is empty, the best rebounder among the reserves steps in.
    changes: rebounder_at
    when: reserve_missed
    to: team.reserve[spot] otherwise (best p in reserves(team) by p.off_reb + p.def_reb otherwise it)

reactions:
  fill_the_boxes:
    on: starters_named
    do:
      - for p in team.roster: p.set_aside_for_now = must_sit(p)
      - lay_out_reserves(team)
  rotate_reserves:
    on: period_started
    when: period > 1
    do:
      - for team in both_teams:
          - if change_reserves(team): lay_out_reserves(team)
  note_who_missed:
    on: [shot_missed, shot_blocked, free_throw_missed]
    do: reserve_missed = shooter.is_reserve
  tick_the_players:
    before: resolve_play
    do:
      - attacker.ticks += 1
      - defender.ticks += 1
  assign_minutes:
    on: game_ended
    do:
      - for team in both_teams: share_out_minutes(team)

replace:
  plays:
    offer_substitution:
      - if any p in team.roster where p.set_aside_for_now != belongs_aside(p): lay_out_afresh(team)
    review_lineup: nothing
    put_out:
      about: A starter's place goes to the reserve behind him, or to any other. With none left he stays on.
      do:
        - player.out = true
        - empty_box(player)
        - let team = player.team
        - let next = team.reserve[player.slot] otherwise (first p in reserves(team) otherwise none)
        - if player.playing and next is not none:
            - empty_box(next)
            - change_lineup(team, (next if p is player else p for p in team.lineup))

set:
  at_the_table:
    columns:
      MIN:
    so_far:
      seconds:
    calls:
      sub:
      timeout: {about: Call a timeout at the next chance., decisions: [[call_timeout, live_ball_timeout]]}
    lineups:
      minutes:
