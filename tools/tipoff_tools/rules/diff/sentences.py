"""What changed and what moved, in plain sentences."""

from collections.abc import Iterator, Mapping

from tipoff.model.notation import spaced
from tipoff_tools.render.words import in_a_row, in_a_sentence, percent
from tipoff_tools.rules.diff.changes import Change
from tipoff_tools.rules.diff.effects import SHARES, Effect

_LONGEST_QUOTE = 50
_HOW = {"added": "is new", "removed": "is gone", "changed": "is different"}
_KINDS = {"dice": "roll", "labels": "set of labels", "card": "card of"}


def what_changed(change: Change) -> str:
    subject = f"The {_KINDS.get(change.kind, change.kind)} {_quoted(spaced(change.name))}"
    differing = [pair for pair in change.lines if pair.old != pair.new]
    if change.change == "changed" and change.kind == "value" and len(differing) == 1:
        texts = [(text or "").strip() for text in (differing[0].old, differing[0].new)]
        if all(text.startswith("is: ") and len(text) <= _LONGEST_QUOTE for text in texts):
            return f"{subject} goes from {' to '.join(text.removeprefix('is: ') for text in texts)}."
    moved = [each for each in change.chances if each[1] != each[2] and len(each[0]) <= _LONGEST_QUOTE]
    if moved:
        text, old, new = max(moved, key=lambda each: each[2] - each[1])
        return f"{subject} gives {_quoted(text)} {percent(new)} of the time, where it gave it {percent(old)}."
    return f"{subject} {_HOW[change.change]}."


def _quoted(text: str) -> str:
    return f"\N{LEFT DOUBLE QUOTATION MARK}{text}\N{RIGHT DOUBLE QUOTATION MARK}"


def as_parts(effect: Effect, is_share: bool) -> list[float]:
    """Its low, its change and its high, as parts of its old value, or for a share, of all games."""
    whole = 1 if is_share else abs(effect.old or effect.new or 1)
    return [each / whole for each in (effect.low, effect.new - effect.old, effect.high)]


def largest_first(effects: Mapping[str, Effect]) -> list[str]:
    """Those that are beyond luck, and then the others in their own order."""

    def size(key: str) -> float:
        return 0 if effects[key].is_noise else abs(as_parts(effects[key], key in SHARES)[1])

    return sorted(effects, key=size, reverse=True)


def what_moved(effects: Mapping[str, Effect], names: Mapping[str, str]) -> Iterator[str]:
    for key in (each for each in largest_first(effects) if not effects[each].is_noise):
        effect = effects[key]
        shift = effect.new - effect.old
        said = f"{names[key]} {'rose' if shift > 0 else 'fell'}"
        if key in SHARES:
            said += f" from {effect.old:.1%} of games to {effect.new:.1%}."
        else:
            places = 1 if abs(shift) >= 0.5 else 2
            said += f" from {effect.old:.{places}f} to {effect.new:.{places}f} a game for a team"
            said += (
                f", which is {abs(shift / effect.old):.1%} {'more' if shift > 0 else 'less'}." if effect.old else "."
            )
        yield f"{said} That is only just more than luck would do." if effect.is_near_noise else said


def what_is_luck(effects: Mapping[str, Effect], names: Mapping[str, str]) -> Iterator[str]:
    same = [key for key, each in effects.items() if each.is_same]
    if lucky := [key for key, each in effects.items() if each.is_noise and key not in same]:
        listed = in_a_row(in_a_sentence(names[key]) for key in lucky)
        yield f"These moved no more than luck would move them: {listed}. More games might yet show a real change."
    if same:
        yield f"These did not move at all: {in_a_row(in_a_sentence(names[key]) for key in same)}."
