"""Checks the chance of winning against what then happens: of moments given 70%, about 70% should be won.

python tools/calibration.py RULES AWAY HOME [GAMES]
"""

import sys
from collections import defaultdict
from statistics import fmean

from tipoff.api.live import Forecaster, LiveGame
from tipoff.api.pairing import Pairing

EVERY = 20
GAMES_A_MOMENT = 60
BANDS = 5


def forecasts(pairing: Pairing, seed: int) -> list[tuple[float, bool]]:
    """The home team's chance at some moments of one game, each with whether it won."""
    game = LiveGame(pairing.start(seed), keeps_moments=True)
    shares: list[float] = []
    while game.need:
        if len(game.moments) > EVERY * (len(shares) + 1):
            shares.append(Forecaster(game, ()).chances(GAMES_A_MOMENT)[1].share)
        game.take()
    result = game.result()
    return [(share, result.home.outcome_against(result.away) > 0) for share in shares]


def main(rules: str, away: str, home: str, games: str = "200") -> None:
    pairing = Pairing.named(rules, away, home, mode="live")
    bands = defaultdict(list)
    for seed in range(int(games)):
        for share, won in forecasts(pairing, seed):
            bands[min(BANDS - 1, int(share * BANDS))].append((share, won))
    print("moments  given   won")
    for _, moments in sorted(bands.items()):
        given, won_share = map(fmean, zip(*moments, strict=True))
        print(f"{len(moments):7}  {given:5.0%}  {won_share:4.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
