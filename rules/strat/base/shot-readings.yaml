format: 1
about: >
  Our reconstructed base game: what the shot dice say. A blank black die reads the shooter's card, X his
  defender's X column, and D the team defense card.
source: ours

values:
  shot_result:
    about: The reading, once it is known whether an O scores and whether there is time for a Replay.
    given: {shooter: player, kind: kind_of_shot, dice: shot_dice}
    where:
      reading: dice_reading(shooter, kind, dice)
    cases:
      not_open: {if: reading is good_if_open and not is_open(shooter), is: miss}
      no_time: {if: reading is replay and not time_for_replay, is: miss}
      otherwise: reading
  most_replays:
    about: The shot clock has room for this many.
    is: 2
  time_for_replay: replays < most_replays
  is_open:
    given: {shooter: player}
    is: look in (open_position, open_outside, switch) or left_unguarded(shooter)

  dice_reading:
    given: {shooter: player, kind: kind_of_shot, dice: shot_dice}
    gives: shot_reading
    cases:
      own_card: {if: dice.black is blank, is: "card_reading(shooter, kind, dice.whites)"}
      automatic: {if: "automatic_miss(shooter, dice.black)", is: miss}
      x_column: {if: dice.black is X, is: "x_reading(shooter, kind, dice.whites)"}
      otherwise: team_defense_reading(shooter, kind, dice.whites)

  automatic_miss:
    given: {shooter: player, face: black_face}
    cases:
      tired: {if: face is D and shooter.tired, is: true}
      double_teamed: {if: face is D and double_teamed(shooter), is: true}
      otherwise: false

  card_reading:
    given: {shooter: player, kind: kind_of_shot, sum: number}
    is: shooting_columns(shooter)[kind][sum]

  x_reading:
    given: {shooter: player, kind: kind_of_shot, sum: number}
    gives: shot_reading
    cases:
      conceded: {if: "conceded(shooter, kind)", is: good}
      ordinary_three: {if: kind is three, is: miss}
      otherwise: x_column_reading(shot_defender(shooter), kind, sum)
  conceded:
    about: Whether a black X scores without a look at the X column.
    given: {shooter: player, kind: kind_of_shot}
    cases:
      inside_man_stays_home: {if: kind is outside and guarded_by_inside_man(shooter), is: true}
      unguarded_two: {if: kind is not three and left_unguarded(shooter), is: true}
      otherwise: false
  x_column_reading:
    given: {defender: player, kind: kind_of_shot, sum: number}
    gives: shot_reading
    is: good if sum in x_column(defender, kind) else miss
  x_column:
    given: {defender: player, kind: kind_of_shot}
    is: x_column_on_card(defender)[kind]
  shot_defender:
    paper: the defender on {shooter}
    given: {shooter: player}
    is: fastbreak_defender if look is on_the_break else defender_of(shooter)

  team_defense_reading:
    given: {shooter: player, kind: kind_of_shot, sum: number}
    is: team_defense_columns(team_defense_cards[defense.defense_card])[column_to_read(kind)][sum]
  column_to_read:
    about: Which column of the team defense card a shot reads.
    given: {kind: kind_of_shot}
    is: kind

charts:
  shooting_columns:
    given: {shooter: player}
    over: kind_of_shot
    quiet: true
    rows:
      outside: shooter.Outside
      penetration: shooter.Penetration
      inside: shooter.Inside
      fastbreak: shooter.Fastbreak
      three: shooter.Three
  team_defense_columns:
    given: {card: team_defense_card}
    over: kind_of_shot
    quiet: true
    rows:
      outside: card.Outside
      penetration: card.Penetration
      inside: card.Inside
      fastbreak: card.Fastbreak
      three: card.Three
  x_column_on_card:
    given: {defender: player}
    over: kind_of_shot
    quiet: true
    rows:
      outside, three: defender.X_columns.outside
      penetration: defender.X_columns.penetration
      inside: defender.X_columns.inside
      fastbreak: defender.X_columns.fastbreak
