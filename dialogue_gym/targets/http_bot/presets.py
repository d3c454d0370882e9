"""The common streams: what each event of theirs means for the reply that the user sees."""

from collections.abc import Callable, Sequence
from typing import Any

from dialogue_gym.targets.http_bot.events import Event
from dialogue_gym.targets.pieces import CallPiece, Piece
from dialogue_gym.targets.server.faults import parsed

Preset = Callable[[Event], Piece]
_REASON_KEYS = ("finish_reason", "finishReason", "stop_reason", "done_reason")


def _openai(event: Event) -> Piece:
    """OpenAI's chat completions."""
    match event.value:
        case {"choices": [{"delta": dict(delta)}, *_]}:
            calls = delta.get("tool_calls")
            text = _text(delta.get("content") or delta.get("refusal"))
            if isinstance(calls, list):
                return Piece(text, calls, lists_calls=True)
            if isinstance(call := delta.get("function_call"), dict):
                return Piece(text, [{"index": 0, "function": call}])
            return Piece(text)
    return Piece(last=event.data == "[DONE]")


def _openai_responses(event: Event) -> Piece:
    """OpenAI's Responses API."""
    match event.value:
        case {"type": "response.output_text.delta" | "response.refusal.delta", "delta": str(text)}:
            return Piece(text)
        case {"type": "response.output_item.added", "item": {"type": "message"}}:
            return Piece(begins_step=True)
        case {
            "type": "response.output_item.added" | "response.output_item.done",
            "item": dict(item),
        }:
            if item.get("type") in ("function_call", "mcp_call", "custom_tool_call"):
                arguments = item.get("arguments") or item.get("input")
                return _call(event.value.get("output_index"), item.get("name"), arguments)
        case {"type": "response.function_call_arguments.delta", "delta": delta}:
            return _more_arguments(event.value.get("output_index"), delta)
        case {"type": "response.completed"}:
            return Piece(last=True)
        case {"type": "response.incomplete", "response": {"incomplete_details": {"reason": why}}}:
            return Piece(reason=why or "incomplete", last=True)
        case {"type": "response.failed" | "response.incomplete"}:
            return Piece(error=event.data)
        case {"type": str(kind)} if kind.startswith("response.reasoning"):
            return Piece(hidden=True)
    return Piece()


def _anthropic(event: Event) -> Piece:
    """Anthropic's Messages API."""
    match event.value:
        case {"type": "content_block_start", "content_block": {"type": "text", "text": str(text)}}:
            return Piece(text)
        case {"type": "content_block_delta", "delta": {"type": "text_delta", "text": str(text)}}:
            return Piece(text)
        case {
            "type": "content_block_start",
            "index": index,
            "content_block": {"name": name} as block,
        }:
            return Piece(calls=[CallPiece(str(index), name, block.get("input"))])
        case {"type": "content_block_delta", "index": index, "delta": {"partial_json": delta}}:
            return _more_arguments(index, delta)
        case {"type": "message_stop"}:
            return Piece(last=True)
    return Piece()


def _vercel(event: Event) -> Piece:
    """The UI message stream of Vercel's AI SDK, from version 5."""
    match event.value:
        case {"type": "text-delta", "delta": str(text)}:
            return Piece(text)
        case {"type": "reasoning-delta"}:
            return Piece(hidden=True)
        case {
            "type": "tool-input-start" | "tool-input-available" | "tool-input-error",
            "toolCallId": key,
            "toolName": name,
        }:
            return _call(key, name, event.value.get("input"))
        case {"type": "tool-input-delta", "toolCallId": key, "inputTextDelta": delta}:
            return _more_arguments(key, delta)
        case {"type": "start-step"}:
            return Piece(begins_step=True)
        case {"type": "reset-step"}:
            return Piece(replaces=True)
    return Piece(last=event.data == "[DONE]")


def _vercel_data(event: Event) -> Piece:
    """The data stream of Vercel's AI SDK, up to version 4. Each line begins with a code."""
    match event.name, event.value:
        case "0", str(text):
            return Piece(text)
        case "g", _:
            return Piece(hidden=True)
        case "b" | "9", {"toolCallId": key, "toolName": name}:
            return _call(key, name, event.value.get("args"))
        case "c", {"toolCallId": key, "argsTextDelta": delta}:
            return _more_arguments(key, delta)
        case "f", _:
            return Piece(begins_step=True)
        case "3", _:
            return Piece(error=event.data)
    return Piece(last=event.name == "d")


def _langserve(event: Event) -> Piece:
    """LangServe's `/stream`, for a chain that gives strings, messages or an agent's steps."""
    match event.name, event.value:
        case "data", str(text) | {"output": str(text)} | {"answer": str(text)}:
            return Piece(text)
        case "data", {"content": content, "tool_call_chunks": [_, *_] as chunks}:
            calls = [
                CallPiece(str(chunk.get("index")), chunk.get("name"), chunk.get("args"))
                for chunk in _objects(chunks)
            ]
            return Piece(_text(content), calls)
        case "data", {"content": content}:
            listed = event.value.get("tool_calls")
            whole = [{"name": x.get("name"), "arguments": x.get("args")} for x in _objects(listed)]
            return Piece(_text(content), whole, lists_calls=isinstance(listed, list))
        case "data", {"actions": actions}:
            taken = _objects(actions)
            return Piece(
                calls=[{"name": x.get("tool"), "arguments": x.get("tool_input")} for x in taken]
            )
    return Piece(last=event.name == "end")


def _dify(event: Event) -> Piece:
    """Dify's `/chat-messages`. An agent's thought comes several times, as it fills up."""
    match event.value:
        case {"event": "message" | "agent_message", "answer": str(text)}:
            return Piece(text)
        case {"event": "message_replace", "answer": str(text)}:
            return Piece(text, replaces=True)
        case {"event": "agent_thought", "tool": str(tools), "tool_input": given}:
            inputs = parsed(given) if isinstance(given, str) else given
            by_tool = inputs if isinstance(inputs, dict) else {}
            thought = str(event.value.get("id"))
            calls = [
                CallPiece((thought, name), name, by_tool.get(name, given), whole=True)
                for name in tools.split(";")
                if name
            ]
            return Piece(calls=calls, lists_calls=True)
        case {"event": "workflow_finished", "data": {"status": "failed" | "stopped"}}:
            return Piece(error=event.data)
        case {"event": "message_end"}:
            return Piece(last=True)
    return Piece()


def _ndjson(event: Event) -> Piece:
    """Lines of JSON, as from Ollama's `/api/chat` and `/api/generate`."""
    match event.value:
        case {"done": bool(done), "message": dict(message)}:
            listed = message.get("tool_calls")
            text, calls = _text(message.get("content")), _objects(listed)
            return Piece(text, calls, lists_calls=isinstance(listed, list), last=done)
        case {"done": bool(done)}:
            return Piece(_text(event.value.get("response")), last=done)
    return Piece()


PRESETS: dict[str, Preset] = {
    "openai": _openai,
    "openai-responses": _openai_responses,
    "anthropic": _anthropic,
    "vercel": _vercel,
    "vercel-data": _vercel_data,
    "langserve": _langserve,
    "dify": _dify,
    "ndjson": _ndjson,
}


def recognized(events: Sequence[Event]) -> Preset | None:
    """Return the first preset that finds text, reasoning or a call in the events."""
    for preset in PRESETS.values():
        if any(piece.text or piece.calls or piece.hidden for piece in map(preset, events)):
            return preset
    return None


def reports_an_error(event: Event) -> bool:
    """Return whether an event or an answer has any of the usual signs of an error."""
    match event.value:
        case {"type": "error" | "abort"} | {"event": "error"}:
            return True
        case {"error": error} if error:
            return True
    return event.name in ("error", "abort")


def finish_reason(value: object) -> object:
    """Return the finish reason from any of the usual places in an event or an answer."""
    if not isinstance(value, dict):
        return None
    for key in _REASON_KEYS:
        if value.get(key):
            return value[key]
    match value:
        case {"incomplete_details": {"reason": reason}}:
            return reason
        case {"choices": [{"finish_reason": reason}, *_]}:
            return reason
        case {"candidates": [{"finishReason": reason}, *_]}:
            return reason
        case {"response_metadata": inner} | {"delta": inner} | {"output": inner}:
            return finish_reason(inner)
    return None


def _call(key: object, name: object, arguments: object) -> Piece:
    return Piece(calls=[CallPiece(str(key), name, arguments, whole=True)], hidden=True)


def _more_arguments(key: object, delta: object) -> Piece:
    return Piece(calls=[CallPiece(str(key), arguments=delta)], hidden=True)


def _text(content: object) -> str | None:
    """Return the text of a message's content, which may be a list of parts."""
    if isinstance(content, list):
        parts = (part.get("text") for part in _objects(content) if part.get("type") == "text")
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else None


def _objects(listed: object) -> list[dict[str, Any]]:
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
