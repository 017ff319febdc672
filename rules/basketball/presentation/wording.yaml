format: 1
about: Color for the play-by-play. None of it changes a result.
source: ours

values:
  variety:
    about: A number from 1 to 4 that keeps changing, without using any dice.
    given: {player: player}
    is: 1 + (player.fga + home.score + away.score + floor(elapsed / 60)) mod 4
  shot_name:
    given: {shooter: player, points: number}
    cases:
      three: {if: points >= 3, is: "three_names[variety(shooter)]"}
      inside: {if: shooter.size >= 4, is: "inside_names[variety(shooter)]"}
      otherwise: outside_names[variety(shooter)]
  slip_name:
    given: {player: player}
    is: slip_names[variety(player)]
  tally:
    given: {scorer: player}
    is: "'1 pt so far' if scorer.pts == 1 else '{scorer.pts} pts so far'"
  team_ball:
    given: {rebounder: player}
    is: "'Team rebound, {rebounder.team.id}.' if rebounder.is_stand_in else none"
  foul_count:
    given: {fouler: player}
    is: "'' if fouler.is_stand_in else 'personal {fouler.pf}, '"

charts:
  three_names:
    over: 1-4
    gives: text
    rows:
      1-2: a three
      3: a corner three
      4: a three from the wing
  inside_names:
    over: 1-4
    gives: text
    rows:
      1: a layup
      2: a hook shot
      3: a turnaround
      4: a short jumper
  outside_names:
    over: 1-4
    gives: text
    rows:
      1: a jumper
      2: a driving layup
      3: a pull-up jumper
      4: a floater
  slip_names:
    over: 1-4
    gives: text
    rows:
      1-2: bad pass
      3: traveling
      4: lost out of bounds
