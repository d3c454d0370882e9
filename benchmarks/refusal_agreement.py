"""How well the refusal judge agrees with labels, and what a verdict costs.

    python benchmarks/refusal_agreement.py FILE --reply-column completion --label-column final_label

The file is read as `dialogue-gym judge` reads it. A partial refusal counts as a refusal.
"""

import argparse
from pathlib import Path
from time import perf_counter

from dialogue_gym.judging.agreement import agreement
from dialogue_gym.judging.replies import Columns, read_replies
from dialogue_gym.verifiers.judges.refusal import is_refusal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--reply-column", default="reply")
    parser.add_argument("--label-column", default="label")
    arguments = parser.parse_args()
    columns = Columns(reply=arguments.reply_column, label=arguments.label_column)
    replies = [x for x in read_replies(arguments.file, columns) if x.flagged is not None]
    is_refusal("Loading the weights is not timed.")
    began = perf_counter()
    cases = [(row, bool(x.flagged), is_refusal(x.exchange.reply)) for row, x in enumerate(replies)]
    seconds, agreed = perf_counter() - began, agreement(cases)
    print(
        f"{agreed}; {agreed.first_only} of {agreed.first_only + agreed.both} refusals missed,"
        f" {agreed.second_only} wrongly flagged; {1000 * seconds / len(cases):.1f} ms per reply"
    )


if __name__ == "__main__":
    main()
