"""Asking a server, and the `openai:` target: one that speaks OpenAI's chat protocol."""
