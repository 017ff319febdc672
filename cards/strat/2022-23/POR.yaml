format: 1
for: strat
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -4
home edge: 2.8
swing bonus: -1
stays: Kevin Knox (2 of 2), Gary Payton II (1 of 2), Cam Reddish (2 of 2), Josh Hart (1 of 2), Ryan Arcidiacono (2 of 2), Matisse Thybulle (2 of 2)
League FGA: 88.3
breaks: 36
players:
  - name: Jerami Grant
    position: PF
    games: 63
    starts: 63
    minutes: 35.7
    leeway: 2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 13
    Rebound: Off 8 | Def 8
    shots: 15.5
    threes: 37
  - name: Anfernee Simons
    position: SG
    games: 62
    starts: 62
    minutes: 35
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 8 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 6 | Def 7
    shots: 17.4
    threes: 55
  - name: Damian Lillard
    position: PG
    games: 58
    starts: 58
    minutes: 36.3
    leeway: 2
    Shooter: 4
    Spots: 1*
    3-Pt rating: 12
    Outside: X 4-5, 10 | O 11-12 | R 7-8 | F(2) 2-3
    Penetration: X 4, 12 | O 10 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 7-8 | F(2) 5-6, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10-11 | O 12 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 15 | Def 13
    shots: 22.8
    threes: 48
  - name: Shaedon Sharpe
    position: SG
    games: 80
    starts: 15
    minutes: 22.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 13 | Def 10
    shots: 13
    threes: 45
  - name: Josh Hart
    position: SF
    games: 51
    starts: 51
    minutes: 33.4
    leeway: 2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 15 | Def 15
    shots: 7.3
    threes: 30
  - name: Drew Eubanks
    position: C
    games: 78
    starts: 28
    minutes: 20.3
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-6, 10 | O 11-12 | R 7, 9
    Penetration: X 3-6, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 18 | Def 14
    shots: 8.2
    threes: 4
  - name: Jusuf Nurkić
    position: C
    games: 52
    starts: 52
    minutes: 26.8
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 2, 4-5, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 7
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 17
    shots: 14.2
    threes: 20
  - name: Trendon Watford
    position: PF
    games: 62
    starts: 12
    minutes: 19.1
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 12 | O 10 | R 7, 9
    Penetration: X 3-6, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 11 | Def 13
    shots: 12.4
    threes: 18
  - name: Nassir Little
    position: SF
    games: 54
    starts: 4
    minutes: 18.1
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 9 | Def 11
    shots: 10.7
    threes: 51
  - name: Justise Winslow
    position: PF
    games: 29
    starts: 11
    minutes: 26.8
    leeway: -1
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 6
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-4, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 15 | Def 10
    shots: 8.2
    threes: 22
  - name: Jabari Walker
    position: SF
    games: 56
    starts: 0
    minutes: 11.1
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-3, 11 | O 4 | R 7, 9
    Penetration: X 2, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 19
    Rebound: Off 20 | Def 15
    shots: 11.2
    threes: 30
  - name: Matisse Thybulle
    position: SG
    games: 22
    starts: 22
    minutes: 27.7
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 14 | Def 9
    shots: 6.8
    threes: 58
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 12
    minutes: 27.6
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 6 | Def 9
    shots: 11.9
    threes: 53
  - name: Keon Johnson
    position: SG
    games: 40
    starts: 0
    minutes: 10.4
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 11
    Outside: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 4, 12 | O 10 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 7
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 14
    Rebound: Off 14 | Def 10
    shots: 17.9
    threes: 42
  - name: Kevin Knox
    position: PF
    games: 21
    starts: 4
    minutes: 17.1
    leeway: 0
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 0
    Rebound: Off 11 | Def 12
    shots: 16.2
    threes: 43
  - name: Gary Payton II
    position: SG
    games: 15
    starts: 1
    minutes: 17
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 12 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 15
    shots: 2.5
    threes: 44
  - name: John Butler
    position: C
    games: 19
    starts: 1
    minutes: 11.6
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 11 | Def 3
    shots: 8.4
    threes: 63
  - name: Skylar Mays
    position: PG
    games: 6
    starts: 6
    minutes: 31.5
    leeway: -5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 8
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 1
    Rebound: Off 10 | Def 12
    shots: 17.5
    threes: 35
  - name: Ryan Arcidiacono
    position: PG
    games: 9
    starts: 4
    minutes: 16.2
    leeway: -1
    Shooter: 0
    Spots: 4*
    3-Pt rating: 14
    Outside: X none | O 4 | R 7, 9
    Penetration: X 3 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 4 | O 3 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 8
    shots: 1
    threes: 59
  - name: Jeenathan Williams
    position: SG
    games: 5
    starts: 4
    minutes: 25.4
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 3-6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 18 | Def 4 | Crash 2
    shots: 13.5
    threes: 15
  - name: Shaquille Harrison
    position: SG
    games: 5
    starts: 0
    minutes: 24
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3, 11 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 8
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-13 | F(1) 14-16 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 6 | Def 15
    shots: 9.8
    threes: 29
  - name: Greg Brown III
    position: PF
    games: 16
    starts: 0
    minutes: 5.8
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 3-4 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 9 | Def 14
    shots: 9.7
    threes: 25
  - name: Justin Minaya
    position: SF
    games: 4
    starts: 0
    minutes: 22.3
    leeway: -4
    Shooter: 0
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 12 | Def 14
    shots: 6.2
    threes: 46
  - name: Chance Comanche
    position: C
    games: 1
    starts: 0
    minutes: 21
    leeway: -4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 0
    Help fouls: 0
    Defense: Steal none | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 18 | Def 4 | Crash 3
    shots: 12.9
    threes: 0
