format_version: 1
description: star without its retries, one of the paper's ablations.
kind: star
feedback: false
