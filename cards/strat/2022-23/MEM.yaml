format: 1
for: strat
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 2.8
swing bonus: -1
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
League FGA: 88.3
breaks: 44
players:
  - name: Dillon Brooks
    position: SF
    games: 73
    starts: 73
    minutes: 30.3
    leeway: 2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-4 | O 10 | R 9
    Penetration: X 2, 4, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 8 | Def 7
    shots: 18
    threes: 45
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: 0
    Shooter: 4
    Spots: 2*
    3-Pt rating: 6
    Outside: X 4-5, 10, 12 | O 11 | R 9 | F(2) 2-3
    Penetration: X 6, 12 | O 10 | R 9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 5, 10 | O 12 | R 9 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 8, 10 | O 11 | F(2) 4, 6-7 | X+F(1) 2-3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 19 | Def 16
    shots: 24.9
    threes: 22
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 3-6 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 6
    Turnovers: 1
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 1
    Rebound: Off 8 | Def 9
    shots: 12.3
    threes: 46
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-6 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | O 10 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 9 | Def 12
    shots: 18.2
    threes: 44
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 3
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 14 | Def 13
    shots: 18.3
    threes: 31
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 4, 6, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 12 | Def 13
    shots: 12.1
    threes: 48
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 3-5, 7, 12 | O 10 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-9 | F(1) 10-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 13 | Def 14
    shots: 4
    threes: 55
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 9
    shots: 10.9
    threes: 49
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-6, 8 | O 10 | R 9
    Penetration: X 2, 4, 6-7, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 9 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-10 | F(1) 11-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 17 | Def 12 | Crash 1
    shots: 10.3
    threes: 4
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6, 10 | O 11-12 | R 9 | F(2) 2
    Penetration: X 2, 4-6, 12 | O 10 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-8
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 2
    Turnovers: 12
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 20 | Def 15 | Crash 3
    shots: 10.1
    threes: 0
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-7, 11 | O 10 | R 8
    Penetration: X 2, 4, 6-7, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 9, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 16 | Def 14
    shots: 10.8
    threes: 2
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11 | O 10 | R 9
    Penetration: X 3-4, 6 | O 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-7, 10 | O 11-12 | R 8
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 0
    Rebound: Off 10 | Def 9
    shots: 11.3
    threes: 82
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3-5, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 11
    shots: 11.9
    threes: 49
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-5, 11 | O 10 | R 8
    Penetration: X 3-5, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 9
    shots: 5.8
    threes: 71
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-5, 10 | O 11-12 | R 9
    Penetration: X 2, 5-6, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10, 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 18 | Def 12
    shots: 4.2
    threes: 17
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: -1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 18 | Def 14 | Crash 2
    shots: 21.8
    threes: 16
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 3, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 15
    Rebound: Off 16 | Def 11
    shots: 5.2
    threes: 65
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-4, 11 | O 10 | R 9
    Penetration: X 2, 5, 10, 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 7
    Help fouls: 6
    Defense: Steal 1-2 | F(1) 3-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 10 | Def 7
    shots: 4.2
    threes: 66
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 2, 5-6, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10, 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 12
    shots: 0.5
    threes: 74
