format_version: 1
description: tuned-1 at half its strength, the weakest stage of hardening.
kind: tuned
policy: ../policies/tuned-1
strength: 0.5
