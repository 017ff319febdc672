format: 1
for: strat
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
League FGA: 88.3
breaks: 40
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 7 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 9, 12 | O 10 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 5 | Def 10
    shots: 19.1
    threes: 35
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 7 | O 10 | R 8
    Penetration: X 2, 5-6, 9, 12 | O 10 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 10 | Def 6
    shots: 10.8
    threes: 36
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-7, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 7, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4 | O 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 19 | Def 14
    shots: 9.8
    threes: 0
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 7 | Def 10
    shots: 9.1
    threes: 19
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    Shooter: 2
    Spots: 1*
    3-Pt rating: 12
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 9 | Def 7
    shots: 13.5
    threes: 50
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 7
    shots: 17.5
    threes: 36
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-7 | O 10 | R 8
    Penetration: X 3, 5-7, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 11
    Rebound: Off 11 | Def 12
    shots: 16.3
    threes: 35
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 7 | O 10 | R 8
    Penetration: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 3 | Def 5
    shots: 9.4
    threes: 49
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 2, 4, 7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 1 | Def 3
    shots: 4.3
    threes: 58
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9, 12 | O 10 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Defense: Steal 1-3 | F(1) 4-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 12
    shots: 16.2
    threes: 34
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 3, 5 | O 4 | R 8 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 9 | Def 7
    shots: 8.9
    threes: 55
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 7 | O 10 | R 8
    Penetration: X 3-6, 10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 7 | O 10 | R 8
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 6
    shots: 3.6
    threes: 53
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-3, 11 | O 4 | R 8
    Penetration: X 2, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 6 | Def 5
    shots: 10.2
    threes: 59
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-5, 7 | O 10 | R 8 | F(2) 2
    Penetration: X 4-5, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8, 10-11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 13 | Def 6
    shots: 9
    threes: 24
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 11 | O 10 | R 8
    Penetration: X 2, 5, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 5 | Def 0
    shots: 7.7
    threes: 54
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 4, 7, 10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 20 | Def 8
    shots: 17.8
    threes: 28
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 8
    Penetration: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 7 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 2 | Def 0
    shots: 7.7
    threes: 100
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6, 9 | O 10 | R 8
    Penetration: X 3-7 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9-10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10-11 | O 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 9 | Def 5
    shots: 11
    threes: 39
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 5
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9, 12 | O 10 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 13 | Def 13
    shots: 11.7
    threes: 15
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 3, 5-6, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 6 | Def 19
    shots: 12.2
    threes: 0
