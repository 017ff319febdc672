format: 1
for: strat
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 2.5
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
League FGA: 88.3
breaks: 40
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: -2
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 6
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 14
    shots: 18.6
    threes: 42
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 0
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10, 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 14 | Def 14
    shots: 18.5
    threes: 31
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 1
    Defense: Steal none | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 7 | Def 7
    shots: 10.2
    threes: 68
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 8 | O 12 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 11 | Def 17
    shots: 11.5
    threes: 39
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 5
    Turnovers: 1
    Help fouls: 0
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 11 | Def 12
    shots: 12.3
    threes: 39
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: -2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 11 | Def 7
    shots: 20.4
    threes: 23
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8, 10-12 | R 7, 9
    Penetration: X 2, 5-6, 8, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 19 | Def 12 | Crash 1
    shots: 11
    threes: 0
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 3-6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-11 | F(1) 12 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 18 | Def 11 | Crash 1
    shots: 7.3
    threes: 39
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 8.8
    threes: 31
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: 1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 4 | O 10 | R 7, 9
    Penetration: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 7 | Def 11
    shots: 10.6
    threes: 49
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 9 | Def 12
    shots: 16.9
    threes: 28
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 3-6, 10, 12 | O 11 | R 7, 9 | F(2) 2
    Penetration: X 2, 6, 8, 12 | O 10 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 12 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 7
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 14 | Def 9
    shots: 8.5
    threes: 16
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 2, 4-5, 10 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 19 | Def 11
    shots: 11.6
    threes: 16
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-5 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 9
    shots: 13.1
    threes: 53
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7, 9
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 16
    Rebound: Off 10 | Def 11
    shots: 15
    threes: 42
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 12 | O 10 | R 7, 9 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 8-9, 11 | O 12 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 4
    shots: 9
    threes: 23
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7, 9
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-11 | F(1) 12-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 15 | Crash 3
    shots: 7.6
    threes: 2
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 3-6, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 7, 12 | O 10 | R 8-9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-10, 12 | O 11 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-10 | F(1) 11-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 19 | Def 12
    shots: 11.9
    threes: 43
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 12
    Outside: X 2-3, 11 | O 4 | R 8-9
    Penetration: X 2, 6 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 9 | Def 15
    shots: 1.4
    threes: 48
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 5 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 12 | O 10 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 20 | Def 13 | Crash 5
    shots: 2.2
    threes: 34
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 4
    Turnovers: 9
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 19
    Rebound: Off 19 | Def 19 | Crash 4
    shots: 4.7
    threes: 0
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 8 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 0
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 4 | Def 17
    shots: 4.8
    threes: 50
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 6
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 1
    shots: 14.7
    threes: 30
