format: 1
for: strat
id: DEN23
name: 2022-23 Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 2.8
swing bonus: -1
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
League FGA: 88.3
breaks: 38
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
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 3, 6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7-8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 9 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 3-5, 9-10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 1
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7-8 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 8 | Def 8
    shots: 8.9
    threes: 47
  - name: Nikola Jokić
    position: C
    games: 69
    starts: 69
    minutes: 33.7
    leeway: 2
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-6, 9-10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10, 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 12 | O 4 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-4 | Open 5-10 | Stolen 26-28 | T 29-30
    FB passing: Dazzler 1-7 | FB shot 8-21 | Stolen 26-28 | T 29-30
    Assist: 9
    Turnovers: 9
    Help fouls: 1
    Defense: Steal 1-6 | F(1) 7 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 4
    Rebound: Off 17 | Def 18
    shots: 16
    threes: 13
  - name: Bruce Brown
    position: SF
    games: 80
    starts: 31
    minutes: 28.5
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7, 9
    Penetration: X 3, 5, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6 | O 12 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 3
    Help fouls: 4
    Defense: Steal 1-7 | F(1) 8-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 10 | Def 12
    shots: 10.4
    threes: 35
  - name: Jamal Murray
    position: PG
    games: 65
    starts: 65
    minutes: 32.8
    leeway: 0
    Shooter: 2
    Spots: 2*
    3-Pt rating: 10
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 8, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 0
    Defense: Steal 1 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 3
    Rebound: Off 16 | Def 12
    shots: 17.2
    threes: 40
  - name: Aaron Gordon
    position: PF
    games: 68
    starts: 68
    minutes: 30.2
    leeway: 1
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 6
    Outside: X 2-5, 9 | O 10 | R 7-8
    Penetration: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8, 10-11 | O 12 | F(2) 6 | X+F(1) 3
    Three: X 3-4, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 1
    Defense: Steal 1-4 | F(1) 5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 19 | Def 11
    shots: 13.1
    threes: 20
  - name: Michael Porter Jr.
    position: SF
    games: 62
    starts: 62
    minutes: 29
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 11 | Def 14
    shots: 15.4
    threes: 56
  - name: Christian Braun
    position: SG
    games: 76
    starts: 6
    minutes: 15.5
    leeway: -1
    Shooter: 0
    Spots: 2*
    3-Pt rating: 8
    Outside: X 2-5, 11 | O 10 | R 7, 9
    Penetration: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 12 | O 10 | R 7, 9 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-7, 9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3-4, 6 | O 10 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 1
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-5 | F(1) 6-11 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 16 | Def 12
    shots: 7
    threes: 34
  - name: Jeff Green
    position: PF
    games: 56
    starts: 4
    minutes: 19.5
    leeway: 0
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-5 | O 10 | R 7-8
    Penetration: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 7-8 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7, 9 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 6
    Rebound: Off 11 | Def 9
    shots: 9.1
    threes: 33
  - name: Vlatko Čančar
    position: PF
    games: 60
    starts: 9
    minutes: 14.8
    leeway: -1
    Shooter: 0
    Spots: 2* I
    3-Pt rating: 12
    Outside: X 2-5, 11 | O 10 | R 7-8
    Penetration: X 3-5, 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 10 | O 11-12 | R 7-8
    FT: 1-18
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 7
    Rebound: Off 10 | Def 10
    shots: 9.1
    threes: 48
  - name: Bones Hyland
    position: PG
    games: 42
    starts: 1
    minutes: 19.5
    leeway: 0
    Shooter: 3
    Spots: 2*
    3-Pt rating: 13
    Outside: X 4 | O 10 | R 7-8 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 9 | O 11 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | R 7-8 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 4
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 8
    Rebound: Off 8 | Def 10
    shots: 18.1
    threes: 56
  - name: Zeke Nnaji
    position: PF
    games: 53
    starts: 5
    minutes: 13.7
    leeway: -1
    Shooter: 0
    Spots: 1* I
    3-Pt rating: 8
    Outside: X 2-6, 9-11 | O 12 | R 7-8
    Penetration: X 2, 4, 6, 9-10, 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 9-10, 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-12 | F(2) 5 | X+F(1) 3
    Three: X 3, 5 | O 4 | R 7-8 | F(2) 2
    FT: 1-13
    Passing: Dazzler none | Open 1-2 | Stolen 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 30
    Assist: 1
    Turnovers: 2
    Help fouls: 8
    Defense: Steal 1-6 | F(1) 7-15 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 12
    Rebound: Off 20 | Def 10
    shots: 8.9
    threes: 30
  - name: DeAndre Jordan
    position: C
    games: 39
    starts: 8
    minutes: 15
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 8, 10-12 | R 7, 9
    Penetration: X 2, 5-6, 8, 10, 12 | R 7, 9 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 8, 10, 12 | R 7, 9 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-12 | F(2) 4 | X+F(1) 3
    Three: X 3-5, 9 | O 10 | F(2) 2
    FT: 1-10
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 6
    Help fouls: 7
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 18 | Crash 1
    shots: 7.4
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
    Outside: X 2-3, 6 | O 4 | R 7-8
    Penetration: X 3-5 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 12 | R 7-8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2, 5 | O 4 | R 7, 9
    FT: 1-14
    Passing: Dazzler 1-3 | Open 4-8 | Stolen 27-29 | T 30
    FB passing: Dazzler 1-6 | FB shot 7-21 | Stolen 27-29 | T 30
    Assist: 7
    Turnovers: 7
    Help fouls: 7
    Defense: Steal 1 | F(1) 2-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 10 | Def 16
    shots: 3.4
    threes: 10
  - name: Reggie Jackson
    position: PG
    games: 16
    starts: 2
    minutes: 19.9
    leeway: 0
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 3-5 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3-4, 6 | O 10 | R 7-8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-3, 5 | O 4 | R 7-8
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 5
    Turnovers: 2
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-5 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 1
    Rebound: Off 4 | Def 9
    shots: 12.5
    threes: 50
  - name: Davon Reed
    position: SG
    games: 35
    starts: 1
    minutes: 9
    leeway: -1
    Shooter: 0
    Spots: 3*
    3-Pt rating: 12
    Outside: X 12 | O 4 | R 7-8 | F(2) 2
    Penetration: X 2, 12 | R 7-8 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Inside: X 10 | O 2, 12 | R 7-8 | F(2) 4-5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 6, 11 | O 12 | F(2) 4-5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 1
    Turnovers: 3
    Help fouls: 8
    Defense: Steal 1-7 | F(1) 8-16 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 16
    Rebound: Off 15 | Def 14
    shots: 7
    threes: 63
  - name: Thomas Bryant
    position: C
    games: 18
    starts: 1
    minutes: 11.4
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 4
    Outside: X 2-3, 5 | O 4 | R 7-8
    Penetration: X 2, 6, 12 | O 10 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 10 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5-7 | O 11 | F(2) 4 | X+F(1) 3
    Three: X 3-5 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler none | Open 1-2 | Stolen 29 | T 30
    FB passing: Dazzler 1-3 | FB shot 4-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 10
    Rebound: Off 20 | Def 16
    shots: 9
    threes: 14
  - name: Peyton Watson
    position: SG
    games: 23
    starts: 2
    minutes: 8.1
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 2-4, 10 | O 11-12 | R 7-8
    Penetration: X 2, 4, 9 | O 12 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5 | O 12 | R 7-8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 10 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 10 | O 11-12 | R 7-8 | F(2) 2
    FT: 1-12
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 2
    Help fouls: 4
    Defense: Steal none | F(1) 1-4 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-5, 11 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 17
    shots: 8.9
    threes: 21
  - name: Jack White
    position: SF
    games: 17
    starts: 0
    minutes: 3.9
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-4, 6 | O 10 | R 7-8
    Penetration: X 2, 5-6 | O 12 | R 7-8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 12 | O 10 | R 7-8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7-8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 2
    Turnovers: 1
    Help fouls: 8
    Defense: Steal 1-12 | F(1) 13-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 20 | Def 16 | Crash 1
    shots: 4
    threes: 45
