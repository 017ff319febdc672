format: 1
about: Moving a roll with coaching points, and the bidding that may follow.
source: What Can Coaching Points Do?

labels:
  kind_of_roll:
    are:
      two_point_roll: roll for a two
      three_point_roll: roll for a three
      fouled_shot_roll: roll for a fouled shot
      free_throw_roll: free-throw roll
      rebound_roll: rebound roll
      shot_type_roll: roll for two or three
      action_number_roll: action roll

values:
  may_spend:
    about: Whether a team may spend cubes of any kind on this roll.
    given: {team: side, kind: kind_of_roll}
    is: true
  is_shot_or_rebound:
    given: {kind: kind_of_roll}
    is: kind is not action_number_roll and kind is not shot_type_roll
  coaching_step:
    about: How far one coaching cube moves a roll. Any roll but a shot or a rebound takes two cubes a number.
    given: {team: side, kind: kind_of_roll}
    is: 2 if is_shot_or_rebound(kind) else 1 / 2
  coaching_cost:
    given: {team: side, kind: kind_of_roll, number: number, wanted: number}
    is: ceiling(abs(wanted - number) / coaching_step(team, kind))
  least_raise:
    about: How much higher than the last bid a counter must be.
    source: ours
    given: {kind: kind_of_roll}
    is: 1 if is_shot_or_rebound(kind) else 2

  number_after_bid:
    about: On a shot or rebound a bid moves the number as far as it pays for. Otherwise it goes just to `wanted`.
    given: {team: side, kind: kind_of_roll, number: number, wanted: number, offer: number}
    cases:
      other_roll: {if: not is_shot_or_rebound(kind), is: wanted}
      upward: {if: wanted > number, is: "number + offer * coaching_step(team, kind)"}
      otherwise: number - offer * coaching_step(team, kind)

decisions:
  bid:
    given: {team: side, kind: kind_of_roll, number: number, wanted: number, least: number}
    asks: team
    question: "The {kind} stands at {number}, and you want {wanted}. How many coaching cubes do you bid?"
    when: least <= team.coaching_cubes and may_spend(team, kind)
    among: least to team.coaching_cubes
    may_pass: true
    auto: least if worth_bidding(team, least, at_stake(kind, number, wanted)) else none
  change_shot_type:
    given: {team: side, number: number, wanted: number}
    asks: team
    question: "The {number} makes it a {'two' if wanted > number else 'three'}. Bid coaching points to change that?"
    when: coaching_cost(team, shot_type_roll, number, wanted) <= team.coaching_cubes and wanted in 1-100
    auto: false

plays:
  roll_under:
    about: Whether a team rolls its percentage or less. The side that loses the roll may open the bidding.
    given: {team: side, percent: number, kind: kind_of_roll}
    gives: flag
    do:
      - let number = roll d100
      - if percent < 1 or percent >= 100: give number <= percent
      - if number <= percent: give (bidding(team.opponent, kind, number, percent + 1) otherwise number) <= percent
      - give (bidding(team, kind, number, percent) otherwise number) <= percent

  adjust_shot_type:
    about: Either side may want the other kind of shot. The offense speaks first.
    given: {number: number}
    gives: number
    do:
      - let highest_two = two_share(offense)
      - let wanted = highest_two + 1 if number <= highest_two else highest_two
      - for team in (offense, defense):
          - if change_shot_type(team, number, wanted):
              - give bidding(team, shot_type_roll, number, wanted) otherwise number
      - give number

  bidding:
    about: It gives the final number, or none if the opener does not bid enough to reach `wanted`.
    given: {opener: side, kind: kind_of_roll, rolled: number, wanted: number}
    gives: number or none
    do:
      - let opening = bid(opener, kind, rolled, wanted, coaching_cost(opener, kind, rolled, wanted))
      - if opening is none: give none
      - give counter_bidding(opener, kind, rolled, wanted, opening)

  counter_bidding:
    about: The coaches take turns to bid higher until one passes. The other pays his last bid, and only that.
    given: {opener: side, kind: kind_of_roll, rolled: number, wanted: number, opening: number}
    gives: number
    do:
      - let leader = opener
      - let offer = opening
      - let number = number_after_bid(opener, kind, rolled, wanted, opening)
      - announce bidding_opened(opener, kind, offer, rolled, number)
      - repeat:
          - let rival = leader.opponent
          - let aim = wanted if rival is opener else rolled
          - let counter = bid(rival, kind, number, aim, offer + least_raise(kind))
          - if counter is none:
              - leader.coaching_cubes -= offer
              - announce bidding_won(leader, offer)
              - give number
          - leader = rival
          - offer = counter
          - number = number_after_bid(leader, kind, number, aim, offer)
          - announce bid_countered(leader, offer, number)

events:
  bidding_opened:
    given: {team: side, kind: kind_of_roll, offer: number, rolled: number, number: number}
    text: "{team.id} bid {cube_count(offer)} to move the {kind} from {rolled} to {number}."
  bid_countered:
    given: {team: side, offer: number, number: number}
    text: "{team.id} counter with {offer}, making it {number}."
  bidding_won:
    given: {team: side, offer: number}
    text: "{team.opponent.id} let it go. {team.id} pay {offer} and have {team.coaching_cubes} left."
