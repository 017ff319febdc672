format: 1
source: PTG Basketball Draft Leagues

examples:
  a drafted team has five guards, five forwards and two centers:
    covers: [draft-roster]
    run:
      - expect roster_group_at(home.PG.size) is guards and roster_group_at(home.SG.size) is guards
      - expect roster_group_at(home.SF.size) is forwards and roster_group_at(home.PF.size) is forwards
      - expect roster_group_at(home.C.size) is centers
    expect: ["roster_places[guards] == 5", "roster_places[forwards] == 5", "roster_places[centers] == 2"]

  a DR of 7 or an OR of 2 makes a power forward, whatever the card lists:
    covers: [draft-forwards]
    given:
      home.SF.DR: 7
      home.SF.OR: 1
      away.SF.DR: 6
      away.SF.OR: 2
      home.PF.DR: 6
      home.PF.OR: 1
    run: expect draft_position(home.SF) is PF and draft_position(away.SF) is PF
    expect:
      - draft_position(home.PF) is SF
      - draft_position(home.SG) is SG and draft_position(home.C) is C

  a drafted team lines its forwards up by that rule:
    covers: [draft-forwards]
    teams: {home: drafted}
    run: warm_up()
    expect: [home.SF.name == 'Forward Two', home.PF.name == 'Forward One']

  twelve stars all play, and the top of each group starts:
    source: ours
    teams: {home: drafted}
    run: warm_up()
    expect:
      - home.PG.name == 'Guard One' and home.SG.name == 'Guard Two' and home.C.name == 'Center One'
      - round(48 * player('Guard One').share) == 35 and round(48 * player('Guard Five').share) == 5
      - round(total(p.share for p in home.roster), 6) == 5
