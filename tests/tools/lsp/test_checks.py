"""A fault of Tipoff's own must not make a file look clean."""

import asyncio
from unittest import mock

from pygls.workspace import PositionCodec

from tipoff.api.workspace import Workspace
from tipoff_tools.lsp.checks import Checks
from tipoff_tools.lsp.documents import Document, Documents, path_of


def test_a_check_that_crashes_says_so(here):
    uri = (here / "a.yaml").as_uri()
    documents = Documents({path_of(uri): Document(uri, "format: 1\nfor: ptg\n", 1)}, PositionCodec())

    async def published():
        sent = asyncio.Queue()
        Checks(sent.put_nowait, lambda finding: finding).restart(documents, [])
        return await asyncio.wait_for(sent.get(), 60)

    with mock.patch.object(Workspace, "findings", side_effect=KeyError):
        assert [each.code for each in asyncio.run(published()).diagnostics] == ["internal"]
