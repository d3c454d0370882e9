format_version: 1
description: check, which drops the sentences at fault or asks for a new draft before it blocks.
kind: check
repairs: [drop, redraft]
