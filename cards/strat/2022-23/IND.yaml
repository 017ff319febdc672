format: 1
for: strat
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 2.5
stays: Terry Taylor (1 of 2), George Hill (2 of 2), Goga Bitadze (1 of 2), Jordan Nwora (2 of 2)
League FGA: 88.3
breaks: 55
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 6
    Rebound: Off 9 | Def 11
    shots: 14
    threes: 66
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X 4, 10 | O 11-12 | R 9 | F(2) 2-3
    Penetration: X 10, 12 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 9 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 9 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 9
    shots: 14.5
    threes: 28
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4, 7 | O 10 | R 9
    Penetration: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | X+F(1) 2
    Three: X 2-5, 10, 12 | O 11 | R 9
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 9 | Def 6
    shots: 11.9
    threes: 41
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 0
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 2, 4-5, 10, 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28-29 | T 30
    Assist: 9
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 12 | Def 11
    shots: 16
    threes: 46
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 8, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 4, 7-8 | O 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7-8, 12 | O 10 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-10, 12 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 6 | O 4 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 13 | Def 13
    shots: 14.6
    threes: 30
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3, 6 | O 4 | R 9 | F(2) 2
    Penetration: X 8 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 11 | Def 10
    shots: 9.9
    threes: 51
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 3-5, 7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-6, 10, 12 | O 11 | R 9
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 27-28 | T 29-30
    Assist: 7
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 15 | Def 12
    shots: 11
    threes: 9
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: 0
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6, 11 | O 10 | R 9
    Penetration: X 2, 4-5, 7, 12 | O 10 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | O 10 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 12 | O 4 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 19 | Def 13
    shots: 14
    threes: 37
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 11 | O 4 | R 9 | F(2) 2-3
    Penetration: X 4 | O 12 | R 9 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 9 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3-4, 11 | O 10 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 13 | Def 11
    shots: 10.1
    threes: 42
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 20
    Rebound: Off 20 | Def 10
    shots: 10.4
    threes: 4
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X none | O 4 | R 10 | F(2) 2
    Penetration: X 2, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 6
    Rebound: Off 10 | Def 9
    shots: 13.8
    threes: 50
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 9
    Penetration: X 2, 4, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 11 | Def 11
    shots: 17.4
    threes: 43
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 10 | O 11-12 | R 9
    Penetration: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7, 12 | O 10 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 6 | Crash 1
    shots: 8.7
    threes: 28
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-5, 7 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | O 10 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 4
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 19 | Def 8 | Crash 1
    shots: 9.6
    threes: 18
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 11 | O 9 | R 10 | F(2) 2
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 8 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 11
    Rebound: Off 8 | Def 8
    shots: 10.4
    threes: 59
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 10 | O 11-12 | R 9
    Penetration: X 3-6 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 9 | Def 12
    shots: 8
    threes: 27
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 7 | O 10 | R 9
    Penetration: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 15 | Def 10
    shots: 15.5
    threes: 23
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3, 11 | O 4 | R 9
    Penetration: X 2, 4, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-28 | T 29-30
    Assist: 3
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 18 | Def 9 | Crash 3
    shots: 12.3
    threes: 55
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 9
    Penetration: X 2, 5, 7 | O 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 8
    shots: 14.2
    threes: 89
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 18 | Def 10
    shots: 3.8
    threes: 13
