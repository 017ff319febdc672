format: 1
title: The End Game Charts settle a last play from half court
about: They suit any season, but were made for those after 2008, or perhaps from 2006.
for: replay
source: When?

replace:
  cases:
    last_possession:
      half_court:
        if: call_final_play(offense)
        do: final_play()
