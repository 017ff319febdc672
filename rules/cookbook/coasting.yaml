format: 1
title: A team that is ten or more ahead shoots one number worse
for: ptg
source: ours

modifiers:
  coasting:
    changes: [2PT, 3PT]
    when: player.team.lead >= 10
    to: it worse by 1

examples:
  cookbook, the leaders lose the top of the main range:
    given: {home.score: 10, home.C.2PT: "2-6, 12 (8)", away.C.2PT: 2-6}
    expect: [home.C.2PT.main == 2-5, 12 in home.C.2PT.extras, away.C.2PT.main == 2-6]
