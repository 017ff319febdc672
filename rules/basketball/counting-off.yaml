format: 1
about: A way to let one roll pick a player, each as often as his rating says.
source: ours

plays:
  count_off:
    about: >
      Takes each player's rating from the number in turn, and gives the player who uses it up. With ratings of 20
      and 15, the first has 1-20 and the second 21-35. A higher number gives none.
    given: {number: number, players: list of player, ratings: list of number}
    gives: player or none
    do:
      - let left = number
      - let place = 0
      - for rating in ratings:
          - left -= rating
          - place += 1
          - if left <= 0: give players[place]
      - give none
