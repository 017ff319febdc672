format: 1
for: strat
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
drafted: no
League FGA: 88.3
breaks: 36
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    games: 76
    starts: 76
    minutes: 31.3
    leeway: 2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3, 6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Defense: Steal 1-7 | F(1) 8-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 5 | Def 5
    shots: 10.5
    threes: 48
  - name: Nikola Jokić
    position: C
    games: 69
    starts: 69
    minutes: 33.7
    leeway: 5
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 8, 10 | O 11-12 | R 7, 9
    Penetration: X 2, 4-5, 8, 10, 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 8, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8-12 | F(2) 7 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 29 | T 30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 29 | T 30
    Assist: 9
    Defense: Steal 1-6 | F(1) 7-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 16 | Def 16
    shots: 15.7
    threes: 12
  - name: Bruce Brown
    position: SF
    games: 80
    starts: 31
    minutes: 28.5
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-4, 10 | O 11-12 | R 8-9
    Penetration: X 3, 5, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 9 | Def 9
    shots: 11.2
    threes: 35
  - name: Jamal Murray
    position: PG
    games: 65
    starts: 65
    minutes: 32.8
    leeway: 4
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11 | O 10 | R 7, 9
    Penetration: X 2, 6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 12 | O 10 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 14 | Def 10
    shots: 17.6
    threes: 41
  - name: Aaron Gordon
    position: PF
    games: 68
    starts: 68
    minutes: 30.2
    leeway: 3
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-5, 10, 12 | O 11 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6, 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10-11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 17 | Def 9
    shots: 13.3
    threes: 18
  - name: Michael Porter Jr.
    position: SF
    games: 62
    starts: 62
    minutes: 29
    leeway: 2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 11 | O 10 | R 7, 9 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-3 | F(1) 4-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 9
    Rebound: Off 9 | Def 11
    shots: 16.8
    threes: 57
  - name: Christian Braun
    position: SG
    games: 76
    starts: 6
    minutes: 15.5
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5, 10 | O 11-12 | R 8-9
    Penetration: X 3-6 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10 | O 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7, 9
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 16 | Def 10
    shots: 7
    threes: 31
  - name: Jeff Green
    position: PF
    games: 56
    starts: 4
    minutes: 19.5
    leeway: -1
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 11 | Def 7
    shots: 8.2
    threes: 29
  - name: Vlatko Čančar
    position: PF
    games: 60
    starts: 9
    minutes: 14.8
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7, 9
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 7
    shots: 9.8
    threes: 47
  - name: Bones Hyland
    position: PG
    games: 42
    starts: 1
    minutes: 19.5
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2, 4 | O 10 | R 7, 9
    Penetration: X 2, 4 | O 12 | R 7, 9 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 6 | Def 9
    shots: 19.3
    threes: 52
  - name: Zeke Nnaji
    position: PF
    games: 53
    starts: 5
    minutes: 13.7
    leeway: -3
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-6, 8, 12 | O 10 | R 7, 9
    Penetration: X 2, 5-6, 8, 10 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10 | O 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-12 | F(2) 4 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 7, 9 | F(2) 2
    FT: 1-13
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Defense: Steal 1-4 | F(1) 5-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 14
    Rebound: Off 19 | Def 7
    shots: 9.5
    threes: 29
  - name: DeAndre Jordan
    position: C
    games: 39
    starts: 8
    minutes: 15
    leeway: -3
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 10-12 | R 8-9
    Penetration: X 3-7, 10, 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-12 | X+F(1) 2
    Three: X 2-6 | O 10
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Defense: Steal 1-3 | F(1) 4-9 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 18 | Def 15
    shots: 5.9
    threes: 1
  - name: Ish Smith
    position: PG
    games: 43
    starts: 0
    minutes: 9.3
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 3
    Outside: X 2-4, 10 | O 11-12 | R 7, 9
    Penetration: X 3-4, 6 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2, 4 | O 10 | R 8-9
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 7
    Defense: Steal 1-4 | F(1) 5-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 13
    shots: 2.7
    threes: 9
  - name: Reggie Jackson
    position: PG
    games: 16
    starts: 2
    minutes: 19.9
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3-5, 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7, 9
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Defense: Steal 1-5 | F(1) 6-8 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 6 | Def 6
    shots: 11.3
    threes: 55
  - name: Davon Reed
    position: SG
    games: 35
    starts: 1
    minutes: 9
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 12
    Outside: X none | O 4 | R 7, 9 | F(2) 2
    Penetration: X 2 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | O 10 | R 7, 9 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-6 | F(1) 7-11 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 8 | Def 12
    shots: 5.8
    threes: 56
  - name: Thomas Bryant
    position: C
    games: 18
    starts: 1
    minutes: 11.4
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-3, 5 | O 4 | R 7, 9
    Penetration: X 3-4, 10 | O 12 | R 7, 9 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7, 9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7, 9
    FT: 1-15
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 0
    Defense: Steal 1-2 | F(1) 3-7 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 19 | Def 12
    shots: 7.9
    threes: 11
  - name: Peyton Watson
    position: SG
    games: 23
    starts: 2
    minutes: 8.1
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 5-6 | O 12 | R 7, 9 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 10, 12 | O 11 | R 7, 9 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Defense: Steal 1-2 | F(1) 3-6 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 16 | Def 13
    shots: 7.3
    threes: 27
  - name: Jack White
    position: SF
    games: 17
    starts: 0
    minutes: 3.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 7, 9
    Penetration: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 10 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 3
    Defense: Steal 1-5 | F(1) 6-10 | T 18 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 16
    shots: 3.6
    threes: 43
