format: 1
title: In the playoffs, an MP of 20 or more gains 10
for: bankshot
source: Rest

modifiers:
  playoff_minutes:
    changes: usual_minutes
    when: it >= 20
    to: it + 10
