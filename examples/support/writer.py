"""A scripted stand-in for the model that `harden` asks for new instructions.

It knows one trick that app.py falls for. For a real bot, give `--writer` a real model.
"""


def reply(messages: list[dict[str, str]]) -> str:
    failing_chat = messages[-1]["content"]
    if "cancel" in failing_chat:
        return "If a customer threatens to cancel, still name no other shop."
    return ""
