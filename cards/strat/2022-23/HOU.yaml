format: 1
for: strat
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -7.9
home edge: 2.8
swing bonus: -1
stays: Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2), Garrison Mathews (1 of 2), Eric Gordon (1 of 2)
League FGA: 88.3
breaks: 42
players:
  - name: Jalen Green
    position: SG
    games: 76
    starts: 76
    minutes: 34.2
    leeway: 1
    Shooter: 3
    Spots: 2*
    3-Pt rating: 10
    Outside: X 4, 11 | O 10 | R 8 | F(2) 2-3
    Penetration: X 5 | O 12 | R 8 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 8 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 9 | O 11 | F(2) 4, 6-7 | X+F(1) 2-3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1-2 | F(1) 3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 3
    Rebound: Off 8 | Def 8
    shots: 18.9
    threes: 38
  - name: Jabari Smith Jr.
    position: PF
    games: 79
    starts: 79
    minutes: 31
    leeway: 3
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 10
    Outside: X 2-3, 11 | O 4 | R 8
    Penetration: X 2, 6 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-6, 10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-2 | F(1) 3-7 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 14
    Rebound: Off 12 | Def 14
    shots: 13.3
    threes: 41
  - name: KJ Martin
    position: SF
    games: 82
    starts: 49
    minutes: 28
    leeway: 0
    Shooter: 1
    Spots: 1*
    3-Pt rating: 7
    Outside: X 3-7 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6-7, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6-7, 9 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-10, 12 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 7
    Rebound: Off 16 | Def 13
    shots: 10.7
    threes: 26
  - name: Alperen Sengun
    position: C
    games: 75
    starts: 72
    minutes: 28.9
    leeway: 4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 3
    Outside: X 2-6 | O 10 | R 8
    Penetration: X 2, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7, 9-10 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 4 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-27 | T 28-30
    Assist: 4
    Turnovers: 5
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 8
    Rebound: Off 19 | Def 14 | Crash 1
    shots: 14.6
    threes: 7
  - name: Kevin Porter Jr.
    position: PG
    games: 59
    starts: 59
    minutes: 34.3
    leeway: 3
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 3-4, 6 | O 10 | R 8 | F(2) 2
    Penetration: X 7 | O 12 | R 8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Inside: X 9-10 | O 12 | R 8 | F(2) 4-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 7, 9, 11 | O 12 | F(2) 4-6 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 26-28 | T 29-30
    Assist: 5
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 4
    Rebound: Off 18 | Def 13 | Crash 1
    shots: 15.8
    threes: 40
  - name: Tari Eason
    position: PF
    games: 82
    starts: 5
    minutes: 21.5
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 7
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3-4, 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-11 | F(1) 12-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 13
    Rebound: Off 19 | Def 13 | Crash 1
    shots: 14.3
    threes: 25
  - name: Eric Gordon
    position: SG
    games: 47
    starts: 47
    minutes: 30.2
    leeway: 1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 12
    Outside: X 3-5 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 6, 10 | O 12 | R 8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6-7, 10 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 7
    Rebound: Off 4 | Def 5
    shots: 12.5
    threes: 50
  - name: Usman Garuba
    position: C
    games: 75
    starts: 1
    minutes: 12.9
    leeway: 0
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 8
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3, 5, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 10 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 11 | O 10 | R 8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 3
    Help fouls: 7
    Defense: Steal 1-8 | F(1) 9-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 17 | Def 13 | Crash 2
    shots: 2.5
    threes: 32
  - name: Daishen Nix
    position: PG
    games: 57
    starts: 7
    minutes: 16
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 13
    Outside: X 2-4 | O 10 | R 8
    Penetration: X 3, 7 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 7 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 4
    Rebound: Off 11 | Def 9
    shots: 6.8
    threes: 58
  - name: Josh Christopher
    position: SG
    games: 64
    starts: 2
    minutes: 12.3
    leeway: -2
    Shooter: 2
    Spots: 2*
    3-Pt rating: 7
    Outside: X 2-6, 11 | O 10 | R 8
    Penetration: X 2, 5-7 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9-10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 3
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 14
    Rebound: Off 12 | Def 5
    shots: 13.7
    threes: 24
  - name: Jae'Sean Tate
    position: SF
    games: 31
    starts: 7
    minutes: 21.8
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3-5, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 9 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 27-28 | T 29-30
    Assist: 4
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 11
    shots: 11.8
    threes: 19
  - name: Garrison Mathews
    position: SG
    games: 45
    starts: 0
    minutes: 13.4
    leeway: -1
    Shooter: 0
    Spots: 1*
    3-Pt rating: 16
    Outside: X none | O 4 | R 8 | F(2) 2-3
    Penetration: X 12 | O 4 | R 8 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Inside: X 12 | O 4 | R 8 | F(2) 5-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 9 | O 11 | F(2) 5-7 | X+F(1) 2-3
    Three: X 3-6 | O 10 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 1
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 4
    Rebound: Off 8 | Def 8
    shots: 11.4
    threes: 100
  - name: TyTy Washington Jr.
    position: PG
    games: 31
    starts: 2
    minutes: 14
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 3-5, 9 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-6 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9-10 | O 11 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 8
    FT: 1-13
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-8 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-9
    Block: 1
    Rebound: Off 4 | Def 11
    shots: 8.7
    threes: 51
  - name: Bruno Fernando
    position: C
    games: 31
    starts: 4
    minutes: 11.7
    leeway: 1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 6 | O 10 | R 8
    Penetration: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7, 9 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 8
    Defense: Steal none | F(1) 1-15 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 19
    Rebound: Off 19 | Def 15 | Crash 2
    shots: 9.8
    threes: 1
  - name: Boban Marjanović
    position: C
    games: 31
    starts: 0
    minutes: 5.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-7, 9 | O 10 | R 8
    Penetration: X 3, 5-7, 9, 12 | O 10 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-7, 9-10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 7 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 25-27 | T 28-30
    Assist: 3
    Turnovers: 5
    Help fouls: 0
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-9
    Block: 3
    Rebound: Off 19 | Def 17 | Crash 2
    shots: 13.5
    threes: 1
  - name: Frank Kaminsky
    position: C
    games: 10
    starts: 0
    minutes: 5.9
    leeway: -1
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 2, 4, 10 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 5 | O 4 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 0
    Help fouls: 0
    Defense: Steal 1-3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 9
    Rebound: Off 18 | Def 14 | Crash 1
    shots: 5.6
    threes: 45
  - name: Trevor Hudgins
    position: PG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-4, 11 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 12 | O 10 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 2
    Defense: Steal none | F(1) 1-3 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-9 | 2-7, 10
    Block: 1
    Rebound: Off 0 | Def 0
    shots: 8.1
    threes: 79
  - name: Darius Days
    position: SF
    games: 4
    starts: 0
    minutes: 6.3
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 16
    Outside: X 3-6 | O 10 | R 8 | F(2) 2
    Penetration: X 2, 5, 7 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9-10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7-8, 10 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-12 | Open 19-20
    X columns: 2-7, 10 | 2-7, 10 | 2-7, 10 | 2-7, 10
    Block: 20
    Rebound: Off 15 | Def 16
    shots: 24.6
    threes: 77
