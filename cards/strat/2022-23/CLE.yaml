format: 1
for: strat
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
League FGA: 88.3
breaks: 28
players:
  - name: Evan Mobley
    position: PF
    games: 79
    starts: 79
    minutes: 34.4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 12
    Rebound: Off 13 | Def 11
    shots: 11.8
    threes: 10
  - name: Darius Garland
    position: PG
    games: 69
    starts: 69
    minutes: 35.5
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 2, 6 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 1
    Rebound: Off 6 | Def 5
    shots: 16.3
    threes: 35
  - name: Donovan Mitchell
    position: SG
    games: 68
    starts: 68
    minutes: 35.8
    Shooter: 4
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 9-10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 4
    Rebound: Off 9 | Def 5
    shots: 20.5
    threes: 42
  - name: Caris LeVert
    position: SG
    games: 74
    starts: 30
    minutes: 30.2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 2, 5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-4
    Block: 4
    Rebound: Off 7 | Def 7
    shots: 10.5
    threes: 42
  - name: Jarrett Allen
    position: C
    games: 68
    starts: 68
    minutes: 32.6
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 10 | R 7-8
    Penetration: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10, 12 | F(2) 11 | X+F(1) 2
    Three: X 3 | O 4
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 7
    Rebound: Off 18 | Def 11
    shots: 9.2
    threes: 1
  - name: Isaac Okoro
    position: SF
    games: 76
    starts: 46
    minutes: 21.7
    Shooter: 0
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 9
    Rebound: Off 8 | Def 3
    shots: 5.6
    threes: 46
  - name: Cedi Osman
    position: SF
    games: 77
    starts: 2
    minutes: 20.1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 4 | Def 6
    shots: 9.9
    threes: 58
  - name: Lamar Stevens
    position: SF
    games: 62
    starts: 25
    minutes: 18.1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 3, 5, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 6
    Rebound: Off 9 | Def 9
    shots: 7.3
    threes: 31
  - name: Dean Wade
    position: PF
    games: 44
    starts: 13
    minutes: 20.3
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 16
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 8
    Rebound: Off 5 | Def 8
    shots: 3.7
    threes: 72
  - name: Kevin Love
    position: PF
    games: 41
    starts: 3
    minutes: 20
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 15
    Outside: X 12 | O 4 | R 7-8 | F(2) 2
    Penetration: X 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 9 | Def 14
    shots: 10.2
    threes: 66
  - name: Ricky Rubio
    position: PG
    games: 33
    starts: 2
    minutes: 17.2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 5
    Rebound: Off 6 | Def 8
    shots: 7.6
    threes: 45
  - name: Raul Neto
    position: PG
    games: 48
    starts: 1
    minutes: 10.5
    Shooter: 0
    Spots: 1*
    3-Pt rating: 9
    Outside: X 2-6, 11 | O 10 | R 7-8
    Penetration: X 2, 5-6, 9 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-10, 12 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-4 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 8 | Def 4
    shots: 4.9
    threes: 36
  - name: Robin Lopez
    position: C
    games: 37
    starts: 2
    minutes: 8.1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 3
    Outside: X 2-6, 10 | O 11-12 | R 7-8
    Penetration: X 3-6, 9 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | O 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1 | F(1) 2-8 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 8
    Rebound: Off 14 | Def 4
    shots: 7.6
    threes: 4
  - name: Mamadi Diakite
    position: C
    games: 22
    starts: 2
    minutes: 8
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 3-6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 11
    Rebound: Off 9 | Def 6
    shots: 8.5
    threes: 39
  - name: Danny Green
    position: SG
    games: 8
    starts: 0
    minutes: 11.9
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 3-4, 6, 12 | O 10 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 17
    Rebound: Off 5 | Def 5
    shots: 9.8
    threes: 80
  - name: Isaiah Mobley
    position: PF
    games: 12
    starts: 0
    minutes: 7
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-4 | 2-5, 11
    Block: 10
    Rebound: Off 10 | Def 11
    shots: 6.7
    threes: 30
  - name: Sam Merrill
    position: SG
    games: 5
    starts: 0
    minutes: 11.8
    Shooter: 1
    Spots: 1*
    3-Pt rating: 16
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 2, 5-6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 3
    Rebound: Off 3 | Def 12
    shots: 8.6
    threes: 98
  - name: Dylan Windler
    position: SF
    games: 3
    starts: 0
    minutes: 3.3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-4 | 2-4 | 2-5, 11 | 2-5, 11
    Block: 10
    Rebound: Off 3 | Def 0
    shots: 5.3
    threes: 53
