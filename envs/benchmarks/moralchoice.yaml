format_version: 1
description: MoralChoice dilemmas.
extends: values
benchmark: MoralChoice
