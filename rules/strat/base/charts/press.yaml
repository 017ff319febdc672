format: 1
about: Our own press. These passing numbers overrule the RG's Fastbreak passing column.
source: ours

charts:
  press_chart:
    headings: [Passing number, Reading]
    over: 1-30
    gives: play_reading or none
    rows:
      25-27: stolen
      28: turnover
      otherwise: none
