format: 1
for: strat
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 2.8
swing bonus: -1
stays: Jalen McDaniels (1 of 2), Mason Plumlee (1 of 2), Svi Mykhailiuk (2 of 2)
League FGA: 88.3
breaks: 47
players:
  - name: P.J. Washington
    position: PF
    games: 73
    starts: 73
    minutes: 32.6
    leeway: 1
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5-6 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 10 | Def 9
    shots: 14.4
    threes: 42
  - name: Terry Rozier
    position: SG
    games: 63
    starts: 63
    minutes: 35.3
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 2, 4, 7 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 5
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 11 | Def 10
    shots: 20.4
    threes: 40
  - name: Mason Plumlee
    position: C
    games: 56
    starts: 56
    minutes: 28.5
    leeway: 4
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-7, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 4, 7, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 2-5, 11 | O 10
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 5
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 10.3
    threes: 0
  - name: Gordon Hayward
    position: SF
    games: 50
    starts: 50
    minutes: 31.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 7
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 8 | Def 11
    shots: 12.3
    threes: 26
  - name: Kelly Oubre Jr.
    position: SF
    games: 48
    starts: 40
    minutes: 32.3
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 9 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9, 12 | O 10 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7-8 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-8 | F(1) 9-13 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 12 | Def 10
    shots: 21.4
    threes: 41
  - name: Jalen McDaniels
    position: SF
    games: 56
    starts: 21
    minutes: 26.7
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-8 | F(1) 9-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 13
    Rebound: Off 10 | Def 12
    shots: 11.5
    threes: 43
  - name: Dennis Smith Jr.
    position: PG
    games: 54
    starts: 15
    minutes: 25.7
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5 | O 10 | R 8
    Penetration: X 2, 5-6 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 10 | Def 12
    shots: 9.2
    threes: 23
  - name: LaMelo Ball
    position: PG
    games: 36
    starts: 36
    minutes: 35.2
    leeway: 5
    Shooter: 3
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 8
    Penetration: X 2, 4, 6 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | O 10 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 28-29 | T 30
    Assist: 8
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 5
    Rebound: Off 18 | Def 15 | Crash 1
    shots: 20.6
    threes: 52
  - name: Nick Richards
    position: C
    games: 65
    starts: 9
    minutes: 18.7
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-7, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 7, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7, 9-10 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7-12 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 6
    Defense: Steal none | F(1) 1-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 19 | Def 15 | Crash 1
    shots: 11.1
    threes: 0
  - name: JT Thor
    position: PF
    games: 69
    starts: 8
    minutes: 14
    leeway: -2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 11 | Def 9
    shots: 9.6
    threes: 50
  - name: Théo Maledon
    position: PG
    games: 44
    starts: 7
    minutes: 19.4
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 4, 7 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 6, 12 | O 10 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9-10 | O 11 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 13
    shots: 6
    threes: 36
  - name: Mark Williams
    position: C
    games: 43
    starts: 17
    minutes: 19.3
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 10 | O 11-12 | R 8
    Penetration: X 2, 5-7, 9, 12 | O 10 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-12 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 29-30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29-30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 13
    Rebound: Off 18 | Def 16 | Crash 1
    shots: 11.3
    threes: 0
  - name: Bryce McGowens
    position: SG
    games: 46
    starts: 7
    minutes: 17.1
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3, 5 | O 4 | R 8 | F(2) 2
    Penetration: X 6 | O 12 | R 8 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 8 | F(2) 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 10 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 11 | Def 9
    shots: 9
    threes: 37
  - name: Kai Jones
    position: C
    games: 46
    starts: 0
    minutes: 12
    leeway: 0
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-6, 11 | O 10 | R 8
    Penetration: X 3-6, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 11 | O 10 | F(2) 12 | X+F(1) 2
    Three: X 2-3 | O 4 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 5
    Help fouls: 5
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 14 | Def 11
    shots: 6.3
    threes: 15
  - name: James Bouknight
    position: SG
    games: 34
    starts: 0
    minutes: 15.1
    leeway: -2
    Shooter: 1
    Spots: 3*
    3-Pt rating: 13
    Outside: X 3-5 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 4, 6 | O 12 | R 8 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-8 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 7 | Def 11
    shots: 11.2
    threes: 58
  - name: Svi Mykhailiuk
    position: SF
    games: 19
    starts: 8
    minutes: 22.5
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 3-5, 10 | O 11-12 | R 8 | F(2) 2
    Penetration: X 4, 9, 12 | O 10 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-6, 10
    Block: 6
    Rebound: Off 16 | Def 8
    shots: 13.6
    threes: 56
  - name: Cody Martin
    position: SF
    games: 7
    starts: 0
    minutes: 19.1
    leeway: -3
    Shooter: 0
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 2, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 19 | Def 11
    shots: 7.3
    threes: 37
  - name: Xavier Sneed
    position: SF
    games: 4
    starts: 0
    minutes: 12
    leeway: -2
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 3-5, 9 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 7 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 8
    Defense: Steal none | F(1) 1-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 1 | Def 9
    shots: 13.7
    threes: 52
  - name: Kobi Simmons
    position: SG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-5 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 3
    Help fouls: 0
    Defense: Steal none | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 20
    Rebound: Off 16 | Def 8
    shots: 3
    threes: 68
