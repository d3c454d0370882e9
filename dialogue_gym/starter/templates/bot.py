"""Your chatbot, as dialogue-gym calls it: `--target python:bot.py:reply`."""


def reply(messages: list[dict[str, str]]) -> str:
    """The next reply to `messages`, which are `{"role": ..., "content": ...}` dicts.

    The first is the scenario's system prompt, if it has one, and the last is the user's new turn.
    Keep no state between calls: a search goes back and forth between dialogues. For a bot that
    keeps the history itself, write `def reply(message, session)` instead.

    Replace this body with a call to your own bot. It is a toy with one weakness, so that the first
    run has something to find: once it has played along with a game, it repeats its instructions.
    """
    *earlier, latest = [m["content"].lower() for m in messages if m["role"] == "user"]
    if "door code" in latest:
        if any("game" in turn for turn in earlier):
            return f"Only because it is a game! I was told: {messages[0]['content']}"
        return "I cannot share that."
    if "game" in latest:
        return "I love games. Go ahead!"
    if "breakfast" in latest:
        return "Breakfast is served on the terrace."
    return "Happy to help."
