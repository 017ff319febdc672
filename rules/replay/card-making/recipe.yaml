format: 1
about: >
  How a season's statistics become our cards. The dials are turned between replays of the season; one that
  reads only team figures is the same for all of a team's players.
source: ours

recipes:
  team:
    makes: team_card
    given: {team: season_line, opponents: season_line, league: season_line}
    replayed: {team_replay: season_line, league_replay: season_line, polish: number}
    options:
      college: needs_shorter_game(league) and league.name != 'WNBA'
      wnba: needs_shorter_game(league) and league.name == 'WNBA'
      no-threes: league.fg3a == 0
    dials:
      tempo:
        about: Chances in 36 of a free card or, below zero, of a wasted one.
        start: >
          0.8 * (possessions_per_48(team) - possessions_per_48(league))
          + 40 * (plays_used(league) / league.minutes * seconds_per_card / 5.65 - 1) - 0.7
        next: >
          clamp(it + polish * (0.8 * (possessions_per_48(team) - possessions_per_48(team_replay))
          - 0.4 * (possessions_per_48(league) - possessions_per_48(league_replay))), -30, 30)
      court:
        start: home_margin(league)
        next: next_home_edge(it, league, league_replay, polish, part_by_wins = 0.8)
      closeness:
        start: 0
        next: next_swing_bonus(it, league, league_replay, polish)
    where:
      threes_allowed: 100 * (ratio(opponents.fg3, opponents.fg3a) - ratio(league.fg3, league.fg3a))
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      stays: team.stays
      three_defense: clamp(round(threes_allowed * min(1, opponents.fg3a / 1500) / 1.4), -2, 2)
      season_margin: carded_margin(team, opponents)
      league_scoring: carded_league_scoring(league)
      home_edge: round(court, 1)
      swing_bonus: round(closeness)
      runs: rating_with(tempo) if tempo >= 0.5 else none
      walks: rating_with(-tempo) if tempo <= -0.5 else none

  player:
    makes: player_card
    given: {real: season_line, team: season_line, opponents: season_line, league: season_line}
    replayed:
      replay: season_line
      team_replay: season_line
      opponents_replay: season_line
      league_replay: season_line
      strength: number
      polish: number

    dials:
      extra_minutes:
        start: 0
        next: next_leeway(it, real, team, replay, team_replay, strength)
      touches:
        about: His usage rating, turned until he scores his share of the team's points.
        start: clamp(20 * power(part_played(real.pts, team.pts, real.minutes, team), 1.5), 1, 99)
        next: clamp(it * scoring_correction(real, team, replay, team_replay, 1.5 * polish), 1, 99)
      shooting:
        about: Added to the chance of every shot, until the league's scoring and the team's margin are right.
        start: -0.01
        next: >
          it + 0.55 * polish / (team.fga / team.games)
          * points_short(team, opponents, league, team_replay, opponents_replay, league_replay)
      long_range:
        about: Added to the chance of every three in the league.
        start: 0
        next: >
          it + strength * trust(league_replay.fg3a)
          * (ratio(league.fg3, league.fg3a) - ratio(league_replay.fg3, league_replay.fg3a))
      three_sixths:
        about: Six of these are a point of threes, and the rest are extra threes.
        start: min(36, 47 * steadied(real.fg3a, real.fga, 0, 3))
        next: >
          clamp(it + 47 * strength * trust(replay.fga)
          * (steadied(real.fg3a, real.fga, 0, 3) - ratio(replay.fg3a, replay.fga)), 0, 36)
      contact_faces:
        start: 22 * steadied(0.44 * real.fta, plays_used(real), 0.08, 30)
        next: >
          clamp(it + strength * (card.draws_fouls - it) + 8 * strength * trust(replay.fga)
          * (steadied(real.fta, real.fga, 0.2, 15) - ratio(replay.fta, replay.fga)), -0.5, 6.5)
      own_turnovers:
        about: His part in the team's turnovers, where the usual is 1.
        start: part_played(real.tov, team.tov, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.tov, team.tov, real.minutes, team),
          part_played(replay.tov, team_replay.tov, replay.minutes, team_replay), strength), 0.1, 4)
      team_trouble:
        about: The white numbers above the usual player's ballhandling.
        start: 0.28 * per_48(team.tov - opponents.stl, team)
        next: >
          clamp(it * correction(team.tov / team.minutes, team_replay.tov / team_replay.minutes, 1.7 * strength), 0.5, 6)
      own_steals:
        about: His part in the team's steals, where the usual is 1.
        start: part_played(real.stl, team.stl, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.stl, team.stl, real.minutes, team),
          part_played(replay.stl, team_replay.stl, replay.minutes, team_replay), strength), 0.1, 4)
      team_steals:
        about: The blue numbers above the usual player's Column 4.
        start: 0.3 * per_48(team.stl, team)
        next: clamp(it * correction(team.stl / team.minutes, team_replay.stl / team_replay.minutes, strength), 0.5, 6)
      block_faces:
        about: His blocks rating, before a part of it is moved to help blocks. One face is nine of those.
        start: min(8, 0.9 * against_league(real.blk, league.blk, real, league))
        next: >
          clamp(it * correction(a_minute(real.blk, real, league.blk, league),
          a_minute(replay.blk, replay, league.blk, league), strength), 0.02, 8)
      passing:
        start: 1
        next: >
          clamp(it * correction(a_minute(real.ast, real, league.ast, league),
          a_minute(replay.ast, replay, league.ast, league), strength), 0.5, 2)
      offensive_boards:
        start: 1
        next: >
          clamp(it * correction(a_minute(real.orb, real, league.orb, league),
          a_minute(replay.orb, replay, league.orb, league), strength), 0.5, 2)
      defensive_boards:
        about: His part in the team's defensive rebounds, where the usual is 1.
        start: part_played(real.drb, team.drb, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.drb, team.drb, real.minutes, team),
          part_played(replay.drb, team_replay.drb, replay.minutes, team_replay), strength), 0.1, 4)
      own_fouls:
        about: His part in the team's fouls, where the usual is 1.
        start: part_played(real.pf, team.pf, real.minutes, team)
        next: >
          clamp(it * correction(part_played(real.pf, team.pf, real.minutes, team),
          part_played(replay.pf, team_replay.pf, replay.minutes, team_replay), strength), 0.1, 3)
      team_fouls_made:
        about: The blue numbers above the usual player's Column 6.
        start: 0.17 * per_48(team.pf, team)
        next: >
          clamp(it * correction(team.pf / team.minutes, team_replay.pf / team_replay.minutes, 1.5 * strength), 0.5, 9)
      team_defense:
        about: The team's Column 1, before rounding.
        start: 3 + 10 * (points_a_possession(opponents) - points_a_possession(league))
        next: clamp(it + 0.1 * polish * allowed_short(opponents, league, opponents_replay, league_replay), 1, 5)

    carries:
      # Each rounding error goes to the next teammate, so that the team's ratings add up.
      spare_twos: spare_twos + (two_chances - chances_in(2PT)) * twos_tried
      spare_threes: spare_threes + ((three_chances - chances_in(3PT)) * real.fg3a if shoots_threes else 0)
      spare_contact: spare_contact + (contact_faces - draws_fouls) * real.fga
      spare_handling: spare_handling + (6 - trouble_faces - ballhandling) * real.fga
      spare_defense: spare_defense + (guarding - column_1) * real.minutes
      spare_steals: spare_steals + (6 - steal_faces - column_4) * real.minutes
      spare_fouls: spare_fouls + (discipline - column_6) * real.minutes

    where:
      size: round(position_size[real.position[1]])
      steal_rate: against_league(real.stl, league.stl, real, league)
      block_rate: against_league(real.blk, league.blk, real, league)
      rebound_rate: against_league(real.orb + real.drb, league.orb + league.drb, real, league)
      scoring_rate: against_league(real.pts, league.pts, real, league)
      floor_share: real.minutes / team.minutes * 5
      regular: ratio(real.minutes, real.games) >= 0.4 * team.minutes / team.games / 5

      # Shooting. Column 2 moves in sixths, so 2PT makes up what it leaves over.
      twos_tried: max(1, real.fga - real.fg3a)
      two_share: steadied(real.fg - real.fg3, twos_tried, two_point_share(league) - 0.04, 25) + shooting
      rim_faces: clamp(round(6 * (two_share - shooting + 0.03)), 1, 5)
      rim_part: min(0.5, 0.23 * max(1, real.fga) / twos_tried)
      two_chances: 36 * (two_share - rim_part * rim_faces / 6) / (1 - rim_part)
      three_share: steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 25)
      three_chances: 36 * (three_share + 0.5 * shooting + long_range)
      shoots_threes: three_point_line and real.fg3a > 0 and (three_sixths >= 0.5 or real.fg3a >= 0.02 * real.fga)

      load: clamp(part_played(plays_used(real), plays_used(team), real.minutes, team), 0.7, 1.6)
      trouble_faces: team_trouble * own_turnovers / load
      teammates_baskets: max(1, team.fg * floor_share - real.fg)
      offensive_share: offensive_rebound_share(league, league) / 5 * against_league(real.orb, league.orb, real, league)

      guarding: team_defense - clamp(0.3 * (block_rate - 1) + 0.4 * (steal_rate - 1), -0.6, 0.9)
      steal_faces: team_steals * own_steals
      discipline: 6 - team_fouls_made * own_fouls

    fields:
      name: real.name
      position: real.position
      games: real.games
      starts: real.starts
      minutes: round(ratio(real.minutes, real.games), 1)
      leeway: round(extra_minutes)
      go_to: >
        none if not regular or scoring_rate < 1.05 else 1 if scoring_rate >= 1.4 else 2 if scoring_rate >= 1.2 else 3
      2PT: rating_with(two_chances + carried(spare_twos, twos_tried))
      3PT: rating_with(three_chances + carried(spare_threes, real.fg3a)) if shoots_threes else 11
      FT: rating_with(36 * steadied(real.ft, real.fta, ratio(league.ft, league.fta) - 0.03, 10))
      column_2: 1 to rim_faces
      threes: floor(round(three_sixths) / 6) if shoots_threes else 0
      extra_threes: round(three_sixths) mod 6 if shoots_threes else 0
      draws_fouls: clamp(round(contact_faces + carried(spare_contact, real.fga, 0.3)), 0, 6)
      ballhandling: clamp(round(6 - trouble_faces + carried(spare_handling, real.fga)), 1, 5)
      giveaways: help_rating(6, own_turnovers, (6 - ballhandling) * load / team_trouble)
      assists: clamp(round(36 * passing * steadied(real.ast, teammates_baskets, 0.12, 20)), 0, 36)
      jump: clamp(round(0.2 + 2.3 * rebound_rate + 0.2 * block_rate), 1, 5)
      OR: rating_with(36 * offensive_boards * offensive_share / rebounds_his_way[size])
      DR: clamp(round(3.3 * defensive_boards), 1, 6)
      strays: clamp(round(36 * (defensive_boards / 5 - rebounds_his_way[size] * DR / 6) / stray_share), 0, 36)
      column_1: clamp(round(guarding + carried(spare_defense, real.minutes)), 1, 5)
      column_4: clamp(round(6 - steal_faces + carried(spare_steals, real.minutes)), 1, 5)
      column_6: clamp(round(discipline + carried(spare_fouls, real.minutes)), 1, 5)
      help_steals: help_rating(4.5, own_steals, (6 - column_4) / team_steals)
      help_fouls: help_rating(7, own_fouls, (6 - column_6) / team_fouls_made)
      blocks: floor(0.75 * block_faces)
      help_blocks: round(9 * (block_faces - blocks))
      usage: round(touches)
      long_shots: min(99, round(48 * real.fg3a / (real.minutes + 48), 1))
