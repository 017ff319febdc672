format: 1
for: strat
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 2.5
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
League FGA: 88.3
breaks: 33
players:
  - name: Ivica Zubac
    position: C
    games: 76
    starts: 76
    minutes: 28.6
    leeway: 0
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 10 | R 7-8
    Penetration: X 2, 5-6, 9, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 8.5
    threes: 0
  - name: Paul George
    position: SF
    games: 56
    starts: 56
    minutes: 34.6
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 8 | O 12 | R 7, 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 7, 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-8, 10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 14
    shots: 18.1
    threes: 39
  - name: Terance Mann
    position: SG
    games: 81
    starts: 36
    minutes: 23.1
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-6 | O 10 | R 7-8
    Penetration: X 3-6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 12
    shots: 9.2
    threes: 36
  - name: Marcus Morris
    position: PF
    games: 65
    starts: 65
    minutes: 28.1
    leeway: -3
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 3, 5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 6 | Def 10
    shots: 11.3
    threes: 47
  - name: Kawhi Leonard
    position: SF
    games: 52
    starts: 50
    minutes: 33.6
    leeway: -3
    Shooter: 3
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 9
    Rebound: Off 11 | Def 14
    shots: 18.3
    threes: 27
  - name: Nicolas Batum
    position: PF
    games: 78
    starts: 19
    minutes: 21.9
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 11 | Def 11
    shots: 6.5
    threes: 89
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
    Penetration: X 9 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 6 | Def 9
    shots: 16.4
    threes: 36
  - name: Reggie Jackson
    position: PG
    games: 52
    starts: 38
    minutes: 25.7
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 12 | Def 8
    shots: 11.4
    threes: 43
  - name: Robert Covington
    position: PF
    games: 48
    starts: 0
    minutes: 16.2
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 15
    Rebound: Off 10 | Def 14
    shots: 10.6
    threes: 55
  - name: John Wall
    position: PG
    games: 34
    starts: 3
    minutes: 22.2
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 5 | O 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 7, 9 | F(2) 4, 6, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 8
    Turnovers: 7
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 16 | Def 13
    shots: 14.3
    threes: 29
  - name: Luke Kennard
    position: SG
    games: 35
    starts: 11
    minutes: 20.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 3-4 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 8 | O 10 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 6 | Def 9
    shots: 10.1
    threes: 61
  - name: Russell Westbrook
    position: PG
    games: 21
    starts: 21
    minutes: 30.2
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 7
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 15.5
    threes: 27
  - name: Amir Coffey
    position: SF
    games: 50
    starts: 9
    minutes: 12.5
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 4, 12 | O 10 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 4
    shots: 6.8
    threes: 25
  - name: Eric Gordon
    position: SG
    games: 22
    starts: 11
    minutes: 24.9
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 14
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 4 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 6
    shots: 9.9
    threes: 58
  - name: Mason Plumlee
    position: C
    games: 23
    starts: 4
    minutes: 19.9
    leeway: 3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 3-6, 9-12 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 9-10, 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9-10, 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-12 | F(2) 4-5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 8
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 19 | Crash 1
    shots: 9.4
    threes: 0
  - name: Moses Brown
    position: C
    games: 34
    starts: 1
    minutes: 8.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 9, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4, 9-10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 6, 9, 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 4
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 20 | Def 18 | Crash 5
    shots: 11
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
    Outside: X 2-3, 6 | O 4 | R 7, 9
    Penetration: X 3, 6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 17
    shots: 19.4
    threes: 58
  - name: Brandon Boston Jr.
    position: SF
    games: 22
    starts: 1
    minutes: 11.3
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 6
    Outside: X 5 | O 4 | R 7, 9 | F(2) 2
    Penetration: X 4 | O 12 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 10 | Def 12
    shots: 20.3
    threes: 25
  - name: Moussa Diabaté
    position: C
    games: 22
    starts: 1
    minutes: 8.9
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7-8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 20 | Def 7 | Crash 4
    shots: 10.1
    threes: 3
  - name: Jason Preston
    position: PG
    games: 14
    starts: 0
    minutes: 8.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 5
    Help fouls: 3
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 13 | Def 16
    shots: 5.5
    threes: 42
  - name: Xavier Moon
    position: SG
    games: 4
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 11
    Turnovers: 6
    Help fouls: 8
    Defense: Steal none | F(1) 1-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 20
    shots: 16.3
    threes: 27
