format: 1
for: strat
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
stays: Jakob Poeltl (1 of 2), Josh Richardson (1 of 2), Devonte' Graham (2 of 2), Sandro Mamukelashvili (2 of 2), Julian Champagnie (2 of 2)
League FGA: 88.3
breaks: 53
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
    Outside: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    Penetration: X 4-5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 10
    shots: 20.7
    threes: 33
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 2, 5, 7 | O 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 20 | Def 11
    shots: 13.6
    threes: 19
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
    Fastbreak: X 3-7, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 3
    Rebound: Off 6 | Def 8
    shots: 15.3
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
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3, 5-6 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 15 | Def 10
    shots: 14.4
    threes: 23
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    leeway: 2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 12 | Def 9
    shots: 11.5
    threes: 26
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-6 | O 10 | R 9
    Penetration: X 2, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 16 | Def 14
    shots: 13.4
    threes: 25
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 3, 5, 7 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-7 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 6 | Def 6
    shots: 13.8
    threes: 58
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    leeway: 3
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10, 12 | O 11 | R 9
    Penetration: X 3, 5-7, 12 | O 10 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 20 | Def 14
    shots: 11.5
    threes: 0
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 2, 4, 7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 11
    Rebound: Off 5 | Def 10
    shots: 18.3
    threes: 41
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 7 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 9
    Rebound: Off 12 | Def 9
    shots: 14.6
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
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 20 | Def 4
    shots: 10
    threes: 24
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
    Penetration: X 2, 12 | O 4 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 7 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 9
    shots: 9.9
    threes: 26
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 16
    Outside: X 3-5 | O 10 | R 9 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 9 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 7
    shots: 13.5
    threes: 70
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-6, 8, 11 | O 9 | R 10
    Penetration: X 3-7, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-7, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 13
    Rebound: Off 20 | Def 13
    shots: 11.3
    threes: 7
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    Penetration: X 2, 7, 12 | O 10 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 10 | Def 13
    shots: 11.6
    threes: 30
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 2-6, 11 | O 9 | R 10
    Penetration: X 2, 4-5, 7, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 8
    Rebound: Off 11 | Def 13
    shots: 9.7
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
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 20 | Def 11
    shots: 15.9
    threes: 40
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
    Inside: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 20 | Def 10
    shots: 4.6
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
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 4
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 13 | Def 13
    shots: 10.7
    threes: 63
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 8 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 9 | Def 13
    shots: 16.2
    threes: 66
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-5, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 8 | O 12 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 6
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 12 | Def 10
    shots: 7.5
    threes: 45
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 8 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 0
    Rebound: Off 16 | Def 9
    shots: 10.1
    threes: 52
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 8 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11 | O 5 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 16 | Def 17
    shots: 3.3
    threes: 25
