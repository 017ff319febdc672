format: 1
for: strat
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 2.8
swing bonus: -1
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
League FGA: 88.3
breaks: 37
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: 3
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 7
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 8 | Def 14
    shots: 18
    threes: 41
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3 | O 4 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 14 | Def 15
    shots: 18.5
    threes: 31
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-2 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 2
    Rebound: Off 7 | Def 6
    shots: 10.7
    threes: 65
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 11 | Def 16
    shots: 10.8
    threes: 36
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 3-6, 12 | O 10 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 5
    Turnovers: 1
    Help fouls: 0
    Defense: Steal none | F(1) 1 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 4
    Rebound: Off 12 | Def 13
    shots: 11.8
    threes: 36
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-6 | O 10 | R 7, 9
    Penetration: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10-11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 11
    Rebound: Off 11 | Def 9
    shots: 19.4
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
    Outside: X 2-6, 9-12 | R 7-8
    Penetration: X 2, 4-5, 9-10, 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10, 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 13
    shots: 11.4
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
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-11 | F(1) 12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 10 | Crash 1
    shots: 8.3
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
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 8.6
    threes: 33
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: 1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 3, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 13
    shots: 12.4
    threes: 52
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 2
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 9 | Def 12
    shots: 15.6
    threes: 26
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
    Penetration: X 2, 5, 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8, 12 | O 10 | R 7, 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 12 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 0
    Help fouls: 8
    Defense: Steal none | F(1) 1-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 16 | Def 9
    shots: 8.7
    threes: 20
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6, 10, 12 | O 11 | R 7, 9
    Penetration: X 2, 4-5, 8, 12 | O 10 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8, 12 | O 10 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 16 | Def 10
    shots: 11.4
    threes: 18
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 11 | O 10 | R 7, 9
    Penetration: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6, 12 | O 10 | R 7, 9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 11 | Def 9
    shots: 15.3
    threes: 48
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7, 9
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 9 | Def 13
    shots: 13.9
    threes: 37
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: -2
    Shooter: 1
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-6, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 4, 8, 12 | O 10 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8, 12 | O 10 | R 7, 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-10, 12 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 5
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 9 | Def 6
    shots: 8.9
    threes: 21
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7, 9
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 7.6
    threes: 3
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 4-6, 12 | O 10 | R 7, 9 | F(2) 2-3
    Penetration: X 8, 12 | O 10 | R 7, 9 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 5, 12 | O 10 | R 7, 9 | F(2) 4, 6, 8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7-9, 11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 11
    Rebound: Off 18 | Def 13
    shots: 12.1
    threes: 44
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 0
    Rebound: Off 14 | Def 17
    shots: 2.3
    threes: 44
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-3 | O 4 | R 7, 9
    Penetration: X 3-4 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 7 | Crash 3
    shots: 0.5
    threes: 35
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 7, 9
    Penetration: X 2, 4, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 5
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 20 | Def 19 | Crash 1
    shots: 3.9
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
    Outside: X 2-5, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 7 | Def 11
    shots: 2.7
    threes: 50
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 7
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 4 | Def 0
    shots: 12.5
    threes: 30
