format: 1
for: strat
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 2.8
swing bonus: -1
stays: Danny Green (2 of 2), Kevin Love (1 of 2)
League FGA: 88.3
breaks: 21
players:
  - name: Evan Mobley
    position: PF
    games: 79
    starts: 79
    minutes: 34.4
    leeway: 4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 12
    Rebound: Off 14 | Def 14
    shots: 12.8
    threes: 9
  - name: Darius Garland
    position: PG
    games: 69
    starts: 69
    minutes: 35.5
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 7
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 12 | Def 10
    shots: 17
    threes: 34
  - name: Donovan Mitchell
    position: SG
    games: 68
    starts: 68
    minutes: 35.8
    leeway: 4
    Shooter: 4
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 10 | Def 9
    shots: 21
    threes: 42
  - name: Caris LeVert
    position: SG
    games: 74
    starts: 30
    minutes: 30.2
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2, 4 | O 10 | R 7-8
    Penetration: X 2, 4 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 5
    Rebound: Off 10 | Def 11
    shots: 11.9
    threes: 41
  - name: Jarrett Allen
    position: C
    games: 68
    starts: 68
    minutes: 32.6
    leeway: 3
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 10 | R 7-8
    Penetration: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 17 | Def 14 | Crash 1
    shots: 10.2
    threes: 1
  - name: Isaac Okoro
    position: SF
    games: 76
    starts: 46
    minutes: 21.7
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 5
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 11 | Def 8
    shots: 8.1
    threes: 47
  - name: Cedi Osman
    position: SF
    games: 77
    starts: 2
    minutes: 20.1
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 6 | Def 9
    shots: 11.6
    threes: 59
  - name: Lamar Stevens
    position: SF
    games: 62
    starts: 25
    minutes: 18.1
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 13 | Def 14
    shots: 9.2
    threes: 31
  - name: Dean Wade
    position: PF
    games: 44
    starts: 13
    minutes: 20.3
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 7
    Rebound: Off 9 | Def 13
    shots: 4.4
    threes: 68
  - name: Kevin Love
    position: PF
    games: 41
    starts: 3
    minutes: 20
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 3, 11 | O 4 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 4
    Help fouls: 4
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 12 | Def 19
    shots: 12.5
    threes: 65
  - name: Ricky Rubio
    position: PG
    games: 33
    starts: 2
    minutes: 17.2
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 4 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-16 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 10 | Def 13
    shots: 8.7
    threes: 45
  - name: Raul Neto
    position: PG
    games: 48
    starts: 1
    minutes: 10.5
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 1
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 14 | Def 9
    shots: 8.6
    threes: 33
  - name: Robin Lopez
    position: C
    games: 37
    starts: 2
    minutes: 8.1
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-6, 10-11 | O 9 | R 7-8
    Penetration: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 10
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 6
    Rebound: Off 17 | Def 10
    shots: 11.9
    threes: 4
  - name: Mamadi Diakite
    position: C
    games: 22
    starts: 2
    minutes: 8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-5, 11
    Block: 11
    Rebound: Off 12 | Def 11
    shots: 10.8
    threes: 40
  - name: Danny Green
    position: SG
    games: 8
    starts: 0
    minutes: 11.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 13
    Rebound: Off 12 | Def 10
    shots: 17.2
    threes: 72
  - name: Isaiah Mobley
    position: PF
    games: 12
    starts: 0
    minutes: 7
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 13
    Rebound: Off 11 | Def 15
    shots: 9.6
    threes: 32
  - name: Sam Merrill
    position: SG
    games: 5
    starts: 0
    minutes: 11.8
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-14 | F(1) 15-16 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 0
    Rebound: Off 0 | Def 15
    shots: 12.7
    threes: 78
  - name: Dylan Windler
    position: SF
    games: 3
    starts: 0
    minutes: 3.3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 8
    Help fouls: 1
    Defense: Steal 1-14 | F(1) 15-16 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 9 | Def 1
    shots: 16.8
    threes: 50
