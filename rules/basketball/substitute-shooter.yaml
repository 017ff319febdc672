format: 1
about: Who shoots a free throw for a player who cannot.
source: ours

values:
  free_throw_taker:
    about: Someone else shoots for a player who has had to leave, and for the stand-in of a team with players.
    given: {shooter: player}
    cases:
      himself: {if: shooter.playing or not (shooter.out or shooter.is_stand_in), is: shooter}
      otherwise: last_to_come_on(shooter)
  last_to_come_on:
    given: {shooter: player}
    is: best p in shooter.team.lineup preferring highest p.entered_at then those where p.slot is shooter.slot
