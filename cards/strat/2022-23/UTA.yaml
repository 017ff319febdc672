format: 1
for: strat
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 2.8
swing bonus: -1
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
League FGA: 88.3
breaks: 47
players:
  - name: Lauri Markkanen
    position: PF
    games: 66
    starts: 66
    minutes: 34.4
    leeway: 0
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-6 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 14 | Def 15
    shots: 18.7
    threes: 40
  - name: Jordan Clarkson
    position: SG
    games: 61
    starts: 61
    minutes: 32.6
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 2
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 14 | Def 7
    shots: 18.6
    threes: 41
  - name: Kelly Olynyk
    position: C
    games: 68
    starts: 68
    minutes: 28.6
    leeway: 1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-5, 7 | O 10 | R 8 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-9 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 24-27 | T 28-30
    Assist: 4
    Turnovers: 8
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 12 | Def 12
    shots: 10.5
    threes: 40
  - name: Walker Kessler
    position: C
    games: 74
    starts: 40
    minutes: 23
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 9-12 | R 8
    Penetration: X 2, 4, 6-7, 9-10, 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 9-10, 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 18
    Rebound: Off 17 | Def 14 | Crash 2
    shots: 10.4
    threes: 1
  - name: Malik Beasley
    position: SG
    games: 55
    starts: 13
    minutes: 26.8
    leeway: 2
    Shooter: 2
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3-4, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 7 | Def 11
    shots: 15.4
    threes: 73
  - name: Talen Horton-Tucker
    position: SG
    games: 65
    starts: 20
    minutes: 20.2
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-28 | T 29-30
    Assist: 5
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 16 | Def 12
    shots: 18.8
    threes: 30
  - name: Mike Conley
    position: PG
    games: 43
    starts: 42
    minutes: 29.7
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 3, 5 | O 4 | R 8 | F(2) 2
    Penetration: X 5 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 10 | Def 9
    shots: 8.7
    threes: 56
  - name: Jarred Vanderbilt
    position: PF
    games: 52
    starts: 41
    minutes: 24.1
    leeway: 2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 3, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-10 | F(1) 11-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 16
    shots: 9.2
    threes: 17
  - name: Ochai Agbaji
    position: SG
    games: 59
    starts: 22
    minutes: 20.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 4, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 13 | Def 6
    shots: 11.9
    threes: 59
  - name: Collin Sexton
    position: PG
    games: 48
    starts: 15
    minutes: 23.9
    leeway: 0
    Shooter: 2
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 7 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 12 | O 10 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8, 10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 20 | Def 7
    shots: 15.2
    threes: 22
  - name: Rudy Gay
    position: PF
    games: 56
    starts: 0
    minutes: 14.6
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 8
    Penetration: X 3-4, 7 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 12 | Def 13
    shots: 13.8
    threes: 46
  - name: Simone Fontecchio
    position: SF
    games: 52
    starts: 6
    minutes: 14.7
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 14
    Outside: X 5 | O 4 | R 8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 12 | Def 6
    shots: 16.1
    threes: 62
  - name: Kris Dunn
    position: PG
    games: 22
    starts: 3
    minutes: 25.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 6
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 10 | Def 15
    shots: 17
    threes: 14
  - name: Nickeil Alexander-Walker
    position: SG
    games: 36
    starts: 3
    minutes: 14.7
    leeway: 2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 15
    Rebound: Off 7 | Def 9
    shots: 12.1
    threes: 49
  - name: Udoka Azubuike
    position: C
    games: 36
    starts: 4
    minutes: 10
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 9-12 | R 8
    Penetration: X 3-7, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-7, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10, 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 17
    shots: 8.9
    threes: 0
  - name: Juan Toscano-Anderson
    position: SF
    games: 22
    starts: 2
    minutes: 15.2
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3-4, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 13 | Def 13
    shots: 5.6
    threes: 30
  - name: Damian Jones
    position: C
    games: 19
    starts: 0
    minutes: 15.8
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-7 | O 10 | R 8
    Penetration: X 3-6, 9-10, 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | X+F(1) 2
    Three: X 2-6, 10 | O 11-12 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 17 | Def 10
    shots: 3.2
    threes: 26
  - name: Johnny Juzang
    position: SG
    games: 18
    starts: 0
    minutes: 12.9
    leeway: -1
    Shooter: 2
    Spots: 3*
    3-Pt rating: 14
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1 | F(1) 2-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 9 | Def 14
    shots: 15.6
    threes: 64
  - name: Luka Šamanić
    position: PF
    games: 7
    starts: 4
    minutes: 23
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-5, 7 | O 10 | R 8
    Penetration: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-9 | F(1) 10-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 2
    Rebound: Off 0 | Def 15
    shots: 14.9
    threes: 47
  - name: Leandro Bolmaro
    position: SF
    games: 14
    starts: 0
    minutes: 4.9
    leeway: -1
    Shooter: 1
    Spots: 4*
    3-Pt rating: 5
    Outside: X 2-3, 11 | O 4 | R 8
    Penetration: X 3-4, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-28 | T 29-30
    Assist: 6
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 18 | Def 3
    shots: 0.9
    threes: 18
  - name: Micah Potter
    position: PF
    games: 7
    starts: 0
    minutes: 7.4
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 0
    Rebound: Off 17 | Def 17
    shots: 15.3
    threes: 41
  - name: Jarrell Brantley
    position: PF
    games: 4
    starts: 0
    minutes: 9.8
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 5
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 19
    Rebound: Off 17 | Def 12
    shots: 20
    threes: 54
  - name: Frank Jackson
    position: PG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 8
    Outside: X 2-4, 11 | O 10 | R 8
    Penetration: X 2, 4, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 8
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 18 | Crash 4
    shots: 5.1
    threes: 26
