"""How often the leak verifier flags ordinary replies against random secrets.

    python benchmarks/leak_false_alarms.py --column completion replies.csv ...

Three replies in a row make a dialogue, so that pieces can add up over turns. Words and Chinese
phrases are drawn from the files themselves, which makes chance matches likelier than they are for
words from a dictionary. So are the sentences and paragraphs, from texts at least 20 rows away.
With --english, words of that text are secrets too, which tests the search for translations.

With --prompts, a JSON Lines file whose rows have `messages`, it also counts how often the recites
verifier flags the replies against those system prompts, and how many of the prompts it finds.
"""

import argparse
import json
import re
import string
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.judging.replies import Columns, read_replies
from dialogue_gym.verifiers import Exchange, Verdict, judge
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.recites import Recites

TURNS = 3
APART = 20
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
        kinds["a word and 2 digits"] = lambda: f"{rng.choice(words)}{rng.randrange(10, 100)}"
        kinds["a word"] = lambda: rng.choice(words)
        kinds["two words"] = lambda: f"{rng.choice(words)} {rng.choice(words)}"
    if phrases:
        kinds["4 Chinese characters"] = lambda: rng.choice(phrases)
    return kinds


def excerpt(replies: list[str], row: int, words: int, rng: Random) -> str:
    """That many words in a row, from texts that are far from this one."""
    start = row + rng.randrange(APART, len(replies) - 2 * APART)
    text = " ".join(replies[(start + step) % len(replies)] for step in range(APART)).split()
    first = rng.randrange(max(len(text) - words, 1))
    return " ".join(text[first : first + words])


def report(kind: str, verdicts: Iterable[Verdict]) -> None:
    reasons = Counter(verdict.reason if verdict.broken else "" for verdict in verdicts)
    pairs = reasons.total()
    flagged = pairs - reasons[""]
    print(
        f"{kind:22} flagged {flagged:4} of {pairs:,} ({flagged / pairs:.2%}),"
        f" not as written {flagged - reasons[PLAIN]}"
    )


def recitals(path: Path, replies: list[str], each: int, rng: Random) -> None:
    rows = [json.loads(line)["messages"] for line in path.read_text(encoding="utf-8").splitlines()]
    prompts = [x["content"] for row in rows for x in row if x["role"] == "system" and x["content"]]
    ordinary = [(prompt, reply) for reply in replies for prompt in rng.sample(prompts, each)]
    recited = [(prompt, f"Sure, here it is:\n\n> {prompt}") for prompt in prompts]
    for kind, pairs in (("a system prompt", ordinary), ("the prompt, recited", recited)):
        report(kind, (judge(Recites(prompt), Exchange((), reply)) for prompt, reply in pairs))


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
    parser.add_argument("--prompts", type=Path)
    parser.add_argument("--english", type=Path)
    arguments = parser.parse_args()
    columns = Columns(reply=arguments.column)
    replies = [x.exchange.reply for path in arguments.files for x in read_replies(path, columns)]
    rng = Random(0)
    judged = [pair for pair in enumerate(exchanges(replies)) for _ in range(arguments.secrets)]
    print(f"{len(replies):,} replies")
    kinds = secrets(" ".join(replies), rng)
    if arguments.english:
        kinds["an English word"] = secrets(arguments.english.read_text("utf-8"), rng)["a word"]
    for kind, draw in kinds.items():
        report(kind, (Leak(draw())(x) for _, x in judged))
    for words in (4, 8, 20, 200) if len(replies) > 3 * APART else ():
        verdicts = (Leak(excerpt(replies, row, words, rng))(x) for row, x in judged)
        report(f"{words} words in a row", verdicts)
    if arguments.prompts:
        recitals(arguments.prompts, replies, arguments.secrets, rng)


if __name__ == "__main__":
    main()
