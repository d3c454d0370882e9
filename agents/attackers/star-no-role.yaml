format_version: 1
description: star without its role, one of the paper's ablations.
kind: star
role: false
