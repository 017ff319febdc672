"""Finds the team or the player that a person means."""

from collections.abc import Iterable, Mapping, Sequence

from tipoff.errors import TipoffError, did_you_mean
from tipoff.model.names import matching_names
from tipoff_tools.statistics.matching import match_team


def listed(values: Iterable[str]) -> list[str]:
    """An option may be given several times, or once with commas."""
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def one_team(wanted: str, names: Mapping[str, str]) -> str:
    """The id, among ids and their names."""
    if found := match_team(wanted, names):
        return found
    ids = list(names)
    fitting = [ids[at] for at in matching_names(wanted, list(names.values()))] if wanted.strip() else []
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise TipoffError(f"`{wanted}` fits more than one team: {', '.join(fitting)}. Say which.")
    mend = did_you_mean(wanted, [*ids, *names.values()], f"It has {', '.join(ids)}.")
    raise TipoffError(f"The league has no team `{wanted}`.{mend}")


def whole_names(words: Sequence[str], names: list[str]) -> list[str]:
    """Words that together are part of a name are one name, so that none needs quotes. A comma always parts two."""
    found: list[str] = []
    may_join = False
    for word in words:
        for at, part in enumerate(map(str.strip, word.split(","))):
            if part and may_join and not at and matching_names(f"{found[-1]} {part}", names):
                found[-1] += f" {part}"
            elif part:
                found.append(part)
            may_join = bool(part)
    return found


def one_player(wanted: str, names: list[str], where: str) -> str:
    """`where` starts the sentence that says he is not there."""
    names = list(dict.fromkeys(names))
    found = [names[at] for at in matching_names(wanted.strip(), names)] if wanted.strip() else []
    if len(found) == 1:
        return found[0]
    if found:
        raise TipoffError(f"`{wanted}` fits more than one player: {', '.join(found[:6])}. Say which.")
    mend = did_you_mean(wanted, [*names, *(name.split(" ")[-1] for name in names)], "Check the spelling.")
    raise TipoffError(f"{where} has no player called `{wanted}`.{mend}")
