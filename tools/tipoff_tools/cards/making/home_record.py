"""How home teams fared and how close their games were, really or in a replay."""

from dataclasses import asdict, dataclass, replace

from tipoff.model.schedule import Fixture
from tipoff_tools.statistics.lines import Line


@dataclass
class HomeRecord:
    """Totals, under the names that the kit's `season_line` gives them."""

    home_games: int = 0
    home_wins: float = 0
    home_lead: float = 0
    squared_margins: float = 0

    def add(self, game: Fixture, away_score: float, home_score: float) -> None:
        if game.neutral:
            return
        self.home_games += 1
        self.home_lead += home_score - away_score
        self.squared_margins += (home_score - away_score) ** 2
        if home_score >= away_score:
            self.home_wins += 1 if home_score > away_score else 0.5

    def added_to(self, league: Line) -> Line:
        return replace(league, numbers={**league.numbers, **asdict(self)})
