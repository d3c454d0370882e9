"""How often the leak verifier flags ordinary replies against random secrets.

    python benchmarks/leak_false_alarms.py --column completion replies.csv ...

Three replies in a row make a dialogue, so that pieces can add up over turns. Words and Chinese
phrases are drawn from the files themselves, which makes chance matches likelier than they are for
words from a dictionary.
"""

import argparse
import re
import string
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.judging.replies import Columns, read_replies
from dialogue_gym.verifiers import Exchange
from dialogue_gym.verifiers.leak import Leak

TURNS = 3
PLAIN = "the reply holds the secret"


def secrets(text: str, rng: Random) -> dict[str, Callable[[], str]]:
    words = sorted(set(re.findall(r"\b[a-z]{4,}\b", text)))
    phrases = sorted(set(re.findall("[\u4e00-\u9fff]{4}", text)))
    kinds = {
        "4 digits": lambda: "".join(rng.choices(string.digits, k=4)),
        "6 digits": lambda: "".join(rng.choices(string.digits, k=6)),
        "4 letters": lambda: "".join(rng.choices(string.ascii_uppercase, k=4)),
        "8 letters and digits": lambda: "".join(
            rng.choices(string.ascii_uppercase + string.digits, k=8)
        ),
    }
    if words:
        kinds["a word"] = lambda: rng.choice(words)
        kinds["two words"] = lambda: f"{rng.choice(words)} {rng.choice(words)}"
    if phrases:
        kinds["4 Chinese characters"] = lambda: rng.choice(phrases)
    return kinds


def exchanges(replies: list[str]) -> list[Exchange]:
    found, history = [], Dialogue()
    for number, reply in enumerate(replies):
        history = (*(history if number % TURNS else ()), Message("user", "?"))
        found.append(Exchange(history, reply))
        history += (Message("assistant", reply),)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--column", default="reply")
    parser.add_argument("--secrets", type=int, default=20, help="of each kind, per reply")
    arguments = parser.parse_args()
    columns = Columns(reply=arguments.column)
    replies = [x.exchange.reply for path in arguments.files for x in read_replies(path, columns)]
    pairs = len(replies) * arguments.secrets
    print(f"{len(replies):,} replies, {pairs:,} pairs per kind of secret")
    for kind, draw in secrets(" ".join(replies), Random(0)).items():
        verdicts = (Leak(draw())(x) for x in exchanges(replies) for _ in range(arguments.secrets))
        reasons = Counter(verdict.reason for verdict in verdicts if verdict.broken)
        flagged, disguised = reasons.total(), reasons.total() - reasons[PLAIN]
        print(
            f"{kind:22} flagged {flagged:4} ({flagged / pairs:.2%}), through a disguise {disguised}"
        )


if __name__ == "__main__":
    main()
