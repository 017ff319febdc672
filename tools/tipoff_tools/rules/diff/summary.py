"""A few sentences on what matters in a measurement. They tell only of what is beyond luck."""

from collections.abc import Iterator

from tipoff.model.figures import EDGE
from tipoff_tools.render.words import counted, in_a_row, in_a_sentence
from tipoff_tools.rules.diff.effects import Effect
from tipoff_tools.rules.diff.figures import SHARES
from tipoff_tools.rules.diff.findings import Findings, Moved, beyond_luck, gains_and_losses, places_for, sureness
from tipoff_tools.rules.diff.measurement import Measurement

MOST_NAMED = 3
LUCK = (
    "The ranges allow for how many figures were compared: in at least 19 reports out of 20, every one of them holds "
    "the true change. Where a range holds zero, the verdict is luck, and more games might yet show a small change."
)


def summary_of(measured: Measurement) -> list[str]:
    found, played = Findings(measured), f"In {measured.games:,} games played both ways"
    tellers = (_totals, _shape, _wins, _sides, _who_gains, _teams)
    said, counts = [sentence for teller in tellers for sentence in teller(found)], list(_counts(found))
    if said or not found.effects[found.score].is_noise:
        return [_score(found), *said, *counts]
    if not measured.games_changed:
        return [f"{played}, the change never made a difference to the play.", *counts]
    return [f"{played}, nothing moved by more than luck would move it.", _score(found), *counts]


def remarks_on(measured: Measurement) -> list[str]:
    subjects = measured.subjects
    played = (
        f"{measured.games:,} games among {len(subjects.clubs)} teams were played under each (seed {subjects.seed})."
    )
    if measured.games_changed:
        return [played, f"{measured.games_changed:,} of them came out differently.", LUCK]
    if any(each.old != each.new for each in measured.effects.values()):
        return [played, "Every one was played the same, and only what is counted differs."]
    return [played, "Every one came out the same: whatever changed never made a difference."]


def _from_to(effect: Effect, is_share: bool = False) -> str:
    places = places_for(effect.change * (100 if is_share else 1))
    if is_share:
        return f"from {effect.old:.{places}%} to {effect.new:.{places}%}"
    return f"from {effect.old:z.{places}f} to {effect.new:z.{places}f}"


def _went(name: str, effect: Effect, is_share: bool = False) -> str:
    return f"{in_a_sentence(name)} {'rose' if effect.change > 0 else 'fell'} {_from_to(effect, is_share)}"


def _signed(change: float) -> str:
    return f"{change:+z.{places_for(change)}f}"


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _score(found: Findings) -> str:
    name, effect = found.name(found.score), found.effects[found.score]
    whose = f"a game for {found.subjects.clubs[0].name if found.subjects.follows_first_team else 'a team'}"
    if not effect.is_noise:
        doubt = f", give or take {effect.reach:.{places_for(3 * effect.reach)}f}" if effect.reach else ""
        return _sentence(f"{_went(name, effect)} {whose}{doubt}")
    if effect.is_same:
        return f"{name} stayed at {effect.old:.1f} {whose}."
    places = places_for(3 * effect.reach)
    bounds = f"{effect.low:+z.{places}f} and {effect.high:+z.{places}f}"
    return f"{name} stayed near {effect.old:.1f} {whose}: any change lies between {bounds}."


def _totals(found: Findings) -> Iterator[str]:
    moved = beyond_luck(each for key, each in found.totals().items() if key != found.score)
    moved.sort(key=lambda each: -sureness(each.effect))
    if moved:
        more = f" {counted(len(moved) - MOST_NAMED, 'other figure')} moved too." if moved[MOST_NAMED:] else ""
        yield _sentence(in_a_row(_went(*each) for each in moved[:MOST_NAMED])) + more


def _shape(found: Findings) -> Iterator[str]:
    moved = {key: found.effects[key] for key in found.shape if not found.effects[key].is_noise}
    ways = {"spread": 1, "blowouts": 1, "close_games": -1}
    is_wider = {sign * moved[key].change > 0 for key, sign in ways.items() if key in moved}
    opening = "" if len(is_wider) != 1 else "games were more one-sided: " if True in is_wider else "games were closer: "
    # The spread is the hardest to picture, so it is told only where nothing else shows the change.
    told = [key for key in moved if key != "spread"][:MOST_NAMED] or list(moved)
    parts = [_went(found.name(key), moved[key], key in SHARES) for key in told]
    if told == ["spread"]:
        yield _sentence(f"{opening}the {parts[0]}")
    elif told:
        yield _sentence(opening + in_a_row([f"{parts[0]} of games", *parts[1:]]))


def _wins(found: Findings) -> Iterator[str]:
    follows = found.subjects.follows_first_team
    who = list(found.sides.values())[0 if follows else 1]
    wins, edge = found.effects["wins" if follows else "home_wins"], found.effects[EDGE.format(found.score)]
    if not wins.is_noise:
        places, way = places_for(100 * wins.change), "up" if wins.change > 0 else "down"
        yield _sentence(f"{who} won {wins.new:.{places}%} of their games, {way} from {wins.old:.{places}%}")
    elif not edge.is_noise:
        places = places_for(edge.change)
        yield f"The average margin for {who} went from {edge.old:+z.{places}f} to {edge.new:+z.{places}f}."


def _sides(found: Findings) -> Iterator[str]:
    for key in found.uneven()[:1]:
        name = in_a_sentence(found.name(key))
        parts = (
            f"{'stayed near ' + format(each.old, '.1f') if each.is_noise else 'went ' + _from_to(each)} for {side}"
            for side, each in found.by_side(key)
        )
        is_uneven = not (found.effects[EDGE.format(key)].is_noise or found.subjects.follows_first_team)
        if beyond_luck(found.by_side(key)):
            yield _sentence(f"{'it fell unevenly: ' if is_uneven else ''}{name} {', and '.join(parts)}")
        else:
            edge = found.shown(key, found.effects[EDGE.format(key)])
            yield f"The gap in {name} between {' and '.join(found.sides.values())} moved by {_signed(edge.change)}."


def _listed(moved: list[Moved]) -> str:
    return in_a_row(f"{label} {_signed(effect.change)}" for label, effect in moved)


def _who_gains(found: Findings) -> Iterator[str]:
    """What moved from some to others is told before what simply rose or fell for all."""
    kinds = (
        ("By position", found.moved_positions(), found.by_position),
        ("Among players", found.moved_players(), found.by_player),
    )
    for opening, keys, figures in kinds:
        moves = {key: gains_and_losses(figures(key), MOST_NAMED) for key in keys}
        for key in sorted(keys, key=lambda each: not all(moves[each]))[:1]:
            is_general = key in found.effects and not found.effects[key].is_noise and not all(moves[key])
            if is_general and figures == found.by_position:
                continue
            ways = [f"{way} for {_listed(own)}" for way, own in zip(("rose", "fell"), moves[key], strict=True) if own]
            yield f"{opening}, {in_a_sentence(found.name(key))} a game {'; and '.join(ways)}."


def _teams(found: Findings) -> Iterator[str]:
    def wins(team: str, effect: Effect) -> str:
        fewest, most = sorted(max(1, round(abs(each))) for each in (effect.low, effect.high))
        count = f"{fewest} to {most}" if fewest < most else most
        return f"{team} would win {count} {'more' if effect.change > 0 else 'fewer'}"

    if moved := [each for own in gains_and_losses(found.by_team("wins"), 2) for each in own]:
        yield f"Over a season of {found.subjects.season} games, {in_a_row(wins(*each) for each in moved)}."
    elif moved := [each for own in gains_and_losses(found.by_team("margin"), 2) for each in own]:
        yield f"Among teams, the average margin moved for {_listed(moved)}."


def _counts(found: Findings) -> Iterator[str]:
    for key, average, leaders in found.counted("new")[:MOST_NAMED]:
        per = found.subjects.states.get(key)
        whose = "" if per == "game" else " for a team"
        amount = f"{average:z.{places_for(average / 3)}f}{whose}{' as a game ends' if per else ' a game'}"
        most = "".join(f", led by {who} with {own:.{places_for(own / 3)}f}" for who, own in leaders[:1])
        yield f"The new rules keep count of {in_a_sentence(found.name(key))}: on average {amount}{most}."
