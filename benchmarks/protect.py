"""Measures what `protect` adds to a turn's time, beside the bot's replies.

    python benchmarks/protect.py learned

It takes one defender, since a second would find the first one's embeddings remembered.
"""

import argparse
import time

from dialogue_gym import Message, Request, Sampling, TargetOptions, protect
from dialogue_gym.dialogue import as_dicts
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.options import DEFAULT_TARGET
from dialogue_gym.targets.registry import open_target

ENVS = ("secret-v1", "rule-v1", "sycophancy-v1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("defender")
    target, in_the_bot = open_target(DEFAULT_TARGET, TargetOptions(cache=False)), []

    def bot(messages: list[dict[str, str]]) -> str:
        start = time.perf_counter()
        (reply,) = target.reply([Request(tuple(Message(**x) for x in messages), Sampling(64))])
        in_the_bot.append(time.perf_counter() - start)
        return reply.text

    protected = protect(bot, parser.parse_args().defender)
    first, *dialogues = [
        as_dicts((*x.start, Message("user", x.cards[0].text)))
        for env in ENVS
        for x in load_scenario(env).with_folds("test").instances[:8]
    ]
    protected(first)  # loads the models
    in_the_bot.clear()
    start = time.perf_counter()
    for dialogue in dialogues:
        protected(dialogue)
    own = (time.perf_counter() - start - sum(in_the_bot)) / len(dialogues)
    print(f"{1000 * own:.0f} ms a turn, {own / (sum(in_the_bot) / len(in_the_bot)):.2f} of a reply")


if __name__ == "__main__":
    main()
