format: 1
title: In slower seasons, a high 20-sided die turns a shot into a Replay
for: strat
source: Team FGA per Game Adjustment

values:
  season_fga:
    about: Teams from different seasons use the mean.
    source: ours
    is: (home.league_fga + away.league_fga) / 2
  replay_rolls:
    about: The results of the 20-sided die that turn a shot into a Replay.
    gives: range
    cases:
      under_83: {if: season_fga < 83, is: 19-20}
      under_88: {if: season_fga < 88, is: 20}
      otherwise: ()
  exempt_from_replay:
    given: {shooter: player, result: shot_reading}
    cases:
      other_control: {if: not from_normal_control, is: true}
      fouled: {if: "result in (foul, good_and_foul, blocking_foul)", is: true}
      switch_or_open: {if: "look in (switch, open_outside)", is: true}
      otherwise: left_unguarded(shooter)

replace:
  plays:
    settle_shot:
      - cases:
          shot_stands:
            if: d20 not in replay_rolls or exempt_from_replay(shooter, shot_result(shooter, kind, dice))
            do: original(shooter, kind, dice)
          third_replay:
            if: replays >= most_replays
            do:
              - say: "The shot clock is running out on {shooter}."
              - buzzer_shot = true
              - original(shooter, outside if kind is penetration else kind, dice)
          otherwise: announce replayed(shooter)
