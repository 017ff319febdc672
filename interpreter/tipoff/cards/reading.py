"""Reads a team file by the layouts of a compiled rule set."""

from collections.abc import Sequence
from pathlib import Path

from tipoff.cards.finishing import Layouts, finish
from tipoff.cards.inheriting import with_teams_lines, with_teams_values
from tipoff.cards.sets import SET_FILE, Shelf
from tipoff.cards.whole_team import with_repeats_joined
from tipoff.errors import BadText, FileError, Finding, Findings, TipoffError, mistake
from tipoff.language.fields import read_record
from tipoff.model.names import find_player, likely_name
from tipoff.model.nodes import Mapping, Scalar, as_mapping
from tipoff.model.notation import loosely
from tipoff.model.teams import Card, Team
from tipoff.model.types import UNSET, Field, Record, blank
from tipoff.ruleset.folders import games_of

NOT_FIELDS = ("format", "for", "options", "players", "stand_in")


def read_team(
    file: Mapping,
    layouts: Layouts,
    shelf: Shelf,
    ids: Sequence[str],
    findings: Findings,
    known: dict[Mapping, Card] | None = None,
) -> Team:
    """Raises FileError with every mistake in the file. Warnings are left in `findings`.

    `known` keeps the players' cards for the next team that these layouts read, if that has many of the same.
    """
    games = [name.text for name in games_of(file)]
    if not set(games) & set(ids):
        message = f"These cards are for {' or '.join(games)}, and the game is {ids[0]}. Use cards made for {ids[0]}."
        raise mistake(file["for"].place, "wrong-game", message)
    own, fields = Findings(), layouts.player_card.fields

    def card(node: Mapping, layout: Record, *for_checks: object) -> Card:
        draft = read_record(node, layout)
        places = {field.attribute: place for field, place in draft.places.items()}
        return Card(finish(draft, layouts.run, own, *for_checks), places)

    def player_card(node: Mapping) -> Card:
        if known and node in known:
            return known[node]
        found_before, made = len(own.all), card(with_borrowed(node, shelf, fields), layouts.player_card)
        if known is not None and len(own.all) == found_before:
            known[node] = made
        return made

    players: dict[str, Card] = {}
    entries = file.listed("players")
    by_player: list[tuple[str, Finding]] = []
    for entry in entries:
        with own.collecting():
            player = player_card(as_mapping(entry))
            if players.setdefault(loosely(player.name), player) is not player:
                message = f"{player.name} is on this team twice. Remove or rename one."
                raise mistake(entry.place, "duplicate-name", message)
        name = entry.get("name") if isinstance(entry, Mapping) else None
        by_player += [(name.text if isinstance(name, Scalar) else "", each) for each in own.all[len(by_player) :]]
    own.all = with_repeats_joined(by_player)
    team_card = stand_in = None
    with own.collecting():
        if len(players) < len(entries):
            # The team's checks need every player, so only its fields can be judged.
            read_record(file.without(*NOT_FIELDS), layouts.team_card)
        else:
            team_card = card(file.without(*NOT_FIELDS), layouts.team_card, [each.values for each in players.values()])
    with own.collecting():
        if "stand_in" in file and "name" in file:
            named = file.mapping("stand_in").with_entry(file.key("name"), file["name"])
            stand_in = card(named, layouts.player_card)
    slots = layouts.slots
    needs_cards = any(each.default is UNSET and not each.has_formula for each in fields[1:])
    if len(players) < slots and (players or (needs_cards and stand_in is None)) and not own.has_errors:
        message = f"A team needs {slots} players to field a lineup, and this has {len(players)}. Add more."
        own.error(file.key("players").place if "players" in file else file.place, "short-roster", message)
    own.stop_on_errors()
    assert team_card is not None
    findings.all += own.all
    roster = tuple(with_teams_values(each, team_card, layouts) for each in players.values())
    return Team(team_card, roster, stand_in or blank_card(file.text("name"), layouts))


def blank_card(name: str, layouts: Layouts) -> Card:
    """The stand-in of a team that has no card for it: defaults, and otherwise zeros and empty ranges."""
    fields = layouts.player_card.fields[1:]
    values = (blank(each.type) if each.default is UNSET else each.default for each in fields)
    return Card((name, *finish(list(values), layouts.run, Findings())))


def with_borrowed(entry: Mapping, shelf: Shelf, fields: Sequence[Field], via: tuple[Scalar, ...] = ()) -> Mapping:
    """`card: SET/TEAM/NAME` stands for that player's card. Any other keys change it."""
    if "card" not in entry:
        return entry
    reference = entry.scalar("card")
    team, _, name = reference.text.rpartition("/")
    if not team or reference in via:
        problem = "This card is borrowed in a circle." if team else "This does not say which team has the card."
        raise mistake(reference.place, "unknown-card", f"{problem} Write it like `card: 2015-16/CLE/Kevin Love`.")
    folder = Path(reference.place.file).parent
    try:
        path = shelf.find_team(team, str(folder), folder)
        is_in_set = path.parent in shelf.sets.values() or shelf.source.yaml_file(path.parent, SET_FILE)
        if not path.is_relative_to(folder) and not is_in_set:
            mend = "Keep it beside this file, or in a folder with a set.yaml."
            raise mistake(reference.place, "outside-folder", f"That team is in no card set. {mend}")
        lender = shelf.team_file(path)
    except FileError:
        raise
    except TipoffError as error:
        meant, words = (error.meant, error.words) if isinstance(error, BadText) else (None, "")
        raise reference.mistake("unknown-card", error.message, meant, words) from None
    cards = map(as_mapping, lender.listed("players"))
    by_name = {each.text("name") or each.text("card").rpartition("/")[2]: each for each in cards}

    def refuse(why: str) -> FileError:
        return reference.mistake("unknown-card", why, likely_name(name, list(by_name)), name, len(team) + 1)

    found = by_name[find_player(name, by_name, f"in {lender.text('name')}", refuse)]
    whole = with_borrowed(found, shelf, fields, (*via, reference)).merged(entry.without("card"))
    return with_teams_lines(whole, lender, fields)
