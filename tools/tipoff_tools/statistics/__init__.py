"""Real statistics and schedules, read from the tables that people save.

`seasons.read_season` and `schedules.read_schedule` are the ways in. A season goes through these in turn:

    sources, table_finding, tables      find the files, and the tables in them
    table_shapes                        bring those of odd shapes into the usual one
    column_names, columns               know a column by the user's word, or by its heading
    column_contents, column_arithmetic  hold that against its cells, and against the table's own sums
    table_kinds, regular_season         settle whose figures each table holds, and which rows count
    figures, figure_checks, totals      read a row's cells, check them, and turn them into totals
    players, teams, entries, game_logs  make an entry for each player and team, adding up game logs
    clubs, matching                     settle which rows of different tables are of one team
    season_length, season_checks        count the games, and hold the tables against one another
    people                              tell traded players from namesakes
    player_estimates, team_estimates    fill in what is missing
    standings, margins                  tell which real season it is, and how each team fared

Along the way, `numerals`, `dates`, `names`, `positions`, `heights` and `games` each read one kind of cell, and `lines`
holds the result. `column_report` shows a person how his columns are read, and `table_folder` keeps the app's uploads.

A new name for a column goes in `columns.yaml`, a site whose headings mislead in `layouts.yaml`, and a new team in
`cards/franchises.csv`.
"""
