"""Real statistics and schedules, read from the tables that people save.

`seasons.read_season` and `schedules.read_schedule` are the ways in. A season goes through these in turn:

    sources, tables, table_kinds        find the files, the tables in them, and whose figures each holds
    figures, totals, positions          read a row's cells, check them, and turn them into totals
    players, teams, entries             make an entry for each player and team, adding up game logs
    clubs, matching                     settle which rows of different tables are of one team
    player_estimates, team_estimates    fill in what is missing
    standings, margins                  tell which real season it is, and how each team fared

A new name for a column goes in `columns.yaml`, and a new team in `cards/franchises.csv`.
"""
