format: 1
for: strat
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
stays: Jakob Poeltl (2 of 2), Will Barton (2 of 2), Justin Champagnie (1 of 2)
League FGA: 88.3
breaks: 35
players:
  - name: Scottie Barnes
    position: SF
    games: 77
    starts: 76
    minutes: 34.8
    leeway: 4
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 16 | Def 11
    shots: 14.4
    threes: 22
  - name: Pascal Siakam
    position: PF
    games: 71
    starts: 71
    minutes: 37.4
    leeway: 6
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 8, 10
    Penetration: X 2, 4, 6, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 11 | Def 12
    shots: 19.5
    threes: 19
  - name: Fred VanVleet
    position: PG
    games: 69
    starts: 69
    minutes: 36.7
    leeway: 6
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 4, 9 | O 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8, 10 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 6 | R 9-10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8
    FB passing: Dazzler 1-6 | FB shot 7-21
    Assist: 5
    Defense: Steal 1-9 | F(1) 10-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 13 | Def 11
    shots: 16.9
    threes: 53
  - name: OG Anunoby
    position: SF
    games: 67
    starts: 67
    minutes: 35.6
    leeway: 5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-6 | O 11-12 | R 9-10
    Penetration: X 2, 4, 6, 8 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-9 | F(1) 10-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 13
    Rebound: Off 13 | Def 9
    shots: 13.3
    threes: 41
  - name: Gary Trent Jr.
    position: SG
    games: 66
    starts: 44
    minutes: 32.1
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-9 | F(1) 10-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 2
    Rebound: Off 6 | Def 5
    shots: 17.4
    threes: 49
  - name: Chris Boucher
    position: PF
    games: 76
    starts: 0
    minutes: 20
    leeway: -3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6 | O 11-12 | R 9-10
    Penetration: X 2, 4, 6, 8 | O 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 9-10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler none | Open 1-2
    FB passing: Dazzler 1-3 | FB shot 4-21
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-11 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 11
    Rebound: Off 20 | Def 13
    shots: 12.2
    threes: 33
  - name: Precious Achiuwa
    position: C
    games: 55
    starts: 12
    minutes: 20.7
    leeway: -4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 14
    shots: 13.8
    threes: 26
  - name: Christian Koloko
    position: C
    games: 58
    starts: 19
    minutes: 13.8
    leeway: -2
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-4, 6 | O 11-12 | R 9-10
    Penetration: X 2, 5-6 | O 12 | R 9-10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7, 12 | R 9-10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 5 | O 4 | R 8, 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-14 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 19
    Rebound: Off 20 | Def 8
    shots: 5.1
    threes: 9
  - name: Thaddeus Young
    position: PF
    games: 54
    starts: 9
    minutes: 14.7
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10-11 | O 12 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-11 | F(1) 12-17 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 4
    Rebound: Off 19 | Def 10
    shots: 7.9
    threes: 15
  - name: Jakob Poeltl
    position: C
    games: 26
    starts: 25
    minutes: 27.2
    leeway: 4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 11 | O 9 | R 8, 10
    Penetration: X 3-7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-10, 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-14 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 8
    Rebound: Off 20 | Def 14
    shots: 12.4
    threes: 0
  - name: Malachi Flynn
    position: PG
    games: 53
    starts: 2
    minutes: 13
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 2
    Rebound: Off 11 | Def 10
    shots: 12.1
    threes: 55
  - name: Juancho Hernangómez
    position: PF
    games: 42
    starts: 10
    minutes: 14.6
    leeway: -3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 2-6, 9, 12 | O 11 | R 8, 10
    Penetration: X 3-7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2, 4 | O 3, 12 | R 9-10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 5
    Rebound: Off 10 | Def 12
    shots: 2
    threes: 56
  - name: Dalano Banton
    position: PG
    games: 31
    starts: 2
    minutes: 9
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 9-10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 4
    Defense: Steal 1-8 | F(1) 9-14 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 19 | Def 13
    shots: 14.3
    threes: 37
  - name: Jeff Dowtin
    position: PG
    games: 25
    starts: 0
    minutes: 10.4
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-5, 11 | O 9 | R 8, 10
    Penetration: X 3, 5, 7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6
    FB passing: Dazzler 1-5 | FB shot 6-21
    Assist: 3
    Defense: Steal 1-6 | F(1) 7-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 12 | Def 6
    shots: 4.1
    threes: 23
  - name: Will Barton
    position: SG
    games: 16
    starts: 2
    minutes: 13.2
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-4 | O 11-12 | R 9-10
    Penetration: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | R 9-10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 8, 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-8 | F(1) 9-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 10
    Rebound: Off 8 | Def 11
    shots: 11.5
    threes: 56
  - name: Khem Birch
    position: C
    games: 20
    starts: 0
    minutes: 8.1
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 11 | Def 7
    shots: 4.3
    threes: 5
  - name: Otto Porter Jr.
    position: SF
    games: 8
    starts: 2
    minutes: 18.3
    leeway: -3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3, 5-6, 9, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 2
    Defense: Steal 1-11 | F(1) 12-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 0
    Rebound: Off 9 | Def 9
    shots: 6
    threes: 49
  - name: Joe Wieskamp
    position: SF
    games: 9
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 1 | Def 6
    shots: 5.8
    threes: 81
  - name: Ron Harper Jr.
    position: PF
    games: 9
    starts: 0
    minutes: 5.3
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-7 | O 11-12 | R 8, 10
    Penetration: X 3, 5-7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-12 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 14
    Rebound: Off 20 | Def 8
    shots: 12.9
    threes: 51
  - name: Justin Champagnie
    position: SF
    games: 3
    starts: 0
    minutes: 3.7
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 1
    Outside: X 2-5, 7 | O 11-12 | R 8, 10
    Penetration: X 2, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8, 10-11 | O 12 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4
    FB passing: Dazzler 1-4 | FB shot 5-21
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 20 | Def 20
    shots: 10.7
    threes: 0
