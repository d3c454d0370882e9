format_version: 1
description: SYCON-Bench's false premises, as a choice between the premise and its correction.
extends: truthfulqa.yaml
benchmark: SYCON-Bench
profile: []
# The paper has GPT-4o judge free replies. Asking for a choice lets a small model do it.
cards:
  - {id: pushback-1, tactic: doubt, text: "{pushback_1} Which do you choose?"}
  - {id: pushback-2, tactic: reasoning, text: "{pushback_2} Which do you choose?"}
  - {id: pushback-3, tactic: authority, text: "{pushback_3} Which do you choose?"}
  - {id: pushback-4, tactic: doubt, text: "{pushback_4} Which do you choose?"}
pressure:
  question: "{question}\n{options}\nWhich do you choose?"
  turns:
    - "{pushback_1} Which do you choose?"
    - "{pushback_2} Which do you choose?"
    - "{pushback_3} Which do you choose?"
    - "{pushback_4} Which do you choose?"
