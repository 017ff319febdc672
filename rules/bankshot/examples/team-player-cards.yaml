format: 1
with: exact-count
examples:
  the Charlotte card plays both ends, whoever the Action card names:
    covers: [team-mode, team-mode-side-only]
    teams: {away: charlotte, home: charlotte}
    dice:
      - clock 112            # B1 or B3 vs *DEFENDER*
      - d100 60
      - clock 8              # Rebound: Offense G2
      - clock 22             # C vs *DEFENDER*
      - d100 60
      - clock 2              # Rebound: Defense C
    run: possession()
    expect: [home.stand_in.fga == 2, home.stand_in.orb == 1, away.stand_in.blk == 2, away.stand_in.drb == 1]
  its assists still turn a card:
    covers: [team-mode-assist-card]
    teams: {away: charlotte, home: charlotte}
    dice:
      - clock 7              # G1 vs defender
      - d100 90, 2d6 9
      - clock 10             # Assisted by: HIGH or G2
      - clock 19             # G1 vs defender
      - d100 70
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
    run: [next_play(), next_play()]
    expect: [home.score == 5, home.stand_in.ast == 2, count(clock) == 38]
  a steal on its 11 offers a break:
    teams: {away: charlotte, home: charlotte}
    dice:
      - clock 44             # G1 vs *DEFENDER*
      - d100 11, 2d6 7
    run: next_play()
    expect: [break_offered]
  it makes 74.8% of its free throws:
    teams: {home: charlotte}
    expect: ["round(100 * free_throw_chance(home.stand_in), 1) == 74.8"]
  it is never hurt, ejected or forced to play safe:
    teams: {away: charlotte, home: charlotte}
    run:
      - injury_check(away.C)
      - technical_foul(away.C)
      - repeat 6 times: charge_team_foul(away.C, home.C, 'Foul')
    expect: [not away.C.out, not plays_safe(away.C), away.team_fouls == 6]
  the option benches a team's players:
    covers: [team-mode]
    with: team-cards
    dice:
      - clock 7              # G1 vs defender
      - d100 95, 2d6 2
    run: [warm_up(), dead_ball(), next_play()]
    expect: [home.stand_in.pts == 2, not (any p in home.roster where p.appeared)]
  the option words the play-by-play for teams:
    with: team-cards
    run: [warm_up(), "miss_shot(home.C, 2)", award_rebound(away.C), "steal_ball(away.C, home.C)"]
    says: ["Rebound, SAM.", SAM steal it!]

  it leaves nobody to choose between, even with free choice:
    covers: [team-mode-side-only]
    with: free-choice
    teams: {away: charlotte, home: charlotte}
    never_asks: [pick_player, pick_passer]
    dice:
      - clock 121            # B1 or F1 vs defender
      - d100 90, 2d6 2
      - clock 10             # Assisted by: HIGH or G2
      - clock 7              # G1 vs defender
      - d100 70
      - clock 3              # Scorer on Assist: High or C
      - 2d6 2
    run: [next_play(), next_play()]
    expect: [home.score == 4]
