format: 1
for: strat
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
stays: Kessler Edwards (2 of 2)
League FGA: 88.3
breaks: 43
players:
  - name: Domantas Sabonis
    position: C
    games: 79
    starts: 79
    minutes: 34.6
    leeway: 5
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-7 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 7, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 9 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 3 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 6
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 19 | Def 16
    shots: 13.6
    threes: 8
  - name: Harrison Barnes
    position: PF
    games: 82
    starts: 82
    minutes: 32.5
    leeway: 4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 10
    Outside: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 5, 12 | O 4 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 8, 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 8 | Def 9
    shots: 11.3
    threes: 40
  - name: De'Aaron Fox
    position: PG
    games: 73
    starts: 73
    minutes: 33.4
    leeway: 5
    Shooter: 3
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 2, 6-7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-9, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 6
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 13 | Def 12
    shots: 21.1
    threes: 24
  - name: Keegan Murray
    position: SF
    games: 80
    starts: 78
    minutes: 29.8
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 10 | Def 10
    shots: 11.5
    threes: 66
  - name: Kevin Huerter
    position: SG
    games: 75
    starts: 75
    minutes: 29.4
    leeway: 3
    Shooter: 1
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 9-10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 8
    shots: 15.5
    threes: 57
  - name: Malik Monk
    position: SG
    games: 77
    starts: 0
    minutes: 22.3
    leeway: 1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 8 | Def 10
    shots: 17.9
    threes: 48
  - name: Davion Mitchell
    position: PG
    games: 80
    starts: 9
    minutes: 18.1
    leeway: 1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 7 | Def 6
    shots: 9.2
    threes: 48
  - name: Trey Lyles
    position: PF
    games: 74
    starts: 0
    minutes: 16.9
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 2, 5, 7 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 13 | Def 14
    shots: 10.8
    threes: 55
  - name: Terence Davis
    position: SG
    games: 64
    starts: 5
    minutes: 13.1
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 7 | Def 12
    shots: 14.6
    threes: 68
  - name: Chimezie Metu
    position: PF
    games: 66
    starts: 0
    minutes: 10.4
    leeway: -2
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 9, 12 | O 11 | R 8, 10
    Penetration: X 2, 5-7, 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 13
    Rebound: Off 15 | Def 16
    shots: 9.6
    threes: 15
  - name: Richaun Holmes
    position: C
    games: 42
    starts: 1
    minutes: 8.3
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-6, 9, 12 | O 11 | R 8, 10
    Penetration: X 3-7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | O 12 | X+F(1) 2
    Three: X 2-4, 7 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 18 | Def 10
    shots: 9.4
    threes: 9
  - name: Kessler Edwards
    position: SF
    games: 22
    starts: 3
    minutes: 13.9
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 15
    Rebound: Off 14 | Def 9
    shots: 6.3
    threes: 57
  - name: KZ Okpala
    position: PF
    games: 35
    starts: 3
    minutes: 7.1
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3, 5, 7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 16
    Rebound: Off 8 | Def 9
    shots: 0.5
    threes: 50
  - name: Matthew Dellavedova
    position: PG
    games: 32
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 11-12 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 7 | Def 11
    shots: 5.6
    threes: 53
  - name: Alex Len
    position: C
    games: 26
    starts: 2
    minutes: 6.2
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 20 | Def 16
    shots: 2.8
    threes: 4
  - name: PJ Dozier
    position: SF
    games: 16
    starts: 0
    minutes: 4.9
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 3-6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 11 | O 4 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 6 | Def 14
    shots: 8
    threes: 48
  - name: Keon Ellis
    position: SG
    games: 16
    starts: 0
    minutes: 4.4
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 9-10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 1
    shots: 13.9
    threes: 65
  - name: Neemias Queta
    position: C
    games: 5
    starts: 0
    minutes: 5.8
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 20 | Def 16
    shots: 10.2
    threes: 0
  - name: Chima Moneke
    position: SF
    games: 2
    starts: 0
    minutes: 4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-6, 11 | O 12 | R 9-10
    Penetration: X 2, 4-5, 7 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 4
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 20 | Def 1
    shots: 12.7
    threes: 0
  - name: Deonte Burton
    position: PF
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 11
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11 | O 5 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 4 | Def 0
    shots: 4.9
    threes: 30
