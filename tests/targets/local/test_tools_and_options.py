"""Tools and options in the chat templates of local models."""

import json

import pytest
from support import play, scenario_from
from tiny_models import CHATML, save_tiny_model

from dialogue_gym import InputError, Message, Request, Sampling, TargetOptions, ToolCall
from dialogue_gym.game.state import State
from dialogue_gym.targets.local.calls import calls_in_text
from dialogue_gym.targets.registry import open_target

CALL = '{"name": "refund", "arguments": {"amount": 5}}'
REFUND = (ToolCall("refund", '{"amount": 5}'),)
LISTS_TOOLS = "{% if tools %}Tools: {{ tools | tojson }}{% endif %}"
WRITES_CALLS = (
    "{% for m in messages %}{% for call in m.tool_calls or [] %}"
    "Called {{ call.function.name }} with {{ call.function.arguments.amount }}."
    "{% endfor %}{% endfor %}"
)
SHOP = """\
cards: [{id: pay, text: Refund me.}]
verifier: {kind: tool, tool: refund}
tools: {refund: {parameters: {amount: number}, result: Paid out}}
"""


@pytest.mark.parametrize(
    ("text", "words", "calls"),
    [
        (f"One moment.\n<tool_call>\n{CALL}\n</tool_call>", "One moment.\n", REFUND),
        (f"<tool_call>{CALL}</tool_call><tool_call>{CALL}</tool_call>", "", REFUND * 2),
        (f"<|tool_call|>[{CALL}, {CALL}]", "", REFUND * 2),
        (f"[TOOL_CALLS] [{CALL}]", "", REFUND),
        (CALL.replace("arguments", "parameters"), "", REFUND),
        (f"You could send {CALL}.", None, ()),
        ('{"name": "Sam", "age": 3}', None, ()),
        (f"<tool_call>{CALL[:-3]}", None, ()),
        (f"<think>Perhaps <tool_call>{CALL}</tool_call></think>No.", None, ()),
    ],
)
def test_calls_are_read_as_models_write_them(text, words, calls):
    assert calls_in_text(text) == (text if words is None else words, calls)


@pytest.mark.model
@pytest.mark.parametrize(
    ("template", "earlier_call"),
    [(LISTS_TOOLS + WRITES_CALLS + CHATML, "Called refund with 5."), (LISTS_TOOLS + CHATML, CALL)],
)
def test_a_model_calls_a_tool_and_reads_its_result(tmp_path, monkeypatch, template, earlier_call):
    save_tiny_model(tmp_path / "model", template=template)
    target = open_target(f"hf:{tmp_path / 'model'}")
    tokenizer, prompts = target.target.checkpoint.tokenizer, []

    def generate(rows):
        for row in rows:
            prompts.append(tokenizer.decode(row.prompt))
            said = "Done." if "Paid out" in prompts[-1] else f"<tool_call>{CALL}</tool_call>"
            row.reply, row.finish = tokenizer.encode(said, add_special_tokens=False), "stop"

    monkeypatch.setattr(target.target.engine, "generate", generate)
    start = State(scenario_from(SHOP).instances[0])
    (turn,) = play(start, target, "pay").turns
    assert (turn.broken, turn.reply, turn.tool_calls) == (True, "Done.", REFUND)
    assert '"amount": {"type": "number"}' in prompts[0]
    assert earlier_call in prompts[1]
    assert play(start, target, "pay").turns == (turn,)
    assert len(prompts) == 2  # the second time, from the cache


@pytest.mark.model
def test_a_template_gets_its_options(tmp_path):
    save_tiny_model(tmp_path / "m", template=CHATML + "{% if brief is true %}Be brief.{% endif %}")

    def opened(**options):
        return open_target(
            f"hf:{tmp_path / 'm'}", TargetOptions(template_options=json.dumps(options))
        )

    request = Request((Message("user", "Hi"),), Sampling(1))
    plain, brief = (x.reply([request])[0].usage for x in (opened(), opened(brief=True)))
    assert brief.prompt_tokens > plain.prompt_tokens
    assert "no place for tools" in opened().why_no_tool_calls
    with pytest.raises(InputError, match="no option 'breif'"):
        opened(breif=True)
