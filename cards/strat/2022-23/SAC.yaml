format: 1
for: strat
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 2.8
swing bonus: -1
stays: Kessler Edwards (2 of 2)
League FGA: 88.3
breaks: 38
players:
  - name: Domantas Sabonis
    position: C
    games: 79
    starts: 79
    minutes: 34.6
    leeway: 5
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4-5, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 12
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 18 | Def 18
    shots: 13.6
    threes: 8
  - name: Harrison Barnes
    position: PF
    games: 82
    starts: 82
    minutes: 32.5
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 4 | O 11-12 | R 8, 10 | F(2) 2-3
    Penetration: X 12 | O 4 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 8, 10 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 0
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 10 | Def 9
    shots: 10.6
    threes: 39
  - name: De'Aaron Fox
    position: PG
    games: 73
    starts: 73
    minutes: 33.4
    leeway: 3
    Shooter: 3
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 13 | Def 13
    shots: 20.5
    threes: 25
  - name: Keegan Murray
    position: SF
    games: 80
    starts: 78
    minutes: 29.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2-6, 11 | O 9 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 11 | Def 12
    shots: 10.9
    threes: 67
  - name: Kevin Huerter
    position: SG
    games: 75
    starts: 75
    minutes: 29.4
    leeway: 3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | O 10 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 8 | Def 10
    shots: 13.8
    threes: 60
  - name: Malik Monk
    position: SG
    games: 77
    starts: 0
    minutes: 22.3
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 12
    shots: 16.4
    threes: 49
  - name: Davion Mitchell
    position: PG
    games: 80
    starts: 9
    minutes: 18.1
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 6
    shots: 9
    threes: 49
  - name: Trey Lyles
    position: PF
    games: 74
    starts: 0
    minutes: 16.9
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 14 | Def 17
    shots: 12.4
    threes: 54
  - name: Terence Davis
    position: SG
    games: 64
    starts: 5
    minutes: 13.1
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 15
    shots: 14.7
    threes: 69
  - name: Chimezie Metu
    position: PF
    games: 66
    starts: 0
    minutes: 10.4
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 10 | O 11-12 | R 8-9
    Penetration: X 2, 5-7 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 3, 12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 15 | Def 17
    shots: 11.2
    threes: 16
  - name: Richaun Holmes
    position: C
    games: 42
    starts: 1
    minutes: 8.3
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11-12 | O 9 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal none | F(1) 1-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 17 | Def 12
    shots: 11.2
    threes: 8
  - name: Kessler Edwards
    position: SF
    games: 22
    starts: 3
    minutes: 13.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 17 | Def 11
    shots: 7.2
    threes: 58
  - name: KZ Okpala
    position: PF
    games: 35
    starts: 3
    minutes: 7.1
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-3, 11 | O 4 | R 8, 10
    Penetration: X 2, 6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 11
    shots: 0.6
    threes: 49
  - name: Matthew Dellavedova
    position: PG
    games: 32
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3 | O 4 | R 8, 10
    Penetration: X 3-4 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 5 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 6
    Turnovers: 5
    Help fouls: 7
    Defense: Steal 1-2 | F(1) 3-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 4 | Def 7
    shots: 3
    threes: 51
  - name: Alex Len
    position: C
    games: 26
    starts: 2
    minutes: 6.2
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 2
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 18 | Def 17 | Crash 3
    shots: 7.1
    threes: 7
  - name: PJ Dozier
    position: SF
    games: 16
    starts: 0
    minutes: 4.9
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 4 | Def 17
    shots: 9.7
    threes: 48
  - name: Keon Ellis
    position: SG
    games: 16
    starts: 0
    minutes: 4.4
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 4 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 5 | Crash 1
    shots: 11.3
    threes: 68
  - name: Neemias Queta
    position: C
    games: 5
    starts: 0
    minutes: 5.8
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal none | F(1) 1-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 17 | Def 18 | Crash 6
    shots: 10.6
    threes: 0
  - name: Chima Moneke
    position: SF
    games: 2
    starts: 0
    minutes: 4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 7
    Turnovers: 13
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 0 | Crash 6
    shots: 11
    threes: 0
  - name: Deonte Burton
    position: PF
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-4 | O 10 | R 8-9
    Penetration: X 3, 6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 7 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 0
    shots: 4.2
    threes: 35
