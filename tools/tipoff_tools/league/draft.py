"""A draft: whose turn it is, which picks are legal, and what the automatic drafter takes."""

from collections import Counter
from collections.abc import Sequence

from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.names import find_player
from tipoff_tools.league.pool import Pool, Prospect
from tipoff_tools.league.rows import Pick


class DraftBoard:
    """`order` is the first round's. It is reversed in every round after."""

    def __init__(self, pool: Pool, order: Sequence[str], picks: Sequence[Pick]) -> None:
        self.pool, self.order, self.picks = pool, list(order), list(picks)
        if gone := [pick for pick in picks if pick.player not in pool.prospects]:
            raise TipoffError(f"{gone[0].player} was drafted by {gone[0].team}, and these cards do not have him.")

    @property
    def owners(self) -> dict[str, str]:
        return {pick.player: pick.team for pick in self.picks}

    def roster(self, team: str) -> list[Prospect]:
        return [self.pool.prospects[pick.player] for pick in self.picks if pick.team == team]

    def needs(self, team: str) -> dict[str, int]:
        """The open places in each group."""
        held = Counter(each.group for each in self.roster(team))
        return {group: places - held[group] for group, places in self.pool.places.items()}

    @property
    def turn(self) -> tuple[int, str] | None:
        """The round, and the team to pick. A pick made out of turn uses up that team's next one."""
        made = Counter(pick.team for pick in self.picks)
        done = min(made[team] for team in self.order)
        if done >= sum(self.pool.places.values()):
            return None
        return done + 1, next(team for team in self.order[:: -1 if done % 2 else 1] if made[team] == done)

    def find(self, wanted: str) -> Prospect:
        return self.pool.prospects[find_player(wanted, self.pool.prospects, "in the pool")]

    def undrafted(self, group: str | None = None) -> list[Prospect]:
        """The most wanted first. `group` may be a role instead."""
        taken, everyone = self.owners, self.pool.prospects.values()
        kinds = dict.fromkeys([*self.pool.places, *(each.role for each in everyone if each.role)])
        if group and group.casefold() not in map(str.casefold, kinds):
            raise TipoffError(f"The pool has no group or role called `{group}`.{did_you_mean(group, kinds)}")
        left = (each for each in everyone if each.name not in taken)
        return [each for each in left if not group or group.casefold() in (each.group.casefold(), each.role.casefold())]

    def take(self, team: str, prospect: Prospect) -> Pick:
        if owner := self.owners.get(prospect.name):
            raise TipoffError(f"{prospect.name} is with {owner} already, and nobody plays for two teams. Pick another.")
        if (needs := self.needs(team))[prospect.group] < 1:
            full = f"{team} has its {self.pool.places[prospect.group]} {prospect.group}"
            mend = f"Its open places are: {open_places(needs)}." if any(needs.values()) else "Its roster is full."
            raise TipoffError(f"{full}, so it has no place for {prospect.name}. {mend}")
        self.picks.append(Pick(len(self.picks) + 1, team, prospect.name))
        return self.picks[-1]

    def best_for(self, team: str) -> Prospect:
        """The player who is furthest ahead of the last that anyone will have to take from his group."""
        undrafted, leads = self.undrafted(), {}
        for group in (group for group, places in self.needs(team).items() if places > 0):
            left = [each for each in undrafted if each.group == group]
            demand = sum(self.needs(other)[group] for other in self.order)
            leads[left[0].name] = left[0].worth - left[demand - 1].worth
        return self.pool.prospects[max(leads, key=leads.__getitem__)]

    def check_shapes(self) -> None:
        self.pool.check_is_enough_for(len(self.order))
        for team in self.order:
            for group, spare in self.needs(team).items():
                if spare < 0:
                    places = self.pool.places[group]
                    raise TipoffError(f"{team} would have {places - spare} {group}, and a roster holds {places}.")


def open_places(needs: dict[str, int]) -> str:
    return ", ".join(f"{group} {count}" for group, count in needs.items() if count > 0)
