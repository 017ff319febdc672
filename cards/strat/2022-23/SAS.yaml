format: 1
for: strat
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
League FGA: 88.3
breaks: 57
players:
  - name: Keldon Johnson
    position: SF
    games: 63
    starts: 63
    minutes: 32.7
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4, 8, 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 9 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 3
    Rebound: Off 9 | Def 10
    shots: 20.9
    threes: 32
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10
    Penetration: X 2, 5-6, 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 11 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 16 | Def 11
    shots: 15.3
    threes: 21
  - name: Malaki Branham
    position: SG
    games: 66
    starts: 32
    minutes: 23.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 2
    Rebound: Off 6 | Def 8
    shots: 16.1
    threes: 41
  - name: Jeremy Sochan
    position: PF
    games: 56
    starts: 53
    minutes: 26
    leeway: 2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 7 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 14 | Def 11
    shots: 15
    threes: 22
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    leeway: 3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 11 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 7
    Rebound: Off 12 | Def 9
    shots: 11.9
    threes: 27
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-6, 9 | O 11-12 | R 10
    Penetration: X 2, 5-7, 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 16 | Def 13
    shots: 14.1
    threes: 24
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 9 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-9
    Block: 2
    Rebound: Off 7 | Def 6
    shots: 15.7
    threes: 57
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    leeway: 2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7 | O 11-12 | R 10
    Penetration: X 3, 5-7, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 7 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 10
    Rebound: Off 20 | Def 14
    shots: 12.5
    threes: 0
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 9 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 7
    Rebound: Off 5 | Def 11
    shots: 18.3
    threes: 46
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 9 | R 10
    Penetration: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 7
    Rebound: Off 13 | Def 9
    shots: 16.1
    threes: 50
  - name: Romeo Langford
    position: SG
    games: 43
    starts: 21
    minutes: 19.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3, 5, 7, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 13
    Rebound: Off 20 | Def 3
    shots: 9.7
    threes: 20
  - name: Blake Wesley
    position: SG
    games: 37
    starts: 1
    minutes: 18.1
    leeway: -1
    Shooter: 1
    Spots: 4*
    3-Pt rating: 6
    Outside: X none | O 4 | R 10 | F(2) 2
    Penetration: X 2, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 7 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 8
    Rebound: Off 11 | Def 8
    shots: 11.2
    threes: 23
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    leeway: -1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4-5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 5
    Rebound: Off 6 | Def 7
    shots: 15.8
    threes: 69
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-7, 11-12 | O 9 | R 10
    Penetration: X 3-7, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-8 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 15
    Rebound: Off 20 | Def 13
    shots: 11.2
    threes: 3
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 2, 4, 8 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 10 | R 11 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 13
    shots: 14.4
    threes: 36
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    leeway: -3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-5, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 11
    Rebound: Off 11 | Def 13
    shots: 11.7
    threes: 29
  - name: Sandro Mamukelashvili
    position: C
    games: 19
    starts: 7
    minutes: 23.3
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 20 | Def 12
    shots: 14
    threes: 39
  - name: Dominick Barlow
    position: PF
    games: 28
    starts: 0
    minutes: 14.6
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 18
    Rebound: Off 20 | Def 11
    shots: 5.1
    threes: 5
  - name: Gorgui Dieng
    position: C
    games: 31
    starts: 1
    minutes: 11.5
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Defense: Steal 1-2 | F(1) 3-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 14 | Def 12
    shots: 10.5
    threes: 62
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 10 | Def 12
    shots: 17.3
    threes: 60
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    leeway: -4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 7
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-9 | 2-9 | 2-9 | 2-7, 10
    Block: 15
    Rebound: Off 13 | Def 12
    shots: 7.7
    threes: 43
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5, 11 | O 9 | R 10 | F(2) 2
    Penetration: X 4, 8 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 12 | R 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 0
    Rebound: Off 10 | Def 9
    shots: 10.1
    threes: 51
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-6, 11-12 | O 9 | R 10
    Penetration: X 2, 5-7, 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-9
    Block: 1
    Rebound: Off 13 | Def 18
    shots: 2.8
    threes: 26
