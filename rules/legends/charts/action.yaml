format: 1
about: The Action Chart, as it is printed on every team sheet.
source: What Is an Action Roll?

labels:
  action_result:
    are:
      special: Special
      blocked: Blocked
      shot: Shot
      steal: Steal
      def_foul: Def Foul
      turnover: Turnover
      off_foul: Off Foul

charts:
  action_chart:
    roll: d100
    gives: action_result
    rows:
      1-2: special
      3-6: blocked
      7-25: shot
      26-32: steal
      33-41: def_foul
      42-49: shot
      50: special
      51-61: shot
      62-68: turnover
      69-78: def_foul
      79-97: shot
      98: off_foul
      99-100: special
