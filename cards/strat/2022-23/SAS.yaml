format: 1
for: strat
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -10
home edge: 2.8
swing bonus: -1
stays: Sandro Mamukelashvili (2 of 2), Devonte' Graham (2 of 2), Josh Richardson (1 of 2), Julian Champagnie (2 of 2), Jakob Poeltl (1 of 2)
League FGA: 88.3
breaks: 57
players:
  - name: Keldon Johnson
    position: SF
    games: 63
    starts: 63
    minutes: 32.7
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 9
    Outside: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    Penetration: X 7, 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 7, 12 | R 10 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9, 11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-5, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 9 | Def 12
    shots: 20
    threes: 35
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    leeway: 3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 6
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-4 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 19 | Def 13
    shots: 13.3
    threes: 21
  - name: Malaki Branham
    position: SG
    games: 66
    starts: 32
    minutes: 23.5
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-6 | O 11-12 | R 10
    Penetration: X 3-5, 7 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 10
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 7 | Def 9
    shots: 14.3
    threes: 42
  - name: Jeremy Sochan
    position: PF
    games: 56
    starts: 53
    minutes: 26
    leeway: 1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 3, 5, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3, 11 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 14 | Def 11
    shots: 14.3
    threes: 22
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 2, 4, 8 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 12 | Def 10
    shots: 13.7
    threes: 30
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    leeway: 2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-6, 11 | O 9 | R 10
    Penetration: X 2, 5-7 | O 12 | R 10 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6-7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 16 | Def 14
    shots: 13.9
    threes: 25
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-5 | O 11-12 | R 10
    Penetration: X 3, 5-6 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-6, 11-12 | O 9 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 5
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-7, 10 | 2-9 | 2-9 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 8
    shots: 15.4
    threes: 56
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    leeway: 1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 11-12 | R 10
    Penetration: X 3, 5-7, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5 | O 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 3
    Turnovers: 6
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 11
    Rebound: Off 17 | Def 15 | Crash 2
    shots: 13.3
    threes: 0
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    leeway: 2
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11-12 | O 5 | R 10
    Penetration: X 2, 4, 6 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 9-10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 9
    Rebound: Off 6 | Def 12
    shots: 18.2
    threes: 44
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    leeway: 1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 7 | O 11-12 | R 10
    Penetration: X 3, 5, 7 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-6 | O 11-12 | R 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 6
    Rebound: Off 12 | Def 10
    shots: 13.6
    threes: 49
  - name: Romeo Langford
    position: SG
    games: 43
    starts: 21
    minutes: 19.6
    leeway: 1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5, 11 | O 9 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 8
    Rebound: Off 20 | Def 5
    shots: 10.7
    threes: 23
  - name: Blake Wesley
    position: SG
    games: 37
    starts: 1
    minutes: 18.1
    leeway: 0
    Shooter: 1
    Spots: 4*
    3-Pt rating: 6
    Outside: X 2 | O 4 | R 10
    Penetration: X 2, 4 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 10 | Def 10
    shots: 9.3
    threes: 23
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    leeway: 0
    Shooter: 2
    Spots: 1*
    3-Pt rating: 16
    Outside: X 11 | O 4 | R 10 | F(2) 2-3
    Penetration: X 12 | O 4 | R 10 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Inside: X 4 | O 12 | R 10 | F(2) 6-8 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 11 | O 12 | F(2) 6-8 | X+F(1) 2-3
    Three: X 3-6 | O 11-12 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 1
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 6
    Rebound: Off 8 | Def 9
    shots: 13.6
    threes: 70
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-6, 8, 11 | O 9 | R 10
    Penetration: X 3, 5-7, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-8 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-9, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 7 | O 11-12 | R 10 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 24-27 | T 28-30
    Assist: 3
    Turnovers: 8
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-15 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 15
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 11.4
    threes: 6
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    leeway: -2
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 5 | R 11 | F(2) 2
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-29 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 7
    Defense: Steal 1-8 | F(1) 9-15 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 7
    Rebound: Off 10 | Def 14
    shots: 13.4
    threes: 36
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    leeway: 0
    Shooter: 0
    Spots: 1*
    3-Pt rating: 8
    Outside: X 3-4, 6 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 4, 6, 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6, 9 | O 11-12 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-15 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 8
    Rebound: Off 13 | Def 14
    shots: 10.1
    threes: 29
  - name: Sandro Mamukelashvili
    position: C
    games: 19
    starts: 7
    minutes: 23.3
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 9
    Outside: X 2-5, 11-12 | O 9 | R 10
    Penetration: X 3, 5, 7, 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 9 | O 12 | R 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3, 5 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 4
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 15
    threes: 38
  - name: Dominick Barlow
    position: PF
    games: 28
    starts: 0
    minutes: 14.6
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 2
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 3-5, 9 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6 | R 10 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 20
    Rebound: Off 18 | Def 12 | Crash 2
    shots: 6.9
    threes: 5
  - name: Gorgui Dieng
    position: C
    games: 31
    starts: 1
    minutes: 11.5
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 14
    Outside: X 2-4, 6 | O 11-12 | R 10
    Penetration: X 2, 4, 7, 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 24-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 24-27 | T 28-30
    Assist: 4
    Turnovers: 8
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-11 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 18 | Def 16
    shots: 10
    threes: 65
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 14
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 8 | O 12 | R 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 11 | O 9 | R 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 5
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 12
    Rebound: Off 10 | Def 14
    shots: 16.3
    threes: 63
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    leeway: -3
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-5, 11 | O 9 | R 10 | F(2) 2
    Penetration: X 5, 8 | O 12 | R 10 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 7 | O 12 | R 10 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 7, 9, 11 | O 12 | F(2) 5-6 | X+F(1) 2-3
    Three: X 3, 5 | O 4 | R 11 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-28 | T 29-30
    Assist: 5
    Turnovers: 7
    Help fouls: 6
    Defense: Steal none | F(1) 1-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 11
    Rebound: Off 14 | Def 11
    shots: 8.9
    threes: 40
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3-5 | O 11-12 | R 10 | F(2) 2
    Penetration: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 9 | O 12 | R 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 0
    Rebound: Off 12 | Def 14
    shots: 12.2
    threes: 50
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-5, 9 | O 11-12 | R 10
    Penetration: X 2, 4-5, 9 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-6 | O 12 | R 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 9, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 23-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 23-27 | T 28-30
    Assist: 1
    Turnovers: 9
    Help fouls: 6
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 1
    Rebound: Off 19 | Def 16
    shots: 4.4
    threes: 26
