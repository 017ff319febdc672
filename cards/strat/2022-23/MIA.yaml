format: 1
for: strat
id: MIA
name: Miami Heat
season: 2022-23
games: 82
stays: Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Dru Smith (1 of 2), Jamaree Bouyea (1 of 2)
League FGA: 88.3
breaks: 20
players:
  - name: Bam Adebayo
    position: C
    games: 75
    starts: 75
    minutes: 34.6
    leeway: 5
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 2, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 16 | Def 15
    shots: 15.2
    threes: 0
  - name: Tyler Herro
    position: SG
    games: 67
    starts: 67
    minutes: 34.9
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9 | O 10 | R 7-8
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 5 | Def 14
    shots: 18.2
    threes: 47
  - name: Max Strus
    position: SF
    games: 80
    starts: 33
    minutes: 28.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 8
    shots: 12
    threes: 74
  - name: Jimmy Butler
    position: PF
    games: 64
    starts: 64
    minutes: 33.4
    leeway: 4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9-10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 6
    Defense: Steal 1-10 | F(1) 11-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 5
    Rebound: Off 15 | Def 9
    shots: 16.2
    threes: 9
  - name: Caleb Martin
    position: SF
    games: 71
    starts: 49
    minutes: 29.3
    leeway: 2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 10 | Def 11
    shots: 10.4
    threes: 43
  - name: Gabe Vincent
    position: PG
    games: 68
    starts: 34
    minutes: 25.9
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 9 | Def 8
    shots: 10.8
    threes: 59
  - name: Kyle Lowry
    position: PG
    games: 55
    starts: 44
    minutes: 31.2
    leeway: 3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 19 | Def 14
    shots: 12.3
    threes: 57
  - name: Victor Oladipo
    position: SG
    games: 42
    starts: 2
    minutes: 26.3
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-9 | F(1) 10-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 8 | Def 13
    shots: 13.9
    threes: 52
  - name: Haywood Highsmith
    position: PF
    games: 54
    starts: 11
    minutes: 17.9
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 13 | Def 13
    shots: 5.8
    threes: 47
  - name: Duncan Robinson
    position: SF
    games: 42
    starts: 1
    minutes: 16.5
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3, 5 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 9 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 3 | Def 6
    shots: 12.9
    threes: 84
  - name: Orlando Robinson
    position: C
    games: 31
    starts: 1
    minutes: 13.7
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3 | O 4 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 19 | Def 16
    shots: 6.6
    threes: 5
  - name: Kevin Love
    position: PF
    games: 21
    starts: 17
    minutes: 20
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 3-5 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 11 | Def 19
    shots: 10.1
    threes: 70
  - name: Dewayne Dedmon
    position: C
    games: 30
    starts: 0
    minutes: 11.7
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 2, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 16 | Def 17
    shots: 10.3
    threes: 27
  - name: Jamal Cain
    position: PF
    games: 18
    starts: 0
    minutes: 13.3
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 9, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-12 | F(2) 4 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 1
    Rebound: Off 14 | Def 14
    shots: 10.2
    threes: 28
  - name: Cody Zeller
    position: C
    games: 15
    starts: 2
    minutes: 14.5
    leeway: -3
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 9, 11 | O 10 | R 7-8
    Penetration: X 2, 4-5, 9 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 15
    shots: 9.8
    threes: 3
  - name: Nikola Jović
    position: PF
    games: 15
    starts: 8
    minutes: 13.6
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3 | O 4 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 11
    shots: 15.5
    threes: 47
  - name: Omer Yurtseven
    position: C
    games: 9
    starts: 0
    minutes: 9.2
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 0
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 18 | Def 15
    shots: 15.4
    threes: 24
  - name: Udonis Haslem
    position: C
    games: 7
    starts: 1
    minutes: 10.1
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 8
    Outside: X 2-3 | O 4 | R 7-8
    Penetration: X 3-4 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 11 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 0
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 11 | Def 8
    shots: 16.9
    threes: 27
  - name: Dru Smith
    position: SG
    games: 5
    starts: 1
    minutes: 13.4
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 10 | Def 16
    shots: 2.8
    threes: 40
  - name: Jamaree Bouyea
    position: PG
    games: 4
    starts: 0
    minutes: 16.3
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4 | O 10 | R 7-8
    Penetration: X 3, 5 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-11 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 13 | Def 9
    shots: 3.4
    threes: 37
