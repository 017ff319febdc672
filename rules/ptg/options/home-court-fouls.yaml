format: 1
title: In a fourth quarter closer than ten points, the visitors foul on OF/DF 1-3
for: ptg
source: Home Court Advantage

modifiers:
  visitors_get_the_whistle:
    changes: offensive_foul_on
    when: player.team is away and not neutral and quarter == 4 and margin < 10
    to: it with 3
