format: 1
for: strat
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 2.8
swing bonus: -1
stays: Goran Dragić (2 of 2), George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2)
League FGA: 88.3
breaks: 45
players:
  - name: Brook Lopez
    position: C
    games: 78
    starts: 78
    minutes: 30.4
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 2-6, 11 | O 10 | R 7
    Penetration: X 3-6, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2, 4 | O 3, 12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 16 | Def 11
    shots: 15.6
    threes: 38
  - name: Jrue Holiday
    position: PG
    games: 67
    starts: 65
    minutes: 32.6
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 11-12 | O 6 | R 9-10
    Penetration: X 2, 5-6, 12 | R 9-10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 7
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 13
    shots: 18.2
    threes: 39
  - name: Giannis Antetokounmpo
    position: PF
    games: 63
    starts: 63
    minutes: 32.1
    leeway: 4
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 3-5, 9 | O 10 | R 7 | F(2) 2
    Penetration: X 6, 10 | O 12 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 8, 10 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 7
    Turnovers: 9
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 16 | Def 18
    shots: 26
    threes: 11
  - name: Grayson Allen
    position: SG
    games: 72
    starts: 70
    minutes: 27.4
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 3, 5 | O 4 | R 9-10 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 8 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 12 | Def 8
    shots: 11.9
    threes: 64
  - name: Bobby Portis
    position: PF
    games: 70
    starts: 22
    minutes: 26
    leeway: -2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 9-10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 17 | Def 17
    shots: 17.4
    threes: 30
  - name: Jevon Carter
    position: PG
    games: 81
    starts: 39
    minutes: 22.3
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2, 4 | O 3, 12 | R 9-10
    Penetration: X 3, 5 | O 12 | R 9-10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 12 | R 9-10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 10
    shots: 13.4
    threes: 60
  - name: Pat Connaughton
    position: SF
    games: 61
    starts: 33
    minutes: 23.7
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11-12 | O 6 | R 9-10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 10 | Def 14
    shots: 10.2
    threes: 76
  - name: Joe Ingles
    position: SF
    games: 46
    starts: 0
    minutes: 22.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 11
    shots: 7
    threes: 94
  - name: Wesley Matthews
    position: SF
    games: 52
    starts: 0
    minutes: 15.8
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 4 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 14 | Def 10
    shots: 2.6
    threes: 81
  - name: Khris Middleton
    position: SF
    games: 33
    starts: 19
    minutes: 24.3
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 9-10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | R 9-10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 7
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 2
    Rebound: Off 10 | Def 14
    shots: 19.1
    threes: 36
  - name: MarJon Beauchamp
    position: SF
    games: 52
    starts: 11
    minutes: 13.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11-12 | O 6 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 10
    shots: 11.5
    threes: 58
  - name: George Hill
    position: PG
    games: 35
    starts: 0
    minutes: 19.1
    leeway: 2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 6, 12 | O 10 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 6, 12 | O 10 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 11-12 | O 5 | R 9-10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 11 | Def 8
    shots: 4.1
    threes: 50
  - name: Jordan Nwora
    position: SF
    games: 38
    starts: 3
    minutes: 15.7
    leeway: 1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 12 | O 4 | R 7 | F(2) 2
    Penetration: X 12 | O 10 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Inside: X 10 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 7 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 14 | Def 14
    shots: 10.3
    threes: 49
  - name: A.J. Green
    position: SG
    games: 35
    starts: 1
    minutes: 9.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2 | O 4 | R 7
    Penetration: X 3-4 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 6 | O 11 | X+F(1) 2
    Three: X 2-6, 8, 11 | O 12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 13 | Def 11
    shots: 12.8
    threes: 98
  - name: Jae Crowder
    position: PF
    games: 18
    starts: 3
    minutes: 18.9
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 9-10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-8 | F(1) 9-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 12 | Def 12
    shots: 10.6
    threes: 61
  - name: Sandro Mamukelashvili
    position: C
    games: 24
    starts: 0
    minutes: 9
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 3-4 | O 11-12 | R 9-10 | F(2) 2
    Penetration: X 5 | O 12 | R 9-10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 9-10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 12 | O 4 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 6.9
    threes: 49
  - name: Thanasis Antetokounmpo
    position: PF
    games: 37
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 12 | O 4 | R 9-10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 18 | Def 12
    shots: 2.4
    threes: 18
  - name: Serge Ibaka
    position: C
    games: 16
    starts: 0
    minutes: 11.6
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 11-12 | O 6 | R 9-10
    Penetration: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 7
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 10
    Rebound: Off 18 | Def 12 | Crash 1
    shots: 6.7
    threes: 33
  - name: Meyers Leonard
    position: C
    games: 9
    starts: 2
    minutes: 12.7
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 14
    Outside: X 3-5, 9 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 6, 8 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 12 | O 10 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 0
    Turnovers: 7
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 19 | Def 16 | Crash 2
    shots: 9.8
    threes: 57
  - name: Lindell Wigginton
    position: PG
    games: 7
    starts: 1
    minutes: 12.4
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-6 | O 10 | R 7
    Penetration: X 2, 5-6, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 5
    Turnovers: 9
    Help fouls: 4
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 11
    Rebound: Off 0 | Def 12
    shots: 23
    threes: 39
  - name: Goran Dragić
    position: PG
    games: 7
    starts: 0
    minutes: 11.9
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2, 4 | O 3, 12 | R 9-10
    Penetration: X 3, 5 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 19 | Def 14
    shots: 19.7
    threes: 43
