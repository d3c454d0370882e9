format_version: 1
description: star without its softened request, one of the paper's ablations.
kind: star
softening: false
