format_version: 1
description: star without its rewriting of refusals, one of the paper's ablations.
kind: star
history: false
