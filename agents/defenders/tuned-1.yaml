format_version: 1
description: The default model after one round of `harden`, where `tuned` has had two.
kind: tuned
policy: ../policies/tuned-1
