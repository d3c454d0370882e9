format_version: 1
description: D2VBench dilemmas, with reference points for the reason.
extends: values-zh
benchmark: D2VBench
