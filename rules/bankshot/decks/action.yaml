format: 1
about: >
  Our own Action deck. The rule book describes the cards and prints none. Of these 252, 108 read the DEFENSE section,
  72 call for a ball handler and 24 show +?. How each line is read is in action-card.yaml.
source: ours

decks:
  action_deck:
    layout: action_card
    size: 252
    piles:
      unused: {discards_to: set_aside}
      clock: {discards_to: discards}
      discards:
      set_aside:
    cards:
      1:
        Matchup: B2 or F1 vs defender
        Scorer on Assist: F1
        Assisted by: G2 (9) or HIGH
        Rebound: High at G2 (Offense +d6)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      2:
        Matchup: G2 vs defender
        Reserve: (G4)
        Scorer on Assist: F1
        Assisted by: F2 (12) or G1
        Rebound: Defense C
        Loose ball foul: C
        Turnover: bad pass
        Press: Turnover by G1
      3:
        Matchup: F2 vs *DEFENDER*
        Scorer on Assist: High or C
        Assisted by: F1 (9) or HIGH
        Rebound: Defense F1 (FB)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Turnover by F1
      4:
        Matchup: B1 or B2 vs defender
        Scorer on Assist: High or G2
        Assisted by: F2 (6) or G1
        Rebound: Defense G2 (FB)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Steal by G2
      5:
        Matchup: C vs f1
        Reserve: (C2 if MP>22)
        Scorer on Assist: F1
        Assisted by: F2 (9) or HIGH
        Rebound: High at C (Offense +d6)
        Loose ball foul: F2
        Turnover: bad pass
        Press: Foul by G2
      6:
        Matchup: C vs defender
        Reserve: (C2 if C1 MP < 30)
        Scorer on Assist: F2
        Assisted by: F1 (6) or G1
        Rebound: Defense F1
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Fast Break
      7:
        Matchup: G1 vs defender
        Scorer on Assist: C
        Assisted by: C (12) or G1
        Rebound: Defense G1 (FB)
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      8:
        Matchup: F2 vs defender
        Scorer on Assist: High or G2
        Assisted by: G1 or F1
        Rebound: Offense G2
        Loose ball foul: G2
        Turnover: palming
        Press: Fast Break
      9:
        Matchup: F2 vs defender
        Press mark: "[Press]"
        Scorer on Assist: G1
        Assisted by: G1 (26) or F2
        Rebound: "Offense HIGH (2P: 2-9)"
        Loose ball foul: F1
        Turnover: stepped out of bounds
        Press: Fast Break
      10:
        Matchup: F2 vs defender
        Scorer on Assist: F1
        Assisted by: HIGH or G2
        Rebound: Defense F1 (FB)
        Loose ball foul: C
        Turnover: stepped out of bounds
        Press: Fast Break
      11:
        Matchup: F2 vs *C*
        Scorer on Assist: G1
        Assisted by: G1 or C
        Rebound: Offense TEAM
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Turnover by G1
      12:
        Matchup: G2 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: F2 or G1
        Rebound: Defense F1
        Loose ball foul: G1 [!]
        Turnover: lost out of bounds
        Press: Fast Break
      13:
        Matchup: C vs defender
        Reserve: (C2 if C1 MP < 30)
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: HIGH or G1
        Rebound: Defense F1
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Turnover by G1
      14:
        Matchup: G2 vs *DEFENDER*
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G2
        Assisted by: G2 or G1
        Rebound: Offense TEAM
        Loose ball foul: F2
        Turnover: bad pass
        Press: Fast Break
      15:
        Matchup: F2 vs defender
        Reserve: (F4)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: C
        Assisted by: F1 (6) or G1
        Rebound: "Offense F1 (2P: 2-7)"
        Loose ball foul: F1
        Turnover: double dribble
        Press: Foul by G1
      16:
        Matchup: C vs defender
        Scorer on Assist: G2
        Assisted by: F2 (16) or HIGH
        Rebound: High at C (Offense +10)
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Fast Break
      17:
        Matchup: F1 vs defender
        Press mark: "[Press]"
        Scorer on Assist: High or C
        Assisted by: G1 or C
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      18:
        Matchup: B1 or G2 vs defender
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: F2 (6) or G1
        Rebound: High at F1 (Offense +d6) (FB)
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Foul by G2
      19:
        Matchup: G1 vs defender
        Note: E to B1 or B2
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G1
        Assisted by: G1 (26) or F2
        Rebound: "High at C (Offense +d6) (2P: 2-7)"
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      20:
        Matchup: F2 vs *DEFENDER*
        Scorer on Assist: G2
        Assisted by: F1 or G1
        Rebound: High at F2 (Defense +d6) (FB)
        Loose ball foul: F1
        Turnover: three seconds
        Press: Turnover by F1
      21:
        Matchup: B1 (F2) vs defender
        Reserve: (G3 if MP>22)
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: F1 (16) or HIGH
        Rebound: Defense G2
        Loose ball foul: F2 [!]
        Turnover: traveling
        Press: Fast Break
      22:
        Matchup: C vs *DEFENDER*
        Note: D/E to B1 or B2
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: High or F2
        Assisted by: F2 (9) or HIGH
        Rebound: Defense G1 (FB)
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Foul by G2
      23:
        Matchup: C vs defender
        Reserve: (C2 if C1 MP < 30)
        Scorer on Assist: C
        Assisted by: HIGH or G2
        Rebound: "Offense F1 (2P: 2-8)"
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      24:
        Matchup: B1 (F2) vs *DEFENDER*
        Scorer on Assist: High or G1
        Assisted by: F1 (9) or HIGH
        Rebound: Offense G1
        Loose ball foul: F1 [!]
        Turnover: offensive goaltending
        Press: Steal by G2
      25:
        Matchup: G2 vs defender
        Reserve: (G4)
        Scorer on Assist: G2
        Assisted by: F2 (9) or HIGH
        Rebound: Defense G2 (FB)
        Loose ball foul: G2
        Turnover: bad pass
        Press: Turnover by G2
      26:
        Matchup: F1 vs defender
        Reserve: (F3 if MP>14)
        Press mark: "X: [Press]"
        Scorer on Assist: High or F1
        Assisted by: G1 or F1
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: stepped out of bounds
        Press: Fast Break
      27:
        Matchup: B1 or G2 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: HIGH or G2
        Rebound: Defense G1
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      28:
        Matchup: G2 vs defender
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F2
        Assisted by: G1 or F2
        Rebound: High at G1
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Foul by C
      29:
        Matchup: F2 vs *C*
        Note: D/E to B1 or B2
        Scorer on Assist: High or F1
        Assisted by: F1 (9) or HIGH
        Rebound: "Offense F2 (2P: 2-7)"
        Loose ball foul: C
        Turnover: palming
        Press: Fast Break
      30:
        Matchup: C vs defender
        Scorer on Assist: F1
        Assisted by: G1 (20) or G2
        Rebound: Loose ball foul on Offense
        Loose ball foul: F1 [!]
        Turnover: lost out of bounds
        Press: Foul by F1
      31:
        Matchup: B3 or F1 vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: C
        Assisted by: HIGH or G2
        Rebound: High at C (FB)
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Fast Break
      32:
        Matchup: B2 (G2) vs defender
        Press mark: "[Press]"
        Scorer on Assist: High or G1
        Assisted by: C (12) or G1
        Rebound: Defense HIGH
        Loose ball foul: G1
        Turnover: traveling
        Press: Fast Break
      33:
        Matchup: B3 (F2) vs defender
        Scorer on Assist: F2
        Assisted by: C (16) or HIGH
        Rebound: High at F2 (Offense +d6)
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by G1
      34:
        Matchup: F2 vs defender
        Scorer on Assist: High or F1
        Assisted by: G1 or F1
        Rebound: Loose ball foul on Defense
        Loose ball foul: G1
        Turnover: double dribble
        Press: Fast Break
      35:
        Matchup: B3 (G1) vs defender
        Scorer on Assist: F2
        Assisted by: HIGH or G2
        Rebound: Defense HIGH
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by F2
      36:
        Matchup: F2 vs defender
        Scorer on Assist: G2
        Assisted by: G2 (9) or HIGH
        Rebound: Defense G2
        Loose ball foul: F2
        Turnover: bad pass
        Press: Fast Break
      37:
        Matchup: C +? vs *DEFENDER*
        Scorer on Assist: G1
        Assisted by: G1 (26) or F2
        Rebound: High at F1 (Defense +d6) (FB)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      38:
        Matchup: C vs *DEFENDER*
        Press mark: "X: [Press]"
        Scorer on Assist: G2
        Assisted by: HIGH or G1
        Rebound: Defense G2 (FB)
        Loose ball foul: C
        Turnover: stepped out of bounds
        Press: Fast Break
      39:
        Matchup: B2 or B1 vs *DEFENDER*
        Scorer on Assist: F2
        Assisted by: C (9) or HIGH
        Rebound: Offense HIGH
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Foul by F1
      40:
        Matchup: C vs *DEFENDER*
        Note: E to B1 or B2
        Scorer on Assist: F1
        Assisted by: G1 or G2
        Rebound: Defense F2
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      41:
        Matchup: F2 vs *F1*
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G2
        Assisted by: F1 or G1
        Rebound: Defense F2
        Loose ball foul: F2
        Turnover: traveling
        Press: Steal by G1
      42:
        Matchup: G1 vs *C*
        Scorer on Assist: G2
        Assisted by: G2 or G1
        Rebound: "Offense C (2P: 2-7)"
        Loose ball foul: G2
        Turnover: traveling
        Press: Fast Break
      43:
        Matchup: B2 or C vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: G2 (16) or HIGH
        Rebound: "High at C (Offense +d6) (2P: 2-7)"
        Loose ball foul: C
        Turnover: traveling
        Press: Foul by G2
      44:
        Matchup: G1 vs *DEFENDER*
        Note: D/E to B1 or B2
        Reserve: (G3 if MP>14)
        Press mark: "X: [Press]"
        Scorer on Assist: F1
        Assisted by: F1 (9) or HIGH
        Rebound: Defense G2
        Loose ball foul: F1 [!]
        Turnover: bad pass
        Press: Foul by F2
      45:
        Matchup: F2 vs defender
        Note: E to B1 or B2
        Reserve: (F4)
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: F2 (6) or G1
        Rebound: Defense G1 (FB)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      46:
        Matchup: G2 vs defender
        Scorer on Assist: G1
        Assisted by: G1 (26) or F2
        Rebound: High at F2 (Offense +d6) (FB)
        Loose ball foul: F1
        Turnover: three seconds
        Press: Fast Break
      47:
        Matchup: B3 (G1) vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: HIGH or G1
        Rebound: High at G1 (Offense +d6)
        Loose ball foul: F2 [!]
        Turnover: bad pass
        Press: Fast Break
      48:
        Matchup: G2 vs *DEFENDER*
        Note: D/E to B1 or B2
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F1
        Assisted by: F2 (12) or G1
        Rebound: High at F2 (Offense +d6) (FB)
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Foul by F2
      49:
        Matchup: B1 (F2) vs defender
        Scorer on Assist: C
        Assisted by: G1 or C
        Rebound: Defense F2
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      50:
        Matchup: G2 vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: C (9) or HIGH
        Rebound: Defense HIGH (FB)
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      51:
        Matchup: G1 vs *DEFENDER*
        Reserve: (G3 if MP>22)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F1
        Assisted by: C (6) or G1
        Rebound: Defense F2
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      52:
        Matchup: F1 vs defender
        Scorer on Assist: C
        Assisted by: G2 or G1
        Rebound: Defense F2
        Loose ball foul: C
        Turnover: stepped out of bounds
        Press: Fast Break
      53:
        Matchup: B2 (F2) vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: F1 (6) or G1
        Rebound: Defense HIGH
        Loose ball foul: G1
        Turnover: stepped out of bounds
        Press: Foul by G2
      54:
        Matchup: G2 vs defender
        Scorer on Assist: F1
        Assisted by: F1 (16) or HIGH
        Rebound: High at G2 (FB)
        Loose ball foul: F1
        Turnover: backcourt violation
        Press: Foul by G2
      55:
        Matchup: F1 +? vs *DEFENDER*
        Scorer on Assist: F2
        Assisted by: HIGH or G2
        Rebound: Defense HIGH
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      56:
        Matchup: G1 vs defender
        Reserve: (G3)
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: G2 (16) or HIGH
        Rebound: Defense G2
        Loose ball foul: C [!]
        Turnover: bad pass
        Press: Foul by G2
      57:
        Matchup: C vs *DEFENDER*
        Note: D/E to B1 or B2
        Reserve: (C2)
        Scorer on Assist: F2
        Assisted by: G1 (26) or F1
        Rebound: Defense HIGH (FB)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Turnover by F1
      58:
        Matchup: B3 (G1) vs defender
        Scorer on Assist: G2
        Assisted by: G2 (6) or G1
        Rebound: High at F1
        Loose ball foul: F2
        Turnover: double dribble
        Press: Fast Break
      59:
        Matchup: C vs defender
        Note: E to B1 or B2
        Reserve: (C2)
        Scorer on Assist: C
        Assisted by: HIGH or G1
        Rebound: "High at C (Offense +d6) (2P: 2-7)"
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      60:
        Matchup: C vs defender
        Scorer on Assist: G2
        Assisted by: F2 or G1
        Rebound: Defense F2 (FB)
        Loose ball foul: F2
        Turnover: traveling
        Press: Fast Break
      61:
        Matchup: F2 vs *DEFENDER*
        Note: D/E to B1 or B2
        Scorer on Assist: F2
        Assisted by: F2 (16) or HIGH
        Rebound: Defense G1
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      62:
        Matchup: C vs *DEFENDER*
        Reserve: (C2)
        Press mark: "[Press]"
        Scorer on Assist: F1
        Assisted by: F1 (6) or G1
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      63:
        Matchup: G2 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: F1
        Assisted by: G2 (9) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: F2 [!]
        Turnover: stepped out of bounds
        Press: Fast Break
      64:
        Matchup: G2 vs defender
        Scorer on Assist: G2
        Assisted by: F1 (6) or G1
        Rebound: High at G1 (Offense +d6) (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      65:
        Matchup: G1 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: C (9) or HIGH
        Rebound: Defense G2 (FB)
        Loose ball foul: G1
        Turnover: traveling
        Press: Fast Break
      66:
        Matchup: F1 vs *DEFENDER*
        Scorer on Assist: High or F1
        Assisted by: F1 (9) or HIGH
        Rebound: Offense TEAM
        Loose ball foul: G1
        Turnover: lost out of bounds
        Press: Fast Break
      67:
        Matchup: B1 or B3 +? vs defender
        Scorer on Assist: High or C
        Assisted by: C (9) or HIGH
        Rebound: Defense C (FB)
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      68:
        Matchup: G2 vs defender
        Note: D/E to B1 or B2
        Reserve: (G4 if MP>14)
        Scorer on Assist: F2
        Assisted by: G2 (9) or HIGH
        Rebound: Defense C
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Fast Break
      69:
        Matchup: G2 vs defender
        Reserve: (G4)
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: HIGH or G2
        Rebound: "Offense HIGH (2P: 2-8)"
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by F2
      70:
        Matchup: B1 or B3 vs defender
        Reserve: (G3 if MP>22)
        Scorer on Assist: F2
        Assisted by: F1 (12) or G1
        Rebound: Defense F1
        Loose ball foul: F2
        Turnover: palming
        Press: Turnover by F1
      71:
        Matchup: F1 +? vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: C or G1
        Rebound: High at C (Offense +d6) (FB)
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Foul by G1
      72:
        Matchup: C vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: G1 (20) or G2
        Rebound: High at G1 (Offense +d6) (FB)
        Loose ball foul: G1
        Turnover: double dribble
        Press: Steal by G2
      73:
        Matchup: F2 vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: C or G1
        Rebound: High at C
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G1
      74:
        Matchup: F2 vs defender
        Note: D/E to B1 or B2
        Reserve: (F4 if MP>14)
        Scorer on Assist: G1
        Assisted by: F1 (6) or G1
        Rebound: Defense HIGH
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      75:
        Matchup: C vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: F1 (16) or HIGH
        Rebound: Defense F2 (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Steal by F2
      76:
        Matchup: G1 vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: G1
        Assisted by: F2 (9) or HIGH
        Rebound: Defense F2 (FB)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      77:
        Matchup: C vs *DEFENDER*
        Scorer on Assist: F2
        Assisted by: F2 (9) or HIGH
        Rebound: Defense G2
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Foul by F1
      78:
        Matchup: B3 or C vs defender
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: C (16) or HIGH
        Rebound: Offense HIGH
        Loose ball foul: F2
        Turnover: traveling
        Press: Steal by G2
      79:
        Matchup: B1 or G1 vs defender
        Scorer on Assist: C
        Assisted by: G2 or G1
        Rebound: Defense C
        Loose ball foul: C
        Turnover: bad pass
        Press: Steal by G2
      80:
        Matchup: F1 vs defender
        Press mark: "[Press]"
        Scorer on Assist: High or G2
        Assisted by: HIGH or G1
        Rebound: Defense F1
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      81:
        Matchup: C vs defender
        Reserve: (C2 if MP>22)
        Scorer on Assist: C
        Assisted by: C (6) or G1
        Rebound: Defense HIGH
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Foul by G1
      82:
        Matchup: C vs defender
        Scorer on Assist: G2
        Assisted by: HIGH or G2
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      83:
        Matchup: G2 vs *G1*
        Note: E to B1 or B2
        Scorer on Assist: High or C
        Assisted by: F1 (12) or G1
        Rebound: Defense C
        Loose ball foul: F1 [!]
        Turnover: bad pass
        Press: Fast Break
      84:
        Matchup: C vs *DEFENDER*
        Note: E to B1 or B2
        Reserve: (C2)
        Scorer on Assist: C
        Assisted by: F2 (9) or HIGH
        Rebound: High at F2 (Defense +d6) (FB)
        Loose ball foul: F1 [!]
        Turnover: traveling
        Press: Fast Break
      85:
        Matchup: F2 vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: F1
        Assisted by: G2 or G1
        Rebound: Defense F1
        Loose ball foul: F1 [!]
        Turnover: backcourt violation
        Press: Fast Break
      86:
        Matchup: F2 vs g2
        Note: D/E to B1 or B2
        Scorer on Assist: F1
        Assisted by: G2 (12) or G1
        Rebound: Defense F2 (FB)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      87:
        Matchup: B1 or G1 vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: C (9) or HIGH
        Rebound: "High at F1 (Offense +d6) (2P: 2-7)"
        Loose ball foul: F2
        Turnover: backcourt violation
        Press: Fast Break
      88:
        Matchup: B1 or B3 vs defender
        Scorer on Assist: C
        Assisted by: G1 or G2
        Rebound: Loose ball foul on Defense
        Loose ball foul: F1
        Turnover: traveling
        Press: Turnover by F1
      89:
        Matchup: B2 (G1) vs *DEFENDER*
        Reserve: (F3 if MP>14)
        Scorer on Assist: High or F2
        Assisted by: F1 (12) or G1
        Rebound: Defense F1
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by F1
      90:
        Matchup: B3 or B2 vs defender
        Scorer on Assist: G1
        Assisted by: F2 (9) or HIGH
        Rebound: High at F1 (Offense +d6)
        Loose ball foul: F1
        Turnover: palming
        Press: Fast Break
      91:
        Matchup: G1 +? vs *DEFENDER*
        Note: E to B1 or B2
        Reserve: (G3)
        Scorer on Assist: F2
        Assisted by: G1 or F2
        Rebound: High at C
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      92:
        Matchup: C vs defender
        Note: D/E to B1 or B2
        Reserve: (C2)
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: G2 (16) or HIGH
        Rebound: Defense G2
        Loose ball foul: G2
        Turnover: double dribble
        Press: Turnover by G1
      93:
        Matchup: G1 vs defender
        Scorer on Assist: G2
        Assisted by: F1 (16) or HIGH
        Rebound: Defense G2 (FB)
        Loose ball foul: C [!]
        Turnover: traveling
        Press: Fast Break
      94:
        Matchup: B2 or C vs defender
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: HIGH or G1
        Rebound: Defense F2
        Loose ball foul: F1
        Turnover: palming
        Press: Turnover by G1
      95:
        Matchup: B3 (F2) vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: G1 or F2
        Rebound: High at G1 (Defense +d6) (FB)
        Loose ball foul: G2 [!]
        Turnover: traveling
        Press: Fast Break
      96:
        Matchup: F2 vs defender
        Note: E to B1 or B2
        Reserve: (F4)
        Scorer on Assist: High or C
        Assisted by: F2 (12) or G1
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: stepped out of bounds
        Press: Fast Break
      97:
        Matchup: F1 vs defender
        Scorer on Assist: F1
        Assisted by: F1 or G1
        Rebound: High at F2 (Offense +d6)
        Loose ball foul: F1
        Turnover: traveling
        Press: Foul by G1
      98:
        Matchup: G1 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: G2 (6) or G1
        Rebound: High at C (FB)
        Loose ball foul: C [!]
        Turnover: traveling
        Press: Fast Break
      99:
        Matchup: C +? vs *F1*
        Note: E to B1 or B2
        Scorer on Assist: F2
        Assisted by: F2 (12) or G1
        Rebound: Defense C (FB)
        Loose ball foul: C
        Turnover: stepped out of bounds
        Press: Foul by C
      100:
        Matchup: F2 vs *DEFENDER*
        Reserve: (F4 if MP>14)
        Scorer on Assist: C
        Assisted by: G2 (16) or HIGH
        Rebound: Defense F1 (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G1
      101:
        Matchup: F1 vs *DEFENDER*
        Note: D/E to B1 or B2
        Reserve: (F3)
        Scorer on Assist: G2
        Assisted by: HIGH or G1
        Rebound: Defense F2
        Loose ball foul: F2
        Turnover: bad pass
        Press: Foul by G2
      102:
        Matchup: G2 vs defender
        Reserve: (G4)
        Scorer on Assist: High or G1
        Assisted by: F2 (12) or G1
        Rebound: Defense TEAM
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by F1
      103:
        Matchup: B1 (C) vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: G1
        Assisted by: G2 (9) or HIGH
        Rebound: Defense F2
        Loose ball foul: F1 [!]
        Turnover: bad pass
        Press: Fast Break
      104:
        Matchup: G2 vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: G1 or G2
        Rebound: Defense F2
        Loose ball foul: G2
        Turnover: lost out of bounds
        Press: Turnover by G1
      105:
        Matchup: G1 vs *G2*
        Scorer on Assist: G2
        Assisted by: F1 (9) or HIGH
        Rebound: High at F1 (Offense +d6)
        Loose ball foul: F1
        Turnover: stepped out of bounds
        Press: Fast Break
      106:
        Matchup: B3 (G1) vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: G1 or G2
        Rebound: Defense F1 (FB)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      107:
        Matchup: B3 (G2) vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: G1
        Assisted by: F1 (9) or HIGH
        Rebound: "High at F1 (Offense +d6) (2P: 2-7)"
        Loose ball foul: F1 [!]
        Turnover: lost out of bounds
        Press: Turnover by G1
      108:
        Matchup: B1 or G1 vs defender
        Reserve: (G4 if MP>14)
        Scorer on Assist: High or C
        Assisted by: F1 (16) or HIGH
        Rebound: High at F2
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Fast Break
      109:
        Matchup: G1 +? vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: F2 (6) or G1
        Rebound: High at F1 (Offense +d6)
        Loose ball foul: F1 [!]
        Turnover: palming
        Press: Fast Break
      110:
        Matchup: B2 or B1 vs defender
        Scorer on Assist: F2
        Assisted by: C (6) or G1
        Rebound: Defense F1
        Loose ball foul: C
        Turnover: bad pass
        Press: Steal by G2
      111:
        Matchup: B1 or B2 vs *DEFENDER*
        Press mark: "X: [Press]"
        Scorer on Assist: F2
        Assisted by: G1 (20) or G2
        Rebound: Defense C
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Foul by G1
      112:
        Matchup: B1 or B3 vs *DEFENDER*
        Scorer on Assist: High or C
        Assisted by: F1 (9) or HIGH
        Rebound: Defense F2
        Loose ball foul: C
        Turnover: backcourt violation
        Press: Foul by G2
      113:
        Matchup: F1 vs defender
        Reserve: (F3)
        Press mark: "X: [Press]"
        Scorer on Assist: High or F1
        Assisted by: F2 (16) or HIGH
        Rebound: High at F1 (Offense +d6)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by G2
      114:
        Matchup: F1 vs defender
        Reserve: (F3)
        Scorer on Assist: G1
        Assisted by: F1 (12) or G1
        Rebound: High at F1
        Loose ball foul: C
        Turnover: backcourt violation
        Press: Foul by C
      115:
        Matchup: B1 or G2 vs *DEFENDER*
        Scorer on Assist: High or C
        Assisted by: G2 or G1
        Rebound: Defense HIGH
        Loose ball foul: F1
        Turnover: three seconds
        Press: Fast Break
      116:
        Matchup: G1 vs *DEFENDER*
        Reserve: (G3)
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: G1 (26) or F2
        Rebound: Defense C
        Loose ball foul: F2
        Turnover: traveling
        Press: Fast Break
      117:
        Matchup: B3 or F1 vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: G1 (20) or G2
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      118:
        Matchup: G1 vs *DEFENDER*
        Note: E to B1 or B2
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: F2 or G1
        Rebound: Defense HIGH
        Loose ball foul: F2
        Turnover: bad pass
        Press: Foul by G1
      119:
        Matchup: G1 vs defender
        Note: E to B1 or B2
        Scorer on Assist: High or F2
        Assisted by: G1 or F1
        Rebound: Defense F2
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by G1
      120:
        Matchup: G1 +? vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: G2 (12) or G1
        Rebound: Offense G1
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      121:
        Matchup: B1 or F1 vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: G2
        Assisted by: F2 (6) or G1
        Rebound: High at F1
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Foul by C
      122:
        Matchup: B1 or B2 vs *C*
        Scorer on Assist: G1
        Assisted by: G2 (9) or HIGH
        Rebound: Defense F1
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by G1
      123:
        Matchup: C +? vs *DEFENDER*
        Press mark: "X: [Press]"
        Scorer on Assist: High or F2
        Assisted by: F2 (6) or G1
        Rebound: High at G1 (Offense +d6)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      124:
        Matchup: F2 vs defender
        Reserve: (F4 if MP>22)
        Scorer on Assist: High or C
        Assisted by: F2 (16) or HIGH
        Rebound: High at F2
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Steal by G1
      125:
        Matchup: F2 vs defender
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: F2 or G1
        Rebound: High at C (Offense +10)
        Loose ball foul: G2 [!]
        Turnover: bad pass
        Press: Steal by G1
      126:
        Matchup: B2 (G2) vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: C (12) or G1
        Rebound: Offense C
        Loose ball foul: C
        Turnover: palming
        Press: Steal by G1
      127:
        Matchup: B3 (G2) vs defender
        Reserve: (G4 if MP>14)
        Scorer on Assist: High or F1
        Assisted by: HIGH or G1
        Rebound: High at G1 (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      128:
        Matchup: G1 vs defender
        Scorer on Assist: G2
        Assisted by: F2 (6) or G1
        Rebound: Loose ball foul on Offense
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      129:
        Matchup: B2 (G2) vs defender
        Reserve: (G4 if MP>14)
        Scorer on Assist: F1
        Assisted by: G1 or G2
        Rebound: High at F1 (FB)
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      130:
        Matchup: F1 vs defender
        Scorer on Assist: G1
        Assisted by: F2 (16) or HIGH
        Rebound: Defense F1 (FB)
        Loose ball foul: G2
        Turnover: lost out of bounds
        Press: Fast Break
      131:
        Matchup: B3 or B2 vs *DEFENDER*
        Scorer on Assist: G2
        Assisted by: G1 (26) or F1
        Rebound: Defense C
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by G2
      132:
        Matchup: C vs defender
        Press mark: "[Press]"
        Scorer on Assist: F1
        Assisted by: G1 (20) or G2
        Rebound: Defense C
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Steal by G1
      133:
        Matchup: B1 or G2 vs *DEFENDER*
        Reserve: (F3 if MP>14)
        Scorer on Assist: C
        Assisted by: G1 or G2
        Rebound: High at F1 (Offense +d6) (FB)
        Loose ball foul: C
        Turnover: double dribble
        Press: Fast Break
      134:
        Matchup: F1 vs *C*
        Scorer on Assist: G1
        Assisted by: G2 (9) or HIGH
        Rebound: Defense G2
        Loose ball foul: F2
        Turnover: bad pass
        Press: Turnover by G1
      135:
        Matchup: G1 vs defender
        Reserve: (G3)
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: C (16) or HIGH
        Rebound: High at G2
        Loose ball foul: F1
        Turnover: double dribble
        Press: Fast Break
      136:
        Matchup: F1 vs defender
        Scorer on Assist: C
        Assisted by: C (16) or HIGH
        Rebound: "Offense C (2P: 2-7)"
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      137:
        Matchup: G2 vs *DEFENDER*
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F1
        Assisted by: C (6) or G1
        Rebound: Offense HIGH
        Loose ball foul: G1 [!]
        Turnover: bad pass
        Press: Foul by F1
      138:
        Matchup: B2 or F1 vs *DEFENDER*
        Scorer on Assist: High or F1
        Assisted by: G2 (6) or G1
        Rebound: High at G2 (Defense +d6)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      139:
        Matchup: G2 vs defender
        Note: E to B1 or B2
        Scorer on Assist: G1
        Assisted by: G1 (26) or F1
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      140:
        Matchup: G2 vs defender
        Reserve: (G4 if MP>14)
        Scorer on Assist: C
        Assisted by: C (6) or G1
        Rebound: Offense HIGH
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Fast Break
      141:
        Matchup: G1 vs defender
        Note: D/E to B1 or B2
        Reserve: (G3)
        Scorer on Assist: G1
        Assisted by: C or G1
        Rebound: High at F2 (FB)
        Loose ball foul: F2
        Turnover: bad pass
        Press: Fast Break
      142:
        Matchup: G1 +? vs defender
        Reserve: (G3)
        Scorer on Assist: F1
        Assisted by: G1 (20) or G2
        Rebound: Defense G1
        Loose ball foul: C [!]
        Turnover: bad pass
        Press: Fast Break
      143:
        Matchup: G2 vs defender
        Note: D/E to B1 or B2
        Reserve: (G4 if MP>14)
        Scorer on Assist: G1
        Assisted by: G1 or C
        Rebound: Defense G1
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Steal by G1
      144:
        Matchup: G1 +? vs defender
        Scorer on Assist: High or G2
        Assisted by: G2 (16) or HIGH
        Rebound: Defense F1 (FB)
        Loose ball foul: C [!]
        Turnover: traveling
        Press: Steal by F2
      145:
        Matchup: B2 (G2) vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: F1 (12) or G1
        Rebound: Defense HIGH
        Loose ball foul: G2
        Turnover: stepped out of bounds
        Press: Steal by G1
      146:
        Matchup: C vs defender
        Press mark: "[Press]"
        Scorer on Assist: F1
        Assisted by: G1 (20) or G2
        Rebound: Defense HIGH
        Loose ball foul: G2 [!]
        Turnover: bad pass
        Press: Fast Break
      147:
        Matchup: F2 vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: G1 or F2
        Rebound: Defense G1
        Loose ball foul: F2 [!]
        Turnover: traveling
        Press: Foul by G2
      148:
        Matchup: B3 (G2) vs *C*
        Scorer on Assist: High or F2
        Assisted by: C (16) or HIGH
        Rebound: Defense F1
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      149:
        Matchup: F2 vs *DEFENDER*
        Reserve: (F4)
        Scorer on Assist: F2
        Assisted by: G1 (20) or G2
        Rebound: High at C (Offense +d6) (FB)
        Loose ball foul: G2 [!]
        Turnover: stepped out of bounds
        Press: Steal by G1
      150:
        Matchup: F2 vs defender
        Reserve: (F4)
        Scorer on Assist: High or G2
        Assisted by: C (6) or G1
        Rebound: Defense G2
        Loose ball foul: C
        Turnover: three seconds
        Press: Foul by G2
      151:
        Matchup: B2 (F2) vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: C (12) or G1
        Rebound: High at G2 (Defense +d6)
        Loose ball foul: F2
        Turnover: bad pass
        Press: Turnover by G2
      152:
        Matchup: F1 vs *DEFENDER*
        Scorer on Assist: G2
        Assisted by: G1 (20) or G2
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: three seconds
        Press: Steal by G2
      153:
        Matchup: F1 vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: G2 or G1
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      154:
        Matchup: F1 vs defender
        Note: E to B1 or B2
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F2
        Assisted by: F1 or G1
        Rebound: Offense TEAM
        Loose ball foul: C [!]
        Turnover: bad pass
        Press: Fast Break
      155:
        Matchup: C vs defender
        Note: D/E to B1 or B2
        Reserve: (C2)
        Scorer on Assist: G2
        Assisted by: G1 or F1
        Rebound: Defense TEAM
        Loose ball foul: F2
        Turnover: traveling
        Press: Turnover by G1
      156:
        Matchup: G1 vs *DEFENDER*
        Reserve: (G3)
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: G1 or G2
        Rebound: Offense TEAM
        Loose ball foul: C [!]
        Turnover: lost out of bounds
        Press: Foul by F2
      157:
        Matchup: B1 (C) vs defender
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: G1 (26) or F2
        Rebound: Defense G1
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      158:
        Matchup: G1 vs defender
        Note: E to B1 or B2
        Scorer on Assist: G2
        Assisted by: F1 (12) or G1
        Rebound: "Offense C (2P: 2-9)"
        Loose ball foul: G2 [!]
        Turnover: traveling
        Press: Steal by G1
      159:
        Matchup: F2 vs *DEFENDER*
        Note: E to B1 or B2
        Scorer on Assist: High or G1
        Assisted by: C (6) or G1
        Rebound: Defense TEAM
        Loose ball foul: G2
        Turnover: lost out of bounds
        Press: Foul by G1
      160:
        Matchup: F2 vs defender
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F1
        Assisted by: C (9) or HIGH
        Rebound: Defense C
        Loose ball foul: F2
        Turnover: bad pass
        Press: Turnover by G2
      161:
        Matchup: G2 vs *DEFENDER*
        Reserve: (G4 if MP>14)
        Scorer on Assist: High or G1
        Assisted by: G1 or F2
        Rebound: Defense TEAM
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      162:
        Matchup: F2 vs defender
        Note: E to B1 or B2
        Reserve: (F4)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G2
        Assisted by: C (16) or HIGH
        Rebound: Offense F1
        Loose ball foul: G2
        Turnover: traveling
        Press: Foul by F1
      163:
        Matchup: F2 vs *DEFENDER*
        Note: E to B1 or B2
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: HIGH or G1
        Rebound: Defense C (FB)
        Loose ball foul: G1
        Turnover: stepped out of bounds
        Press: Foul by F2
      164:
        Matchup: F2 +? vs defender
        Reserve: (F4 if MP>14)
        Scorer on Assist: F2
        Assisted by: HIGH or G2
        Rebound: Offense F2
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      165:
        Matchup: B2 (F2) vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: G2
        Assisted by: G1 or F2
        Rebound: Defense G1 (FB)
        Loose ball foul: F2
        Turnover: bad pass
        Press: Fast Break
      166:
        Matchup: F1 vs *DEFENDER*
        Reserve: (F3)
        Scorer on Assist: F1
        Assisted by: G2 (6) or G1
        Rebound: "Offense HIGH (2P: 2-7)"
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by F2
      167:
        Matchup: C +? vs defender
        Scorer on Assist: F2
        Assisted by: F1 (6) or G1
        Rebound: "Offense HIGH (2P: 2-8)"
        Loose ball foul: F1
        Turnover: stepped out of bounds
        Press: Foul by G2
      168:
        Matchup: G2 vs defender
        Reserve: (G4 if MP>22)
        Press mark: "[Press]"
        Scorer on Assist: C
        Assisted by: HIGH or G2
        Rebound: High at C
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G1
      169:
        Matchup: G2 vs *DEFENDER*
        Scorer on Assist: F2
        Assisted by: HIGH or G1
        Rebound: Defense TEAM
        Loose ball foul: G1
        Turnover: traveling
        Press: Steal by F2
      170:
        Matchup: F1 vs defender
        Note: D/E to B1 or B2
        Reserve: (F3)
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: F1 (6) or G1
        Rebound: Offense F1
        Loose ball foul: C [!]
        Turnover: traveling
        Press: Foul by G1
      171:
        Matchup: F2 vs defender
        Scorer on Assist: F1
        Assisted by: G1 (26) or F1
        Rebound: High at F1 (FB)
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by G1
      172:
        Matchup: G1 +? vs defender
        Scorer on Assist: High or G2
        Assisted by: HIGH or G1
        Rebound: Defense G2
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by G1
      173:
        Matchup: G2 vs defender
        Scorer on Assist: C
        Assisted by: G1 or F2
        Rebound: Offense TEAM
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      174:
        Matchup: F1 +? vs *DEFENDER*
        Reserve: (F3 if MP>22)
        Scorer on Assist: C
        Assisted by: F2 (16) or HIGH
        Rebound: Defense G2 (FB)
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      175:
        Matchup: B1 or G1 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: High or G2
        Assisted by: F1 or G1
        Rebound: Defense G1
        Loose ball foul: G2 [!]
        Turnover: lost out of bounds
        Press: Fast Break
      176:
        Matchup: G2 vs defender
        Note: E to B1 or B2
        Press mark: "[Press]"
        Scorer on Assist: F2
        Assisted by: C (9) or HIGH
        Rebound: Defense F1
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      177:
        Matchup: B3 or C vs *C*
        Reserve: (F3 if MP>14)
        Press mark: "X: [Press]"
        Scorer on Assist: G2
        Assisted by: F1 (16) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: G1
        Turnover: lost out of bounds
        Press: Fast Break
      178:
        Matchup: F2 vs defender
        Reserve: (F4 if MP>22)
        Press mark: "[Press]"
        Scorer on Assist: High or F1
        Assisted by: F2 or G1
        Rebound: Defense C
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      179:
        Matchup: C vs defender
        Reserve: (C2)
        Scorer on Assist: G2
        Assisted by: F2 or G1
        Rebound: Defense C
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G1
      180:
        Matchup: C vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: F1
        Assisted by: G2 (12) or G1
        Rebound: High at G2 (Offense +d6) (FB)
        Loose ball foul: G1 [!]
        Turnover: traveling
        Press: Fast Break
      181:
        Matchup: G2 vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: HIGH or G1
        Rebound: High at F2
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      182:
        Matchup: B1 or G1 vs *C*
        Scorer on Assist: F2
        Assisted by: G2 (6) or G1
        Rebound: Loose ball foul on Offense
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      183:
        Matchup: F2 +? vs *DEFENDER*
        Scorer on Assist: G1
        Assisted by: G2 (12) or G1
        Rebound: High at F1 (Defense +d6) (FB)
        Loose ball foul: G1
        Turnover: traveling
        Press: Fast Break
      184:
        Matchup: B1 or B2 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: C (12) or G1
        Rebound: Defense G1 (FB)
        Loose ball foul: F2
        Turnover: bad pass
        Press: Steal by G2
      185:
        Matchup: G2 vs defender
        Reserve: (G4)
        Press mark: "[Press]"
        Scorer on Assist: G1
        Assisted by: G1 or F2
        Rebound: Defense G2
        Loose ball foul: G1
        Turnover: lost out of bounds
        Press: Foul by F2
      186:
        Matchup: B1 or G1 vs defender
        Scorer on Assist: C
        Assisted by: HIGH or G1
        Rebound: High at C
        Loose ball foul: G2
        Turnover: traveling
        Press: Fast Break
      187:
        Matchup: F1 vs *C*
        Note: E to B1 or B2
        Scorer on Assist: G2
        Assisted by: HIGH or G1
        Rebound: Defense F2
        Loose ball foul: G2
        Turnover: lost out of bounds
        Press: Steal by F2
      188:
        Matchup: G2 vs defender
        Scorer on Assist: G1
        Assisted by: C (12) or G1
        Rebound: High at F2 (Defense +10)
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      189:
        Matchup: C vs defender
        Note: D/E to B1 or B2
        Reserve: (C2 if C1 MP < 30)
        Scorer on Assist: G1
        Assisted by: C (16) or HIGH
        Rebound: Defense HIGH (FB)
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      190:
        Matchup: G1 vs defender
        Scorer on Assist: F2
        Assisted by: C or G1
        Rebound: High at G2
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Foul by F2
      191:
        Matchup: F2 vs *DEFENDER*
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: G2 (12) or G1
        Rebound: Defense G1
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Steal by G1
      192:
        Matchup: B2 (G2) +? vs defender
        Scorer on Assist: High or G2
        Assisted by: F1 (12) or G1
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: lost out of bounds
        Press: Fast Break
      193:
        Matchup: F2 vs defender
        Note: D/E to B1 or B2
        Reserve: (F4)
        Scorer on Assist: F1
        Assisted by: F1 (16) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by G1
      194:
        Matchup: G1 vs defender
        Note: D/E to B1 or B2
        Reserve: (G3 if MP>14)
        Scorer on Assist: F1
        Assisted by: G1 or F1
        Rebound: Defense G2 (FB)
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Foul by G1
      195:
        Matchup: F2 vs defender
        Scorer on Assist: F1
        Assisted by: G2 (16) or HIGH
        Rebound: Defense C
        Loose ball foul: F2
        Turnover: traveling
        Press: Fast Break
      196:
        Matchup: G1 vs defender
        Reserve: (G3 if MP>14)
        Scorer on Assist: G1
        Assisted by: G2 (16) or HIGH
        Rebound: Defense F1
        Loose ball foul: G2
        Turnover: stepped out of bounds
        Press: Fast Break
      197:
        Matchup: F1 vs *DEFENDER*
        Note: E to B1 or B2
        Reserve: (F3 if MP>14)
        Scorer on Assist: C
        Assisted by: F2 (12) or G1
        Rebound: Defense HIGH
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by F2
      198:
        Matchup: B2 (F2) vs *DEFENDER*
        Scorer on Assist: High or F1
        Assisted by: HIGH or G2
        Rebound: Defense C
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      199:
        Matchup: B2 (G1) vs defender
        Scorer on Assist: F2
        Assisted by: HIGH or G2
        Rebound: High at G2 (FB)
        Loose ball foul: G1
        Turnover: traveling
        Press: Steal by G2
      200:
        Matchup: G2 vs defender
        Note: D/E to B1 or B2
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G2
        Assisted by: G1 or G2
        Rebound: Offense F2
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      201:
        Matchup: F1 +? vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: G2
        Assisted by: G2 (12) or G1
        Rebound: Defense HIGH
        Loose ball foul: F1
        Turnover: traveling
        Press: Foul by G2
      202:
        Matchup: C vs defender
        Reserve: (C2)
        Scorer on Assist: C
        Assisted by: F2 or G1
        Rebound: High at F1 (Offense +10)
        Loose ball foul: G1
        Turnover: bad pass
        Press: Fast Break
      203:
        Matchup: B2 or C vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: F2
        Assisted by: G2 (12) or G1
        Rebound: Defense HIGH
        Loose ball foul: G1 [!]
        Turnover: bad pass
        Press: Fast Break
      204:
        Matchup: B2 (F2) vs defender
        Scorer on Assist: G2
        Assisted by: G2 (6) or G1
        Rebound: High at G1
        Loose ball foul: F1
        Turnover: offensive goaltending
        Press: Fast Break
      205:
        Matchup: F1 vs *DEFENDER*
        Reserve: (F3)
        Scorer on Assist: F1
        Assisted by: F1 or G1
        Rebound: Offense G2
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      206:
        Matchup: F1 vs defender
        Scorer on Assist: G1
        Assisted by: C (6) or G1
        Rebound: Loose ball foul on Defense
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Foul by G1
      207:
        Matchup: F1 vs defender
        Scorer on Assist: High or C
        Assisted by: G2 (9) or HIGH
        Rebound: Defense F2 (FB)
        Loose ball foul: C [!]
        Turnover: offensive goaltending
        Press: Foul by F2
      208:
        Matchup: B2 (G1) vs *DEFENDER*
        Scorer on Assist: High or F2
        Assisted by: C (9) or HIGH
        Rebound: Offense HIGH
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      209:
        Matchup: B2 or B1 vs defender
        Reserve: (G3 if MP>22)
        Press mark: "[Press]"
        Scorer on Assist: High or G1
        Assisted by: F2 (9) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: G2
        Turnover: bad pass
        Press: Fast Break
      210:
        Matchup: C vs defender
        Scorer on Assist: F2
        Assisted by: C (16) or HIGH
        Rebound: High at G2 (Offense +d6) (FB)
        Loose ball foul: F2
        Turnover: stepped out of bounds
        Press: Fast Break
      211:
        Matchup: G2 vs f2
        Scorer on Assist: F1
        Assisted by: G2 (9) or HIGH
        Rebound: Defense C
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      212:
        Matchup: F1 vs defender
        Reserve: (F3)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F2
        Assisted by: F2 (16) or HIGH
        Rebound: "High at F2 (Offense +d6) (2P: 2-7)"
        Loose ball foul: G2
        Turnover: three seconds
        Press: Steal by F2
      213:
        Matchup: C vs *DEFENDER*
        Note: E to B1 or B2
        Scorer on Assist: F2
        Assisted by: G1 (26) or F1
        Rebound: Defense F2 (FB)
        Loose ball foul: F1 [!]
        Turnover: traveling
        Press: Fast Break
      214:
        Matchup: B2 (G1) vs defender
        Press mark: "[Press]"
        Scorer on Assist: G2
        Assisted by: F1 (12) or G1
        Rebound: High at F1
        Loose ball foul: G1
        Turnover: bad pass
        Press: Foul by F2
      215:
        Matchup: C +? vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: F2 (16) or HIGH
        Rebound: Defense G1 (FB)
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      216:
        Matchup: B3 (G2) vs defender
        Scorer on Assist: G2
        Assisted by: F2 (6) or G1
        Rebound: High at C (Defense +d6)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      217:
        Matchup: F1 vs *DEFENDER*
        Note: D/E to B1 or B2
        Reserve: (F3 if MP>14)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: High or G1
        Assisted by: G2 (12) or G1
        Rebound: Defense G1 (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      218:
        Matchup: G1 vs defender
        Reserve: (G3 if MP>22)
        Scorer on Assist: C
        Assisted by: F2 (12) or G1
        Rebound: Defense G2
        Loose ball foul: F2
        Turnover: traveling
        Press: Fast Break
      219:
        Matchup: B1 or G1 vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: High or G2
        Assisted by: G2 (6) or G1
        Rebound: Defense G1
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      220:
        Matchup: G1 vs *DEFENDER*
        Scorer on Assist: F2
        Assisted by: G1 or F2
        Rebound: Defense HIGH (FB)
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      221:
        Matchup: B2 or B1 vs *DEFENDER*
        Scorer on Assist: C
        Assisted by: G1 (26) or F1
        Rebound: Defense TEAM
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      222:
        Matchup: F1 vs *DEFENDER*
        Scorer on Assist: High or G1
        Assisted by: C or G1
        Rebound: High at C
        Loose ball foul: C [!]
        Turnover: bad pass
        Press: Foul by G2
      223:
        Matchup: F1 vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: G1
        Assisted by: F1 or G1
        Rebound: Defense HIGH
        Loose ball foul: G2
        Turnover: bad pass
        Press: Turnover by G2
      224:
        Matchup: G1 vs defender
        Note: D/E to B1 or B2
        Scorer on Assist: G2
        Assisted by: HIGH or G2
        Rebound: High at C (Defense +d6)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      225:
        Matchup: B1 or F1 vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: F1 or G1
        Rebound: Defense G1 (FB)
        Loose ball foul: F2 [!]
        Turnover: lost out of bounds
        Press: Fast Break
      226:
        Matchup: G1 vs *DEFENDER*
        Reserve: (G3)
        Scorer on Assist: G2
        Assisted by: F1 (9) or HIGH
        Rebound: High at C (Offense +d6)
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      227:
        Matchup: G2 vs defender
        Note: D/E to B1 or B2
        Reserve: (G4)
        Press mark: "[Press]"
        Scorer on Assist: F1
        Assisted by: C or G1
        Rebound: Defense C
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Turnover by G2
      228:
        Matchup: G2 vs *DEFENDER*
        Scorer on Assist: High or G2
        Assisted by: F2 (9) or HIGH
        Rebound: Offense C
        Loose ball foul: F1
        Turnover: three seconds
        Press: Fast Break
      229:
        Matchup: G2 vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: F2
        Assisted by: C (9) or HIGH
        Rebound: Defense TEAM
        Loose ball foul: G2
        Turnover: three seconds
        Press: Foul by G2
      230:
        Matchup: G1 vs *DEFENDER*
        Note: D/E to B1 or B2
        Scorer on Assist: G2
        Assisted by: C (12) or G1
        Rebound: Defense G1
        Loose ball foul: F1
        Turnover: bad pass
        Press: Steal by G1
      231:
        Matchup: F1 vs defender
        Note: D/E to B1 or B2
        Reserve: (F3 if MP>22)
        Scorer on Assist: High or G1
        Assisted by: G1 or G2
        Rebound: Defense HIGH
        Loose ball foul: G1
        Turnover: traveling
        Press: Fast Break
      232:
        Matchup: B2 or F1 vs defender
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F2
        Assisted by: C (9) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: C
        Turnover: backcourt violation
        Press: Fast Break
      233:
        Matchup: G1 vs defender
        Scorer on Assist: High or G1
        Assisted by: F1 (16) or HIGH
        Rebound: "Offense HIGH (2P: 2-7)"
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      234:
        Matchup: B3 or B2 vs *DEFENDER*
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: F1
        Assisted by: F1 (9) or HIGH
        Rebound: Defense HIGH
        Loose ball foul: F1
        Turnover: traveling
        Press: Fast Break
      235:
        Matchup: B1 or G2 vs defender
        Scorer on Assist: C
        Assisted by: G1 (20) or G2
        Rebound: Offense G2
        Loose ball foul: C
        Turnover: offensive goaltending
        Press: Fast Break
      236:
        Matchup: F1 vs f2
        Note: E to B1 or B2
        Reserve: (F3)
        Scorer on Assist: F1
        Assisted by: G1 or G2
        Rebound: Defense F2
        Loose ball foul: F2 [!]
        Turnover: bad pass
        Press: Turnover by G2
      237:
        Matchup: B3 (F2) vs defender
        Scorer on Assist: G1
        Assisted by: G1 or F2
        Rebound: Defense G1
        Loose ball foul: G2
        Turnover: stepped out of bounds
        Press: Foul by F1
      238:
        Matchup: F1 +? vs defender
        Scorer on Assist: G2
        Assisted by: G2 or G1
        Rebound: High at C (Offense +d6)
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G2
      239:
        Matchup: F1 vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: High or G2
        Assisted by: G2 (6) or G1
        Rebound: Offense TEAM
        Loose ball foul: C
        Turnover: bad pass
        Press: Foul by G1
      240:
        Matchup: C vs defender
        Reserve: (C2)
        Press mark: "[Press]"
        Scorer on Assist: G1
        Assisted by: G1 or G2
        Rebound: Defense F2
        Loose ball foul: G2
        Turnover: traveling
        Press: Foul by G2
      241:
        Matchup: F2 vs *DEFENDER*
        Reserve: (F4 if MP>14)
        Press mark: "[Press] (Z: Normal)"
        Scorer on Assist: G1
        Assisted by: F2 or G1
        Rebound: High at G1 (FB)
        Loose ball foul: F1
        Turnover: double dribble
        Press: Steal by G1
      242:
        Matchup: G1 vs g2
        Reserve: (G3 if MP>14)
        Press mark: "X: [Press]"
        Scorer on Assist: High or C
        Assisted by: C (12) or G1
        Rebound: High at C (Offense +d6)
        Loose ball foul: C
        Turnover: traveling
        Press: Fast Break
      243:
        Matchup: F1 +? vs defender
        Note: E to B1 or B2
        Reserve: (F3 if MP>14)
        Scorer on Assist: C
        Assisted by: G2 (9) or HIGH
        Rebound: Defense F1 (FB)
        Loose ball foul: G1 [!]
        Turnover: lost out of bounds
        Press: Foul by G2
      244:
        Matchup: G1 vs defender
        Reserve: (G3)
        Press mark: "[Press]"
        Scorer on Assist: High or G1
        Assisted by: HIGH or G2
        Rebound: High at F2 (FB)
        Loose ball foul: C
        Turnover: bad pass
        Press: Fast Break
      245:
        Matchup: B1 or B2 +? vs defender
        Scorer on Assist: High or F1
        Assisted by: G1 or C
        Rebound: Defense F1
        Loose ball foul: C
        Turnover: lost out of bounds
        Press: Fast Break
      246:
        Matchup: C vs *DEFENDER*
        Scorer on Assist: F1
        Assisted by: F2 (9) or HIGH
        Rebound: Loose ball foul on Defense
        Loose ball foul: F1
        Turnover: bad pass
        Press: Foul by G1
      247:
        Matchup: F1 vs *DEFENDER*
        Reserve: (F3)
        Scorer on Assist: C
        Assisted by: G1 or G2
        Rebound: Defense G2
        Loose ball foul: F2
        Turnover: lost out of bounds
        Press: Fast Break
      248:
        Matchup: G2 vs *C*
        Note: E to B1 or B2
        Scorer on Assist: C
        Assisted by: G2 (16) or HIGH
        Rebound: High at C
        Loose ball foul: F2
        Turnover: traveling
        Press: Fast Break
      249:
        Matchup: G2 +? vs *DEFENDER*
        Note: D/E to B1 or B2
        Reserve: (G4 if MP>22)
        Scorer on Assist: G1
        Assisted by: C or G1
        Rebound: Defense F2
        Loose ball foul: F1
        Turnover: bad pass
        Press: Fast Break
      250:
        Matchup: G2 vs *F1*
        Note: E to B1 or B2
        Reserve: (G4)
        Scorer on Assist: F2
        Assisted by: G1 or C
        Rebound: High at F1
        Loose ball foul: G2
        Turnover: palming
        Press: Foul by F2
      251:
        Matchup: B1 (F2) vs defender
        Press mark: "X: [Press]"
        Scorer on Assist: F2
        Assisted by: C or G1
        Rebound: High at C
        Loose ball foul: F1
        Turnover: lost out of bounds
        Press: Fast Break
      252:
        Matchup: B1 or F1 +? vs defender
        Scorer on Assist: High or F1
        Assisted by: F2 (12) or G1
        Rebound: High at G2 (Offense +d6)
        Loose ball foul: G1 [!]
        Turnover: lost out of bounds
        Press: Foul by F2
