format: 1
about: >
  Our own Possessions Chart. The rule book calls for one and does not print it. Our ratings are possessions a
  game, so a half gives each team a quarter of the two ratings' sum.
source: ours

charts:
  possessions_chart:
    about: From the sum of the two teams' ratings, each team's possessions in a half.
    headings: [Sum of ratings, Possessions]
    over: 80-280
    rows:
      80-81: 20
      82-85: 21
      86-89: 22
      90-93: 23
      94-97: 24
      98-101: 25
      102-105: 26
      106-109: 27
      110-113: 28
      114-117: 29
      118-121: 30
      122-125: 31
      126-129: 32
      130-133: 33
      134-137: 34
      138-141: 35
      142-145: 36
      146-149: 37
      150-153: 38
      154-157: 39
      158-161: 40
      162-165: 41
      166-169: 42
      170-173: 43
      174-177: 44
      178-181: 45
      182-185: 46
      186-189: 47
      190-193: 48
      194-197: 49
      198-201: 50
      202-205: 51
      206-209: 52
      210-213: 53
      214-217: 54
      218-221: 55
      222-225: 56
      226-229: 57
      230-233: 58
      234-237: 59
      238-241: 60
      242-245: 61
      246-249: 62
      250-253: 63
      254-257: 64
      258-261: 65
      262-265: 66
      266-269: 67
      270-273: 68
      274-277: 69
      278-280: 70
