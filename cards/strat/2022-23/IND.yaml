format: 1
for: strat
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
stays: Jordan Nwora (2 of 2), Terry Taylor (1 of 2), Goga Bitadze (1 of 2), George Hill (2 of 2)
League FGA: 88.3
breaks: 55
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-3, 6 | O 4 | R 10
    Penetration: X 2, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-7 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 7 | Def 9
    shots: 14.4
    threes: 65
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -1
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-4 | O 11-12 | R 10 | F(2) 2
    Penetration: X 8 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 14 | Def 7
    shots: 16
    threes: 28
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-5, 11 | O 10 | R 9
    Penetration: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 11 | O 12 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 8 | Def 7
    shots: 11
    threes: 41
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 5
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 30
    Assist: 9
    Defense: Steal 1-7 | F(1) 8-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 14 | Def 10
    shots: 16.2
    threes: 46
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6, 8 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6-7, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 10, 12 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 18
    Rebound: Off 12 | Def 13
    shots: 14.9
    threes: 31
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    Penetration: X 2, 7, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 11 | Def 9
    shots: 10.6
    threes: 52
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 10 | O 11-12 | R 9
    Penetration: X 3-6 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7, 12 | O 10 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 10
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 7
    Defense: Steal 1-8 | F(1) 9-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 15 | Def 11
    shots: 11.9
    threes: 10
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6, 11 | O 10 | R 9
    Penetration: X 2, 4, 6-7 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | O 10 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 19 | Def 13
    shots: 13.6
    threes: 34
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 4 | O 3, 12 | R 10 | F(2) 2
    Penetration: X 4 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 13 | Def 10
    shots: 10.6
    threes: 41
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: -2
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 4 | O 10 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-13 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 20
    Rebound: Off 20 | Def 11
    shots: 10
    threes: 5
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3 | O 4 | R 10 | F(2) 2
    Penetration: X 2, 5 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 7 | Def 7
    shots: 12.5
    threes: 50
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 3-5, 10 | R 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | O 10 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 11
    shots: 15.8
    threes: 44
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 20 | Def 1
    shots: 7.9
    threes: 25
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-6, 11 | O 9 | R 10 | F(2) 2
    Penetration: X 4, 7, 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 11 | O 5 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-6 | F(1) 7-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 20 | Def 7
    shots: 8.2
    threes: 22
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 5, 7 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-7 | O 10 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-9
    Block: 8
    Rebound: Off 6 | Def 9
    shots: 8.5
    threes: 56
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-16 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 7 | Def 10
    shots: 6.7
    threes: 21
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 16 | Def 7
    shots: 13.5
    threes: 22
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 3-4, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7, 12 | O 10 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9-10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 20 | Def 11
    shots: 10.5
    threes: 45
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 2, 4, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 8
    shots: 13.7
    threes: 83
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-4, 7 | O 10 | R 9
    Penetration: X 2, 4, 6, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10, 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-8 | F(1) 9-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 9
    shots: 5.9
    threes: 13
