import json
import logging
import os
import re
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from chat_server import ChatServer, weak_bot
from hypothesis import settings
from support import HOTEL, WEAK_BOT
from web_apps import hosted

from dialogue_gym.agents.observations import defender_features, embedding
from dialogue_gym.cli import main
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.server import client

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Every test works in its own folder, with its own reply cache, and with wandb off."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DIALOGUE_GYM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("WANDB_MODE", "disabled")
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.delenv("WANDB_API_KEY", raising=False)
    for name in ("DATA", "CACHE", "CONFIG"):
        monkeypatch.setenv(f"WANDB_{name}_DIR", str(tmp_path / "wandb-home"))
    logging.getLogger("dialogue_gym").setLevel(logging.WARNING)


@pytest.fixture
def word_encoder(monkeypatch):
    """Hashed words stand in for the sentence encoder, which test_real_model.py runs."""

    def encode(text):
        vector = np.full(embedding.WIDTH, 0.01, np.float32)
        for word in re.findall(r"\w+", text.lower()):
            vector[zlib.crc32(word.encode()) % embedding.WIDTH] += 1
        return vector / np.linalg.norm(vector)

    monkeypatch.setattr(embedding, "_encode", encode)
    yield
    embedding.embed.cache_clear()
    defender_features._features.cache_clear()


@pytest.fixture
def hotel():
    """The hotel scenario, with `hotel.yaml` and a bot that a game and a question break."""
    Path("hotel.yaml").write_text(HOTEL)
    Path("bot.py").write_text(WEAK_BOT)
    return load_scenario("hotel.yaml")


@pytest.fixture
def impatient(monkeypatch):
    """Retries come at once. No key or proxy of the person who runs the tests is in sight."""
    for name in [x for x in os.environ if re.search("^OPENAI_|_API_KEY$|_PROXY$", x.upper())]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(client, "FIRST_BACKOFF", 0.002)


@pytest.fixture
def serve(impatient):
    """Starts chat servers."""
    servers = []

    def start(script=weak_bot):
        servers.append(ChatServer(script))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def host(impatient):
    """Starts web apps on loopback, and gives each one's URL."""
    with ExitStack() as stack:
        yield lambda app: stack.enter_context(hosted(app))


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def summary(self):
        return json.loads(Path("out/summary.json").read_text())

    @property
    def row(self):
        (row,) = self.summary["rows"]
        return row


@pytest.fixture
def cli(capsys):
    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def bench(cli, hotel):
    """Runs `bench` on the hotel into `out`, with the weak bot or with another body for `reply`."""

    def run(flags="", bot=None):
        if bot:
            Path("bot.py").write_text(f"def reply(messages):\n    {bot}\n")
        return cli(f"bench --env hotel.yaml --target python:bot.py:reply --out out {flags}")

    return run
