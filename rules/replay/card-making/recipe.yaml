format: 1
about: >
  How a season's statistics become our cards. The dials are turned between replays of the season; one that
  reads only team figures is the same for all of a team's players.
source: ours

charts:
  rebounds_his_way:
    about: By size, the share of the rebounds in play that the backs of the cards send to him.
    over: 1-5
    rows: {1: 9 / 52, 2: 9 / 52, 3: 10 / 52, 4: 12 / 52, 5: 12 / 52}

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
    where:
      threes_allowed: 100 * (ratio(opponents.fg3, opponents.fg3a) - ratio(league.fg3, league.fg3a))
    fields:
      id: team.id
      name: team.name
      season: team.season
      games: team.games
      stays: team.stays
      three_defense: clamp(round(threes_allowed * min(1, opponents.fg3a / 1500) / 1.4), -2, 2)
      # With 1 the home team wins 55% of games, and with 2 about 60%, as it does in most real seasons.
      home_rating: 2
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
      three_tries:
        start: 1.3
        next: min(3, it * correction(team.fg3a / team.fga, team_replay.fg3a / team_replay.fga, strength))
      drawing_fouls:
        start: 1
        next: clamp(it * correction(team.fta / team.fga, team_replay.fta / team_replay.fga, strength), 0.2, 3)
      turnovers:
        start: 1.12
        next: clamp(it * correction(team.tov / team.fga, team_replay.tov / team_replay.fga, 1.5 * strength), 0.2, 4)
      passing:
        start: 1
        next: it * correction(team.ast / team.fg, team_replay.ast / team_replay.fg, strength)
      offensive_boards:
        start: 1
        next: >
          it * correction(
            offensive_rebound_share(team, opponents), offensive_rebound_share(team_replay, opponents_replay), strength)
      stealing:
        start: 1.12
        next: clamp(it * correction(team.stl / team.minutes, team_replay.stl / team_replay.minutes, strength), 0.2, 3)
      fouling:
        start: 1.25
        next: clamp(it * correction(team.pf / team.minutes, team_replay.pf / team_replay.minutes, strength), 0.2, 3)
      blocking:
        start: 0.8
        next: clamp(it * correction(team.blk / team.minutes, team_replay.blk / team_replay.minutes, strength), 0.2, 4)
      team_defense:
        about: The team's Column 1, before rounding.
        start: 3 + 10 * (points_a_possession(opponents) - points_a_possession(league))
        next: clamp(it + 0.1 * polish * allowed_short(opponents, league, opponents_replay, league_replay), 1, 5)

    carries:
      # Each rounding error goes to the next teammate, so that the team's ratings add up.
      spare_twos: spare_twos + (two_chances - chances_in(2PT)) * twos_tried
      spare_threes: spare_threes + (three_chances - chances_in(3PT)) * real.fg3a if threes > 0 else spare_threes
      spare_three_tries: spare_three_tries + (three_faces - threes) * real.fga
      spare_contact: spare_contact + (contact_faces - draws_fouls) * real.fga
      spare_handling: spare_handling + (handling - ballhandling) * real.fga
      spare_defense: spare_defense + (guarding - column_1) * real.minutes
      spare_steals: spare_steals + (thieving - column_4) * real.minutes
      spare_fouls: spare_fouls + (discipline - column_6) * real.minutes

    where:
      size: round(position_size[real.position[1]])
      steal_rate: against_league(real.stl, league.stl, real, league)
      block_rate: against_league(real.blk, league.blk, real, league)
      foul_rate: against_league(real.pf, league.pf, real, league)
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
      three_chances: 36 * (steadied(real.fg3, real.fg3a, ratio(league.fg3, league.fg3a) - 0.05, 25) + 0.5 * shooting)
      three_faces: 6 * three_tries * steadied(real.fg3a, real.fga, 0, 3) if three_point_line else 0
      shoots_threes: three_point_line and real.fg3a >= 0.02 * max(1, real.fga)

      contact_faces: 22 * drawing_fouls * steadied(0.44 * real.fta, plays_used(real), 0.08, 30)
      handling: 6 - 2 * turnovers * steadied(real.tov, plays_used(real), 0.12, 40) / 0.12
      teammates_baskets: max(1, team.fg * floor_share - real.fg)
      offensive_share: offensive_rebound_share(league, league) / 5 * against_league(real.orb, league.orb, real, league)
      defensive_share: against_league(real.drb, league.drb, real, league) / 5

      guarding: team_defense - clamp(0.3 * (block_rate - 1) + 0.4 * (steal_rate - 1), -0.6, 0.9)
      thieving: 6 - 2.2 * stealing * steal_rate
      discipline: 6 - 3 * fouling * foul_rate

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
      threes: clamp(round(three_faces + carried(spare_three_tries, real.fga)), 0, 6) if shoots_threes else 0
      draws_fouls: clamp(round(contact_faces + carried(spare_contact, real.fga)), 0, 6)
      ballhandling: clamp(round(handling + carried(spare_handling, real.fga)), 1, 5)
      assists: clamp(round(36 * passing * steadied(real.ast, teammates_baskets, 0.12, 20)), 0, 36)
      jump: clamp(round(0.2 + 2.3 * rebound_rate + 0.2 * block_rate), 1, 5)
      OR: rating_with(36 * offensive_boards * offensive_share / rebounds_his_way[size])
      DR: clamp(round(6 * defensive_share / rebounds_his_way[size]), 1, 6)
      column_1: clamp(round(guarding + carried(spare_defense, real.minutes)), 1, 5)
      column_4: clamp(round(thieving + carried(spare_steals, real.minutes)), 1, 5)
      column_6: clamp(round(discipline + carried(spare_fouls, real.minutes)), 1, 5)
      blocks: clamp(round(1.15 * blocking * block_rate), 0, 6)
      usage: round(touches)
