format: 1
for: strat
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 2.8
swing bonus: -1
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
League FGA: 88.3
breaks: 41
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 15 | Def 14
    shots: 17.1
    threes: 40
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 9 | Def 9
    shots: 10.8
    threes: 62
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: -1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 7
    Help fouls: 4
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 5
    Rebound: Off 19 | Def 19 | Crash 1
    shots: 17.4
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
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 13 | Def 8
    shots: 9.8
    threes: 30
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 9, 12 | O 4 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 10 | Def 13
    shots: 10
    threes: 37
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 5
    Outside: X 3-4, 11 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 5 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5, 12 | O 4 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 7
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 12
    shots: 19.6
    threes: 20
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-8 | F(1) 9-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 17 | Def 14
    shots: 6.9
    threes: 14
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2, 5 | O 4 | R 8-9
    Penetration: X 3, 5 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 10 | Def 9
    shots: 12.8
    threes: 50
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 14 | Def 15
    shots: 4
    threes: 41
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
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 16 | Def 13
    shots: 18.1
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
    Outside: X none | O 4 | R 8, 10 | F(2) 2-3
    Penetration: X 12 | O 4 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 11 | O 12 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 8
    shots: 10.8
    threes: 89
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6-7, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-10, 12 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 14 | Def 12
    shots: 10.2
    threes: 16
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3, 5, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 9
    shots: 9.5
    threes: 58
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
    Penetration: X 5, 9, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 18 | Crash 1
    shots: 13.2
    threes: 7
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 13 | Def 15
    shots: 10.4
    threes: 37
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 3 | O 4 | R 8, 10
    Penetration: X 5 | O 3 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 7
    shots: 12
    threes: 55
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 20 | Def 6
    shots: 9.3
    threes: 0
