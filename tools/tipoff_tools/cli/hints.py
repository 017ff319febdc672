"""Words the hints that operations give, with the command line's own commands and flags."""

from dataclasses import replace
from string import Formatter
from typing import Any

from tipoff.errors import Finding, Hint, hints_of
from tipoff_tools.render.words import command, counted

# By action. A hint follows its message, on a new line if it starts with one.
WORDING = {
    "replace": "Or add --replace.",
    "see_rule_set": "`tipoff list RULES` shows one's options, card sets and teams.",
    "choose_cards": "(choose one with --cards)",
    "test_inherited": "--inherited runs those of {parent}.",
    "see_charts": "`tipoff show {rules} charts` lists the charts.",
    "name_sides": "Name them with --away and --home.",
    "set_state": "Write it as in `--set home.score=3`.",
    "follow_to_the_end": "--to-the-end gives the points scored.",
    "follow_further": "--paths follows it further.",
    "resume": "To go on with it:\n  tipoff resume {file}",
    "save_elsewhere": "Name another place with --save.",
    "list_all_changes": "To list every card that differs, leave out --simulate.",
    "see_rule_sets": "`tipoff list` shows those that come with Tipoff.",
    "see_options": "`tipoff list {rules}` shows them all.",
    "name_cards": "Name one with --cards.",
    "drop_players": "Leave out --player.",
    "print_all": "`--part all` prints what there is.",
    # Statistics
    "name_statistics": "Name them with --players FILE or --stats DIR.",
    "name_players": "Name it with --players.",
    "name_teams": "--teams would settle it.",
    "name_season": "Or name it when you make cards: --season {season}.",
    "name_per": "Or say how the table counts with --per.",
    "correct_per": "If they are not, use --per.",
    "check_schedule": "To learn why, name it with --schedule.",
    "drop_schedule": "Or leave out --schedule.",
    # Starter files
    "play": "  tipoff play {rules} {away} {home}",
    "compare": "  rules-diff {old} {new}",
    "lint": "  rules-lint {paths}",
    # Spreadsheets of cards
    "import_for": "Import it with `tipoff cards import {rules}`.",
    "import_to": "To add to them, use --out {folder}",
    "import_to_folder": "Name a folder after --out.",
    "see_headings": "\n`tipoff cards export --blank` shows the headings.",
    "import_otherwise": "`tipoff cards export {rules} --blank` shows them. For a deck or a chart, add --deck or "
    "--chart. For statistics, use `tipoff cards make`.",
    # Seasons
    "name_real_season": "Name their folder with --actual.",
    "repeat": "Say how many with --repeat.",
    "drop_repeat": "Leave out --repeat.",
    "see_players": "For every player, add --table players; for one team's, --team and its name.",
    # Leagues
    "new_league": "`tipoff league new` makes one.",
    "new_draft_league": "`tipoff league new --draft` starts one.",
    "salvage": "Or save what is sound with `tipoff league salvage {league} NEW`.",
    "name_conference": "Write it as in `--conference North=BOS,NYK`.",
    "add_real_season": "Add it with `tipoff league change {league} --actual PATH`.",
    "drop_real_season": "Leave out --actual.",
    "see_agenda": "`tipoff league next {league}` says what is due.",
    "see_table": "`tipoff league report {league} --table {table}` lists them.",
    "see_more_of_league": "For more, add --team, --player or --game, or --table with a name from --help.",
    "save_pages": "For its pages: tipoff league report {league} --out DIR",
    "see_pool": "\nTo see who is left: tipoff league draft pool {league}",
    "pick": "\nTo pick: tipoff league draft pick {league} PLAYER",
    "pick_automatically": "\nTo have Tipoff pick: tipoff league draft auto {league}",
    "finish_draft": "Go on with `tipoff league draft pick {league} PLAYER`, or `draft auto`.",
    "swap_players": "`tipoff league draft swap` trades one player for another.",
    "play_next": "\nTo play it: tipoff league play {league}",
    "go_on": "To go on: tipoff league play {league}",
    "go_on_with": "To go on: tipoff league play {league} --game {game}",
    "give_up": "\nTo give it up and start it again, run `tipoff league take-back {league} {game}`.",
    "change_seed": "Give it another --seed.",
    "finish_game": "Finish it with `tipoff league play {league}`, or give it up with `take-back`.",
    "simulate_day": "\nTo simulate the next day: tipoff league sim {league}\nFor all the rest, add --all.",
    "simulate_others": "\nTo simulate {count:other game} due by then: tipoff league sim {league}",
    "simulate_rest": "Finish it with `tipoff league sim {league} --all`.",
    "simulate_mine_too": "Finish it with `tipoff league sim {league} --all --mine-too`.",
    "drop_real_scores": "Play it without --real-scores.",
    "name_box_score": "Name its file with --box FILE.",
    "write_box_sheet": "`tipoff league sheet` writes one to fill in.",
    "name_game": "Name the game with --game N.",
    "confirm_game": "If you mean that one, add --game {game}.",
    "keep_as_is": "To keep it all the same, add --as-is.",
    "name_injury": "Write it as in `--injury Smith=3`.",
    "drop_injuries": "Leave out --injury.",
    "correct_result": "`enter --correct` changes it.",
    "correct_score": "To change a score but not its winner, use `enter --correct` instead.",
    "play_again": "To play it again, first run `tipoff league take-back {league} {game}`.",
    "take_back_playoffs": "Add --with-playoffs to take those back too.",
    "take_back_first": "First run `tipoff league take-back {league} {game} --with-playoffs`.",
    "undo": "\nTo undo this: tipoff league restore {league}",
    "restore_last": "`tipoff league restore {league}` undoes the last take-back whole.",
    "restore_game": "`tipoff league restore {league} {game}` can bring it back.",
    "pick_version": "--version picks one.",
    "start_playoffs": "To start the playoffs: tipoff league playoffs {league}",
    "cancel_playoffs": "To start again, run `tipoff league playoffs {league} --cancel`.",
    "seed_early": "Or add --early to seed the teams as they stand.",
    "seed_overall": "Or add --overall to seed the league as one.",
    "count_qualifiers": "Give another number with --teams.",
    "count_series_games": "Give one a round to --best-of.",
    "name_series": "Write it as in `--series BOS,ATL`.",
    "seed_one_way": "Leave out --teams and --overall, or --series.",
}


class _Speller(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """In a wording, `{count:game}` counts games. Any other detail, or list of them, is quoted for the shell."""
        if format_spec:
            return counted(value, format_spec)
        return command(*value) if isinstance(value, list) else command(value)


def worded(said: str | Hint) -> str:
    """A hint, or a message and then its hints."""
    if isinstance(said, Hint):
        return _Speller().format(WORDING[said.action], **said.details)
    text = str(said)
    for hint in map(worded, hints_of(said)):
        text += hint if hint.startswith("\n") else f" {hint}"
    return text


def with_hints(finding: Finding) -> Finding:
    return replace(finding, message=worded(finding.message))
