format: 1
for: strat
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 2.5
stays: Svi Mykhailiuk (1 of 2), Cam Reddish (1 of 2), Josh Hart (2 of 2), Ryan Arcidiacono (1 of 2)
League FGA: 88.3
breaks: 39
players:
  - name: Julius Randle
    position: PF
    games: 77
    starts: 77
    minutes: 35.5
    leeway: 4
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10, 12 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 13 | Def 15
    shots: 19.3
    threes: 40
  - name: RJ Barrett
    position: SG
    games: 73
    starts: 73
    minutes: 33.9
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 4, 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | R 8, 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9, 11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 2
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 11
    shots: 17.4
    threes: 31
  - name: Jalen Brunson
    position: PG
    games: 68
    starts: 68
    minutes: 35
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 14 | Def 11
    shots: 19.5
    threes: 25
  - name: Immanuel Quickley
    position: SG
    games: 81
    starts: 21
    minutes: 28.9
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 5, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 11 | Def 12
    shots: 15
    threes: 46
  - name: Quentin Grimes
    position: SG
    games: 71
    starts: 66
    minutes: 29.9
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 9 | Def 8
    shots: 10.2
    threes: 68
  - name: Isaiah Hartenstein
    position: C
    games: 82
    starts: 8
    minutes: 19.8
    leeway: 1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 18 | Def 14 | Crash 2
    shots: 6.5
    threes: 10
  - name: Mitchell Robinson
    position: C
    games: 59
    starts: 58
    minutes: 27
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 3, 5-7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 16
    Rebound: Off 18 | Def 14 | Crash 3
    shots: 4.6
    threes: 0
  - name: Obi Toppin
    position: PF
    games: 67
    starts: 5
    minutes: 15.7
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11-12 | O 9 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 13
    shots: 13.4
    threes: 57
  - name: Jericho Sims
    position: C
    games: 52
    starts: 16
    minutes: 15.6
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-7, 10-12 | R 8-9
    Penetration: X 3-7, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 1
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 20 | Def 14 | Crash 2
    shots: 0.6
    threes: 0
  - name: Miles McBride
    position: PG
    games: 64
    starts: 2
    minutes: 11.9
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 10 | Def 4
    shots: 7.6
    threes: 60
  - name: Josh Hart
    position: SF
    games: 25
    starts: 1
    minutes: 30
    leeway: 1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-13 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 16 | Def 15
    shots: 6.5
    threes: 27
  - name: Evan Fournier
    position: SG
    games: 27
    starts: 7
    minutes: 17
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 15
    Outside: X 2-3, 11 | O 4 | R 8, 10
    Penetration: X 2, 5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 6 | Def 8
    shots: 12.8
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
    Penetration: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 8 | Def 5
    shots: 12.4
    threes: 39
  - name: Derrick Rose
    position: PG
    games: 27
    starts: 0
    minutes: 12.5
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 17 | Def 10
    shots: 16.5
    threes: 41
  - name: Svi Mykhailiuk
    position: SF
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 4, 11-12 | O 5 | R 8, 10 | F(2) 2-3
    Penetration: X 9 | O 12 | R 8, 10 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 8, 10 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-7, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 5 | Def 10
    shots: 13.5
    threes: 77
  - name: Ryan Arcidiacono
    position: PG
    games: 11
    starts: 0
    minutes: 2.4
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3-5 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 4
    Turnovers: 6
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 5 | Def 10
    shots: 2.5
    threes: 53
  - name: Trevor Keels
    position: SG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 18
    shots: 13
    threes: 82
