# Luka Dončić as far as the rule book's examples quote his card. The lines marked "filler" are not his.
format: 1
for: bankshot
id: DAL
name: Dallas Samples
players:
  - name: Luka Dončić
    position: G
    Scoring: 35.8
    OFFENSE:
      00-04: G Foul                 # filler
      05-18: "G Basket (3P: 9-11) [A: 05-11]"
      19-99: Missed                 # filler
    Off Reb: 1                      # filler
    Def Reb: 8                      # filler
    Assist: 30                      # filler
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-05: Foul                   # filler
      06-18: "Turnover (Steal: 7-12)"
      19-99: Missed                 # filler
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
