format: 1
about: >
  Our own action deck. It is not the publisher's: type the real cards in over these, and set `seconds_per_card`
  to suit their number. Cards 54, 55 and 59, where HOME and VISITOR differ, favor the home team. The marks are for
  base/charts/momentum.yaml.
source: ours

decks:
  action_deck:
    layout: action_card
    size: 60
    piles:
      action_pile: {discards_to: discards}
      discards:
      set_aside:
      timeout_pile: {discards_to: timeout_discards}
      timeout_discards:
    cards:
      #   Normal    | Fastbreak | HOME     | VISITOR  | Passing | Split | Stars | Target | Rebound  | Mark
      1:  LF        | Shot C    | Shot     | Shot     | 5       | 6     | 3     | LG     | vs C
      2:  RG        | -         | Shot     | Shot     | 20      | 14    | 1     | RG     | Off team
      3:  RG        | -         | Shot     | Shot     | 21      | 13    | 5     | RF     | Def RG   | Swing 1
      4:  LG        | Shot LF   | Shot     | Shot     | 22      | 7     | 4     | C      | Def LF   | Swing 3
      5:  LF        | Pass RG   | Shot     | Shot     | 24      | 19    | 5     | RG     | vs C     | Swing 7
      6:  LF        | Shot RG   | Shot     | Shot     | 25      | 12    | 3     | C      | Def RF   | Swing 2
      7:  C         | -         | Shot     | Shot     | 30      | 20    | 2     | LF     | vs LF    | Swing 8
      8:  RG        | -         | Shot 1+  | Shot 1+  | 9       | 8     | 1     | LF     | Def LG
      9:  LF to any | -         | Shot 1+  | Shot 1+  | 10      | 15    | 3     | C      | vs C     | Swing 9
      10: RF        | Pass RG   | Shot 1+  | Shot 1+  | 17      | 9     | 2     | LG     | Def RG   | Swing 3
      11: RF        | -         | Shot 1+  | Shot 1+  | 19      | 2     | 5     | RG     | Def C    | Crowd
      12: LG        | Shot LG   | Shot 2+  | Shot 2+  | 8       | 3     | 2     | LF     | Def RF
      13: RF        | Pass RF   | Shot 2+  | Shot 2+  | 13      | 10    | 4     | C      | vs C     | Swing 4
      14: C to any  | Shot RG   | Shot 2+  | Shot 2+  | 14      | 17    | 1     | RG     | Def C    | Swing 10
      15: RG        | Shot RF   | Shot 2+  | Shot 2+  | 21      | 16    | 5     | RF     | vs RF    | Swing 5
      16: C         | Shot C    | Shot 3+  | Shot 3+  | 7       | 4     | 3     | LG     | Def LG
      17: LG        | -         | Shot 3+  | Shot 3+  | 12      | 18    | 3     | LF     | vs LF
      18: RG        | Pass RG   | Shot 3+  | Shot 3+  | 15      | 11    | 1     | RF     | vs LF    | Swing 11
      19: C         | Shot LG   | Shot 3+  | Shot 3+  | 18      | 5     | 5     | C      | Def team | Swing 6
      20: C         | -         | Shot 4+  | Shot 4+  | 11      | 12    | 2     | RG     | vs LG    | Swing 12
      21: LF        | Shot LG   | Shot 4+  | Shot 4+  | 16      | 19    | 4     | LG     | vs RF    | Crowd
      22: RF to any | -         | Pass     | Pass     | 2       | 20    | 3     | RF     | Def LF
      23: RG to any | Shot RF   | Pass     | Pass     | 5       | 7     | 5     | LF     | Def team
      24: RG to any | -         | Pass     | Pass     | 22      | 14    | 2     | C      | vs LG
      25: LF        | -         | Pass     | Pass     | 24      | 1     | 5     | LG     | Def RF
      26: RG        | Shot RF   | Pass     | Pass     | 26      | 8     | 2     | RF     | vs C
      27: C         | Shot RG   | Pass     | Pass     | 28      | 15    | 4     | LF     | Def C
      28: RF        | Pass RF   | Pass 1+  | Pass 1+  | 1       | 2     | 1     | C      | Def RG
      29: RF        | -         | Pass 1+  | Pass 1+  | 3       | 9     | 3     | RG     | vs LF
      30: LG to any | Shot LF   | Pass 1+  | Pass 1+  | 4       | 16    | 1     | LG     | Def LF
      31: RF        | -         | Pass 1+  | Pass 1+  | 6       | 3     | 3     | RF     | Off team
      32: RG        | Pass RG   | Pass 1+  | Pass 1+  | 20      | 10    | 5     | LF     | vs RG
      33: C         | Shot LF   | Pass 1+  | Pass 1+  | 23      | 17    | 2     | C      | Def LG
      34: LF        | Shot LG   | Pass 1+  | Pass 1+  | 25      | 4     | 4     | RG     | vs LF
      35: LG        | -         | Pass 1+  | Pass 1+  | 27      | 11    | 2     | LG     | Def LF
      36: LF        | -         | Pass 1+  | Pass 1+  | 29      | 18    | 4     | RF     | vs RF
      37: LG        | Shot RF   | Pass 1+  | Pass 1+  | 30      | 5     | 1     | LF     | vs RF
      38: RF        | Shot RG   | Defense  | Defense  | 2       | 16    | 2     | RG     | Def team
      39: LF        | Pass LG   | Defense  | Defense  | 3       | 9     | 4     | C      | vs LF
      40: LF to any | -         | Defense  | Defense  | 6       | 11    | 3     | RG     | Def RG
      41: RG        | Shot RF   | Defense  | Defense  | 9       | 18    | 5     | LG     | vs RF
      42: LG to any | -         | Defense  | Defense  | 10      | 2     | 2     | LF     | vs LF
      43: LG to any | -         | Defense  | Defense  | 11      | 15    | 5     | RF     | Def LG
      44: RF        | Pass RG   | Defense  | Defense  | 12      | 1     | 1     | RG     | vs C
      45: LG        | Shot C    | Defense  | Defense  | 14      | 5     | 2     | RF     | Def LF
      46: LG        | Pass LG   | Defense  | Defense  | 15      | 3     | 4     | LG     | vs LG
      47: C         | Shot LG   | Defense  | Defense  | 17      | 10    | 1     | RF     | vs LG
      48: RG to any | Shot LF   | Defense  | Defense  | 23      | 8     | 3     | LG     | Def C
      49: RG        | Shot RG   | Defense  | Defense  | 26      | 17    | 3     | LF     | vs C
      50: RG        | -         | Defense  | Defense  | 27      | 4     | 5     | C      | vs C
      51: LG        | -         | Switch   | Switch   | 1       | 13    | 4     | LF     | Def C
      52: RG        | Pass LF   | Switch   | Switch   | 7       | 6     | 2     | RF     | vs C
      53: LG        | Shot LF   | Switch   | Switch   | 29      | 20    | 1     | C      | Def RG
      54: LG        | Shot RF   | Switch   | Shot     | 16      | 1     | 4     | RF     | vs RG
      55: C         | -         | Switch   | Defense  | 28      | 12    | 4     | LF     | Off team
      56: RF        | -         | OPEN     | OPEN     | 4       | 6     | 4     | RG     | Def LG
      57: RG to any | Shot LG   | OPEN     | OPEN     | 18      | 13    | 1     | LG     | vs LF
      58: RG        | Shot RG   | Defense  | Defense  | 19      | 19    | 1     | C      | vs RG
      59: RF to any | -         | OPEN     | Turnover | 8       | 14    | 5     | LG     | Def RF
      60: RG        | -         | Turnover | Turnover | 13      | 7     | 3     | RG     | vs RF
