format: 1
for: strat
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 7.9
home edge: 3.7
swing bonus: -2
stays: Jarvis Varnado (2 of 2), Dexter Pittman (1 of 2), Terrel Harris (1 of 2)
League FGA: 82.02
breaks: 21
players:
  - name: LeBron James
    position: PF
    games: 76
    starts: 76
    minutes: 37.9
    leeway: 3
    Shooter: 3
    Spots: 1* I
    3-Pt rating: 5
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9-10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 7
    Turnovers: 6
    Help fouls: 0
    Defense: Steal 1-9 | F(1) 10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 12 | Def 15
    shots: 18.4
    threes: 18
  - name: Chris Bosh
    position: C
    games: 74
    starts: 74
    minutes: 33.2
    leeway: 4
    Shooter: 2
    Spots: 2* I
    3-Pt rating: 3
    Outside: X 2-5, 10 | O 11-12 | R 7-8
    Penetration: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-8, 12 | O 10 | F(2) 11 | X+F(1) 2
    Three: X 2 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-5 | F(1) 6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 15 | Def 12
    shots: 14.1
    threes: 7
  - name: Dwyane Wade
    position: SG
    games: 69
    starts: 69
    minutes: 34.7
    leeway: 4
    Shooter: 3
    Spots: 2*
    3-Pt rating: 3
    Outside: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 5, 10 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 10 | O 12 | R 7-8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 9-10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-8 | F(1) 9-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 10
    Rebound: Off 17 | Def 11
    shots: 18
    threes: 4
  - name: Mario Chalmers
    position: PG
    games: 77
    starts: 77
    minutes: 26.9
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 13
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 4 | O 2, 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 8 | Def 11
    shots: 9.8
    threes: 55
  - name: Ray Allen
    position: SG
    games: 79
    starts: 0
    minutes: 25.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 3 | O 4 | R 7-8
    Penetration: X 2, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 2, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 11 | O 12 | F(2) 7 | X+F(1) 3
    Three: X 3-5, 9-10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 3
    Rebound: Off 7 | Def 9
    shots: 11.4
    threes: 51
  - name: Shane Battier
    position: SF
    games: 72
    starts: 20
    minutes: 24.8
    leeway: 0
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X none | O 4 | R 7-8
    Penetration: X 12 | O 3 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 12 | O 3 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5 | O 11 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7-8
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 0
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-7 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 15
    Rebound: Off 10 | Def 8
    shots: 5
    threes: 100
  - name: Norris Cole
    position: PG
    games: 80
    starts: 4
    minutes: 19.9
    leeway: 1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 6
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5 | O 10 | R 7-8
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 4
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 8 | Def 8
    shots: 10.8
    threes: 23
  - name: Udonis Haslem
    position: PF
    games: 75
    starts: 59
    minutes: 18.9
    leeway: 2
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1-3 | F(1) 4-12 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 17
    shots: 4.9
    threes: 0
  - name: Mike Miller
    position: SF
    games: 59
    starts: 17
    minutes: 15.3
    leeway: 0
    Shooter: 0
    Spots: 3*
    3-Pt rating: 16
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 11 | O 12 | X+F(1) 2
    Three: X 2-6 | O 10 | R 7-8
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 4
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-3 | F(1) 4-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 2
    Rebound: Off 10 | Def 15
    shots: 9.3
    threes: 79
  - name: Rashard Lewis
    position: PF
    games: 55
    starts: 9
    minutes: 14.4
    leeway: 0
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 12
    Outside: X 2-3 | O 4 | R 7-8
    Penetration: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 9, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 7
    Rebound: Off 11 | Def 13
    shots: 8.6
    threes: 50
  - name: Chris Andersen
    position: C
    games: 42
    starts: 0
    minutes: 14.9
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-6 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-9, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-5 | F(1) 6-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 10.8
    threes: 2
  - name: Joel Anthony
    position: C
    games: 62
    starts: 3
    minutes: 9.1
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-3, 11 | O 4 | R 7-8
    Penetration: X 3, 6 | O 4 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-13
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 1
    Help fouls: 4
    Defense: Steal 1-6 | F(1) 7-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 17
    Rebound: Off 20 | Def 12
    shots: 0.5
    threes: 0
  - name: James Jones
    position: SF
    games: 38
    starts: 0
    minutes: 5.8
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 16
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-5, 10 | O 11-12 | R 7-8
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 0
    Help fouls: 6
    Defense: Steal none | F(1) 1-8 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 9
    Rebound: Off 0 | Def 11
    shots: 10.4
    threes: 99
  - name: Juwan Howard
    position: PF
    games: 7
    starts: 2
    minutes: 7.3
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-4, 11 | O 10 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 6
    Turnovers: 11
    Help fouls: 8
    Defense: Steal none | F(1) 1-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 0 | Def 16
    shots: 15.3
    threes: 0
  - name: Jarvis Varnado
    position: PF
    games: 8
    starts: 0
    minutes: 5
    leeway: -1
    Shooter: 0
    Spots: 3* I
    3-Pt rating: 1
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3-4, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 13
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-13 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 11
    Rebound: Off 14 | Def 11
    shots: 0.6
    threes: 0
  - name: Josh Harrellson
    position: C
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 13
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 2, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 0
    Turnovers: 9
    Help fouls: 7
    Defense: Steal 1-6 | F(1) 7-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 17 | Def 15 | Crash 3
    shots: 6.8
    threes: 53
  - name: Terrel Harris
    position: SG
    games: 7
    starts: 0
    minutes: 4.1
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 4
    Outside: X 3-4, 10 | O 11-12 | R 7-8 | F(2) 2
    Penetration: X 9 | O 12 | R 7-8 | F(2) 4-5, 10 | X+F(1) 2-3 | BL 11
    Inside: X 10, 12 | R 7-8 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 9, 11 | O 12 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 10
    Help fouls: 3
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 16 | Crash 3
    shots: 8.1
    threes: 11
  - name: Dexter Pittman
    position: C
    games: 4
    starts: 0
    minutes: 3
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 0
    Turnovers: 9
    Help fouls: 8
    Defense: Steal 1 | F(1) 2-13 | Open 19-20
    X columns: 2-6, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 20 | Def 16 | Crash 6
    shots: 15
    threes: 0
