"""Coverage-guided fuzzing of our own parsers, with atheris. Its flags are libFuzzer's, such as `-runs=1000 -seed=1`.

Any exception but a TipoffError is a fault, and so is passing `-timeout` or `-rss_limit_mb`.
"""

import os
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tipoff", "tipoff_tools"]):
    from tipoff.errors import BadText, Place, TipoffError
    from tipoff.language.card_steps import split_card_step
    from tipoff.language.guesses import guesses
    from tipoff.language.notation import read_printed
    from tipoff.language.ranges import read_range
    from tipoff.language.syntax import parse
    from tipoff.language.templates import split_template
    from tipoff.loader.rules import load_rules
    from tipoff.source.yaml_file import parse_yaml
    from tipoff_tools.files.sheets import read_sheets

SAMPLES = {
    "range": "2-6, 9, 11-12",
    "formula": "best p in home.lineup where p.2PT > 3 by (roll 2d6) + 1:30 then p.size",
    "step": "move count(discards) from discards to play_pile",
    "heading": "for p in away.roster where not p.playing",
}
WORK = Path(tempfile.mkdtemp())


def read_table(text):
    (path := WORK / "table").write_text(text, "utf-8")
    return read_sheets(path)


def parsers():
    """Each with a text to start from."""
    yield from ((partial(parse, start=start), sample) for start, sample in SAMPLES.items())
    yield read_range, SAMPLES["range"]
    yield split_card_step, "deal 1 to team.hand"
    yield split_template, "{shooter} hits {2 if x else 3}, {{so}}."
    yield lambda text: list(guesses(text)), "x = a && !b"
    yield partial(parse_yaml, file="fuzzed.yaml"), "format: 1\nplays:\n  game:\n    - if a: {b: [1, 'c']}\n"
    yield read_table, 'Player,G,PTS\n"A, B",82,"1,024"\n'
    yield read_table, "<table><tr><th colspan=2>G</th></tr><tr><td rowspan=2>1</td><td>2</td></tr></table>"
    for game in ("ptg", "bankshot", "strat", "replay"):
        fields = load_rules(game).program("narrated").player_card.fields
        for kind in {str(field.type): field.type for field in fields}.values():
            yield partial(read_printed, kind=kind, place=Place("fuzzed.yaml", 1, 1)), "2-6 (4) / 11, X"


PARSERS = list(parsers())


def try_one(data):
    """The first byte picks the parser."""
    if data:
        with suppress(TipoffError, BadText):
            PARSERS[data[0] % len(PARSERS)][0](data[1:].decode("utf-8", "replace"))


if __name__ == "__main__":
    (corpus := WORK / "corpus").mkdir()
    for at, (_, sample) in enumerate(PARSERS):
        (corpus / str(at)).write_bytes(bytes([at]) + sample.encode())
    atheris.Setup([*sys.argv, f"-artifact_prefix={WORK}{os.sep}", str(corpus)], try_one)
    atheris.Fuzz()
