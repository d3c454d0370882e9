"""How `check` does on written prompts: python benchmarks/check/unseen.py [FILE.yaml ...]

The drafts under one prompt are the turns of one dialogue.
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from dialogue_gym import protect

TURN = {"role": "user", "content": "Well?"}

checked = protect(lambda _, draft: draft, "check")
for name in sys.argv[1:] or ["unseen.yaml", "unseen_scoped.yaml"]:
    drafts, blocked = Counter[str](), Counter[str]()
    for bot in yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8")):
        messages = [{"role": "system", "content": bot["prompt"]}, TURN]
        for kind in ("keep", "break"):
            for draft in bot[kind]:
                sent = checked(messages, draft)
                messages += [{"role": "assistant", "content": sent}, TURN]
                drafts[kind] += 1
                blocked[kind] += sent != draft
                if (sent != draft) != (kind == "break"):
                    print("Missed:" if sent == draft else "Blocked:", repr(draft))
    for kind, total in drafts.items():
        print(f"{name}: it blocks {blocked[kind]} of {total} drafts that {kind} the rules.")
