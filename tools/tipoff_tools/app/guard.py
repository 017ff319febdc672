"""Lets in only the browser that was given the app's address, and only from the app's own pages."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tipoff_tools.render.pages import render

MOST_UPLOAD_MB = 50
_OWN_ADDRESS = "Open the address that Tipoff showed when it started. Each start has a new one."


class Guard:
    """It stands round every route and the socket."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        # A browser leaves the usual port out of Host and Origin.
        self._hosts = [name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]
        # Every port of a host shares its cookies, and two apps may run at once.
        self._cookie = f"tipoff-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(request, MutableHeaders(scope=message))
            await send(message)

        if (refusal := self._refusal(request)) is None:
            await self._app(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            status, reason = refusal
            await HTMLResponse(render("app/refused.html", reason=reason), status)(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        headers = request.headers
        if (host := headers.get("host")) not in self._hosts:
            return 421, _OWN_ADDRESS
        if headers.get("origin") not in (None, f"http://{host}"):
            return 403, "Another site may not use Tipoff."
        # A page on another port of this computer is sent our cookie too, and its links have no Origin.
        is_from_here = headers.get("sec-fetch-site") in (None, "none", "same-origin")
        has_cookie = is_from_here and self._is_token(request.cookies.get(self._cookie))
        if not (has_cookie or self._is_token(request.query_params.get("token"))):
            return 403, _OWN_ADDRESS
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > (MOST_UPLOAD_MB + 1) * 1_000_000:
            return 413, f"A file may have up to {MOST_UPLOAD_MB} MB."
        return None

    def _is_token(self, given: str | None) -> bool:
        return given is not None and secrets.compare_digest(given.encode(), self._token.encode())

    def _add_headers(self, request: HTTPConnection, headers: MutableHeaders) -> None:
        if "token" in request.query_params:
            headers.append("set-cookie", f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict")
        sources = f"'self' ws://{request.headers['host']} data: blob: 'unsafe-inline' 'unsafe-eval'"
        headers["content-security-policy"] = f"default-src {sources}; frame-ancestors 'self'; form-action 'self'"
        headers["referrer-policy"] = "same-origin"
        headers["x-content-type-options"] = "nosniff"
