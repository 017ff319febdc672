format: 1
for: strat
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 2.8
swing bonus: -1
stays: Justin Champagnie (2 of 2), Mike Muscala (2 of 2)
League FGA: 88.3
breaks: 43
players:
  - name: Jayson Tatum
    position: SF
    games: 74
    starts: 74
    minutes: 36.9
    leeway: 4
    Shooter: 4
    Spots: 1*
    3-Pt rating: 10
    Outside: X 4, 10 | O 11-12 | R 8-9 | F(2) 2-3
    Penetration: X 10, 12 | R 8-9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 10, 12 | R 8-9 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-8 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 8 | Def 15
    shots: 21.9
    threes: 39
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 5
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 2, 4, 8, 12 | O 10 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 12 | Def 15
    shots: 21.9
    threes: 33
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 16
    Rebound: Off 9 | Def 10
    shots: 11.4
    threes: 49
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 14
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 2, 4, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 10
    shots: 8.9
    threes: 58
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 2, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29-30
    Assist: 5
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 6
    Rebound: Off 15 | Def 10
    shots: 9.5
    threes: 53
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 3
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 3-5, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 11 | Def 12
    shots: 8.6
    threes: 67
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 2, 6, 12 | O 10 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 8, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 13 | Def 15
    shots: 14.2
    threes: 38
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 10
    Rebound: Off 10 | Def 14
    shots: 10.8
    threes: 100
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8, 10-12 | R 7, 9
    Penetration: X 3-6, 8, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 11
    Rebound: Off 19 | Def 16 | Crash 2
    shots: 8.8
    threes: 0
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-6, 8, 12 | O 10 | R 7, 9
    Penetration: X 3-6, 8, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 14
    Rebound: Off 17 | Def 11 | Crash 2
    shots: 6.8
    threes: 10
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 14
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10, 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 18 | Def 10
    shots: 9.9
    threes: 62
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-6, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4, 6, 8 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10, 12 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 18 | Def 14
    shots: 8.4
    threes: 48
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 3, 5-6, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 12 | Def 13
    shots: 11.2
    threes: 74
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-4, 6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 13
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 0.5
    threes: 17
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-4, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 9 | Def 13
    shots: 2
    threes: 69
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 14 | Def 15
    shots: 3.1
    threes: 38
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 0
    Rebound: Off 17 | Def 11 | Crash 4
    shots: 6.3
    threes: 34
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-12 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 19 | Def 16 | Crash 1
    shots: 6.1
    threes: 39
