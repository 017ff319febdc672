format: 1
for: strat
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 2.8
swing bonus: -1
stays: Svi Mykhailiuk (1 of 2), Cam Reddish (1 of 2), Josh Hart (2 of 2), Ryan Arcidiacono (1 of 2)
League FGA: 88.3
breaks: 39
players:
  - name: Julius Randle
    position: PF
    games: 77
    starts: 77
    minutes: 35.5
    leeway: 5
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-4, 11 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 12 | Def 16
    shots: 19.1
    threes: 39
  - name: RJ Barrett
    position: SG
    games: 73
    starts: 73
    minutes: 33.9
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 9 | O 12 | R 8, 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | R 8, 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-8 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 1
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 10 | Def 11
    shots: 17.2
    threes: 31
  - name: Jalen Brunson
    position: PG
    games: 68
    starts: 68
    minutes: 35
    leeway: 3
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 1
    Defense: Steal none | F(1) 1-2 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 13 | Def 11
    shots: 18.4
    threes: 23
  - name: Immanuel Quickley
    position: SG
    games: 81
    starts: 21
    minutes: 28.9
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-9 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 10 | Def 11
    shots: 14.3
    threes: 49
  - name: Quentin Grimes
    position: SG
    games: 71
    starts: 66
    minutes: 29.9
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 7
    shots: 10.4
    threes: 70
  - name: Isaiah Hartenstein
    position: C
    games: 82
    starts: 8
    minutes: 19.8
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | X+F(1) 2
    Three: X 2 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 9
    Rebound: Off 18 | Def 14 | Crash 2
    shots: 6.1
    threes: 10
  - name: Mitchell Robinson
    position: C
    games: 59
    starts: 58
    minutes: 27
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 12 | O 11 | R 8, 10
    Penetration: X 2, 5-7, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 15
    Rebound: Off 18 | Def 13 | Crash 3
    shots: 4.5
    threes: 0
  - name: Obi Toppin
    position: PF
    games: 67
    starts: 5
    minutes: 15.7
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 9 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 13
    shots: 13
    threes: 60
  - name: Jericho Sims
    position: C
    games: 52
    starts: 16
    minutes: 15.6
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-7 | O 10 | R 8-9
    Penetration: X 3-7, 12 | O 10 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 13 | Crash 2
    shots: 0.5
    threes: 1
  - name: Miles McBride
    position: PG
    games: 64
    starts: 2
    minutes: 11.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 5 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 8 | Def 2
    shots: 9.1
    threes: 57
  - name: Josh Hart
    position: SF
    games: 25
    starts: 1
    minutes: 30
    leeway: 2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-9 | F(1) 10-16 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 18 | Def 15
    shots: 6.6
    threes: 31
  - name: Evan Fournier
    position: SG
    games: 27
    starts: 7
    minutes: 17
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 15
    Outside: X 2-3 | O 4 | R 8, 10
    Penetration: X 2, 4 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 3 | Def 10
    shots: 11.8
    threes: 66
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 8
    minutes: 21.9
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 10 | Def 5
    shots: 12.2
    threes: 43
  - name: Derrick Rose
    position: PG
    games: 27
    starts: 0
    minutes: 12.5
    leeway: -2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 8, 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 16 | Def 10
    shots: 19.9
    threes: 38
  - name: Svi Mykhailiuk
    position: SF
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 0
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 3 | Def 14
    shots: 13.2
    threes: 72
  - name: Ryan Arcidiacono
    position: PG
    games: 11
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 5 | Def 13
    shots: 2.9
    threes: 50
  - name: Trevor Keels
    position: SG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 0
    Turnovers: 1
    Help fouls: 1
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 2 | Def 16
    shots: 13.6
    threes: 79
