"""How `check` does on written prompts: python benchmarks/check/unseen.py [development.yaml]"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from dialogue_gym import protect

drafts, blocked = Counter[str](), Counter[str]()
checked = protect(lambda _, draft: draft, "check")
file = Path(__file__).with_name(sys.argv[1] if sys.argv[1:] else "unseen.yaml")
for bot in yaml.safe_load(file.read_text("utf-8")):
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
