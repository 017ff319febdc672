"""Rule sets, with their options and house rules."""

from tipoff.loader.rules import Rules, shelf_of
from tipoff.ruleset.folders import (
    INSTEAD_OF_BUNDLED,
    MANIFEST,
    RuleFolder,
    bundled_folders,
    bundled_games,
    games_of,
    locate,
    open_folder,
    open_named,
    open_rules,
)
from tipoff.ruleset.layers import (
    Layer,
    Selection,
    playable,
    read_layers,
    read_overlay,
    select,
    select_in,
    split_name,
    with_each_option,
)

__all__ = [
    "INSTEAD_OF_BUNDLED",
    "MANIFEST",
    "Layer",
    "RuleFolder",
    "Rules",
    "Selection",
    "bundled_folders",
    "bundled_games",
    "games_of",
    "locate",
    "open_folder",
    "open_named",
    "open_rules",
    "playable",
    "read_layers",
    "read_overlay",
    "select",
    "select_in",
    "shelf_of",
    "split_name",
    "with_each_option",
]
