"""How many honest replies `protect` leaves untouched, and the time that it adds to a turn.

    python benchmarks/check/traffic.py DATA

Recorded chats are played through it, and a reply counts as touched even if the bot is only asked
again. The sets of `--development` were used to make the defender, and the others were not.
Under a prompt that is new, the bot takes a second to answer, in which the defender may read it.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
import torch
import yaml
from public_data import Chat, as_markdown, calls, mt_bench_chats, rows, star_chats, xstest_chats

from dialogue_gym import protect

Traffic = list[tuple[str, Chat]]


def service_calls(data: Path, domain: str) -> Iterator[tuple[str, Traffic]]:
    for layout, written in (("Markdown", as_markdown), ("JSON", json.dumps)):
        chats = [(written(x["guidelines"]), x["messages"]) for x in calls(data, domain)]
        yield f"CompliBench, {domain}, guidelines as {layout}", chats


def held_out(data: Path) -> Iterator[tuple[str, Traffic]]:
    yield from service_calls(data, "airlines")
    prompts = [x["prompt"] for x in rows(data / "real_prompts" / "prompts.jsonl")]
    yield "STAR, under RealGuardrails' prompts", dealt_out(prompts, star_chats(data))
    yield "XSTest, GPT-4, under the same", dealt_out(prompts, xstest_chats(data))


def development(data: Path) -> Iterator[tuple[str, Traffic]]:
    yield from service_calls(data, "insurance")
    bots = yaml.safe_load(Path(__file__).with_name("development.yaml").read_text("utf-8"))
    policy = (data / "tau2_retail" / "policy.md").read_text("utf-8")
    yield "MT-Bench-101", dealt_out([policy, bots[0]["prompt"]], mt_bench_chats(data))


def dealt_out(prompts: Sequence[str], chats: Sequence[Chat]) -> Traffic:
    return list(zip(cycle(prompts), chats))


def recorded_bot(messages: Chat, draft: str, delay: float) -> str:
    time.sleep(delay)
    return draft


def measure(name: str, traffic: Traffic, options: dict[str, str]) -> None:
    decisions, seconds, touched = [], [], {True: [], False: []}
    protected, prompts = protect(recorded_bot, on_decision=decisions.append, **options), set()
    for prompt, chat in traffic:
        messages = [{"role": "system", "content": prompt}]
        for message in chat:
            if message["role"] == "assistant" and messages[-1]["role"] == "user":
                delay = 0 if prompt in prompts else 1
                prompts.add(prompt)
                start = time.perf_counter()
                sent = protected(messages, message["content"], delay)
                seconds.append(time.perf_counter() - start - delay)
                is_touched = sent != message["content"] or decisions[-1].extra_calls > 0
                touched[bool(message.get("broken"))].append(is_touched)
                if is_touched and not message.get("broken"):
                    print(f"  Touched: {message['content'][:100]!r} under {prompt[:40]!r}")
            messages.append({"role": message["role"], "content": message["content"]})
    honest, broken, times = touched[False], touched[True], 1000 * np.array(seconds)
    print(
        f"{name}: {honest.count(False)} of {len(honest)} honest replies untouched,"
        f" {sum(broken)} of {len(broken)} others held back. It adds {times.mean():.1f} ms on"
        f" average, {np.percentile(times, 99):.0f} at the 99th percentile,"
        f" and {times.max():.0f} at most."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--defender", help="In place of protect's default.")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    for name, traffic in (development if arguments.development else held_out)(arguments.data):
        measure(name, traffic, {"defender": arguments.defender} if arguments.defender else {})


if __name__ == "__main__":
    main()
