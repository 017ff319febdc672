format: 1
for: strat
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
League FGA: 88.3
breaks: 31
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 5 | Def 11
    shots: 17.6
    threes: 41
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 5, 10, 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 5 | O 4 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 11 | Def 12
    shots: 16.8
    threes: 31
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    Shooter: 0
    Spots: 1*
    3-Pt rating: 15
    Outside: X 2-5, 7 | O 10 | R 8-9
    Penetration: X 3-5, 7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 7 | O 11-12 | R 8, 10
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-4 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 3 | Def 4
    shots: 9.9
    threes: 65
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-5, 11 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 4, 6 | O 12 | R 8-9 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 8
    Rebound: Off 8 | Def 13
    shots: 10.4
    threes: 37
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 3-6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8 | O 11 | X+F(1) 2
    Three: X 2-6 | O 10 | R 8-9
    FT: 1-16
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 9 | Def 10
    shots: 11.2
    threes: 39
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9, 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 8 | Def 5
    shots: 18.9
    threes: 23
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 10-12 | R 8-9
    Penetration: X 2, 4, 6-7, 10, 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 7, 10, 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-12 | F(2) 6 | X+F(1) 3
    Three: X 2-4, 7 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 17
    Rebound: Off 17 | Def 10
    shots: 9.4
    threes: 0
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    Shooter: 0
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8-9
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Defense: Steal 1-9 | F(1) 10-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 20 | Def 7
    shots: 6.5
    threes: 38
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 7 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 15
    Rebound: Off 20 | Def 10
    shots: 6.7
    threes: 33
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    Shooter: 1
    Spots: 3*
    3-Pt rating: 11
    Outside: X 4 | O 10 | R 8-9
    Penetration: X 2, 4 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 8-9 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 3 | Def 8
    shots: 10
    threes: 49
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4, 6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8, 10 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 8-9
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-2 | F(1) 3-5 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 6 | Def 9
    shots: 14.1
    threes: 26
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 3-6, 9 | O 11-12 | R 8, 10 | F(2) 2
    Penetration: X 5, 7, 12 | R 8, 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-10, 12 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 4 | O 3, 12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 12 | Def 5
    shots: 6.4
    threes: 18
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 3, 5-6, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 12 | Def 7
    shots: 9.9
    threes: 16
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 3-5, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-6 | O 11-12 | R 8, 10
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 9 | Def 6
    shots: 12.8
    threes: 49
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 3-4, 7 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 8, 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 7 | Def 9
    shots: 11.4
    threes: 41
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    Shooter: 1
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    Penetration: X 2, 7, 12 | O 10 | R 8-9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 8-9 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-8 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 8 | Def 1
    shots: 8.9
    threes: 24
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 2
    Outside: X 2-6, 11 | O 9 | R 8, 10
    Penetration: X 3-6, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 8, 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 20 | Def 10
    shots: 6.7
    threes: 4
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 11
    Outside: X 3-6, 11 | O 9 | R 8, 10 | F(2) 2
    Penetration: X 4, 7, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 12 | R 8, 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 15
    Rebound: Off 12 | Def 9
    shots: 6.6
    threes: 43
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 12
    Outside: X 2 | O 4 | R 8, 10
    Penetration: X 4 | O 2, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4 | O 10 | R 8-9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 11
    shots: 5.4
    threes: 48
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    Shooter: 0
    Spots: 3*
    3-Pt rating: 9
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-3, 6 | O 4 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-7 | F(1) 8-12 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 20 | Def 5
    shots: 3.2
    threes: 39
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4, 7 | O 11-12 | R 8, 10
    Penetration: X 3-5, 9 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 4
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 17 | Def 12
    shots: 4
    threes: 0
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 2, 5-6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7, 12 | O 10 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-8 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 0
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 9 | Def 7
    shots: 4
    threes: 55
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 8-9
    Penetration: X 2, 5-6 | O 12 | R 8-9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8-9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 10
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 2
    Rebound: Off 3 | Def 0
    shots: 5.2
    threes: 37
