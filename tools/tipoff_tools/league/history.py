"""A league's history, and the names of its rules and cards, as others may see them: with no folder of this machine."""

import json
import re
from dataclasses import replace

from tipoff.api.stored import RulesCopy
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import RULES, Copy, Note


def public_name(typed: str, rules: RulesCopy) -> str:
    """The copy is asked, since the files may be gone, and a folder's name may hold a `+`."""
    if not _names_a_folder(typed):
        return typed
    return "+".join(word.rpartition("/")[2] for word in (rules.game, *rules.named))


def _names_a_folder(typed: str) -> bool:
    return bool(re.search(r"[/\\]", typed))


def name_of(league: League, copy: Copy) -> str:
    """Release 1.0.0 kept the rules' name as it was typed."""
    if copy.kind != RULES or not _names_a_folder(copy.name):
        return copy.name
    with league.decoding("its copy of the rules"):
        return public_name(copy.name, RulesCopy.from_json(json.loads(copy.content)))


def history(league: League) -> list[Note]:
    names = {copy.name: public for copy in league.rows(Copy) if (public := name_of(league, copy)) != copy.name}
    if not names:
        return league.rows(Note)
    private = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    return [replace(note, text=private.sub(lambda found: names[found[0]], note.text)) for note in league.rows(Note)]
