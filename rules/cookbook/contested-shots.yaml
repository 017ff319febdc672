format: 1
title: A two-way chart gives a miss a second look, by how the game stands
for: basketball
source: ours

charts:
  second_look:
    about: The column is the shooting team's lead.
    roll: 2d10
    columns: [-10 or less, -9 to 9, 10+]
    rows:
      2-15: [Out, Out, Out]
      16-18: [Rolls in, Out, Out]
      19-20: [Rolls in, Rolls in, Out]
reactions:
  hang_on_the_rim:
    before: miss_shot
    when: roll second_look(shooter.team.lead) is Rolls in
    do:
      - say: It hangs on the rim, and drops.
      - make_shot(shooter, points, shot = shot)
      - cancel

examples:
  cookbook, a team that is far behind gets the roll:
    given: {away.score: 12}
    dice: 2d10 16, ...
    run: miss_shot(home.lineup[1], 2)
    expect: home.score == 2
