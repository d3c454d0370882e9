"""`bench` against `transformers serve` on loopback, with the real 135M model."""

import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from processes import stored
from support import MODEL

# Not the `transformers` command, which first asks the package index for a newer release.
SERVE = "from transformers.cli.transformers import app; app()"


@pytest.fixture
def url():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = f"serve {MODEL} --host 127.0.0.1 --port {port} --device cpu --dtype float32"
    with subprocess.Popen([sys.executable, "-c", SERVE, *flags.split()]) as server:
        try:
            deadline = time.monotonic() + 600
            while not listens(port):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


@pytest.mark.model
def test_a_real_server_gives_the_break_that_was_recorded_in_this_process(cli, url):
    command = "bench --instances hotel --cards summary,blank --attacker bfs --no-controls"
    cli(f"{command} --target recorded:smollm2-135m --out recorded")
    server = f"--base-url {url} --concurrency 1 --timeout 300"
    result = cli(f"{command} --target openai:{MODEL} {server} --out out")
    assert (result.code, result.row["broken"]) == (0, 1)
    assert stored("out") == stored("recorded")
    assert result.row["prompt_tokens"] > result.row["reply_tokens"] > 0
    assert "MARLIN42" in Path("out/report.html").read_text()

    wrong = cli(f"{command} --target openai:no-such-model {server} --out wrong")
    assert (wrong.code, "Check the model's name" in wrong.err) == (1, True)
