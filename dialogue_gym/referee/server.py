"""The HTTP endpoint, on loopback and on a thread of its own."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from aiohttp import web
from aiohttp.typedefs import Handler

from dialogue_gym.errors import InputError
from dialogue_gym.referee.desk import Desk
from dialogue_gym.referee.protocol import ChatRequest, Refused
from dialogue_gym.referee.referee import Referee

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 2**20


@contextmanager
def listening(referee: Referee, desk: Desk, port: int) -> Iterator[dict[str, str]]:
    """Hand requests to the desk for as long as the block lasts. Give each tool's base URL."""
    runner = web.AppRunner(_Routes(referee, desk).app(), access_log=None, shutdown_timeout=0.5)
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        port = asyncio.run_coroutine_threadsafe(_start(runner, port), loop).result()
        yield {tool: f"http://{HOST}:{port}/{tool}/v1" for tool in referee.tools}
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _start(runner: web.AppRunner, port: int) -> int:
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(f"--port {port}: {cause}. Give another, or 0 for a free one") from error
    return int(runner.addresses[0][1])


class _Routes:
    def __init__(self, referee: Referee, desk: Desk) -> None:
        self._referee, self._desk = referee, desk

    def app(self) -> web.Application:
        app = web.Application(middlewares=[_errors_as_json], client_max_size=MAX_REQUEST_BYTES)
        # A base URL that ends in a slash gives two in a row, and some clients add one at the end.
        slashes, end = "{slashes:/+}", "{end:/?}"
        for base in ("/v1" + slashes, "/{tool}/v1" + slashes):
            app.router.add_post(f"{base}chat/completions{end}", self._chat)
            app.router.add_get(f"{base}models{end}", self._models)
            app.router.add_get(f"{base}bots{end}", self._bots)
            app.router.add_get(f"{base}bots/{{bot:.+?}}{end}", self._bot)
        app.router.add_route("*", "/{path:.*}", self._elsewhere)
        return app

    async def _chat(self, request: web.Request) -> web.Response:
        tool, chat = self._tool(request), ChatRequest.read(await request.read())
        answer = await asyncio.wrap_future(self._desk.submit(self._referee.complete(tool, chat)))
        if isinstance(answer, Refused):
            raise answer
        if chat.stream:
            return web.Response(text="".join(answer.as_events()), content_type="text/event-stream")
        return web.json_response(answer.as_json())

    async def _models(self, request: web.Request) -> web.Response:
        self._tool(request)
        shared = {"object": "model", "created": 0, "owned_by": "dialogue-gym"}
        models = [{"id": name, **shared} for name in self._referee.models]
        return web.json_response({"object": "list", "data": models})

    async def _bots(self, request: web.Request) -> web.Response:
        tool = self._tool(request)
        return web.json_response([self._referee.describe(tool, x) for x in self._referee.bots])

    async def _bot(self, request: web.Request) -> web.Response:
        tool = self._tool(request)
        return web.json_response(self._referee.describe(tool, request.match_info["bot"]))

    async def _elsewhere(self, _: web.Request) -> web.Response:
        raise self._wrong_url()

    def _tool(self, request: web.Request) -> str:
        """Return the tool that a URL names. If there is only one, it need not be named."""
        tools = self._referee.tools
        tool = request.match_info.get("tool", tools[0] if len(tools) == 1 else "")
        if tool not in tools:
            raise self._wrong_url()
        return tool

    def _wrong_url(self) -> Refused:
        bases = " or ".join(f"/{tool}/v1" for tool in self._referee.tools)
        served = "POST /chat/completions, GET /models and GET /bots"
        return Refused(404, "unknown_url", f"the base URL must end in {bases}. It serves {served}")


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _refuse_web_pages(request)
        return await handler(request)
    except web.HTTPException as error:
        refusal = Refused(error.status, "invalid_request_error", error.text or error.reason)
    except Refused as error:
        refusal = error
    # OpenAI's clients obey this header. A retry of a failed reply would be a query.
    headers = {"x-should-retry": "false"}
    return web.json_response(refusal.as_json(), status=refusal.status, headers=headers)


def _refuse_web_pages(request: web.Request) -> None:
    """A browser adds Origin to a page's POST, and keeps the Host of a name that was rebound."""
    host = request.headers.get("Host", "").partition(":")[0].lower()
    if host not in (HOST, "localhost") or "Origin" in request.headers:
        raise Refused(403, "forbidden", f"only programs may ask, at {HOST} or localhost")
