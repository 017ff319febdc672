format: 1
for: strat
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 2.8
swing bonus: -1
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
League FGA: 88.3
breaks: 38
players:
  - name: Ivica Zubac
    position: C
    games: 76
    starts: 76
    minutes: 28.6
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10, 12 | O 11 | R 7, 9
    Penetration: X 3, 5-6, 8 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 20 | Def 16 | Crash 1
    shots: 8.1
    threes: 0
  - name: Paul George
    position: SF
    games: 56
    starts: 56
    minutes: 34.6
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 5, 12 | O 4 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 13
    shots: 18.3
    threes: 41
  - name: Terance Mann
    position: SG
    games: 81
    starts: 36
    minutes: 23.1
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 17 | Def 10 | Crash 1
    shots: 10.3
    threes: 34
  - name: Marcus Morris
    position: PF
    games: 65
    starts: 65
    minutes: 28.1
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 7 | Def 10
    shots: 11
    threes: 47
  - name: Kawhi Leonard
    position: SF
    games: 52
    starts: 50
    minutes: 33.6
    leeway: 0
    Shooter: 3
    Spots: 1*
    3-Pt rating: 7
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 11 | Def 14
    shots: 17.4
    threes: 26
  - name: Nicolas Batum
    position: PF
    games: 78
    starts: 19
    minutes: 21.9
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 12 | Def 11
    shots: 6.7
    threes: 90
  - name: Norman Powell
    position: SG
    games: 60
    starts: 8
    minutes: 26.1
    leeway: -1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 10
    Outside: X 3-4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 9
    shots: 16.4
    threes: 39
  - name: Reggie Jackson
    position: PG
    games: 52
    starts: 38
    minutes: 25.7
    leeway: -3
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 11 | Def 10
    shots: 12.8
    threes: 45
  - name: Robert Covington
    position: PF
    games: 48
    starts: 0
    minutes: 16.2
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 12 | Def 13
    shots: 11.3
    threes: 56
  - name: John Wall
    position: PG
    games: 34
    starts: 3
    minutes: 22.2
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 5 | O 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Inside: X 10, 12 | R 7, 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-8 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 10 | Def 14
    shots: 12.5
    threes: 32
  - name: Luke Kennard
    position: SG
    games: 35
    starts: 11
    minutes: 20.7
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 3-5 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 10, 12 | O 11 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 6 | Def 9
    shots: 10.3
    threes: 59
  - name: Russell Westbrook
    position: PG
    games: 21
    starts: 21
    minutes: 30.2
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 8
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 15.9
    threes: 25
  - name: Amir Coffey
    position: SF
    games: 50
    starts: 9
    minutes: 12.5
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 7
    Outside: X 4 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 4 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 10 | Def 5
    shots: 7.3
    threes: 26
  - name: Eric Gordon
    position: SG
    games: 22
    starts: 11
    minutes: 24.9
    leeway: 3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 6 | Def 4
    shots: 9.7
    threes: 65
  - name: Mason Plumlee
    position: C
    games: 23
    starts: 4
    minutes: 19.9
    leeway: 3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-6, 8, 10-11 | O 12 | R 7, 9 | F(2) 2
    Penetration: X 2, 5, 8, 10, 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 10, 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-12 | F(2) 4, 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 17 | Def 20 | Crash 2
    shots: 9.4
    threes: 0
  - name: Moses Brown
    position: C
    games: 34
    starts: 1
    minutes: 8.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 8, 12 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 5, 8, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8, 10 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal none | F(1) 1-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 17 | Def 18 | Crash 5
    shots: 13.5
    threes: 0
  - name: Bones Hyland
    position: PG
    games: 14
    starts: 0
    minutes: 18.9
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4 | O 10 | R 7, 9
    Penetration: X 2, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 19 | Def 17 | Crash 1
    shots: 21.5
    threes: 54
  - name: Brandon Boston Jr.
    position: SF
    games: 22
    starts: 1
    minutes: 11.3
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 6
    Outside: X 3 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7, 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 12 | Def 11
    shots: 24.6
    threes: 24
  - name: Moussa Diabaté
    position: C
    games: 22
    starts: 1
    minutes: 8.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 18 | Def 9 | Crash 3
    shots: 10.3
    threes: 3
  - name: Jason Preston
    position: PG
    games: 14
    starts: 0
    minutes: 8.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 15 | Def 16
    shots: 4.7
    threes: 47
  - name: Xavier Moon
    position: SG
    games: 4
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 8
    Turnovers: 4
    Help fouls: 5
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 14
    shots: 11.1
    threes: 28
