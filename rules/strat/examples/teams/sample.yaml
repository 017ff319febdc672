# Both teams in the examples. The cards differ little, so an example changes only what it is about.
format: 1
for: strat
id: SAM
name: Samples
games: 80
League FGA: 90
breaks: 0
players:
  - name: Sample Right Guard
    position: PG
    games: 80
    starts: 80
    minutes: 32
    Shooter: 2
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Left Guard
    position: SG
    games: 80
    starts: 80
    minutes: 32
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Right Forward
    position: SF
    games: 80
    starts: 80
    minutes: 32
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Left Forward
    position: PF
    games: 80
    starts: 80
    minutes: 32
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Center
    position: C
    games: 80
    starts: 80
    minutes: 32
    Shooter: 0
    Spots: I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 8
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Reserve Guard
    position: SG
    games: 80
    starts: 0
    minutes: 16
    Shooter: 0
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 2
    Rebound: Off 8 | Def 8
    threes: 0
  - name: Sample Reserve Center
    position: C
    games: 80
    starts: 0
    minutes: 16
    Shooter: 0
    Spots: I
    3-Pt rating: 1
    Outside: X 2-5, 11 | O 9 | R 10 | F(2) 12
    Penetration: X 2-5 | O 8 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Inside: X 2-5 | O 9 | F(2) 6, 11 | X+F(1) 12 | BL 10
    Fastbreak: X 2-7 | F(2) 8 | X+F(1) 12
    Three: X 3-6 | O 9 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-4 | Open 5-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-24 | Stolen 29 | T 30
    Defense: Steal 1-3 | F(1) 4-9 | T 10 | Open 19-20
    X columns: 2-5, 11 | 2-5, 11 | 2-5, 11 | 2-5, 11
    Block: 8
    Rebound: Off 8 | Def 8
    threes: 0
