format: 1
about: >
  Our own Fast Break deck. The rule book describes the cards and prints none. Each % reading is on one card. The
  momentum readings lean to Home, which is the only home edge in the game. How each line is read is in
  fast-breaks.yaml, rare-plays.yaml and injuries.yaml.
source: ours

decks:
  fast_break_deck:
    layout: fast_break_card
    size: 100
    piles:
      fast_break_pile: {discards_to: fast_break_discards}
      fast_break_discards:
    cards:
      1:
        Dice: 00, 5-6
        Fast Break: G2 Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      2:
        Dice: 01, 2-1
        Fast Break: G1 Turnover
        "? Reading": Home turns it over on next 1
        Injury: No injury
        Jump Ball: Away
      3:
        Dice: 02, 3-1
        Fast Break: G1 Turnover
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      4:
        Dice: 03, 5-2
        Fast Break: C Foul while Shooting
        "? Reading": Home scores on next 1
        Injury: Rem + inj
        Jump Ball: Home
      5:
        Dice: 04, 2-2
        Fast Break: G2 Offense Foul
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      6:
        Dice: 05, 4-2
        Fast Break: G1 Foul while Shooting
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Away
      7:
        Dice: 06, 3-5
        Fast Break: "G2 Basket (FB C to E: Held up)"
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Away
      8:
        Dice: 07, 3-2
        Fast Break: Held up
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Away
      9:
        Dice: 08, 5-2
        Fast Break: "G2 2P Basket (FB E: Held up)"
        "? Reading": Away misses on next 2
        Injury: No injury
        Jump Ball: Home
      10:
        Dice: 09, 5-6
        Fast Break: Held up
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Home
      11:
        Dice: 10, 3-2
        Fast Break: "C 2P Basket (FB B to E: Held up)"
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      12:
        Dice: 11, 3-6
        Fast Break: G2 Foul while Shooting
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      13:
        Dice: 12, 4-1
        Fast Break: F2 2P Missed
        "? Reading": Defense flagrant foul
        Injury: No injury
        Jump Ball: Home
      14:
        Dice: 13, 4-1
        Fast Break: G2 2P Missed
        "? Reading": Home scores on next 1
        Injury: Rem
        Jump Ball: Away
      15:
        Dice: 14, 4-1
        Fast Break: C Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      16:
        Dice: 15, 3-1
        Fast Break: B3 (F2) 2P Basket
        "? Reading": Away scores on next 2
        Injury: Rem + d6
        Jump Ball: Home
      17:
        Dice: 16, 5-1
        Fast Break: Held up
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      18:
        Dice: 17, 1-6
        Fast Break: F2 Foul while Shooting
        "? Reading": Offense injury
        Injury: No injury
        Jump Ball: Away
      19:
        Dice: 18, 6-2
        Fast Break: F1 Basket
        "? Reading": Away scores on next 1
        Injury: No injury
        Jump Ball: Away
      20:
        Dice: 19, 6-2
        Fast Break: B1 or G1 Turnover
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      21:
        Dice: 20, 5-4
        Fast Break: "G2 2P Basket (FB D to E: Held up)"
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      22:
        Dice: 21, 3-5
        Fast Break: G2 Defense Foul
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Home
      23:
        Dice: 22, 3-4
        Fast Break: "B3 (F2) Basket (FB C to E: Held up)"
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Away
      24:
        Dice: 23, 5-6
        Fast Break: F2 2P Basket
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      25:
        Dice: 24, 6-1
        Fast Break: F2 Missed
        "? Reading": Held ball
        Injury: No injury
        Jump Ball: Home
      26:
        Dice: 25, 5-2
        Fast Break: B1 or G1 2P Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      27:
        Dice: 26, 3-6
        Fast Break: B1 or B2 Missed
        "? Reading": Home scores on next 2
        Injury: No injury
        Jump Ball: Away
      28:
        Dice: 27, 2-3
        Fast Break: "B1 or F1 2P Basket (FB AA to E: Held up)"
        "? Reading": Defense technical [!]
        Injury: Rem + d6
        Jump Ball: Away
      29:
        Dice: 28, 1-5
        Fast Break: F2 Missed
        "? Reading": Offense technical [!]
        Injury: No injury
        Jump Ball: Home
      30:
        Dice: 29, 3-6
        Fast Break: F1 2P Basket
        "? Reading": Home scores on next 2
        Injury: No injury
        Jump Ball: Home
      31:
        Dice: 30, 4-3
        Fast Break: F2 2P Basket
        "? Reading": Defense injury
        Injury: No injury
        Jump Ball: Away
      32:
        Dice: 31, 4-4
        Fast Break: F1 2P Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      33:
        Dice: 32, 6-6
        Fast Break: "B1 or F1 2P Basket (FB D to E: Held up)"
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      34:
        Dice: 33, 2-6
        Fast Break: "B1 or G1 Basket (FB D to E: Held up)"
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      35:
        Dice: 34, 6-5
        Fast Break: F2 Foul while Shooting
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      36:
        Dice: 35, 4-2
        Fast Break: B1 or G1 Missed
        "? Reading": Offense technical [!]
        Injury: No injury
        Jump Ball: Home
      37:
        Dice: 36, 1-3
        Fast Break: Held up
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      38:
        Dice: 37, 4-2
        Fast Break: "C 2P Basket (FB B to E: Held up)"
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Home
      39:
        Dice: 38, 5-4
        Fast Break: B1 or B2 2P Basket
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      40:
        Dice: 39, 4-6
        Fast Break: G2 Turnover
        "? Reading": Away coach technical
        Injury: No injury
        Jump Ball: Home
      41:
        Dice: 40, 6-5
        Fast Break: "B1 or G1 2P Basket (FB A to E: Held up)"
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      42:
        Dice: 41, 1-2
        Fast Break: G1 Missed
        "? Reading": Home coach technical
        Injury: Rem
        Jump Ball: Away
      43:
        Dice: 42, 4-5
        Fast Break: G2 Missed
        "? Reading": Offense technical [!]
        Injury: Rem
        Jump Ball: Away
      44:
        Dice: 43, 6-3
        Fast Break: G1 2P Missed
        "? Reading": Defense technical [!]
        Injury: No injury
        Jump Ball: Home
      45:
        Dice: 44, 3-3
        Fast Break: B1 or G1 2P Basket
        "? Reading": Away misses on next 3
        Injury: No injury
        Jump Ball: Away
      46:
        Dice: 45, 3-5
        Fast Break: B2 (G2) 2P Basket
        "? Reading": Home scores on next 3
        Injury: Rem + d6
        Jump Ball: Home
      47:
        Dice: 46, 2-2
        Fast Break: "B3 (F2) 2P Basket (FB C to E: Held up)"
        "? Reading": Home scores on next 1
        Injury: No injury
        Jump Ball: Home
      48:
        Dice: 47, 1-4
        Fast Break: "B2 (G2) 2P Basket (FB E: Held up)"
        "? Reading": Held ball
        Injury: Rem
        Jump Ball: Home
      49:
        Dice: 48, 5-3
        Fast Break: Held up
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      50:
        Dice: 49, 2-3
        Fast Break: G2 Missed
        "? Reading": Offense technical [!]
        Injury: Rem
        Jump Ball: Home
      51:
        Dice: 50, 6-4
        Fast Break: G1 2P Basket
        "? Reading": Away turns it over on next 1
        Injury: No injury
        Jump Ball: Home
      52:
        Dice: 51, 1-1
        Fast Break: F1 Foul while Shooting
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      53:
        Dice: 52, 1-6
        Fast Break: B2 (F1) Turnover
        "? Reading": Defense technical
        Injury: No injury
        Jump Ball: Away
      54:
        Dice: 53, 1-4
        Fast Break: F1 2P Basket
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      55:
        Dice: 54, 6-4
        Fast Break: "F2 Basket (FB A to E: Held up)"
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      56:
        Dice: 55, 1-2
        Fast Break: F2 Turnover
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      57:
        Dice: 56, 6-2
        Fast Break: Held up
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Away
      58:
        Dice: 57, 3-4
        Fast Break: "G1 2P Basket (FB AA to E: Held up)"
        "? Reading": Offense C injury
        Injury: No injury
        Jump Ball: Away
      59:
        Dice: 58, 1-1
        Fast Break: C Basket
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      60:
        Dice: 59, 2-3
        Fast Break: F2 Missed
        "? Reading": Away turns it over on next 1
        Injury: Rem
        Jump Ball: Home
      61:
        Dice: 60, 2-5
        Fast Break: G1 Foul while Shooting
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      62:
        Dice: 61, 2-4
        Fast Break: G2 Turnover
        "? Reading": Defense technical [!]
        Injury: Rem
        Jump Ball: Home
      63:
        Dice: 62, 6-1
        Fast Break: B1 or B2 Missed
        "? Reading": Home scores on next 1
        Injury: No injury
        Jump Ball: Home
      64:
        Dice: 63, 6-3
        Fast Break: "B1 or B2 Basket (FB C to E: Held up)"
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Away
      65:
        Dice: 64, 4-3
        Fast Break: F2 Defense Foul
        "? Reading": Away misses on next 2
        Injury: No injury
        Jump Ball: Away
      66:
        Dice: 65, 2-1
        Fast Break: "F2 2P Basket (FB E: Held up)"
        "? Reading": Home scores on next 2
        Injury: No injury
        Jump Ball: Home
      67:
        Dice: 66, 4-6
        Fast Break: B1 or G1 Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      68:
        Dice: 67, 2-5
        Fast Break: B1 or B2 2P Missed
        "? Reading": Away misses on next 1
        Injury: No injury
        Jump Ball: Home
      69:
        Dice: 68, 6-5
        Fast Break: F1 Offense Foul
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      70:
        Dice: 69, 4-3
        Fast Break: B2 (G2) Missed
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Away
      71:
        Dice: 70, 2-6
        Fast Break: B2 (G2) 2P Missed
        "? Reading": Home misses on next 2
        Injury: No injury
        Jump Ball: Home
      72:
        Dice: 71, 1-5
        Fast Break: "G2 2P Basket (FB A to E: Held up)"
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      73:
        Dice: 72, 3-1
        Fast Break: C Missed
        "? Reading": Away scores on next 1
        Injury: No injury
        Jump Ball: Home
      74:
        Dice: 73, 1-2
        Fast Break: "F2 2P Basket (FB B to E: Held up)"
        "? Reading": Home misses on next 1
        Injury: Rem + d6
        Jump Ball: Home
      75:
        Dice: 74, 5-5
        Fast Break: B1 or B2 2P Basket
        "? Reading": Play on
        Injury: Rem + d6
        Jump Ball: Home
      76:
        Dice: 75, 5-4
        Fast Break: G1 Basket
        "? Reading": Defense technical [!]
        Injury: Rem + d6
        Jump Ball: Home
      77:
        Dice: 76, 3-3
        Fast Break: B1 or F1 Missed
        "? Reading": Offense technical
        Injury: Rem
        Jump Ball: Home
      78:
        Dice: 77, 2-4
        Fast Break: B1 or G1 Turnover
        "? Reading": Away turns it over on next 2
        Injury: Rem
        Jump Ball: Away
      79:
        Dice: 78, 2-2
        Fast Break: Held up
        "? Reading": Home misses on next 1
        Injury: No injury
        Jump Ball: Away
      80:
        Dice: 79, 1-4
        Fast Break: F2 Basket
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Home
      81:
        Dice: 80, 4-4
        Fast Break: G1 Defense Foul
        "? Reading": Away turns it over on next 1
        Injury: No injury
        Jump Ball: Home
      82:
        Dice: 81, 1-1
        Fast Break: F1 Missed
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Away
      83:
        Dice: 82, 3-4
        Fast Break: C 2P Missed
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Home
      84:
        Dice: 83, 2-5
        Fast Break: B1 or F1 Basket
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      85:
        Dice: 84, 6-6
        Fast Break: F1 Foul while Shooting
        "? Reading": Away turns it over on next 1
        Injury: No injury
        Jump Ball: Away
      86:
        Dice: 85, 5-5
        Fast Break: F1 Missed
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Away
      87:
        Dice: 86, 4-5
        Fast Break: "G2 2P Basket (FB D to E: Held up)"
        "? Reading": Play on
        Injury: Rem
        Jump Ball: Home
      88:
        Dice: 87, 5-1
        Fast Break: C Foul while Shooting
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      89:
        Dice: 88, 1-3
        Fast Break: "G1 2P Basket (FB B to E: Held up)"
        "? Reading": Held ball
        Injury: No injury
        Jump Ball: Home
      90:
        Dice: 89, 5-1
        Fast Break: B3 (F2) Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Home
      91:
        Dice: 90, 6-3
        Fast Break: Held up
        "? Reading": Home scores on next 1
        Injury: No injury
        Jump Ball: Home
      92:
        Dice: 91, 4-4
        Fast Break: G2 Foul while Shooting
        "? Reading": Defense technical [!]
        Injury: Rem + d6
        Jump Ball: Home
      93:
        Dice: 92, 4-6
        Fast Break: B2 (G2) Basket
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      94:
        Dice: 93, 3-3
        Fast Break: G1 Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      95:
        Dice: 94, 1-5
        Fast Break: G2 Basket
        "? Reading": Home turns it over on next 1
        Injury: Rem
        Jump Ball: Away
      96:
        Dice: 95, 5-5
        Fast Break: G1 Foul while Shooting
        "? Reading": Away misses on next 1
        Injury: No injury
        Jump Ball: Home
      97:
        Dice: 96, 2-1
        Fast Break: F2 Missed
        "? Reading": Play on
        Injury: Rem + inj
        Jump Ball: Away
      98:
        Dice: 97, 5-3
        Fast Break: Held up
        "? Reading": Away misses on next 1
        Injury: No injury
        Jump Ball: Away
      99:
        Dice: 98, 2-6
        Fast Break: B2 (G2) Missed
        "? Reading": Play on
        Injury: No injury
        Jump Ball: Away
      100:
        Dice: 99, 6-6
        Fast Break: F2 Turnover
        "? Reading": Defense C technical [!]
        Injury: No injury
        Jump Ball: Away
