format: 1
for: strat
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 2.8
swing bonus: -1
stays: Justin Champagnie (1 of 2), Jakob Poeltl (2 of 2), Will Barton (2 of 2)
League FGA: 88.3
breaks: 36
players:
  - name: Scottie Barnes
    position: SF
    games: 77
    starts: 76
    minutes: 34.8
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 6 | O 4 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 18 | Def 12
    shots: 13.6
    threes: 19
  - name: Pascal Siakam
    position: PF
    games: 71
    starts: 71
    minutes: 37.4
    leeway: 6
    Shooter: 3
    Spots: 2* I
    3-Pt rating: 6
    Outside: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    Penetration: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 7 | O 12 | R 8, 10 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-4, 6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 6
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 12 | Def 13
    shots: 18.2
    threes: 19
  - name: Fred VanVleet
    position: PG
    games: 69
    starts: 69
    minutes: 36.7
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3, 5 | O 4 | R 8-9 | F(2) 2
    Penetration: X 4, 12 | O 10 | R 8-9 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 12 | O 10 | R 8-9 | F(2) 5, 7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4, 6, 10 | O 11 | F(2) 5, 7 | X+F(1) 2-3
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 30
    Assist: 6
    Turnovers: 5
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 13
    shots: 14.6
    threes: 52
  - name: OG Anunoby
    position: SF
    games: 67
    starts: 67
    minutes: 35.6
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-4, 11-12 | O 5 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 12 | R 8, 10 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 7 | O 10 | R 8-9 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-9 | F(1) 10-15 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 13 | Def 11
    shots: 13
    threes: 40
  - name: Gary Trent Jr.
    position: SG
    games: 66
    starts: 44
    minutes: 32.1
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-3, 6 | O 4 | R 8, 10
    Penetration: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 9-10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-6 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 0
    Defense: Steal 1-7 | F(1) 8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 7
    shots: 15.3
    threes: 48
  - name: Chris Boucher
    position: PF
    games: 76
    starts: 0
    minutes: 20
    leeway: -3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 9
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 10 | R 8-9 | F(2) 2
    FT: 1-15
    Passing: Dazzler none | Open 1-2 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | T 30
    Assist: 0
    Turnovers: 1
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 11.7
    threes: 33
  - name: Precious Achiuwa
    position: C
    games: 55
    starts: 12
    minutes: 20.7
    leeway: -3
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 7
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 7
    Help fouls: 2
    Defense: Steal 1-5 | F(1) 6-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 19 | Def 15
    shots: 11.4
    threes: 24
  - name: Christian Koloko
    position: C
    games: 58
    starts: 19
    minutes: 13.8
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-5 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 6 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 7 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3 | O 4 | R 8-9 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 19 | Def 10 | Crash 1
    shots: 3.9
    threes: 7
  - name: Thaddeus Young
    position: PF
    games: 54
    starts: 9
    minutes: 14.7
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 5
    Outside: X 2-6 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-6, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9-10 | O 11 | X+F(1) 2
    Three: X 3 | O 4 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 5
    Help fouls: 8
    Defense: Steal 1-14 | F(1) 15-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 17 | Def 11 | Crash 1
    shots: 6.7
    threes: 16
  - name: Jakob Poeltl
    position: C
    games: 26
    starts: 25
    minutes: 27.2
    leeway: 4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 10-11 | O 12 | R 8-9
    Penetration: X 3-7 | O 12 | R 8-9 | X+F(1) 2 | BL 11
    Inside: X 3-7 | O 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 7 | O 10
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 5
    Help fouls: 3
    Defense: Steal 1-8 | F(1) 9-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 18 | Def 15 | Crash 2
    shots: 11.5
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
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 3, 6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 6 | O 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 11-12 | O 9 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 12 | Def 9
    shots: 10.1
    threes: 51
  - name: Juancho Hernangómez
    position: PF
    games: 42
    starts: 10
    minutes: 14.6
    leeway: -2
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 13
    Outside: X 2-6, 11 | O 10 | R 8-9
    Penetration: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-6, 10 | R 8-9 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 10-11 | F(2) 12 | X+F(1) 2
    Three: X 2, 4 | O 3, 12 | R 8, 10
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 3
    Rebound: Off 12 | Def 13
    shots: 1.9
    threes: 57
  - name: Dalano Banton
    position: PG
    games: 31
    starts: 2
    minutes: 9
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-6, 11 | O 10 | R 8-9
    Penetration: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 10, 12 | R 8-9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-9 | F(1) 10-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 17 | Def 15 | Crash 1
    shots: 14
    threes: 41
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
    Penetration: X 3-5, 9 | R 8, 10 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 7, 12 | R 8, 10 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5 | O 11-12 | R 8, 10
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 7
    Rebound: Off 16 | Def 8
    shots: 2.6
    threes: 24
  - name: Will Barton
    position: SG
    games: 16
    starts: 2
    minutes: 13.2
    leeway: 0
    Shooter: 1
    Spots: 3*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8, 10
    Penetration: X 3-5 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10 | R 8-9
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 0
    Help fouls: 5
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 14
    Rebound: Off 13 | Def 12
    shots: 10.4
    threes: 49
  - name: Khem Birch
    position: C
    games: 20
    starts: 0
    minutes: 8.1
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 3-5, 7 | O 12 | R 8, 10 | X+F(1) 2 | BL 11
    Inside: X 3-5, 7, 12 | R 8, 10 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9, 11 | O 12 | X+F(1) 2
    Three: X 2-4, 11-12 | O 5 | R 8, 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 5
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 17 | Def 7
    shots: 5.3
    threes: 5
  - name: Otto Porter Jr.
    position: SF
    games: 8
    starts: 2
    minutes: 18.3
    leeway: -2
    Shooter: 0
    Spots: 1*
    3-Pt rating: 13
    Outside: X 2-5, 9 | O 11-12 | R 8, 10
    Penetration: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9 | O 12 | R 8, 10 | F(2) 7 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-6, 8, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-13 | F(1) 14-17 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 0
    Rebound: Off 14 | Def 9
    shots: 6.7
    threes: 51
  - name: Joe Wieskamp
    position: SF
    games: 9
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-4 | O 11-12 | R 8, 10
    Penetration: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5 | O 11-12 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal none | F(1) 1-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 10
    shots: 3.3
    threes: 80
  - name: Ron Harper Jr.
    position: PF
    games: 9
    starts: 0
    minutes: 5.3
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-5, 11-12 | O 9 | R 8, 10
    Penetration: X 2, 4, 6, 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9 | O 12 | R 8, 10 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 11-12 | O 5 | R 8, 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 0
    Help fouls: 2
    Defense: Steal 1 | F(1) 2-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 16 | Def 10
    shots: 11.4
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
    Fastbreak: X 2, 5-9 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-3 | F(1) 4-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 2
    Rebound: Off 20 | Def 20 | Crash 2
    shots: 7
    threes: 0
