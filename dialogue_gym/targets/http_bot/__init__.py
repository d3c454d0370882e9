"""The `http:` target: a bot behind a JSON API of its own, which a YAML file describes."""
