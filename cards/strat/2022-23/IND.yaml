format: 1
for: strat
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
League FGA: 88.3
breaks: 45
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    Shooter: 2
    Spots: 2*
    3-Pt rating: 15
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 6
    Rebound: Off 6 | Def 8
    shots: 14.6
    threes: 66
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    Shooter: 2
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3, 6 | O 4 | R 10 | F(2) 2
    Penetration: X 4, 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 3
    Rebound: Off 11 | Def 7
    shots: 15.7
    threes: 29
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    Shooter: 0
    Spots: 3*
    3-Pt rating: 10
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 3-5, 7 | O 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 9 | O 11-12 | R 10
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 5 | Def 4
    shots: 11.2
    threes: 40
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    Shooter: 2
    Spots: 1*
    3-Pt rating: 11
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 2, 4-6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 9
    Defense: Steal 1-6 | F(1) 7-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 9 | Def 8
    shots: 16.2
    threes: 46
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-7, 11 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6-8 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7-8, 12 | O 10 | R 9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 11 | O 5 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-10 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 17
    Rebound: Off 9 | Def 11
    shots: 14.6
    threes: 30
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5 | O 10 | R 9 | F(2) 2
    Penetration: X 4, 10, 12 | R 9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10, 12 | R 9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 7 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-12 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 12
    Rebound: Off 7 | Def 8
    shots: 10.8
    threes: 51
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-5, 7 | O 10 | R 9
    Penetration: X 3-6, 10, 12 | R 9 | X+F(1) 2 | BL 11
    Inside: X 3-6, 8 | O 12 | R 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2-6, 11-12 | O 9 | R 10
    FT: 1-17
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 28-29 | T 30
    Assist: 7
    Defense: Steal 1-7 | F(1) 8-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 12 | Def 9
    shots: 10.6
    threes: 10
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-6, 10 | O 11-12 | R 9
    Penetration: X 2, 4, 6-7, 12 | O 10 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 10 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 12 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 16 | Def 11
    shots: 13.9
    threes: 34
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 3, 5 | O 4 | R 10 | F(2) 2
    Penetration: X 8 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 4-5 | O 12 | R 10 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 5
    Rebound: Off 10 | Def 9
    shots: 9.9
    threes: 43
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 2
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 2, 4-6, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 12 | O 4 | R 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-12 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-9
    Block: 20
    Rebound: Off 18 | Def 9
    shots: 10.1
    threes: 4
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 5 | O 4 | R 10 | F(2) 2
    Penetration: X 9 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 8 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5, 10 | O 11-12 | R 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 5 | Def 7
    shots: 12.7
    threes: 50
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 9
    Penetration: X 2, 4, 7 | O 12 | R 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 9 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 7
    Rebound: Off 7 | Def 8
    shots: 14.4
    threes: 44
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 3-6, 9 | O 12 | R 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 10
    Rebound: Off 18 | Def 1
    shots: 10.3
    threes: 25
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 3-6, 11 | O 9 | R 10 | F(2) 2
    Penetration: X 2, 6-7, 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7, 9 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11 | O 5 | R 10 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-5 | F(1) 6-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 16
    Rebound: Off 20 | Def 8
    shots: 10.1
    threes: 23
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 14
    Outside: X 2-6, 11 | O 9 | R 10
    Penetration: X 2, 4, 6-7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 10, 12 | O 11 | R 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 10
    Rebound: Off 3 | Def 6
    shots: 5.4
    threes: 59
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4 | O 10 | R 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-14 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 6 | Def 8
    shots: 8.1
    threes: 28
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 7 | O 11-12 | R 10
    Penetration: X 2, 4, 6-7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3, 11 | O 4 | R 9 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 17
    Rebound: Off 11 | Def 8
    shots: 13.8
    threes: 23
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 3-4, 7 | O 10 | R 9 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10, 12 | R 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 20 | Def 9
    shots: 13.7
    threes: 48
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-5, 10, 12 | O 11 | R 9
    Penetration: X 3, 5-6, 10 | O 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-4 | F(1) 5-9 | T 18 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 1
    Rebound: Off 0 | Def 9
    shots: 11
    threes: 92
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    Shooter: 0
    Spots: 2*
    3-Pt rating: 4
    Outside: X 2-6, 10 | O 11-12 | R 9
    Penetration: X 2, 5-7, 12 | O 10 | R 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10 | O 12 | R 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-15 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 20 | Def 9
    shots: 6.1
    threes: 10
