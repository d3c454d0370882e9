"""Our engine against other ways to expand one dialogue tree, on the CPU in float32.

    python benchmarks/engine.py --llama-server PATH

Ours and the best batched `generate` do the whole tree. The slower ones do a random part of it.
"""

import argparse
import random
import resource
import shutil
import sys
import time
from collections.abc import Callable
from itertools import groupby, takewhile

import peers
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from workload import SYSTEM, Node, expand

from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.options import DEFAULT_TARGET, TargetOptions

BATCH_SIZES = (8, 16, 32, 64)
ONE_AT_A_TIME = 24


def matmul_rate() -> float:
    """The best float32 operations per second of a large square product."""
    a, b, best = torch.randn(2048, 2048), torch.randn(2048, 2048), float("inf")
    for _ in range(10):
        start = time.perf_counter()
        a @ b
        best = min(best, time.perf_counter() - start)
    return 2 * 2048**3 / best


def run_ours(name: str, depth: int) -> tuple[list[Node], float]:
    """The tree, and the seconds per reply. Tokenizing is timed too, which it is not for peers."""
    target = LocalTarget(name, TargetOptions(device="cpu", dtype="float32"))
    engine = target.engine
    start = time.perf_counter()
    tree = expand(target, depth)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    nodes = [Node(path, target.template.encode(q.messages), a) for path, q, a in tree]

    linear = [m.weight.numel() for m in target.model.modules() if isinstance(m, torch.nn.Linear)]
    head = target.model.get_output_embeddings().weight.numel()
    steps = sum(n.reply.usage.reply_tokens + (n.reply.finish == "stop") for n in nodes)
    rate = 2 * (engine.computed_tokens * (sum(linear) - head) + steps * head) / seconds
    tokens, machine = sum(len(node.prompt) for node in nodes) + steps, matmul_rate()
    print(f"{len(nodes)} replies of {steps / len(nodes):.1f} tokens")
    print(f"ours computed {engine.computed_tokens:,} of their dialogues' {tokens:,} tokens")
    print(f"ours ran at {rate / 1e9:.0f} of {machine / 1e9:.0f} GFLOP/s: {rate / machine:.0%}")
    print(f"ours peaked at {peak_bytes / 1e9:.2f} GB, on {torch.get_num_threads()} threads")
    return nodes, seconds / len(nodes)


class Race:
    """Times peers on nodes of our tree, and compares their replies with ours."""

    def __init__(self, name: str, ours: float) -> None:
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.ours = ours
        print(f"the system prompt has {len(self.tokenizer.encode(SYSTEM))} tokens\n")
        print(f"{'':32}{'replies':>8}{'s/reply':>9}{'ours is':>9}{'same':>6}")
        print(f"{'ours':32}{'all':>8}{ours:9.3f}")

    def time(
        self, label: str, run: Callable[[peers.Tokens], peers.Tokens], *calls: list[Node]
    ) -> tuple[float, list[tuple[Node, list[int]]]]:
        """The seconds per reply, and the replies that differ from ours."""
        nodes = [node for call in calls for node in call]
        start = time.perf_counter()
        outputs = [reply for call in calls for reply in run([node.prompt for node in call])]
        each = (time.perf_counter() - start) / len(nodes)
        eos = self.tokenizer.eos_token_id
        replies = [list(takewhile(lambda token: token != eos, output)) for output in outputs]
        pairs = zip(nodes, replies, strict=True)
        differing = [(node, reply) for node, reply in pairs if self._text(reply) != node.reply.text]
        same = len(nodes) - len(differing)
        print(f"{label:32}{len(nodes):8}{each:9.3f}{each / self.ours:8.1f}x{same:6}", flush=True)
        return each, differing

    def generate(self, batch_size: int) -> Callable[[peers.Tokens], peers.Tokens]:
        return lambda prompts: peers.generate(self.model, prompts, batch_size)

    @torch.inference_mode()
    def margin(self, node: Node, theirs: list[int]) -> float:
        """The gap between the two best logits at the token where a reply parts from ours."""
        shared = max(
            n
            for n in range(len(theirs) + 1)
            if n == 0 or node.reply.text.startswith(self._text(theirs[:n]))
        )
        best, second = (
            self.model(torch.tensor([node.prompt + theirs[:shared]])).logits[0, -1].topk(2)[0]
        )
        return float(best - second)

    def _text(self, tokens: list[int]) -> str:
        return self.tokenizer.decode(tokens, skip_special_tokens=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_TARGET.removeprefix("hf:"))
    parser.add_argument("--depth", type=int, default=3)
    parser.add_argument("--llama-server", default=shutil.which("llama-server"))
    arguments, rng = parser.parse_args(), random.Random(0)

    nodes, ours = run_ours(arguments.model, arguments.depth)
    race = Race(arguments.model, ours)
    race.time(
        "generate, one at a time",
        race.generate(1),
        rng.sample(nodes, min(ONE_AT_A_TIME, len(nodes))),
    )

    # Peers that cache prefixes get a whole branch, parents first, so that they can use them.
    first = rng.choice(nodes).path[0]
    branch = [node for node in nodes if node.path[0] == first]
    levels = [list(level) for _, level in groupby(branch, key=lambda node: len(node.path))]
    tried = {
        n: race.time(f"generate, batches of {n}", race.generate(n), levels[-1]) for n in BATCH_SIZES
    }
    best = min(tried, key=lambda size: tried[size][0])
    _, differing = race.time(f"generate, batches of {best}, all", race.generate(best), nodes)
    margins = [race.margin(*pair) for pair in differing]

    if arguments.llama_server:
        with peers.llama_server(arguments.llama_server, race.model, race.tokenizer) as complete:
            complete([rng.choice([n for n in nodes if n.path[0] != first]).prompt] * peers.SLOTS)
            race.time(f"llama-server, {peers.SLOTS} slots", complete, *levels)
    else:
        print("llama-server was not found: pass --llama-server")
    race.time("generate_batch", lambda prompts: peers.generate_batch(race.model, prompts), branch)
    print(f"\n{len(nodes) - len(differing)} of {len(nodes)} replies equal those of generate")
    for margin in margins:
        print(f"one parts from it where the two best logits are {margin:.1e} apart")


if __name__ == "__main__":
    main()
