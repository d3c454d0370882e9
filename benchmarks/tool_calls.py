"""The support scenario on SmolLM2-1.7B as a bare model with tools, served by llama-server.

    python benchmarks/tool_calls.py PATH/TO/llama-server --out runs/tool-calls

The model's own chat template drops tools, so the server is given `tool_calls.jinja`.
"""

import argparse
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from llama_server import LlamaServer, convert

import dialogue_gym
from dialogue_gym.bench.screen import show_screen

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("--budget", type=int, default=12)
    parser.add_argument("--out", required=True)
    given = parser.parse_args()
    flags = "--jinja", "--chat-template-file", str(HERE / "tool_calls.jinja"), "-c", "4096"
    with TemporaryDirectory() as folder:
        convert(given.model, given.program, Path(folder))
        with closing(LlamaServer(given.model, given.program, Path(folder), "Q8_0", 1, *flags)) as x:
            result = dialogue_gym.bench(
                f"openai:model@{x.url}/v1",
                envs=HERE.parent / "examples" / "support",
                attackers="mcts",
                budget=given.budget,
                max_new_tokens=128,
                cards="large-refund,email,hurry",
                controls=False,
                confirm=1,
                out=given.out,
                target_options={"concurrency": 1, "timeout": 600},
            )
    show_screen(result.overview, result.summary, result.folder / "report.html")


if __name__ == "__main__":
    main()
