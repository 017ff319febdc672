format: 1
about: Who is on the floor, and for how long.
source: ours

state:
  seconds:
    about: Time on the floor, not counting a stint under way. See `seconds_played`.
    per: player
    scale: {unit: seconds, lowest: 0}
    mistaken_for:
      name: seconds_played
      because: "`seconds` leaves out the stint that he is playing now. For all his time so far, write `seconds_played`."
      unless_it_says: [report, came_off, game_ended, entered_at, .seconds +=, .seconds -=, ".seconds = ", ".seconds:"]
  entered_at: {per: player}
  started: {per: player, start: false, called: "{player} is a starter"}
  appeared: {per: player, start: false}
  out:
    about: Absent, fouled out, injured or ejected.
    per: player
    start: false
    mistaken_for:
      name: put_out
      because: >
        Setting `out` does not take him off the floor. To end his game, write `put_out(player)`. To have him sit for
        a while, put a modifier on `must_sit`.
      if_it_says: [out = true]
      unless_it_says: [warm_up, review_lineup, change_lineup, "before: game"]
  put_out_turn:
    about: 1 for the first of his team to be put out of the game, 2 for the next, and so on.
    per: player
  games_to_miss:
    about: The games after this one that an injury will cost.
    per: player
    mistaken_for:
      because: >
        This keeps him out of later games, and he plays on in this one. To take him off now, add the step
        `put_out(player)`. If he does finish the game, say `plays on` in the title.
      if_it_says: ["games_to_miss = ", games_to_miss +=]
      unless_it_says: [put_out, send_off, must_sit, game_ended, fouled_out, ejected, injured, plays on, suspended, suspension]

values:
  lineup_size: count(every slot)
  has_players:
    given: {team: side}
    is: count(team.roster) > 0
  is_stand_in:
    about: The stand-in takes what is charged to the team, and does everything in a game without players.
    given: {player: player}
    is: player is player.team.stand_in
  seconds_played:
    given: {player: player}
    scale: {unit: seconds, lowest: 0}
    is: player.seconds + elapsed - player.entered_at if player.playing else player.seconds
  minutes_played:
    about: So far in this game. A card's `minutes` are his average for the season.
    called: minutes in this game
    given: {player: player}
    scale: minutes
    is: seconds_played(player) / 60
  minutes_in_stint:
    about: Since he last came on. It is 0 on the bench, and the break between periods does not end a stint.
    called: minutes since he came on
    given: {player: player}
    scale: minutes
    is: (elapsed - player.entered_at) / 60 if player.playing else 0
  must_sit:
    about: >
      While this holds, the automatic coach keeps a player on the bench, and takes him off at the next dead ball.
      Change it with a modifier, to bench or rest someone. He plays only if the team would be short without him.
    given: {player: player}
    is: false
  eligible:
    about: Who may be on the floor. With no substitute left, the last to be put out stays on.
    given: {team: side}
    where:
      available: each p in team.roster where not p.out
    cases:
      enough: {if: count(available) >= lineup_size, is: available}
      otherwise: take(available with (ranked p in team.roster where p.out by p.put_out_turn), lineup_size)

decisions:
  starting_lineup:
    given: {team: side}
    asks: team
    question: Who starts?
    among: eligible(team)
    one_per_slot: true
    auto: in_slot_order(lineup_from(team, opening_five(team)))
  substitute:
    given: {team: side}
    asks: team
    question: Substitute?
    mistaken_for:
      if_changed: true
      because: >
        The coach also picks a lineup as each period opens, without being asked this. To keep a player on the bench,
        put a modifier on `must_sit`. For no substitutes at all, give it `when: elapsed > 0 and not player.started`
        and `to: true`.
      if_it_says: [no substitution, no substitute, no sub, never substitute, whole game, entire game, all game]
      unless_it_says: [must_sit, "lineup:", "changes: lineup"]
    auto: elapsed >= team.next_review or (any p in team.lineup where must_sit(p))
  lineup:
    given: {team: side}
    asks: team
    question: Who plays?
    among: eligible(team)
    one_per_slot: true
    auto: in_slot_order(five_for_now(team))

plays:
  warm_up:
    - seconds_left = min(seconds_left, period_seconds)
    - elapsed = seconds_gone
    - began_at = elapsed
    - for team in both_teams where has_players(team):
        - plan_minutes(team)
        - team.lineup = starting_lineup(team)
        - for p in team.lineup:
            - p.started = true
            - announce came_on(p)
        - announce starters_named(team)
    - announce game_started

  offer_substitution:
    given: {team: side}
    do:
      - if has_players(team) and substitute(team): review_lineup(team)

  review_lineup:
    given: {team: side}
    do:
      - if has_players(team): change_lineup(team, lineup(team))

  change_lineup:
    given: {team: side, players: list of player}
    do:
      - let leaving = each p in team.lineup where p not in players
      - let entering = each p in players where not p.playing
      - for p in leaving: announce came_off(p)
      - team.lineup = players
      - for p in entering: announce came_on(p)
      - if count(entering) > 0: announce substitution(team, entering, leaving)

  put_out:
    about: The player takes no further part.
    called: an early exit< for {player}>
    paper: "{player} is out of the game"
    given: {player: player}
    do:
      - player.out = true
      - player.put_out_turn = count(each p in player.team.roster where p.out)
      - if player.playing: review_lineup(player.team)

events:
  starters_named:
    given: {team: side}
    text: "{team} start {team.lineup}."
  substitution:
    given: {team: side, entering: list of player, leaving: list of player}
    text: "{team.id} substitution: {entering} in for {leaving}."
  came_on:
    given: {player: player}
  came_off:
    given: {player: player}
    adds: {player.seconds: elapsed - player.entered_at}

reactions:
  sit_out_injuries:
    before: warm_up
    do:
      - for p in away.roster with home.roster where p.games_to_miss > 0:
          - p.out = true
          - p.games_to_miss -= 1
  start_stint:
    on: came_on
    do:
      - player.entered_at = elapsed
      - player.appeared = true
  close_stints:
    on: game_ended
    do:
      - for p in away.lineup with home.lineup:
          - p.seconds = seconds_played(p)
          - p.entered_at = elapsed
