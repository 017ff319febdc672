"""Finds the name that a person means."""

import unicodedata

from tipoff.errors import did_you_mean


def matching_names(wanted: str, names: list[str]) -> list[int]:
    """The places of the names that are `wanted`, or else of those that hold it. Case and accents do not count."""

    def plain(text: str) -> str:
        return "".join(
            each for each in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(each)
        )

    exact = [at for at, name in enumerate(names) if plain(name) == plain(wanted)]
    return exact or [at for at, name in enumerate(names) if plain(wanted) in plain(name)]


def no_one_player(wanted: str, names: list[str], found: list[int]) -> str:
    if found:
        return f"`{wanted}` fits more than one player: {', '.join(names[at] for at in found[:6])}. Say which."
    mend = did_you_mean(wanted, [*names, *(name.split(" ")[-1] for name in names)], "Check the teams.")
    return f"Neither team has a player called `{wanted}`.{mend}"
