format: 1
for: strat
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 3.4
swing bonus: 0
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
League FGA: 81.5
breaks: 62
players:
  - name: Kobe Bryant
    position: SG
    games: 82
    starts: 82
    minutes: 38.9
    leeway: 4
    Shooter: 4
    Spots: 2*
    3-Pt rating: 6
    Outside: X 4-5 | O 10 | R 8 | F(2) 2-3
    Penetration: X 9 | O 12 | R 8 | F(2) 4-5, 7 | X+F(1) 2-3 | BL 11
    Inside: X 5 | O 12 | R 8 | F(2) 4, 6-7 | X+F(1) 2-3 | BL 11
    Fastbreak: X 6, 8 | O 11 | F(2) 4-5, 7 | X+F(1) 2-3
    Three: X 3-5, 9, 11 | O 10 | R 7 | F(2) 2
    FT: 1-17
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28 | T 29-30
    Assist: 4
    Turnovers: 5
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-10 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 5
    Rebound: Off 11 | Def 12
    shots: 19.1
    threes: 21
  - name: Lamar Odom
    position: PF
    games: 77
    starts: 77
    minutes: 37.9
    leeway: 4
    Shooter: 1
    Spots: 1* I
    3-Pt rating: 4
    Outside: X 2-4, 6 | O 10 | R 7
    Penetration: X 2, 4, 6, 12 | O 10 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4-5, 10 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 10 | O 11-12 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 3
    Turnovers: 4
    Help fouls: 2
    Defense: Steal 1-4 | F(1) 5-7 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 6
    Rebound: Off 16 | Def 15
    shots: 9.7
    threes: 14
  - name: Derek Fisher
    position: PG
    games: 82
    starts: 82
    minutes: 27.4
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 9
    Outside: X 2-4 | O 10 | R 7
    Penetration: X 2, 4, 10 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 9 | O 12 | R 7 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6, 8 | O 11 | F(2) 5 | X+F(1) 3
    Three: X 3-6, 9 | O 10 | R 8 | F(2) 2
    FT: 1-18
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 3
    Turnovers: 1
    Help fouls: 2
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 6 | Def 6
    shots: 11.3
    threes: 35
  - name: Luke Walton
    position: SF
    games: 74
    starts: 31
    minutes: 23.4
    leeway: -2
    Shooter: 0
    Spots: 3*
    3-Pt rating: 5
    Outside: X 2-3, 6 | O 4 | R 7
    Penetration: X 3, 5, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-6, 8 | O 11 | F(2) 4 | X+F(1) 2
    Three: X 3-5, 9 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 28-29 | T 30
    Assist: 5
    Turnovers: 4
    Help fouls: 3
    Defense: Steal 1-6 | F(1) 7-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-6, 10
    Block: 4
    Rebound: Off 15 | Def 13
    shots: 9.6
    threes: 18
  - name: Jordan Farmar
    position: PG
    games: 82
    starts: 0
    minutes: 20.6
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 2-5, 10 | O 11-12 | R 8
    Penetration: X 3-5, 7 | O 12 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3-5, 9-10 | O 12 | R 8 | X+F(1) 2 | BL 11
    Fastbreak: X 3-7, 9 | O 11 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 4
    Help fouls: 1
    Defense: Steal 1-3 | F(1) 4-6 | Open 19-20
    X columns: 2-5, 11 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 13 | Def 9
    shots: 13
    threes: 47
  - name: Vladimir Radmanović
    position: SF
    games: 65
    starts: 41
    minutes: 22.8
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 12
    Outside: X 2-3, 5 | O 4 | R 8
    Penetration: X 3-5 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5, 10 | O 12 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3-5, 9-10 | O 12 | F(2) 11 | X+F(1) 2
    Three: X 2-5, 9, 11 | O 10 | R 7
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 4
    Defense: Steal 1-4 | F(1) 5-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 3
    Rebound: Off 14 | Def 11
    shots: 9.7
    threes: 55
  - name: Ronny Turiaf
    position: C
    games: 78
    starts: 21
    minutes: 18.7
    leeway: 0
    Shooter: 1
    Spots: 2* I
    3-Pt rating: 1
    Outside: X 2, 5 | O 4 | R 7
    Penetration: X 2, 5 | O 12 | R 7 | F(2) 6 | X+F(1) 3 | BL 11
    Inside: X 2, 6 | O 12 | R 7 | F(2) 4, 10 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 7 | X+F(1) 3
    Three: X 3-4, 6 | O 10 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 5
    Defense: Steal 1-2 | F(1) 3-10 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 15 | Def 11
    shots: 10.4
    threes: 0
  - name: Sasha Vujačić
    position: SG
    games: 72
    starts: 0
    minutes: 17.8
    leeway: -1
    Shooter: 2
    Spots: 2*
    3-Pt rating: 13
    Outside: X 2, 4 | O 10 | R 8
    Penetration: X 2, 9 | O 12 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 12 | O 4 | R 8 | F(2) 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4-5, 10 | O 11 | F(2) 6 | X+F(1) 3
    Three: X 3-6, 10 | O 11-12 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | T 30
    Assist: 2
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-4 | F(1) 5-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 8 | Def 11
    shots: 14.6
    threes: 58
  - name: Andrew Bynum
    position: C
    games: 35
    starts: 25
    minutes: 28.8
    leeway: 4
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-6, 9 | O 10 | R 7
    Penetration: X 3, 5-6, 9-10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 3, 5-6, 8, 10 | O 12 | R 7 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 5-9, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 2-5 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 2
    Turnovers: 3
    Help fouls: 2
    Defense: Steal 1-2 | F(1) 3-6 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 12
    Rebound: Off 17 | Def 16 | Crash 2
    shots: 10.7
    threes: 0
  - name: Pau Gasol
    position: C
    games: 27
    starts: 27
    minutes: 34
    leeway: 4
    Shooter: 2
    Spots: 1* I
    3-Pt rating: 1
    Outside: X 2-5, 9 | O 10 | R 8
    Penetration: X 2, 5-6, 9 | O 12 | R 8 | F(2) 4 | X+F(1) 3 | BL 11
    Inside: X 2, 4, 6, 9, 12 | O 10 | R 8 | F(2) 5 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 4, 6-7, 9, 11 | O 12 | F(2) 5 | X+F(1) 3
    Three: X 3-4, 7 | O 10 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1-2 | Open 3-6 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | T 30
    Assist: 3
    Turnovers: 2
    Help fouls: 0
    Defense: Steal 1 | F(1) 2 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 7
    Rebound: Off 17 | Def 11
    shots: 14.2
    threes: 0
  - name: Kwame Brown
    position: C
    games: 23
    starts: 14
    minutes: 22.1
    leeway: -1
    Shooter: 0
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 3-5 | O 10 | R 8 | F(2) 2
    Penetration: X 5, 10 | O 12 | R 8 | F(2) 4, 6 | X+F(1) 2-3 | BL 11
    Inside: X 4, 9 | O 12 | R 8 | F(2) 5-6 | X+F(1) 2-3 | BL 11
    Fastbreak: X 5, 7, 10 | O 11 | F(2) 4, 6 | X+F(1) 2-3
    Three: X 2-4, 7 | O 10
    FT: 1-9
    Passing: Dazzler 1 | Open 2-4 | Stolen 27-28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 27-28 | T 29-30
    Assist: 2
    Turnovers: 7
    Help fouls: 4
    Defense: Steal 1-5 | F(1) 6-12 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 8
    Rebound: Off 14 | Def 15
    shots: 6.8
    threes: 0
  - name: Trevor Ariza
    position: SF
    games: 24
    starts: 3
    minutes: 18
    leeway: -1
    Shooter: 1
    Spots: 1*
    3-Pt rating: 4
    Outside: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 4, 10 | O 12 | R 7 | F(2) 6, 8 | X+F(1) 2-3 | BL 11
    Inside: X 6, 12 | O 10 | R 7 | F(2) 4-5, 9 | X+F(1) 2-3 | BL 11
    Fastbreak: X 4-5, 8 | O 11 | F(2) 6-7 | X+F(1) 2-3
    Three: X 3-5 | O 10 | R 8 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 30
    Assist: 3
    Turnovers: 2
    Help fouls: 3
    Defense: Steal 1-12 | F(1) 13-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 6
    Rebound: Off 19 | Def 12
    shots: 7.8
    threes: 14
  - name: Chris Mihm
    position: C
    games: 23
    starts: 5
    minutes: 12.1
    leeway: 0
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X none | O 4 | R 8
    Penetration: X 12 | O 3 | R 8 | X+F(1) 2 | BL 11
    Inside: X 3 | O 4 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 6 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-14
    Passing: Dazzler 1 | Open 2-4 | Stolen 29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 29 | T 30
    Assist: 1
    Turnovers: 3
    Help fouls: 6
    Defense: Steal 1 | F(1) 2-11 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 10
    Rebound: Off 18 | Def 12 | Crash 1
    shots: 13.1
    threes: 0
  - name: D.J. Mbenga
    position: C
    games: 26
    starts: 0
    minutes: 7.5
    leeway: -1
    Shooter: 1
    Spots: 0* I
    3-Pt rating: 1
    Outside: X 2-4, 10 | O 11-12 | R 7
    Penetration: X 3-4, 6, 12 | O 10 | R 7 | X+F(1) 2 | BL 11
    Inside: X 3-5, 10 | R 7 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-6, 8 | O 11 | X+F(1) 2
    Three: X 2-4, 6 | O 10
    FT: 1-11
    Passing: Dazzler 1 | Open 2-4 | Stolen 28-29 | T 30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28-29 | T 30
    Assist: 1
    Turnovers: 4
    Help fouls: 8
    Defense: Steal 1-2 | F(1) 3-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 18
    Rebound: Off 18 | Def 11
    shots: 9.7
    threes: 0
  - name: Javaris Crittenton
    position: SG
    games: 22
    starts: 0
    minutes: 7.8
    leeway: -2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 3
    Outside: X 3-4, 6 | O 10 | R 7 | F(2) 2
    Penetration: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 9 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 7 | F(2) 2
    FT: 1-14
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 25-27 | T 28-30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 25-27 | T 28-30
    Assist: 4
    Turnovers: 9
    Help fouls: 1
    Defense: Steal 1-7 | F(1) 8-9 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 7
    shots: 11.8
    threes: 5
  - name: Maurice Evans
    position: SG
    games: 7
    starts: 0
    minutes: 13.7
    leeway: 2
    Shooter: 1
    Spots: 2*
    3-Pt rating: 6
    Outside: X 3 | O 4 | R 7 | F(2) 2
    Penetration: X 2, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 9 | O 11 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-4 | O 10 | R 7 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 30
    Assist: 4
    Turnovers: 0
    Help fouls: 6
    Defense: Steal 1-7 | F(1) 8-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 1
    Rebound: Off 16 | Def 4
    shots: 7.1
    threes: 25
  - name: Coby Karl
    position: SG
    games: 17
    starts: 0
    minutes: 4.2
    leeway: -1
    Shooter: 1
    Spots: 2*
    3-Pt rating: 11
    Outside: X 3-4, 10 | O 11-12 | R 7 | F(2) 2
    Penetration: X 2, 8 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Inside: X 2, 5, 10 | O 12 | R 7 | F(2) 4, 6 | X+F(1) 3 | BL 11
    Fastbreak: X 2, 5, 7, 11 | O 12 | F(2) 4, 6 | X+F(1) 3
    Three: X 3-5, 11 | O 10 | R 8 | F(2) 2
    FT: 1-15
    Passing: Dazzler 1-2 | Open 3-6 | Stolen 29 | T 30
    FB passing: Dazzler 1-5 | FB shot 6-21 | Stolen 29 | T 30
    Assist: 4
    Turnovers: 3
    Help fouls: 3
    Defense: Steal 1-11 | F(1) 12-16 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-6, 10
    Block: 20
    Rebound: Off 19 | Def 13
    shots: 14.9
    threes: 48
  - name: Brian Cook
    position: PF
    games: 6
    starts: 2
    minutes: 11.7
    leeway: -1
    Shooter: 1
    Spots: 3* I
    3-Pt rating: 11
    Outside: X none | O 4 | R 8
    Penetration: X none | O 3 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Inside: X 12 | O 3 | R 8 | F(2) 4 | X+F(1) 2 | BL 11
    Fastbreak: X 3, 11 | O 12 | F(2) 4 | X+F(1) 2
    Three: X 3, 6 | O 4 | R 7 | F(2) 2
    FT: 1-16
    Passing: Dazzler 1 | Open 2-4 | Stolen 28 | T 29-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 28 | T 29-30
    Assist: 1
    Turnovers: 5
    Help fouls: 6
    Defense: Steal 1-4 | F(1) 5-14 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-7, 10 | 2-7, 10
    Block: 0
    Rebound: Off 19 | Def 8
    shots: 4.6
    threes: 44
  - name: Ira Newble
    position: SF
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    Shooter: 1
    Spots: 3*
    3-Pt rating: 6
    Outside: X 3 | O 4 | R 8
    Penetration: X 3-4 | O 10 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Inside: X 3, 5 | O 4 | R 8 | F(2) 12 | X+F(1) 2 | BL 11
    Fastbreak: X 3-4, 7 | O 11 | F(2) 12 | X+F(1) 2
    Three: X 2-5, 11 | O 10 | R 7
    FT: 1-15
    Passing: Dazzler 1 | Open 2-4 | Stolen 26-27 | T 28-30
    FB passing: Dazzler 1-4 | FB shot 5-21 | Stolen 26-27 | T 28-30
    Assist: 3
    Turnovers: 8
    Help fouls: 7
    Defense: Steal 1-5 | F(1) 6-17 | Open 19-20
    X columns: 2-6, 10 | 2-6, 10 | 2-6, 10 | 2-7, 10
    Block: 13
    Rebound: Off 18 | Def 17 | Crash 5
    shots: 5.7
    threes: 19
