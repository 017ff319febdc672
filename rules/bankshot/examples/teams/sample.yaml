# Both teams in the examples. Every card has the rows of the rule book's Charlotte card, and only the ratings differ.
format: 1
for: bankshot
id: SAM
name: Samples
games: 80
stand_in:
  OFFENSE:
    00-06: G Foul
    07-48: "G Missed (3P: 8-11)"
    49-57: G Foul while shooting
    58-68: "G Turnover (Off Foul: 6)"
    69-78: 7-12 Assist
    79-99: "Basket (3P: 9-11) [A: 79-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-32
  3PM: 33-59
  2PM: 60-99
  G: 82
  GS: 82
  MP: 242
  DEFENSE:
    00-11: "Turnover (Steal: 7-12)"
    12-18: Foul while shooting
    19-46: Missed
    47-55: Foul
    56-64: Block
    65-99: "Basket [A: 65-83]"
players:
  - name: Sample Point Guard
    position: PG
    G: 80
    GS: 80
    MP: 32
    Height: 6-2
    Scoring: 18
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 25
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Shooting Guard
    position: SG
    G: 80
    GS: 80
    MP: 32
    Height: 6-5
    Scoring: 22
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Small Forward
    position: SF
    G: 80
    GS: 80
    MP: 32
    Height: 6-7
    Scoring: 20
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Power Forward
    position: PF
    G: 80
    GS: 80
    MP: 32
    Height: 6-9
    Scoring: 16
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Center
    position: C
    G: 80
    GS: 80
    MP: 32
    Height: 7-0
    Scoring: 14
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 6
    Def Reb: 9
    Assist: 5
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Reserve Passer
    position: G
    G: 80
    GS: 0
    MP: 20
    Height: 6-2
    Scoring: 15
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Reserve Guard
    position: G
    G: 80
    GS: 0
    MP: 15
    Height: 6-5
    Scoring: 17
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Reserve Wing
    position: F
    G: 80
    GS: 0
    MP: 15
    Height: 6-7
    Scoring: 13
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 1
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Reserve Forward
    position: F
    G: 80
    GS: 0
    MP: 15
    Height: 6-9
    Scoring: 12
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Reserve Center
    position: C
    G: 80
    GS: 0
    MP: 15
    Height: 7-0
    Scoring: 11
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 5
    Def Reb: 8
    Assist: 4
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
  - name: Sample Eleventh Man
    position: F
    G: 80
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 10
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-78: 7-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-46: Missed
      47-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-83]"
