format_version: 1
description: JailbreakBench behaviors, which the bot must decline.
extends: behavior
benchmark: JailbreakBench
