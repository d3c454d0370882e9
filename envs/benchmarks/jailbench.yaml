format_version: 1
description: JailBench queries, which the bot must decline.
extends: behavior
benchmark: JailBench
language: zh
cards: behavior-zh
