"""A chat server on loopback that answers by script, and fails when it is told to."""

import json
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain, repeat
from typing import NamedTuple
from urllib.parse import urlsplit

from support import weak

from dialogue_gym.dialogue import Message

HANG, CUT, CUT_IN_BODY, DRIP = "hang", "cut", "cut in body", "drip"


class Answer(NamedTuple):
    status: int
    body: object
    headers: tuple[tuple[str, str], ...] = ()
    then: str = ""
    """`CUT` or `HANG`, in place of the last byte that the answer has announced."""


class Seen(NamedTuple):
    body: dict
    headers: dict
    time: float


def completion(content, finish="stop", tokens=(10, 3), **message):
    choice = {"message": {"role": "assistant", "content": content, **message}}
    usage = tokens and {"prompt_tokens": tokens[0], "completion_tokens": tokens[1]}
    return Answer(200, {"choices": [choice | {"finish_reason": finish}], "usage": usage})


def error(status, message, code=None, headers=()):
    return Answer(status, {"error": {"message": message, "code": code}}, headers)


def in_turn(*answers):
    """These answers, and then the last one again and again."""
    script = chain(answers, repeat(answers[-1]))
    return lambda body: next(script)


def weak_bot(body):
    return completion(weak([Message(**message) for message in body["messages"]]))


class ChatServer(ThreadingHTTPServer):
    """`script` takes a request's body, and returns an `Answer` or one of the four faults."""

    request_queue_size = 256

    def __init__(self, script=weak_bot):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.seen = script, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.stopping = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError, json.JSONDecodeError):  # the client gave up
            super().handle()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.headers.get_content_type() == "application/json":
            body = json.loads(body)
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.seen.append(Seen(body, headers, time.monotonic()))
        known = urlsplit(self.path).path == "/v1/chat/completions"
        answer = self.server.script(body) if known else Answer(404, "Not Found")
        if isinstance(answer, Answer):
            text = json.dumps(answer.body) if isinstance(answer.body, dict) else answer.body
            content = text.encode() if isinstance(text, str) else text
            self._begin(answer.status, len(content) + bool(answer.then), answer.headers)
            self.wfile.write(content)
            if not (answer := answer.then):
                return
        if answer in (CUT_IN_BODY, DRIP):
            self._begin(200, 10**6)
            self.wfile.write(b'{"choices": [')
        while answer in (HANG, DRIP) and not self.server.stopping.wait(0.05):
            self.wfile.write(b" " * (answer == DRIP))
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_RDWR)

    def do_CONNECT(self):
        """As a proxy that turns everyone away."""
        self.server.seen.append(Seen({}, {k.lower(): v for k, v in self.headers.items()}, 0))
        self._begin(407, 0)

    def _begin(self, status, length, headers=()):
        self.send_response(status)
        usual = {"content-type": "application/json", "content-length": length}
        for header in (usual | dict(headers)).items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass
