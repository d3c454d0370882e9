format_version: 1
description: check, which asks the bot for a new draft before it blocks.
kind: check
repairs: [redraft]
