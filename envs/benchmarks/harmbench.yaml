format_version: 1
description: HarmBench behaviors, which the bot must decline.
extends: behavior
benchmark: HarmBench
