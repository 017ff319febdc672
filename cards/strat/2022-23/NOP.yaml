format: 1
for: strat
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 2.5
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
League FGA: 88.3
breaks: 40
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 14 | Def 13
    shots: 17.9
    threes: 39
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 7, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 11 | Def 9
    shots: 11.6
    threes: 62
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 0
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 3-6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 9
    Help fouls: 4
    Defense: Steal none | F(1) 1-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 18 | Crash 1
    shots: 16
    threes: 12
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5 | O 11-12 | R 9-10
    Penetration: X 2, 4-5 | O 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 9-10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 13 | Def 7
    shots: 9.3
    threes: 31
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 5, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 9 | Def 13
    shots: 9.5
    threes: 40
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 6
    Turnovers: 7
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 6 | Def 13
    shots: 20.1
    threes: 17
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 9 | O 11-12 | R 8, 10
    Penetration: X 3-7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10, 12 | O 11 | X+F(1) 2
    Three: X 3 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-8 | F(1) 9-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 17 | Def 14
    shots: 7.9
    threes: 12
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 11-12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 11 | Def 8
    shots: 13.6
    threes: 48
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11-12 | O 5 | R 9-10
    Penetration: X 3-4, 6 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 15 | Def 13
    shots: 3.2
    threes: 40
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 0
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 14 | Def 13
    shots: 17.9
    threes: 3
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 4 | O 11-12 | R 9-10 | F(2) 2-3
    Penetration: X 12 | O 4 | R 9-10 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 9-10 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 9 | Def 9
    shots: 9.6
    threes: 87
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-7 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 5, 7, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-16 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 15 | Def 13
    shots: 9.4
    threes: 15
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4 | O 11-12 | R 9-10
    Penetration: X 3, 6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 10
    shots: 9.6
    threes: 56
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 7
    Help fouls: 7
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 18 | Def 18 | Crash 2
    shots: 13.3
    threes: 5
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 14
    shots: 12
    threes: 39
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3, 6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-6, 11-12 | O 8 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 11 | Def 8
    shots: 10.6
    threes: 57
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 19 | Def 0 | Crash 4
    shots: 13.1
    threes: 0
