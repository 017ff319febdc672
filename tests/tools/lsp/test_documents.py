"""Files and positions, as an editor names them."""

import pytest
from lsprotocol import types
from pygls.workspace import PositionCodec

from tipoff.errors import Place
from tipoff_tools.lsp.documents import Document, Documents, path_of


@pytest.mark.parametrize(("encoding", "start"), [("utf-8", 8), ("utf-16", 5), ("utf-32", 4)])
def test_a_position_is_counted_in_the_agreed_units(here, encoding, start):
    uri = (here / "a.yaml").as_uri()
    documents = Documents({path_of(uri): Document(uri, "\r\né 🏀 word\r\n", 1)}, PositionCodec(encoding))
    word = documents.range(Place(str(path_of(uri)), 2, 5, (2, 9)))
    assert word == types.Range(types.Position(1, start), types.Position(1, start + 4))
    assert documents.position(uri, word.start)[1:] == (2, 5)
    assert documents.position(uri, types.Position(1, 99))[1:] == (2, 9)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_is_not_open_is_counted_as_an_editor_would_open_it(here, encoding):
    (here / "a.yaml").write_bytes("né: x\r\n".encode(encoding))
    location = Documents({}, PositionCodec("utf-8")).location(Place(str(here / "a.yaml"), 1, 5))
    assert (location.uri, location.range.start.character) == ((here / "a.yaml").as_uri(), 5)


def test_each_spelling_of_a_windows_path_is_one_file_and_the_editor_s_own_is_kept():
    uri = "file:///c%3A/My%20Rules/Joki%C4%87.yaml"
    path = path_of(uri)
    assert path == path_of("file:///C:/My%20Rules/Jokić.yaml")
    assert path.parts[-2:] == ("My Rules", "Jokić.yaml")
    assert Documents({path: Document(uri, "", 1)}, PositionCodec()).uri(str(path)) == uri
