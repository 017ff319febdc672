"""A few sentences on what matters in a measurement. They tell only of what is beyond luck."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from tipoff.model.figures import BY_STAND_IN, EDGE
from tipoff_tools.render.words import capitalized, in_a_row, in_a_sentence
from tipoff_tools.rules.diff.effects import Effect
from tipoff_tools.rules.diff.figures import SHARES
from tipoff_tools.rules.diff.highlights import Highlights, Moved, beyond_luck, gains_and_losses, places_for, sureness
from tipoff_tools.rules.diff.measurement import Measurement

MOST_NAMED, MOST_TOLD = 3, 5
_SCORE_WEIGHT = 10
"""A change of 1% in the score matters about as much as 10% in anything else."""
_MARKED = 0.03
"""The least change in the shape of games, as a part of its size, that anyone would notice."""
Told = Iterator[tuple[float, str]]
"""Sentences, each with how much it matters. Those of single players and teams count nought, and so come last."""
LUCK = (
    "The ranges allow for how many figures were compared: in at least 19 reports out of 20, every one of them holds "
    "the true change. Where a range holds zero, the verdict is luck, and more games might yet show a small change."
)


def summary_of(measured: Measurement) -> list[str]:
    found, played = Highlights(measured), f"In {measured.games:,} games played both ways"
    told = [each for teller in (_totals, _shape, _wins, _sides, _teams, _who_gains) for each in teller(found)]
    told, counts = sorted(told, key=lambda each: -each[0])[:MOST_TOLD], list(_counts(found))
    score = found.effects[found.score]
    if told or not score.is_noise:
        told.append((-1 if score.is_noise else _SCORE_WEIGHT * sureness(score), _score(found)))
        return [*(sentence for _, sentence in sorted(told, key=lambda each: -each[0])), *counts]
    if not measured.games_changed:
        return [f"{played}, the change never made a difference to the play.", *counts]
    return [f"{played}, nothing moved by more than luck would move it.", _score(found), *counts]


def headline_and_rest(measured: Measurement) -> tuple[str, list[str]]:
    """The summary, led by the score and what moved most clearly, for both sides or for one."""
    found, summary = Highlights(measured), summary_of(measured)
    clearest = beyond_luck(found.clearest_totals())[:1]
    lead = [_sentence(_went(*each)) for each in clearest]
    for key in (each for each in found.uneven()[:1] if each != found.score):
        if all(found.clearness_by_side(key) > each.effect.clearness for each in clearest):
            lead = [sentence for _, sentence in _sides(found)]
    if not found.effects[found.score].is_noise:
        lead.insert(0, _score(found))
    lead = lead or summary[:1]
    return " ".join(lead), [each for each in summary if each not in lead]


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
    places, kind = places_for(effect.change * (100 if is_share else 1)), "%" if is_share else "f"
    way = "rose" if effect.change > 0 else "fell"
    return f"{way} from {effect.old:z.{places}{kind}} to {effect.new:z.{places}{kind}}"


def _went(name: str, effect: Effect, is_share: bool = False) -> str:
    return f"{in_a_sentence(name)} {_from_to(effect, is_share)}"


def _sentence(words: str) -> str:
    return f"{capitalized(words)}."


def _score(found: Highlights) -> str:
    name, effect = found.name(found.score), found.effects[found.score]
    whose = f"a game for {found.subjects.clubs[0].name if found.subjects.follows_first_team else 'a team'}"
    if not effect.is_noise:
        doubt = f", give or take {effect.reach:.{places_for(effect.reach)}f}" if effect.reach else ""
        return _sentence(f"{_went(name, effect)} {whose}{doubt}")
    if effect.is_same:
        return f"{name} stayed at {effect.old:.1f} {whose}."
    places = places_for(effect.reach)
    # Rounded outward, so that neither a rise nor a fall seems to be ruled out.
    low, high = floor(effect.low * 10**places) / 10**places, ceil(effect.high * 10**places) / 10**places
    bounds = f"{low:+z.{places}f} and {high:+z.{places}f}"
    return f"{name} stayed near {effect.old:.1f} {whose}: any change lies between {bounds}."


def _totals(found: Highlights) -> Told:
    moved = beyond_luck(each for key, each in found.totals().items() if key != found.score)
    # What goes to the team and not a player is mostly bookkeeping, such as a rebound between free throws.
    moved.sort(key=lambda each: (each.label.endswith(BY_STAND_IN.format("")), -sureness(each.effect)))
    if moved:
        more = ", among other changes" if moved[MOST_NAMED:] else ""
        yield sureness(moved[0].effect), _sentence(in_a_row(_went(*each) for each in moved[:MOST_NAMED]) + more)


def _shape(found: Highlights) -> Told:
    moved = {key: found.effects[key] for key in found.shape if not found.effects[key].is_noise}
    ways = {"spread": 1, "blowouts": 1, "close_games": -1}
    marked = {key: each for key, each in moved.items() if abs(each.change) >= _MARKED * each.old}
    is_wider = {sign * marked[key].change > 0 for key, sign in ways.items() if key in marked}
    opening = "" if len(is_wider) != 1 else "games were more one-sided: " if True in is_wider else "games were closer: "
    # The spread is the hardest to picture, so it is told only where nothing else shows the change.
    told = [key for key in moved if key != "spread"][:MOST_NAMED] or list(moved)
    parts = [_went(found.name(key), moved[key], key in SHARES) for key in told]
    if told:
        words = f"the {parts[0]}" if told == ["spread"] else in_a_row([f"{parts[0]} of all games", *parts[1:]])
        yield max(map(sureness, moved.values())), _sentence(opening + words)


def _wins(found: Highlights) -> Told:
    who, wins = found.wins
    edge = found.effects[EDGE.format(found.score)]
    if not wins.is_noise:
        places, way = places_for(100 * wins.change), "up" if wins.change > 0 else "down"
        said = f"{who} won {wins.new:.{places}%} of their games, {way} from {wins.old:.{places}%}"
        yield sureness(wins), _sentence(said)
    elif not edge.is_noise and found.uneven()[0] != found.score:
        places = places_for(edge.change)
        yield 0, f"The average margin for {who} went from {edge.old:+z.{places}f} to {edge.new:+z.{places}f}."


def _sides(found: Highlights) -> Told:
    for key in found.uneven()[:1]:
        name, sides, edge = in_a_sentence(found.name(key)), found.by_side(key), found.effects[EDGE.format(key)]
        if not (moved := beyond_luck(sides)):
            way = f"moved by {_size(found.shown(key, edge))} a game"
            yield 0, f"The gap in {name} between {sides[0].label} and {sides[1].label} {way}."
            continue
        parts = [f"{_from_to(each)} for {side}" for side, each in moved]
        parts += [f"stayed near {each.old:.1f} for {side}" for side, each in sides if each.is_noise]
        yield max(sureness(each.effect) for each in moved), _sentence(f"{name} {', and '.join(parts)}")


def _size(effect: Effect) -> str:
    return f"{abs(effect.change):.{places_for(effect.change)}f}"


def _gained_and_lost(moves: Sequence[list[Moved]], what: str) -> str:
    """As in `A gained about 3.3 points a game and B 3.2, while C lost 2.8`."""
    clauses: list[str] = []
    for verb, own in zip(("gained", "lost"), moves, strict=True):
        for first in own[:1]:
            amount = _size(first.effect) if clauses else f"about {_size(first.effect)} {what} a game"
            others = (f"{label} {_size(effect)}" for label, effect in own[1:])
            clauses.append(in_a_row([f"{first.label} {verb} {amount}", *others]))
    return ", while ".join(clauses)


def _who_gains(found: Highlights) -> Told:
    """What moved from some to others is told before what simply rose or fell for all."""
    for is_position, keys in ((True, found.moved_positions()), (False, found.moved_players())):
        figures, most = (found.by_position, MOST_NAMED) if is_position else (found.by_player, 2)
        moves = {key: gains_and_losses(figures(key), most) for key in keys}
        for key in sorted(keys, key=lambda each: not all(moves[each]))[:1]:
            words = _gained_and_lost(moves[key], in_a_sentence(found.name(key)))
            if not is_position:
                yield 0, f"Among players, {words}."
            elif all(moves[key]) or key not in found.effects or found.effects[key].is_noise:
                yield max(sureness(each.effect) for own in moves[key] for each in own), f"By position, {words}."


def _teams(found: Highlights) -> Told:
    def wins(team: str, effect: Effect) -> str:
        fewest, most = sorted(max(1, round(abs(each))) for each in (effect.low, effect.high))
        count = f"{fewest} to {most}" if fewest < most else most
        return f"{team} would win {count} {'more' if effect.change > 0 else 'fewer'}"

    if moved := [each for own in gains_and_losses(found.by_team("wins"), 2) for each in own]:
        yield 0, f"Over a season of {found.subjects.season} games, {in_a_row(wins(*each) for each in moved)}."
    elif any(moves := gains_and_losses(found.by_team("margin"), 2)):
        yield 0, f"Among teams, {_gained_and_lost(moves, 'in margin')}."


def _counts(found: Highlights) -> Iterator[str]:
    for key, average, leaders in found.counted("new")[:MOST_NAMED]:
        per = found.subjects.states.get(key)
        when = "as a game ends" if per == "game" else "for a team as a game ends" if per else "a game for a team"
        amount = f"{average:z.{places_for(average / 3)}f} {when}"
        most = "".join(f", led by {who} with {own:.{places_for(own / 3)}f}" for who, own in leaders[:1])
        yield f"The new rules keep count of {in_a_sentence(found.name(key))}: on average {amount}{most}."
