format: 1
set:
  period_minutes: 2
