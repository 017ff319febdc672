format: 1
for: strat
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
stays: Matisse Thybulle (1 of 2), Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Saben Lee (1 of 2), Julian Champagnie (1 of 2)
League FGA: 88.3
breaks: 31
players:
  - name: Tobias Harris
    position: SF
    games: 74
    starts: 74
    minutes: 32.9
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 9 | Def 12
    shots: 14.6
    threes: 39
  - name: Joel Embiid
    position: C
    games: 66
    starts: 66
    minutes: 34.6
    leeway: 5
    Shooter: 4
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 3-6, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 5, 9, 12 | O 10 | R 7-8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9-10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 12 | O 4 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 13 | Def 16
    shots: 25.8
    threes: 11
  - name: De'Anthony Melton
    position: SG
    games: 77
    starts: 58
    minutes: 27.9
    leeway: 2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-10 | F(1) 11-16 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 12 | Def 12
    shots: 13.7
    threes: 61
  - name: James Harden
    position: PG
    games: 58
    starts: 58
    minutes: 36.8
    leeway: 6
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10
    FB passing: Dazzler 1-7 | FB shot 8-21
    Assist: 8
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 15 | Def 15
    shots: 18.6
    threes: 44
  - name: Tyrese Maxey
    position: SG
    games: 60
    starts: 41
    minutes: 33.6
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 5 | Def 8
    shots: 19.6
    threes: 39
  - name: P.J. Tucker
    position: PF
    games: 75
    starts: 75
    minutes: 25.6
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler none | Open 1-2
    FB passing: Dazzler 1-3 | FB shot 4-21
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 13 | Def 9
    shots: 0.5
    threes: 61
  - name: Shake Milton
    position: SG
    games: 76
    starts: 11
    minutes: 20.6
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 14 | Def 10
    shots: 14.2
    threes: 27
  - name: Georges Niang
    position: PF
    games: 78
    starts: 1
    minutes: 19.4
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 5 | Def 8
    shots: 14.2
    threes: 76
  - name: Danuel House Jr.
    position: SF
    games: 56
    starts: 5
    minutes: 14.4
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 5 | Def 9
    shots: 14.9
    threes: 52
  - name: Paul Reed
    position: C
    games: 69
    starts: 2
    minutes: 10.9
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 3-6, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10 | O 11 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 19
    Rebound: Off 20 | Def 14
    shots: 16.6
    threes: 2
  - name: Montrezl Harrell
    position: C
    games: 57
    starts: 7
    minutes: 11.9
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 4 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 20 | Def 10
    shots: 13.3
    threes: 2
  - name: Matisse Thybulle
    position: SF
    games: 49
    starts: 6
    minutes: 12.1
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-11 | F(1) 12-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 10 | Def 5
    shots: 2.3
    threes: 52
  - name: Jalen McDaniels
    position: SF
    games: 24
    starts: 3
    minutes: 17.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 5, 12 | O 4 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 14 | Def 12
    shots: 13.9
    threes: 24
  - name: Furkan Korkmaz
    position: SG
    games: 37
    starts: 0
    minutes: 9.5
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 9 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 9, 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 9 | Def 9
    shots: 13.7
    threes: 36
  - name: Jaden Springer
    position: SG
    games: 16
    starts: 2
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-10 | F(1) 11-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 20 | Def 11
    shots: 15.8
    threes: 16
  - name: Dewayne Dedmon
    position: C
    games: 8
    starts: 1
    minutes: 9.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-11
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 16
    shots: 13.1
    threes: 10
  - name: Mac McClung
    position: SG
    games: 2
    starts: 0
    minutes: 20.5
    leeway: -4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 6
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 20 | Def 19
    shots: 32.3
    threes: 50
  - name: Louis King
    position: PF
    games: 1
    starts: 0
    minutes: 29
    leeway: -5
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 15 | Def 11
    shots: 28.7
    threes: 56
  - name: Saben Lee
    position: PG
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 8
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 4 | Def 0
    shots: 26.4
    threes: 21
  - name: Julian Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 3.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 3 | Def 0
    shots: 3.1
    threes: 32
  - name: Michael Foster Jr.
    position: PF
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 12 | Def 8
    shots: 9
    threes: 0
