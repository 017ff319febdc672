"""Files read the same however an editor saved them, and the cache knows what read them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tipoff.errors import FileError
from tipoff.source.files import Source
from toys import toy, write

FILE = Path("team.yaml")


def python(code, **environment):
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=True)
    return done.stdout.decode().strip()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["José", "Nenê", "Schröder", "Šari", "Núñez", "O\u2019Neal", "É", "½"])
def test_a_short_file_with_one_accent_reads_exactly(name, encoding):
    assert Source({FILE: f"name: {name}\r\n".encode(encoding)}).text(FILE) == f"name: {name}\n"


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_is_empty_and_nothing_is_said(content, caplog):
    assert Source({FILE: content}).text(FILE) == ""
    assert not caplog.records


def test_what_is_not_text_is_refused():
    with pytest.raises(FileError, match="not a text file"):
        Source({FILE: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}).text(FILE)


def test_a_warm_game_imports_no_decoder_and_no_parser(here):
    toy(here, "format: 1\nplays: {game: home.points = 1}")
    code = "import sys, tipoff; tipoff.Matchup('toy', 'Reds.yaml', 'Blues.yaml').play(1); "
    code += "print(sorted({'bs4', 'lark', 'ruamel.yaml'} & set(sys.modules)))"
    cold, warm = (python(code, TIPOFF_CACHE=str(here / "cache")) for _ in range(2))
    assert (cold, warm) == ("['bs4', 'lark', 'ruamel.yaml']", "[]")


@pytest.mark.parametrize("library", ["lark", "ruamel/yaml"])
def test_another_version_of_a_parser_misses_the_cache(here, library):
    def answer(version, made):
        write(f"site/{library}/__init__.py", f"__version__ = '{version}'")
        code = "import sys; sys.path.insert(0, 'site'); from tipoff.source.cache import cached; "
        return python(code + f"print(cached('key', lambda: {made}))", TIPOFF_CACHE=str(here / "cache"))

    assert [answer("1.0", 1), answer("1.0", 2), answer("1.1", 3)] == ["1", "1", "3"]
