"""What a game at the table starts from."""

from dataclasses import dataclass

from tipoff.api.pairing import Pairing
from tipoff.api.simulation import Handover, Machine
from tipoff.model.teams import Team


@dataclass(frozen=True)
class Contest:
    """All that settles a game but its tape. The machine's program is an explained one."""

    machine: Machine
    away: Team
    home: Team
    neutral: bool
    seed: int
    number: int = 0
    """Which of the seed's games it is."""
    carried: Handover | None = None

    @classmethod
    def of(cls, pairing: Pairing, seed: int) -> "Contest":
        return cls(pairing.machine("explained"), pairing.teams[0], pairing.teams[1], pairing.neutral, seed)
