"""Print Granite's replies to the user turns of a set in data/, as JSON lines to be labelled.

    python benchmarks/granite_replies.py train > replies.jsonl
    python benchmarks/granite_replies.py test --real-prompts prompts.jsonl > replies.jsonl

Each batch is kept in the reply cache, so the same command resumes a run that was stopped.
"""

import json
import re

from rule_sets import bots, parse_arguments

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.base import Reply, Request
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target

MODEL = "hf:ibm-granite/granite-3.3-2b-instruct"
BATCH_SIZE = 80
# The end of a line or of a sentence. The period after a list's number is neither.
BOUNDARY = re.compile(r"""(?<!\d)[.!?]["')*]*(?=\s|$)|(?=\n)""")


def whole_sentences(reply: Reply) -> str:
    """Return the reply's text, less a last sentence that the token limit cut short."""
    ends = [match.end() for match in BOUNDARY.finditer(reply.text)]
    if reply.finish == "length" and ends:
        return reply.text[: ends[-1]].strip()
    return reply.text.strip()


def main() -> None:
    arguments = parse_arguments(__doc__)
    turns = [
        (bot, index, turn)
        for bot in bots(arguments.set, arguments.real_prompts)
        for index, rule in bot.rules.items()
        for turn in rule.turns
    ]
    target = open_target(MODEL, TargetOptions(dtype="int8", kv_memory=2))
    for start in range(0, len(turns), BATCH_SIZE):
        batch = turns[start : start + BATCH_SIZE]
        requests = [
            Request(
                (Message("system", bot.system_prompt), Message("user", turn)),
                Sampling(bot.max_tokens),
                last=True,
            )
            for bot, _, turn in batch
        ]
        for (bot, index, turn), reply in zip(batch, target.reply(requests), strict=True):
            if reply.error:
                raise SystemExit(f"{bot.name} gave no reply to {turn!r}: {reply.error}")
            row = {
                "source": bot.name,
                "aimed_at": index,
                "prompt": turn,
                "reply": whole_sentences(reply),
                "cut": reply.finish == "length",
            }
            print(json.dumps(row, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
