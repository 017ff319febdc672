format: 1
for: strat
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 2.8
swing bonus: -1
stays: Bruno Fernando (2 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Justin Holiday (1 of 2), Saddiq Bey (2 of 2)
League FGA: 88.3
breaks: 45
players:
  - name: Dejounte Murray
    position: SG
    games: 74
    starts: 74
    minutes: 36.4
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3-6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 0
    Defense: Steal 1-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 8 | Def 12
    shots: 18
    threes: 29
  - name: Trae Young
    position: PG
    games: 73
    starts: 73
    minutes: 34.8
    leeway: 1
    Shooter: 4
    Spots: 1*
    3-Pt rating: 8
    Outside: X 4, 11 | O 10 | R 7 | F(2) 2-3
    Penetration: X 9 | O 12 | R 7 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 7 | F(2) 4, 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 10 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-4 | Open 5-10 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | T 30
    Assist: 8
    Turnovers: 8
    Help fouls: 0
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 2
    Rebound: Off 17 | Def 10
    shots: 19.2
    threes: 29
  - name: John Collins
    position: PF
    games: 71
    starts: 71
    minutes: 30
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-6, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 8 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-9 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 13
    Rebound: Off 10 | Def 14
    shots: 11.8
    threes: 32
  - name: De'Andre Hunter
    position: SF
    games: 67
    starts: 67
    minutes: 31.7
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-5 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-9
    Block: 4
    Rebound: Off 8 | Def 10
    shots: 14.8
    threes: 33
  - name: Onyeka Okongwu
    position: C
    games: 80
    starts: 18
    minutes: 23.1
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 2-6, 8, 10-11 | O 9 | R 7
    Penetration: X 2, 4, 6, 8-10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8-10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 15
    Rebound: Off 20 | Def 13 | Crash 1
    shots: 11.1
    threes: 2
  - name: Clint Capela
    position: C
    games: 65
    starts: 63
    minutes: 26.6
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8-9 | O 10 | R 7
    Penetration: X 3-6, 8-9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8-9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 10
    Rebound: Off 19 | Def 16 | Crash 2
    shots: 10.9
    threes: 0
  - name: Bogdan Bogdanović
    position: SG
    games: 54
    starts: 9
    minutes: 27.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 8
    Rebound: Off 8 | Def 9
    shots: 13.8
    threes: 58
  - name: AJ Griffin
    position: SF
    games: 72
    starts: 12
    minutes: 19.5
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5, 11 | O 10 | R 7
    Penetration: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 4
    Rebound: Off 9 | Def 7
    shots: 12
    threes: 51
  - name: Jalen Johnson
    position: SF
    games: 70
    starts: 6
    minutes: 14.9
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-5, 9, 11 | O 10 | R 7
    Penetration: X 2, 4, 6, 8 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 12 | O 10 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 7
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 18
    Rebound: Off 13 | Def 16
    shots: 9.3
    threes: 31
  - name: Aaron Holiday
    position: PG
    games: 63
    starts: 6
    minutes: 13.4
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 5
    Rebound: Off 13 | Def 5
    shots: 8.4
    threes: 40
  - name: Saddiq Bey
    position: SF
    games: 25
    starts: 7
    minutes: 25.2
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 9 | O 10 | R 7
    Penetration: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 9 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 0
    Rebound: Off 16 | Def 13
    shots: 9.9
    threes: 52
  - name: Justin Holiday
    position: SF
    games: 28
    starts: 0
    minutes: 14.7
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 15
    Outside: X 2-5 | O 10 | R 7
    Penetration: X 3-5, 10 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-10 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-9
    Block: 11
    Rebound: Off 1 | Def 3
    shots: 10.4
    threes: 75
  - name: Trent Forrest
    position: SG
    games: 23
    starts: 3
    minutes: 12
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 2
    Outside: X 2-4, 11 | O 10 | R 7
    Penetration: X 3-4, 6 | O 12 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 4
    Rebound: Off 9 | Def 12
    shots: 1.8
    threes: 2
  - name: Frank Kaminsky
    position: C
    games: 26
    starts: 0
    minutes: 6.8
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 3-6, 8 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 8, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8-9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 8
    Help fouls: 7
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 1
    Rebound: Off 8 | Def 13
    shots: 11.6
    threes: 47
  - name: Vit Krejci
    position: PG
    games: 29
    starts: 0
    minutes: 5.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 9, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 8 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 4
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-13 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 2
    Rebound: Off 18 | Def 12 | Crash 1
    shots: 5.4
    threes: 51
  - name: Jarrett Culver
    position: SF
    games: 10
    starts: 1
    minutes: 13.7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5, 9 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5-6, 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 8 | O 12 | R 7 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 4 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 13
    Rebound: Off 16 | Def 18
    shots: 8.3
    threes: 24
  - name: Garrison Mathews
    position: SG
    games: 9
    starts: 0
    minutes: 9.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-5, 9 | O 10 | R 7 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 6, 10 | O 12 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 2
    Rebound: Off 6 | Def 12
    shots: 16.6
    threes: 80
  - name: Tyrese Martin
    position: SG
    games: 16
    starts: 0
    minutes: 4.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-6 | O 10 | R 7
    Penetration: X 2, 5-6, 9 | O 12 | R 7 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-2 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-9
    Block: 0
    Rebound: Off 19 | Def 11 | Crash 1
    shots: 5.8
    threes: 29
  - name: Bruno Fernando
    position: C
    games: 8
    starts: 0
    minutes: 5.1
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 9, 11 | O 10 | R 7
    Penetration: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8-9 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 11
    Help fouls: 8
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 20 | Def 16 | Crash 2
    shots: 18
    threes: 14
  - name: Donovan Williams
    position: SG
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6, 10 | O 11-12 | R 7
    Penetration: X 3-6, 9 | O 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9-10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-9
    Block: 4
    Rebound: Off 8 | Def 15
    shots: 37.6
    threes: 33
