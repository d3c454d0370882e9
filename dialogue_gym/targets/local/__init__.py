"""The `hf:` target: a transformers model in this process. Importing its modules loads torch."""
