format: 1
for: strat
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
stays: Terrence Ross (1 of 2), Mo Bamba (1 of 2), R.J. Hampton (1 of 2), Goga Bitadze (2 of 2)
League FGA: 88.3
breaks: 43
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    leeway: 5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10, 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 9
    shots: 15.5
    threes: 30
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: 4
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 3, 11 | O 4 | R 8, 10 | F(2) 2
    Penetration: X 4 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 9-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 14
    shots: 17.6
    threes: 22
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 10, 12 | O 11 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-8 | F(1) 9-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 20 | Def 11
    shots: 14.1
    threes: 11
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 4-6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-10, 12 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 4 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 15 | Def 16
    shots: 14.2
    threes: 35
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 17 | Def 14
    shots: 14.7
    threes: 30
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 12 | Def 16
    shots: 11.3
    threes: 20
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 11
    Rebound: Off 20 | Def 8
    shots: 12.5
    threes: 43
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-6, 10, 12 | O 11 | R 8-9
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 7 | Def 5
    shots: 9.9
    threes: 71
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-6, 10, 12 | O 11 | R 8-9 | F(2) 2
    Penetration: X 4-5, 12 | O 10 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8-11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 15 | Def 13
    shots: 13.9
    threes: 35
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3-4, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 7 | Def 6
    shots: 10.3
    threes: 53
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 11 | O 5 | R 8, 10
    Penetration: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8-9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 13 | Def 6
    shots: 4.5
    threes: 76
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-5, 7 | O 10 | R 8-9
    Penetration: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 16 | Def 14
    shots: 12.3
    threes: 45
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 9
    Rebound: Off 13 | Def 11
    shots: 6.6
    threes: 68
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 4, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 20 | Def 8
    shots: 7.9
    threes: 39
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 14
    Outside: X 2-6, 9 | O 11-12 | R 8, 10
    Penetration: X 3, 5-7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 12 | Def 7
    shots: 11.1
    threes: 59
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 8
    shots: 12
    threes: 43
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: -3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 10-11 | O 12 | R 8-9
    Penetration: X 3-7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | O 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 20 | Def 15
    shots: 11.3
    threes: 15
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: -2
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3-4, 6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 7 | O 11-12 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-11 | F(1) 12-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 20 | Def 16
    shots: 14.5
    threes: 29
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 4-5 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 17 | Def 12
    shots: 12.6
    threes: 18
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5, 10, 12 | O 11 | R 8-9
    Penetration: X 2, 4-5, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 0 | Def 18
    shots: 14.4
    threes: 24
