format: 1
title: A playoff game, in which players of 20 MP and up may play 10 minutes longer
for: bankshot
source: Rest

modifiers:
  playoff_minutes:
    changes: usual_minutes
    when: it >= 20
    to: it + 10
