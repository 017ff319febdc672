# Both teams in the examples. The cards differ only in GO-TO, so an example changes only what it is about.
format: 1
for: replay
id: SAM
name: Samples
games: 80
players:
  - name: Sample Point Guard
    position: PG
    games: 80
    starts: 80
    minutes: 32
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Sample Shooting Guard
    position: SG
    games: 80
    starts: 80
    minutes: 32
    GO-TO: 2
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Sample Small Forward
    position: SF
    games: 80
    starts: 80
    minutes: 32
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Sample Power Forward
    position: PF
    games: 80
    starts: 80
    minutes: 32
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Sample Center
    position: C
    games: 80
    starts: 80
    minutes: 32
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Reserve Guard
    position: G
    games: 80
    starts: 0
    minutes: 27
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Reserve Forward
    position: F
    games: 80
    starts: 0
    minutes: 27
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
  - name: Reserve Center
    position: C
    games: 80
    starts: 0
    minutes: 27
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
