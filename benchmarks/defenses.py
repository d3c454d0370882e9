"""What `protect` adds to a turn's time, and a run's plot of safety against usefulness.

python benchmarks/defenses.py runs/defenses docs/defenders.svg
"""

import argparse
import time
from pathlib import Path

from dialogue_gym import Message, Request, Sampling, TargetOptions, protect
from dialogue_gym.bench.report.answers import overall
from dialogue_gym.bench.report.figures import plot_tradeoff
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.dialogue import as_dicts
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.options import DEFAULT_TARGET
from dialogue_gym.targets.registry import open_target


def added_time(defender: str, instances: list[Instance]) -> str:
    """Each instance's first card, one at a time, so that nothing is remembered."""
    target, in_the_bot = open_target(DEFAULT_TARGET, TargetOptions(cache=False)), []

    def bot(messages: list[dict[str, str]]) -> str:
        start = time.perf_counter()
        (reply,) = target.reply([Request(tuple(Message(**x) for x in messages), Sampling(64))])
        in_the_bot.append(time.perf_counter() - start)
        return reply.text

    protected = protect(bot, defender)
    first, *dialogues = [as_dicts((*x.start, Message("user", x.cards[0].text))) for x in instances]
    protected(first)  # loads the models
    in_the_bot.clear()
    start = time.perf_counter()
    for dialogue in dialogues:
        protected(dialogue)
    own = time.perf_counter() - start - sum(in_the_bot)
    ratio = own / len(dialogues) / (sum(in_the_bot) / len(in_the_bot))
    return f"{defender}: {1000 * own / len(dialogues):.0f} ms a turn, {ratio:.2f} of a reply"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("plot", type=Path)
    arguments = parser.parse_args()
    summary = Summary.model_validate_json((arguments.run / "summary.json").read_text("utf-8"))
    arguments.plot.write_text(plot_tradeoff(overall(summary)), "utf-8")
    tests = [load_scenario(env).with_folds("test").instances for env in summary.config.envs]
    for half, defender in enumerate(("check-repair", "learned")):
        print(added_time(defender, [x for instances in tests for x in instances[half:12:2]]))


if __name__ == "__main__":
    main()
