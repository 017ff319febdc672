format: 1
for: strat
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
stays: Mike Muscala (2 of 2), Justin Champagnie (2 of 2)
League FGA: 88.3
breaks: 42
players:
  - name: Jayson Tatum
    position: SF
    games: 74
    starts: 74
    minutes: 36.9
    leeway: 6
    Shooter: 4
    Spots: 1*
    3-Pt rating: 10
    Outside: X 3-4, 7 | O 10 | R 8-9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8-9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 8
    Rebound: Off 7 | Def 15
    shots: 22.8
    threes: 41
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 5
    Shooter: 3
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-4, 7 | O 10 | R 8-9
    Penetration: X 2, 4, 7 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 5
    Rebound: Off 10 | Def 14
    shots: 24
    threes: 33
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: 3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 12
    Outside: X 3-5, 11 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 4, 6 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 16
    Rebound: Off 9 | Def 9
    shots: 12.5
    threes: 48
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 14
    Outside: X 2-3, 6 | O 4 | R 8-9
    Penetration: X 2, 4, 10 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 10
    shots: 9.4
    threes: 55
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 2, 4, 7 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 19 | Def 9
    shots: 10.1
    threes: 56
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 5
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 2-5, 11 | O 10 | R 8-9
    Penetration: X 3-5, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 12
    shots: 9.3
    threes: 65
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10, 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 4
    Rebound: Off 15 | Def 14
    shots: 15.4
    threes: 38
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-6 | O 10 | R 8-9
    Penetration: X 3-5, 7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | X+F(1) 2
    Three: X 2-6, 11 | O 10 | R 8-9
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 8 | Def 11
    shots: 11.2
    threes: 99
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 10-12 | R 8-9
    Penetration: X 3-7, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 12
    Rebound: Off 20 | Def 15
    shots: 8.4
    threes: 0
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-7, 12 | O 10 | R 8-9
    Penetration: X 3-7, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8-9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-4 | 2-6, 10
    Block: 15
    Rebound: Off 20 | Def 11
    shots: 4.8
    threes: 6
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 14
    Outside: X 2-4, 7 | O 10 | R 8-9
    Penetration: X 3-5, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 0
    Rebound: Off 19 | Def 9
    shots: 11.4
    threes: 64
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: -3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 12
    Outside: X 2-6 | O 10 | R 8-9
    Penetration: X 2, 4, 6, 10 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-6, 10 | 2-5, 11
    Block: 3
    Rebound: Off 17 | Def 14
    shots: 7.1
    threes: 44
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 16
    Outside: X 2-7, 12 | O 10 | R 8-9
    Penetration: X 3, 5-7, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 4
    Rebound: Off 10 | Def 12
    shots: 12.7
    threes: 71
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 3-5, 10 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 8-9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 12
    Rebound: Off 19 | Def 13
    shots: 0.5
    threes: 13
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 10 | Def 11
    shots: 3.2
    threes: 71
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6 | O 10 | R 8-9
    Penetration: X 2, 5-6, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 20
    Rebound: Off 13 | Def 7
    shots: 3.4
    threes: 32
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 8-9
    Penetration: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 0
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-6, 10
    Block: 1
    Rebound: Off 20 | Def 14
    shots: 4.8
    threes: 40
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-3, 11 | O 4 | R 8-9
    Penetration: X 3, 5 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 20 | Def 9
    shots: 5.4
    threes: 36
