format: 1
for: strat
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 2.8
swing bonus: -1
stays: Terry Taylor (1 of 2), George Hill (2 of 2), Goga Bitadze (1 of 2), Jordan Nwora (2 of 2)
League FGA: 88.3
breaks: 55
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-3, 5 | O 4 | R 10
    Penetration: X 2, 4, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 6
    Rebound: Off 9 | Def 11
    shots: 14.4
    threes: 64
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X 4, 11 | O 5 | R 10 | F(2) 2-3
    Penetration: X 5 | O 12 | R 10 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 10 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 9 | O 11 | F(2) 4, 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 5
    Rebound: Off 14 | Def 9
    shots: 14.4
    threes: 30
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 9 | O 11-12 | R 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 6
    shots: 11.4
    threes: 39
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-6 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28-29 | T 30
    Assist: 9
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 6
    Rebound: Off 14 | Def 10
    shots: 15.4
    threes: 45
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 3
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-7 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6-7, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7-8 | O 12 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 12 | Def 13
    shots: 15.3
    threes: 31
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 7 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 11 | Def 11
    shots: 9.6
    threes: 53
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 3-6, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10, 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-6, 11-12 | O 9 | R 10
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 27-28 | T 29-30
    Assist: 8
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 16 | Def 11
    shots: 10.1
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
    Outside: X 2-5, 7 | O 10 | R 9
    Penetration: X 2, 4-5, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | O 10 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 12 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 19 | Def 13
    shots: 13
    threes: 33
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X none | O 4 | R 10 | F(2) 2-3
    Penetration: X 12 | R 10 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 12 | R 10 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 9 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 3
    Rebound: Off 14 | Def 11
    shots: 9.8
    threes: 46
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 2, 4-6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 12 | O 4 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 20
    Rebound: Off 18 | Def 10 | Crash 1
    shots: 10.1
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
    Outside: X 4 | O 3, 12 | R 10 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 7 | Def 8
    shots: 12.5
    threes: 54
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 6 | O 4 | R 9
    Penetration: X 2, 5, 10, 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 8 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 11 | Def 11
    shots: 17.8
    threes: 44
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 7 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 9
    Rebound: Off 17 | Def 6 | Crash 2
    shots: 8.2
    threes: 27
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4, 7, 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10-11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5 | O 11-12 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 16
    Rebound: Off 19 | Def 9 | Crash 2
    shots: 8.9
    threes: 20
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-7 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-8 | F(1) 9-16 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 6 | Def 12
    shots: 7.4
    threes: 60
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4 | O 10 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 9 | Def 12
    shots: 5.7
    threes: 28
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 13
    Rebound: Off 18 | Def 10
    shots: 13.9
    threes: 24
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2, 5 | O 4 | R 9
    Penetration: X 2, 4, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 3, 12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 14 | Crash 3
    shots: 9
    threes: 44
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    Penetration: X 2, 4-5, 10, 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 7
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 12
    shots: 11.8
    threes: 81
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 2, 4, 7, 12 | O 10 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 0
    Rebound: Off 18 | Def 13 | Crash 2
    shots: 2.7
    threes: 14
