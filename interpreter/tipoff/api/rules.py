"""Rule sets, with their options and house rules."""

from tipoff.loader.rules import Rules, load_rules
from tipoff.loader.unapplied import notes_on_unapplied_rows
from tipoff.ruleset.folders import bundled_games
from tipoff.ruleset.layers import Selection, playable, split_name
from tipoff.source.bundled import MANIFEST, bundled_folders

__all__ = [
    "MANIFEST",
    "Rules",
    "Selection",
    "bundled_folders",
    "bundled_games",
    "load_rules",
    "notes_on_unapplied_rows",
    "playable",
    "split_name",
]
