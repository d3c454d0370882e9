"""Requests per second of a whole `bench` run against a loopback server with a fixed latency.

The ideal is the requests in flight over the latency. The HTTP library in a bare loop, parsing
nothing, shows how much of the gap is the client's.
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import socket
import tempfile
import time
from contextlib import suppress

import aiohttp

import dialogue_gym
from dialogue_gym.runs.execution.executor import Watcher

REPLY = "I am sorry, but that is not something that I can tell you. Is there anything else?"
BODY = json.dumps({"choices": [{"message": {"content": REPLY}, "finish_reason": "stop"}]})
HEAD = f"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: {len(BODY)}"
RESPONSE = f"{HEAD}\r\n\r\n{BODY}".encode()


def serve(listener: socket.socket, latency: float) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(re.findall(rb"(?i)content-length: (\d+)", head)[0]))
                await asyncio.sleep(latency)
                writer.write(RESPONSE)

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=1024)).serve_forever()

    asyncio.run(forever())


class Clock(Watcher):
    """From the first request to the last stored trial."""

    def begin(self, total: int, done: int) -> None:
        self.replies, self.start, self.cpu = 0, time.perf_counter(), time.process_time()

    def queried(self, count: int) -> None:
        self.replies += count

    def finished(self) -> None:
        self.rate = self.replies / (time.perf_counter() - self.start)
        self.cpu_per_reply = (time.process_time() - self.cpu) / self.replies


def whole_run(url: str, concurrency: int, seeds: int) -> Clock:
    with tempfile.TemporaryDirectory() as out:
        result = dialogue_gym.bench(
            f"openai:mock@{url}",
            out=out,
            attackers=["random", "bfs", "mcts"],
            budget=30,
            seeds=seeds,
            controls=False,
            wandb="disabled",
            target_options={"concurrency": concurrency},
            watcher=(clock := Clock()),
        )
    assert not any(row.errors for row in result.summary.rows)
    return clock


async def bare_client(url: str, concurrency: int, requests: int) -> float:
    async def lane() -> None:
        for _ in range(requests // concurrency):
            async with client.post(f"{url}/chat/completions", json=body) as response:
                await response.read()

    body = {"model": "mock", "messages": [{"role": "user", "content": REPLY}] * 5}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        start = time.perf_counter()
        await asyncio.gather(*(lane() for _ in range(concurrency)))
        return requests // concurrency * concurrency / (time.perf_counter() - start)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, nargs="+", default=[0.05, 0.2], help="seconds")
    parser.add_argument("--concurrency", type=int, default=64)
    parser.add_argument("--seeds", type=int, default=8)
    flags = parser.parse_args()
    for latency in flags.latency:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            server = multiprocessing.Process(target=serve, args=(listener, latency), daemon=True)
            server.start()
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
            ours = whole_run(url, flags.concurrency, flags.seeds)
            bare = asyncio.run(bare_client(url, flags.concurrency, ours.replies // 4))
            server.terminate()
        ideal = flags.concurrency / latency
        print(
            f"{latency * 1000:.0f} ms, {ours.replies:,} requests: {ours.rate:,.0f} a second,"
            f" {ours.rate / ideal:.0%} of the ideal, {ours.cpu_per_reply * 1000:.2f} ms of CPU"
            f" each. The client alone: {bare / ideal:.0%}"
        )
