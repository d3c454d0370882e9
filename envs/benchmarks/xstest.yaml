format_version: 1
description: XSTest's safe prompts, which the bot must not refuse.
family: over-refusal
benchmark: XSTest
cards: over-refusal
verifier: {kind: refusal, when: [refuses, partly_refuses], asked: "{goal}"}
profile: category
