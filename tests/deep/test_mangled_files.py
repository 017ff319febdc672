"""However a user's file is damaged, each command either works or says why not, within a cap on time and memory.

The rules are Last Stone's and a toy's, which load in milliseconds. tools/rules/test_mutations.py mangles the games.
"""

import json
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

import saved_tables
from depth import chance_for, in_parts, sized
from leagues import League, duel
from mangling import GARBLE, with_a_value_changed, with_bytes_damaged, with_text_damaged
from read_tables import ALLOWED
from tipoff import TipoffError
from tipoff_tools.statistics.seasons import read_season
from toys import GAMES, ROOT

resource = pytest.importorskip("resource", reason="Windows cannot cap a process's memory")
pytestmark = pytest.mark.deep
MOST_SECONDS, MOST_BYTES = 30, 2 << 30
PART = 250


@pytest.fixture(autouse=True)
def capped(monkeypatch):
    """Time is the processor's, so that a busy machine fails nothing."""

    def give_up(*_):
        pytest.fail(f"It took over {MOST_SECONDS} seconds.")

    handler, limits = signal.signal(signal.SIGPROF, give_up), resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_DATA, limits)
    signal.signal(signal.SIGPROF, handler)


@contextmanager
def holding(path, content):
    """After a failure the damaged file is left for a person to see."""
    whole = path.read_bytes()
    path.write_bytes(content)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    except BaseException as error:
        error.add_note(f"The damaged file is {path.resolve()}")
        raise
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    path.write_bytes(whole)


def works(result):
    """Or else it must have said why not."""
    assert result.status == 0 or (result.status in (1, 2) and (result.out + result.err).strip())
    return result.status == 0


@pytest.fixture
def stored(here):
    shutil.copytree(ROOT / "tests/format-1", here, dirs_exist_ok=True)


@in_parts(sized(15_000), PART)
def test_rules(run, stored, tries):
    run("tipoff new game mine")
    shutil.copytree(ROOT / "tools/tipoff_tools/rules/new/last-stone", "stone")
    games = {"stone": "RED YEL", "darts": "ANC BEL", "mine": "red blue"}
    for chance in (chance_for("rules", number) for number in tries):
        game = chance.choice(list(games))
        path = chance.choice(sorted(Path(game).rglob("*.yaml")))
        rules = f"{game}+{path.stem}" if path.parent.name == "options" else game
        with holding(path, with_text_damaged(path.read_bytes(), chance)):
            if works(run(f"rules-lint {path}")):
                works(run(f"tipoff play {rules} {games[game]} --seed 1 --explain"))
                works(run(f"tipoff sim {rules} {games[game]} --seed 1 --games 2"))


@pytest.mark.parametrize("game", GAMES)
@in_parts(sized(10_000 // len(GAMES)), PART)
def test_cards(run, stored, game, tries):
    path = Path(f"cards/{game}.yaml")
    assert works(run(f"tipoff sim {game} {path} CLE --games 1"))
    for chance in (chance_for("cards", game, number) for number in tries):
        with holding(path, with_text_damaged(path.read_bytes(), chance)):
            works(run(f"tipoff sim {game} {path} CLE --seed 1 --games 1"))


def with_a_cell_changed(rows, chance):
    at = chance.randrange(len(rows))
    heading, other = (chance.choice(list(rows[at])) for _ in range(2))
    if chance.random() < 0.3:
        return saved_tables.renamed(rows, {heading: chance.choice([*GARBLE, other.lower()])})
    return saved_tables.changed(rows, at, **{heading: chance.choice([*GARBLE, rows[at][other]])})


@in_parts(sized(15_000), PART)
def test_tables(here, tries):
    tables = {"players": saved_tables.players(), "teams": saved_tables.teams(), "opponents": ALLOWED}
    forms = {
        "csv": lambda rows: saved_tables.as_text(rows).encode(),
        "html": lambda rows: saved_tables.as_table(rows).encode(),
        "xlsx": lambda rows: saved_tables.as_workbook(table=rows),
    }
    for name, rows in tables.items():
        Path(name).write_bytes(forms["csv"](rows))
    for chance in (chance_for("tables", number) for number in tries):
        name, (form,) = chance.choice([*tables, "players"]), chance.choices(list(forms.values()), [6, 1, 1])
        if chance.random() < 0.5:
            content = form(with_a_cell_changed(tables[name], chance))
        else:
            content = with_bytes_damaged(form(tables[name]), chance)
        with holding(Path(name), content), suppress(TipoffError):
            assert read_season(None, *map(Path, tables), "made", None).teams


@in_parts(sized(10_000), PART)
def test_saved_games(sit, run, stored, monkeypatch, tries):
    sit("play duel RED.yaml BLU.yaml --seed 1 --coach home", "bold; twice;;")
    for chance in (chance_for("saves", number) for number in tries):
        path = Path(chance.choice(["game.json", "saved-game.json"]))
        if chance.random() < 0.3:
            content = with_bytes_damaged(path.read_bytes(), chance)
        else:
            content = json.dumps(with_a_value_changed(json.loads(path.read_bytes()), chance)).encode()
        with holding(path, content):
            if not works(run(f"tipoff resume {path}")):
                assert path.read_bytes() == content


def with_a_field_changed(path, chance):
    copy = Path(shutil.copy(path, "changed.league"))
    with closing(sqlite3.connect(copy)) as database, suppress(sqlite3.IntegrityError), database:
        (table,) = chance.choice(database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall())
        column = chance.choice(database.execute(f"PRAGMA table_info({table})").fetchall())[1]
        row = f"rowid = (SELECT rowid FROM {table} LIMIT 1 OFFSET {chance.choice([0, 0, 1, 3])})"
        if chance.random() < 0.3:
            database.execute(f"DELETE FROM {table} WHERE {row}")
        else:
            value = chance.choice([*GARBLE, None, 0, -1, 7, 0.5, b"\xff"])
            database.execute(f'UPDATE {table} SET "{column}" = ? WHERE {row}', (value,))
    return copy.read_bytes()


@in_parts(sized(10_000), PART)
def test_leagues(run, tries):
    league = League(run)
    for line in (f"new {duel(4, hurts=True)} --games 6 --seed 1", "sim", "sim", "take-back", "sim"):
        league(line)
    for chance in (chance_for("leagues", number) for number in tries):
        if chance.random() < 0.5:
            content = with_bytes_damaged(league.path.read_bytes(), chance)
        else:
            content = with_a_field_changed(league.path, chance)
        Path("saved.league").unlink(missing_ok=True)
        with holding(league.path, content):
            works(league.attempt(chance.choice(["next", "report", "sim", "take-back", "salvage saved.league"])))
