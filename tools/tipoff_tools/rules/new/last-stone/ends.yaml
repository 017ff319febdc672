format: 1
dice:
  d6: 6
  2d6: {of: [d6, d6], read: sum}
labels:
  slot: [lead, second, third, skip]
values:
  ends_a_game: 6
state:
  this_end: {per: game}
  hammer: {per: game, type: side, start: home}
  score: {per: side}
  stones: {per: side, resets: end_begun}
plays:
  game:
    do:
      - if neutral: hammer = at_random((away, home))
      - while this_end < ends_a_game or home.score == away.score: play_end()
  play_end:
    do:
      - this_end += 1
      - announce end_begun()
      - for spot in every slot:
          - throw(hammer.opponent[spot])
          - throw(hammer[spot])
      - count_stones()
  count_stones:
    do:
      - let leader = best team in (away, home) by team.stones
      - let points = leader.stones - leader.opponent.stones
      - if points == 0:
          - say: Nobody scores.
      - else:
          - announce end_won(leader, points)
          - hammer = leader.opponent
events:
  end_begun:
    text: "{hammer} have the hammer."
  end_won:
    given: {team: side, points: number}
    text: "{team} score {points}."
    adds: {team.score: points}
