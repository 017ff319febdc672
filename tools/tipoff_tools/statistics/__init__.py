"""Real statistics and schedules, read from the tables that people save.

`reading.read_season` and `schedules.read_schedule` are the ways in. A season goes through these in turn:

    sources, tables, sorting    find the files, the tables in them, and whose figures each holds
    figures, totals, builds     read a row's cells, check them, and turn them into totals
    players, teams, entries     make an entry for each player and team, adding up game logs
    clubs, matching             settle which rows of different tables are of one team
    estimates, balancing        fill in what is missing, for players and then for teams

A new name for a column goes in `columns.yaml`, and a new team in `cards/franchises.csv`.
"""
