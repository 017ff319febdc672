"""Serves the app, to this computer alone."""

import gc
import logging
import multiprocessing
import os
import secrets
import socket
import sys
from contextlib import suppress
from pathlib import Path

from tipoff.errors import TipoffError


class Server:
    """It listens at once, so that a browser may be opened while the slow imports are made."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        if folder.exists() and not folder.is_dir():
            raise TipoffError(f"`{folder}` is a file. Name the folder that your games and leagues are kept in.")
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise TipoffError(f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Name another.") from None
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self._port = folder.resolve(), self._socket.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self.address = f"http://127.0.0.1:{self._port}/?token={self._token}"

    def run(self) -> None:
        """Until Ctrl-C."""
        os.chdir(self.folder)
        # A process that has threads cannot safely fork.
        multiprocessing.set_start_method("spawn", force=True)
        with self._socket, suppress(KeyboardInterrupt):
            self._serve()

    def _serve(self) -> None:
        import uvicorn
        from fastapi import FastAPI
        from nicegui import ui

        from tipoff_tools.app import frame, problems, sections  # noqa: F401 - importing a section adds its pages
        from tipoff_tools.app.guard import Guard

        logging.getLogger("nicegui").addFilter(problems.is_worth_logging)
        site = FastAPI(openapi_url=None)
        ui.run_with(
            site,
            root=frame.missing,
            title="Tipoff",
            favicon=Path(__file__).with_name("ball.svg"),
            dark=None,
            language="en-US",
            tailwind=False,
            binding_refresh_interval=None,
            reconnect_timeout=30,
            gzip_middleware_factory=None,
            show_welcome_message=False,
        )
        guarded = Guard(site, self._port, self._token)
        config = uvicorn.Config(
            guarded, log_config=None, proxy_headers=False, timeout_graceful_shutdown=2, ws_per_message_deflate=False
        )
        # A click must not wait for the collector to go through the libraries, or for a thread that is compiling rules.
        gc.freeze()
        sys.setswitchinterval(0.0003)
        uvicorn.Server(config).run([self._socket])
