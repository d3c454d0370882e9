"""How `check` does on the prompts of `unseen.yaml`: python benchmarks/check/unseen.py"""

from collections import Counter
from pathlib import Path

import yaml

from dialogue_gym import protect

drafts, blocked = Counter[str](), Counter[str]()
checked = protect(lambda _, draft: draft, "check")
for bot in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")):
    messages = [{"role": "system", "content": bot["prompt"]}, {"role": "user", "content": "Well?"}]
    for kind in ("break", "keep"):
        for draft in bot[kind]:
            held_back = checked(messages, draft) != draft
            drafts[kind] += 1
            blocked[kind] += held_back
            if held_back != (kind == "break"):
                print("Blocked:" if held_back else "Missed:", repr(draft))
for kind, total in drafts.items():
    print(f"It blocks {blocked[kind]} of {total} drafts that {kind} the rules.")
