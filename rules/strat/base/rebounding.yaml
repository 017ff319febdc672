format: 1
about: "Our reconstructed base game: a miss reads the rebound section of the last discard."
source: ours

values:
  rebound_reading:
    about: A missed free throw is a Def rebound.
    given: {missed: kind_of_miss}
    is: last_discard.rebound if missed is field_goal else rebound_section(defender, last_discard.rebound.spot)
  defensive_rating:
    given: {player: player}
    is: player.Rebound.defensive
  even_contest_number:
    about: The `contest_number` between two players with the same rating.
    is: 8
  contest_number:
    about: The attacker wins a `vs` rebound on this roll of the check die, or less.
    given: {spot: slot}
    is: even_contest_number + offense[spot].Rebound.offensive - defensive_rating(defense[spot])
  crasher:
    about: A great offensive rebounder takes a Def rebound too, if the split is within his Crash rating.
    gives: player or none
    is: best p in offense.lineup where last_discard.split <= crash_rating(p) by crash_rating(p) otherwise none
  crash_rating:
    given: {player: player}
    is: player.Rebound.crash

plays:
  rebound:
    given: {missed: kind_of_miss}
    do: read_rebound(rebound_reading(missed))

  read_rebound:
    given: {reading: rebound_section}
    do:
      - let spot = reading.spot
      - depending on: reading.kind
        cases:
          defender: award_rebound(crasher otherwise defensive_rebounder(spot))
          contest: award_rebound(offense[spot] if roll check_die <= contest_number(spot) else defense[spot])
          defending_team: award_rebound(defense.stand_in)
          shooting_team: award_rebound(offense.stand_in)

  defensive_rebounder:
    about: >
      Go left from the player named, to the first whose Def rating is at least the check die. If nobody's is,
      the player named has it.
    given: {named: slot}
    gives: player
    do:
      - let check = roll check_die
      - let spot = named
      - repeat lineup_size times:
          - if defensive_rating(defense[spot]) >= check: give defense[spot]
          - spot = left_of[spot]
      - give defense[named]
